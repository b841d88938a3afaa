//! What the little screen shows at a given moment.

use std::time::Duration;

use super::{PetDriver, adult, baby, on_day};
use crate::support::{built_in, screen};
use pocket_arcade::{
    games::pet::PetView,
    ui::{FrameTime, Key, Live, Press, View},
};
use serde_json::json;

fn scene(view: &PetView, tom: &PetDriver, height: usize, progress: f32) -> String {
    let look = screen(60, height);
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
    let mut view = PetView::new(built_in());
    view.press(&tom.game, Key::Right);
    for (height, has_question) in [(18, true), (15, false)] {
        let scene = scene(&view, &tom, height, 1.0);
        assert_eq!(scene.contains("What will it be?"), has_question, "{scene}");
        assert!(scene.contains("$50, snack, fun +1") && scene.contains("[D back]"));
    }
}

#[test]
fn a_furnished_room() {
    let mut tom = on_day(&adult(1, json!({"money": 9_999, "stars": 9})), 30);
    for thing in [
        "feeder",
        "tray",
        "drum",
        "top hat",
        "bookcase",
        "fish tank",
        "seascape",
        "wall clock",
        "fairy lights",
    ] {
        tom.answer(&format!("buy {thing}"));
    }
    insta::assert_snapshot!(idle(&tom, 20));
}

#[test]
fn every_entry_of_a_long_menu_is_reached_by_clicking_more() {
    let mut tom = on_day(&baby(json!({})), 300);
    let products = tom.answer("market").remove(0)["products"].take();
    let (mut view, mut seen) = (PetView::new(built_in()), String::new());
    for _ in 0..20 {
        let page = scene(&view, &tom, 17, 1.0);
        let more = |(row, text): (usize, &str)| {
            Some(Key::Click {
                column: text.find("[More]")?,
                row,
            })
        };
        let click = page.lines().enumerate().find_map(more).unwrap();
        assert_eq!(view.press(&tom.game, click), Press::Moved);
        seen += &page;
    }
    for product in products.as_array().unwrap() {
        assert!(
            seen.contains(product["name"].as_str().unwrap()),
            "{product}"
        );
    }
}

#[test]
fn the_market_takes_two_clicks_even_on_the_thing_under_the_cursor() {
    let (mut tom, mut view) = (baby(json!({})), PetView::new(built_in()));
    tom.answer("market");
    // Each purchase moves the next thing under the cursor.
    for thing in ["Feeder", "Tray"] {
        let page = scene(&view, &tom, 20, 1.0);
        let label = format!("{thing} $");
        let (column, row) = (page.lines().enumerate())
            .find_map(|(row, text)| Some((text.find(&label)?, row)))
            .unwrap();
        let mut click = || view.press(&tom.game, Key::Click { column, row });
        assert_eq!(click(), Press::Moved);
        assert_eq!(click(), Press::Answer(thing.to_owned()));
        tom.answer(thing);
    }
}

#[test]
fn the_frame_holds_a_name_with_accents_but_not_one_with_an_emoji() {
    for (name, title) in [("Zoë", ".- Zoë, day 1 "), ("Zo🐉", ".- Drip, day 1 ")] {
        let scene = idle(&baby(json!({"name": name})), 20);
        assert!(scene.starts_with(title), "{scene}");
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
