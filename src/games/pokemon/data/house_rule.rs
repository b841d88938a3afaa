//! A house rule: a day's, a boss's or a bargain's. In a fight it is charms that nobody had to find.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Barred, Charm, Matchups};
use crate::{
    content::{Bounded, Id, Span},
    engine::Side,
};

/// A percentage of what would be.
pub type Factor = Bounded<1, 400>;

/// Where two rules set the same thing the later wins, and factors multiply.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseRule {
    pub about: String,
    /// To `hint`, as the price or the prize of a bargain.
    #[serde(default)]
    pub worth: Bounded<-100, 100>,

    // In a fight.
    #[serde(default)]
    you: Vec<Charm>,
    #[serde(default)]
    foe: Vec<Charm>,
    #[serde(default)]
    both: Vec<Charm>,
    pub types: Option<Matchups>,

    // The team.
    #[serde(default)]
    pub draft: DraftChange,
    pub hp: Option<Factor>,
    pub recruit_cost: Option<Factor>,

    // The road.
    /// Every trainer brings so many, who share the HP of the usual team.
    pub foes: Option<Bounded<1, 6>>,
    pub foe_hp: Option<Factor>,
    /// The numbers of fights that are bosses too.
    #[serde(default)]
    pub bosses: Vec<Bounded<1, 26>>,
    pub stops: Option<Bounded<0, 26>>,
    #[serde(default)]
    pub without: Vec<RewardKind>,
    /// Those that it would make a burden.
    #[serde(default)]
    pub without_charms: Vec<Id<Charm>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DraftChange {
    pub size: Option<Bounded<1, 6>>,
    pub offered: Option<Bounded<6, 20>>,
    pub budget: Option<Bounded<1, 9999>>,
    pub costs: Option<Span<1, 999>>,
    pub one_type: Option<bool>,
    pub charms: Option<Bounded<0, 9>>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RewardKind {
    Charm,
    Evolution,
    Recruit,
    Move,
    Rest,
    /// At a stop.
    Deal,
}

impl HouseRule {
    pub fn charms(&self, side: Side) -> impl Iterator<Item = &Charm> {
        let own = match side {
            Side::Player => &self.you,
            Side::Foe => &self.foe,
        };
        self.both.iter().chain(own)
    }

    /// Whether it bends the dice, or takes away the guard.
    pub fn voids_advice(&self) -> bool {
        let mut all = self.both.iter().chain(&self.you).chain(&self.foe);
        all.any(|it| it.bends_dice() || it.bars.contains(&Barred::Guard))
    }

    pub fn changes_fights(&self) -> bool {
        self.types.is_some() || self.both.len() + self.you.len() + self.foe.len() > 0
    }
}
