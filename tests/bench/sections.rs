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
    support::{Sandbox, pty::Pty, sound_server::SoundServer},
};

pub const ALL: [(&str, fn()); 6] = [
    ("start", start),
    ("sim", sim),
    ("sheets", sheets),
    ("packs", packs),
    ("pet", pet),
    ("music", music),
];

const SCRIPT: &str = "pikachu\ny\ntackle\nauto\nn\n";
const EMPTY: &str = "an empty Rust program";

fn start() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.rs", "fn main() {}");
    let mut rustc = Command::new("rustc");
    rustc
        .arg("-O")
        .arg(sandbox.path("empty.rs"))
        .arg("-o")
        .arg(sandbox.path("empty"));
    run(rustc, "");
    run(sandbox.command("pet --name Tom --kind cat"), "");

    let empty = || Command::new(sandbox.path("empty"));
    let battle = || sandbox.command("battle --seed 1");
    let [base, battle_time, status] = medians(
        500,
        [
            &|| drop(run(empty(), SCRIPT)),
            &|| drop(run(battle(), SCRIPT)),
            &|| drop(run(sandbox.command("pet status"), "")),
        ],
    );
    report(
        Milliseconds,
        ("a piped battle", battle_time),
        (EMPTY, base),
        "ratio ≤ 10",
    );
    let [used, least] = [battle(), empty()].map(|it| peak_mebibytes(&it, SCRIPT));
    report(
        Mebibytes,
        ("its peak memory", used),
        ("the same", least),
        "< 10 MiB",
    );
    report(
        Milliseconds,
        ("`pet status`", status),
        (EMPTY, base),
        "ratio ≤ 5",
    );
}

/// Pikachu against Bulbasaur by the formula alone: random moves and rolls, and no effects.
fn bare_loop(battles: u32) -> u32 {
    // HP, and each move's power × attack × type.
    let (hp, blows) = black_box(([135, 146], [[4, 8, 0, 16], [8, 8, 0, 16]]));
    let mut dice = SeededDice::new(1);
    let player_wins = |_: &u32| {
        let (mut hp, mut side): ([u32; 2], usize) = (hp, 0);
        loop {
            let damage = blows[side][dice.roll(0..=3) as usize] * dice.roll(1..=3);
            side = 1 - side;
            hp[side] = hp[side].saturating_sub(damage);
            if hp[side] == 0 {
                return side == 1;
            }
        }
    };
    (0..battles).filter(player_wins).count() as u32
}

fn sim() {
    const BATTLES: u32 = 4_000_000;
    let sandbox = Sandbox::new();
    let on = |threads: u32| {
        let args = format!("battle sim pikachu bulbasaur --battles {BATTLES} --threads {threads}");
        run(sandbox.command(&args), "");
    };
    let times = medians(
        5,
        [&|| _ = black_box(bare_loop(BATTLES)), &|| on(1), &|| on(2)],
    );
    let [bare, one, two] = times.map(|milliseconds| f64::from(BATTLES) / milliseconds / 1000.0);
    let figure = ("`sim pikachu bulbasaur`, one thread", one);
    report(
        MillionsASecond,
        figure,
        ("a bare loop", bare),
        "≥ 2 M/s, ratio ≥ 0.083",
    );
    report(
        MillionsASecond,
        ("on two threads", two),
        ("one thread", one),
        "ratio ≥ 1.7",
    );
}

fn sheets() {
    let sandbox = Sandbox::new();
    for rows in [10_000, 100_000] {
        let row = |seed| format!("{seed},pikachu|y|tackle|auto|n,fainted\n");
        let body: String = (1..=rows).map(row).collect();
        sandbox.write(
            &format!("{rows}.csv"),
            format!("Seed,Input,Expected\n{body}"),
        );
    }
    let test = |rows: u32| sandbox.command(&format!("test {rows}.csv --out filled.csv"));
    let battle = || sandbox.command("battle --seed 1");
    let [piped, short, long] = medians(
        3,
        [
            &|| (0..100).for_each(|_| drop(run(battle(), SCRIPT))),
            &|| drop(run(test(10_000), "")),
            &|| drop(run(test(100_000), "")),
        ],
    );
    let by_hand = ("100 piped battles, times 100", piped * 100.0);
    report(
        Milliseconds,
        ("a sheet of 10,000 battles", short),
        by_hand,
        "< 2,000 ms",
    );
    let [used, least] = [test(10_000), battle()].map(|it| peak_mebibytes(&it, SCRIPT));
    report(
        Mebibytes,
        ("its peak memory", used),
        ("one battle", least),
        "< 200 MiB",
    );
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
            sandbox.command(&format!("battle --auto --data {size}")),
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
    run(
        sandbox.command("pet --name Tom --kind cat --clock always"),
        "",
    );
    let back_in = |year: u32| {
        let args = format!("pet --name Tom --no-save --now {year}-01-01T12:00:00Z");
        run(sandbox.command(&args), "");
    };
    let [at_once, late] = medians(50, [&|| back_in(2030), &|| back_in(2040)]);
    report(
        Milliseconds,
        ("a pet, ten years on", late),
        ("no time on", at_once),
        "< 100 ms",
    );

    let open = |args| Pty::start(&sandbox, args, (80, 24));
    let (pet, battle) = (
        open("pet --name Mo --kind cat --mute"),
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
