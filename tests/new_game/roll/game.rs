//! Joins the parts into a `Game` that can be saved.

use pocket_arcade::engine::{
    Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, SeededDice, Sink,
};

use super::{
    data::Data,
    event::Event,
    parse,
    prompts::{self, Throw},
    rules,
    state::{Score, State},
};

pub struct Roll {
    data: &'static Data,
    state: State,
}

impl Roll {
    pub fn new(data: &'static Data, seed: u64) -> Self {
        let (dice, score) = (SeededDice::new(seed), Score::default());
        let state = State { dice, score };
        Self { data, state }
    }
}

impl Game for Roll {
    type Choice = Throw;
    type Event = Event;
    type Summary = Score;

    fn open(&mut self, _: &mut impl Sink<Event>) {}

    fn prompt(&self) -> Option<Prompt<Throw>> {
        Some(prompts::which_die(self.data))
    }

    fn parse(&self, prompt: &Prompt<Throw>, answer: &str) -> Result<Throw, Rejection> {
        parse::parse(prompt, answer)
    }

    fn apply(&mut self, Throw { sides }: Throw, events: &mut impl Sink<Event>) {
        rules::throw(&mut self.state, sides, events);
    }

    fn summary(&self) -> Score {
        self.state.score
    }
}

impl Saveable for Roll {
    type Save = State;

    fn validate(&self, save: &State) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("the best throw", save.score.best, 0..=save.score.total)
    }

    fn load(&mut self, _: Name, found: Option<Resumed<State>>, _: &mut impl Sink<Event>) {
        if let Some(resumed) = found {
            self.state = resumed.save;
        }
    }

    fn save(&self) -> Option<&State> {
        Some(&self.state)
    }
}
