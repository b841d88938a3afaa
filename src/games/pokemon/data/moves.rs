//! A move: its figures, and the effects that it is composed of.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Ailment, BattleData, Type};
use crate::content::{Bounded, Id, Label, Percent, Place, Span};

const MAX_USUAL_POWER: u32 = 15;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    #[serde(rename = "type")]
    pub kind: Id<Type>,
    #[serde(default)]
    pub power: Bounded<0, 99>,
    #[serde(default = "Percent::highest")]
    pub accuracy: Percent,
    #[serde(default = "usual_pp")]
    pub pp: Bounded<1, 99>,
    #[serde(default)]
    pub aliases: Vec<Label>,

    /// Of the HP taken, the share that its user loses.
    #[serde(default)]
    pub recoil: Percent,
    /// Of the HP taken, the share that its user gains.
    #[serde(default)]
    pub drain: Percent,
    /// Of its user's full HP.
    #[serde(default)]
    pub heal: Percent,
    /// Its user's stats.
    #[serde(default)]
    pub raise: StatChanges,
    /// The foe's stats.
    #[serde(default)]
    pub lower: StatChanges,
    /// The chance of what it does to the foe besides damage: `lower`, `inflicts` and `blocks`.
    #[serde(default = "Percent::highest")]
    pub chance: Percent,

    // The classic rules leave out all that follows.
    pub inflicts: Option<Ailment>,
    /// Makes the foe's next attack fail.
    #[serde(default)]
    pub blocks: bool,
    #[serde(default)]
    pub priority: Bounded<-9, 9>,
    pub hits: Option<Span<1, 9>>,
    /// Takes a turn to get ready.
    #[serde(default)]
    pub charge: bool,
    /// Takes a turn to get over.
    #[serde(default)]
    pub recharge: bool,
    /// Its power doubles with each use in a row.
    #[serde(default)]
    pub builds_up: bool,
    #[serde(default)]
    pub high_critical: bool,
    /// Uses the foe's last move in its place.
    #[serde(default)]
    pub copy: bool,
    /// Stages of speed for the user's whole party, until the battle ends.
    #[serde(default)]
    pub party_speed: Bounded<0, 4>,
    /// The share of the foe's full HP that goes to its user's side after each turn.
    #[serde(default)]
    pub seeds: Percent,
    /// Its user falls asleep, in place of any other ailment.
    #[serde(default)]
    pub sleeps: bool,
    /// Its user faints.
    #[serde(default)]
    pub faints: bool,
    /// Undoes the foe's raised stats, and its user's lowered ones.
    #[serde(default)]
    pub clears: bool,
    /// Its user takes the foe's types, figures and moves, until it leaves the field.
    #[serde(default)]
    pub transforms: bool,
    /// Uses one of these in its place, at random.
    #[serde(default)]
    pub calls: Vec<Id<Move>>,
    /// A guard does not lessen it.
    #[serde(default)]
    pub pierces: bool,
}

fn usual_pp() -> Bounded<1, 99> {
    Bounded::new(20)
}

impl Move {
    /// Under the open rules, where no count is left to luck.
    pub fn usual_hits(&self) -> u32 {
        self.hits.map_or(1, |hits| (hits.low() + hits.high()) / 2)
    }

    /// Whether it only stands for another move, or takes another's place.
    pub fn is_indirect(&self) -> bool {
        self.copy || self.transforms || !self.calls.is_empty()
    }

    pub(super) fn check(&self, place: Place, data: &BattleData) {
        place.refer("type", &self.kind, &data.types);
        for called in &self.calls {
            if place
                .refer("calls", called, &data.moves)
                .is_some_and(Self::is_indirect)
            {
                place.report(
                    "calls",
                    format!("`{called}` is no move of its own: take it out"),
                );
            }
        }
        if self.power.get() > MAX_USUAL_POWER {
            let (power, meant) = (self.power, self.power.get().div_ceil(20));
            let hint = format!(
                "powers here are a twentieth of the Pokémon games', so you may mean {meant}"
            );
            place.warn(
                "power",
                format!("{power} would end most battles in one hit: {hint}"),
            );
        }
    }

    pub fn max_pp(&self) -> u8 {
        self.pp.get() as u8
    }

    /// Whether it is aimed at the foe, and so can miss.
    pub fn is_aimed(&self) -> bool {
        self.power.get() > 0 || self.affects_foe()
    }

    /// Under the full rules: its power in an average turn, in hundredths.
    pub fn average_power(&self) -> u32 {
        let twice_the_hits = self.hits.map_or(2, |hits| hits.low() + hits.high());
        let turns = 1 + u32::from(self.charge) + u32::from(self.recharge);
        self.power.get() * twice_the_hits * self.accuracy.get() / (2 * turns)
    }

    /// Whether it does anything to the foe besides damage.
    pub fn affects_foe(&self) -> bool {
        self.inflicts.is_some() || self.blocks || self.seeds.get() > 0 || !self.lower.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Stat {
    Attack,
    Defence,
    Speed,
    Accuracy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StatChanges {
    attack: Bounded<0, 4>,
    defence: Bounded<0, 4>,
    speed: Bounded<0, 4>,
    accuracy: Bounded<0, 4>,
}

impl StatChanges {
    #[inline]
    pub fn attack(&self) -> i32 {
        self.attack.signed()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Stat, i32)> {
        let all = [
            (Stat::Attack, self.attack.signed()),
            (Stat::Defence, self.defence.signed()),
            (Stat::Speed, self.speed.signed()),
            (Stat::Accuracy, self.accuracy.signed()),
        ];
        all.into_iter().filter(|&(_, stages)| stages > 0)
    }
}
