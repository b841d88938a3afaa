//! Checks that every floor of the delve can be stocked.

use strum::IntoEnumIterator;

use super::{Delve, DelveRules, IntentKind, Sign, World, checks};
use crate::content::Loader;

pub fn check(world: &World, delve: &Delve, loader: &Loader) {
    checks::items(world, loader);
    rules(world, delve, loader);
    for (id, monster, at) in delve.monsters.places(loader) {
        at.refer("", &id.cast(), &world.monsters);
        for escort in &monster.escorts {
            at.refer("escorts", escort, &delve.monsters);
            if escort == id {
                at.report("escorts", "it cannot stand beside itself: name another");
            }
        }
        if monster.moves.is_empty() {
            at.report("moves", "it has nothing to do: add a move, such as `{}`");
        }
    }
    for (_, encounter, at) in delve.encounters.places(loader) {
        if encounter.options.is_empty() {
            at.report("options", "there is no way past this: add an option");
        }
        let payoffs = encounter
            .options
            .values()
            .flat_map(|it| [&it.gives, &it.otherwise]);
        for item in payoffs.filter_map(|payoff| payoff.item.as_ref()) {
            at.refer("options", item, &world.items);
        }
    }
}

fn rules(world: &World, delve: &Delve, loader: &Loader) {
    let (rules, at) = (&delve.rules, delve.rules.place(loader));
    at.refer("merchant", &rules.merchant, &world.people);
    for item in &rules.items {
        at.refer("items", item, &world.items);
    }
    for (field, rooms) in [("rooms", &rules.rooms), ("boss_rooms", &rules.boss_rooms)] {
        if rooms.len() > DelveRules::MAX_ROOMS {
            let most = DelveRules::MAX_ROOMS;
            at.report(
                field,
                format!("these do not fit the map: list at most {most}"),
            );
        }
    }
    if rules.kits.is_empty() {
        at.report("kits", "a hero needs gear: add a kit");
    }
    for (class, kit) in &rules.kits {
        at.refer("kits", class, &world.classes);
        checks::kit(world, at, [("kits", &kit.weapon), ("kits", &kit.armour)]);
    }
    for kind in IntentKind::iter().filter(|kind| !rules.intents.contains_key(kind)) {
        at.report("intents", format!("`{kind}` is missing: add it"));
    }
    for sign in Sign::iter().filter(|sign| !rules.signs.contains_key(sign)) {
        at.report("signs", format!("`{sign}` is missing: add it"));
    }
    let is_bare = |floor: &u32| {
        let mut monsters = delve.monsters.iter();
        !monsters.any(|(_, it)| !it.boss && it.floors.range().contains(floor))
    };
    if let Some(floor) = (1..=rules.floors.get()).find(is_bare) {
        at.report(
            "floors",
            format!("no monster lives on floor {floor}: add one"),
        );
    }
}
