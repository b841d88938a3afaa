//! The duel: a team battle for two people, each in a program of their own.
//!
//! Both run the battle that `--versus` plays, with the host as its first person. Answers are held
//! until all that are due have come, so the order in which they arrive changes nothing.

pub(super) mod launch;
mod mirror;
mod rules;
mod view;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::view::DuelView;
use super::{Choice, Request, State, Summary, TeamBattle, prompts, state::Phase};
use crate::{
    engine::{
        Answers, Game, InvalidSave, Name, Prompt, Rejection, Resumed, Saveable, Shared, Sink,
    },
    games::pokemon::{
        battle::{Side, Sides},
        data::{AiKind, BattleData},
        lookup,
        open::FightChoice,
    },
};

const YES: &str = "y";

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Joined {
        friend: Name,
    },
    /// Nothing is asked until the friend has answered.
    Waiting {
        friend: Name,
    },
    Rematch,
    Left {
        friend: Name,
    },
    #[serde(untagged)]
    Team(super::Event),
}

pub struct Duel {
    /// The same in both programs.
    whole: TeamBattle,
    /// Where `whole` stands, as a battle in which this side is the player. It gives the prompts,
    /// hints and pages, and has dice of its own for the draft's suggestions.
    near: TeamBattle,
    /// Which side of `whole` this is.
    side: Side,
    friend: Name,
    held: Sides<Option<String>>,
    /// The search chooses for this side, until the battle ends.
    is_auto: bool,
    answers: Answers,
}

impl Duel {
    /// The host is [`Side::Player`].
    pub fn new(
        data: &'static BattleData,
        size: usize,
        seed: u64,
        side: Side,
        friend: Name,
    ) -> Self {
        let battle = |foe, seed| {
            let named = Sides::default();
            TeamBattle::new(data, Request { named, size, foe }, seed)
        };
        Self {
            whole: battle(None, seed),
            near: battle(Some(AiKind::Search), !seed ^ side as u64),
            side,
            friend,
            held: Sides::default(),
            is_auto: false,
            answers: Answers::default(),
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.near.state.phase, Phase::Over)
    }

    fn waiting_prompt(&self) -> Prompt<Choice> {
        let friend = &self.friend;
        let question = match (&self.held[self.side], &self.near.state.phase) {
            (_, Phase::Again) => format!("Waiting for {friend} to agree to a rematch..."),
            (Some(answer), _) => format!("You chose {answer}. Waiting for {friend}..."),
            (None, _) => format!("Waiting for {friend}..."),
        };
        Prompt::choice("waiting", question).with_items(prompts::pages())
    }
}

impl Game for Duel {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        let friend = self.friend.clone();
        events.emit(Event::Joined { friend });
        self.whole.open(&mut Vec::new());
        self.look_again(events);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        if self.is_waiting() {
            return Some(self.waiting_prompt());
        }
        let mut prompt = self.near.prompt()?;
        if matches!(self.near.state.phase, Phase::Again) {
            prompt.question = format!("A rematch with {}?", self.friend);
        }
        Some(prompt)
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        if !self.is_waiting() || lookup::look_up(self.near.data, answer).is_some() {
            return self.near.parse(prompt, answer);
        }
        let too_soon = |_| Rejection::new(format!("{} has yet to answer.", self.friend));
        prompt.read(answer).map_err(too_soon)
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        self.is_auto |= matches!(choice, Choice::Fight(FightChoice::Auto));
        match self.answer_for(choice) {
            Some(answer) => {
                self.give(answer);
                self.play_on(events);
            }
            None => self.near.apply(choice, &mut events.through(Event::Team)),
        }
    }

    fn summary(&self) -> Summary {
        self.near.summary()
    }

    fn shared(&mut self) -> Option<&mut dyn Shared<Event>> {
        Some(self)
    }
}

impl Shared<Event> for Duel {
    fn is_waiting(&self) -> bool {
        !self.is_over() && !self.owes_answer(self.side)
    }

    fn hear(&mut self, answer: &str, events: &mut Vec<Event>) -> Result<(), Rejection> {
        self.held[self.side.other()] = Some(self.check_friends(answer)?);
        self.play_on(events);
        Ok(())
    }

    fn part(&mut self, events: &mut Vec<Event>) {
        let friend = self.friend.clone();
        events.emit(Event::Left { friend });
        events.emit(self.score());
        self.near.state.phase = Phase::Over;
    }

    fn take_answers(&mut self) -> Answers {
        std::mem::take(&mut self.answers)
    }

    fn replay_command(&self) -> Vec<String> {
        let size = self.whole.request.size.to_string();
        Vec::from(["battle", "team", "--versus", "--size", &size].map(String::from))
    }

    fn replay_state(&self) -> serde_json::Value {
        serde_json::json!(self.whole.summary())
    }
}

/// A duel is never saved, since neither half could go on alone.
impl Saveable for Duel {
    type Save = State;

    fn validate(&self, _: &State) -> Result<(), InvalidSave> {
        InvalidSave::unless(false, "a duel cannot be resumed")
    }

    fn load(&mut self, _: Name, _: Option<Resumed<State>>, events: &mut impl Sink<Event>) {
        self.open(events);
    }

    fn save(&self) -> Option<&State> {
        None
    }
}
