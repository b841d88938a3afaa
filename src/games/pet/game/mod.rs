//! The pet as a [`Game`]: a lobby in which one is chosen or hatched, then a visit to it.

mod lobby;
mod menus;
mod reading;
mod save;
mod visit;

use schemars::JsonSchema;
use serde::Serialize;

use self::lobby::{Lobby, Step};
pub use self::{
    lobby::{Roster, Wishes},
    save::Save,
    visit::{Action, Menu, Place, Visit},
};
use super::{
    Event, LONGEST_NAME,
    data::{Kind, PetData},
    rules::{Clock, Pet, Stats},
};
use crate::engine::{
    Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, SeededDice, Sink,
};

pub struct PetGame {
    pub(super) data: &'static PetData,
    seed: u64,
    lobby: Lobby,
    visit: Option<Visit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    NewEgg,
    Hatch(Kind),
    SetClock(Clock),
    /// Visits the pet of this name, or gives the name to the one just hatched.
    Call(Name),
    Memorial,
    Credits,
    Title,
    Quit,
    Act(Action),
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Summary {
    Pet(Stats),
    NoPet { name: (), alive: bool },
}

impl PetGame {
    pub fn new(data: &'static PetData, seed: u64, wishes: Wishes, roster: Roster) -> Self {
        Self {
            data,
            seed,
            lobby: Lobby::new(wishes, roster),
            visit: None,
        }
    }

    /// The visit to a living pet, if one is going on.
    pub(super) fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref().filter(|v| v.save.pet.is_alive())
    }

    /// The pet last visited, living or not.
    pub(super) fn pet(&self) -> Option<&Pet> {
        self.visit.as_ref().map(|visit| &visit.save.pet)
    }

    pub(super) fn is_mourning(&self) -> bool {
        let gone = self.pet().is_some_and(|pet| !pet.is_alive());
        gone && matches!(self.lobby.step, Step::Farewell | Step::Closed)
    }

    /// The kind that has hatched, and is waiting for a name.
    pub(super) fn hatchling(&self) -> Option<Kind> {
        self.lobby.hatchling
    }

    fn hatch(&mut self, kind: Kind, events: &mut impl Sink<Event>) {
        let form = self.data.biology.baby(kind).clone();
        self.lobby.hatchling = Some(kind);
        self.lobby.step = Step::Naming;
        events.emit(Event::Hatched { kind, form });
    }

    /// A pet that is gone hands its save on to the next of its name, and stays in the memorial.
    fn adopt(&mut self, name: Name, forebear: Option<Save>, events: &mut impl Sink<Event>) -> Save {
        let wishes = self.lobby.wishes.clone();
        let kind = self.hatchling().or(wishes.kind).unwrap_or_default();
        if self.hatchling().is_none() {
            self.hatch(kind, events);
        }
        let clock = wishes.clock.unwrap_or_default();
        let pet = Pet::hatch(name.clone(), kind, clock, &self.data.biology);
        events.emit(Event::Named { name, clock });
        // After a farewell the dice roll on, so that the next pet does not relive the same luck.
        let rolling = forebear.as_ref().or(self.save());
        let dice = rolling.map_or_else(|| SeededDice::new(self.seed), |save| save.dice.clone());
        Save::new(pet, dice, forebear)
    }

    fn mourn_if_gone(&mut self, events: &mut impl Sink<Event>) {
        if let Some(epitaph) = self.pet().and_then(Pet::epitaph) {
            self.lobby.roster.bury(&epitaph);
            self.lobby.step = Step::Farewell;
            events.emit(Event::Died(epitaph));
        }
    }
}

impl Game for PetGame {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Title);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        match self.visit() {
            Some(visit) => visit.prompt(),
            None => self.lobby.prompt(),
        }
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        match self.visit() {
            Some(visit) => visit.read(answer).map(Choice::Act),
            None if self.lobby.step == Step::Naming => {
                Name::new(answer, LONGEST_NAME).map(Choice::Call)
            }
            None => prompt.read(answer),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::NewEgg => match self.lobby.wishes.kind {
                Some(kind) => self.hatch(kind, events),
                None => self.lobby.step = Step::Kind,
            },
            Choice::Hatch(kind) => self.hatch(kind, events),
            Choice::SetClock(clock) => {
                self.lobby.wishes.clock = Some(clock);
                events.emit(Event::Clock { clock });
            }
            Choice::Call(_) => {}
            Choice::Memorial => events.emit(Event::Memorial {
                pets: self.lobby.roster.memorial.clone(),
            }),
            Choice::Credits => events.emit(Event::Credits),
            Choice::Title => {
                self.lobby.step = Step::Title;
                events.emit(Event::Title);
            }
            Choice::Quit => self.lobby.step = Step::Closed,
            Choice::Act(action) => {
                if let Some(visit) = &mut self.visit {
                    visit.apply(action, events);
                }
                self.mourn_if_gone(events);
            }
        }
    }

    fn summary(&self) -> Summary {
        let stats = self.pet().map(|pet| pet.stats(&self.data.biology.rules));
        let (name, alive) = ((), false);
        stats.map_or(Summary::NoPet { name, alive }, Summary::Pet)
    }
}

impl Saveable for PetGame {
    type Save = Save;

    fn save_to_load(choice: &Choice) -> Option<&Name> {
        match choice {
            Choice::Call(name) => Some(name),
            _ => None,
        }
    }

    fn validate(&self, save: &Save) -> Result<(), InvalidSave> {
        save.pet.validate(&self.data.biology)?;
        save.belongings.validate(self.data)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<Save>>, events: &mut impl Sink<Event>) {
        let visit = match found {
            Some(found) if found.save.pet.is_alive() || self.hatchling().is_none() => {
                Visit::resume(self.data, found, self.lobby.wishes.clock, events)
            }
            gone => {
                let save = self.adopt(name, gone.map(|found| found.save), events);
                Visit::new(self.data, save)
            }
        };
        self.visit = Some(visit);
        self.lobby.hatchling = None;
        self.lobby.step = Step::Closed;
        self.mourn_if_gone(events);
    }

    fn save(&self) -> Option<&Save> {
        self.visit.as_ref().map(|visit| &visit.save)
    }
}
