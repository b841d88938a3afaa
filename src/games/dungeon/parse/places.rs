//! Sentences about going somewhere, and about doors.

use strum::IntoEnumIterator;

use super::request::{Reading, Request, first_accepted, key_words};
use crate::{
    content::Id,
    engine::{Direction, text::list},
    games::dungeon::{
        data::{Command, Place, Verb},
        rules::{Action, refuse},
    },
};

impl Request<'_> {
    fn direction(&self) -> Option<Direction> {
        let is_named = |way: &Direction| {
            self.mentions(&[
                way.to_string(),
                way.letter().to_owned(),
                format!("{way}ward"),
            ])
        };
        Direction::iter().find(is_named)
    }

    /// The words that a place answers to, with those of whoever is there.
    fn place_words(&self, id: &Id<Place>) -> Vec<String> {
        let world = self.state.world;
        let mut words = self.names_of(id);
        words.extend(
            world.places[id]
                .label
                .iter()
                .flat_map(|label| key_words(label)),
        );
        words.extend(
            world
                .person_at(id)
                .iter()
                .flat_map(|(person, _)| self.names_of(person)),
        );
        words
    }

    /// Those that the last noun to fit any could mean. One that is `called` so comes first.
    fn places(&self) -> Vec<&'static Id<Place>> {
        let world = self.state.world;
        let fitting = |noun: &Vec<String>| {
            let typed = Vec::from_iter(noun.iter().filter(|word| !self.known.vague.contains(word)));
            let fits = |words: &[String]| {
                !typed.is_empty() && typed.iter().all(|word| self.is_among(word, words))
            };
            let mut places =
                Vec::from_iter(world.places.ids().filter(|id| fits(&self.place_words(id))));
            places.sort_by_key(|id| {
                !world
                    .descriptions
                    .get(&id.cast())
                    .is_some_and(|it| fits(&it.called))
            });
            Some(places).filter(|places| !places.is_empty())
        };
        self.object
            .nouns
            .iter()
            .rev()
            .find_map(fitting)
            .unwrap_or_default()
    }

    fn go_to(&self, place: &Id<Place>) -> Reading {
        let state = self.state;
        state.can_use_verb(Verb::Go)?;
        match state.roads().find(|(_, to)| *to == place) {
            Some((way, _)) => state.can_act(Command::Walk(way)),
            None => state.can_travel(place),
        }
    }

    /// A place or a direction, and nothing vaguer.
    pub fn go_if_named(&self) -> Option<Reading> {
        let state = self.state;
        let mut landmarks = state.landmarks().into_iter();
        if let Some((_, room)) = landmarks.find(|(name, _)| self.mentions(&[(*name).to_owned()])) {
            return Some(Ok(Action::GoToRoom(room)));
        }
        let trips = self.places().into_iter().map(|place| self.go_to(place));
        let trip = first_accepted(trips);
        trip.or_else(|| Some(state.can_act(Command::Walk(self.direction()?))))
    }

    pub fn go(&self) -> Option<Reading> {
        let command = match self.go_if_named() {
            Some(outcome) => return Some(outcome),
            None if self.mentions(&self.known.up) => Command::Up,
            None if self.mentions(&self.known.down) || self.mentions(&self.known.stairs) => {
                Command::Down
            }
            None if self.mentions(&self.known.doors) => return self.unlock(),
            None => return None,
        };
        Some(self.state.can_act(command))
    }

    /// By the only exit, or else the way the hero came. In a fight it means running.
    pub fn leave(&self) -> Option<Reading> {
        let state = self.state;
        if !self.items_among(&state.candidates(Verb::Drop)).is_empty() && self.places().is_empty() {
            return None;
        }
        if state.fight.is_some() {
            return Some(state.can_act(Command::Run));
        }
        if state.floor.is_some() && self.mentions(&self.known.underground) {
            return Some(state.can_act(Command::Up));
        }
        let ways = Vec::from_iter(state.exits().iter().map(|exit| exit.direction));
        let only = Some(&ways)
            .filter(|ways| ways.len() == 1)
            .map(|ways| ways[0]);
        Some(match self.direction().or(only).or(state.came_from) {
            Some(way) => state.can_act(Command::Walk(way)),
            None => refuse(format!("Which way? Try {}.", list(ways, "or"))),
        })
    }

    /// Goes through the door here that has a lock, by preference one not opened yet.
    pub fn unlock(&self) -> Option<Reading> {
        let state = self.state;
        let doors = state
            .roads()
            .filter(|(_, to)| state.world.places[to].key.is_some());
        let (way, to) = doors.min_by_key(|(_, to)| state.visited.contains(to))?;
        let keys = self.items_among(&state.candidates(Verb::Drop));
        let fits = |key: &&Id<_>| state.world.places[to].key.as_ref() == Some(*key);
        Some(
            match self.mentions(&self.known.keys) && !keys.is_empty() && !keys.iter().any(fits) {
                true => refuse(format!("That is not the key to {to}.")),
                false => state.can_act(Command::Walk(way)),
            },
        )
    }

    pub fn open(&self) -> Reading {
        let state = self.state;
        if self.mentions(&self.known.chests) {
            return Err(state.why_no_chest_opens());
        }
        let is_door =
            self.is_bare() || self.mentions(&self.known.doors) || !self.places().is_empty();
        let outcome = match self.direction() {
            Some(way) => Some(state.can_act(Command::Walk(way))),
            None if is_door => self
                .unlock()
                .or_else(|| Some(refuse("There is no locked door here."))),
            None => self.show(),
        };
        outcome.unwrap_or_else(|| refuse("That does not open."))
    }
}
