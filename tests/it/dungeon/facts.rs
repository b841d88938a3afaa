//! The figures and the map that the story is built on.

use super::{RACES, hero, only, placed, refuses, text, world};
use pocket_arcade::content::Id;
use serde_json::json;

#[test]
fn each_class_starts_with_its_figures_whatever_the_race() {
    for (class, hp, damage, protection) in [
        ("Warrior", 20, [1, 4], [1, 5]),
        ("Paladin", 20, [1, 4], [1, 5]),
        ("Mage", 15, [1, 4], [0, 4]),
        ("Bard", 10, [1, 3], [0, 4]),
    ] {
        for race in RACES {
            let sheet = only(&hero(race, class, 1).answer("player"), "player");
            let figures =
                ["hp", "max_hp", "damage", "protection", "gold"].map(|field| &sheet[field]);
            assert_eq!(json!(figures), json!([hp, hp, damage, protection, 20]));
        }
    }
}

#[test]
fn the_story_has_its_monsters_items_and_quests() {
    let world = world();
    let mut lines = Vec::new();
    for (id, m) in world.monsters.iter().filter(|(_, m)| m.depth.is_none()) {
        let loot: Vec<_> = m
            .loot
            .iter()
            .map(|(item, odds)| format!("{item} {odds}"))
            .collect();
        let (place, loot) = (m.place.as_ref().unwrap(), loot.join(", "));
        lines.push(format!(
            "{id} | {place} | {} | {} | {} | {} | {} | {loot}",
            m.damage, m.protection, m.hp, m.xp, m.gold
        ));
    }
    for (id, item) in world.items.iter().filter(|(_, item)| item.depth.is_none()) {
        let span = item.damage.or(item.protection).map(|span| span.to_string());
        let figure = span
            .or(item.heals.map(|hp| hp.to_string()))
            .or(item.value.map(|gold| gold.to_string()));
        let price = item
            .price
            .map(|gold| format!(" | costs {gold} from {:?}", item.sold_by));
        lines.push(format!(
            "{id} | {:?} | {}{}",
            item.kind(),
            figure.unwrap_or("-".into()),
            price.unwrap_or_default()
        ));
    }
    for (id, q) in world.quests.iter() {
        lines.push(format!(
            "{id} | {} | {} {} | {} XP, {} gold, {:?}",
            q.giver, q.count, q.bring, q.xp, q.gold, q.items
        ));
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn every_exit_works_both_ways() {
    let keys = [("Cabin Key", 1), ("Dungeon Key", 1), ("Throne Room Key", 1)];
    let exits = [
        ("Home", "e", "Compass House", "w"),
        ("Home", "w", "Red Forest", "e"),
        ("Compass House", "n", "Nerd Shrine", "s"),
        ("Compass House", "s", "White Horse Tavern", "n"),
        ("Compass House", "e", "Alchemist's House", "w"),
        ("Red Forest", "north", "Dungeon Entrance", "south"),
        ("Red Forest", "say goodbye", "Cabin in the Woods", "go n"),
        ("Red Forest", "w", "Red Lake", "e"),
        ("Dungeon Entrance", "pull door", "First Room", "s"),
        ("First Room", "e", "Second Room", "w"),
        ("Second Room", "tickle dinosaur", "Third Room", "s"),
        ("Third Room", "say pizza", "Throne Room", "w"),
    ];
    for (from, there, to, back) in exits {
        let mut game = placed(&hero("Elf", "Bard", 1), from, &keys);
        assert_eq!(text(&only(&game.answer(there), "place")["name"]), to);
        assert_eq!(text(&only(&game.answer(back), "place")["name"]), from);
    }
    let (places, atlas) = (&world().places, &world().graph);
    assert_eq!(
        places.ids().flat_map(|id| atlas.exits(id)).count(),
        2 * exits.len()
    );
}

#[test]
fn three_doors_need_their_keys() {
    for (from, way, key, answer) in [
        ("Red Forest", "s", "Cabin Key", "say goodbye"),
        ("Dungeon Entrance", "n", "Dungeon Key", "pull door"),
        ("Third Room", "e", "Throne Room Key", "say pizza"),
    ] {
        let mut game = placed(&hero("Elf", "Bard", 1), from, &[]);
        assert!(!game.choices().contains(&way.to_owned()));
        refuses(&mut game, way, key);
        let unlocked = only(&placed(&game, from, &[(key, 1)]).answer(answer), "unlocked");
        assert_eq!(unlocked["key"], key);
    }
}

#[test]
fn every_monster_person_and_chamber_has_a_portrait_of_its_own() {
    let monsters = world().monsters.iter().map(|(_, monster)| &*monster.art);
    let mut portraits: Vec<_> = monsters
        .chain(world().people.iter().map(|(_, p)| &*p.art))
        .chain(world().chambers.iter().map(|(_, chamber)| &*chamber.art))
        .collect();
    assert!(portraits.iter().all(|art| art.lines().count() >= 5));
    let drawn = portraits.len();
    portraits.sort();
    portraits.dedup();
    assert_eq!(portraits.len(), drawn);
}

#[test]
fn each_great_weapon_favours_one_class() {
    for (weapon, favoured) in [
        ("Mighty Sword of the Void", "Warrior"),
        ("Hammer of Sunshine", "Paladin"),
        ("Wand of Fire", "Mage"),
        ("Guitar Slayer", "Bard"),
    ] {
        for class in super::CLASSES {
            let range = world().items[&Id::new(weapon)].span_for(&Id::new(class));
            assert_eq!(
                range.to_string(),
                if class == favoured { "3-11" } else { "2-10" }
            );
        }
    }
}
