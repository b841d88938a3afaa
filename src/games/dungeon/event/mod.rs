//! Everything that the dungeon reports.

mod board;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::board::{Board, Intent, Reply, Threat};
use super::{
    data::{
        Bag, Class, EncounterKind, IntentKind, Item, ItemKind, Monster, Perks, Person, Place,
        Position, Quest, Race, Span,
    },
    state::is_default,
};
use crate::{
    content::Id,
    engine::{Direction, Name, Side},
};

/// Prose, straight from the world's data.
pub type Text = &'static str;
/// In a fight against two monsters, the one that an event is about.
pub type OneOfTwo = Option<Id<Monster>>;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Title,
    Credits {
        text: Text,
    },
    Races {
        name: Name,
    },
    Classes {
        race: Id<Race>,
    },
    Intro {
        name: Name,
        race: Id<Race>,
        class: Id<Class>,
        text: Text,
    },
    Resumed {
        name: Name,
    },
    Ending {
        text: Text,
    },

    Place(PlaceInfo),
    Unlocked {
        place: Id<Place>,
        key: Id<Item>,
    },
    Descended {
        floor: u32,
        record: bool,
    },
    Treasure {
        gold: u32,
    },
    Rested {
        text: Text,
        hp: u32,
    },
    /// The hero has got past a puzzle, and goes in.
    Solved {
        place: Id<Place>,
        text: Text,
    },
    Exits {
        exits: Vec<Exit>,
    },
    Waited,
    Located(Location),
    /// Told as the aim alone.
    Lead(Hint),
    /// Asked for, and told with its answer.
    Hint(Hint),

    Said {
        person: Id<Person>,
        text: Text,
    },
    Topics {
        person: Id<Person>,
        topics: Vec<Text>,
    },
    QuestOffered(QuestStatus),
    QuestAccepted(QuestStatus),
    QuestDone(QuestStatus),

    Gained {
        items: Vec<ItemInfo>,
    },
    LevelUp {
        level: u32,
        max_hp: u32,
        hp: u32,
        learned: Vec<AbilityInfo>,
    },
    Equipped(ItemInfo),
    Examined(ItemInfo),
    /// Scenery, a person or a monster.
    Described {
        name: Text,
        text: Text,
        stats: Option<FighterStats>,
    },
    Worn {
        item: Id<Item>,
        text: Text,
    },
    Drank {
        item: Id<Item>,
        healed: u32,
        hp: u32,
    },
    Dropped {
        item: Id<Item>,
        count: u32,
    },
    Bought {
        item: Id<Item>,
        count: u32,
        gold: u32,
    },
    Sold {
        item: Id<Item>,
        count: u32,
        gold: u32,
    },

    Wares {
        items: Vec<ItemInfo>,
    },
    /// What the hero could sell here.
    Bids {
        items: Vec<ItemInfo>,
    },
    Inventory {
        items: Vec<ItemInfo>,
        gold: u32,
    },
    Player(HeroStats),
    Quests {
        quests: Vec<QuestStatus>,
        next: Hint,
    },
    Map(Map),

    FightStart(FightStatus),
    /// A hero's ability, or a monster's trick.
    Ability {
        side: Side,
        name: Text,
        text: Text,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    /// `side` attacks, and `hp` is what the other has left.
    Blow {
        side: Side,
        damage_roll: u32,
        protection_roll: u32,
        /// What a shield took, besides `damage`.
        #[serde(skip_serializing_if = "is_default")]
        absorbed: u32,
        damage: u32,
        hp: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    Healed {
        side: Side,
        healed: u32,
        hp: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    Burned {
        side: Side,
        damage: u32,
        hp: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    Affected {
        side: Side,
        change: Change,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    TurnLost {
        side: Side,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    Warning {
        text: Text,
    },
    Revived {
        text: Text,
        hp: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    FightEnd {
        result: Outcome,
        monster: Id<Monster>,
        turns: u32,
        xp: u32,
        gold: u32,
    },
    KnockedOut {
        text: Text,
    },
    Defended,
    /// The hero's free blow follows.
    Riposte,

    DelveStart {
        seed: u64,
        floors: u32,
    },
    Intent(Intent),
    /// The hero's ability is lost to a mirror.
    Reflected,
    /// The monster's spell or counter comes to nothing.
    Foiled {
        kind: IntentKind,
        #[serde(skip_serializing_if = "Option::is_none")]
        monster: OneOfTwo,
    },
    Board(Board),
    /// One of two monsters falls, and the fight goes on.
    Felled {
        monster: Id<Monster>,
    },
    Used {
        item: Id<Item>,
    },
    /// What the relic does follows.
    Relic {
        item: Id<Item>,
    },
    /// A relic, a gadget or a monster changes the hero's pool.
    PoolChanged {
        by: i32,
        pool: u32,
    },
    Encounter(EncounterInfo),
    /// `lucky` is null where nothing was left to chance.
    Chose {
        option: String,
        lucky: Option<bool>,
        payoff: PayoffInfo,
        hp: u32,
    },
    DelveEnd(Record),
    /// The best first.
    Heroes {
        heroes: Vec<Record>,
    },
}

impl Event {
    /// The monster that an event of a fight names, if it does.
    pub fn monster(&self) -> Option<&Id<Monster>> {
        match self {
            Self::Ability { monster, .. }
            | Self::Blow { monster, .. }
            | Self::Healed { monster, .. }
            | Self::Burned { monster, .. }
            | Self::Affected { monster, .. }
            | Self::TurnLost { monster, .. }
            | Self::Revived { monster, .. }
            | Self::Foiled { monster, .. } => monster.as_ref(),
            Self::Felled { monster } => Some(monster),
            Self::Board(board) => board.foes.first().map(|threat| &threat.monster),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlaceInfo {
    pub name: String,
    pub text: Text,
    /// 0 outside the Depths.
    pub floor: u32,
    pub exits: Vec<Exit>,
    pub stairs: bool,
    /// One that the monster guards. Any other opens as the hero walks in.
    pub chest: bool,
    pub person: Option<Id<Person>>,
    pub monster: Option<Id<Monster>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<Id<Monster>>,
    pub items: Bag,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Exit {
    pub direction: Direction,
    pub to: String,
    /// The key that it needs, and the hero lacks.
    pub needs: Option<Id<Item>>,
    /// What bars the way, until its puzzle is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub barred: Option<Text>,
    /// In the delve, what can be told of an unexplored room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign: Option<Text>,
}

/// A quest, and how far along it is.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct QuestStatus {
    pub quest: Id<Quest>,
    pub giver: Id<Person>,
    pub place: Id<Place>,
    pub done: bool,
    pub bring: Id<Item>,
    pub count: u32,
    pub have: u32,
    pub xp: u32,
    pub gold: u32,
}

/// An item, with its figures in this hero's hands.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ItemInfo {
    pub item: Id<Item>,
    pub kind: ItemKind,
    pub count: u32,
    /// The damage or protection that it adds.
    pub range: Option<Span>,
    pub heals: Option<u32>,
    pub price: Option<u32>,
    pub sells_for: Option<u32>,
    pub equipped: bool,
    /// Better than what is equipped.
    pub upgrade: bool,
    #[serde(skip_serializing_if = "Perks::is_empty")]
    pub perks: Perks,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AbilityInfo {
    pub name: Text,
    pub level: u32,
    pub cost: u32,
    pub note: Text,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HeroStats {
    pub name: Name,
    pub race: Id<Race>,
    pub class: Id<Class>,
    pub level: u32,
    pub xp: u32,
    pub next_level_at: Option<u32>,
    pub hp: u32,
    pub max_hp: u32,
    pub pool: u32,
    pub max_pool: u32,
    pub gold: u32,
    pub weapon: Id<Item>,
    pub armour: Id<Item>,
    pub damage: Span,
    pub protection: Span,
    pub deepest: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FightStatus {
    pub monster: Id<Monster>,
    /// Those played so far: more than 0 when a fight is resumed or looked at.
    pub turns: u32,
    pub hero: FighterStats,
    pub foe: FighterStats,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<Partner>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Partner {
    pub monster: Id<Monster>,
    pub foe: FighterStats,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct FighterStats {
    pub hp: u32,
    pub max_hp: u32,
    pub damage: Span,
    pub protection: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Stunned,
    Unmoved,
    Burning,
    Stronger,
    Weaker,
    Guarded,
    Exposed,
    Shielded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Lose,
    Draw,
    Fled,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Hint {
    pub aim: String,
    pub place: String,
    /// An answer that is valid now, and a step towards the aim.
    pub answer: String,
    /// The story's own aim, where this is advice on gear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub story: Option<Aim>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Aim {
    pub aim: String,
    pub place: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Location {
    /// Who was asked after, if it was not the place itself.
    pub name: Option<String>,
    pub place: Id<Place>,
    /// The first step there, unless the hero has arrived.
    pub direction: Option<Direction>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Map {
    pub floor: u32,
    pub places: Vec<MapCell>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MapCell {
    pub name: String,
    pub spot: Position,
    pub mark: Mark,
    pub exits: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Here,
    Visited,
    /// Visited, and the way down.
    Stairs,
    Merchant,
    Unvisited,
    Locked,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EncounterInfo {
    pub kind: EncounterKind,
    pub name: Text,
    pub text: Text,
    pub options: Vec<OptionInfo>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct OptionInfo {
    pub name: String,
    /// Of `gives`, in percent.
    pub chance: u32,
    pub gives: PayoffInfo,
    pub otherwise: Option<PayoffInfo>,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct PayoffInfo {
    pub hp: i32,
    pub gold: i32,
    pub perks: Perks,
    pub item: Option<ItemInfo>,
}

/// How one delve ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    pub name: Name,
    pub race: Id<Race>,
    pub class: Id<Class>,
    pub level: u32,
    pub won: bool,
    pub floor: u32,
    pub score: u32,
    pub killer: Option<Id<Monster>>,
    pub epitaph: String,
}
