//! Packs and save folders that would take all the memory, or for ever.

use std::fs;

use super::POKEMON;
use crate::support::Sandbox;

#[cfg(target_os = "linux")]
#[test]
fn a_huge_list_is_refused_within_500_mib() {
    for (items, cause) in [
        ("1,".repeat(4_000_000), "limit of a million values"),
        ("a,".repeat(990_000), "Sparkit.moves: this list is longer"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(POKEMON, super::SPARKIT.replace("Tackle", &items));
        let run = sandbox.shell("ulimit -v 512000; pocket data check pack");
        assert!(run.code == 1 && run.stdout.contains(cause), "{run:?}");
    }
}

#[test]
fn a_huge_list_is_refused_in_block_style_too() {
    let sandbox = Sandbox::new();
    sandbox.write(POKEMON, "- 1\n".repeat(2_000_000));
    let run = sandbox.run("battle --data pack", "");
    run.fails(2, "pokemon.yaml:1000001: the file holds more than");
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_a_file_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write(POKEMON, super::SPARKIT);
    let pipes = "mkdir -p saves/pet; mkfifo pack/battle/moves.yaml saves/pet/tom.json";
    sandbox.shell(pipes).ok();
    let run = sandbox.run("data check pack", "");
    let is_named = run.stdout.contains("moves.yaml: it is a pipe");
    assert!(run.code == 1 && is_named, "{run:?}");
    let run = sandbox.run("pet --name Tom --kind cat", "");
    run.fails(2, "tom.json: it is a pipe");
}

#[test]
fn a_backup_that_cannot_be_written_is_named_and_the_save_is_kept() {
    let (sandbox, tom) = (Sandbox::new(), "pet --name Tom --kind cat");
    sandbox.run(tom, "").ok();
    let save = sandbox.read("saves/pet/tom.json");
    let backup = sandbox.path("saves/pet/tom.json.bak");
    fs::remove_file(&backup).unwrap();
    fs::create_dir(&backup).unwrap();
    let run = sandbox.run(tom, "wait 2h\n");
    let run = run.fails(2, "cannot write the backup");
    assert!(run.stderr.contains("tom.json.bak"), "{run:?}");
    assert_eq!(sandbox.read("saves/pet/tom.json"), save);
}
