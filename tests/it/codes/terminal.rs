//! Codes on a real terminal.

use pocket_arcade::games::pokemon::code::Code;

use super::commands::{code_in, daily, to_the_end, with_easy_pack};
use crate::support::{Sandbox, pty::Pty};

const SIZES: [(u16, u16); 2] = [(80, 24), (60, 20)];

#[test]
fn a_code_can_be_copied_whole_from_the_screen_and_after_leaving() {
    for (size, leaving) in SIZES.into_iter().zip(["n", "quit"]) {
        let sandbox = with_easy_pack();
        let args = "battle team mew,onix,abra --seed 1 --data easy --pace fast";
        let code = code_in(&sandbox.run(&format!("{args} --json"), "auto").ok());
        let mut pty = Pty::start(&sandbox, args, size);
        pty.wait_for("Your move");
        pty.type_line("auto");
        let screen = pty.wait_for("Play again?");
        assert_eq!(Code::find(&screen).unwrap().to_string(), code);
        assert!(!screen.contains("pocket battle"), "{screen}");
        pty.type_line(leaving);
        assert_eq!(pty.finish(), 0);
        assert_eq!(pty.screen().replace('\n', "").matches(&code).count(), 1);
        assert!(pty.output().contains(&format!("pocket battle race {code}")));
    }
}

#[test]
fn a_replay_plays_by_itself_and_can_be_paused_stepped_and_hurried() {
    let sandbox = with_easy_pack();
    let run = sandbox.run("battle gauntlet --seed 4 --data easy --json", to_the_end());
    for size in SIZES {
        let args = format!("battle replay {} --data easy", code_in(&run));
        let mut pty = Pty::start(&sandbox, &args, size);
        pty.wait_for("Replay 1x");
        pty.press(" ");
        let screen = pty.wait_for("Paused 1x ");
        let (_, rest) = screen.split_once("1x ").unwrap();
        let step: u32 = rest.split('/').next().unwrap().parse().unwrap();
        pty.press("\x1b[C");
        pty.wait_for(&format!("Paused 1x {}/", step + 1));
        pty.press("+++ ");
        pty.wait_for("The code is true: cleared");
        assert_eq!(pty.finish(), 0);
        assert!(pty.is_restored());
    }
}

#[test]
fn todays_daily_is_shown_only_to_one_who_has_played_it_or_says_so() {
    let (code, sandbox) = (code_in(&daily(&Sandbox::new(), "")), Sandbox::new());
    let start = |command| Pty::start(&sandbox, &format!("battle {command} {code}"), SIZES[0]);
    for command in ["replay", "race", "team --foe"] {
        let mut pty = start(command);
        pty.wait_for("This is today's daily");
        pty.type_line("n");
        assert_eq!(pty.finish(), 0);
        assert!(!pty.output().contains("\x1b[?1049h"));
    }
    let mut pty = start("race");
    pty.wait_for("This is today's daily");
    pty.type_line("y");
    pty.wait_for("A race over the daily");
    daily(&sandbox, "--name Sam");
    start("race").wait_for("A race over the daily");
}

#[test]
fn a_command_that_scrolls_by_is_one_line() {
    let sandbox = with_easy_pack();
    let team = "mew,onix,abra,pikachu,lapras,gengar";
    let args = &format!("battle team {team} --foe {team} --seed 1 --data easy");
    let code = code_in(&sandbox.run(&format!("{args} --json"), "auto"));
    let (command, text) = (
        format!("pocket battle race {code}"),
        sandbox.run(args, "auto").stdout,
    );
    assert!(
        command.len() > 80 && text.lines().any(|it| it == command),
        "{text}"
    );

    let args = "battle team pikachu --seed 1 --data easy --pace fast";
    let code = code_in(&sandbox.run(&format!("{args} --json"), "auto"));
    let mut pty = Pty::start(&sandbox, &format!("{args} --plain"), (40, 20));
    pty.wait_for("Your move");
    pty.type_line("auto");
    pty.wait_for("Play again?");
    assert!(pty.output().contains(&format!("pocket battle race {code}")));
}

#[test]
fn a_replay_of_auto_is_paused_and_stepped_by_the_turn() {
    let sandbox = with_easy_pack();
    let run = sandbox.run(
        "battle team mew,onix,abra --seed 1 --data easy --json",
        "auto",
    );
    let turns = run.named("turn").len();
    let args = format!("battle replay {} --data easy", code_in(&run));
    let mut pty = Pty::start(&sandbox, &args, SIZES[1]);
    pty.wait_for(&format!("Replay 1x 1/{turns} "));
    pty.press(" ");
    let screen = pty.wait_for("Paused 1x ");
    let (_, rest) = screen.split_once("1x ").unwrap();
    let step: u32 = rest.split('/').next().unwrap().parse().unwrap();
    pty.press("\x1b[C");
    pty.wait_for(&format!("Paused 1x {}/{turns} ", step + 1));
}

#[test]
fn a_daily_that_cannot_be_played_is_refused_with_no_question_and_no_spoiler() {
    let code = code_in(&daily(&with_easy_pack(), "--data easy"));
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &format!("battle replay {code}"), SIZES[0]);
    assert_eq!(pty.finish(), 2);
    let (said, card) = (pty.output(), Code::find(&code).unwrap().card);
    assert!(
        said.contains("--data") && !said.contains(&card.team()[0]),
        "{said}"
    );
}
