//! A trainer's save: what lasts, and the runs that are under way.

use std::collections::BTreeMap;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::data::GauntletData;
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, SaveState, SeededDice},
    games::pokemon::{
        battle::{FighterState, MAX_TEAM},
        data::{AiKind, Charm, Move, SpeciesData},
        open::{Entrant, Fight, Roster},
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct State {
    pub profile: Profile,
    /// Each waits while the other is played.
    pub run: Option<Run>,
    pub daily_run: Option<Run>,
}

impl SaveState for State {
    const GAME: GameId = GameId("gauntlet");
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    /// The highest rank cleared, or 0.
    pub cleared: u32,
    pub best_score: u32,
    /// The highest rank that each has cleared.
    pub ribbons: BTreeMap<Id<SpeciesData>, u32>,
    /// The latest first try at a daily.
    pub daily: Option<DailyResult>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DailyResult {
    pub date: Date,
    pub won: u32,
    pub score: u32,
    /// Days in a row, up to this one.
    pub streak: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    pub rank: u32,
    /// Of a daily.
    pub date: Option<Date>,
    /// It opens no rank, gives no ribbon and keeps no streak.
    pub practice: bool,
    pub hinted: bool,
    pub team: Vec<Member>,
    pub charms: Vec<Id<Charm>>,
    /// The route of each fight won.
    pub won: Vec<RouteKind>,
    pub score: u32,
    pub phase: Phase,
    /// For the fights. What is offered has dice of its own, so that it is the same for everyone.
    pub dice: SeededDice,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub entrant: Entrant,
    pub state: FighterState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Draft(Vec<Id<SpeciesData>>),
    Route(Vec<Route>),
    Fight {
        fight: Box<Fight>,
        kind: RouteKind,
        trainer: String,
    },
    Reward(Vec<Reward>),
    Over,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Route {
    pub trainer: String,
    pub kind: RouteKind,
    pub roster: Roster,
    pub ai: AiKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RouteKind {
    Easy,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    Charm(Id<Charm>),
    Evolution {
        member: usize,
        into: Id<SpeciesData>,
    },
    Recruit(Id<SpeciesData>),
    Move {
        member: usize,
        slot: usize,
        taught: Id<Move>,
    },
    Rest,
}

impl Profile {
    /// A streak stands until a whole day has been missed.
    pub fn streak_on(&self, today: Date) -> u32 {
        let is_recent = |it: &DailyResult| it.date.tomorrow().is_ok_and(|next| next >= today);
        self.daily.filter(is_recent).map_or(0, |it| it.streak)
    }
}

impl State {
    pub fn validate(&self, data: &'static GauntletData) -> Result<(), InvalidSave> {
        for id in self.profile.ribbons.keys() {
            data.battle.pokemon.validate(id)?;
        }
        self.run
            .iter()
            .chain(&self.daily_run)
            .try_for_each(|run| run.validate(data))
    }
}

impl Run {
    pub fn roster(&self) -> Roster {
        Roster {
            members: self.team.iter().map(|it| it.entrant.clone()).collect(),
            charms: self.charms.clone(),
        }
    }

    fn validate(&self, data: &'static GauntletData) -> Result<(), InvalidSave> {
        let (battle, fights) = (&data.battle, data.rules.fights.len());
        InvalidSave::unless_within("the rank", self.rank, 1..=data.rules.top_rank())?;
        let is_over = matches!(self.phase, Phase::Over);
        InvalidSave::unless_within(
            "the fights won",
            self.won.len(),
            0..=fights - usize::from(!is_over),
        )?;
        match self.team.is_empty() {
            true => self
                .charms
                .iter()
                .try_for_each(|id| battle.charms.validate(id).map(drop))?,
            false => self.roster().validate(battle)?,
        }
        for member in &self.team {
            member.state.validate(&member.entrant.fighter(battle))?;
            InvalidSave::unless(
                member.state == member.state.withdrawn(),
                "a Pokémon is still in a battle",
            )?;
        }
        let stands = self.team.iter().any(|it| it.state.hp > 0);
        let is_sound = match &self.phase {
            Phase::Over => true,
            Phase::Draft(offer) => {
                offer
                    .iter()
                    .try_for_each(|id| battle.pokemon.validate(id).map(drop))?;
                let is_left =
                    |id: &Id<SpeciesData>| self.team.iter().all(|it| it.entrant.species != *id);
                self.team.len() < data.rules.draft.size.get() as usize && offer.iter().any(is_left)
            }
            Phase::Route(routes) => {
                routes
                    .iter()
                    .try_for_each(|route| route.roster.validate(battle))?;
                stands && !routes.is_empty()
            }
            Phase::Fight { fight, .. } => {
                fight.validate(battle)?;
                let own = fight.rosters.player.members.iter();
                !fight.is_versus() && own.eq(self.team.iter().map(|it| &it.entrant))
            }
            Phase::Reward(rewards) => {
                rewards
                    .iter()
                    .try_for_each(|reward| self.validate_reward(data, reward))?;
                stands && !rewards.is_empty() && !self.won.is_empty()
            }
        };
        InvalidSave::unless(
            is_sound,
            "it stopped at a prompt that cannot be asked there",
        )
    }

    fn validate_reward(&self, data: &GauntletData, reward: &Reward) -> Result<(), InvalidSave> {
        let battle = &data.battle;
        let fits = match reward {
            Reward::Rest => true,
            Reward::Charm(id) => battle.charms.validate(id).map(|_| true)?,
            Reward::Recruit(id) => battle
                .pokemon
                .validate(id)
                .map(|_| self.team.len() < MAX_TEAM)?,
            Reward::Evolution { member, into } => battle
                .pokemon
                .validate(into)
                .map(|_| *member < self.team.len())?,
            Reward::Move {
                member,
                slot,
                taught,
            } => {
                battle.moves.validate(taught)?;
                self.team
                    .get(*member)
                    .is_some_and(|it| *slot < it.entrant.moves.len())
            }
        };
        InvalidSave::unless(fits, "a reward is for nobody in the team")
    }
}
