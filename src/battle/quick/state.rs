//! Where a run of quick battles stands. Under `--name` this is the trainer's save.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    battle::{
        Event, Experience, Outcome,
        data::{BattleData, Difficulty, Kit, RuleSet, Species},
        duel::{Bout, Duel, Fighter, Level, Order, Sides},
    },
    data::Id,
    engine::{Flaw, Name, SeededDice, Sink},
};

#[derive(Debug, Serialize, Deserialize)]
pub struct Career {
    record: Record,
    /// Every Pokémon that the trainer has fought with.
    team: BTreeMap<Id<Species>, Experience>,
    pub(super) phase: Phase,
    pub(super) dice: SeededDice,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Record {
    wins: u32,
    losses: u32,
    draws: u32,
    /// Wins in a row.
    streak: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Choosing,
    Fighting(Box<Match>),
    Again { last: Id<Species> },
    Over,
}

/// The prompt that a battle is waiting at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Attack,
    Move,
    /// After an n, under the full rules.
    Instead,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Match {
    pub pokemon: Sides<Id<Species>>,
    pub rules: RuleSet,
    pub difficulty: Difficulty,
    /// Of both sides; only a trainer's battles have one.
    pub level: Option<u32>,
    pub step: Step,
    /// The place of the move that another y repeats.
    pub repeat: usize,
    pub potions: u32,
    pub bout: Bout,
}

impl Match {
    pub fn new(
        data: &'static BattleData,
        kits: Sides<&'static Kit>,
        request: &Request,
        level: Option<u32>,
    ) -> Self {
        let vitals = Sides::each(|side| fighter(data, kits[side], level).fresh());
        Self {
            pokemon: Sides::each(|side| kits[side].id.clone()),
            rules: request.rules,
            difficulty: request.difficulty,
            level,
            step: Step::Attack,
            repeat: 0,
            potions: data.rules.full_only.potions.get(),
            bout: Bout::new(vitals),
        }
    }

    pub fn duel(&self, data: &'static BattleData) -> Duel {
        let fighters = Sides::each(|side| fighter(data, data.kit(&self.pokemon[side]), self.level));
        Duel::new(data, self.rules, fighters)
    }

    pub fn remember(&mut self, order: Order) -> Order {
        if let Order::Move(slot) = order {
            self.repeat = slot;
        }
        order
    }

    fn vet(&self, data: &'static BattleData) -> Result<(), Flaw> {
        data.pokemon.vet(&self.pokemon.player)?;
        data.pokemon.vet(&self.pokemon.foe)?;
        Experience::at_level(self.level.unwrap_or(1)).vet()?;
        self.bout.vet(&self.duel(data).fighters)
    }
}

fn fighter(data: &'static BattleData, kit: &'static Kit, level: Option<u32>) -> Fighter {
    let growth = &data.rules.trainer_levels;
    Fighter::new(kit, level.map(|number| Level { number, growth }))
}

impl Career {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            record: Record::default(),
            team: BTreeMap::new(),
            phase: Phase::Choosing,
            dice: SeededDice::new(seed),
        }
    }

    pub(super) fn level_of(&self, id: &Id<Species>) -> u32 {
        self.team.get(id).map_or(1, |experience| experience.level)
    }

    /// Running away counts as nothing, but ends the streak.
    pub(super) fn count(&mut self, outcome: Outcome) {
        let record = &mut self.record;
        record.streak = match outcome {
            Outcome::Win => record.streak.saturating_add(1),
            _ => 0,
        };
        let column = match outcome {
            Outcome::Win | Outcome::Caught => &mut record.wins,
            Outcome::Lose => &mut record.losses,
            Outcome::Draw => &mut record.draws,
            Outcome::Fled => return,
        };
        *column = column.saturating_add(1);
    }

    pub(super) fn train(&mut self, kit: &Kit, earned: u32, events: &mut impl Sink<Event>) {
        let entry = self.team.entry(kit.id.clone());
        let experience = entry.or_insert(Experience::at_level(1));
        experience.earn(kit.name(), earned, events);
    }

    pub(super) fn tally(&self, name: Option<Name>) -> Event {
        Event::Tally {
            name,
            wins: self.record.wins,
            losses: self.record.losses,
            draws: self.record.draws,
            streak: self.record.streak,
        }
    }

    pub(super) fn summary<'a>(&'a self, name: Option<&'a Name>) -> impl Serialize {
        #[derive(Serialize)]
        struct Summary<'a> {
            #[serde(flatten)]
            record: Record,
            #[serde(skip_serializing_if = "Option::is_none")]
            name: Option<&'a Name>,
            #[serde(skip_serializing_if = "Option::is_none")]
            team: Option<&'a BTreeMap<Id<Species>, Experience>>,
        }
        Summary {
            record: self.record,
            name,
            team: name.map(|_| &self.team),
        }
    }

    pub(super) fn vet(&self, data: &'static BattleData) -> Result<(), Flaw> {
        for (id, experience) in &self.team {
            data.pokemon.vet(id)?;
            experience.vet()?;
        }
        match &self.phase {
            Phase::Fighting(game) => game.vet(data),
            Phase::Again { last } => data.pokemon.vet(last).map(drop),
            Phase::Choosing | Phase::Over => Ok(()),
        }
    }
}
