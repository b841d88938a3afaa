//! Plays the story on paper, counting only on what is certain, to prove that it can be won.

use std::collections::{BTreeMap, BTreeSet};

use super::{Class, Item, ItemKind, Monster, Place, Quest, World};
use crate::{
    content::{Id, Loader},
    engine::MAX_TURNS,
};

const ENDLESS: u32 = u32::MAX;

struct Walkthrough<'w> {
    world: &'w World,
    reached: BTreeSet<&'w Id<Place>>,
    beaten: BTreeSet<&'w Id<Monster>>,
    done: BTreeSet<&'w Id<Quest>>,
    /// How many of each item the hero is sure to have come by.
    supply: BTreeMap<&'w Id<Item>, u32>,
}

pub(super) fn check(world: &World, loader: &Loader) {
    if !loader.is_checking() {
        return;
    }
    let mut walk = Walkthrough {
        world,
        reached: BTreeSet::from([&world.story.home]),
        beaten: BTreeSet::new(),
        done: BTreeSet::new(),
        supply: BTreeMap::new(),
    };
    while walk.advance() {}
    // Whatever stops the hero first is the cause of everything that lies beyond it.
    walk.report_monsters(loader);
    if loader.has_no_problems() {
        walk.report_doors(loader);
        walk.report_quests(loader);
    }
}

impl<'w> Walkthrough<'w> {
    /// Does all that can be done now, and says whether that was anything.
    fn advance(&mut self) -> bool {
        let world = self.world;
        let before = self.reached.len() + self.beaten.len() + self.done.len();
        self.take_stock();
        let mut frontier = Vec::from_iter(self.reached.iter().copied());
        while let Some(place) = frontier.pop() {
            for (_, to) in world.graph.exits(place) {
                let key = world.places[to].key.as_ref();
                if key.is_none_or(|key| self.has(key) > 0) && self.reached.insert(to) {
                    frontier.push(to);
                }
            }
        }
        for (id, monster) in world.monsters.iter() {
            if self.meets(monster) && self.outmatched(monster).is_none() {
                self.beaten.insert(id);
            }
        }
        for (id, quest) in world.quests.iter() {
            if self.meets_giver(quest) && self.has(&quest.bring) >= self.demand(&quest.bring) {
                self.done.insert(id);
            }
        }
        self.reached.len() + self.beaten.len() + self.done.len() > before
    }

    fn take_stock(&mut self) {
        let (world, story) = (self.world, &self.world.story);
        let mut supply = BTreeMap::new();
        let mut add = |item, count: u32| {
            let held: &mut u32 = supply.entry(item).or_default();
            *held = held.saturating_add(count);
        };
        let kit = story.items.iter().chain([&story.weapon, &story.armour]);
        let rewards = self.done.iter().flat_map(|&id| &world.quests[id].items);
        kit.chain(rewards).for_each(|item| add(item, 1));
        let mut earns_gold = false;
        for monster in self.beaten.iter().map(|&id| &world.monsters[id]) {
            earns_gold |= monster.returns && monster.gold.get() > 0;
            for item in monster.loot.keys().filter(|id| monster.surely_drops(id)) {
                add(item, if monster.returns { ENDLESS } else { 1 });
            }
        }
        for (id, item) in world.items.iter() {
            if item
                .place
                .as_ref()
                .is_some_and(|at| self.reached.contains(at))
            {
                add(id, 1);
            }
            if earns_gold && self.is_on_sale(item) {
                add(id, ENDLESS);
            }
        }
        self.supply = supply;
    }

    fn is_on_sale(&self, item: &Item) -> bool {
        let mut sellers = item.sold_by.iter().map(|id| &self.world.people[id]);
        item.depth.is_none()
            && sellers.any(|seller| {
                let opening = seller.opens_after.as_ref();
                self.reached.contains(&seller.place)
                    && opening.is_none_or(|q| self.done.contains(q))
            })
    }

