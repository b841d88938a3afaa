//! Where a run of team battles stands. Under `--name` this is the trainer's save.

use serde::{Deserialize, Serialize};

use super::code::Log;
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, SaveState, SeededDice},
    games::pokemon::{
        Outcome,
        battle::{MAX_TEAM, Side, Sides},
        data::{AiKind, BattleData, SpeciesData},
        open::{
            Fight, Roster,
            draft::{self, Team},
        },
        record::Record,
    },
};

const SHORTLIST_LENGTH: usize = 6;

#[derive(Debug, Serialize, Deserialize)]
pub struct State {
    record: Record,
    /// Two people's games are kept apart from the trainer's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    versus: Option<Record>,
    pub(super) phase: Phase,
    pub(super) dice: SeededDice,
    /// A battle that an earlier version began has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) log: Option<Log>,
    /// Of the last few battles, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub codes: Vec<String>,
}

impl SaveState for State {
    const GAME: GameId = GameId("team");
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Drafting(Draft),
    Fighting(Box<Fight>),
    Again,
    Over,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Draft {
    pub teams: Sides<Vec<Id<SpeciesData>>>,
    /// How many each side is to have by drafting. A foe that will be drawn has none.
    pub sizes: Sides<usize>,
    pub budgets: Sides<u32>,
    pub foe: Option<AiKind>,
    /// A few to look at, for whoever does not know the 151.
    pub shortlist: Vec<Id<SpeciesData>>,
}

impl Draft {
    pub fn team(&self, data: &'static BattleData, side: Side) -> Team {
        self.teams[side].iter().map(|id| data.species(id)).collect()
    }

    /// Two people take turns. `None` once the draft is over.
    pub fn picker(&self) -> Option<Side> {
        let short = Side::BOTH
            .into_iter()
            .filter(|&side| self.teams[side].len() < self.sizes[side]);
        short.min_by_key(|&side| self.teams[side].len())
    }

    pub fn places_after_next(&self, side: Side) -> usize {
        self.sizes[side].saturating_sub(self.teams[side].len() + 1)
    }

    pub fn budget_left(&self, data: &'static BattleData, side: Side) -> u32 {
        self.budgets[side].saturating_sub(draft::cost(&self.team(data, side)))
    }

    /// Draws the shortlist for this side's pick.
    pub fn suggest(&mut self, data: &'static BattleData, side: Side, dice: &mut SeededDice) {
        let mut shortlist = draft::any(&self.options(data, side), SHORTLIST_LENGTH, dice);
        shortlist.sort_by_key(|it| std::cmp::Reverse(it.cost()));
        self.shortlist = shortlist.iter().map(|it| it.id.clone()).collect();
    }

    pub fn options(&self, data: &'static BattleData, side: Side) -> Team {
        let pool: Team = data.all_species().iter().collect();
        draft::affordable(
            &pool,
            &self.team(data, side),
            self.budgets[side],
            self.places_after_next(side),
        )
    }
}

impl State {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            record: Record::default(),
            versus: None,
            phase: Phase::Over,
            dice: SeededDice::new(seed),
            log: None,
            codes: Vec::new(),
        }
    }

    pub(super) fn rival(&self) -> Option<&Roster> {
        self.log.as_ref()?.rival.as_ref()
    }

    pub(super) fn record(&self, is_versus: bool) -> Record {
        match is_versus {
            true => self.versus.unwrap_or_default(),
            false => self.record,
        }
    }

    pub(super) fn count(&mut self, is_versus: bool, result: Outcome) {
        match is_versus {
            true => self.versus.get_or_insert_default().count(result),
            false => self.record.count(result),
        }
    }

    pub(super) fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        match &self.phase {
            Phase::Fighting(fight) => fight.validate(data),
            Phase::Again | Phase::Over => Ok(()),
            Phase::Drafting(draft) => {
                self.rival().map_or(Ok(()), |it| it.validate(data))?;
                for side in Side::BOTH {
                    let size = draft.sizes[side].max(draft.teams[side].len());
                    InvalidSave::unless_within("a team's size", size, 0..=MAX_TEAM)?;
                }
                InvalidSave::unless(
                    draft.sizes.player > 0 && draft.picker().is_some(),
                    "its draft is over",
                )?;
                let mut ids = draft
                    .teams
                    .player
                    .iter()
                    .chain(&draft.teams.foe)
                    .chain(&draft.shortlist);
                ids.try_for_each(|id| data.pokemon.validate(id).map(drop))
            }
        }
    }
}
