//! What the record tells, besides the gauntlet's own events.

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use crate::games::pokemon::gauntlet;

type Text = &'static str;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A daily that was finished earlier.
    DailyResult {
        #[schemars(with = "String")]
        date: Date,
        won: u32,
        score: u32,
        par: Option<u32>,
        streak: u32,
        hinted: bool,
        share: String,
        code: Option<String>,
        next: String,
    },
    Feat {
        name: Text,
        about: Text,
        charm: Option<Text>,
        title: Option<Text>,
    },
    /// One is on offer, or has been kept.
    Shiny { name: Text, kept: bool },
    /// For `carry`: those that feats have unlocked.
    StartingCharms { charms: Vec<Text> },
    /// The run starts with this charm.
    Carry { name: Text },
    #[serde(untagged)]
    Run(gauntlet::Event),
}
