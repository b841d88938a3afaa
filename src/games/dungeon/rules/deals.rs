//! Whether an item can be bought, sold, worn, drunk, dropped or taken, and if not, why.

use super::{
    Action, Now, Verb,
    permits::{MID_FIGHT, refuse},
};
use crate::{
    content::Id,
    engine::Rejection,
    games::dungeon::world::{Item, Kind, Quest},
};

const AT_FULL_HEALTH: &str = "You are at full health already.";

impl Now<'_> {
    /// Whether there is any point in asking which.
    pub(super) fn allow_verb(self, verb: Verb) -> Result<(), Rejection> {
        self.allow_setting(verb)?;
        refuse(match verb {
            // The wares are worth a look even with an empty purse.
            Verb::Buy => return Ok(()),
            Verb::Go if self.destinations().is_empty() => "You have not been anywhere else yet.",
            Verb::Go => return Ok(()),
            _ if !self.usable(verb).is_empty() => return Ok(()),
            Verb::Drink if !self.tale.hero.is_hurt(self.world) => AT_FULL_HEALTH,
            Verb::Drink => "You have no food or potions.",
            Verb::Equip => "You have no other weapon or armour.",
            Verb::Take => "There is nothing lying here.",
            Verb::Sell | Verb::Drop | Verb::Examine => "You have nothing to spare.",
        })
    }

    /// Whether this is the time and the place for it.
    pub(super) fn allow_setting(self, verb: Verb) -> Result<(), Rejection> {
        let buyer = self.trader().is_some_and(|(_, trader)| trader.buys);
        match (verb, self.person()) {
            (Verb::Drink | Verb::Examine, _) => Ok(()),
            _ if self.tale.fight.is_some() => refuse(MID_FIGHT),
            (Verb::Buy | Verb::Sell, Some((person, _))) if self.trader().is_none() => {
                refuse(format!("The shop is not open yet. Talk to {person}."))
            }
            (Verb::Buy, _) if self.stock().is_empty() => refuse("Nothing is for sale here."),
            (Verb::Sell, _) if !buyer => refuse("Nobody here is buying. Try the shop."),
            _ => Ok(()),
        }
    }

    pub(super) fn deal(self, verb: Verb, id: &Id<Item>, count: u32) -> Result<Action, Rejection> {
        let (hero, item, owned) = (&self.tale.hero, &self.world.items[id], id.clone());
        let cost = item.price.map_or(0, |price| price.get() * count);
        let lying = self.heap().map_or(0, |heap| heap.count(id));
        match (verb, item.kind()) {
            (Verb::Equip, _) if hero.is_wearing(id) => refuse("You have that equipped already."),
            (Verb::Equip, Kind::Weapon | Kind::Armour) => Ok(Action::Equip(owned)),
            (Verb::Equip, _) => refuse("Only weapons and armour can be equipped."),
            (Verb::Drink, Kind::Potion) if hero.is_hurt(self.world) => Ok(Action::Drink(owned)),
            (Verb::Drink, Kind::Potion) => refuse(AT_FULL_HEALTH),
            (Verb::Drink, _) => refuse("You would regret swallowing that."),
            (Verb::Buy, _) if cost <= hero.gold => Ok(Action::Buy(owned, count)),
            (Verb::Buy, _) => refuse(format!(
                "That costs {cost} gold, and you have {}.",
                hero.gold
            )),
            (Verb::Take, _) if count <= lying => Ok(Action::Take(owned, count)),
            (Verb::Take, _) => refuse(format!("You can find only {lying}.")),
            (Verb::Sell, _) => self
                .can_spare(id, count)
                .map(|()| Action::Sell(vec![(owned, count)])),
            (Verb::Drop, _) => self
                .can_spare(id, count)
                .map(|()| Action::Drop(owned, count)),
            (Verb::Examine | Verb::Go, _) => Ok(Action::Examine(owned)),
        }
    }

    /// Nothing that the story still needs can be sold or dropped.
    fn can_spare(self, id: &Id<Item>, count: u32) -> Result<(), Rejection> {
        let (world, carried) = (self.world, self.carried(id));
        let Some(left) = carried.checked_sub(count) else {
            return refuse(format!("You have only {carried}."));
        };
        let is_key = world
            .places
            .iter()
            .any(|(_, place)| place.key.as_ref() == Some(id));
        match self.quests_wanting(id).next() {
            Some(quest) if left < self.wanted(id) => {
                refuse(format!("Keep that: {} needs it.", quest.giver))
            }
            _ if is_key || world.items[id].sells_for().is_none() => {
                refuse("That is too important to part with.")
            }
            _ if left == 0 && self.tale.hero.is_wearing(id) => {
                refuse("You are using that. Equip something else first.")
            }
            _ => Ok(()),
        }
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
    pub(super) fn allow_trophies(self) -> Result<Action, Rejection> {
        let spare = self.tale.hero.bag.iter().filter_map(|(id, carried)| {
            let count = carried.saturating_sub(self.wanted(id));
            let is_trophy = self.world.items[id].kind() == Kind::Item;
            let sells = is_trophy && count > 0 && self.can_spare(id, count).is_ok();
            sells.then(|| (id.clone(), count))
        });
        match Vec::from_iter(spare) {
            lots if lots.is_empty() => refuse("You have no trophies to spare."),
            lots => Ok(Action::Sell(lots)),
        }
    }
}
