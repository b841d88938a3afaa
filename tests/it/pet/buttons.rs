//! A, S and D: on a line of their own, and at once on a terminal.

use std::collections::BTreeSet;

use pocket_arcade::{
    engine::Game,
    games::pet::{PetView, data::PetData},
    ui::{Key, Keys, Live, Press},
};
use serde_json::json;

use super::{adult, on_day, with_fields};
use crate::support::{Run, Sandbox, built_in, pocket};

fn piped(args: &str, answers: &str) -> Run {
    pocket(
        &format!("pet --seed 1 --json --strict {args}"),
        answers.replace(',', "\n"),
    )
    .ok()
}

fn cursors(run: &Run) -> Vec<String> {
    let events = run.named("cursor");
    Vec::from_iter(
        events
            .iter()
            .map(|it| it["choice"].as_str().unwrap().to_owned()),
    )
}

#[test]
fn from_a_pipe_the_buttons_hatch_and_feed_a_cat() {
    let run = piped("", "a,s,a,s,a,a,S,a,s,a,d,s,d");
    assert_eq!(
        cursors(&run),
        ["cat", "Pickle", "Food", "Fried Eggs", "Shop", "Stats"]
    );
    assert_eq!(run.named("ate")[0]["food"], "Fried Eggs");
    assert_eq!(
        [&run.state()["name"], &run.state()["kind"]],
        ["Pickle", "cat"]
    );
}

#[test]
fn in_the_dark_s_passes_over_what_cannot_be_done() {
    assert_eq!(
        cursors(&piped("--name Tom", "sleep,s,s,s")),
        ["Light", "Exit", "Stats"]
    );
}

#[test]
fn in_a_game_a_is_left_or_higher_and_s_is_right_or_lower_and_d_leaves() {
    for (game, words) in [
        ("left or right", "left,right"),
        ("higher or lower", "higher,lower"),
    ] {
        let play = |answers: &str| piped("--name Tom", &format!("buy dice,play {game},{answers}"));
        assert_eq!(
            play("a,s,d").events(),
            play(&format!("{words},back")).events()
        );
    }
}

#[test]
fn a_pet_called_a_is_still_found() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name A", "").ok();
    for answer in ["visit a", "a"] {
        assert_eq!(
            sandbox.run("pet --json --strict", answer).ok().state()["name"],
            "A"
        );
    }
}

#[test]
fn no_word_of_the_game_does_anything_by_its_first_letters() {
    let home = on_day(&adult(1, json!({"money": 900, "hunger": 2})), 30);
    let menus = [
        "back", "food", "shop", "care", "market", "tricks", "room", "bedtime", "goodbye", "retire",
    ];
    let at = |menu| {
        let mut tom = with_fields(&home, json!({"clock": "always"}));
        tom.answer(menu);
        tom
    };
    let data: &PetData = built_in();
    let mut words = Vec::from_iter(data.market.ids().map(ToString::to_string));
    words.extend(data.text.names.iter().map(ToString::to_string));
    words.extend(["date", "sad", "ada", "add", "dad"].map(String::from));
    for prompt in menus.map(|menu| at(menu).game.prompt().unwrap()) {
        words.extend(
            prompt
                .items
                .iter()
                .flat_map(|it| it.spellings())
                .map(String::from),
        );
    }
    // What follows these is a line, which takes back any mark.
    let words = words.join(" ").to_lowercase();
    let leads = words
        .split(' ')
        .map(|it| it.split(|c| !"asd".contains(c)).next().unwrap());
    let leads = BTreeSet::from_iter(leads);
    assert!(leads.contains("a") && leads.contains("sa"));
    for (menu, lead) in menus
        .iter()
        .flat_map(|&menu| leads.iter().map(move |it| (menu, it)))
    {
        for steps in 0..12 {
            let (mut tom, mut view) = (at(menu), PetView::new(data));
            view.set_keys(Keys::Buttons);
            let before = tom.save();
            let letters = "s".repeat(steps) + lead;
            for key in letters.chars().map(Key::Char).chain([Key::Char(' ')]) {
                if let Press::Answer(answer) = view.press(&tom.game, key) {
                    _ = tom.try_answer(&answer);
                }
            }
            assert!(
                tom.save() == before && tom.prompt_id().is_some(),
                "{menu}: {letters}"
            );
        }
    }
}

