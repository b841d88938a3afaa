//! The dungeon as a [`Game`]: from the title, through making a hero, to the story or the delve.

use std::{borrow::BorrowMut, cmp::Reverse};

use super::{
    data::{DelveWorld, Page, World},
    event::{Event, Record},
    hints, parse,
    prompts::{self, Choice},
    rules::{Action, Turn},
    state::{DelveSave, Phase, Save, State, StateView, Summary},
};
use crate::engine::{
    Dice, Game, InvalidSave, Name, Prompt, Rejection, Resumed, SaveState, Saveable, Sink,
};

const MAX_HEROES_SHOWN: usize = 8;
const MAX_SEED: u32 = 999_999_999;

/// A [`Save`], or a wrapper that files one elsewhere.
pub trait StoredSave: SaveState + From<Save> + BorrowMut<Save> {}

impl StoredSave for Save {}
impl StoredSave for DelveSave {}

pub struct Dungeon<S = Save> {
    pub(super) world: &'static World,
    seed: u64,
    /// The heroes that have a save.
    saved_heroes: Vec<Name>,
    /// The delves that have ended, as of the launch.
    records: Vec<Record>,
    screen: Screen<S>,
}

enum Screen<S> {
    Title,
    Naming,
    Confirming(Name),
    Loaded(S),
    Over,
}

impl Dungeon {
    pub fn new(world: &'static World, seed: u64, saved_heroes: Vec<Name>) -> Self {
        Self {
            world,
            seed,
            saved_heroes,
            records: Vec::new(),
            screen: Screen::Title,
        }
    }
}

impl Dungeon<DelveSave> {
    pub fn delve(
        world: &'static DelveWorld,
        seed: u64,
        saved_heroes: Vec<Name>,
        records: Vec<Record>,
    ) -> Self {
        Self {
            world: &world.0,
            seed,
            saved_heroes,
            records,
            screen: Screen::Title,
        }
    }
}

impl<S: StoredSave> Dungeon<S> {
    pub(super) fn loaded(&self) -> Option<&Save> {
        self.save().map(S::borrow)
    }

    fn loaded_mut(&mut self) -> Option<&mut Save> {
        match &mut self.screen {
            Screen::Loaded(save) => Some(S::borrow_mut(save)),
            _ => None,
        }
    }

    /// `None` until the hero is made.
    pub(super) fn view(&self) -> Option<StateView<'_>> {
        self.loaded()?.view(self.world)
    }

    /// The best delves, and the one just ended however it went.
    fn past_heroes(&self) -> Option<Event> {
        let save = self.loaded();
        let is_other =
            |record: &&Record| save.is_none_or(|save| save.name.key() != record.name.key());
        let own = save.into_iter().flat_map(Save::records);
        let mut heroes = Vec::from_iter(self.records.iter().filter(is_other).chain(own).cloned());
        heroes.sort_by_key(|record| Reverse(record.score));
        heroes.truncate(MAX_HEROES_SHOWN);
        if let Some(latest) = save
            .and_then(Save::result)
            .filter(|&it| !heroes.contains(it))
        {
            heroes[MAX_HEROES_SHOWN - 1] = latest.clone();
        }
        (!heroes.is_empty()).then_some(Event::Heroes { heroes })
    }

    /// Plays a turn once the hero is made, and adds the hint that follows `action`.
    fn turn(
        &mut self,
        events: &mut impl Sink<Event>,
        action: &Action,
        play: impl FnOnce(&mut Turn),
    ) {
        let world = self.world;
        if let Some(save) = self.loaded_mut()
            && let Phase::Playing(state) = &mut save.phase
        {
            let mut turn = Turn {
                world,
                name: &save.name,
                seed: save.seed,
                state,
                dice: &mut save.dice,
                events: Vec::new(),
            };
            play(&mut turn);
            turn.events.extend(hints::after(turn.view(), action));
            turn.events.into_iter().for_each(|event| events.emit(event));
        }
        if self.loaded().and_then(Save::result).is_some() {
            self.past_heroes()
                .into_iter()
                .for_each(|event| events.emit(event));
        }
    }

    /// Tells what the player needs in order to answer the prompt.
    fn recap(&mut self, events: &mut impl Sink<Event>) {
        match self.loaded().map(|save| (&save.name, &save.phase)) {
            Some((name, Phase::Race)) => events.emit(Event::Races { name: name.clone() }),
            Some((_, Phase::Class { race })) => events.emit(Event::Classes { race: race.clone() }),
            _ => self.turn(events, &Action::Show(Page::Look), |turn| turn.recap()),
        }
    }

    fn make_hero(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let world = self.world;
        let Some(save) = self.loaded_mut() else {
            return;
        };
        save.phase = match (choice, &save.phase) {
            (Choice::Race(race), _) => Phase::Class { race },
            (Choice::Class(class), Phase::Class { race }) => {
                events.emit(Event::Intro {
                    name: save.name.clone(),
                    race: race.clone(),
                    class: class.clone(),
                    text: world
                        .delve
                        .as_ref()
                        .map_or(&world.story.intro, |delve| &delve.rules.intro),
                });
                Phase::Playing(Box::new(State::new(world, race.clone(), class)))
            }
            _ => return,
        };
        match (&world.delve, &save.phase) {
            (Some(delve), Phase::Playing(_)) => {
                events.emit(Event::DelveStart {
                    seed: save.seed,
                    floors: delve.rules.floors.get(),
                });
                self.turn(events, &Action::Descend, |turn| turn.descend());
            }
            _ => self.recap(events),
        }
    }
}

