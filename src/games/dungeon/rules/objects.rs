//! What follows a verb: which item or place is meant.

use super::{Action, Now, Verb, permits::refuse};
use crate::{
    content::{Id, Label},
    engine::{MenuItem, Rejection, phrase, pick, text::fold},
    games::dungeon::world::{Item, Place},
};

const MAX_AT_ONCE: u32 = 99;
pub const BACK: &str = "back";
pub const TROPHIES: &str = "trophies";

impl<'a> Now<'a> {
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
        if pick(&[MenuItem::new(BACK, ()).aliases(["b", "cancel"])], answer).is_ok() {
            return Ok(Action::Back);
        }
        self.read_object(verb, answer)
    }

    pub(super) fn read_object(self, verb: Verb, words: &str) -> Result<Action, Rejection> {
        self.allow_setting(verb)?;
        if verb == Verb::Go {
            return self.destination(words).map(Action::Travel);
        }
        let counts = matches!(verb, Verb::Buy | Verb::Sell | Verb::Take | Verb::Drop);
        let (name, count) = match self.world.items.get(&Id::new(words)) {
            None if verb == Verb::Sell && fold(words) == TROPHIES => return self.allow_trophies(),
            None if counts => phrase::split_count(words),
            _ => (words, None),
        };
        let count = count.map_or(Ok(1), |word| phrase::count(word, 1..=MAX_AT_ONCE))?;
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
        let among = |items: &Vec<_>| self.find(verb, items, aliases, name);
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
        let found = named.map_or_else(|| self.find(Verb::Go, &places, label, words), Ok);
        let all = Vec::from_iter(self.world.places.ids());
        let anywhere = || self.find(Verb::Go, &all, label, words);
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
        verb: Verb,
        ids: &[&Id<T>],
        aliases: impl Fn(&Id<T>) -> &'static [Label],
        words: &str,
    ) -> Result<Id<T>, Rejection> {
        let offer = |(number, &id): (u32, &&Id<T>)| {
            let offer = MenuItem::new(id, id.clone()).aliases(aliases(id));
            if self.asked_which() == Some(verb) {
                offer.number(number)
            } else {
                offer
            }
        };
        let items: Vec<_> = (1..).zip(ids).map(offer).collect();
        let has_words = |offer: &&MenuItem<Id<T>>| {
            let name: Vec<_> = offer.name.split_whitespace().map(fold).collect();
            words
                .split_whitespace()
                .all(|word| name.contains(&fold(word)))
        };
        let sharing: Vec<_> = items.iter().filter(has_words).collect();
        match (pick(&items, words), sharing.as_slice()) {
            (Ok(offer), _) | (_, &[offer]) if !words.trim().is_empty() => Ok(offer.choice.clone()),
            (Err(rejection), [_, _, ..]) => {
                Err(rejection.or_because("That fits several. Type a little more."))
            }
            (other, _) => other.map(|offer| offer.choice.clone()),
        }
    }
}
