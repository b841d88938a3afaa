//! A trainer's save: what lasts, and the runs that are under way.

use std::collections::BTreeMap;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    career::Logbook,
    data::{GauntletData, Needed, Stake},
    migrate,
};
use crate::{
    clock::Moment,
    content::{Id, Label, Percent},
    engine::{GameId, InvalidSave, Migration, SaveState, SeededDice},
    games::pokemon::{
        battle::{FighterState, MAX_TEAM},
        code::History,
        data::{AiKind, Charm, HouseRule, Move, SpeciesData},
        open::{Entrant, Fight, Roster},
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct State {
    pub profile: Profile,
    /// One for each mode, day and pack. Each waits while another is played.
    pub runs: Vec<Run>,
    #[serde(default)]
    pub logbook: Logbook,
}

impl SaveState for State {
    const GAME: GameId = GameId("gauntlet");
    const MIGRATIONS: &[Migration] = &[migrate::to_format_2];

    /// Format 1 kept one day, so a day in the future took the place of the real one.
    fn recover_from(&mut self, backup: Self) {
        let dailies = &mut self.profile.dailies;
        let is_lost = |date: Date| dailies.iter().all(|it| it.date != date);
        let is_lost_try = |run: &Run| {
            let is_kept = self.runs.iter().any(|it| it.date == run.date);
            let is_unfinished = |date| dailies.iter().all(|it| it.date != date || !it.is_finished);
            run.source == Source::Unknown && !is_kept && run.date.is_some_and(is_unfinished)
        };
        let runs = Vec::from_iter(backup.runs.into_iter().filter(is_lost_try));
        let mut results = backup.profile.dailies;
        results.retain(|it| is_lost(it.date));
        dailies.splice(0..0, results);
        self.runs.extend(runs);
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    /// The highest rank cleared, or 0.
    pub cleared: u32,
    pub best_score: u32,
    /// The highest rank that each has cleared.
    pub ribbons: BTreeMap<Id<SpeciesData>, u32>,
    /// The first try at each day, in the order in which they were played.
    pub dailies: Vec<DailyResult>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DailyResult {
    pub date: Date,
    pub won: u32,
    pub score: u32,
    /// Days in a row, up to this one.
    pub streak: u32,
    pub hinted: bool,
    pub is_finished: bool,
    /// Format 1 did not say, and went by UTC.
    pub began: Option<Moment>,
    #[serde(default)]
    pub is_clock_set: bool,
    pub par: Option<u32>,
}

/// The data that a run is played with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    BuiltIn,
    /// By its folder's name.
    Pack(String),
    /// Format 1 did not say.
    Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub source: Source,
    pub seed: u64,
    pub rank: u32,
    /// Of a daily.
    pub date: Option<Date>,
    /// The day's, or a challenge's.
    #[serde(default)]
    pub rules: Vec<Id<HouseRule>>,
    /// The rules taken on at stops.
    #[serde(default)]
    pub pacts: Vec<Id<HouseRule>>,
    /// It opens no rank, gives no ribbon and keeps no streak.
    pub practice: bool,
    pub hinted: bool,
    pub team: Vec<Member>,
    pub charms: Vec<Id<Charm>>,
    /// The route taken at each fork that is behind it.
    pub won: Vec<RouteKind>,
    pub score: u32,
    pub phase: Phase,
    /// For the fights. What is offered has dice of its own, so that it is the same for everyone.
    pub dice: SeededDice,
    /// The charm that was chosen in place of the first one dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried: Option<Id<Charm>>,
    /// For its code. A run that an earlier version began has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub history: Option<History>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub entrant: Entrant,
    pub state: FighterState,
    #[serde(default)]
    pub lessons: u32,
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
    /// Or the stop.
    pub trainer: String,
    pub kind: RouteKind,
    pub roster: Roster,
    pub ai: AiKind,
    pub rule: Option<Id<HouseRule>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RouteKind {
    Easy,
    Hard,
    /// No fight.
    Stop,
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

    // Only at stops.
    Deal(Deal),
    Trade {
        member: usize,
        into: Id<SpeciesData>,
    },
    Forfeit(Id<Charm>),
    Wound(Percent),
    Points(Stake),
    Pact(Id<HouseRule>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub name: Label,
    pub terms: Vec<Reward>,
    /// It is given too if a die shows at least `needs`.
    pub prize: Vec<Reward>,
    pub needs: Needed,
}

impl State {
    /// Only a run that this data will go on with has to fit it.
    pub fn validate(
        &self,
        data: &'static GauntletData,
        source: &Source,
    ) -> Result<(), InvalidSave> {
        let mut runs = self
            .runs
            .iter()
            .filter(|run| run.source == *source && !run.is_over());
        runs.try_for_each(|run| run.validate(data))
    }
}

impl Run {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn is_at_draft(&self) -> bool {
        matches!(self.phase, Phase::Draft(_))
    }

    pub fn roster(&self) -> Roster {
        Roster {
            members: self.team.iter().map(|it| it.entrant.clone()).collect(),
            charms: self.charms.clone(),
        }
    }

    pub fn validate(&self, data: &'static GauntletData) -> Result<(), InvalidSave> {
        let (battle, fights) = (&data.battle, data.rules.fights.len());
        InvalidSave::unless_within("the rank", self.rank, 1..=data.rules.top_rank())?;
        InvalidSave::unless_within("the fights won", self.won.len(), 0..=fights - 1)?;
        battle.house_rules.validate_all(&self.rules)?;
        battle.house_rules.validate_all(&self.pacts)?;
        match self.team.is_empty() {
            true => battle.charms.validate_all(&self.charms)?,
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
                battle.pokemon.validate_all(offer)?;
                let is_left =
                    |id: &Id<SpeciesData>| self.team.iter().all(|it| it.entrant.species != *id);
                self.team.len() < self.draft_rule(data).size.get() as usize
                    && offer.iter().any(is_left)
            }
            Phase::Route(routes) => {
                for route in routes {
                    battle.house_rules.validate_all(route.rule.as_slice())?;
                    match route.kind {
                        RouteKind::Stop => {
                            InvalidSave::unless(self.won.len() + 1 < fights, "it ends at a stop")?
                        }
                        _ => route.roster.validate(battle)?,
                    }
                }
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
            Reward::Rest | Reward::Wound(_) | Reward::Points(_) => true,
            Reward::Deal(deal) => {
                let mut all = deal.terms.iter().chain(&deal.prize);
                all.try_for_each(|it| self.validate_reward(data, it))
                    .map(|()| true)?
            }
            Reward::Pact(id) => battle.house_rules.validate(id).map(|_| true)?,
            Reward::Charm(id) | Reward::Forfeit(id) => battle.charms.validate(id).map(|_| true)?,
            Reward::Recruit(id) => battle
                .pokemon
                .validate(id)
                .map(|_| self.team.len() < MAX_TEAM)?,
            Reward::Evolution { member, into } | Reward::Trade { member, into } => battle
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
