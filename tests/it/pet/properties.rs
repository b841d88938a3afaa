//! What holds whatever is answered.

use std::{collections::BTreeSet, time::Duration};

use super::{PetDriver, adult, game, hatch_at, january, on_day};
use crate::support::{
    built_in,
    properties::{Subject, check_view, for_all},
};
use pocket_arcade::{
    engine::{Game, Saveable},
    games::pet::{
        PetGame, PetView, SavedPets, StartOptions,
        data::{Kind, PetData},
        state::Clock,
    },
    ui::{FrameTime, Key, Live, Medium, Press, RenderOptions, View, layout},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use serde_json::json;

const EXTRAS: &[&str] = &[
    "wait 7h",
    "wait 1.5s",
    "wait 1d",
    "wait 10y",
    "wait -1h",
    "buy apple 99",
    "buy raw fish 9",
    "feed chocolate",
    "light on",
    "light on",
    "sitter off",
    "clock sometimes",
    "feed",
    "play 3",
    "feed fish",
    "buy fish 2",
    "buy stew 99",
    "wear hat",
    "teach wave",
    "retire",
    "clock always",
    "bedtime 13:00",
    "bedtime",
    "goodbye",
    "tick 3h",
    "market",
];

fn subject(start: &dyn Fn(u64) -> (PetGame, PetView)) -> Subject<'_, PetView> {
    Subject {
        start,
        extra_answers: EXTRAS,
        cases: 48,
        steps: 80,
    }
}

fn named_pet(seed: u64) -> (PetGame, PetView) {
    let kind = [Kind::Blob, Kind::Cat][(seed % 2) as usize];
    (game(kind, seed), PetView::new(built_in()))
}

/// An adult that can buy anything.
fn well_off(seed: u64) -> PetDriver {
    on_day(&adult(seed, json!({"money": 99_999, "stars": 999})), 300)
}

#[test]
fn a_full_market_and_retiring_keep_every_save_valid() {
    for_all(
        24,
        (any::<u64>(), vec(any::<Index>(), 120)),
        |(seed, picks)| {
            let (mut tom, mut view) = (well_off(seed), PetView::new(built_in()));
            for (step, pick) in picks.iter().enumerate() {
                let menus = [
                    "market", "room", "food", "tricks", "album", "retire", "greet", "wait 9h",
                ]
                .map(String::from);
                let choices = match tom.prompt_id() {
                    Some("pet") => menus.to_vec(),
                    Some("farewell") => break,
                    _ if step % 6 == 0 => vec!["back".to_owned()],
                    _ => tom.choices(),
                };
                let answer: &String = pick.get(&choices);
                let is_listed = tom.choices().contains(answer);
                assert!(tom.try_answer(answer).is_ok() || !is_listed);
                tom.game.validate(tom.game.save().unwrap()).unwrap();
                check_view(&mut view, &tom, step);
            }
        },
    );
}

#[test]
fn no_meter_leaves_its_range() {
    let from_the_title = |seed| {
        let game = PetGame::new(
            built_in(),
            seed,
            StartOptions::default(),
            SavedPets::default(),
        );
        (game, PetView::new(built_in()))
    };
    let ranges = [
        ("hunger", 0..=5),
        ("happiness", 0..=5),
        ("discipline", 0..=5),
        ("energy", 0..=100),
        ("health", 0..=100),
        ("weight", 1..=i64::MAX),
        ("money", 0..=i64::MAX),
    ];
    for subject in [subject(&named_pet), subject(&from_the_title)] {
        subject.survives_any_answers(|state, _| {
            for (meter, range) in ranges.iter().filter(|_| !state["name"].is_null()) {
                assert!(range.contains(&state[meter].as_i64().unwrap()), "{state}");
            }
            assert!(state["health"] != 0 || state["alive"] == false);
        });
    }
}

#[test]
fn saving_and_loading_at_the_main_menu_equals_playing_on() {
    let cat = |seed| (game(Kind::Cat, seed), PetView::new(built_in()));
    subject(&cat).resumes_exactly(|prompt| prompt == "pet");
}

#[test]
fn one_wait_equals_several() {
    let waits = vec(prop_oneof![0..90_000_u64, 0..40_000_000_u64], 1..16);
    for_all(
        100,
        (any::<u64>(), any::<bool>(), waits),
        |(seed, dark, waits)| {
            let clock = [Clock::Playing, Clock::Always][(seed / 2 % 2) as usize];
            let [mut once, mut often] = [seed; 2].map(|seed| hatch_at(january(1, 12), clock, seed));
            if dark {
                once.answer("light");
                often.answer("light");
            }
            once.answer(&format!("wait {}ms", waits.iter().sum::<u64>()));
            for wait in waits {
                if often.prompt_id() == Some("pet") {
                    often.answer(&format!("wait {wait}ms"));
                }
            }
            assert_eq!(once.save(), often.save());
        },
    );
}

#[test]
fn any_keys_and_clicks_keep_every_frame_of_every_animation_straight() {
    let keys = select(vec![
        Key::Enter,
        Key::Enter,
        Key::Right,
        Key::Up,
        Key::Escape,
    ]);
    let clicks = (0..60_usize, 0..14_usize).prop_map(|(column, row)| Key::Click { column, row });
    let keys = prop_oneof![keys, clicks];
    let look = RenderOptions {
        medium: Medium::Screen,
        colour: true,
        width: 60,
        height: 14,
    };
    for_all(24, (any::<u64>(), vec(keys, 100)), |(seed, keys)| {
        let (mut tom, mut view) = (well_off(seed), PetView::new(built_in()));
        for (step, key) in (0..).zip(keys) {
            let answer = match view.press(&tom.game, key) {
                Press::Answer(answer) if answer != "Exit" => answer,
                _ => "wait 20m".to_owned(),
            };
            if tom.game.prompt().is_none() || tom.try_answer(&answer).is_err() {
                continue;
            }
            for event in &tom.last {
                view.follow(&tom.game, event);
                for progress in [0.0, 0.3, 0.7, 0.99, 1.0] {
                    let clock = Duration::from_millis(step * 700);
                    let scene = view.scene(&tom.game, look, FrameTime { progress, clock });
                    let straight = scene[..10].iter().all(|row| layout::width(row) == 60);
                    assert!(straight, "{}", scene.join("\n"));
                }
            }
        }
    });
}

#[test]
fn every_form_and_food_has_moving_pictures_of_its_own() {
    let data = built_in::<PetData>();
    let portraits = data.biology.forms.ids().map(|id| data.portrait(id));
    let mut reels: Vec<Vec<&str>> = Vec::new();
    reels.extend(portraits.map(|portrait| portrait.frames.iter().map(|f| &**f).collect()));
    assert!(
        reels
            .concat()
            .iter()
            .all(|frame| frame.contains('E') && frame.contains('U'))
    );
    reels.extend(
        data.foods
            .iter()
            .map(|(_, food)| food.bites.iter().map(|f| &**f).collect()),
    );
    assert!(reels.iter().all(|reel| reel.len() >= 2));
    let pictures = reels.concat();
    assert_eq!(BTreeSet::from_iter(&pictures).len(), pictures.len());
}
