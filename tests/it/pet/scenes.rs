//! What the little screen shows at a given moment.

use std::time::Duration;

use super::{PetDriver, baby};
use crate::support::built_in;
use pocket_arcade::{
    games::pet::PetView,
    ui::{FrameTime, Medium, RenderOptions, View},
};
use serde_json::json;

fn scene(view: &PetView, tom: &PetDriver, height: usize, progress: f32) -> String {
    let look = RenderOptions {
        medium: Medium::Screen,
        colour: false,
        width: 60,
        height,
    };
    let clock = Duration::ZERO;
    let rows = view.scene(&tom.game, look, FrameTime { progress, clock });
    rows.join("\n")
}

fn idle(tom: &PetDriver, height: usize) -> String {
    scene(&PetView::new(built_in()), tom, height, 1.0)
}

#[test]
fn a_death_is_told_before_the_stone_and_the_offer_of_an_egg() {
    let (mut tom, mut view) = (baby(json!({})), PetView::new(built_in()));
    tom.answer("wait 14d");
    let mut scenes = Vec::new();
    for event in &tom.last {
        view.follow(&tom.game, event);
        scenes.extend([0.5, 1.0].map(|progress| scene(&view, &tom, 20, progress)));
    }
    let last = scenes.pop().unwrap();
    for ending in ["|_____|", "new egg?"] {
        assert!(last.contains(ending), "{last}");
        assert!(scenes.iter().all(|scene| !scene.contains(ending)));
    }
}

#[test]
fn a_menu_with_notes_keeps_its_question_where_there_is_room() {
    let mut tom = baby(json!({}));
    tom.answer("shop");
    for (height, has_question) in [(16, true), (15, false)] {
        let scene = idle(&tom, height);
        assert_eq!(scene.contains("What will it be?"), has_question, "{scene}");
        assert!(scene.contains("$50, snack, fun +1") && scene.contains("(A) ok"));
    }
}

#[test]
fn the_sitter_is_in_the_picture_until_sent_home() {
    let mut tom = baby(json!({}));
    for is_there in [true, false] {
        tom.answer("sitter");
        assert_eq!(idle(&tom, 20).contains("(o-o)"), is_there);
    }
}
