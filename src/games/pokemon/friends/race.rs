//! The game of a code, played again by somebody else, and compared.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Checked, Event,
    played::{Choice, Played},
};
use crate::{
    engine::{Game, GameId, Prompt, Rejection, Sink, Unsaved},
    games::pokemon::{
        Outcome,
        code::Card,
        gauntlet::{self, code::Standing},
    },
};

pub struct Race {
    pub(super) played: Played,
    pub(super) checked: Checked,
}

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    /// Once the race is over.
    result: Option<Outcome>,
}

/// The greater wins: a run's score; or a battle's result, and then a quick win or a long defeat.
fn merit(card: &Card) -> (i64, i64) {
    match card {
        Card::Gauntlet(it) => (it.score.into(), it.won as i64),
        Card::Team(it) => match it.result {
            Outcome::Win => (1, -i64::from(it.turns)),
            Outcome::Lose => (-1, it.turns.into()),
            _ => (0, 0),
        },
    }
}

impl Race {
    pub fn new(checked: Checked) -> Self {
        let mut played = checked.afresh();
        played.make_practice();
        Self { played, checked }
    }

    fn after_a_fight(&self) -> Option<Event> {
        let (own, all) = (self.played.standing()?, &self.checked.standings);
        let has_ended = self.played.code.is_some();
        let level = all.iter().find(|it| it.won == own.won && !has_ended);
        let friend = level.or(all.last())?;
        let names = |it: &Standing| {
            let members = it.roster.members.iter();
            members.map(|it| it.species.as_str()).collect()
        };
        Some(Event::Race {
            fight: own.won,
            score: own.score,
            team: names(&own),
            friend_won: friend.won,
            friend_score: friend.score,
            friend_team: names(friend),
        })
    }

    fn result(&self) -> Option<Outcome> {
        let own = merit(&self.played.code.as_ref()?.card);
        Some(match own.cmp(&merit(&self.checked.card)) {
            Ordering::Greater => Outcome::Win,
            Ordering::Less => Outcome::Lose,
            Ordering::Equal => Outcome::Draw,
        })
    }
}

impl Game for Race {
    type Choice = Choice;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Code(self.checked.card.clone()));
        self.played.open(events);
    }

    fn prompt(&self) -> Option<Prompt<Choice>> {
        self.played.prompt()
    }

    fn parse(&self, prompt: &Prompt<Choice>, answer: &str) -> Result<Choice, Rejection> {
        self.played
            .parse(answer)
            .unwrap_or_else(|| prompt.read(answer))
    }

    fn apply(&mut self, choice: Choice, events: &mut impl Sink<Event>) {
        let mut told = Vec::new();
        self.played.play(choice, &mut told);
        let is_won = |it: &Event| matches!(it, Event::Run(gauntlet::Event::FightWon { .. }));
        if told.iter().any(is_won) {
            told.extend(self.after_a_fight());
        }
        if let (Some(result), Some(own)) = (self.result(), &self.played.code) {
            told.push(Event::RaceEnd {
                result,
                you: own.card.clone(),
                friend: self.checked.card.clone(),
            });
        }
        told.into_iter().for_each(|event| events.emit(event));
    }

    fn summary(&self) -> Summary {
        Summary {
            result: self.result(),
        }
    }
}

impl Unsaved for Race {
    const GAME: GameId = GameId("race");

    fn fixed_seed(&self) -> u64 {
        self.played.seed()
    }
}
