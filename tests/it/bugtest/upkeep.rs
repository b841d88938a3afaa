//! `--init`, `--bless` and `--update`.

use std::collections::BTreeSet;

use super::{assert_says, cells, column, fixture, grades, sandbox_with, sheet, statuses};
use crate::support::Sandbox;

const STRONG_TACKLE: &str = "Tackle: {type: normal, power: 5}";

#[test]
fn a_first_sheet_reaches_every_prompt_and_notices_a_pack() {
    let sandbox = Sandbox::new();
    sandbox.run("test --init plan.csv", "").ok();
    let rows = cells(&sandbox.read("plan.csv")).split_off(1);
    assert!((20..=60).contains(&rows.len()), "{}", rows.len());
    let prompts = BTreeSet::from_iter(rows.iter().map(|row| row[1].split(' ').nth(1).unwrap()));
    assert_eq!(
        Vec::from_iter(prompts),
        ["again", "attack", "choose", "move"]
    );
    assert!(
        rows.iter()
            .all(|row| (1..=2).contains(&row[5].lines().count()))
    );
    let run = sandbox.run("test plan.csv --strict --json", "").ok();
    assert_eq!(grades(&run), vec!["PASS"; rows.len()]);

    sandbox.write("pack/battle/moves.yaml", STRONG_TACKLE);
    let run = sandbox.run("test plan.csv --data pack --json", "");
    let at = rows
        .iter()
        .position(|row| row[1] == "The move prompt takes \"Tackle\"");
    assert_eq!(statuses(&run)[at.unwrap()], "FAIL");
    sandbox.run("test --init own.xlsx --data pack", "").ok();
    sandbox.run("test own.xlsx --strict --data pack", "").ok();
    assert_eq!(sandbox.run("test own.xlsx", "").code, 1);
}

#[test]
#[ignore = "a long sweep"]
fn every_game_has_a_first_sheet_that_passes() {
    for game in [
        "battle team",
        "battle gauntlet",
        "battle daily",
        "battle adventure",
        "dungeon",
        "dungeon delve",
        "pet",
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .run(&format!("test --init plan.md --command '{game}'"), "")
            .ok();
        let run = sandbox.run("test plan.md --strict --json", "").ok();
        assert!(statuses(&run).len() >= 20, "{game}");
    }
}

#[test]
fn a_first_sheet_replaces_nothing_and_needs_a_game() {
    let sandbox = sandbox_with("mine");
    for (args, cause) in [
        ("bugs.csv", "is not overwritten"),
        ("a.csv --command 'battle dex'", "asks nothing"),
        ("a.csv --command 'battle --foe nobody'", "nobody"),
        ("a.csv --command chess", "is not a game"),
    ] {
        sandbox
            .run(&format!("test --init {args}"), "")
            .fails(2, cause);
    }
    assert_eq!(sandbox.read("bugs.csv"), "mine");
    assert!(!sandbox.path("a.csv").exists());
}

#[test]
fn a_blessed_cell_is_short_and_notices_a_longer_list() {
    let sandbox = sandbox_with(sheet(&[
        ["battle hugger --foe onix", "", ""],
        ["battle", "mew | auto | y | onix | auto", ""],
        ["battle adventure", "squirtle | onward | 1 x2", ""],
        ["dungeon --name Sam", "elf | bard | w | fight | 1 x2", ""],
        ["pet --name Tom --kind cat", "feed cake | wait 3d", ""],
    ]));
    let hugger = |moves| format!("Hugger: {{types: [bug], hp: 100, attack: 3, moves: [{moves}]}}");
    sandbox.write("pack/battle/pokemon.yaml", hugger("Tackle"));
    sandbox
        .run("test bugs.csv --data pack --bless --out b.csv", "")
        .ok();
    for row in &cells(&sandbox.read("b.csv"))[1..] {
        assert!(row[2].len() < 800, "{}", row[2]);
    }
    sandbox.run("test b.csv --data pack --strict", "").ok();
    sandbox.write("pack/battle/pokemon.yaml", hugger("Tackle, Growl"));
    let run = sandbox.run("test b.csv --data pack --json", "");
    assert_eq!(statuses(&run)[0], "FAIL");
    assert_says(&run, 0, "player.moves.size=2");
}

