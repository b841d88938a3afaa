//! What is measured, and against what.

use std::{
    hint::black_box,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Instant,
};

use pocket_arcade::engine::{Cue, Dice, SeededDice, Track};
use serde_json::Value;

use crate::{
    measure::{Unit::*, median, medians, peak_mebibytes, percent_of_a_core, report, run},
    programs::{EMPTY, SCRIPT, empty_program, other_binary, pocket},
    search, start,
    support::{Sandbox, pty::Pty, sound_server::SoundServer},
};

pub const ALL: [(&str, fn()); 8] = [
    ("start", start::section),
    ("sim", sim),
    ("search", search::section),
    ("sheet", sheet),
    ("long-sheet", long_sheet),
    ("packs", packs),
    ("pet", pet),
    ("music", music),
];

/// Pikachu against Bulbasaur by the formula alone: random moves and rolls, and no effects.
/// Returns the turns played. In a turn both sides move, unless the first blow ends the battle.
fn bare_loop(battles: u32) -> u64 {
    // HP, and each move's power × attack × type.
    let (hp, blows) = black_box(([135, 146], [[4, 8, 0, 16], [8, 8, 0, 16]]));
    let mut dice = SeededDice::new(1);
    let turns = |_| {
        let (mut hp, mut side, mut moves): ([u32; 2], usize, u64) = (hp, 0, 0);
        loop {
            let damage = blows[side][dice.roll(0..=3) as usize] * dice.roll(1..=3);
            (side, moves) = (1 - side, moves + 1);
            hp[side] = hp[side].saturating_sub(damage);
            if hp[side] == 0 {
                return moves.div_ceil(2);
            }
        }
    };
    (0..battles).map(turns).sum()
}

fn sim() {
    const BATTLES: u32 = 1_000_000;
    let sandbox = Sandbox::new();
    let on = |threads: u32| {
        let args = format!(
            "battle sim pikachu bulbasaur --battles {BATTLES} --threads {threads} --seed 1 --json"
        );
        run(pocket(&sandbox, &args), "")
    };
    let odds: Value = serde_json::from_slice(&on(2)).unwrap();
    let turns = odds["mean_turns"].as_f64().unwrap() * f64::from(BATTLES);
    let bare_turns = bare_loop(BATTLES) as f64;
    let [bare, one, two] = medians(
        9,
        [
            &|| _ = black_box(bare_loop(BATTLES)),
            &|| drop(on(1)),
            &|| drop(on(2)),
        ],
    );
    let [bare, one, two] = [bare_turns / bare, turns / one, turns / two].map(|it| it / 1000.0);
    let figure = ("`sim pikachu bulbasaur`, one thread", one);
    report(
        MillionTurnsASecond,
        figure,
        ("a bare loop", bare),
        "ratio ≥ 0.125",
    );
    report(
        MillionTurnsASecond,
        ("on two threads", two),
        ("one thread", one),
        "none",
    );
}

/// Writes a sheet of so many battles, and gives the command that plays it.
fn sheet_of(sandbox: &Sandbox, rows: u32) -> impl Fn() -> Command {
    let row = |seed| format!("{seed},pikachu|y|tackle|auto|n,fainted\n");
    let body: String = (1..=rows).map(row).collect();
    sandbox.write(
        &format!("{rows}.csv"),
        format!("Seed,Input,Expected\n{body}"),
    );
    move || pocket(sandbox, &format!("test {rows}.csv --out filled.csv"))
}

fn sheet() {
    const STARTS: u32 = 200;
    let sandbox = Sandbox::new();
    let (empty, test) = (empty_program(&sandbox), sheet_of(&sandbox, 10_000));
    let [starts, time] = medians(
        7,
        [
            &|| (0..STARTS).for_each(|_| drop(run(empty(), ""))),
            &|| drop(run(test(), "")),
        ],
    );
    let base = (EMPTY, starts / f64::from(STARTS));
    report(
        Milliseconds,
        ("a sheet of 10,000 battles", time),
        base,
        "ratio ≤ 1,500",
    );
    let [used, least] =
        [test(), pocket(&sandbox, "battle --seed 1")].map(|it| peak_mebibytes(&it, SCRIPT));
    report(
        Mebibytes,
        ("its peak memory", used),
        ("one battle", least),
        "< 100 MiB",
    );
}

