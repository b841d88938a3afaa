//! The dungeon as a [`Game`]: from the title, through making a hero, to the story itself.

use super::{
    data::{Page, World},
    event::Event,
    hints, parse,
    prompts::{self, Choice},
    rules::{Action, Turn},
    state::{Phase, Save, State, StateView, Summary},
};
use crate::engine::{Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Sink};

pub struct Dungeon {
    pub(super) world: &'static World,
    seed: u64,
    /// The heroes that have a save.
    saved_heroes: Vec<Name>,
    screen: Screen,
}

enum Screen {
    Title,
    Naming,
    Confirming(Name),
    Loaded(Save),
    Over,
}

impl Dungeon {
    pub fn new(world: &'static World, seed: u64, saved_heroes: Vec<Name>) -> Self {
        Self {
            world,
            seed,
            saved_heroes,
            screen: Screen::Title,
        }
    }

    /// The state, once it has begun.
    pub(super) fn view(&self) -> Option<StateView<'_>> {
        self.save()?.view(self.world)
    }

    /// Plays a turn once the story has begun, and adds the hint that follows `action`.
    fn turn(
        &mut self,
        events: &mut impl Sink<Event>,
        action: &Action,
        play: impl FnOnce(&mut Turn),
    ) {
        if let Screen::Loaded(save) = &mut self.screen
            && let Phase::Playing(state) = &mut save.phase
        {
            let mut turn = Turn {
                world: self.world,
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
    }

    /// Tells what the player needs in order to answer the prompt.
    fn recap(&mut self, events: &mut impl Sink<Event>) {
        match self.save().map(|save| (&save.name, &save.phase)) {
            Some((name, Phase::Race)) => events.emit(Event::Races { name: name.clone() }),
            Some((_, Phase::Class { race })) => events.emit(Event::Classes { race: race.clone() }),
            _ => self.turn(events, &Action::Show(Page::Look), |turn| turn.recap()),
        }
    }

    fn make_hero(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let Screen::Loaded(save) = &mut self.screen else {
            return;
        };
        save.phase = match (choice, &save.phase) {
            (Choice::Race(race), _) => Phase::Class { race },
            (Choice::Class(class), Phase::Class { race }) => {
                events.emit(Event::Intro {
                    name: save.name.clone(),
                    race: race.clone(),
                    class: class.clone(),
                    text: &self.world.story.intro,
                });
                Phase::Playing(Box::new(State::new(self.world, race.clone(), class)))
            }
            _ => return,
        };
        self.recap(events);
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
        match &self.screen {
            Screen::Title => Some(prompts::title(&self.saved_heroes)),
            Screen::Naming => Some(prompts::name()),
            Screen::Confirming(name) => Some(prompts::confirm(name, &self.saved_heroes)),
            Screen::Loaded(save) => match save.phase {
                Phase::Race => Some(prompts::race(self.world)),
                Phase::Class { .. } => Some(prompts::class(self.world)),
                Phase::Playing(_) => self.view().map(prompts::playing),
            },
            Screen::Over => None,
        }
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        match (&self.screen, self.view()) {
            (Screen::Naming, _) => Name::new(answer, Name::LONGEST).map(Choice::Propose),
            (_, Some(state)) if !state.is_offered_a_quest() => {
                parse::read(state, answer).map(Choice::Act)
            }
            _ => prompt.read(answer),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::NewGame => self.screen = Screen::Naming,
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
        self.screen = Screen::Loaded(match found {
            Some(Resumed { save, .. }) => {
                let name = save.name.clone();
                events.emit(Event::Resumed { name });
                save
            }
            None => Save::new(name, self.seed),
        });
        self.recap(events);
    }

    fn save(&self) -> Option<&Save> {
        match &self.screen {
            Screen::Loaded(save) => Some(save),
            _ => None,
        }
    }
}
