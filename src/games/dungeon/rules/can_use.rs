//! Whether an item can be bought, sold, worn, drunk, dropped or taken, and if not, why.

use super::{
    Action,
    can_act::{MID_FIGHT, refuse},
};
use crate::{
    content::Id,
    engine::Rejection,
    games::dungeon::{
        data::{Item, ItemKind, Quest, Verb},
        state::StateView,
    },
};

const AT_FULL_HEALTH: &str = "You are at full health already.";

impl<'a> StateView<'a> {
    /// The items that the verb could be meant for, allowed or not.
    pub fn candidates(self, verb: Verb) -> Vec<&'a Id<Item>> {
        let carried = self.state.hero.bag.iter().map(|(item, _)| item);
        let lying = self
            .heap()
            .into_iter()
            .flat_map(|heap| heap.iter())
            .map(|(item, _)| item);
        match verb {
            Verb::Buy => self.stock(),
            Verb::Take => lying.collect(),
            Verb::Examine => {
                let seen = lying
                    .chain(self.stock())
                    .filter(|item| self.carried(item) == 0);
                carried.chain(seen).collect()
            }
            _ => carried.collect(),
        }
    }

    /// What the verb can be used on now, with the number that each answers to.
    pub fn usable(self, verb: Verb) -> Vec<(u32, &'a Id<Item>, Action)> {
        // Hats are left out, so that the gear keeps its numbers.
        let is_listed = |action: &Action| !matches!(action, Action::Wear(_));
        let allowed = |item| Some((item, self.can_use(verb, item, 1).ok().filter(is_listed)?));
        let items = self.candidates(verb).into_iter().map(allowed);
        // Wares keep their numbers whatever the hero can afford.
        let numbered = (1..).zip(items.filter(|item| verb == Verb::Buy || item.is_some()));
        numbered
            .filter_map(|(n, item)| item.map(|(id, action)| (n, id, action)))
            .collect()
    }

    /// Whether there is any point in asking which.
    pub fn can_ask(self, verb: Verb) -> Result<(), Rejection> {
        self.can_use_verb(verb)?;
        refuse(match verb {
            // The wares are worth a look even with an empty purse.
            Verb::Buy => return Ok(()),
            Verb::Go if self.destinations().is_empty() => {
                self.world.setting.lines.nowhere_to_go.as_str()
            }
            Verb::Go => return Ok(()),
            _ if !self.usable(verb).is_empty() => return Ok(()),
            Verb::Drink if !self.state.hero.is_hurt(self.world) => AT_FULL_HEALTH,
            Verb::Drink => "You have no food or potions.",
            Verb::Equip => "You have no other weapon or armour.",
            Verb::Take => "There is nothing lying here.",
            Verb::Sell | Verb::Drop | Verb::Examine => "You have nothing to spare.",
        })
    }

    /// Whether this is the time and the place for it.
    pub fn can_use_verb(self, verb: Verb) -> Result<(), Rejection> {
        let buyer = self.trader().is_some_and(|(_, trader)| trader.buys);
        match (verb, self.person()) {
            (Verb::Drink | Verb::Examine, _) => Ok(()),
            _ if self.state.fight.is_some() => refuse(MID_FIGHT),
            (Verb::Buy | Verb::Sell, Some((person, _))) if self.trader().is_none() => {
                refuse(format!("The shop is not open yet. Talk to {person}."))
            }
            (Verb::Buy, _) if self.stock().is_empty() => refuse("Nothing is for sale here."),
            (Verb::Sell, _) if !buyer => refuse("Nobody here is buying. Try the shop."),
            _ => Ok(()),
        }
    }

    pub fn can_use(self, verb: Verb, id: &Id<Item>, count: u32) -> Result<Action, Rejection> {
        let (hero, item, owned) = (&self.state.hero, &self.world.items[id], id.clone());
        let cost = item.price.map_or(0, |price| price.get() * count);
        let lying = self.heap().map_or(0, |heap| heap.count(id));
        match (verb, item.kind()) {
            (Verb::Equip, _) if hero.is_equipped(id) => refuse("You have that equipped already."),
            (Verb::Equip, ItemKind::Weapon | ItemKind::Armour) => Ok(Action::Equip(owned)),
            (Verb::Equip, _) if item.worn.is_some() => Ok(Action::Wear(owned)),
            (Verb::Equip, _) => refuse("That is not something to wear or wield."),
            (Verb::Drink, ItemKind::Potion) if hero.is_hurt(self.world) => Ok(Action::Drink(owned)),
            (Verb::Drink, ItemKind::Potion) => refuse(AT_FULL_HEALTH),
            (Verb::Drink, _) => refuse(&self.world.words.drink_thing),
            (Verb::Buy, ItemKind::Relic) if count > 1 => refuse("There is only the one."),
            (Verb::Buy, _) if cost <= hero.gold => Ok(Action::Buy(owned, count)),
            (Verb::Buy, _) => refuse(format!(
                "That costs {cost} gold, and you have {}.",
                hero.gold
            )),
            (Verb::Take, _) if count <= lying => Ok(Action::Take(vec![(owned, count)])),
            (Verb::Take, _) => refuse(format!("You can find only {lying}.")),
            (Verb::Sell, _) => self
                .can_spare(id, count)
                .map(|()| Action::Sell(vec![(owned, count)])),
            (Verb::Drop, _) => self
                .can_spare(id, count)
                .map(|()| Action::Drop(vec![(owned, count)])),
            (Verb::Examine | Verb::Go, _) => Ok(Action::Examine(owned)),
        }
    }

    /// Nothing that the story still needs can be sold or dropped.
    fn can_spare(self, id: &Id<Item>, count: u32) -> Result<(), Rejection> {
        let (world, carried) = (self.world, self.carried(id));
        let Some(left) = carried.checked_sub(count) else {
            return refuse(format!("You have only {carried}."));
        };

        match self.quests_wanting(id).next() {
            Some(quest) if left < self.wanted(id) => {
                refuse(format!("Keep that: {} needs it.", quest.giver))
            }
            _ if self.is_key(id) || world.items[id].sells_for().is_none() => {
                refuse("That is too important to part with.")
            }
            _ if left == 0 && self.state.hero.is_equipped(id) => {
                refuse("You are using that. Equip something else first.")
            }
            _ => Ok(()),
        }
    }

    pub fn is_key(self, item: &Id<Item>) -> bool {
        let mut places = self.world.places.iter();
        places.any(|(_, place)| place.key.as_ref() == Some(item))
    }

    /// How many are neither equipped nor wanted for a quest.
    pub fn spare(self, item: &Id<Item>) -> u32 {
        let kept = self.wanted(item) + u32::from(self.hero.is_equipped(item));
        self.carried(item).saturating_sub(kept)
    }

    /// The strongest of these weapons or armours. Of equals, one that is not equipped.
    pub fn best_gear<'i>(self, items: &[&'i Id<Item>]) -> Option<&'i Id<Item>> {
        let strength = |item: &Id<Item>| Some(self.item_info(item, 1).range?.weight());
        let gear = items
            .iter()
            .copied()
            .filter(|item| strength(item).is_some());
        gear.max_by_key(|item| (strength(item), !self.hero.is_equipped(item)))
    }

    pub fn best_upgrade<'i>(
        self,
        items: impl Iterator<Item = &'i Id<Item>>,
    ) -> Option<&'i Id<Item>> {
        let upgrades = items.filter(|item| self.item_info(item, 1).upgrade);
        upgrades.max_by_key(|item| self.world.items[item].span_for(&self.hero.class).weight())
    }

    fn quests_wanting(self, item: &Id<Item>) -> impl Iterator<Item = &'static Quest> {
        let undone = self.undone_quests().map(|(_, quest)| quest);
        undone.filter(move |quest| quest.bring == *item)
    }

    fn wanted(self, item: &Id<Item>) -> u32 {
        self.quests_wanting(item)
            .map(|quest| quest.count.get())
            .sum()
    }

    /// Sells all that is good for nothing else, and that no quest wants.
    pub fn can_sell_trophies(self) -> Result<Action, Rejection> {
        let spare = self.state.hero.bag.iter().filter_map(|(id, carried)| {
            let count = carried.saturating_sub(self.wanted(id));
            let is_trophy = self.world.items[id].kind() == ItemKind::Item;
            let sells = is_trophy && count > 0 && self.can_spare(id, count).is_ok();
            sells.then(|| (id.clone(), count))
        });
        match Vec::from_iter(spare) {
            lots if lots.is_empty() => refuse("You have no trophies to spare."),
            lots => Ok(Action::Sell(lots)),
        }
    }
}
