//! What happens in the gauntlet, besides the fights' own events.

use schemars::JsonSchema;
use serde::Serialize;

use super::state::RouteKind;
use crate::games::pokemon::{
    self,
    data::{AiKind, RewardKind},
    open::MemberInfo,
    pokedex::Card,
};

type Text = &'static str;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    GauntletStart {
        seed: u64,
        rank: u32,
        /// Of a daily.
        date: Option<String>,
        practice: bool,
        twists: Vec<Text>,
        charms: Vec<Text>,
        rules: Vec<Text>,
        /// Who waits at the top.
        boss: Option<Text>,
    },
    /// For `rules`: those in force, and the last boss's.
    Rules {
        rules: Vec<RuleInfo>,
    },
    /// For `team`.
    Team {
        team: Vec<MemberInfo>,
        charms: Vec<Text>,
    },
    Dex(Card),
    Routes {
        fight: usize,
        boss: bool,
        team: Vec<MemberInfo>,
        routes: Vec<RouteInfo>,
    },
    RouteTaken {
        name: String,
        boss: bool,
        line: Text,
    },
    FightWon {
        fight: usize,
        boss: bool,
        points: u32,
        score: u32,
        /// The charm that a boss hands over.
        trophy: Option<Text>,
    },
    Rewards {
        team: Vec<MemberInfo>,
        rewards: Vec<RewardInfo>,
    },
    Reward(RewardInfo),
    Gamble {
        roll: u32,
        won: bool,
    },
    GauntletEnd(Ending),
    #[serde(untagged)]
    Battle(pokemon::Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct RuleInfo {
    pub name: Text,
    pub about: Text,
    /// Whose it is, if it holds in one fight only.
    pub boss: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct RouteInfo {
    pub name: String,
    pub kind: RouteKind,
    pub ai: AiKind,
    /// Before any bonus for speed.
    pub points: u32,
    pub team: Vec<MemberInfo>,
    pub charms: Vec<Text>,
    pub rule: Option<RuleInfo>,
    /// The charm that a win brings.
    pub trophy: Option<Text>,
    /// A charm will be among the rewards.
    pub offers_charm: bool,
    /// Of a stop.
    pub about: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct RewardInfo {
    /// The answer that takes it.
    pub name: String,
    pub kind: RewardKind,
    pub about: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Ending {
    pub cleared: bool,
    pub won: usize,
    pub score: u32,
    /// The text to paste.
    pub share: String,
    /// The whole run, for `replay` and `race`. The record fills it in.
    pub code: String,
    pub is_best: bool,
    /// Of a daily: the score that `hint` makes. The record fills it in.
    pub par: Option<u32>,
    pub rank_opened: Option<u32>,
    pub ribbons: Vec<Text>,
    pub charms: Vec<Text>,
    pub streak: Option<u32>,
    /// When the next daily opens.
    pub next: Option<String>,
}
