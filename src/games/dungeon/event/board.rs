//! What is reported before a round against monsters that show their moves.

use schemars::JsonSchema;
use serde::Serialize;

use super::{FighterStats, Text};
use crate::{
    content::Id,
    games::dungeon::{
        data::{Effect, IntentKind, Monster, Reach, Span},
        state::Condition,
    },
};

/// What a monster will do in a round.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Intent {
    pub monster: Id<Monster>,
    pub kind: IntentKind,
    pub name: Option<Text>,
    pub text: Text,
    /// Before protection.
    pub damage: Option<Span>,
    /// After it, for a hero who does not defend.
    pub harm: Option<Span>,
    /// The harm of a mirror that has nothing to reflect.
    pub otherwise: Option<Span>,
    /// The harm in that round that breaks a spell.
    pub breaks_at: Option<u32>,
    pub does: &'static [Effect],
    pub shared: bool,
    /// The rule of its kind.
    pub advice: Text,
}

/// All that there is to know before a round.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Board {
    pub turn: u32,
    /// The percent that a long fight has added to the monsters' blows.
    pub anger: u32,
    pub hero: FighterStats,
    pub condition: Condition,
    pub pool: u32,
    pub max_pool: u32,
    pub replies: Vec<Reply>,
    /// Those still standing.
    pub foes: Vec<Threat>,
}

/// The attack, an ability, affordable or not, or a gadget.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reply {
    pub answer: String,
    /// A gadget has none.
    pub number: Option<u32>,
    pub cost: u32,
    pub at: Reach,
    pub does: Vec<Effect>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Threat {
    pub monster: Id<Monster>,
    /// What aims a reply at it, while two stand.
    pub letter: Option<char>,
    pub foe: FighterStats,
    pub condition: Condition,
    pub now: Intent,
    pub next: Intent,
    /// The harm that it would do now to a hero who defends, before any shield.
    pub defended: Span,
    /// The harm that each of the replies would do to it now.
    pub takes: Vec<Span>,
}