#[cfg(unix)]
mod terminal {
    use crate::support::{Sandbox, pty::Pty};

    fn steps(pty: &mut Pty, steps: &[(&str, &str)]) {
        for (keys, then) in steps {
            pty.press(keys);
            pty.wait_for(then);
        }
    }

    fn tom(sandbox: &Sandbox) -> Pty {
        sandbox.run("pet --name Tom --seed 1", "").ok();
        let pty = Pty::start(sandbox, "pet --name Tom --mute", (60, 20));
        pty.wait_for("[A choose] [S next] [D top]");
        pty
    }

    #[test]
    fn the_buttons_and_a_name_lead_from_the_title_to_the_door_and_replay_as_words() {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, "pet --seed 1 --mute --record keys.txt", (80, 24));
        pty.wait_for("Press Enter");
        steps(
            &mut pty,
            &[
                ("\r", "Tab: buttons"),
                ("\t", "Tab: words"),
                ("asaa", "What is its name"),
                ("ada\r", "When should time pass for ada?"),
                ("saa", "Clock: always"),
                ("sasaa", "eats the Fried Eggs"),
                ("dssaaa", "[A left] [S right] [D leave]"),
                ("as", "3/5"),
                ("dd", ">Stats"),
                ("ssssssssssa", "ada can be left for"),
                ("saa", "The sitter is here"),
            ],
        );
        assert_eq!(pty.finish(), 0);
        let played = sandbox.run("pet status --json", "").state();
        assert_eq!(
            (&played["sitter"], &played["clock"]),
            (&true.into(), &"always".into())
        );
        let replay = "pet --script keys.txt --save-dir fresh --json --strict";
        assert_eq!(sandbox.run(replay, "").ok().state(), played);
    }

    #[test]
    fn with_words_a_letter_waits_for_enter_and_the_choice_of_keys_is_remembered() {
        let sandbox = Sandbox::new();
        let mut pty = tom(&sandbox);
        steps(
            &mut pty,
            &[
                ("s", "> s"),
                ("\r", ">Food"),
                ("sad\r", "> sad"),
                ("a\r", "Rice Bowl"),
                ("keys buttons\r", "Tab: words"),
                // Any other letter starts a word, in which the three are letters.
                ("feed salad\r", "none of that"),
                ("quit\r", "Saved Tom"),
            ],
        );
        pty.finish();
        assert_eq!(sandbox.run("pet status --json", "").state()["weight"], 10);
        steps(
            &mut tom(&sandbox),
            &[("s", ">Food"), ("\t", "Tab: buttons"), ("s", "> s")],
        );
    }

    #[test]
    fn a_word_typed_at_the_buttons_spends_nothing_and_two_as_do() {
        let sandbox = Sandbox::new();
        let mut pty = tom(&sandbox);
        steps(
            &mut pty,
            &[
                ("\t", "Tab: words"),
                ("sleep\r", "type :sleep, or press Tab"),
                ("sa", "What will it be?"),
                ("a", "Press A again for Steak $50."),
                ("pple", "> pple"),
                ("\x1b", "[A choose]"),
            ],
        );
        pty.wait_until("the line gone", |screen| !screen.contains("> pple"));
        steps(
            &mut pty,
            &[("apple\r", "type :apple"), ("a", "Press A again")],
        );
        assert_eq!(sandbox.run("pet status --json", "").state()["money"], 150);
        steps(&mut pty, &[("a", "You bought the Steak")]);
    }

    #[test]
    fn every_click_on_s_counts_however_quick() {
        let sandbox = Sandbox::new();
        let mut pty = tom(&sandbox);
        pty.wait_until("mouse reporting", |_| pty.reports_mouse());
        let (column, row) = pty.place_of("[S next]");
        (0..4).for_each(|_| pty.click_at_once(column, row));
        pty.wait_for(">Care");
        for (button, then) in [
            ("[A choose]", "Medicine"),
            ("[D back]", "Album"),
            ("Tab: buttons", "Tab: words"),
        ] {
            pty.click_on(button);
            pty.wait_for(then);
        }
    }
}
