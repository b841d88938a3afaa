//! Everything that changes during a battle.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::{
    Fighter, FighterState, Side, Sides,
    event::Event,
    fighter_state::{MAX_STAGES, is_default},
};
use crate::engine::{InvalidSave, Sink};

pub const MAX_TEAM: usize = 6;
pub const GUARD_NUMBER: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleState {
    pub teams: Sides<TeamState>,
    pub turns: u32,
    /// A turn is being played. A mode may begin it, to use an item or a ball first.
    #[serde(skip)]
    pub(super) turn_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamState {
    pub members: Members,
    /// The place of the one who is out.
    pub active: u8,
    pub(super) speed_stages: i32,

    // The rest is for the open rules.
    #[serde(default)]
    pub roll: u8,
    /// It guards in this turn; between turns, it guarded in the last.
    #[serde(default)]
    pub guarding: bool,
    /// The one who is out has had a turn.
    #[serde(default)]
    pub(super) has_acted: bool,
    #[serde(default)]
    pub rerolls: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub swaps: u8,
}

/// A list that is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<FighterState>", into = "Vec<FighterState>")]
pub struct Members {
    all: [FighterState; MAX_TEAM],
    count: u8,
}

impl BattleState {
    pub fn new(teams: Sides<TeamState>) -> Self {
        Self {
            teams,
            turns: 0,
            turn_begun: false,
        }
    }

    #[inline(always)]
    pub fn active(&self, side: Side) -> &FighterState {
        let team = &self.teams[side];
        &team.members.all[usize::from(team.active)]
    }

    #[inline(always)]
    pub fn active_mut(&mut self, side: Side) -> &mut FighterState {
        let team = &mut self.teams[side];
        &mut team.members.all[usize::from(team.active)]
    }

    /// Somebody has fainted, and the next step only brings in who comes after.
    #[inline(always)]
    pub fn is_replacing(&self) -> bool {
        self.active(Side::Player).hp == 0 || self.active(Side::Foe).hp == 0
    }

    /// For a mode that acts before the moves. Otherwise the step begins its own turn.
    pub fn begin_turn(&mut self, events: &mut dyn Sink<Event>) {
        let number = self.count_turn();
        events.emit(Event::Turn { number });
    }

    #[inline(always)]
    pub(super) fn count_turn(&mut self) -> u32 {
        (self.turns, self.turn_begun) = (self.turns + 1, true);
        self.turns
    }
}

impl TeamState {
    pub fn new(members: impl IntoIterator<Item = FighterState>, active: u8) -> Self {
        Self {
            members: members.into_iter().collect(),
            active,
            speed_stages: 0,
            roll: 0,
            guarding: false,
            has_acted: false,
            rerolls: 0,
            swaps: 0,
        }
    }

    /// The team enters as it is: hurt, ailing or short of PP. The first who stands leads.
    pub fn carry_over(&mut self, members: impl IntoIterator<Item = FighterState>) {
        self.members = members.into_iter().collect();
        self.active = self.members.iter().position(|it| it.hp > 0).unwrap_or(0) as u8;
    }

    /// The places of those who could come in.
    pub fn bench(&self) -> impl Iterator<Item = u8> + Clone {
        let places = (0..).zip(self.members.iter());
        places.filter_map(|(place, it)| (place != self.active && it.hp > 0).then_some(place))
    }

    /// The numbers follow the moves' and the guard's. The first member, who leads, has the last.
    pub fn switch_number(&self, member: u8) -> u32 {
        GUARD_NUMBER
            + u32::from(if member == 0 {
                self.members.count
            } else {
                member
            })
    }

    #[inline(always)]
    pub fn is_beaten(&self) -> bool {
        self.members.iter().all(|member| member.hp == 0)
    }

    pub(super) fn validate(&self, fighters: &[Fighter]) -> Result<(), InvalidSave> {
        let matches = self.members.len() == fighters.len() && self.active < self.members.count;
        InvalidSave::unless(matches, "the Pokémon in the battle are not the team's")?;
        InvalidSave::unless_within("a party's speed", self.speed_stages, 0..=MAX_STAGES)?;
        InvalidSave::unless(!self.is_beaten(), "a fainted Pokémon is battling")?;
        InvalidSave::unless_within("a die", self.roll, 0..=10)?;
        let mut members = self.members.iter().zip(fighters);
        members.try_for_each(|(member, fighter)| member.validate(fighter))
    }
}

impl Deref for Members {
    type Target = [FighterState];

    #[inline(always)]
    fn deref(&self) -> &[FighterState] {
        &self.all[..self.count.into()]
    }
}

impl DerefMut for Members {
    fn deref_mut(&mut self) -> &mut [FighterState] {
        &mut self.all[..self.count.into()]
    }
}

impl FromIterator<FighterState> for Members {
    fn from_iter<I: IntoIterator<Item = FighterState>>(members: I) -> Self {
        let (mut all, mut count) = ([FighterState::default(); MAX_TEAM], 0);
        for (place, member) in all.iter_mut().zip(members) {
            (*place, count) = (member, count + 1);
        }
        Self { all, count }
    }
}

impl TryFrom<Vec<FighterState>> for Members {
    type Error = InvalidSave;

    fn try_from(members: Vec<FighterState>) -> Result<Self, InvalidSave> {
        InvalidSave::unless_within("a team's size", members.len(), 1..=MAX_TEAM)?;
        Ok(members.into_iter().collect())
    }
}

impl From<Members> for Vec<FighterState> {
    fn from(members: Members) -> Self {
        members.to_vec()
    }
}
