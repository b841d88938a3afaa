//! Sentences about things that can be carried.

use super::{
    objects::{MAX_AT_ONCE, absent},
    request::{Reading, Request, key_words},
};
use crate::{
    content::Id,
    engine::{
        Rejection, phrase,
        sentence::{self, Count},
        text::list,
    },
    games::dungeon::{
        data::{Command, Item, ItemKind, Verb},
        rules::{Action, refuse},
    },
};

impl Request<'_> {
    /// The items that the first noun to fit any could mean: one, where it is a whole name.
    pub fn items_among<'i>(&self, items: &[&'i Id<Item>]) -> Vec<&'i Id<Item>> {
        let mut found = self
            .object
            .nouns
            .iter()
            .map(|noun| self.items_called(noun, items));
        found
            .find(|fitting| !fitting.is_empty())
            .unwrap_or_default()
    }

    fn items_called<'i>(&self, noun: &[String], items: &[&'i Id<Item>]) -> Vec<&'i Id<Item>> {
        // The person is left out, for `sell cenk the glasses`.
        let person = self
            .state
            .person()
            .map(|(id, _)| key_words(id.as_str()))
            .unwrap_or_default();
        let is_telling =
            |word: &&String| !self.known.vague.contains(word) && !person.contains(word);
        let typed = Vec::from_iter(noun.iter().filter(is_telling));
        let names = |id: &Id<Item>| {
            let aliases = self.state.world.items[id]
                .aliases
                .iter()
                .map(|alias| &**alias);
            Vec::from_iter(aliases.chain([id.as_str()]).map(key_words))
        };
        let covers = |name: &[String]| {
            !typed.is_empty() && typed.iter().all(|word| self.is_among(word, name))
        };
        let is_whole = |id: &&Id<Item>| {
            names(id)
                .iter()
                .any(|name| name.len() == typed.len() && covers(name))
        };
        let fits = |id: &&Id<Item>| {
            let kind: &str = self.state.world.items[*id].kind().into();
            covers(&[names(id).concat(), vec![kind.to_owned()]].concat())
        };
        let fitting = Vec::from_iter(items.iter().copied().filter(fits));
        match fitting.iter().copied().find(is_whole) {
            // Of two swords, `the sword` is the better one, whichever has the alias.
            Some(id)
                if self.state.world.items[id].kind() != ItemKind::Weapon || typed.len() > 1 =>
            {
                vec![id]
            }
            _ => fitting,
        }
    }

    fn item_for(&self, verb: Verb) -> Option<Result<Id<Item>, Rejection>> {
        let state = self.state;
        let mut fitting = self.items_among(&state.candidates(verb));
        if verb == Verb::Equip {
            fitting = Vec::from_iter(state.best_gear(&fitting).or(fitting.first().copied()));
        }
        if fitting
            .iter()
            .any(|item| state.can_use(verb, item, 1).is_ok())
        {
            fitting.retain(|item| state.can_use(verb, item, 1).is_ok());
        }
        match fitting[..] {
            [] => None,
            [item] => Some(Ok(item.clone())),
            _ => Some(refuse(format!(
                "That fits several: {}.",
                list(fitting, "or")
            ))),
        }
    }

    /// `None` where no item is recognised, which leaves the exact parser to suggest one.
    pub fn use_item(&self, verb: Verb) -> Option<Reading> {
        let state = self.state;
        if let Err(why) = state.can_use_verb(verb) {
            return Some(Err(why));
        }
        let everything = self.is_bare() && self.object.count == Some(Count::All);
        if verb == Verb::Sell && (everything || self.mentions(&self.known.junk)) {
            return Some(state.can_sell_trophies());
        }
        let Some(item) = self.item_for(verb) else {
            let is_known = !self
                .items_among(&Vec::from_iter(state.world.items.ids()))
                .is_empty();
            return match &self.object.count {
                None if self.is_bare() => Some(state.can_act(Command::Verb(verb))),
                _ if is_known && verb != Verb::Take => Some(refuse(absent(verb))),
                _ if self.thing().is_some() => Some(refuse(format!(
                    "You cannot {} that, but you can examine it.",
                    <&str>::from(verb)
                ))),
                _ if self.names_the_person() => Some(state.can_act(Command::Verb(verb))),
                _ => Some(refuse(absent(verb))),
            };
        };
        Some(item.and_then(|item| state.can_use(verb, &item, self.count(verb, &item)?)))
    }

    fn count(&self, verb: Verb, item: &Id<Item>) -> Result<u32, Rejection> {
        let state = self.state;
        let spelt = sentence::split(item.as_str());
        let is_plural = self.noun_words().any(|word| {
            word.ends_with('s') && !spelt.contains(word) && self.is_among(word, &spelt)
        });
        let all = match verb {
            Verb::Take => state.heap().map_or(0, |heap| heap.count(item)),
            _ => state.spare(item).max(1),
        };
        match (&self.object.count, verb) {
            (Some(Count::Number(figures)), Verb::Drink) if figures != "1" => {
                refuse("One at a time.")
            }
            (Some(Count::Number(figures)), _) => phrase::count(figures, 1..=MAX_AT_ONCE),
            (Some(Count::All), Verb::Buy) => refuse("Say how many."),
            (Some(Count::All), _) => Ok(all),
            (None, Verb::Take | Verb::Sell | Verb::Drop) if is_plural => Ok(all),
            (None, _) => Ok(1),
        }
    }

    pub fn take(&self) -> Option<Reading> {
        let state = self.state;
        if self.mentions(&self.known.stairs) {
            return self.go();
        }
        let is_for_all = self.object.count == Some(Count::All) || self.mentions(&self.known.junk);
        if is_for_all && self.item_for(Verb::Take).is_none() {
            let heap = state.heap().into_iter().flat_map(|heap| heap.iter());
            let lots = heap.map(|(item, count)| (item.clone(), count)).collect();
            return Some(state.can_ask(Verb::Take).map(|()| Action::Take(lots)));
        }
        self.use_item(Verb::Take)
    }

    /// `use` does whatever the thing is for.
    pub fn use_anything(&self) -> Reading {
        let state = self.state;
        let carried = self.items_among(&state.candidates(Verb::Drop));
        let verb = match carried
            .first()
            .map(|&item| (item, state.world.items[item].kind()))
        {
            Some((_, ItemKind::Potion)) => Verb::Drink,
            Some((_, ItemKind::Weapon)) if state.fight.is_some() => return self.attack(),
            Some((_, ItemKind::Weapon | ItemKind::Armour)) => Verb::Equip,
            Some(_) if carried.iter().any(|item| state.is_key(item)) => return self.open(),
            Some((item, _))
                if state
                    .quest_here()
                    .is_some_and(|(_, quest)| quest.bring == *item) =>
            {
                return self.give();
            }
            Some((item, _)) if state.world.items[item].worn.is_some() => Verb::Equip,
            Some(_) => return refuse("You can think of no use for that here."),
            None if self.is_bare() => {
                return refuse("Use what? Type inventory to see what you have.");
            }
            None if self.mentions(&self.known.stairs) => return state.can_act(Command::Down),
            None => {
                return match self.thing() {
                    Some((name, _)) if self.known.beds.iter().any(|bed| bed == name) => {
                        state.can_act(Command::Rest)
                    }
                    Some(_) => refuse("You can think of no use for that, but you can examine it."),
                    None => self.show().unwrap_or_else(|| refuse(absent(Verb::Drink))),
                };
            }
        };
        self.use_item(verb).unwrap_or_else(|| refuse(absent(verb)))
    }
}
