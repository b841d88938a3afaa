//! Where a run of quick battles stands. Under `--name` this is the trainer's save.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Match, hidden::HiddenMatch, open::OpenMatch};
use crate::{
    content::Id,
    engine::{GameId, InvalidSave, Migration, Name, SaveState, SeededDice, Sink},
    games::pokemon::{
        Event, Experience,
        battle::migrate,
        data::{BattleData, Species, SpeciesData},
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
    #[serde(rename = "fighting")]
    Hidden(Box<HiddenMatch>),
    Open(Box<OpenMatch>),
    Again {
        last: Id<SpeciesData>,
    },
    Over,
}

impl Phase {
    pub fn game(&self) -> Option<&dyn Match> {
        match self {
            Self::Hidden(game) => Some(&**game),
            Self::Open(game) => Some(&**game),
            _ => None,
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn Match> {
        match self {
            Self::Hidden(game) => Some(&mut **game),
            Self::Open(game) => Some(&mut **game),
            _ => None,
        }
    }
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
            Phase::Again { last } => data.pokemon.validate(last).map(drop),
            phase => phase.game().map_or(Ok(()), |game| game.validate(data)),
        }
    }
}
