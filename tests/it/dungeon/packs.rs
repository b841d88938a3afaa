//! Packs: adding to the world in a few lines, and being told what would break it.

use super::{
    bot::{Bot, DEFAULT_STRATEGY},
    dungeon_in, only, play,
};
use crate::support::Driver;
use pocket_arcade::{
    content::{DataCache, Pack},
    games::dungeon::World,
};

const MANUAL: &str = include_str!("../../../docs/dungeon.md");

fn load(files: &[(&str, &str)]) -> Result<&'static World, String> {
    let paths: Vec<_> = files
        .iter()
        .map(|(table, _)| format!("dungeon/{table}.yaml"))
        .collect();
    let files: Vec<_> = paths
        .iter()
        .zip(files)
        .map(|(path, (_, text))| (path.as_str(), *text))
        .collect();
    DataCache::new(Pack::of(&files))
        .get()
        .map_err(|problems| problems.to_string())
}

#[track_caller]
fn is_refused(files: &[(&str, &str)], because: &str) {
    let problems = load(files).err().expect(because);
    assert!(problems.contains(because), "{problems}");
}

fn monster(fields: &str) -> String {
    format!("Slug: {{text: Hm., hp: 1, damage: [0, 1], xp: 1, gold: 1, {fields}}}")
}

#[test]
fn the_manuals_pack_adds_a_room_a_monster_and_an_item() {
    let example = MANUAL
        .split("```yaml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let files = example
        .split("# dungeon/")
        .skip(1)
        .map(|file| file.split_once(".yaml").unwrap());
    let mut game = Driver::named(dungeon_in(load(&Vec::from_iter(files)).unwrap(), 1), "Sam");
    let events = play(
        &mut game,
        &[
            "elf",
            "warrior",
            "kick gate",
            "take rake",
            "equip rake",
            "fight",
        ],
    );
    assert_eq!(only(&events, "fight_start")["monster"], "Garden Gnome");
    play(&mut game, &["run", "n"]);
    assert_eq!(
        Bot::new(game, DEFAULT_STRATEGY).finish().game.state()["finished"],
        true
    );
}

#[test]
fn a_map_that_does_not_fit_together_is_reported() {
    for (place, because) in [
        (
            "exits: {north: Home}",
            "places.yaml:1: Shed.exits.north: a one-way exit",
        ),
        ("joins: {north: Hoem}", "did you mean `Home`?"),
        (
            "joins: {west: Home}",
            "east of Home there is already Compass House",
        ),
        ("joins: {east: Shed}", "no way leads here"),
        ("joins: {north: Home, south: Red Lake}", "is not one step"),
        ("rest: Zzz.", "no way leads here"),
    ] {
        is_refused(
            &[("places", &format!("Shed: {{text: Hm., {place}}}"))],
            because,
        );
    }
    let two = "A: {text: Hm., joins: {north: Home}}\nB: {text: Hm., joins: {west: A}}";
    is_refused(&[("places", two)], "on top of White Horse Tavern");
}

#[test]
fn a_key_must_be_certain_and_on_this_side_of_its_door() {
    let shed = (
        "places",
        "Shed: {text: Hm., joins: {north: Home}, key: Shed Key}",
    );
    let key = ("items", "Shed Key: {text: Hm.}");
    let behind = "Shed Key lies behind its own door";
    is_refused(
        &[shed, ("items", "Shed Key: {text: Hm., place: Shed}")],
        behind,
    );
    let slug = |odds| {
        monster(&format!(
            "protection: [0, 0], place: Home, loot: {{Club: 100, Shed Key: {odds}}}"
        ))
    };
    is_refused(&[shed, key, ("monsters", &slug(99))], behind);
    assert!(load(&[shed, key, ("monsters", &slug(100))]).is_ok());
}

#[test]
fn a_quest_that_could_not_be_done_is_reported() {
    let pat = ("people", "Pat: {place: Home, text: Hm., says: Hm.}");
    for (wants, because) in [
        (
            "Luke's Mask",
            "quests want 1 of Luke's Mask, and 0 can be counted on",
        ),
        (
            "Spell Book of Repair",
            "quests want 2 of Spell Book of Repair, and 1 can",
        ),
        ("Cabin Key", "would lock Cabin in the Woods for good"),
        ("Club", "could be wearing this"),
    ] {
        let quest = format!(
            "Errand: {{giver: Pat, bring: {wants}, xp: 1, gold: 1, offer: a, waiting: b, reward: c}}"
        );
        is_refused(&[pat, ("quests", &quest)], because);
    }
}

#[test]
fn entries_that_would_trip_the_rules_are_reported() {
    for (fields, because) in [
        (
            "place: Home, protection: [99, 99]",
            "no Warrior could beat this",
        ),
        (
            "place: Red Forest, protection: [0, 0]",
            "Red Forest already has Goblin",
        ),
        ("protection: [0, 0]", "either `place` or `depth`"),
        ("depth: 1, protection: [3, 1]", "runs backwards"),
        (
            "depth: 1, protection: [0, 0], loot: {Clob: 5}",
            "did you mean `Club`?",
        ),
    ] {
        is_refused(&[("monsters", &monster(fields))], because);
    }
    for (table, entry, because) in [
        (
            "items",
            "Gem: {text: Hm., price: 2, value: 9}",
            "remove `value`",
        ),
        ("items", "Gem: {text: Hm., sold_by: [Cenk]}", "add `price`"),
        ("items", "Gem: {text: Hm., heals: 1}", "no keepsake"),
        (
            "items",
            "Gem: {text: Hm., heals: 1, damage: [1, 1]}",
            "one use",
        ),
        ("story", "weapon: Goblin Ear", "is no weapon"),
        ("story", "levels: [5, 5]", "each higher than the last"),
        ("story", "home: Narnia", "unknown id `Narnia`"),
        ("story", "home: Throne Room", "take the lock off"),
        (
            "abilities",
            "Run: {class: Bard, level: 1, cost: 1, note: a, text: b, does: []}",
            "already means something",
        ),
    ] {
        is_refused(&[(table, entry)], because);
    }
}

#[test]
fn the_largest_figures_overflow_nothing_on_the_last_floor() {
    let huge = "Slug: {text: Hm., depth: 16, hp: 9999, damage: [999, 999], protection: [999, 999], xp: 1000000, \
                gold: 1000000, trick: {name: A, every: 2, warning: b, text: c, does: [{heal: 100}, {strike: {power: 500}}]}}";
    let world = load(&[
        ("monsters", huge),
        ("depths", "growth: 100\ngold: 1000\nboss_every: 1"),
    ])
    .unwrap();
    let mut save = Bot::new(super::hero("Elf", "Bard", 1), DEFAULT_STRATEGY)
        .until(|bot| bot.floor == 1)
        .game
        .save();
    let state = &mut save["chapter"]["tale"];
    (state["deepest"], state["floor"]["number"]) = (9999.into(), 9999.into());
    state["floor"]["rooms"][0]["monster"] = "Slug".into();
    let mut game = Driver::resume(dungeon_in(world, 1), &save, Default::default());
    let events = play(&mut game, &["fight", "lullaby", "attack"]);
    assert_eq!(only(&events, "fight_end")["result"], "lose");
}

#[test]
fn go_takes_a_place_that_is_named_like_a_direction() {
    let places = "North: {text: Hm., joins: {north: Home}}";
    let mut game = Driver::named(dungeon_in(load(&[("places", places)]).unwrap(), 1), "Sam");
    play(&mut game, &["elf", "bard", "s", "n", "go north"]);
    assert_eq!(game.state()["place"], "North");
}