#[test]
fn a_typo_is_never_blessed() {
    let sandbox = sandbox_with(sheet(&[
        ["battle pikachu", "tackle | tackel", ""],
        ["battle pikachu", "tackel | tackle", ""],
        ["battle --foe nobody", "", ""],
    ]));
    let run = sandbox.run("test bugs.csv --bless --out b.csv --json", "");
    assert_eq!(statuses(&run), ["MANUAL"; 3]);
    assert_says(&run, 0, "\"tackel\" was rejected");
    assert_says(&run, 2, "expect `exit: 2`");
    let rows = cells(&sandbox.read("b.csv"));
    assert!(rows[1..].iter().all(|row| row[2].is_empty()));
}

#[test]
fn an_update_blesses_no_new_rejection_or_error() {
    let game = "battle pikachu --foe mew";
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("{game} --seed 1 --record b.csv"), "tackel\ntackle")
        .ok();
    let recorded = cells(&sandbox.read("b.csv")).remove(1);
    let checks = recorded.iter().find(|it| it.contains("blessed: ")).unwrap();
    let rows = [
        [game, "tackel | growl", checks],
        [game, "tackel | growl | grwol", checks],
        ["battle --foe nobody", "", checks],
    ];
    sandbox.write("bugs.csv", sheet(&rows));
    let run = sandbox.run("test bugs.csv --bless --update --out c.csv --json", "");
    assert_eq!(statuses(&run), ["PASS", "FAIL", "FAIL"]);
}

#[test]
fn an_update_rewrites_only_what_was_blessed_and_fails() {
    let game = "battle pikachu --foe mew";
    let sandbox = sandbox_with(sheet(&[[game, "tackle", ""], [game, "growl", ""]]));
    sandbox.run("test bugs.csv --bless --out b.csv", "").ok();
    let blessed = cells(&sandbox.read("b.csv"));
    let (tackle, growl) = (&blessed[1][2], &blessed[2][2]);
    let own = "event: hit side=player power=2";
    let before = [
        (
            "tackle",
            format!("\"used Tackle\"\n{tackle}\nnot event: faint"),
        ),
        ("tackle", format!("{own}\n{tackle}")),
        ("tackle", tackle.replacen("event: ", "then event: ", 1)),
        ("tackle", format!("{tackle}\nknown bug: too weak")),
        ("growl", growl.clone()),
    ];
    let rows = before
        .each_ref()
        .map(|(input, checks)| [game, *input, checks.as_str()]);
    sandbox.write("bugs.csv", sheet(&rows));
    sandbox.write("pack/battle/moves.yaml", STRONG_TACKLE);
    let run = sandbox.run("test bugs.csv --data pack --bless --update --out c.csv", "");
    assert_eq!(
        run.stdout.matches("UPDATED bugs.csv").count(),
        2,
        "{}",
        run.stdout
    );
    assert!(run.stdout.contains("\n  - event: hit") && run.stdout.contains("\n  + event: hit"));
    let after = Vec::from_iter(
        cells(&sandbox.read("c.csv"))
            .drain(1..)
            .map(|mut it| it.remove(2)),
    );
    assert!(after[0].starts_with("\"used Tackle\"\n") && after[0].ends_with("\nnot event: faint"));
    assert!(after[1].starts_with(own));
    assert!((2..5).all(|at| after[at] == before[at].1));
    let run = sandbox.run("test c.csv --data pack --json", "");
    assert_eq!(statuses(&run), ["PASS", "FAIL", "FAIL", "KNOWN", "PASS"]);
}

#[test]
fn cells_that_the_release_blessed_still_pass_and_fail() {
    let sandbox = sandbox_with(fixture("blessed-0.1.csv"));
    sandbox.run("test bugs.csv --strict", "").ok();
    sandbox.write("pack/battle/moves.yaml", STRONG_TACKLE);
    let run = sandbox.run("test bugs.csv --data pack --json", "");
    assert_eq!(column(&run, "status"), ["FAIL"]);
}
