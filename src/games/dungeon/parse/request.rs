//! A sentence that has matched a pattern, and what its slots name here and now.

use std::ops::Range;

use super::nouns::{self, NounPhrase};
use crate::{
    engine::{Direction, Rejection, sentence},
    games::dungeon::{
        data::{Fit, Named, Slot, Verb, stems},
        rules::{Action, refuse},
        state::StateView,
    },
};

pub type Reading = Result<Action, Rejection>;

pub const UNSEEN: &str = "You see no such thing here.";
pub const UNCLEAR: &str = "It is not clear what you mean. Say its name.";

pub struct Request<'a> {
    pub state: StateView<'a>,
    pub words: &'a [String],
    pub slots: &'a [(Slot, Range<usize>)],
}

impl Request<'_> {
    pub fn typed(&self, slot: Slot) -> Option<&[String]> {
        let (_, span) = self.slots.iter().find(|(it, _)| *it == slot)?;
        Some(&self.words[span.clone()])
    }

    pub fn says(&self, word: &str) -> bool {
        self.words.iter().any(|it| it == word)
    }

    pub fn noun(&self, slot: Slot) -> Option<NounPhrase> {
        NounPhrase::read(self.typed(slot)?, slot)
    }

    pub fn is_pronoun(&self, slot: Slot) -> bool {
        self.noun(slot).is_some_and(|noun| noun.is_pronoun())
    }

    pub fn way(&self) -> Option<Direction> {
        nouns::way(&self.noun(Slot::Way)?.words)
    }

    /// The last thing named, as if it had been typed.
    pub fn it(&self) -> Vec<String> {
        let mut words = sentence::split(self.state.it.as_deref().unwrap_or_default());
        words.retain(|word| !stems(word).is_empty());
        words
    }

    /// What the slot could mean, here or elsewhere.
    pub fn fitting(&self, slot: Slot) -> Vec<(Fit, &'static Named)> {
        match self.noun(slot) {
            Some(noun) if noun.is_pronoun() => {
                let mut found = nouns::fitting(self.state, slot, &self.it());
                found.retain(|(fit, it)| *fit == Fit::Name || matches!(it, Named::Scenery(..)));
                found
            }
            Some(noun) => nouns::fitting(self.state, slot, &noun.words),
            None => Vec::new(),
        }
    }

    pub fn is_here(&self, named: &Named) -> bool {
        let state = self.state;
        let is_person = |name: &str| state.person().is_some_and(|(id, _)| id.as_str() == name);
        let is_monster = |name: &str| state.monsters().any(|(id, _)| id.as_str() == name);
        match named {
            Named::Item(id) => state.candidates(Verb::Examine).contains(&id),
            Named::Scenery(owner, _) => {
                let owner = owner.as_str();
                owner == state.place_name() || is_person(owner) || is_monster(owner)
            }
            Named::Monster(id) => is_monster(id.as_str()),
            Named::Person(id) => is_person(id.as_str()),
            Named::Place(id) => state.floor.is_none() && *id == state.place,
            Named::Ability(_) => false,
        }
    }

    /// What is here that the slot fits best. The place itself comes last.
    pub fn present(&self, slot: Slot) -> Vec<&'static Named> {
        let mut found = self.fitting(slot);
        found.retain(|(_, named)| self.is_here(named));
        if found.len() > 1 {
            found.retain(|(_, named)| !matches!(named, Named::Place(_)));
        }
        // `pot` is short for `potion` only where there are no pots.
        let words = self.noun(slot).map(|noun| noun.words).unwrap_or_default();
        let is_called = |(_, named): &(Fit, &Named)| nouns::is_called(self.state, named, &words);
        if found.iter().any(is_called) {
            found.retain(is_called);
        }
        nouns::best(found)
    }

    pub fn check_all_here(&self) -> Result<(), Rejection> {
        let slots = [Slot::Person, Slot::Monster, Slot::Place, Slot::Other];
        slots.into_iter().try_for_each(|slot| self.check_here(slot))
    }

    pub fn check_here(&self, slot: Slot) -> Result<(), Rejection> {
        if self.typed(slot).is_none() || !self.present(slot).is_empty() {
            return Ok(());
        }
        match (slot, nouns::best(self.fitting(slot)).first()) {
            (Slot::Monster, _) if self.is_pronoun(slot) => self.check_it_is_no_scenery(),
            (Slot::Monster, _) => refuse("There is no such monster here."),
            (_, Some(Named::Person(id))) => refuse(format!("{id} is not here.")),
            (Slot::Place, _) => refuse("That is not where you are."),
            (_, None) => refuse(UNCLEAR),
            _ => refuse(UNSEEN),
        }
    }

    /// Whoever is spoken to is named in the reply, be it a person or a monster.
    pub fn check_listener(&self) -> Result<(), Rejection> {
        let absent = self.check_here(Slot::Monster);
        match nouns::best(self.fitting(Slot::Monster))[..] {
            [Named::Monster(id)] if absent.is_err() => refuse(format!("{id} is not here.")),
            _ => absent,
        }
    }

    pub fn is_scenery(&self, words: &[String]) -> bool {
        let mut found = nouns::fitting(self.state, Slot::Thing, words).into_iter();
        found.any(|(_, it)| matches!(it, Named::Scenery(..)) && self.is_here(it))
    }

    /// `hit it` means the monster, unless the hero has just been looking at a tree.
    fn check_it_is_no_scenery(&self) -> Result<(), Rejection> {
        match self.state.fight.is_none() && self.is_scenery(&self.it()) {
            true => refuse(UNCLEAR),
            false => Ok(()),
        }
    }
}
