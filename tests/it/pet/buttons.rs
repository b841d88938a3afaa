//! A, S and D: on a line of their own, and at once on a terminal.

use crate::support::{Run, Sandbox, pocket};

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
    fn the_buttons_alone_lead_from_the_title_to_the_door_and_replay_as_words() {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, "pet --seed 1 --mute --record keys.txt", (80, 24));
        pty.wait_for("Press Enter");
        steps(
            &mut pty,
            &[
                ("\r", "Tab: buttons"),
                ("\t", "Tab: words"),
                ("asa", "What is its name"),
                ("sa", "When should time pass for Pickle?"),
                ("sa", "Clock: always"),
                ("sasa", "eats the Fried Eggs"),
                ("dssaa", "[A left] [S right] [D leave]"),
                ("as", "3/5"),
                ("dd", ">Stats"),
                ("ssssssssssa", "Pickle can be left for"),
                ("sa", "The sitter is here"),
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
