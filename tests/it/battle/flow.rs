//! The quick battle from its title to its tally, as transcripts.
//!
//! A seed's quick battle is promised to stay the same, so a change to the `pinned` snapshots
//! is a break unless it corrects a wrong result.

use serde_json::{Value, json};

use super::{quick, result_of};
use crate::support::{named, pocket};

const SCRIPT: &str = "pikachu\ny\ntackle\nauto\nn\n";

#[test]
fn a_battle_reads_well() {
    insta::assert_snapshot!(pocket("battle --seed 1", SCRIPT).ok().stdout);
}

#[test]
fn a_battle_under_the_full_rules_reads_well_in_plain_words() {
    let script = "pikechu\npikachu\nhelp\nbody slam\nn\npotion\ny\nback\nn\nrun\nn\n";
    let args = "battle --foe onix --rules full --plain --seed 1";
    insta::assert_snapshot!(pocket(args, script).ok().stdout);
}

#[test]
fn pinned_events() {
    let run = pocket(
        "battle --foe onix --seed 1 --json",
        "y\npikachu\ny\ntackle\nn\nauto\nn\n",
    );
    let unversioned = run
        .ok()
        .stdout
        .replace(env!("CARGO_PKG_VERSION"), "VERSION");
    insta::assert_snapshot!(unversioned);
}

#[test]
fn pinned_seeds() {
    let line = |seed: u64| {
        let mut driver = quick(seed, seed > 20);
        let start = driver.answer("random").remove(0);
        let (result, turns) = result_of(&driver.answer("auto"));
        let (rules, player, foe) = (
            &start["rules"],
            &start["player"]["name"],
            &start["foe"]["name"],
        );
        format!("{seed}: {rules} {player} against {foe}, {result} in {turns}\n")
    };
    insta::assert_snapshot!((1..=40).map(line).collect::<String>());
}

#[test]
fn the_script_cut_off_after_any_line_ends_cleanly() {
    let whole = pocket("battle --seed 1", SCRIPT).stdout;
    for length in 0..SCRIPT.lines().count() {
        let script: String = SCRIPT.split_inclusive('\n').take(length).collect();
        let run = pocket("battle --seed 1", &script).ok();
        let played = run.stdout.strip_suffix("The input ended.\n").unwrap();
        assert!(
            whole.starts_with(played) && run.stderr.is_empty(),
            "{played}"
        );
        pocket("battle --seed 1 --json", &script).ok().state();
    }
}

#[test]
fn a_named_pokemon_strikes_on_the_first_answer() {
    let run = pocket("battle pikachu --foe squirtle --json", "thunder shock\n").ok();
    let hit = &run.named("hit")[0];
    let figure = |name: &str| hit[name].as_u64().unwrap();
    assert_eq!(
        (&hit["side"], figure("effectiveness")),
        (&json!("player"), 2)
    );
    assert_eq!(
        figure("damage"),
        figure("roll") * figure("power") * figure("attack") * 2
    );
}

#[test]
fn another_y_repeats_the_last_move_back_returns_and_n_passes() {
    let mut driver = quick(1, false);
    driver.answer("chansey");
    driver.answer("y");
    let moves = driver.choices();
    let used = |events: Vec<Value>| events[1]["move"].clone();
    assert_eq!(used(driver.answer("y")), moves[0]);
    driver.answer("y");
    assert_eq!(used(driver.answer("2")), moves[1]);
    driver.answer("y");
    assert!(driver.answer("back").is_empty());
    assert_eq!(driver.answer("n")[1]["cause"], "waiting");
    driver.answer("y");
    assert_eq!(used(driver.answer("y")), moves[1]);
}

#[test]
fn auto_plays_one_battle_and_reads_no_input() {
    let run = pocket("battle --auto --seed 3 --json", "quit\n").ok();
    assert_eq!(
        (run.named("battle_end").len(), run.named("prompt").len()),
        (1, 0)
    );
    let state = run.state();
    let counts = ["wins", "losses", "draws"].map(|it| state[it].as_u64().unwrap());
    assert_eq!(counts.iter().sum::<u64>(), 1);
}

#[test]
fn the_boss_is_mewtwo_and_chooses_its_best_move() {
    let run = pocket("battle machamp --difficulty boss --auto --json", "").ok();
    assert_eq!(run.named("battle_start")[0]["foe"]["name"], "Mewtwo");
    let blows = run
        .named("hit")
        .into_iter()
        .filter(|hit| hit["side"] == "foe");
    let multipliers: Vec<_> = blows.map(|hit| hit["effectiveness"].clone()).collect();
    assert!(!multipliers.is_empty() && multipliers.iter().all(|it| *it == 2));
}

#[test]
fn the_foe_draws_evenly_from_its_four_moves_and_rolls_evenly() {
    let (mut moves, mut rolls) = (std::collections::BTreeMap::new(), [0; 3]);
    for seed in 0..1200 {
        let mut driver = super::facing(seed, "Pikachu");
        driver.answer("snorlax");
        let event = driver.answer("n").remove(2);
        *moves.entry(event["move"].to_string()).or_insert(0) += 1;
        if let Some(roll) = event["roll"].as_u64() {
            rolls[roll as usize - 1] += 1;
        }
    }
    assert_eq!(moves.len(), 4);
    let counts = moves.into_values().chain(rolls);
    counts.for_each(|count| assert!((250..350).contains(&count), "{count}"));
}

#[test]
fn under_the_full_rules_there_are_two_potions_and_none_at_full_hp() {
    let mut driver = quick(1, true);
    driver.answer("chansey");
    driver.answer("n");
    assert_eq!(
        driver.try_answer("potion").unwrap_err().reason,
        "Its HP is already full."
    );
    let mut drunk = 0;
    while drunk < 2 {
        let has_potion = driver.choices().contains(&"potion".to_owned());
        let events = driver.answer(if has_potion { "potion" } else { "wait" });
        drunk += named(&events, "heal")
            .iter()
            .filter(|it| it["cause"] == "potion")
            .count();
        driver.answer("n");
    }
    assert_eq!(
        driver.try_answer("potion").unwrap_err().reason,
        "There are none left."
    );
    assert_eq!(result_of(&driver.answer("run")).0, "fled");
}

#[test]
fn a_name_on_the_command_line_is_matched_as_an_answer_is() {
    for (typed, name) in [
        ("mew", "Mew"),
        ("150", "Mewtwo"),
        ("MRMIME", "Mr. Mime"),
        ("farfetchd", "Farfetch’d"),
        ("'nidoran f'", "Nidoran♀"),
        ("pika", "Pikachu"),
    ] {
        let run = pocket(&format!("battle {typed} --json"), "").ok();
        assert_eq!(run.named("battle_start")[0]["player"]["name"], name);
    }
    pocket("battle pikechu", "").fails(2, "Did you mean Pikachu?");
    pocket("battle --foe char", "").fails(2, "Charmeleon");
    pocket("battle 152", "").fails(2, "no Pokémon \"152\"");
}