fn long_sheet() {
    let sandbox = Sandbox::new();
    let [short, long] = [10_000, 100_000].map(|rows| sheet_of(&sandbox, rows));
    let [short, long] = medians(3, [&|| drop(run(short(), "")), &|| drop(run(long(), ""))]);
    report(
        Milliseconds,
        ("a sheet of 100,000", long),
        ("10,000", short),
        "ratio ≤ 12",
    );
}

fn packs() {
    let sandbox = Sandbox::new();
    for size in [1_000, 10_000] {
        let figures = "{types: [fire], hp: 150, attack: 5, moves: [Ember, Bite, Tackle, Growl]}";
        let creatures: String = (1..=size)
            .map(|n| format!("Beast {n}: {figures}\n"))
            .collect();
        sandbox.write(&format!("{size}/battle/pokemon.yaml"), creatures);
    }
    let with = |size: u32| {
        drop(run(
            pocket(&sandbox, &format!("battle --auto --data {size}")),
            "",
        ))
    };
    let [small, large] = medians(15, [&|| with(1_000), &|| with(10_000)]);
    let figure = ("a battle with a pack of 10,000", large);
    report(
        Milliseconds,
        figure,
        ("a pack of 1,000", small),
        "ratio about 10",
    );
}

fn pet() {
    let sandbox = Sandbox::new();
    let visit = "medicine\nclean\nfeed cake\nfeed cake\nfeed cake\nwait 8h\n";
    let years = [1, 10].map(|years| {
        sandbox.write(&format!("{years}.txt"), visit.repeat(3 * 365 * years));
        format!("pet --name Tom --seed 1 --no-save --json --script {years}.txt")
    });
    let keep = |args: &str| {
        let output = run(pocket(&sandbox, args), "");
        let last = output.trim_ascii_end().rsplit(|&it| it == b'\n').next();
        let state: Value = serde_json::from_slice(last.unwrap()).unwrap();
        assert_eq!(state["alive"], true);
    };
    let [one, ten] = medians(3, [&|| keep(&years[0]), &|| keep(&years[1])]);
    report(
        Milliseconds,
        ("a pet kept alive for ten years", ten),
        ("for one", one),
        "linear: 10",
    );

    if other_binary().is_some() {
        return eprintln!("The idle pet was not measured: only this build is run in a terminal.");
    }
    let open = |args| Pty::start(&sandbox, args, (80, 24));
    let (pet, battle) = (
        open("pet --name Mo --kind cat --clock playing --mute"),
        open("battle pikachu --mute"),
    );
    pet.wait_for("Mo");
    battle.wait_for("Attack?");
    let [idle, still] = percent_of_a_core([pet.pid(), battle.pid()]);
    report(
        PercentOfACore,
        ("an idle, muted pet", idle),
        ("a muted battle", still),
        "< 1 %",
    );
}

fn music() {
    if other_binary().is_some() {
        return eprintln!("The music was not measured: only this build is run in a terminal.");
    }
    if Command::new("pulseaudio")
        .arg("--version")
        .output()
        .is_err()
    {
        return eprintln!("The music was not measured: that needs the `pulseaudio` program.");
    }
    let server = SoundServer::start();
    let terminals = ["mewtwo", "mewtwo --mute"].map(|args| server.terminal(args));
    terminals
        .iter()
        .for_each(|pty| drop(pty.wait_for("Attack?")));
    let [playing, muted] = percent_of_a_core(terminals.each_ref().map(Pty::pid));
    assert!(server.has_heard(Cue::Music(Track::Battle), 0));
    report(
        PercentOfACore,
        ("a battle with music", playing),
        ("muted", muted),
        "< 2 %",
    );
    drop(terminals);

    let until_the_prompt = |flag: &str| {
        let mut command = server.command(&format!("battle mewtwo --json {flag}"));
        let start = Instant::now();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let is_prompt =
            |line: &str| serde_json::from_str::<Value>(line).unwrap()["event"] == "prompt";
        assert!(lines.any(|line| is_prompt(&line.unwrap())));
        let waited = start.elapsed();
        child.wait().unwrap();
        waited
    };
    let rounds = (0..100).map(|_| (until_the_prompt("--sound"), until_the_prompt("--mute")));
    let (sounding, muted) = rounds.unzip();
    let figure = ("the first prompt, with music", median(sounding));
    report(Milliseconds, figure, ("muted", median(muted)), "no delay");
}
