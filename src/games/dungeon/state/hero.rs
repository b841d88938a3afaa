//! The hero, and the figures that follow from race, class, level and gear.

use serde::{Deserialize, Serialize};

use crate::{
    content::Id,
    games::dungeon::{
        data::{Ability, Bag, Class, Item, ItemKind, Race, Span, World},
        event::{AbilityInfo, ItemInfo},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    pub race: Id<Race>,
    pub class: Id<Class>,
    pub xp: u32,
    pub gold: u32,
    pub hp: u32,
    pub pool: u32,
    pub weapon: Id<Item>,
    pub armour: Id<Item>,
    /// Holds what is equipped too.
    pub bag: Bag,
}

impl Hero {
    pub fn new(world: &World, race: Id<Race>, class: Id<Class>) -> Self {
        let story = &world.story;
        let mut hero = Self {
            race,
            class,
            xp: 0,
            gold: story.gold.get(),
            hp: 0,
            pool: 0,
            weapon: world.items.spelt(&story.weapon).clone(),
            armour: world.items.spelt(&story.armour).clone(),
            bag: Bag::default(),
        };
        for item in story.items.iter().chain([&story.weapon, &story.armour]) {
            hero.bag.add(world.items.spelt(item), 1);
        }
        hero.restore(world);
        hero
    }

    pub fn level(&self, world: &World) -> u32 {
        world.story.level_at(self.xp)
    }

    pub fn max_hp(&self, world: &World) -> u32 {
        world.classes[&self.class].hp_at(self.level(world))
    }

    pub fn max_pool(&self, world: &World) -> u32 {
        let pool = &world.classes[&self.class].pool;
        let grown = (self.level(world) - 1) / pool.grows_every.get();
        pool.size.get() + grown + world.races[&self.race].pool.get()
    }

    pub fn damage(&self, world: &World) -> Span {
        let weapon = world.items[&self.weapon].span_for(&self.class);
        let damage = world.classes[&self.class].damage + weapon;
        match self.hp <= self.max_hp(world) / 2 {
            true => damage.shifted(world.races[&self.race].temper.signed()),
            false => damage,
        }
    }

    pub fn protection(&self, world: &World) -> Span {
        world.classes[&self.class].protection + world.items[&self.armour].span_for(&self.class)
    }

    /// The class's abilities in the order learnt, those still to come included.
    pub fn abilities(&self, world: &'static World) -> Vec<(&'static Id<Ability>, AbilityInfo)> {
        let ours = world
            .abilities
            .iter()
            .filter(|(_, a)| a.class == self.class);
        let ability_info = |(id, ability): (&'static Id<Ability>, &'static Ability)| {
            let ability_info = AbilityInfo {
                name: id.as_str(),
                level: ability.level.get(),
                cost: ability.cost.get(),
                note: &ability.note,
            };
            (id, ability_info)
        };
        let mut abilities: Vec<_> = ours.map(ability_info).collect();
        abilities.sort_by_key(|(_, ability_info)| ability_info.level);
        abilities
    }

    pub fn is_wearing(&self, item: &Id<Item>) -> bool {
        self.weapon == *item || self.armour == *item
    }

    pub fn is_hurt(&self, world: &World) -> bool {
        self.hp < self.max_hp(world)
    }

    pub fn restore(&mut self, world: &World) {
        self.hp = self.max_hp(world);
        self.pool = self.max_pool(world);
    }

    /// Returns the HP that were missing and are now back.
    pub fn heal(&mut self, world: &World, most: u32) -> u32 {
        let healed = most.min(self.max_hp(world) - self.hp);
        self.hp += healed;
        healed
    }

    pub fn refill(&mut self, world: &World, points: u32) {
        self.pool = (self.pool + points).min(self.max_pool(world));
    }

    pub fn item_info(&self, world: &World, id: &Id<Item>, count: u32) -> ItemInfo {
        let item = &world.items[id];
        let worn = match item.kind() {
            ItemKind::Weapon => Some(&self.weapon),
            ItemKind::Armour => Some(&self.armour),
            ItemKind::Potion | ItemKind::Item => None,
        };
        let range = item.span_for(&self.class);
        let worn_range = worn.map(|worn| world.items[worn].span_for(&self.class));
        let appetite = world.races[&self.race].appetite.get();
        ItemInfo {
            item: world.items.spelt(id).clone(),
            kind: item.kind(),
            count,
            range: worn.map(|_| range),
            heals: item.heals.map(|heals| heals.get() + appetite),
            price: item.price.map(|price| price.get()),
            sells_for: item.sells_for(),
            equipped: self.is_wearing(id),
            upgrade: worn_range.is_some_and(|worn| range.weight() > worn.weight()),
        }
    }
}
