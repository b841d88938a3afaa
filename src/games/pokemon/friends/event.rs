//! What a replay and a race tell, besides the game's own events.

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::pokemon::{self, Outcome, code::Card, gauntlet, team};

type Text = &'static str;

#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// What the code says of its game. It has been checked, unless an error follows.
    Code(Card),
    /// After each fight that is won.
    Race {
        fight: usize,
        score: u32,
        team: Vec<Text>,
        /// Less than `fight` once the friend has been passed.
        friend_won: usize,
        friend_score: u32,
        friend_team: Vec<Text>,
    },
    RaceEnd {
        result: Outcome,
        you: Card,
        friend: Card,
    },
    #[serde(untagged)]
    Run(gauntlet::Event),
    #[serde(untagged)]
    Team(team::Event),
}

impl Event {
    /// Of the event that ends a game.
    pub(super) fn code(&self) -> Option<&str> {
        match (self, self.of_battle()) {
            (Self::Run(gauntlet::Event::GauntletEnd(ending)), _) => Some(&ending.code),
            (_, Some(pokemon::Event::BattleEnd { code, .. })) => code.as_deref(),
            _ => None,
        }
    }

    pub(super) fn of_battle(&self) -> Option<&pokemon::Event> {
        match self {
            Self::Run(gauntlet::Event::Battle(event)) | Self::Team(team::Event::Battle(event)) => {
                Some(event)
            }
            _ => None,
        }
    }
}
