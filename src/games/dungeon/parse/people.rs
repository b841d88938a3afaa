//! Sentences about whoever is here: talking, giving and fighting.

use super::request::{Reading, Request, key_words};
use crate::{
    content::Id,
    engine::{Rejection, text::fold},
    games::dungeon::{
        data::{Ability, Command, Verb},
        rules::{refuse, retort},
    },
};

impl Request<'_> {
    pub fn names_the_person(&self) -> bool {
        let person = self.state.person();
        person.is_some_and(|(id, _)| {
            self.mentions(&self.names_of(id)) || self.mentions(&self.known.people)
        })
    }

    /// Fails where the sentence is addressed to somebody who is elsewhere.
    fn check_listener(&self) -> Result<(), Rejection> {
        let mut people = self.state.world.people.ids();
        match people.find(|id| self.mentions(&self.names_of(id))) {
            Some(absent) if !self.names_the_person() => refuse(format!("{absent} is not here.")),
            _ => Ok(()),
        }
    }

    pub fn talk(&self) -> Reading {
        self.check_listener()?;
        self.state.can_act(Command::Talk)
    }

    /// Handing in a quest is talking, with the right thing in hand.
    pub fn give(&self) -> Reading {
        let state = self.state;
        let talk = self.talk()?;
        let Some((person, _)) = state.person() else {
            return Ok(talk);
        };
        let listener = self.names_of(person);
        let mut gift = self.words.clone();
        gift.retain(|word| {
            !self.is_among(word, &listener) && !self.is_among(word, &self.known.people)
        });
        let gift = Request::new(state, gift);
        match state.quest_here() {
            _ if gift.is_bare() => Ok(talk),
            Some((_, quest)) if !gift.items_among(&[&quest.bring]).is_empty() => Ok(talk),
            Some((id, _)) if gift.mentions(&key_words(id.as_str())) => Ok(talk),
            _ => refuse(format!("{person} has no use for that.")),
        }
    }

    /// Starts the fight, or strikes in it.
    pub fn attack(&self) -> Reading {
        let state = self.state;
        let is_monster = state
            .monster()
            .is_some_and(|(id, _)| self.mentions(&self.names_of(id)));
        let has_weapon = !self.items_among(&[&state.hero.weapon]).is_empty()
            || !self.items_among(&state.candidates(Verb::Equip)).is_empty();
        match state.person() {
            _ if is_monster => {}
            Some((person, _)) if self.names_the_person() => {
                return retort(&self.known.attack_person, person);
            }
            _ if self.is_bare() || has_weapon || self.mentions(&self.known.foes) => {}
            _ => return refuse("There is no such monster here."),
        }
        state.can_act(if state.fight.is_some() {
            Command::Attack
        } else {
            Command::Fight
        })
    }

    fn find_ability(&self, is_named: impl Fn(&Id<Ability>) -> bool) -> Option<Reading> {
        let state = self.state;
        let abilities = state.hero.abilities(state.world);
        let (id, info) = abilities.into_iter().find(|(id, _)| is_named(id))?;
        Some(match info.level <= state.hero.level(state.world) {
            true => state.can_act(Command::Use(id)),
            false => refuse(format!("You learn {id} at level {}.", info.level)),
        })
    }

    /// `wallop the goblin`.
    pub fn ability_at_start(&self) -> Option<Reading> {
        let starts =
            |name: String| (1..=self.words.len()).any(|n| self.words[..n].concat() == name);
        self.find_ability(|id| starts(fold(id.as_str())))
    }

    /// `cast spark at the troll`, `use bash`.
    pub fn ability(&self) -> Option<Reading> {
        let joined = self.words.concat();
        self.find_ability(|id| {
            self.mentions(&key_words(id.as_str())) || joined == fold(id.as_str())
        })
    }
}
