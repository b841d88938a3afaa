//! The dungeon as a [`Game`]: from the title, through making a hero, to the tale itself.

use super::{
    event::Event,
    lobby,
    rules::{Action, Now, Tale, Turn},
    save::{Chapter, Save, Summary},
    world::{Class, Race, World},
};
use crate::{
    content::Id,
    engine::{Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink},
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
    Playing(Save),
    Over,
}

#[derive(Clone, Debug)]
pub enum Choice {
    NewGame,
    Credits,
    Quit,
    Propose(Name),
    Load(Name),
    Race(Id<Race>),
    Class(Id<Class>),
    Act(Action),
}

impl Dungeon {
    pub fn new(world: &'static World, seed: u64, roster: Vec<Name>) -> Self {
        Self {
            world,
            seed,
            roster,
            phase: Phase::Title,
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
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Title);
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
            Phase::Over => None,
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
            Choice::Load(_) => {}
            Choice::Race(_) | Choice::Class(_) => self.make_hero(choice, events),
            Choice::Act(action) => self.turn(events, |turn| turn.play(action)),
        }
    }

    fn summary(&self) -> Summary {
        let save = self.save();
        save.map_or_else(Summary::default, |save| save.summary(self.world))
    }
}

impl Saveable for Dungeon {
    type Save = Save;

    fn save_to_load(choice: &Choice) -> Option<&Name> {
        match choice {
            Choice::Load(name) => Some(name),
            _ => None,
        }
    }

    fn validate(&self, save: &Save) -> Result<(), InvalidSave> {
        save.validate(self.world)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<Save>>, events: &mut impl Sink<Event>) {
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
