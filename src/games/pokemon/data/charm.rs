//! A charm: a trigger, and what it does for a whole team while that holds.

use serde::Deserialize;

use super::{Ailment, moves::StatChanges};
use crate::content::{Bounded, Percent};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    pub about: String,
    /// To `hint`.
    #[serde(default = "usual_worth")]
    pub worth: Percent,
    #[serde(default)]
    pub when: Trigger,

    // As the dice are rolled.
    #[serde(default)]
    pub roll: Bounded<-9, 9>,
    #[serde(default)]
    pub foe_roll: Bounded<-9, 9>,

    // In a hit. The first two are percentages added to the damage.
    #[serde(default)]
    pub dealt: Bounded<-100, 300>,
    #[serde(default)]
    pub taken: Bounded<-100, 300>,
    #[serde(default)]
    pub first: bool,
    #[serde(default)]
    pub pierces: bool,

    // At the end of a turn. Shares are of full HP.
    #[serde(default)]
    pub heal: Percent,
    #[serde(default)]
    pub saps: Percent,
    pub inflicts: Option<Ailment>,
    #[serde(default)]
    pub raise: StatChanges,
    #[serde(default)]
    pub lower: StatChanges,

    // Whatever the trigger.
    #[serde(default)]
    pub rerolls: Bounded<0, 9>,
    #[serde(default)]
    pub heal_after_fight: Percent,
}

fn usual_worth() -> Percent {
    Percent::new(38)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    #[default]
    Always,
    /// What its die shows.
    One,
    Two,
    Three,
    FoeOne,
    FoeThree,
    /// Its die against the foe's.
    Doubles,
    Higher,
    Lower,
    FirstTurn,
    /// It guards this turn; for a roll, it guarded in the last.
    Guard,
    /// The one who is out has not yet had a turn.
    Entering,
    /// At a third of its HP or less.
    Hurt,
    FoeAiling,
    /// Nobody is left on its bench.
    Last,

    // Known only at the end of a turn.
    Tool,
    Switch,
    KnockOut,
}
