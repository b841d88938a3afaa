//! One Pokémon in the adventure: how it gains levels and evolves.

use serde::{Deserialize, Serialize};

use super::moves::{add_moves, moves_learnt};
use crate::{
    content::Id,
    engine::{InvalidSave, Sink},
    games::pokemon::{
        Experience,
        adventure::{
            Event,
            data::{AdventureData, Evolution},
            event::{EvolutionInfo, Member},
        },
        battle::{Fighter, FighterState, Scaling, percent_of},
        data::{Charm, Move, SpeciesData},
        open::{Entrant, Nickname},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    pub species: Id<SpeciesData>,
    pub experience: Experience,
    pub moves: Vec<Id<Move>>,
    pub vitals: FighterState,
    /// The player picked its moves, so they no longer change by themselves.
    #[serde(default)]
    pub(super) chosen: bool,
    /// Moves that it gave up by itself, and will not take up by itself again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) outgrown: Vec<Id<Move>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nickname: Option<Id<Nickname>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charm: Option<Id<Charm>>,
}

impl Creature {
    /// As if it had grown up to this level.
    pub fn new(world: &'static AdventureData, id: &Id<SpeciesData>, level: u32) -> Self {
        let species = world.battle.species(id);
        let mut moves = Vec::new();
        add_moves(world, &mut moves, moves_learnt(world, id, 0, level));
        if moves.is_empty() {
            moves.clone_from(&species.data.moves);
        }
        let mut entrant = Entrant::new(
            &world.battle,
            species,
            Scaling::at_level(level, &world.rules.levels),
        );
        entrant.moves = moves;
        Self::of(&entrant, entrant.fighter(&world.battle).fresh())
    }

    /// One that belongs to nobody yet.
    pub fn of(entrant: &Entrant, vitals: FighterState) -> Self {
        Self {
            species: entrant.species.clone(),
            experience: Experience::at_level(entrant.scaling.level.unwrap_or(1)),
            moves: entrant.moves.clone(),
            vitals,
            chosen: false,
            outgrown: Vec::new(),
            nickname: None,
            charm: None,
        }
    }

    pub fn level(&self) -> u32 {
        self.experience.level
    }

    pub fn is_healthy(&self) -> bool {
        self.vitals.hp > 0
    }

    pub fn fighter(&self, world: &'static AdventureData) -> Fighter {
        self.entrant(world).fighter(&world.battle)
    }

    pub fn entrant(&self, world: &AdventureData) -> Entrant {
        Entrant {
            species: self.species.clone(),
            moves: self.moves.clone(),
            scaling: Scaling::at_level(self.level(), &world.rules.levels),
            nickname: self.nickname.clone(),
            charm: self.charm.clone(),
        }
    }

    pub fn name(&self, world: &'static AdventureData) -> &'static str {
        let species = world.battle.species(&self.species).name();
        self.nickname.as_ref().map_or(species, Id::as_str)
    }

    pub fn member(&self, world: &'static AdventureData) -> Member {
        let fighter = self.fighter(world);
        Member {
            name: fighter.name,
            species: fighter.species.name(),
            charm: self.charm.as_ref().map(Id::as_str),
            level: self.level(),
            hp: self.vitals.hp,
            max_hp: fighter.max_hp,
            xp: self.experience.xp,
            status: self.vitals.ailment(),
            moves: fighter.moves.iter().map(|known| known.name).collect(),
            types: fighter.species.types(),
            evolves: evolutions(world, &self.species),
        }
    }

    pub fn heal_fully(&mut self, world: &'static AdventureData) {
        self.vitals = self.fighter(world).fresh();
    }

    /// A percentage of its full HP, whether or not it has fainted.
    pub fn heal_share(&mut self, world: &'static AdventureData, share: u32) {
        let max_hp = self.fighter(world).max_hp;
        if share > 0 {
            self.vitals.heal(percent_of(max_hp, share), max_hp);
        }
    }

    pub fn earn(
        &mut self,
        world: &'static AdventureData,
        earned: u32,
        events: &mut impl Sink<Event>,
    ) {
        let (before, old_level) = (self.fighter(world), self.level());
        self.experience
            .earn(before.name, earned, &mut events.through(Event::Battle));
        if self.level() == old_level {
            return;
        }
        if self.is_healthy() {
            let max_hp = self.fighter(world).max_hp;
            let refreshment = percent_of(max_hp, world.rules.level_heals.get());
            self.vitals
                .heal(max_hp - before.max_hp + refreshment, max_hp);
        }
        let level = self.level();
        self.learn(
            world,
            moves_learnt(world, &self.species, old_level, level),
            events,
        );
        if let Some(into) = self.evolution(world, |it| it.level.is_some_and(|at| at.get() <= level))
        {
            self.evolve(world, into, events);
        }
    }

    pub fn evolution(
        &self,
        world: &'static AdventureData,
        is_due: impl Fn(&Evolution) -> bool,
    ) -> Option<&'static Id<SpeciesData>> {
        world
            .evolutions(&self.species)
            .iter()
            .find(|it| is_due(it))
            .map(|it| &it.into)
    }

    /// It comes out fresh unless it has fainted, and catches up on what its new form would know by now.
    pub fn evolve(
        &mut self,
        world: &'static AdventureData,
        into: &Id<SpeciesData>,
        events: &mut impl Sink<Event>,
    ) {
        let (old, new) = (
            world.battle.species(&self.species),
            world.battle.species(into),
        );
        self.species = new.id.clone();
        events.emit(Event::Evolve {
            name: old.name(),
            into: new.name(),
        });
        self.learn(world, &Self::new(world, into, self.level()).moves, events);
        if self.is_healthy() {
            self.heal_fully(world);
        }
    }

    pub fn validate(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        self.validate_ids(world)?;
        self.vitals.validate(&self.fighter(world))
    }

    /// All but its vitals.
    pub fn validate_ids(&self, world: &AdventureData) -> Result<(), InvalidSave> {
        self.experience.validate()?;
        self.entrant(world).validate(&world.battle)
    }
}

pub(super) fn evolutions(
    world: &'static AdventureData,
    id: &Id<SpeciesData>,
) -> Vec<EvolutionInfo> {
    let info = |it: &'static Evolution| EvolutionInfo {
        into: world.battle.pokemon.name(&it.into),
        level: it.level.map(|level| level.get()),
        item: it.item.as_ref().map(|item| world.items.name(item)),
    };
    world.evolutions(id).iter().map(info).collect()
}
