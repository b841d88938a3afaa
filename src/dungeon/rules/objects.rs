//! What follows a verb: which item or place is meant, and whether the rules allow it.

use super::{
    Action, Now, Verb,
    commands::{MID_FIGHT, refuse},
};
use crate::{
    data::{Id, Label},
    dungeon::world::{Item, Kind, Place},
    engine::{Offer, Rejection, phrase, pick, text::fold},
};

const MOST_AT_ONCE: u32 = 99;
pub const BACK: &str = "back";

impl<'a> Now<'a> {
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
    fn allow_setting(self, verb: Verb) -> Result<(), Rejection> {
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

    /// The items that the verb could be meant for, allowed or not.
    fn within_reach(self, verb: Verb) -> Vec<&'a Id<Item>> {
        let carried = self.tale.hero.bag.iter().map(|(item, _)| item);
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
    pub(super) fn usable(self, verb: Verb) -> Vec<(u32, &'a Id<Item>, Action)> {
        let allowed = |item| Some((item, self.deal(verb, item, 1).ok()?));
        let items = self.within_reach(verb).into_iter().map(allowed);
        // Wares keep their numbers whatever the hero can afford.
        let numbered = (1..).zip(items.filter(|item| verb == Verb::Buy || item.is_some()));
        numbered
            .filter_map(|(n, item)| item.map(|(id, action)| (n, id, action)))
            .collect()
    }

    pub(super) fn destinations(self) -> Vec<&'static Id<Place>> {
        let is_here = |id: &Id<Place>| self.tale.floor.is_none() && *id == self.tale.place;
        let places = self.world.places.ids();
        places
            .filter(|id| self.tale.visited.contains(id) && !is_here(id))
            .collect()
    }

    /// The answer to "which?", where the numbers shown count too.
    pub(super) fn read_which(self, verb: Verb, answer: &str) -> Result<Action, Rejection> {
        if pick(&[Offer::new(BACK, ()).aka(["b", "cancel"])], answer).is_ok() {
            return Ok(Action::Back);
        }
        let (first, rest) = phrase::split_verb(answer);
        let repeats_verb = first.eq_ignore_ascii_case(verb.into()) && !rest.is_empty();
        self.read_object(verb, if repeats_verb { rest } else { answer })
    }

    pub(super) fn read_object(self, verb: Verb, words: &str) -> Result<Action, Rejection> {
        self.allow_setting(verb)?;
        if verb == Verb::Go {
            return self.destination(words).map(Action::Travel);
        }
        let counts = matches!(verb, Verb::Buy | Verb::Sell | Verb::Take | Verb::Drop);
        let (name, count) = match self.world.items.get(&Id::new(words)) {
            None if counts => phrase::split_count(words),
            _ => (words, None),
        };
        let count = count.map_or(Ok(1), |word| phrase::count(word, 1..=MOST_AT_ONCE))?;
        self.deal(verb, &self.item_called(verb, name)?, count)
    }

    /// A full name means that item. Otherwise one that can be used goes before one that cannot.
    fn item_called(self, verb: Verb, name: &str) -> Result<Id<Item>, Rejection> {
        let absent = match verb {
            Verb::Buy => "That is not for sale here.",
            Verb::Take => "There is no such thing lying here.",
            _ => "You are not carrying that.",
        };
        let near = self.within_reach(verb);
        if let Some((item, _)) = self.world.items.entry(&Id::new(name)) {
            return if near.contains(&item) {
                Ok(item.clone())
            } else {
                refuse(absent)
            };
        }
        let usable = self
            .usable(verb)
            .into_iter()
            .map(|(_, item, _)| item)
            .collect();
        let aliases = |id: &Id<Item>| self.world.items[id].aliases.as_slice();
        let among = |items: &Vec<_>| self.find(items, aliases, name);
        let found = match verb {
            Verb::Buy => among(&near),
            _ if name.bytes().all(|byte| byte.is_ascii_digit()) => among(&usable),
            _ => among(&usable).or_else(|_| among(&near)),
        };
        found.map_err(|rejection| rejection.or_because(absent))
    }

