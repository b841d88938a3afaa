//! `pocket data check`, and the refusal of an unsound pack.

use super::{POKEMON, SPARKIT};
use crate::support::Sandbox;

/// What `data check` prints for a pack of this one file, which must have a problem.
#[track_caller]
fn problems(path: &str, contents: impl AsRef<[u8]>) -> String {
    let sandbox = Sandbox::new();
    sandbox.write(path, contents);
    let run = sandbox.run("data check pack", "");
    assert_eq!(run.code, 1, "{run:?}");
    run.stdout
}

#[test]
fn every_problem_of_every_game_is_listed_at_once_with_its_place_and_a_hint() {
    let sandbox = Sandbox::new();
    let pokemon = "\
Sparkit:
  types: [electrik]
  hp: 0
  attack: 4
  sped: 90
  moves: [Takle]
Twin:
  types: [fire]
  hp: 10
  hp: 20
  moves: [Ember]
";
    sandbox.write(POKEMON, pokemon);
    sandbox.write("pack/battle/movs.yaml", "");
    sandbox.write("pack/pet/foods.yaml", "Pea:\n  course: pudding\n");
    sandbox.write("pack/dungeon/races.yaml", "Gnome: [short]\n");
    let run = sandbox.run("data check pack", "");
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.stdout.replace('\\', "/"));
    let as_json = sandbox.run("data check pack --json", "");
    assert_eq!(
        as_json.named("checked")[0]["problems"],
        as_json.named("problem").len()
    );
    sandbox
        .run("battle --data pack", "")
        .fails(2, "did you mean `Tackle`?");
}

#[test]
fn a_fault_is_placed_at_its_own_value_wherever_that_stands() {
    for (file, yaml, expected) in [
        (
            "pet/text",
            "strokes:\n  blob: true\n",
            ":2: strokes.blob: found boolean",
        ),
        (
            "battle/types",
            "odd:\n  colour: 9\n",
            ":2: odd.colour: expected one word",
        ),
        (
            "battle/pokemon",
            "É:\n  moves: [Ember, [2]]\n",
            ":2: É.moves.1: found list",
        ),
        (
            "battle/pokemon",
            "É:\n  moves: [Ember]\n  hp: 0\n",
            ":3: É.hp: 0 is out of range",
        ),
        (
            "battle/moves",
            "Jab:\n  hits: [1, 2, 3]\n",
            ":2: Jab.hits.2: the list is too long",
        ),
        (
            "battle/moves",
            "Jab:\n  hits: [3, 2]\n",
            ":2: Jab.hits: this range runs backwards",
        ),
    ] {
        let report = problems(&format!("pack/{file}.yaml"), yaml);
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn text_cannot_carry_an_escape_sequence() {
    for yaml in [
        SPARKIT.replace("Sparkit", r#""Spark\e[2Jit""#),
        SPARKIT.replace("hp:", r#"sprite: "\u009b31m", hp:"#),
        SPARKIT.replace("hp:", r#""\e]0;title\a": 1, hp:"#),
    ] {
        let report = problems(POKEMON, yaml);
        assert!(report.contains("control characters"), "{report}");
        assert!(!report.contains(['\x1b', '\u{9b}', '\x07']), "{report:?}");
    }
}

#[test]
fn what_is_not_a_table_is_refused_with_its_cause() {
    for (contents, cause) in [
        (&b"Sparkit: [unclosed"[..], "not valid YAML"),
        (b"- Sparkit", "expected entries"),
        (b"a: &a [1]\nb: *a", "aliases"),
        (b"Sparkit: {hp: 99999999999999999999}", "1 to 9999"),
        (b"Sparkit: {hp: -1}", "1 to 9999"),
        (&[b'['; 100_000], "brackets"),
    ] {
        let report = problems(POKEMON, contents);
        assert!(
            report.contains(cause) && report.contains("pokemon.yaml"),
            "{report}"
        );
    }
    assert!(problems("pack/pokemon.yaml", SPARKIT).contains("battle, dungeon or pet folder"));
    assert!(problems("pack/notes.txt", "").contains("no .yaml files"));
}

#[test]
fn a_data_file_may_be_8_mib_and_no_more() {
    let padded = |size: usize| format!("{SPARKIT}#{}", "x".repeat(size - SPARKIT.len() - 1));
    let sandbox = Sandbox::new();
    sandbox.write(POKEMON, padded(8 << 20));
    sandbox.run("battle dex sparkit --data pack", "").ok();
    assert!(problems(POKEMON, padded((8 << 20) + 1)).contains("limit of 8 MiB"));
}

#[test]
fn an_adventure_room_must_have_a_way_through() {
    let room = "\
Cellar:
  about: Damp.
  habitat: cave
  levels: [2, 3]
  map: |
    ##N##
    # + #
    #####
    ##S##
";
    let report = problems("pack/battle/rooms.yaml", room);
    assert!(
        report.contains("Cellar.map") && report.contains("1 problem"),
        "{report}"
    );
}