impl<S: StoredSave> Game for Dungeon<S> {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Title);
        self.past_heroes()
            .into_iter()
            .for_each(|event| events.emit(event));
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        match &self.screen {
            Screen::Title => Some(prompts::title(&self.saved_heroes)),
            Screen::Naming => Some(prompts::name()),
            Screen::Confirming(name) => Some(prompts::confirm(name, &self.saved_heroes)),
            Screen::Loaded(save) => match S::borrow(save).phase {
                Phase::Race => Some(prompts::race(self.world)),
                Phase::Class { ref race } => Some(prompts::class(self.world, race)),
                Phase::Playing(_) => self.view().map(prompts::playing),
            },
            Screen::Over => None,
        }
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        match (&self.screen, self.view()) {
            (Screen::Naming, _) => Name::new(answer, Name::LONGEST).map(Choice::Propose),
            (_, Some(state)) if state.encounter().is_some() => {
                parse::read_option(state, prompt, answer, Choice::Act)
            }
            (_, Some(state)) if !state.is_offered_a_quest() && state.result.is_none() => {
                parse::read(state, answer).map(Choice::Act)
            }
            _ => prompt.read(answer),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::NewGame => self.screen = Screen::Naming,
            Choice::Again => {
                if let Some(save) = self.loaded_mut() {
                    let seed = save.dice.roll(0..=MAX_SEED);
                    *save = save.next_delve(seed.into());
                }
                self.recap(events);
            }
            Choice::Credits => events.emit(Event::Credits {
                text: &self.world.story.credits,
            }),
            Choice::Quit => self.screen = Screen::Over,
            Choice::Propose(name) => self.screen = Screen::Confirming(name),
            Choice::Load(_) => {}
            Choice::Race(_) | Choice::Class(_) => self.make_hero(choice, events),
            Choice::Act(action) => self.turn(events, &action, |turn| turn.play(action.clone())),
        }
    }

    fn summary(&self) -> Summary {
        let save = self.loaded();
        save.map_or_else(Summary::default, |save| save.summary(self.world))
    }
}

impl<S: StoredSave> Saveable for Dungeon<S> {
    type Save = S;

    fn save_to_load(choice: &Choice) -> Option<&Name> {
        match choice {
            Choice::Load(name) => Some(name),
            _ => None,
        }
    }

    fn validate(&self, save: &S) -> Result<(), InvalidSave> {
        S::borrow(save).validate(self.world)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<S>>, events: &mut impl Sink<Event>) {
        self.screen = Screen::Loaded(match found {
            Some(Resumed { save, .. }) if S::borrow(&save).result().is_some() => {
                S::borrow(&save).next_delve(self.seed).into()
            }
            Some(Resumed { save, .. }) => {
                let name = S::borrow(&save).name.clone();
                events.emit(Event::Resumed { name });
                save
            }
            None => Save::new(name, self.seed).into(),
        });
        self.recap(events);
    }

    fn save(&self) -> Option<&S> {
        match &self.screen {
            Screen::Loaded(save) => Some(save),
            _ => None,
        }
    }
}