    /// The shortest thing to type after this verb for this item.
    pub(super) fn nickname(self, verb: Verb, id: &Id<Item>) -> String {
        let aliases = self.world.items[id].aliases.iter().map(|alias| &**alias);
        let mut words = aliases.chain(id.as_str().rsplit(' '));
        let means_it = |word: &&str| self.item_called(verb, word).is_ok_and(|item| item == *id);
        words.find(means_it).unwrap_or(id.as_str()).to_lowercase()
    }

    pub(super) fn destination(self, words: &str) -> Result<Id<Place>, Rejection> {
        let label = |id: &Id<Place>| self.world.places[id].label.as_slice();
        let named = self
            .world
            .places
            .entry(&Id::new(words))
            .map(|(id, _)| id.clone());
        let places = self.destinations();
        let found = named.map_or_else(|| self.find(&places, label, words), Ok);
        let anywhere = || self.find(&Vec::from_iter(self.world.places.ids()), label, words);
        let by_number = words.bytes().all(|byte| byte.is_ascii_digit());
        match found.or_else(|why| if by_number { Err(why) } else { anywhere() }) {
            Ok(place) if places.contains(&&place) => Ok(place),
            Ok(place) if place == self.tale.place => refuse("You are there already."),
            Ok(_) => refuse("You have not been there yet. The map shows the way."),
            Err(rejection) => Err(rejection.or_because("There is no such place on the map.")),
        }
    }

    /// Each answers to its aliases, and to the words of its name as long as only it has them.
    fn find<T>(
        self,
        ids: &[&Id<T>],
        aliases: impl Fn(&Id<T>) -> &'static [Label],
        words: &str,
    ) -> Result<Id<T>, Rejection> {
        let offer = |(number, &id): (u32, &&Id<T>)| {
            let offer = Offer::new(id, id.clone()).aka(aliases(id));
            if self.asked_which().is_some() {
                offer.number(number)
            } else {
                offer
            }
        };
        let offers: Vec<_> = (1..).zip(ids).map(offer).collect();
        let has_words = |offer: &&Offer<Id<T>>| {
            let name: Vec<_> = offer.name.split_whitespace().map(fold).collect();
            words
                .split_whitespace()
                .all(|word| name.contains(&fold(word)))
        };
        let sharing: Vec<_> = offers.iter().filter(has_words).collect();
        match (pick(&offers, words), sharing.as_slice()) {
            (Ok(offer), _) | (_, &[offer]) if !words.trim().is_empty() => Ok(offer.choice.clone()),
            (Err(rejection), [_, _, ..]) => {
                Err(rejection.or_because("That fits several. Type a little more."))
            }
            (other, _) => other.map(|offer| offer.choice.clone()),
        }
    }

    fn deal(self, verb: Verb, id: &Id<Item>, count: u32) -> Result<Action, Rejection> {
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
                .map(|()| Action::Sell(owned, count)),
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
        let wanting = world
            .quests
            .iter()
            .filter(|(name, quest)| quest.bring == *id && !self.is_done(name));
        let wanted: u32 = wanting.clone().map(|(_, quest)| quest.count.get()).sum();
        let is_key = world
            .places
            .iter()
            .any(|(_, place)| place.key.as_ref() == Some(id));
        match wanting.map(|(_, quest)| &quest.giver).next() {
            Some(giver) if left < wanted => refuse(format!("Keep that: {giver} needs it.")),
            _ if is_key || world.items[id].sells_for().is_none() => {
                refuse("That is too important to part with.")
            }
            _ if left == 0 && self.tale.hero.is_wearing(id) => {
                refuse("You are using that. Equip something else first.")
            }
            _ => Ok(()),
        }
    }
}

const AT_FULL_HEALTH: &str = "You are at full health already.";
