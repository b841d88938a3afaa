//! How long a command takes to start, beside an empty program.

use crate::{
    measure::{Unit::*, medians_of, peak_mebibytes, report, run},
    programs::{EMPTY, SCRIPT, empty_program, lacks, pocket},
    support::Sandbox,
};

const ROUNDS: usize = 200;
const BATTLE: &str = "battle --seed 1";

/// Each with its input and its target. With no input, a game ends at its first prompt.
const COMMANDS: [(&str, &str, f64); 11] = [
    (BATTLE, SCRIPT, 3.5),
    ("battle dex pikachu", "", 3.5),
    ("pet status", "", 2.5),
    ("today", "", 3.5),
    ("battle team", "", 5.0),
    ("battle gauntlet", "", 5.0),
    ("battle daily", "", 5.0),
    ("battle adventure", "", 5.0),
    ("dungeon", "", 5.0),
    ("dungeon delve", "", 5.0),
    ("pet", "", 5.0),
];

pub fn section() {
    let sandbox = Sandbox::new();
    let empty = empty_program(&sandbox);
    run(pocket(&sandbox, "pet --name Tom --kind cat"), "");
    let mut commands = COMMANDS.to_vec();
    commands.retain(|(args, ..)| !lacks(&sandbox, args));

    let times = medians_of(ROUNDS, commands.len() + 1, |task| {
        match commands.get(task) {
            Some((args, input, _)) => drop(run(pocket(&sandbox, args), input)),
            None => drop(run(empty(), "")),
        }
    });
    let base = (EMPTY, times[commands.len()]);
    for ((args, input, target), &time) in commands.iter().zip(&times) {
        let label = match input.is_empty() {
            true => format!("`{args}`"),
            false => "a piped battle".to_owned(),
        };
        report(
            Milliseconds,
            (&label, time),
            base,
            &format!("ratio ≤ {target}"),
        );
    }
    let [used, least] = [pocket(&sandbox, BATTLE), empty()].map(|it| peak_mebibytes(&it, SCRIPT));
    report(
        Mebibytes,
        ("a piped battle's peak memory", used),
        (EMPTY, least),
        "< 10 MiB",
    );
}
