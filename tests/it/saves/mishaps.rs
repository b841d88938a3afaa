//! Kills, signals, a second process, and disks that take nothing.

use std::{
    collections::HashSet,
    fs::{self, Permissions},
    io::{BufRead, BufReader, Write},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use pocket_arcade::engine::{Dice, SeededDice};

use super::{BACKUP, SAVE, TOM, files_in, twice_fed};
use crate::support::{
    Run, Sandbox,
    pty::{CTRL_C, Pty},
};

const BINARY: &str = env!("CARGO_BIN_EXE_pocket");

/// A script that has fed Tom, and is waiting for more.
fn feeding(sandbox: &Sandbox) -> (Child, impl BufRead + use<>) {
    let mut command = sandbox.command(TOM);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "feed rice bowl").unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let mut lines = (&mut output).lines().map_while(Result::ok);
    assert!(lines.any(|line| line.contains("\"ate\"")));
    (child, output)
}

fn hunger(sandbox: &Sandbox) -> u64 {
    let state = sandbox.run("pet status --json", "").ok().state();
    state["hunger"].as_u64().unwrap()
}

/// `program` with the sandbox's surroundings.
fn inside(sandbox: &Sandbox, program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command
        .args(args)
        .current_dir(sandbox.root())
        .envs(sandbox.environment());
    command
}

#[test]
fn two_hundred_kills_while_saving_never_leave_a_pet_that_will_not_load() {
    let kills = |seed| {
        let (sandbox, mut dice, mut mid_write) = (twice_fed(), SeededDice::new(seed), 0);
        for _ in 0..50 {
            // On a terminal every one of these answers is saved.
            let mut pty = Pty::start(&sandbox, "pet --name Tom --plain --mute", (80, 24));
            pty.press(&"light\r".repeat(300));
            pty.wait_for("The light is");
            thread::sleep(Duration::from_micros(dice.roll(0..=3000).into()));
            pty.signal(Signal::SIGKILL);
            pty.finish();
            let names = files_in(&sandbox, "saves/pet");
            let drafts = names.iter().filter(|name| name.contains("draft")).count();
            assert!(
                drafts <= 2,
                "one each for the save and its backup: {names:?}"
            );
            mid_write += u32::from(drafts > 0);
            let run = sandbox.run(TOM, "").ok();
            assert_eq!(
                (run.stderr.as_str(), run.state()["hunger"].as_u64()),
                ("", Some(5))
            );
        }
        mid_write
    };
    let workers = [1, 2, 3, 4].map(|seed| thread::spawn(move || kills(seed)));
    let mid_write: u32 = workers
        .into_iter()
        .map(|worker| worker.join().unwrap())
        .sum();
    assert!(mid_write > 0, "no kill fell inside a write");
}

#[test]
#[ignore = "a long sweep"]
fn kills_while_saving_never_leave_a_save_of_any_mode_that_will_not_load() {
    // Each opening, and then answers that keep changing the game.
    let modes = [
        ("battle --rules open --ai random", "mew\r", "1\r2\ry\rmew\r"),
        ("battle team --ai random", "", "random\r1\r2\ry\r"),
        ("battle gauntlet", "", "random\r1\r2\ry\r"),
        ("battle daily", "", "random\r1\r2\ry\r"),
        ("battle adventure", "1\r", "challenge\r1\r2\rrun\r"),
        ("dungeon delve", "elf\rbard\r", "n\re\rs\rw\rdefend\r"),
    ];
    for (mode, opening, answers) in modes {
        let game = format!("{mode} --name Sam --seed 1");
        let mut dice = SeededDice::new(1);
        let kills = (0..1000).map(|_| kill_at_a_write(&game, opening, answers, dice.roll(1..=4)));
        let inside_a_write = kills.filter(|&left_a_draft| left_a_draft).take(10);
        assert_eq!(inside_a_write.count(), 10, "{mode}");
    }
}

/// Kills a game on sight of its `nth` draft, and opens its save. Says whether a draft was left.
fn kill_at_a_write(game: &str, opening: &str, answers: &str, nth: u32) -> bool {
    let sandbox = Sandbox::new();
    let start = |answers| sandbox.run(&format!("{game} --json"), answers).ok();
    let folder = start(opening).named("start")[0]["game"].clone();
    let folder = format!("saves/{}", folder.as_str().unwrap());
    let drafts = || {
        let names = files_in(&sandbox, &folder).into_iter();
        names.filter(|name| name.contains("draft"))
    };

    let mut pty = Pty::start(&sandbox, &format!("{game} --plain --mute"), (200, 200));
    pty.wait_for("Rated 12+");
    pty.press(&answers.repeat(20));
    // A busy machine can hide every draft, and then this kill is only one that missed.
    let (mut seen, began) = (HashSet::new(), Instant::now());
    while seen.len() < nth as usize && began.elapsed() < Duration::from_secs(2) {
        seen.extend(drafts());
    }
    pty.signal(Signal::SIGKILL);
    pty.finish();

    let left_a_draft = drafts().next().is_some();
    let run = start("");
    assert_eq!(run.stderr, "", "{game}");
    assert_eq!(run.named("start")[0]["resumed"], true, "{game}");
    left_a_draft
}

#[test]
fn a_signal_loses_nothing_in_a_script() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let sandbox = Sandbox::new();
        let (mut child, _output) = feeding(&sandbox);
        let _open = child.stdin.take();
        kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(128 + signal as i32));
        assert_eq!(hunger(&sandbox), 4);
    }
}

