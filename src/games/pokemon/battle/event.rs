//! What happens in a battle. Of a turn's events only `Switch` allocates, and only if it is heard.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Position, Side};
use crate::{
    engine::Name,
    games::pokemon::data::{Ailment, Multiplier, RuleSet, Stat},
};

type Text = &'static str;

/// `side` is whoever `name` or `attacker` belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    BattleStart {
        rules: RuleSet,
        player: Box<FighterInfo>,
        foe: Box<FighterInfo>,
        /// The turns already played, in a battle resumed from a save.
        turns: u32,
    },
    Turn {
        number: u32,
    },
    Hit(Hit),
    /// A move without power. What it does follows.
    Use {
        side: Side,
        name: Text,
        #[serde(rename = "move")]
        used: Text,
    },
    Miss {
        side: Side,
        attacker: Text,
        #[serde(rename = "move")]
        used: Text,
    },
    NothingHappened {
        side: Side,
    },
    /// A turn without a move.
    Skip {
        side: Side,
        name: Text,
        cause: Cause,
    },
    Stat {
        side: Side,
        name: Text,
        stat: Stat,
        change: i32,
        value: u32,
    },
    PartySpeed {
        side: Side,
        speed: u32,
    },
    Block {
        side: Side,
        name: Text,
    },
    Heal {
        side: Side,
        name: Text,
        cause: Cause,
        amount: u32,
        hp: u32,
    },
    /// HP lost to anything but a hit.
    Sap {
        side: Side,
        name: Text,
        cause: Cause,
        amount: u32,
        hp: u32,
    },
    Status {
        side: Side,
        name: Text,
        status: Ailment,
        /// As they are now.
        attack: u32,
        speed: u32,
    },
    StatusEnd {
        side: Side,
        name: Text,
        status: Ailment,
        /// As they are now.
        attack: u32,
        speed: u32,
    },
    /// Another Pokémon takes the field.
    Switch {
        side: Side,
        pokemon: Box<FighterInfo>,
    },
    /// Its type shut out a move without power.
    Immune {
        side: Side,
        name: Text,
    },
    Seeded {
        side: Side,
        name: Text,
    },
    Transform {
        side: Side,
        name: Text,
        into: Text,
    },
    /// The dice of the coming turn, under the open rules.
    Dice {
        player: u8,
        foe: u8,
    },
    /// Before every `action` prompt. `side` is who is asked.
    Position {
        side: Side,
        player: Box<Position>,
        foe: Box<Position>,
    },
    Guard {
        side: Side,
        name: Text,
    },
    /// A charm acts. What it does follows.
    Charm {
        side: Side,
        name: Text,
    },
    /// A house rule acts for a side, or on it. What it does follows.
    Rule {
        side: Side,
        name: Text,
    },
    Hint {
        answer: String,
        /// Of winning the battle, as a percentage.
        #[serde(skip_serializing_if = "Option::is_none")]
        chance: Option<u32>,
    },
    /// The turn that cost the most, if any cost much, in points of the chance to win.
    Review {
        side: Side,
        turn: Option<u32>,
        played: Option<String>,
        better: Option<String>,
        cost: u32,
    },
    /// A Pokémon joins a team in a draft.
    Drafted {
        side: Side,
        name: Text,
        cost: u32,
        budget_left: u32,
    },
    Faint {
        side: Side,
        name: Text,
    },
    BattleEnd {
        result: Outcome,
        turns: u32,
        /// Of a team battle.
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<String>,
    },
    Experience {
        name: Text,
        gained: u32,
    },
    LevelUp {
        name: Text,
        level: u32,
    },
    Tally {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
        wins: u32,
        losses: u32,
        draws: u32,
        streak: u32,
    },
}

impl Event {
    pub fn battle_end(result: Outcome, turns: u32) -> Self {
        Self::BattleEnd {
            result,
            turns,
            code: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Hit {
    pub side: Side,
    pub attacker: Text,
    pub defender: Text,
    #[serde(rename = "move")]
    pub used: Text,
    pub move_type: Text,
    pub roll: u32,
    pub power: u32,
    pub attack: u32,
    pub effectiveness: Multiplier,
    /// The formula's figure, even where less HP was left.
    pub damage: u32,
    pub hp: u32,
    /// Under the full rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critical: Option<bool>,
    /// Under the full and open rules: the share that the defence let through.
    #[serde(rename = "guard", skip_serializing_if = "Option::is_none")]
    pub defence: Option<Multiplier>,
    /// Under the open rules, each where it applies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_type: Option<Multiplier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guarded: Option<Multiplier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub charms: Option<Multiplier>,
}

/// A Pokémon as it enters the battle.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FighterInfo {
    pub name: Text,
    /// Where `name` is a nickname.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<Text>,
    pub hp: u32,
    pub max_hp: u32,
    pub types: Vec<String>,
    pub attack: u32,
    pub defence: u32,
    pub speed: u32,
    pub moves: Vec<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Ailment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Move,
    Drain,
    Recoil,
    Potion,
    Waiting,
    Charging,
    Recharging,
    Blocked,
    Seeds,
    Charm,
    #[serde(untagged)]
    Ailment(Ailment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Lose,
    Draw,
    Fled,
    Caught,
}
