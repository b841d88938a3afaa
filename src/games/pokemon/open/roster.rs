//! A side as it enters a fight: what a save needs in order to set the fight up again.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Bounded, Id},
    engine::InvalidSave,
    games::pokemon::{
        battle::{BattleSetup, Fighter, MAX_TEAM, Scaling, Side, Sides, percent_of},
        data::{BattleData, Charm, MAX_MOVES, Move, RuleSet, Species, SpeciesData},
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Roster {
    pub members: Vec<Entrant>,
    pub charms: Vec<Id<Charm>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub species: Id<SpeciesData>,
    pub moves: Vec<Id<Move>>,
    pub scaling: Scaling,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nickname: Option<Id<Nickname>>,
    /// Its own, which works only while it is out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charm: Option<Id<Charm>>,
}

/// Only ever a name.
#[derive(Debug)]
pub enum Nickname {}

impl Entrant {
    /// With its open set.
    pub fn new(data: &BattleData, species: &Species, scaling: Scaling) -> Self {
        Self {
            species: species.id.clone(),
            moves: data.open_moves_of(species).to_vec(),
            scaling,
            nickname: None,
            charm: None,
        }
    }

    pub fn fighter(&self, data: &'static BattleData) -> Fighter {
        let moves = self.moves.iter().map(|id| data.known_in_open(id));
        let mut fighter = Fighter::new(data.species(&self.species), self.scaling);
        fighter.name = self.nickname.as_ref().map_or(fighter.name, Id::as_str);
        fighter.for_open_rules(&data.open_rules, moves.collect())
    }

    pub fn validate(&self, data: &BattleData) -> Result<(), InvalidSave> {
        data.pokemon.validate(&self.species)?;
        InvalidSave::unless_within("the number of moves", self.moves.len(), 1..=MAX_MOVES)?;
        data.charms.validate_all(self.charm.as_slice())?;
        data.moves.validate_all(&self.moves)
    }
}

impl Roster {
    pub fn of(data: &BattleData, team: &[&Species], scaling: Scaling) -> Self {
        let members = team
            .iter()
            .map(|species| Entrant::new(data, species, scaling));
        Self {
            members: members.collect(),
            charms: Vec::new(),
        }
    }

    /// Both sides of a battle that stands by itself.
    pub fn pair(
        data: &BattleData,
        teams: &Sides<Vec<&Species>>,
        mut scaling: Scaling,
    ) -> Sides<Self> {
        if teams.player.len() == 1 && teams.foe.len() == 1 {
            scaling.hp = Bounded::new(
                percent_of(scaling.hp.get(), data.open_rules.one_on_one_hp.get()).cast_signed(),
            );
        }
        Sides::each(|side| Self::of(data, &teams[side], scaling))
    }

    pub fn validate(&self, data: &BattleData) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("a team's size", self.members.len(), 1..=MAX_TEAM)?;
        self.members.iter().try_for_each(|it| it.validate(data))?;
        data.charms.validate_all(&self.charms)
    }

    pub fn setup(rosters: &Sides<Self>, data: &'static BattleData) -> BattleSetup {
        let team = |side| {
            rosters[side]
                .members
                .iter()
                .map(|it| it.fighter(data))
                .collect()
        };
        let setup = BattleSetup::new(data, RuleSet::Open, Sides::each(team));
        let mut setup = setup.with_charms(Sides::each(|side| rosters[side].charms.as_slice()));
        for side in Side::BOTH {
            for (member, entrant) in (0..).zip(&rosters[side].members) {
                if let Some(charm) = &entrant.charm {
                    setup.give_charm(side, member, charm);
                }
            }
        }
        setup
    }
}
