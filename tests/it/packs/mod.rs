//! Packs: exporting, adding, checking and importing data.

mod checking;
mod importing;
mod limits;

use pocket_arcade::{content::Pack, games::GAMES};

use crate::support::Sandbox;

const SPARKIT: &str = "Sparkit: {types: [electric], hp: 120, attack: 4, moves: [Tackle]}\n";
const POKEMON: &str = "pack/battle/pokemon.yaml";

/// A start without a pack relies on this, and checks nothing itself.
#[test]
fn the_built_in_data_passes_every_check() {
    for game in GAMES.0 {
        assert_eq!((game.check_data)(&Pack::default()), []);
    }
}

#[test]
fn an_exported_pack_is_sound_and_gives_the_same_transcripts() {
    let sandbox = Sandbox::new();
    sandbox.run("data export pack", "").ok();
    sandbox.run("data check pack", "").ok();
    for (game, script) in [
        ("battle", "random\nauto\ny\nrandom\nauto\n"),
        (
            "battle adventure",
            "squirtle\nonward\nattack 1\nrun\nonward\ndex\n",
        ),
        ("battle dex eevee", ""),
        ("battle dex --json", ""),
        ("battle daily --no-save", ""),
        (
            "dungeon --no-save --name Sam",
            "elf\nbard\nwest\nfight\nattack\nmap\n",
        ),
        (
            "pet --no-save --name Tom --kind cat",
            "feed cake\nshop\nback\nwait 2h\nstats\n",
        ),
    ] {
        let play = |pack| {
            sandbox
                .run(&format!("{game} --seed 5 {pack}"), script)
                .ok()
                .stdout
                .replace("With a pack, it is practice.", "This try counts.")
        };
        assert_eq!(play("--data pack"), play(""), "{game}");
    }
}

#[test]
fn an_export_never_overwrites_a_changed_file() {
    let sandbox = Sandbox::new();
    sandbox.write(POKEMON, SPARKIT);
    sandbox
        .run("data export pack", "")
        .fails(2, "pokemon.yaml is not overwritten");
    assert_eq!(sandbox.read(POKEMON), SPARKIT);
    assert!(!sandbox.path("pack/pet").exists());
}

#[test]
fn a_pack_adds_and_replaces_entry_by_entry() {
    let sandbox = Sandbox::new();
    sandbox.write(POKEMON, SPARKIT);
    sandbox.write("pack/battle/moves.yaml", "tackle: {type: fire, power: 9}");
    let run = sandbox
        .run("battle sparkit --foe oddish --data pack --json", "y\ny\n")
        .ok();
    let hit = &run.named("hit")[0];
    assert_eq!([&hit["power"], &hit["effectiveness"]], [9, 2]);
    assert_eq!(
        sandbox
            .run("battle dex --data pack", "")
            .stdout
            .lines()
            .count(),
        152
    );
}

#[test]
fn a_recorded_row_fails_once_a_pack_changes_its_damage() {
    let sandbox = Sandbox::new();
    let record = "battle pikachu --foe snorlax --seed 1 --record bugs.csv";
    sandbox.run(record, "tackle\n").ok();
    sandbox.write(POKEMON, SPARKIT);
    sandbox.run("test bugs.csv --data pack", "").ok();
    sandbox.write("pack/battle/moves.yaml", "Tackle: {type: normal, power: 3}");
    let run = sandbox.run("test bugs.csv --data pack", "");
    assert!(
        run.code == 1 && run.stdout.contains("FAIL"),
        "{}",
        run.stdout
    );
}

#[test]
fn yaml_as_editors_save_it_just_works() {
    let text = "---\r\nSparkit:\r\n  types: [Electric]\r\n  hp: 120\r\n  attack: 4\r\n  \
                moves: [TACKLE, thunder shock]\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (path, bytes) in [
        ("battle/pokemon.yml", text.as_bytes()),
        ("Battle/Pokemon.YAML", marked.as_bytes()),
        ("battle/pokemon/mine.yaml", &utf16),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("pack/{path}"), bytes);
        let entry = sandbox
            .run("battle dex sparkit --data pack --json", "")
            .ok()
            .events();
        assert_eq!(entry[0]["moves"][1]["name"], "Thunder Shock", "{path}");
    }
}

#[test]
fn the_largest_figures_overflow_nothing() {
    let sandbox = Sandbox::new();
    let titan = "Titan: {types: [grass, bug], hp: 9999, attack: 99, defence: 99, speed: 999, \
                 critical: 100, moves: [Doom, Psych Up]}";
    let moves = "Doom: {type: fire, power: 99, hits: [9, 9], builds_up: true, drain: 100, \
                 recoil: 100, raise: {attack: 4}}\n\
                 Psych Up: {type: fire, heal: 100, raise: {attack: 4, speed: 4}, party_speed: 4}";
    sandbox.write(POKEMON, titan);
    sandbox.write("pack/battle/moves.yaml", moves);
    let battle = "battle titan --foe titan --data pack --seed 1 --json";
    let hit = sandbox.run(battle, "doom\n").ok().named("hit").remove(0);
    assert_eq!(hit["damage"], hit["roll"].as_u64().unwrap() * 99 * 99 * 4);
    // Tests are built with overflow checks, so an overflow would end these with a panic.
    for args in [
        "sim titan titan --battles 2000 --rules full",
        "titan --auto --name Sam",
    ] {
        sandbox.run(&format!("battle {args} --data pack"), "").ok();
    }
}

#[test]
fn a_pack_of_10_000_creatures_plays() {
    let sandbox = Sandbox::new();
    let creature = |number| SPARKIT.replace("Sparkit", &format!("Creature {number}"));
    sandbox.write(POKEMON, (1..=10_000).map(creature).collect::<String>());
    let run = sandbox
        .run("battle --data pack --json", "creature 9999\nauto\n")
        .ok();
    assert_eq!(
        run.named("battle_start")[0]["player"]["name"],
        "Creature 9999"
    );
}
