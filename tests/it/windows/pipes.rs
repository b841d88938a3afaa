//! The same game from a pipe, on both systems.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader, Read, Write},
    process::Stdio,
};

use pocket_arcade::games::GAMES;
use serde_json::Value;

use super::{on_windows, wine};
use crate::support::{Run, Sandbox};

const DRAFT_AND_FIGHT: &str = "1\nrandom\nauto\n";

/// Each command with its flags, and answers that are given over and over. A bot's search is slow
/// in this build, so few ask for it, and the daily stops short of its par.
const MODES: [(&str, &str, &str); 14] = [
    ("battle", "", "pikachu\nhint\nauto\ny\n"),
    ("battle", "--rules open", "Flabébé\nonix\n1\n"),
    ("battle team", "--size 1", "random\n1\n1\n1\n"),
    ("battle gauntlet", "", "random\n1\n"),
    ("battle daily", "--name Zoë", "random\n1\n"),
    ("battle trainer", "--name Zoë", ""),
    ("battle adventure", "--name Zoë", "squirtle\nonward\nauto\n"),
    ("battle dex", "eevee", ""),
    ("battle sim", "pikachu onix --battles 2000", ""),
    ("dungeon", "--name Zoë", "elf\nbard\nw\nlook\nn\nattack\n"),
    ("dungeon delve", "--name Zoë", "elf\nbard\n1\nattack\n"),
    ("pet", "--name Zoë", "feed cake\nplay\nwait 2h\nclean\n"),
    ("pet status", "--name Zoë", ""),
    ("today", "", ""),
];

fn code_in(run: &Run) -> String {
    let events = run.events();
    let code = events.iter().find_map(|it| it["code"].as_str());
    code.unwrap().to_owned()
}

#[test]
#[ignore = "needs Wine"]
fn every_mode_gives_the_events_that_it_gives_on_linux() {
    let (linux, windows) = (Sandbox::new(), Sandbox::new());
    let mut unplayed = BTreeSet::from_iter(GAMES.commands().map(|it| it.words.join(" ")));
    let mut compare = |command: &str, flags: &str, answers: &str| {
        let (args, answers) = (format!("{command} {flags} --json"), answers.repeat(8));
        let expected = linux.run(&args, &answers).ok();
        // As `echo` and Notepad end their lines.
        let run = on_windows(&windows, &args, answers.replace('\n', "\r\n")).ok();
        assert!(!run.events().is_empty(), "{args}");
        for (line, expected) in run.stdout.lines().zip(expected.stdout.lines()) {
            assert_eq!(line, expected, "{args}");
        }
        assert_eq!(run.stdout.len(), expected.stdout.len(), "{args}");
        assert_eq!(run.stderr, expected.stderr, "{args}");
        unplayed.remove(command);
        run
    };
    for (command, flags, answers) in MODES {
        // The day gives the daily its dice.
        let seed = ["--seed 7", ""][usize::from(command == "battle daily")];
        let run = compare(command, &format!("{flags} {seed}"), answers);
        if command == "battle team" {
            compare("battle replay", &format!("{} {seed}", code_in(&run)), "");
            compare("battle race", &format!("{} {seed}", code_in(&run)), answers);
        }
    }
    assert_eq!(unplayed, BTreeSet::new());
}

#[test]
#[ignore = "needs Wine"]
fn a_run_code_made_on_one_system_replays_on_the_other() {
    type Play = fn(&Sandbox, &str, String) -> Run;
    let (linux, windows): (Play, Play) = (|it, args, keys| it.run(args, keys), on_windows);
    for (seed, maker, reader) in [(1, linux, windows), (2, windows, linux)] {
        let args = format!("battle gauntlet --seed {seed} --json");
        let answers = DRAFT_AND_FIGHT.repeat(6) + "1\ngive up\ngive up\n";
        let run = maker(&Sandbox::new(), &args, answers).ok();
        let args = format!("battle replay {} --json", code_in(&run));
        let replay = reader(&Sandbox::new(), &args, String::new()).ok();
        assert!(!run.named("hit").is_empty());
        assert_eq!(replay.named("hit"), run.named("hit"));
        assert_eq!(code_in(&replay), code_in(&run));
    }
}

#[test]
#[ignore = "needs Wine"]
fn each_system_hosts_a_duel_for_the_other() {
    let sandbox = Sandbox::new();
    for is_windows_host in [true, false] {
        let command = |is_windows, args: &str| match is_windows {
            true => wine(&[], &sandbox.command(args)),
            false => sandbox.command(args),
        };
        let args = "battle team --host 127.0.0.1:0 --seed 1 --size 1 --json";
        let mut host = command(is_windows_host, args);
        let host = host.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut host = host.spawn().unwrap();
        let mut keys = host.stdin.take().unwrap();
        keys.write_all(b"onix\nauto\nn\n").unwrap();
        let mut said = BufReader::new(host.stdout.take().unwrap());
        let mut text = String::new();
        said.read_line(&mut text).unwrap();
        let hosting: Value = serde_json::from_str(&text).unwrap();
        let args = format!("battle team --json --join {}", hosting["ticket"]);
        let guest = Run::of(command(!is_windows_host, &args), "squirtle\nauto\nn\n").ok();
        said.read_to_string(&mut text).unwrap();
        assert!(host.wait().unwrap().success());
        assert_eq!(guest.named("battle_end")[0]["result"], "win");
        assert!(text.contains(&code_in(&guest)), "{text}");
    }
}

#[test]
#[ignore = "needs Wine"]
fn mintty_without_a_console_is_played_by_lines() {
    let sandbox = Sandbox::new();
    let command = wine(&["mintty"], &sandbox.command("--mute --pace fast"));
    let run = Run::of(command, "pet\n\nquit\nquit\n").ok();
    let menus = run.stdout.matches("What would you like to play?").count();
    assert_eq!(menus, 2, "{}", run.stdout);
    assert!(!run.stdout.contains("\x1b[?"), "{}", run.stdout);
}
