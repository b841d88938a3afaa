//! `pocket data import`

use serde_json::json;

use super::{POKEMON, SPARKIT};
use crate::{bugtest::fixture, support::Sandbox};

const TEMPLATE: &str = include_str!("../../../docs/creatures.csv");
const IMPORT: &str = "data import class.csv pack";
const IMPORTED: &str = "pack/battle/pokemon/imported.yaml";

fn with_sheet(sheet: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", sheet);
    sandbox
}

fn imported(sheet: &[u8]) -> String {
    let sandbox = with_sheet(sheet);
    sandbox.run(IMPORT, "").ok();
    sandbox.read(IMPORTED)
}

#[test]
fn the_template_becomes_a_playable_pack() {
    let sandbox = with_sheet(TEMPLATE);
    sandbox.run(IMPORT, "").ok();
    sandbox.run("data check pack", "").ok();
    let battle = "battle mossnail --foe cinderpup --data pack --auto --json";
    let start = sandbox.run(battle, "").ok().named("battle_start").remove(0);
    assert_eq!(start["player"]["types"], json!(["grass", "rock"]));
    assert_eq!(start["foe"]["moves"].as_array().unwrap().len(), 4);
}

#[test]
fn a_sheet_is_read_as_people_save_it() {
    assert_eq!(
        imported(
            b"Our club;;;;\r\n\r\nHP;name;TYPES;Atk;Moves\r\nClass 7B\r\n\
                   120.0; F\xe9e ;fairy/bug;4;Tackle, Growl\r\n"
        ),
        imported(
            "Name,Type 1,Type 2,HP,Attack,Move 1,Move 2\nFée,fairy,bug,120,4,Tackle,Growl"
                .as_bytes()
        )
    );
}

#[test]
fn names_that_yaml_would_misread_stay_names() {
    let names = ["no", "null", "1e3", "a: b", "*star", "ピカ"];
    let rows = names
        .map(|name| format!("{name},fire,9,1,Ember\n"))
        .concat();
    let sandbox = with_sheet(format!("Name,Type,HP,Attack,Moves\n{rows}"));
    sandbox.run(IMPORT, "").ok();
    let entries = sandbox
        .run("battle dex --data pack --json", "")
        .ok()
        .events();
    let imported: Vec<_> = entries[151..].iter().map(|it| &it["name"]).collect();
    assert_eq!(imported, names);
}

#[test]
fn every_bad_row_is_named_and_nothing_is_written() {
    let sandbox = with_sheet(
        "Name,Type 1,HP,Attack,Move 1\n\
         Good,fire,90,4,Ember\n\
         Typo,fier,lots,4,Embr\n\
         good,fire,90,4,Ember\n\
         ,fire,90,4,Ember\n",
    );
    let run = sandbox.run(IMPORT, "").fails(2, "nothing was imported");
    insta::assert_snapshot!(run.stderr);
    assert!(!sandbox.path("pack").exists());
    with_sheet("Who,What\nA,B")
        .run(IMPORT, "")
        .fails(2, "Move 1");
}

#[test]
fn a_bad_cell_is_one_problem_at_its_own_row() {
    for (row, problem) in [
        ("Ash,new", "row 2: Ash.number: \"new\" is text"),
        ("A\tsh,300", "row 2: the name holds a line break"),
        ("\"A\nsh\",300", "row 2: the name holds a line break"),
    ] {
        let sheet = format!("Name,Number,Type,HP,Attack,Moves\n{row},fire,9,1,Ember\n");
        let run = with_sheet(sheet).run(IMPORT, "").fails(2, "1 problem:");
        assert!(run.stderr.contains(problem), "{run:?}");
    }
}

#[test]
fn an_import_replaces_only_its_own_file() {
    let sandbox = with_sheet(TEMPLATE);
    sandbox.write(POKEMON, SPARKIT);
    sandbox.run(IMPORT, "").ok();
    sandbox.run(IMPORT, "").ok();
    assert_eq!(sandbox.read(POKEMON), SPARKIT);
}

#[test]
fn a_percentage_is_read_as_displayed() {
    let sandbox = with_sheet(fixture("pitfalls/import-percent.xlsx"));
    sandbox.run(IMPORT, "").ok();
    assert!(sandbox.read(IMPORTED).contains("accuracy: 100\n"));
    let sheet = "Name,Type,HP,Attack,Moves\nZed,fire,50%,4,Ember\n";
    with_sheet(sheet).run(IMPORT, "").fails(2, "Zed.hp");
}

#[test]
fn each_unused_column_is_named_and_no_other() {
    let sandbox = with_sheet(fixture("pitfalls/import-columns.csv"));
    let run = sandbox.run(&format!("{IMPORT} --json"), "").ok();
    let notes = ["Moves 2", "Spd", "Move 5"]
        .map(|it| format!("class.csv, row 1: the column \"{it}\" was not read"));
    assert_eq!(run.named("imported")[0]["notes"], json!(notes));
}

#[test]
fn a_dash_or_none_is_an_empty_cell_and_totals_are_no_creature() {
    let clean = imported(
        b"Name,Type,HP,Attack,Moves\nFlamlet,fire,30,1,Ember\nDrizzlet,water,30,1,Water Gun",
    );
    assert_eq!(imported(&fixture("pitfalls/import-dashes.csv")), clean);
    let plan = "| No | Name | Type | HP | Attack | Speed | Move 1 | Move 2 | Sprite |\n\
                |-|-|-|-|-|-|-|-|-|\n\
                | — | Flamlet | fire/- | 30 | 1 | n/a | Ember | N/A | none |\n\
                | -- | Drizzlet | water, none | 30 | 1 | (none) | Water Gun | – | - |\n\
                | | **Total** | | 60 | 2 | | | | |\n";
    assert_eq!(imported(plan.as_bytes()), clean);
    let untyped = with_sheet("Name,Type,HP,Attack,Moves\nZed,-,30,1,Ember\n");
    untyped.run(IMPORT, "").fails(2, "row 2: Zed.types");
    let lifeless = with_sheet("Name,Type,HP,Attack,Moves\nZed,fire,-,1,Ember\n");
    lifeless.run(IMPORT, "").fails(2, "row 2: it has no HP");
}

#[test]
fn a_row_that_replaces_a_built_in_pokemon_says_so() {
    let sandbox =
        with_sheet("Name,Type,HP,Attack,Moves\nZed,fire,9,1,Ember\nmr mime,fire,9,1,Ember\n");
    let said = sandbox.run(IMPORT, "").ok().stdout;
    assert!(
        said.contains("class.csv, row 3: replaces the built-in Mr. Mime\n"),
        "{said}"
    );
    assert_eq!(said.matches("replaces").count(), 1);
}
