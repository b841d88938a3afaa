//! What the team battle tells, besides the fight's own events.

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::pokemon::{self, open::MemberInfo, pokedex::Card};

#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Team {
        team: Vec<MemberInfo>,
    },
    Dex(Card),
    #[serde(untagged)]
    Battle(pokemon::Event),
}