#[test]
fn a_terminal_saves_each_answer_before_showing_it() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(
            &sandbox,
            "pet --name Tom --clock playing --mute --pace fast",
            (80, 24),
        );
        pty.wait_for(">Stats");
        pty.type_line("feed rice bowl");
        pty.wait_for("Tom eats");
        assert_eq!(hunger(&sandbox), 4);
        match signal {
            Signal::SIGINT => pty.press(CTRL_C),
            other => pty.signal(other),
        }
        assert_eq!(
            (pty.finish(), pty.is_restored(), hunger(&sandbox)),
            (128 + signal as u32, true, 4)
        );
    }
}

#[test]
fn a_waiting_script_saves_by_itself_and_keeps_a_second_process_out() {
    let sandbox = Sandbox::new();
    let (mut child, _output) = feeding(&sandbox);
    let saved = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        hunger(&sandbox) == 4
    });
    assert!(saved);
    sandbox
        .run("pet --name TOM", "feed cake\n")
        .fails(2, "open elsewhere");
    sandbox.run("pet", "tom\n").fails(2, "open elsewhere");
    sandbox
        .run("saves delete pet Tom", "")
        .fails(2, "open elsewhere");
    sandbox.run("pet --name Bob", "").ok();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(sandbox.run(TOM, "").ok().state()["hunger"], 4);
}

#[test]
fn nothing_is_written_without_the_lock() {
    let sandbox = twice_fed();
    let (lock, before) = (sandbox.path("saves/pet/tom.lock"), sandbox.read(SAVE));
    fs::remove_file(&lock).unwrap();
    std::os::unix::fs::symlink("nowhere/lock", &lock).unwrap();
    sandbox
        .run(TOM, "wait 2h\n")
        .fails(2, "cannot open the lock");
    assert_eq!(sandbox.read(SAVE), before);

    // The lock comes too late: another game has been played meanwhile.
    let mut pty = Pty::start(&sandbox, "pet --name Tom --plain --mute", (200, 24));
    pty.wait_for("Tom is content.");
    fs::remove_file(&lock).unwrap();
    sandbox.run(TOM, "wait 2h\n").ok();
    pty.type_line("quit");
    assert_eq!((pty.finish(), hunger(&sandbox)), (2, 4));
}

#[test]
fn a_closed_pipe_loses_nothing() {
    let sandbox = Sandbox::new();
    let (mut child, output) = feeding(&sandbox);
    drop(output);
    writeln!(child.stdin.take().unwrap(), "feed cake").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert!(hunger(&sandbox) >= 4);
}

#[test]
fn a_write_that_stops_halfway_is_reported_and_spoils_nothing() {
    let sandbox = twice_fed();
    let before = [SAVE, BACKUP].map(|file| sandbox.read(file));
    let limited = ["-c", "ulimit -f 1 && exec \"$0\" pet --name Tom", BINARY];
    Run::of(inside(&sandbox, "sh", &limited), "wait 2h\n").fails(2, "could not be saved");
    assert_eq!([SAVE, BACKUP].map(|file| sandbox.read(file)), before);
}

#[test]
fn a_failed_write_is_told_at_once_and_saving_goes_on_when_it_can() {
    let sandbox = twice_fed();
    let mut pty = Pty::start(&sandbox, "pet --name Tom --plain --mute", (200, 24));
    pty.wait_for("Tom is content.");
    fs::remove_file(sandbox.path(BACKUP)).unwrap();
    fs::create_dir(sandbox.path(BACKUP)).unwrap();
    pty.type_line("wait 2h");
    pty.wait_for("Is a directory");
    assert_eq!(hunger(&sandbox), 5);
    fs::remove_dir(sandbox.path(BACKUP)).unwrap();
    pty.type_line("quit");
    assert_eq!((pty.finish(), hunger(&sandbox)), (0, 4));
}

#[test]
fn a_read_only_folder_is_told_before_play_and_can_still_be_read() {
    const NOBODY: u32 = 65_534;
    let sandbox = twice_fed();
    let set_mode =
        |path, mode| fs::set_permissions(sandbox.path(path), Permissions::from_mode(mode));
    // Root may write anywhere, so there the game runs as nobody, from a copy that nobody can reach.
    let is_root = fs::metadata(sandbox.root()).unwrap().uid() == 0;
    assert!(
        inside(&sandbox, "cp", &[BINARY, "pocket"])
            .status()
            .unwrap()
            .success()
    );
    for (path, mode) in [
        ("", 0o755),
        ("pocket", 0o755),
        ("saves", 0o755),
        (SAVE, 0o644),
        ("saves/pet", 0o555),
    ] {
        set_mode(path, mode).unwrap();
    }
    let run = |args: &[&str], input| {
        let mut command = inside(&sandbox, sandbox.path("pocket"), args);
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        Run::of(command, input)
    };
    let new = run(&["pet", "--name", "Bob"], "").fails(2, "Permission denied");
    assert!(
        new.stderr
            .starts_with("pocket: The game could not be saved"),
        "{}",
        new.stderr
    );
    let old = run(&["pet", "--name", "Tom", "--json"], "wait 2h\n").fails(2, "could not be saved");
    assert_eq!(old.state()["hunger"], 4);
    run(&["pet", "status"], "").ok();
    run(&["pet", "--name", "Tom", "--no-save"], "wait 2h\n").ok();
    assert_eq!(hunger(&sandbox), 5);
    set_mode("saves/pet", 0o755).unwrap();
}
