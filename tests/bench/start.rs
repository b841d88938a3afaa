//! How long a command takes to start, beside an empty program.

use crate::{
    measure::{Unit::*, medians_of, report, run},
    programs::{EMPTY, SCRIPT, empty_program, lacks, pocket},
    support::Sandbox,
};

const ROUNDS: usize = 200;
const BATTLE: &str = "battle --seed 1";

/// Each with its input and its target. With no input, a game ends at its first prompt.
const COMMANDS: [(&str, &str, f64); 11] = [
    (BATTLE, SCRIPT, 7.0),
    ("battle dex pikachu", "", 7.0),
    ("pet status", "", 5.0),
    ("today", "", 5.0),
    ("battle team", "", 7.0),
    ("battle gauntlet", "", 7.0),
    ("battle daily", "", 7.0),
    ("battle adventure", "", 7.0),
    ("dungeon", "", 7.0),
    ("dungeon delve", "", 7.0),
    ("pet", "", 7.0),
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
}
