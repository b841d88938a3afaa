//! Change the game under a sheet, and no row whose subject changed stays clean. What really
//! happened is read from the game's own events, and not through a sheet.

use pocket_arcade::engine::{Dice, SeededDice};
use serde_json::Value;

use super::{column, csv, grades};
use crate::support::Sandbox;

/// All of them know Tackle.
const POKEMON: [&str; 4] = ["Pikachu", "Magikarp", "Caterpie", "Bulbasaur"];
const ANSWERS: [&str; 3] = ["tackle", "tackle\ntackle\nn", "tackle\nauto"];
const MATCHES: usize = 6;

#[derive(Clone, Copy)]
struct Game {
    player: &'static str,
    foe: &'static str,
    seed: u32,
    answers: &'static str,
    has_pack: bool,
}

/// Ways to write one fact, and whether some events bear it out.
type Claim = (Vec<String>, Box<dyn Fn(&[Value]) -> bool>);

fn claims(game: Game, events: &[Value]) -> Vec<Claim> {
    let Game { player, foe, .. } = game;
    let first_hit = |side| {
        let mut hits = events.iter().filter(|it| it["event"] == "hit");
        hits.find(|it| it["side"] == side).cloned()
    };
    let mut claims = Vec::<Claim>::new();
    let faints = move |events: &[Value]| {
        let is_it = |it: &Value| it["event"] == "faint" && it["name"] == foe;
        events.iter().any(is_it)
    };
    claims.push((
        vec![
            format!("{foe} fainted"),
            format!("{foe} should faint"),
            format!("\"{foe} fainted!\" is displayed"),
        ],
        Box::new(faints),
    ));
    claims.push((
        vec![
            format!("not: {foe} fainted"),
            format!("not: {foe} faints"),
            format!("not: {foe} fainted, You win"),
            format!("{foe} does not faint"),
            format!("not event: faint name={foe}"),
        ],
        Box::new(move |events| {
            let start = events.iter().find(|it| it["event"] == "battle_start");
            let sides = ["player", "foe"].map(|it| &start.unwrap()[it]["name"]);
            sides.iter().any(|it| *it == foe) && !faints(events)
        }),
    ));
    claims.push((
        vec!["The player wins".to_owned(), "state: wins=1".to_owned()],
        Box::new(|events| events.iter().any(|it| it["result"] == "win")),
    ));
    if let Some(hit) = first_hit("foe") {
        let used = hit["move"].as_str().unwrap().to_owned();
        claims.push((
            vec![format!("{foe} used {used}"), format!("{foe} uses {used}")],
            Box::new(move |events| {
                let is_it = |it: &Value| it["attacker"] == foe && it["move"] == *used;
                events.iter().any(is_it)
            }),
        ));
    }
    let damage = first_hit("player").unwrap()["damage"].clone();
    claims.push((
        vec![
            format!("{damage}"),
            format!("{damage} damage"),
            format!("Should show: = {damage} damage"),
            format!("event: hit damage={damage}"),
        ],
        Box::new(move |events| events.iter().any(|it| it["damage"] == damage)),
    ));
    claims.push((
        vec![format!("{player} used Tackle")],
        Box::new(move |events| {
            let is_it = |it: &Value| it["attacker"] == player && it["move"] == "Tackle";
            events.iter().any(is_it)
        }),
    ));
    claims.push((
        vec![format!("{player} used")],
        Box::new(move |events| {
            let is_it = |it: &Value| it["attacker"] == player && it["side"] == "player";
            events.iter().any(is_it)
        }),
    ));
    claims
}

#[test]
fn no_row_whose_subject_changed_stays_clean() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/battle/moves.yaml", "Tackle: {type: normal, power: 5}");
    let data = |has_pack| if has_pack { "--data pack" } else { "" };
    let command = |it: Game| format!("battle {} --foe {} --seed {}", it.player, it.foe, it.seed);
    let play = |game: Game| {
        let args = format!("{} --json {}", command(game), data(game.has_pack));
        sandbox.run(&args, game.answers).ok().events()
    };
    // Without the pack and with it: the cells, and whether the claim is still true.
    let mut rows = [Vec::new(), Vec::new()];
    let mut dice = SeededDice::new(1);
    for _ in 0..MATCHES {
        let at = dice.roll(0..=3) as usize;
        let [player, foe, other] = [0, 1, 2].map(|it| POKEMON[(at + it) % POKEMON.len()]);
        let game = Game {
            player,
            foe,
            seed: dice.roll(1..=999),
            answers: dice.pick(&ANSWERS).unwrap(),
            has_pack: false,
        };
        let events = play(game);
        let mut claims = claims(game, &events);
        claims.retain(|(_, is_true)| is_true(&events));
        let seed = game.seed + 1;
        for changed in [
            game,
            Game { seed, ..game },
            Game { foe: other, ..game },
            Game {
                player: other,
                foe: player,
                ..game
            },
            Game {
                has_pack: true,
                ..game
            },
        ] {
            let events = play(changed);
            for (checks, is_true) in &claims {
                let row =
                    |check: &String| [command(changed), game.answers.to_owned(), check.clone()];
                let added = checks.iter().map(|it| (row(it), is_true(&events)));
                rows[usize::from(changed.has_pack)].extend(added);
            }
        }
    }
    let (mut clean, mut changed) = (0, 0);
    for (has_pack, rows) in [false, true].into_iter().zip(rows) {
        let cells = rows
            .iter()
            .map(|(row, _)| row.each_ref().map(String::as_str));
        let header = [["Command", "Input", "Expected"]];
        sandbox.write("bugs.csv", csv(header.into_iter().chain(cells), b','));
        let run = sandbox.run(&format!("test bugs.csv --json {}", data(has_pack)), "");
        assert_eq!(grades(&run).len(), rows.len(), "{}", run.stderr);
        let results = grades(&run).into_iter().zip(column(&run, "actual"));
        for ((row, is_true), (grade, actual)) in rows.iter().zip(results) {
            let wrong = if *is_true { "FAIL" } else { "PASS" };
            assert!(grade != wrong && grade != "ERROR", "{row:?}\n{actual}");
            clean += usize::from(grade == "PASS");
            changed += usize::from(!is_true);
        }
    }
    assert!(
        clean > 100 && changed > 80,
        "{clean} clean, {changed} changed"
    );
}
