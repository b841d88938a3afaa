//! Where a run of quick battles stands. Under `--name` this is the trainer's save.

use std::{cell::OnceCell, collections::BTreeMap, rc::Rc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Migration, Name, SaveState, SeededDice, Sink},
    games::pokemon::{
        Event, Experience,
        battle::{Action, BattleSetup, BattleState, Fighter, Scaling, Sides, migrate},
        data::{AiKind, BattleData, Difficulty, RuleSet, Species, SpeciesData},
        open::Fight,
        record::Record,
    },
};

#[derive(Debug, Serialize, Deserialize)]
pub struct State {
    pub(super) record: Record,
    /// Every Pokémon that the trainer has fought with.
    team: BTreeMap<Id<SpeciesData>, Experience>,
    pub(super) phase: Phase,
    pub(super) dice: SeededDice,
}

impl SaveState for State {
    const GAME: GameId = GameId("battle");
    const MIGRATIONS: &[Migration] = &[|state| match state.pointer_mut("/phase/fighting") {
        Some(game) => migrate::to_teams(game, None),
        None => Some(()),
    }];
}

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    #[serde(flatten)]
    record: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<BTreeMap<Id<SpeciesData>, Experience>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Choosing,
    Fighting(Box<Match>),
    /// A battle under the open rules.
    Open {
        fight: Box<Fight>,
        difficulty: Difficulty,
    },
    Again {
        last: Id<SpeciesData>,
    },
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
    pub pokemon: Sides<Id<SpeciesData>>,
    pub rules: RuleSet,
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ai: Option<AiKind>,
    /// Of both sides; only a trainer's battles have one.
    pub level: Option<u32>,
    pub step: Step,
    /// The place of the move that another y repeats.
    pub repeat: usize,
    pub potions: u32,
    pub battle: BattleState,
    /// Made from the Pokémon, the rules and the level, which stay the same for the whole match.
    #[serde(skip)]
    setup: OnceCell<Rc<BattleSetup>>,
}

impl Match {
    pub fn new(
        data: &'static BattleData,
        species: Sides<&'static Species>,
        request: &Request,
        level: Option<u32>,
    ) -> Self {
        let setup = setup(data, request.rules, species, level);
        Self {
            pokemon: Sides::each(|side| species[side].id.clone()),
            rules: request.rules,
            difficulty: request.difficulty,
            ai: request.ai,
            level,
            step: Step::Attack,
            repeat: 0,
            potions: data.rules.full_only.potions.get(),
            battle: setup.start(),
            setup: Rc::new(setup).into(),
        }
    }

    pub fn setup(&self, data: &'static BattleData) -> Rc<BattleSetup> {
        let species = || Sides::each(|side| data.species(&self.pokemon[side]));
        let set_up = || setup(data, self.rules, species(), self.level).into();
        self.setup.get_or_init(set_up).clone()
    }

    pub fn remember(&mut self, action: Action) -> Action {
        if let Action::Move(slot) = action {
            self.repeat = slot.into();
        }
        action
    }

    fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        data.pokemon.validate(&self.pokemon.player)?;
        data.pokemon.validate(&self.pokemon.foe)?;
        Experience::at_level(self.level.unwrap_or(1)).validate()?;
        InvalidSave::unless(
            self.rules != RuleSet::Open,
            "its rules are not this battle's",
        )?;
        self.setup(data).validate(&self.battle)
    }
}

fn setup(
    data: &'static BattleData,
    rules: RuleSet,
    species: Sides<&'static Species>,
    level: Option<u32>,
) -> BattleSetup {
    let scaling = level.map(|level| Scaling::at_level(level, &data.rules.trainer_levels));
    let fighters = species.map(|species| Fighter::new(species, scaling.unwrap_or_default()));
    BattleSetup::one_on_one(data, rules, fighters)
}

impl State {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            record: Record::default(),
            team: BTreeMap::new(),
            phase: Phase::Choosing,
            dice: SeededDice::new(seed),
        }
    }

    pub(super) fn level_of(&self, id: &Id<SpeciesData>) -> u32 {
        self.team.get(id).map_or(1, |experience| experience.level)
    }

    pub(super) fn train(&mut self, species: &Species, earned: u32, events: &mut impl Sink<Event>) {
        let entry = self.team.entry(species.id.clone());
        let experience = entry.or_insert(Experience::at_level(1));
        experience.earn(species.name(), earned, events);
    }

    pub(super) fn summary(&self, name: Option<&Name>) -> Summary {
        Summary {
            record: self.record,
            name: name.cloned(),
            team: name.map(|_| self.team.clone()),
        }
    }

    pub(super) fn validate(&self, data: &'static BattleData) -> Result<(), InvalidSave> {
        for (id, experience) in &self.team {
            data.pokemon.validate(id)?;
            experience.validate()?;
        }
        match &self.phase {
            Phase::Fighting(game) => game.validate(data),
            Phase::Open { fight, .. } => fight.validate(data),
            Phase::Again { last } => data.pokemon.validate(last).map(drop),
            Phase::Choosing | Phase::Over => Ok(()),
        }
    }
}
