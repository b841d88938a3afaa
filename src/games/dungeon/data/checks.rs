//! Checks each entry against the tables that it refers to.

use std::collections::BTreeMap;

use super::{Item, ItemKind, Story, World, is_command};
use crate::{
    content::{Id, Loader, Place as Entry},
    engine::{chain::Chain, sentence},
};

pub(super) fn check(world: &World, loader: &Loader) {
    story(world, loader);
    depths(world, loader);
    abilities(world, loader);
    items(world, loader);
    monsters(world, loader);
    people(world, loader);
    quests(world, loader);
    for (id, place, at) in world.places.places(loader) {
        if let Some(answer) = place.puzzle.as_ref().map(|puzzle| &*puzzle.answer)
            && (is_command(answer)
                || sentence::words(answer).is_empty()
                || !matches!(Chain::split(answer), Ok(None)))
        {
            let hint = "use a few words that are no command, with no `and`, `then` or comma";
            at.report("puzzle.answer", format!("this could not be typed: {hint}"));
        }
        let Some(key) = &place.key else { continue };
        let item = at.refer("key", key, &world.items);
        if item.is_some_and(|item| item.kind() == ItemKind::Potion) {
            at.report("key", format!("the hero could drink {key}: use a keepsake"));
        }
        if *id == world.story.home {
            at.report("key", "the hero starts here: take the lock off");
        }
    }
}

fn story(world: &World, loader: &Loader) {
    let (story, at) = (&world.story, world.story.place(loader));
    at.refer("home", &story.home, &world.places);
    at.refer("finale", &story.finale, &world.quests);
    for item in &story.items {
        at.refer("items", item, &world.items);
    }
    kit(
        world,
        at,
        [("weapon", &story.weapon), ("armour", &story.armour)],
    );
    if !story.levels.is_sorted_by(|a, b| a < b) || story.levels.len() >= Story::MAX_LEVELS {
        let most = Story::MAX_LEVELS - 1;
        let hint = format!("list at most {most} figures, each higher than the last");
        at.report("levels", format!("these are not levels: {hint}"));
    }
}

/// A weapon and an armour, each with the field that names it.
pub(super) fn kit(world: &World, at: Entry, gear: [(&str, &Id<Item>); 2]) {
    let wanted = [
        (ItemKind::Weapon, "damage"),
        (ItemKind::Armour, "protection"),
    ];
    for ((field, id), (kind, figure)) in gear.into_iter().zip(wanted) {
        let item = at.refer(field, id, &world.items);
        if item.is_some_and(|item| item.kind() != kind) {
            let kind: &str = kind.into();
            at.report(field, format!("{id} is no {kind}: give it `{figure}`"));
        }
    }
}

fn depths(world: &World, loader: &Loader) {
    let (depths, at) = (&world.depths, world.depths.place(loader));
    at.refer("entrance", &depths.entrance, &world.places);
    for item in &depths.supplies {
        at.refer("supplies", item, &world.items);
    }
}

fn abilities(world: &World, loader: &Loader) {
    for (id, ability, at) in world.abilities.places(loader) {
        at.refer("class", &ability.class, &world.classes);
        if is_command(id.as_str()) {
            at.report(
                "",
                "this name already means something in a fight: choose another",
            );
        }
    }
}

pub(super) fn items(world: &World, loader: &Loader) {
    for (_, item, at) in world.items.places(loader) {
        let uses = [
            item.damage.is_some(),
            item.protection.is_some(),
            item.heals.is_some(),
            item.gadget.is_some(),
            item.relic.is_some(),
        ];
        if uses.into_iter().filter(|&given| given).count() > 1 {
            at.report(
                "",
                "an item has one use: keep one of `damage`, `protection`, `heals`, `gadget` and `relic`",
            );
        }
        if item.price.is_some() && item.value.is_some() {
            at.report(
                "value",
                "what has a price sells for half of it: remove `value`",
            );
        }
        if item.price.is_none() && !item.sold_by.is_empty() {
            at.report("sold_by", "it is for sale without a price: add `price`");
        }
        if item.heals.is_some() && item.sells_for().is_none() {
            at.report(
                "heals",
                "a potion gets used up, so it is no keepsake: add `price`",
            );
        }
        if let Some(relic) = &item.relic
            && relic.when.is_some() == relic.does.is_empty()
        {
            at.report("relic", "`when` sets off `does`: give both or neither");
        }
        if item.gadget.is_some() && item.sells_for().is_none() {
            at.report(
                "gadget",
                "a gadget gets used up, so it is no keepsake: add `price`",
            );
        }
        for seller in &item.sold_by {
            at.refer("sold_by", seller, &world.people);
        }
        if let Some(favour) = &item.favours {
            at.refer("favours.class", &favour.class, &world.classes);
        }
        if let Some(place) = &item.place {
            at.refer("place", place, &world.places);
        }
    }
}

fn monsters(world: &World, loader: &Loader) {
    let mut lairs = BTreeMap::new();
    for (id, monster, at) in world.monsters.places(loader) {
        for item in monster.loot.keys() {
            at.refer(&format!("loot.{item}"), item, &world.items);
        }
        if let Some(place) = &monster.place {
            at.refer("place", place, &world.places);
            occupy(&mut lairs, place, id, at, "place");
        }
        if monster.place.is_some() == monster.depth.is_some() {
            at.report(
                "",
                "a monster lives in one place: give it either `place` or `depth`",
            );
        }
    }
}

fn people(world: &World, loader: &Loader) {
    let mut homes = BTreeMap::new();
    for (id, person, at) in world.people.places(loader) {
        at.refer("place", &person.place, &world.places);
        occupy(&mut homes, &person.place, id, at, "place");
        if let Some(quest) = &person.opens_after {
            at.refer("opens_after", quest, &world.quests);
        }
    }
}

fn quests(world: &World, loader: &Loader) {
    let mut givers = BTreeMap::new();
    for (id, quest, at) in world.quests.places(loader) {
        at.refer("giver", &quest.giver, &world.people);
        occupy(&mut givers, &quest.giver, id, at, "giver");
        at.refer("bring", &quest.bring, &world.items);
        for item in &quest.items {
            at.refer("items", item, &world.items);
        }
        let mut doors = world.places.iter();
        if let Some((door, _)) = doors.find(|(_, place)| place.key.as_ref() == Some(&quest.bring)) {
            let cause = format!("handing this over would lock {door} for good");
            at.report("bring", format!("{cause}: ask for something else"));
        }
        let wanted = world.items.get(&quest.bring);
        if wanted.is_some_and(|item| item.kind() != ItemKind::Item) {
            let cause = "the hero could be wearing this, or have drunk it";
            at.report("bring", format!("{cause}: ask for a trophy or a keepsake"));
        }
    }
}

/// A place has one monster and one person at most, and a person one quest.
fn occupy<'a, K, V>(
    taken: &mut BTreeMap<&'a Id<K>, &'a Id<V>>,
    slot: &'a Id<K>,
    by: &'a Id<V>,
    at: Entry,
    field: &str,
) {
    if let Some(other) = taken.insert(slot, by) {
        at.report(
            field,
            format!("{slot} already has {other}: choose another {field}"),
        );
    }
}
