//! The events and fields that a check may name.

use pocket_arcade::{bugtest::EventSchemas, games::GAMES, runtime::Role};

use super::{column, expect};
use crate::support::pocket;

#[test]
fn what_cannot_occur_is_an_error_that_lists_what_can() {
    let run = expect(&[
        ["battle", "mew", "not event: fiant", "ERROR"],
        ["battle", "mew", "not event: blow", "ERROR"],
        [
            "battle",
            "mew",
            "not event: battle_start foe.hitpoints=0",
            "ERROR",
        ],
        ["battle", "mew", "not event: battle_start foe=Onix", "ERROR"],
        ["battle", "mew", "not event: hit move>3", "ERROR"],
        ["battle", "mew", "not event: hit critical=maybe", "ERROR"],
        ["battle dex mew", "", "not state: hp=0", "ERROR"],
        [
            "battle dex mew",
            "",
            "event: pokemon moves.1.power>0",
            "PASS",
        ],
        [
            "battle adventure",
            "squirtle",
            "state: bag.Poké Ball>0",
            "PASS",
        ],
    ]);
    let actual = column(&run, "actual");
    assert!(
        actual[0].contains("Did you mean faint? It has start, prompt"),
        "{}",
        actual[0]
    );
    assert!(
        actual[2].contains("foe has no field hitpoints: it has name, species, hp"),
        "{}",
        actual[2]
    );
}

#[test]
fn every_game_lists_its_fields() {
    for command in GAMES.commands().filter(|it| !matches!(it.role, Role::Tool)) {
        let listing = pocket(&format!("test --fields {}", command.words.join(" ")), "")
            .ok()
            .stdout;
        assert!(
            EventSchemas::of([command]).names().next().is_some(),
            "{:?}",
            command.words
        );
        assert!(
            listing.lines().all(|line| line.chars().count() <= 80),
            "{listing}"
        );
    }
    let listing = pocket("test --fields battle", "").ok().stdout;
    for part in [
        "\nfaint ",
        " side=player|foe ",
        "foe{<battle_start.player>}",
        " types[] ",
        " wins# ",
    ] {
        assert!(listing.contains(part), "{part}\n{listing}");
    }
    pocket("test --fields chess", "").fails(2, "battle adventure");
}
