//! Plays a game in process, seeing only what any program sees: prompts, events and the state.

use std::time::Duration;

use pocket_arcade::engine::{Name, Rejection, Resumed, Saveable};
use serde_json::Value;

pub struct Driver<G: Saveable> {
    pub game: G,
    /// The events of the last answer, or of the opening.
    pub last: Vec<G::Event>,
}

pub fn named(events: &[Value], name: &str) -> Vec<Value> {
    let matching = events.iter().filter(|event| event["event"] == name);
    matching.cloned().collect()
}

#[track_caller]
pub fn refuses<G: Saveable>(driver: &mut Driver<G>, answer: &str, because: &str) {
    let reason = driver.try_answer(answer).expect_err(answer).reason;
    assert!(reason.contains(because), "{answer:?}: {reason}");
}

impl<G: Saveable> Driver<G> {
    /// Opens the game without a name. Every save that it asks for is a new one.
    pub fn new(mut game: G) -> Self {
        let mut last = Vec::new();
        game.open(&mut last);
        Self { game, last }
    }

    /// Starts afresh under a name.
    pub fn named(game: G, name: &str) -> Self {
        Self::load(game, name, None)
    }

    /// Goes on as Sam, from a save that must pass the game's own checks.
    pub fn resume(game: G, save: &Value, away: Duration) -> Self {
        let save = serde_json::from_str(&save.to_string()).unwrap();
        game.validate(&save).unwrap();
        Self::load(game, "Sam", Some(Resumed { save, away }))
    }

    fn load(mut game: G, name: &str, found: Option<Resumed<G::Save>>) -> Self {
        let mut last = Vec::new();
        game.load(Name::new(name, Name::LONGEST).unwrap(), found, &mut last);
        Self { game, last }
    }

    pub fn try_answer(&mut self, answer: &str) -> Result<Vec<Value>, Rejection> {
        let prompt = self.game.prompt().expect("the game is over");
        let choice = self.game.parse(&prompt, answer)?;
        self.last.clear();
        match G::save_to_load(&choice) {
            Some(name) => self.game.load(name.clone(), None, &mut self.last),
            None => self.game.apply(choice, &mut self.last),
        }
        Ok(self.events())
    }

    /// Gives an answer that must be accepted, and returns its events.
    #[track_caller]
    pub fn answer(&mut self, answer: &str) -> Vec<Value> {
        match self.try_answer(answer) {
            Ok(events) => events,
            Err(why) => panic!("{answer:?} at {:?}: {}", self.prompt_id(), why.reason),
        }
    }

    pub fn events(&self) -> Vec<Value> {
        let json = |event| serde_json::to_value(event).unwrap();
        self.last.iter().map(json).collect()
    }

    /// `None` once the game is over.
    pub fn prompt_id(&self) -> Option<&'static str> {
        self.game.prompt().map(|prompt| prompt.id)
    }

    pub fn choices(&self) -> Vec<String> {
        let prompt = self.game.prompt();
        let listed = prompt.iter().flat_map(|prompt| prompt.listed());
        listed.map(|offer| offer.name.to_string()).collect()
    }

    pub fn state(&self) -> Value {
        serde_json::to_value(self.game.summary()).unwrap()
    }

    /// Null where there is nothing to save.
    pub fn save(&self) -> Value {
        serde_json::to_value(self.game.save()).unwrap()
    }
}
