//! The hero, and the figures that follow from race, class, level and gear.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Bounded, Id},
    games::dungeon::{
        data::{Ability, Bag, Class, Item, Perk, Perks, Race, Refill, Span, World},
        event::AbilityInfo,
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
    /// Worn for show.
    pub hat: Option<Id<Item>>,
    /// From the delve's kit and shrines. Gear has its own.
    #[serde(default, skip_serializing_if = "Perks::is_empty")]
    pub perks: Perks,
}

impl Hero {
    pub fn new(world: &World, race: Id<Race>, class: Id<Class>) -> Self {
        let (story, setting) = (&world.story, &world.setting);
        let kit = setting.kits.get(&class).or(setting.kits.values().next());
        let (weapon, armour) = kit.map_or((&story.weapon, &story.armour), |kit| {
            (&kit.weapon, &kit.armour)
        });
        let mut hero = Self {
            race,
            class,
            xp: 0,
            gold: story.gold.get(),
            hp: 0,
            pool: 0,
            weapon: world.items.spelt(weapon).clone(),
            armour: world.items.spelt(armour).clone(),
            bag: Bag::default(),
            hat: None,
            perks: kit.map(|kit| kit.perks.clone()).unwrap_or_default(),
        };
        for item in setting.items.iter().chain([weapon, armour]) {
            hero.bag.add(world.items.spelt(item), 1);
        }
        hero.restore(world);
        hero
    }

    /// The hero's own and the gear's together.
    pub fn perk(&self, world: &World, perk: Perk) -> i32 {
        let all = [
            &self.perks,
            &world.items[&self.weapon].perks,
            &world.items[&self.armour].perks,
        ];
        all.iter()
            .filter_map(|perks| perks.get(&perk))
            .map(|amount| amount.signed())
            .sum()
    }

    pub fn gain_perks(&mut self, world: &World, perks: &Perks) {
        for (&perk, amount) in perks {
            let held = self.perks.entry(perk).or_default();
            *held = Bounded::new(held.signed() + amount.signed());
        }
        self.hp += perks
            .get(&Perk::Hp)
            .map_or(0, |hp| hp.signed().max(0).cast_unsigned());
        self.clamp(world);
    }

    /// After a change that may have lowered full HP or the pool.
    pub fn clamp(&mut self, world: &World) {
        self.hp = self.hp.min(self.max_hp(world));
        self.pool = self.pool.min(self.max_pool(world));
    }

    /// The hat, unless it has been sold or dropped.
    pub fn worn_hat(&self) -> Option<&Id<Item>> {
        self.hat.as_ref().filter(|hat| self.bag.has(hat))
    }

    pub fn level(&self, world: &World) -> u32 {
        world.story.level_at(self.xp)
    }

    pub fn max_hp(&self, world: &World) -> u32 {
        let hp = world.classes[&self.class].hp_at(self.level(world));
        hp.saturating_add_signed(self.perk(world, Perk::Hp)).max(1)
    }

    pub fn max_pool(&self, world: &World) -> u32 {
        let pool = &world.classes[&self.class].pool;
        let grown = (self.level(world) - 1) / pool.grows_every.get();
        let size = pool.size.get() + grown + world.races[&self.race].pool.get();
        size.saturating_add_signed(self.perk(world, Perk::Pool))
            .max(1)
    }

    pub fn damage(&self, world: &World) -> Span {
        let weapon = world.items[&self.weapon].span_for(&self.class);
        let damage =
            (world.classes[&self.class].damage + weapon).shifted(self.perk(world, Perk::Damage));
        match self.hp <= self.max_hp(world) / 2 {
            true => damage.shifted(world.races[&self.race].temper.signed()),
            false => damage,
        }
    }

    pub fn protection(&self, world: &World) -> Span {
        let armour = world.items[&self.armour].span_for(&self.class);
        (world.classes[&self.class].protection + armour).shifted(self.perk(world, Perk::Protection))
    }

    /// The class's abilities in the order learnt, those still to come included.
    pub fn abilities(&self, world: &'static World) -> Vec<(&'static Id<Ability>, AbilityInfo)> {
        let ours = world
            .abilities
            .iter()
            .filter(|(_, a)| a.class == self.class);
        let with_info = |(id, ability): (&'static Id<Ability>, &'static Ability)| {
            let info = AbilityInfo {
                name: id.as_str(),
                level: ability.level.get(),
                cost: ability.cost.get(),
                note: &ability.note,
            };
            (id, info)
        };
        let mut abilities: Vec<_> = ours.map(with_info).collect();
        abilities.sort_by_key(|(_, info)| info.level);
        abilities
    }

    pub fn is_equipped(&self, item: &Id<Item>) -> bool {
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
        self.pool = self.pool.saturating_add(points).min(self.max_pool(world));
    }

    /// Only where the class's pool comes back in this way.
    pub fn refill_if(&mut self, world: &World, way: Refill, points: u32) {
        if world.classes[&self.class].pool.refill == way {
            self.refill(world, points);
        }
    }
}
