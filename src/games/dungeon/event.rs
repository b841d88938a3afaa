//! Everything that the dungeon reports.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    rules::{Bag, Chart, Lead},
    world::{Class, Item, Kind, Monster, Person, Place, Quest, Race, Span},
};
use crate::{
    content::Id,
    engine::{Direction, Name, Side},
};

/// Prose, straight from the world's data.
pub type Words = &'static str;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Title,
    Credits {
        text: Words,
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
        text: Words,
    },
    Resumed {
        name: Name,
    },
    Ending {
        text: Words,
    },

    Place(Surroundings),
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
        text: Words,
        hp: u32,
    },
    Lead(Lead),

    Said {
        person: Id<Person>,
        text: Words,
    },
    QuestOffered(Errand),
    QuestAccepted(Errand),
    QuestDone(Errand),

    Gained {
        items: Vec<Article>,
    },
    LevelUp {
        level: u32,
        max_hp: u32,
        learned: Vec<Skill>,
    },
    Equipped(Article),
    Examined(Article),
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
        items: Vec<Article>,
    },
    /// What the hero could sell here.
    Bids {
        items: Vec<Article>,
    },
    Inventory {
        items: Vec<Article>,
        gold: u32,
    },
    Player(Sheet),
    Quests {
        quests: Vec<Errand>,
        next: Lead,
    },
    Map(Chart),

    FightStart(Matchup),
    /// A hero's ability, or a monster's trick.
    Ability {
        side: Side,
        name: Words,
        text: Words,
    },
    /// `side` attacks, and `hp` is what the other has left.
    Blow {
        side: Side,
        damage_roll: u32,
        protection_roll: u32,
        damage: u32,
        hp: u32,
    },
    Healed {
        side: Side,
        healed: u32,
        hp: u32,
    },
    Burned {
        side: Side,
        damage: u32,
        hp: u32,
    },
    Affected {
        side: Side,
        change: Change,
    },
    TurnLost {
        side: Side,
    },
    Warning {
        text: Words,
    },
    Revived {
        text: Words,
        hp: u32,
    },
    FightEnd {
        result: Outcome,
        monster: Id<Monster>,
        turns: u32,
        xp: u32,
        gold: u32,
    },
    KnockedOut {
        text: Words,
    },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Surroundings {
    pub name: String,
    pub text: Words,
    /// 0 outside the Depths.
    pub floor: u32,
    pub exits: Vec<Exit>,
    pub stairs: bool,
    /// One that the monster guards. Any other opens as the hero walks in.
    pub chest: bool,
    pub person: Option<Id<Person>>,
    pub monster: Option<Id<Monster>>,
    pub items: Bag,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Exit {
    pub direction: Direction,
    pub to: String,
    /// The key that it needs, and the hero lacks.
    pub needs: Option<Id<Item>>,
}

/// A quest, and how far along it is.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Errand {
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
pub struct Article {
    pub item: Id<Item>,
    pub kind: Kind,
    pub count: u32,
    /// The damage or protection that it adds.
    pub range: Option<Span>,
    pub heals: Option<u32>,
    pub price: Option<u32>,
    pub sells_for: Option<u32>,
    pub equipped: bool,
    /// Better than what is equipped.
    pub upgrade: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Skill {
    pub name: Words,
    pub level: u32,
    pub cost: u32,
    pub note: Words,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Sheet {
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
pub struct Matchup {
    pub monster: Id<Monster>,
    /// Those played so far: more than 0 when a fight is resumed or looked at.
    pub turns: u32,
    pub hero: Contender,
    pub foe: Contender,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Contender {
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Lose,
    Draw,
    Fled,
}
