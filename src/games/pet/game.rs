//! The pet as a [`Game`]: a lobby in which one is chosen or hatched, then a visit to it.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    data::{Kind, PetData},
    event::Event,
    state::{
        Action, Choice, Diary, Lobby, MAX_NAME_LENGTH, Pet, Save, SavedPets, StartOptions, Stats,
        Step, Visit,
    },
};
use crate::engine::{
    Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, SeededDice, Sink, phrase,
};

pub struct PetGame {
    pub(super) data: &'static PetData,
    seed: u64,
    lobby: Lobby,
    visit: Option<Visit>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Summary {
    Pet(Stats),
    NoPet { name: (), alive: bool },
}

impl PetGame {
    pub fn new(
        data: &'static PetData,
        seed: u64,
        options: StartOptions,
        saved_pets: SavedPets,
    ) -> Self {
        Self {
            data,
            seed,
            lobby: Lobby::new(options, saved_pets),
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

    pub(super) fn is_live(&self) -> bool {
        self.lobby.options.is_live
    }

    pub(super) fn is_at_farewell(&self) -> bool {
        let gone = self.pet().is_some_and(|pet| !pet.is_alive());
        gone && matches!(self.lobby.step, Step::Farewell | Step::Closed)
    }

    /// The kind that has hatched, and is waiting for a name.
    pub(super) fn hatchling(&self) -> Option<Kind> {
        self.lobby.hatchling
    }

    /// A few names for a new pet, none of which would load a living one.
    pub(super) fn suggested_names(&self) -> Vec<&str> {
        let (names, pets) = (&self.data.text.names, &self.lobby.saved_pets.pets);
        let is_free = |name: &&str| {
            let name = Name::new(name, MAX_NAME_LENGTH);
            name.is_ok_and(|name| pets.iter().all(|(taken, _)| taken.key() != name.key()))
        };
        names.iter().map(|name| &**name).filter(is_free).collect()
    }

    fn hatch(&mut self, kind: Kind, events: &mut impl Sink<Event>) {
        let form = self.data.biology.baby(kind).clone();
        self.lobby.hatchling = Some(kind);
        self.lobby.step = Step::Naming;
        events.emit(Event::Hatched { kind, form });
    }

    /// A pet that is gone hands its save on to the next of its name, and stays in the memorial.
    fn new_save(
        &mut self,
        name: Name,
        previous: Option<Save>,
        events: &mut impl Sink<Event>,
    ) -> Save {
        let options = self.lobby.options.clone();
        let kind = self.hatchling().or(options.kind).unwrap_or_default();
        if self.hatchling().is_none() {
            self.hatch(kind, events);
        }
        let clock = options.clock.unwrap_or_default();
        let pet = Pet::hatch(name.clone(), kind, clock, &self.data.biology);
        events.emit(Event::Named { name, clock });
        // After a farewell the dice roll on, so that the next pet does not relive the same luck.
        let (dice, diary) = match previous.as_ref().or(self.save()) {
            Some(save) => (save.dice.clone(), Diary::with_dice(save.diary.dice.clone())),
            None => (
                SeededDice::new(self.seed),
                Diary::with_dice(Diary::dice_for(self.seed)),
            ),
        };
        Save::new(pet, dice, diary, previous)
    }

    fn report_death(&mut self, events: &mut impl Sink<Event>) {
        if let Some(memorial_entry) = self.pet().and_then(Pet::memorial_entry) {
            self.lobby.saved_pets.move_to_memorial(&memorial_entry);
            self.lobby.step = Step::Farewell;
            events.emit(Event::Died(memorial_entry));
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
            Some(visit) => phrase::understand(answer, |plain| visit.read(plain)).map(Choice::Act),
            None if self.lobby.step == Step::Naming => {
                Name::new(answer, MAX_NAME_LENGTH).map(Choice::Load)
            }
            None => prompt.read(answer),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::NewEgg => match self.lobby.options.kind {
                Some(kind) => self.hatch(kind, events),
                None => self.lobby.step = Step::Kind,
            },
            Choice::Hatch(kind) => self.hatch(kind, events),
            Choice::SetClock(clock) => {
                self.lobby.options.clock = Some(clock);
                events.emit(Event::Clock { clock });
            }
            Choice::Load(_) => {}
            Choice::Memorial => events.emit(Event::Memorial {
                pets: self.lobby.saved_pets.memorial.clone(),
            }),
            Choice::Credits => events.emit(Event::Credits),
            Choice::Title => {
                self.lobby.step = Step::Title;
                events.emit(Event::Title);
            }
            Choice::Quit => self.lobby.step = Step::Closed,
            Choice::Act(action) => {
                if let Some(visit) = &mut self.visit {
                    let retires = action == Action::Retire;
                    visit.apply(action, events);
                    let retired = visit.save.earlier_pets.last().filter(|_| retires);
                    self.lobby.saved_pets.memorial.extend(retired.cloned());
                }
                self.report_death(events);
            }
        }
    }

    fn leave(&mut self, events: &mut impl Sink<Event>) {
        if self.visit().is_some() {
            self.apply(Choice::Act(Action::Exit), events);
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
            Choice::Load(name) => Some(name),
            _ => None,
        }
    }

    fn validate(&self, save: &Save) -> Result<(), InvalidSave> {
        save.validate(self.data)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<Save>>, events: &mut impl Sink<Event>) {
        let mut visit = match found {
            Some(found) if found.save.pet.is_alive() || self.hatchling().is_none() => {
                Visit::resume(self.data, found, &self.lobby.options, events)
            }
            gone => {
                let save = self.new_save(name, gone.map(|found| found.save), events);
                Visit::begin(self.data, save, &self.lobby.options, events)
            }
        };
        // One album for every pet: each save takes in what the others have raised.
        let raised = self.save().into_iter().flat_map(|save| &save.album);
        visit
            .save
            .album
            .extend(raised.chain(&self.lobby.saved_pets.album).cloned());
        self.visit = Some(visit);
        self.lobby.hatchling = None;
        self.lobby.step = Step::Closed;
        self.report_death(events);
    }

    fn save(&self) -> Option<&Save> {
        self.visit.as_ref().map(|visit| &visit.save)
    }
}