    fn has(&self, item: &Id<Item>) -> u32 {
        self.supply.get(item).copied().unwrap_or(0)
    }

    /// What all quests want together, since the hero may do them in any order.
    fn demand(&self, item: &Id<Item>) -> u32 {
        let quests = self.world.quests.iter().map(|(_, quest)| quest);
        let wanting = quests.filter(|quest| quest.bring == *item);
        wanting.map(|quest| quest.count.get()).sum()
    }

    fn meets(&self, monster: &Monster) -> bool {
        let place = monster.place.as_ref();
        place.is_some_and(|place| self.reached.contains(place))
    }

    fn meets_giver(&self, quest: &Quest) -> bool {
        let giver = &self.world.people[&quest.giver];
        self.reached.contains(&giver.place)
    }

    /// A class that would lose with plain blows even at the top level, with every roll its way.
    fn outmatched(&self, monster: &Monster) -> Option<&'w Id<Class>> {
        let top_level = self.world.story.level_at(u32::MAX);
        let loses = |(id, class): &(&Id<Class>, &Class)| {
            let damage = class.damage.high + self.best(ItemKind::Weapon, id);
            let protection = class.protection.high + self.best(ItemKind::Armour, id);
            let dealt = damage.saturating_sub(monster.protection.low);
            let taken = monster.damage.low.saturating_sub(protection);
            let hp = monster.hp.get() * (1 + u32::from(monster.extra_life.is_some()));
            let turns = hp.div_ceil(dealt.max(1));
            dealt == 0 || turns > MAX_TURNS || (turns - 1) * taken >= class.hp_at(top_level)
        };
        self.world.classes.iter().find(loses).map(|(id, _)| id)
    }

    fn best(&self, kind: ItemKind, class: &Id<Class>) -> u32 {
        let items = self.supply.keys().map(|&id| &self.world.items[id]);
        let gear = items.filter(|item| item.kind() == kind);
        gear.map(|item| item.span_for(class).high)
            .max()
            .unwrap_or(0)
    }

    fn report_monsters(&self, loader: &Loader) {
        for (_, monster, at) in self.world.monsters.places(loader) {
            if let Some(class) = self.outmatched(monster).filter(|_| self.meets(monster)) {
                let cause = format!("no {class} could beat this with the gear to be had by then");
                at.report("", format!("{cause}: lower its figures"));
            }
        }
    }

    fn report_doors(&self, loader: &Loader) {
        for (id, place, at) in self.world.places.places(loader) {
            let mut neighbours = self.world.graph.exits(id);
            let seen = neighbours.any(|(_, from)| self.reached.contains(from));
            if let Some(key) = place
                .key
                .as_ref()
                .filter(|_| seen && !self.reached.contains(id))
            {
                let cause =
                    format!("{key} lies behind its own door, or is not certain to be found");
                let hint = "make it loot at 100, a reward or an item with a `place`, on this side";
                at.report("key", format!("{cause}: {hint}"));
            }
        }
    }

    fn report_quests(&self, loader: &Loader) {
        let all_open = self.reached.len() == self.world.places.len();
        for (id, quest, at) in self.world.quests.places(loader) {
            if all_open && !self.done.contains(id) || self.withholds_a_key(id, quest) {
                let item = &quest.bring;
                let (wanted, certain) = (self.demand(item), self.has(item));
                let cause =
                    format!("quests want {wanted} of {item}, and {certain} can be counted on");
                at.report(
                    "bring",
                    format!("{cause}: add a sure source, or ask for less"),
                );
            }
        }
    }

    fn withholds_a_key(&self, id: &Id<Quest>, quest: &Quest) -> bool {
        let mut keys = self.world.places.iter().filter_map(|(_, p)| p.key.as_ref());
        self.meets_giver(quest) && !self.done.contains(id) && keys.any(|k| quest.items.contains(k))
    }
}
