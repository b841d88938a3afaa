//! The dungeon as a [`Game`]: from the title, through making a hero, to the tale itself.

use serde::Serialize;

use super::{
    event::Event,
    lobby,
    rules::{Action, Now, Tale, Turn},
    save::{Chapter, Save, Summary},
    world::{Class, Race, World},
};
use crate::{
    data::Id,
    engine::{Flaw, Game, GameKind, Name, Prompt, Rejection, Resumed, Sink},
};

pub struct Dungeon {
    pub(super) world: &'static World,
    seed: u64,
    /// The heroes that have a save.
    roster: Vec<Name>,
    pub(super) phase: Phase,
}

pub(super) enum Phase {
    Title,
    Naming,
    Confirming(Name),
    Claiming(Name),
    Playing(Save),
    Over,
}

#[derive(Clone, Debug)]
pub enum Choice {
    NewGame,
    Credits,
    Quit,
    Propose(Name),
    Claim(Name),
    Race(Id<Race>),
    Class(Id<Class>),
    Act(Action),
}

impl Dungeon {
    /// With a name, the title and the naming are skipped.
    pub fn new(world: &'static World, seed: u64, name: Option<Name>, roster: Vec<Name>) -> Self {
        Self {
            world,
            seed,
            roster,
            phase: name.map_or(Phase::Title, Phase::Claiming),
        }
    }

    /// The tale, once it has begun.
    pub(super) fn now(&self) -> Option<Now<'_>> {
        self.save()?.now(self.world)
    }

    /// Plays the tale, once it has begun.
    fn turn(&mut self, events: &mut impl Sink<Event>, play: impl FnOnce(&mut Turn)) {
        if let Phase::Playing(save) = &mut self.phase
            && let Chapter::Tale(tale) = &mut save.chapter
        {
            let mut turn = Turn {
                world: self.world,
                name: &save.name,
                seed: save.seed,
                tale,
                dice: &mut save.dice,
                events: Vec::new(),
            };
            play(&mut turn);
            turn.events.into_iter().for_each(|event| events.emit(event));
        }
    }

    /// Tells what the player needs in order to answer the prompt.
    fn set_the_scene(&mut self, events: &mut impl Sink<Event>) {
        match self.save().map(|save| (&save.name, &save.chapter)) {
            Some((name, Chapter::Race)) => events.emit(Event::Races { name: name.clone() }),
            Some((_, Chapter::Class { race })) => {
                events.emit(Event::Classes { race: race.clone() })
            }
            _ => self.turn(events, |turn| turn.recap()),
        }
    }

    fn make_hero(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let Phase::Playing(save) = &mut self.phase else {
            return;
        };
        save.chapter = match (choice, &save.chapter) {
            (Choice::Race(race), _) => Chapter::Class { race },
            (Choice::Class(class), Chapter::Class { race }) => {
                events.emit(Event::Intro {
                    name: save.name.clone(),
                    race: race.clone(),
                    class: class.clone(),
                    text: &self.world.story.intro,
                });
                Chapter::Tale(Box::new(Tale::new(self.world, race.clone(), class)))
            }
            _ => return,
        };
        self.set_the_scene(events);
    }
}

impl Game for Dungeon {
    const KIND: GameKind = GameKind::Dungeon;

    type Choice = Choice;
    type Event = Event;
    type Save = Save;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        if matches!(self.phase, Phase::Title) {
            events.emit(Event::Title);
        }
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        match &self.phase {
            Phase::Title => Some(lobby::title(&self.roster)),
            Phase::Naming => Some(lobby::name()),
            Phase::Confirming(name) => Some(lobby::confirm(name, &self.roster)),
            Phase::Playing(save) => match save.chapter {
                Chapter::Race => Some(lobby::race(self.world)),
                Chapter::Class { .. } => Some(lobby::class(self.world)),
                Chapter::Tale(_) => self.now().map(Now::prompt),
            },
            Phase::Claiming(_) | Phase::Over => None,
        }
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        match (&self.phase, self.now()) {
            (Phase::Naming, _) => Name::new(answer, Name::LONGEST).map(Choice::Propose),
            (_, Some(now)) if !now.is_offered_a_quest() => now.read(answer).map(Choice::Act),
            _ => prompt.read(answer),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::NewGame => self.phase = Phase::Naming,
            Choice::Credits => events.emit(Event::Credits {
                text: &self.world.story.credits,
            }),
            Choice::Quit => self.phase = Phase::Over,
            Choice::Propose(name) => self.phase = Phase::Confirming(name),
            Choice::Claim(name) => self.phase = Phase::Claiming(name),
            Choice::Race(_) | Choice::Class(_) => self.make_hero(choice, events),
            Choice::Act(action) => self.turn(events, |turn| turn.play(action)),
        }
    }

    fn summary(&self) -> impl Serialize {
        let save = self.save();
        save.map_or_else(Summary::default, |save| save.summary(self.world))
    }

    fn claim(&self) -> Option<&Name> {
        match &self.phase {
            Phase::Claiming(name) => Some(name),
            _ => None,
        }
    }

    fn vet(&self, save: &Save) -> Result<(), Flaw> {
        save.vet(self.world)
    }

    fn admit(&mut self, found: Option<Resumed<Save>>, events: &mut impl Sink<Event>) {
        let Some(name) = self.claim().cloned() else {
            return;
        };
        self.phase = Phase::Playing(match found {
            Some(Resumed { save, .. }) => {
                let name = save.name.clone();
                events.emit(Event::Resumed { name });
                save
            }
            None => Save::new(name, self.seed),
        });
        self.set_the_scene(events);
    }

    fn save(&self) -> Option<&Save> {
        match &self.phase {
            Phase::Playing(save) => Some(save),
            _ => None,
        }
    }
}
