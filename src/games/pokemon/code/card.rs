//! What a code says of its game under any rules and data. Its layout must never change.

use std::sync::LazyLock;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Bits, Reader};
use crate::{
    content::{self, Id, Pack},
    engine::text::{counted, is_unprintable, list},
    games::pokemon::{
        Outcome,
        battle::MAX_TEAM,
        data::{BattleData, SpeciesData},
        gauntlet::daily_seed,
    },
};

/// So that a card always fits in a code.
const MAX_NAME_CHARS: usize = 24;
const OUTCOMES: [Outcome; 3] = [Outcome::Win, Outcome::Lose, Outcome::Draw];
const FIRST_YEAR: i16 = 2024;

/// A pack may renumber the Pokédex, and a code must read the same without it.
static BUILT_IN: LazyLock<BattleData> =
    LazyLock::new(|| content::load(&Pack::default()).expect("the built-in data loads"));

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Card {
    Gauntlet(RunCard),
    Team(BattleCard),
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct RunCard {
    /// Of a daily.
    #[schemars(with = "Option<String>")]
    pub date: Option<Date>,
    pub seed: u64,
    pub rank: u32,
    pub cleared: bool,
    pub won: usize,
    pub score: u32,
    pub hinted: bool,
    pub practice: bool,
    pub team: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct BattleCard {
    /// For the first player.
    pub result: Outcome,
    pub turns: u32,
    pub hinted: bool,
    pub versus: bool,
    pub team: Vec<String>,
}

/// For a card's `team`.
pub fn names<'a>(ids: impl Iterator<Item = &'a Id<SpeciesData>>) -> Vec<String> {
    let name = |id: &Id<_>| id.as_str().chars().take(MAX_NAME_CHARS).collect();
    ids.map(name).collect()
}

impl Card {
    pub fn date(&self) -> Option<Date> {
        match self {
            Self::Gauntlet(it) => it.date,
            Self::Team(_) => None,
        }
    }

    pub fn team(&self) -> &[String] {
        match self {
            Self::Gauntlet(it) => &it.team,
            Self::Team(it) => &it.team,
        }
    }

    /// Such as "the daily of 2030-01-31".
    pub fn title(&self) -> String {
        match (self, self.date()) {
            (_, Some(date)) => format!("the daily of {date}"),
            (Self::Gauntlet(it), _) => format!("a gauntlet of rank {}, seed {}", it.rank, it.seed),
            (Self::Team(_), _) => "a team battle".to_owned(),
        }
    }

    /// Such as "cleared, 1500 points, with hints".
    pub fn result(&self) -> String {
        let (mut notes, hinted) = match self {
            Self::Gauntlet(it) => {
                let mut notes = vec![match it.cleared {
                    true => "cleared".to_owned(),
                    false => format!("{} won", it.won),
                }];
                notes.push(counted(it.score, "point"));
                notes.extend(it.practice.then(|| "practice".to_owned()));
                (notes, it.hinted)
            }
            Self::Team(it) => {
                let verb = match (it.result, it.versus) {
                    (Outcome::Win, false) => "won",
                    (Outcome::Win, true) => "Player 1 won",
                    (Outcome::Lose, false) => "lost",
                    (Outcome::Lose, true) => "Player 2 won",
                    _ => "drawn",
                };
                let turns = counted(it.turns, "turn");
                (vec![format!("{verb} in {turns}")], it.hinted)
            }
        };
        notes.extend(hinted.then(|| "with hints".to_owned()));
        notes.join(", ")
    }

    pub fn team_in_words(&self) -> String {
        match self.team() {
            [] => "nobody".to_owned(),
            team => list(team, "and"),
        }
    }

    pub(super) fn write(&self, bits: &mut Bits) {
        match self {
            Self::Gauntlet(it) => {
                bits.flag(false).flag(it.date.is_some());
                match it.date {
                    Some(date) => write_date(date, bits),
                    None => _ = bits.number(it.seed, 29).number(it.rank, 1),
                }
                bits.number(it.won as u64, 3).number(it.score, 11);
                bits.flag(it.cleared).flag(it.hinted).flag(it.practice);
            }
            Self::Team(it) => {
                let result = OUTCOMES.iter().take_while(|&&other| other != it.result);
                bits.flag(true).fixed(result.count() as u64, 2);
                bits.number(it.turns, 4).flag(it.hinted).flag(it.versus);
            }
        }
        bits.count(self.team());
        self.team().iter().for_each(|name| write_name(name, bits));
    }

    pub(super) fn read(bits: &mut Reader) -> Option<Self> {
        if bits.flag()? {
            return Some(Self::Team(BattleCard {
                result: *OUTCOMES.get(bits.fixed::<usize>(2)?)?,
                turns: bits.number(4)?,
                hinted: bits.flag()?,
                versus: bits.flag()?,
                team: bits.list(MAX_TEAM, read_name)?,
            }));
        }
        let (date, seed, rank) = match bits.flag()? {
            true => read_date(bits).map(|date| (Some(date), daily_seed(date), 1))?,
            false => (None, bits.number(29)?, bits.number(1)?),
        };
        Some(Self::Gauntlet(RunCard {
            date,
            seed,
            rank,
            won: bits.number(3)?,
            score: bits.number(11)?,
            cleared: bits.flag()?,
            hinted: bits.flag()?,
            practice: bits.flag()?,
            team: bits.list(MAX_TEAM, read_name)?,
        }))
    }
}

fn write_date(date: Date, bits: &mut Bits) {
    bits.number(date.year().wrapping_sub(FIRST_YEAR).cast_unsigned(), 3);
    bits.fixed(date.month().cast_unsigned(), 4);
    bits.fixed(date.day().cast_unsigned(), 5);
}

fn read_date(bits: &mut Reader) -> Option<Date> {
    let year = bits
        .number::<u16>(3)?
        .cast_signed()
        .wrapping_add(FIRST_YEAR);
    Date::new(year, bits.fixed(4)?, bits.fixed(5)?).ok()
}

/// Its number in the built-in Pokédex, or else 0 and its name.
fn write_name(name: &str, bits: &mut Bits) {
    let entry = BUILT_IN
        .pokemon
        .find(name)
        .filter(|(id, _)| id.as_str() == name);
    let number = entry.and_then(|(_, it)| it.number).map_or(0, |it| it.get());
    bits.number(number, 7);
    if number == 0 {
        bits.count(name.as_bytes());
        name.bytes().for_each(|byte| _ = bits.fixed(byte, u8::BITS));
    }
}

fn read_name(bits: &mut Reader) -> Option<String> {
    let number: u32 = bits.number(7)?;
    if number == 0 {
        let bytes = bits.list(4 * MAX_NAME_CHARS, |bits| bits.fixed(u8::BITS))?;
        let name = String::from_utf8(bytes).ok()?;
        return (!name.contains(is_unprintable)).then_some(name);
    }
    let mut all = BUILT_IN.pokemon.iter();
    let known = all.find(|(_, it)| it.number.is_some_and(|it| it.get() == number));
    Some(known.map_or(format!("number {number}"), |(id, _)| id.to_string()))
}
