//! Sentences that look at something.

use super::{
    nouns,
    request::{Reading, Request, UNCLEAR, UNSEEN},
};
use crate::{
    content::Id,
    engine::{Rejection, text::list},
    games::dungeon::{
        data::{Command, Named, Page, Slot},
        rules::{Action, refuse},
    },
};

impl Request<'_> {
    /// Where several fit as well, an item goes before the scenery, and that before a being.
    pub fn examine(&self) -> Reading {
        let (state, mut found) = (self.state, self.present(Slot::Thing));
        // `tell me about potions` is said to whoever knows about them.
        if let (true, Some((_, person))) = (self.says("tell") && !self.says("my"), state.person())
            && let Ok(Action::Hear(subject, text)) = self.ask()
            && text != person.shrug
        {
            return Ok(Action::Hear(subject, text));
        }
        let is_equipped = |it: &&Named| matches!(it, Named::Item(id) if state.hero.is_equipped(id));
        if found.iter().any(is_equipped) {
            found.retain(is_equipped);
        }
        let items = Vec::from_iter(found.iter().filter_map(|named| match named {
            Named::Item(id) => Some(id),
            _ => None,
        }));
        match (&items[..], found.get(items.len())) {
            (&[item], _) => Ok(Action::Examine(item.clone())),
            (_, Some(named)) => self.describe(named),
            ([], None) if self.is_pronoun(Slot::Thing) => self.examine_foe(),
            ([], None) => self.unseen(),
            _ => refuse(format!("That fits several: {}.", list(items, "or"))),
        }
    }

    pub fn examine_foe(&self) -> Reading {
        match self.state.targets()[..] {
            [(_, id)] => self.describe(&Named::Monster(id.clone())),
            [] if !self.is_pronoun(Slot::Thing) => refuse(UNSEEN),
            _ => refuse(UNCLEAR),
        }
    }

    pub fn examine_person(&self) -> Reading {
        let (id, _) = self.state.person().ok_or(Rejection::new(UNSEEN))?;
        self.describe(&Named::Person(id.clone()))
    }

    fn describe(&self, named: &Named) -> Reading {
        let world = self.state.world;
        let being = |name: &'static str, otherwise: &'static String| {
            let description = world.descriptions.get(&Id::new(name));
            let text = description.and_then(|it| it.text.as_ref());
            Ok(Action::Describe(name, text.unwrap_or(otherwise)))
        };
        match named {
            Named::Scenery(owner, index) => {
                let things = &world.descriptions[owner].things;
                let (key, text) = things.get_index(*index).ok_or(Rejection::new(UNSEEN))?;
                Ok(Action::Describe(key.split(' ').next().unwrap_or(key), text))
            }
            Named::Monster(id) => {
                let (id, monster) = world.monsters.entry(id).ok_or(Rejection::new(UNSEEN))?;
                being(id.as_str(), &monster.text)
            }
            Named::Person(id) => {
                let (id, person) = world.people.entry(id).ok_or(Rejection::new(UNSEEN))?;
                being(id.as_str(), &person.text)
            }
            _ => self.state.can_act(Command::Show(Page::Look)),
        }
    }

    fn unseen(&self) -> Reading {
        let named = nouns::best(self.fitting(Slot::Thing));
        let mut roads = self.state.roads();
        match roads.find(|(_, to)| named.contains(&&Named::Place((*to).clone()))) {
            Some((way, to)) => refuse(format!("{to} lies to the {way}.")),
            None => self.check_here(Slot::Thing).and(refuse(UNSEEN)),
        }
    }
}
