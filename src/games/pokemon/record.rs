//! Wins and losses.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Event, Outcome};
use crate::engine::Name;

#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema, Deserialize)]
pub struct Record {
    wins: u32,
    losses: u32,
    draws: u32,
    /// Wins in a row.
    streak: u32,
}

impl Record {
    /// Running away counts as nothing, but ends the streak.
    pub fn count(&mut self, outcome: Outcome) {
        self.streak = match outcome {
            Outcome::Win => self.streak.saturating_add(1),
            _ => 0,
        };
        let column = match outcome {
            Outcome::Win | Outcome::Caught => &mut self.wins,
            Outcome::Lose => &mut self.losses,
            Outcome::Draw => &mut self.draws,
            Outcome::Fled => return,
        };
        *column = column.saturating_add(1);
    }

    pub fn tally(&self, name: Option<Name>) -> Event {
        Event::Tally {
            name,
            wins: self.wins,
            losses: self.losses,
            draws: self.draws,
            streak: self.streak,
        }
    }
}
