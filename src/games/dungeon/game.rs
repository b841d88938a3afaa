//! The dungeon as a [`Game`]: from the title, through making a hero, to the story or the delve.

use std::cmp::Reverse;

use super::{
    data::{Page, World},
    event::{Event, Record},
    hints, parse,
    prompts::{self, Choice},
    rules::{Action, Turn},
    state::{Campaign, Phase, Question, Save, State, StateView, Summary},
};
use crate::engine::{
    Chained, Dice, Game, InvalidSave, MAX_SEED, Name, Prompt, Rejection, Resumed, Saveable,
    SeedSource, Sink,
};

const MAX_HEROES_SHOWN: usize = 8;
const LOOK: Action = Action::Show(Page::Look);

pub struct Dungeon<W = World> {
    pub(super) world: &'static World,
    seed: u64,
    /// The heroes that have a save.
    saved_heroes: Vec<Name>,
    /// The delves that have ended, as of the launch.
    pub(super) records: Vec<Record>,
    screen: Screen<W>,
}

enum Screen<W> {
    Title,
    Naming,
    Confirming(Name),
    Loaded(Save<W>),
    Over,
}

impl<W: Campaign> Dungeon<W> {
    pub fn new(campaign: &'static W, seed: u64, saved_heroes: Vec<Name>) -> Self {
        Self {
            world: campaign.world(),
            seed,
            saved_heroes,
            records: Vec::new(),
            screen: Screen::Title,
        }
    }

    fn save_mut(&mut self) -> Option<&mut Save<W>> {
        match &mut self.screen {
            Screen::Loaded(save) => Some(save),
            _ => None,
        }
    }

    /// `None` until the hero is made.
    pub(super) fn view(&self) -> Option<StateView<'_>> {
        self.save()?.view(self.world)
    }

    /// The best delves, and the one just ended however it went.
    fn tell_past_heroes(&self, events: &mut impl Sink<Event>) {
        let save = self.save();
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
        if !heroes.is_empty() {
            events.emit(Event::Heroes { heroes });
        }
    }

    /// Plays a turn once the hero is made, and adds the hint that follows `action`.
    fn turn(
        &mut self,
        events: &mut impl Sink<Event>,
        action: &Action,
        play: impl FnOnce(&mut Turn),
    ) {
        let world = self.world;
        if let Some(save) = self.save_mut()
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
        if self.save().and_then(Save::result).is_some() {
            self.tell_past_heroes(events);
        }
    }

    /// Tells what the player needs in order to answer the prompt.
    fn recap(&mut self, events: &mut impl Sink<Event>) {
        match self.save().map(|save| (&save.name, &save.phase)) {
            Some((name, Phase::Race)) => events.emit(Event::Races { name: name.clone() }),
            Some((_, Phase::Class { race })) => events.emit(Event::Classes { race: race.clone() }),
            _ => self.turn(events, &LOOK, |turn| turn.recap()),
        }
    }

    fn make_hero(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let world = self.world;
        let Some(save) = self.save_mut() else {
            return;
        };
        save.phase = match (choice, &save.phase) {
            (Choice::Race(race), _) => Phase::Class { race },
            (Choice::Class(class), Phase::Class { race }) => {
                events.emit(Event::Intro {
                    name: save.name.clone(),
                    race: race.clone(),
                    class: class.clone(),
                    text: &world.setting.intro,
                });
                Phase::Playing(Box::new(State::new(world, race.clone(), class)))
            }
            _ => return,
        };
        match save.phase {
            Phase::Playing(_) => self.turn(events, &LOOK, |turn| world.mode.begin(turn)),
            _ => self.recap(events),
        }
    }
}

impl<W: Campaign> Game for Dungeon<W> {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Title);
        self.tell_past_heroes(events);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        match &self.screen {
            Screen::Title => Some(prompts::title(&self.saved_heroes)),
            Screen::Naming => Some(prompts::name()),
            Screen::Confirming(name) => Some(prompts::confirm(name, &self.saved_heroes)),
            Screen::Loaded(save) => match save.phase {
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
            (_, Some(state)) if state.question == Some(Question::Offer) => {
                let in_words = |why| parse::read_reply(state, answer).map(Choice::Act).ok_or(why);
                prompt.read(answer).or_else(in_words)
            }
            (_, Some(state)) if state.result.is_none() => {
                parse::read(state, answer).map(Choice::Act)
            }
            _ => prompt.read(answer),
        }
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        match choice {
            Choice::NewGame => self.screen = Screen::Naming,
            Choice::Again => {
                if let Some(save) = self.save_mut() {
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
        let save = self.save();
        save.map_or_else(Summary::default, |save| save.summary(self.world))
    }

    fn chained(&self) -> Option<&dyn Chained<Self>> {
        self.view().filter(|state| state.result.is_none())?;
        Some(self)
    }
}

impl<W: Campaign> Chained<Self> for Dungeon<W> {
    fn rehearsal(&self) -> Self {
        Self {
            saved_heroes: Vec::new(),
            records: Vec::new(),
            screen: self.save().cloned().map_or(Screen::Over, Screen::Loaded),
            ..*self
        }
    }

    fn is_name(&self, words: &str) -> bool {
        self.view()
            .is_some_and(|state| parse::is_place(state, words))
    }

    fn is_one(&self, parts: &str) -> bool {
        self.view().is_some_and(|state| parse::is_one(state, parts))
    }

    fn interrupts(&self, event: &Event) -> bool {
        use Event::{Chose, Descended, Encounter, Ending, FightEnd, FightStart, QuestOffered};
        let is_round = matches!(event, Event::Blow { .. } | Event::Ability { .. })
            || matches!(event, Event::Defended | Event::TurnLost { .. })
            || matches!(event, Event::Warning { .. } | Event::Intent(_));
        is_round
            || matches!(
                event,
                FightStart(_) | FightEnd { .. } | Encounter(_) | Chose { .. }
            )
            || matches!(event, QuestOffered(_) | Descended { .. } | Ending { .. })
    }
}

impl<W: Campaign> Saveable for Dungeon<W> {
    type Save = Save<W>;

    fn save_to_load(choice: &Choice) -> Option<&Name> {
        match choice {
            Choice::Load(name) => Some(name),
            _ => None,
        }
    }

    fn validate(&self, save: &Save<W>) -> Result<(), InvalidSave> {
        save.validate(self.world)
    }

    fn load(&mut self, name: Name, found: Option<Resumed<Save<W>>>, events: &mut impl Sink<Event>) {
        self.screen = Screen::Loaded(match found {
            Some(Resumed { save, .. }) if save.result().is_some() => save.next_delve(self.seed),
            Some(Resumed { save, .. }) => {
                let name = save.name.clone();
                events.emit(Event::Resumed { name });
                save
            }
            None => Save::new(name, self.seed),
        });
        self.recap(events);
    }

    fn save(&self) -> Option<&Save<W>> {
        match &self.screen {
            Screen::Loaded(save) => Some(save),
            _ => None,
        }
    }

    fn seed(&self) -> SeedSource {
        SeedSource::Run(self.save().map_or(self.seed, |save| save.seed))
    }
}
