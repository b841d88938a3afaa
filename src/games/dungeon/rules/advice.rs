//! What is worth doing before the story's next step: dressing, healing, shopping and saving up.

use super::{Lead, Now, Verb};
use crate::{
    content::Id,
    games::dungeon::world::{Item, Kind, Place},
};

const RECOVER: &str = "get your strength back";

impl Now<'_> {
    pub fn lead(self) -> Lead {
        self.towards_wearing()
            .or_else(|| self.towards_healing())
            .or_else(|| self.towards_buying())
            .or_else(|| self.towards_earning())
            .unwrap_or_else(|| self.story_lead())
    }

    /// Only in front of a monster or beside a bed, so that a walk through town is not broken off.
    fn towards_healing(self) -> Option<Lead> {
        let (world, hero) = (self.world, &self.tale.hero);
        let missing = hero.max_hp(world) - hero.hp;
        if missing <= hero.hp {
            return None;
        }
        if self.place().is_some_and(|place| place.rest.is_some()) {
            return Some(self.right_here(RECOVER, "rest"));
        }
        self.monster()?;
        // Going to bed would give up a floor of the Depths.
        if self.tale.floor.is_some() {
            let potions = self
                .usable(Verb::Drink)
                .into_iter()
                .map(|(_, item, _)| item);
            let misfit =
                |item: &&Id<Item>| self.appraise(item, 1).heals.map(|hp| hp.abs_diff(missing));
            let potion = self.nickname(Verb::Drink, potions.min_by_key(misfit)?);
            return Some(self.right_here(RECOVER, &format!("drink {potion}")));
        }
        let mut known = world
            .places
            .iter()
            .filter(|(id, _)| self.tale.visited.contains(id));
        let (bed, _) = known.find(|(_, place)| place.rest.is_some())?;
        self.towards(bed, RECOVER.into(), "rest", 0)
    }

    fn towards_wearing(self) -> Option<Lead> {
        let carried = self.tale.hero.bag.iter().map(|(item, _)| item);
        let item = self.best_upgrade(carried)?;
        let deed = format!("equip {}", self.nickname(Verb::Equip, item));
        Some(self.right_here("use your better gear", &deed))
    }

    fn towards_buying(self) -> Option<Lead> {
        let (world, gold) = (self.world, self.tale.hero.gold);
        self.known_shops().find_map(|(place, stock)| {
            let affordable = |item: &&Id<Item>| {
                world.items[item]
                    .price
                    .is_some_and(|price| price.get() <= gold)
            };
            let item = self.best_upgrade(stock.into_iter().filter(affordable))?;
            let deed = format!("buy {}", self.nickname(Verb::Buy, item));
            self.towards(place, "buy better gear".into(), &deed, 0)
        })
    }

    /// Losing earns nothing, so a hero who has sold the good weapons could lose to a boss for ever.
    fn towards_earning(self) -> Option<Lead> {
        let (world, tale) = (self.world, self.tale);
        let met = world.monsters.iter().filter_map(|(id, monster)| {
            let place = monster.place.as_ref()?;
            (tale.visited.contains(place) && !tale.defeated.contains(id))
                .then_some((place, monster))
        });
        let damage = tale.hero.damage(world).weight();
        met.clone()
            .find(|(_, monster)| monster.boss && damage <= monster.protection.weight())?;
        let stock = self.known_shops().flat_map(|(_, stock)| stock);
        self.best_upgrade(stock.filter(|item| world.items[item].kind() == Kind::Weapon))?;
        let prey = met.filter(|(_, monster)| monster.returns && monster.gold.get() > 0);
        let (lair, _) = prey.max_by_key(|(_, monster)| monster.gold)?;
        self.towards(lair, "earn gold for a better weapon".into(), "fight", 0)
    }

    /// Where the hero has seen something for sale. No shop is worth leaving the Depths for.
    fn known_shops(self) -> impl Iterator<Item = (&'static Id<Place>, Vec<&'static Id<Item>>)> {
        let (people, tale) = (self.world.people.iter(), self.tale);
        let met = people
            .filter(|(_, person)| tale.floor.is_none() && tale.visited.contains(&person.place));
        met.map(move |(id, person)| (&person.place, self.stock_of(id)))
    }

    fn best_upgrade<'i>(self, items: impl Iterator<Item = &'i Id<Item>>) -> Option<&'i Id<Item>> {
        let (world, hero) = (self.world, &self.tale.hero);
        let upgrades = items.filter(|item| self.appraise(item, 1).upgrade);
        upgrades.max_by_key(|item| world.items[item].span_for(&hero.class).weight())
    }
}
