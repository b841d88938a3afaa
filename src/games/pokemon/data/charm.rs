//! A charm: a trigger, and what it does for a whole team while that holds.

use serde::Deserialize;

use super::{Ailment, moves::StatChanges};
use crate::content::{Bounded, Percent};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    /// Only as part of a house rule can it do without.
    pub(super) about: Option<String>,
    /// To `hint`.
    #[serde(default = "usual_worth")]
    pub worth: Percent,
    #[serde(default)]
    pub when: Trigger,
    #[serde(default)]
    pub and: Trigger,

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
    #[serde(default)]
    pub bars: Vec<Barred>,

    // At the end of a turn, unless it [`Self::strikes_first`]. Shares are of full HP.
    /// Of its holder's, but never the last point.
    #[serde(default)]
    pub costs: Percent,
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
    pub faces: Vec<Bounded<1, 9>>,
    /// The faces come up one after another.
    #[serde(default)]
    pub in_order: bool,
    #[serde(default)]
    pub rerolls: Bounded<0, 9>,
    #[serde(default)]
    pub swaps: Bounded<0, 9>,
    #[serde(default)]
    pub heal_after_fight: Percent,
}

impl Charm {
    pub fn about(&self) -> &str {
        self.about.as_deref().unwrap_or_default()
    }

    /// Whether one Pokémon can have it to itself: nothing in it is counted for a whole fight.
    pub fn can_be_held(&self) -> bool {
        self.faces.is_empty()
            && self.rerolls.get() + self.swaps.get() + self.heal_after_fight.get() == 0
    }

    /// HP that the dice alone take goes before the moves, as anyone who reads the dice expects.
    pub fn strikes_first(&self) -> bool {
        self.saps.get() > 0 && self.when.is_of_dice() && !self.and.is_of_action()
    }

    /// It changes what a die shows, or what a face is worth.
    pub fn bends_dice(&self) -> bool {
        !self.faces.is_empty() || self.when.is_of_dice() || self.and.is_of_dice()
    }

    pub fn acts_last(&self) -> bool {
        self.heal.get() + self.costs.get() > 0
            || (self.saps.get() > 0 && !self.strikes_first())
            || self.inflicts.is_some()
            || !(self.raise.is_empty() && self.lower.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Barred {
    Guard,
    Switch,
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
    Attack,
    Tool,
    Switch,
    KnockOut,
}

impl Trigger {
    fn is_of_dice(self) -> bool {
        use Trigger::*;
        matches!(
            self,
            One | Two | Three | FoeOne | FoeThree | Doubles | Higher | Lower
        )
    }

    /// It waits on what its holder chooses.
    pub fn is_of_action(self) -> bool {
        use Trigger::*;
        matches!(self, Guard | Attack | Tool | Switch | KnockOut)
    }
}
