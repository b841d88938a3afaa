//! Which words each slot of a pattern takes.

use super::{grammar::Slot, sentence::in_figures};
use crate::{
    engine::{sentence::is_same_noun, text::fold},
    games::pokemon::adventure::{Adventure, Ware, data::ItemEffect},
};

const ORDINALS: [[&str; 2]; 6] = [
    ["first", "1st"],
    ["second", "2nd"],
    ["third", "3rd"],
    ["fourth", "4th"],
    ["fifth", "5th"],
    ["sixth", "6th"],
];
const WAYS: [[&str; 3]; 4] = [
    ["n", "north", "up"],
    ["s", "south", "down"],
    ["e", "east", "right"],
    ["w", "west", "left"],
];

impl Adventure {
    /// What the words name, if the slot takes them.
    pub(super) fn fill(&self, slot: Slot, name: &str) -> Option<String> {
        let data = &self.world.battle;
        let is_move = || data.moves.find(name).is_some();
        let is_word = name.starts_with(char::is_alphabetic) || name.contains(' ');
        let number = |member: usize| (member + 1).to_string();
        // It keeps its words, so that one which fits two can say so.
        let described = || self.member_described(name).map(|_| name.to_owned());
        let is_ball = || match self.ware_in_full(name)? {
            Ware::Item(id) => Some(matches!(self.world.items[id].does, ItemEffect::Ball(_))),
            Ware::Charm(_) => None,
        };
        let fits = match slot {
            Slot::Member => return self.member_meant(name).map(number).or_else(described),
            Slot::Owner => return self.owner_meant(name).map(number).or_else(described),
            // A number in a battle is the board's.
            Slot::Named | Slot::Active if !is_word || is_move() => false,
            Slot::Named => return self.member_named(name).ok().map(number).or_else(described),
            Slot::Active => self
                .active()
                .is_some_and(|it| self.member_named(name) == Ok(it)),
            Slot::Foe | Slot::Enemy if !self.state.is_fighting() => false,
            Slot::Foe if name == "it" => true,
            Slot::Enemy if name.starts_with("pokemon") => false,
            Slot::Foe | Slot::Enemy => {
                self.is_foe(name) || name.strip_suffix('s').is_some_and(|it| self.is_foe(it))
            }
            Slot::Trainer => is_word && self.trainer_named(name).is_ok(),
            Slot::Move => is_word && is_move(),
            Slot::Other => {
                is_word
                    && (self.is_name(name) || ["running", "attacking", "guarding"].contains(&name))
            }
            Slot::Item => is_ball() == Some(false) && !is_move(),
            Slot::Ball => is_ball() == Some(true),
            Slot::Ware => self.ware_in_full(name).is_some(),
            Slot::Species => {
                let id = data
                    .pokemon
                    .ids()
                    .find(|id| is_same_noun(&fold(name), &fold(id.as_str())));
                return id.map(|it| it.as_str().to_owned());
            }
            Slot::Type => data.types.ids().any(|id| fold(id.as_str()) == name),
            Slot::Way => {
                return WAYS
                    .iter()
                    .find(|it| it.contains(&name))
                    .map(|it| it[1].to_owned());
            }
            Slot::Count => return in_figures(name).filter(|_| !name.contains(' ')),
            Slot::Ordinal => {
                return ORDINALS
                    .iter()
                    .position(|it| it.contains(&name))
                    .map(number);
            }
            Slot::Name | Slot::Rest | Slot::Any => true,
        };
        fits.then(|| name.to_owned())
    }

    /// Within a sentence, `great` and `full` are not the starts of names.
    fn ware_in_full(&self, name: &str) -> Option<Ware> {
        let ware = self.ware_named(name).ok()?;
        let is_said = |it: &str| is_same_noun(&fold(name), &fold(it));
        let is_alias = matches!(ware, Ware::Item(id) if self.world.items[id].aliases.iter().any(|it| is_said(it)));
        (is_said(ware.name()) || is_alias).then_some(ware)
    }

    /// Of a move, a Pokémon or a ware.
    pub(in super::super) fn is_name(&self, words: &str) -> bool {
        let slots = [Slot::Move, Slot::Named, Slot::Species, Slot::Ware];
        slots
            .into_iter()
            .any(|slot| self.fill(slot, words).is_some())
    }
}
