//! What happens in the adventure, besides the battles' own events.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::data::Spot;
use crate::{
    engine::{Direction, Sink},
    games::pokemon::{self, FighterInfo, battle::Position, data::Ailment},
};

type Text = &'static str;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// Room 1.
    Porch,
    Starter {
        name: Text,
        level: u32,
    },
    /// On coming in, on resuming, and for `map`.
    Room {
        room: u32,
        name: Text,
        at: Spot,
        /// Those who can be challenged.
        trainers: Vec<Text>,
    },
    /// For `exits`: the rooms that the two doors lead to.
    Exits {
        onward: Option<u32>,
        back: Option<u32>,
    },
    Walk {
        path: Vec<Spot>,
    },
    Bump {
        direction: Direction,
    },
    Found {
        item: Text,
    },
    Healed,
    Gift {
        item: Text,
        count: u32,
    },
    Encounter {
        name: Text,
        level: u32,
        boss: bool,
    },
    SendOut {
        player: Box<FighterInfo>,
    },
    /// After each `position` of a wild battle.
    Odds(Odds),
    Throw {
        ball: Text,
        name: Text,
        chance: u32,
        caught: bool,
    },
    BrokeFree {
        name: Text,
    },
    Caught {
        name: Text,
        boxed: bool,
    },
    /// `hp` is the Pokémon's, afterwards.
    ItemUsed {
        item: Text,
        name: Text,
        hp: u32,
        active: bool,
    },
    /// The `--timer` ran out.
    FoeFled {
        name: Text,
    },
    Learn {
        name: Text,
        #[serde(rename = "move")]
        learnt: Text,
        forgot: Option<Text>,
    },
    Evolve {
        name: Text,
        into: Text,
    },
    /// After the `level_up`s of one battle: all of them.
    Grew {
        party: Vec<Member>,
    },
    /// A Pokémon's experience was cut short, for want of badges.
    Capped {
        level: u32,
    },
    /// `coins` is how many are now held.
    Coins {
        change: i64,
        coins: u32,
    },
    /// Before every `shop` prompt.
    Shop {
        coins: u32,
        wares: Vec<WareInfo>,
    },
    Bought {
        name: Text,
        count: u32,
        price: u32,
        coins: u32,
    },
    /// Without a `name`, the charm is back in the bag.
    Held {
        charm: Text,
        name: Option<Text>,
    },
    Nicknamed {
        species: Text,
        name: Text,
    },
    /// The whole party fainted.
    Wake,
    /// The battle is over, and the trainer is in the room again.
    Back {
        room: u32,
    },
    Ending {
        battles: u32,
    },
    /// An item ended the ailment of the one who is out. The figures are as they are now.
    Cured {
        name: Text,
        status: Ailment,
        attack: u32,
        speed: u32,
    },
    /// For a Pokémon whose moves were chosen, in place of `learn`.
    CanLearn {
        name: Text,
        #[serde(rename = "move")]
        learnt: Text,
    },
    /// Why the hint was to train: the party is too weak for this trainer.
    NeedsTraining {
        name: Text,
    },
    /// Whom to beat next: after `room`, and after a trainer's battle.
    Next(Opponent),
    /// For `talk`.
    Trainer(TrainerInfo),
    /// A trainer's battle begins, or resumes.
    Challenge(TrainerInfo),
    ChallengeEnd {
        trainer: Text,
        name: Text,
        won: bool,
    },
    /// `badges` is how many are now held.
    Badge {
        badge: Text,
        badges: usize,
    },
    PrizeItem {
        item: Text,
        count: u32,
    },
    PrizePokemon {
        name: Text,
        level: u32,
        boxed: bool,
    },
    PrizeMove {
        #[serde(rename = "move")]
        taught: Text,
    },
    LeagueLeft,
    /// The true ending.
    Champion {
        battles: u32,
    },
    /// For `party N`, and once moves are chosen.
    Member {
        #[serde(flatten)]
        member: Member,
        attack: u32,
        defence: u32,
        speed: u32,
        /// Left of each move.
        pp: Vec<u8>,
        /// Its moves were chosen, and will not change by themselves.
        chosen: bool,
        details: Vec<MoveInfo>,
    },
    /// Before every `moves` prompt: all that it can choose from.
    Moves {
        name: Text,
        known: Vec<Text>,
        /// So far, for the new set.
        picked: Vec<Text>,
        learnt: Vec<MoveInfo>,
    },
    /// For `dex NAME`.
    Species {
        name: Text,
        types: Vec<String>,
        caught: bool,
        weak_to: Vec<Text>,
        rooms: Vec<u32>,
        evolves_from: Option<Text>,
        evolves: Vec<EvolutionInfo>,
        learns: IndexMap<Text, u32>,
    },
    /// For a question about a move.
    MovePage(MoveInfo),
    /// For a question about the battle. Only a wild one has `odds`.
    Matchup {
        player: Box<Position>,
        foe: Box<Position>,
        odds: Option<Odds>,
    },
    Badges {
        badges: Vec<Text>,
        level_cap: u32,
        next: Option<Opponent>,
    },
    /// For a question about the rules.
    Note {
        text: Text,
    },
    Party {
        party: Vec<Member>,
        boxed: usize,
    },
    Bag {
        bag: BTreeMap<Text, u32>,
        coins: u32,
        /// Each with who holds it.
        charms: BTreeMap<Text, Option<Text>>,
    },
    Dex {
        seen: Vec<Text>,
        caught: Vec<Text>,
    },
    #[serde(untagged)]
    Battle(pokemon::Event),
}

/// One of the party.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Member {
    /// Its nickname, if it has one.
    pub name: Text,
    pub species: Text,
    pub charm: Option<Text>,
    pub level: u32,
    pub hp: u32,
    pub max_hp: u32,
    pub xp: u32,
    pub status: Option<Ailment>,
    pub moves: Vec<Text>,
    pub types: Vec<String>,
    pub evolves: Vec<EvolutionInfo>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct EvolutionInfo {
    pub into: Text,
    pub level: Option<u32>,
    pub item: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct MoveInfo {
    pub name: Text,
    #[serde(rename = "type")]
    pub kind: Text,
    pub power: u32,
    /// The same as `power`.
    pub open_power: u32,
    pub accuracy: u32,
    pub max_pp: u8,
    pub effects: Vec<String>,
}

/// What a throw would do on this turn.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Odds {
    /// The likeliest in the bag.
    pub ball: Option<Text>,
    pub chance: u32,
    /// With the highest die.
    pub best_chance: u32,
    /// It is over the level that the badges allow.
    pub too_strong: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct WareInfo {
    pub name: Text,
    pub price: u32,
    pub about: String,
}

/// A trainer, or the boss. `level` is that of their best Pokémon.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Opponent {
    pub name: Text,
    pub title: Option<Text>,
    pub room: u32,
    pub level: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct TrainerInfo {
    /// The entry in the data. The rival has one for each meeting.
    pub trainer: Text,
    pub name: Text,
    pub badge: Option<Text>,
    pub pokemon: Vec<TrainerPokemon>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct TrainerPokemon {
    pub name: Text,
    pub level: u32,
    pub types: Vec<String>,
}

impl Event {
    /// Passes a battle's events on as the adventure's.
    pub(super) fn relay(is_wild: bool, events: &mut impl Sink<Self>) -> impl Sink<pokemon::Event> {
        let in_the_wild = |event| match event {
            pokemon::Event::Switch {
                pokemon: player, ..
            } => Self::SendOut { player },
            event => Self::Battle(event),
        };
        events.through(if is_wild { in_the_wild } else { Self::Battle })
    }
}
