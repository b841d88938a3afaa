//! One Pokémon in the adventure: how it gains levels, learns moves and evolves.

use serde::{Deserialize, Serialize};

use crate::{
    content::Id,
    engine::{InvalidSave, Sink},
    games::pokemon::{
        Experience,
        adventure::{
            Event,
            data::{AdventureData, Evolution},
            event::Member,
        },
        battle::{Fighter, FighterState, Scaling, percent_of},
        data::{MAX_MOVES, Move, SpeciesData},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    pub species: Id<SpeciesData>,
    pub experience: Experience,
    moves: Vec<Id<Move>>,
    pub vitals: FighterState,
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
        Self {
            vitals: fighter(world, id, level, &moves).fresh(),
            species: species.id.clone(),
            experience: Experience::at_level(level),
            moves,
        }
    }

    pub fn level(&self) -> u32 {
        self.experience.level
    }

    pub fn is_healthy(&self) -> bool {
        self.vitals.hp > 0
    }

    pub fn fighter(&self, world: &'static AdventureData) -> Fighter {
        fighter(world, &self.species, self.level(), &self.moves)
    }

    pub fn member(&self, world: &'static AdventureData) -> Member {
        let fighter = self.fighter(world);
        Member {
            name: fighter.name,
            level: self.level(),
            hp: self.vitals.hp,
            max_hp: fighter.max_hp,
            xp: self.experience.xp,
            status: self.vitals.ailment(),
            moves: fighter.moves.iter().map(|known| known.name).collect(),
        }
    }

    pub fn heal_fully(&mut self, world: &'static AdventureData) {
        self.vitals = self.fighter(world).fresh();
    }

    pub fn earn(
        &mut self,
        world: &'static AdventureData,
        earned: u32,
        events: &mut impl Sink<Event>,
    ) {
        let (before, old_level) = (self.fighter(world), self.level());
        self.experience
            .earn(before.name, earned, &mut Event::relay(events));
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
        let evolutions = &world.species_growth(&self.species)?.evolves;
        evolutions.iter().find(|it| is_due(it)).map(|it| &it.into)
    }

    /// It comes out fresh, and catches up on what its new form would know by now.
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
        self.heal_fully(world);
    }

    /// Only the outcome is reported: a move learnt and dropped in one go is no news.
    fn learn<'a>(
        &mut self,
        world: &'static AdventureData,
        moves_learnt: impl IntoIterator<Item = &'a Id<Move>>,
        events: &mut impl Sink<Event>,
    ) {
        let before = self.moves.clone();
        add_moves(world, &mut self.moves, moves_learnt);
        for (slot, id) in self.moves.iter().enumerate() {
            if before.get(slot) != Some(id) {
                let learnt = world.battle.known(id);
                self.vitals.pp[slot] = learnt.does.max_pp();
                events.emit(Event::Learn {
                    name: world.battle.species(&self.species).name(),
                    learnt: learnt.name,
                    forgot: before.get(slot).map(|id| world.battle.known(id).name),
                });
            }
        }
    }

    pub fn validate(&self, world: &'static AdventureData) -> Result<(), InvalidSave> {
        world.battle.pokemon.validate(&self.species)?;
        self.experience.validate()?;
        InvalidSave::unless_within("the number of moves", self.moves.len(), 1..=MAX_MOVES)?;
        for known in &self.moves {
            world.battle.moves.validate(known)?;
        }
        self.vitals.validate(&self.fighter(world))
    }
}

fn fighter(
    world: &'static AdventureData,
    species: &Id<SpeciesData>,
    number: u32,
    moves: &[Id<Move>],
) -> Fighter {
    let growth = &world.rules.levels;
    let mut fighter = Fighter::new(
        world.battle.species(species),
        Scaling::at_level(number, growth),
    );
    fighter.moves = moves.iter().map(|id| world.battle.known(id)).collect();
    fighter
}

fn moves_learnt(
    world: &'static AdventureData,
    species: &Id<SpeciesData>,
    after: u32,
    to: u32,
) -> Vec<&'static Id<Move>> {
    let all = world
        .species_growth(species)
        .into_iter()
        .flat_map(|it| &it.learns);
    let mut due: Vec<_> = all
        .filter(|(_, at)| (after + 1..=to).contains(&at.get()))
        .collect();
    due.sort_by_key(|&(_, at)| at);
    due.into_iter().map(|(id, _)| id).collect()
}

fn add_moves<'a>(
    world: &AdventureData,
    moves: &mut Vec<Id<Move>>,
    moves_learnt: impl IntoIterator<Item = &'a Id<Move>>,
) {
    for new_move in moves_learnt {
        if moves.contains(new_move) {
            continue;
        }
        if moves.len() < MAX_MOVES {
            moves.push(new_move.clone());
        } else if let Some(slot) = slot_for(world, moves, new_move) {
            moves[slot] = new_move.clone();
        }
    }
}

/// With a level after most battles, asking what to forget would get in the way. So a Pokémon
/// decides: it keeps a spread of types and at most one move without power, and never trades down.
fn slot_for(world: &AdventureData, moves: &[Id<Move>], new_move: &Id<Move>) -> Option<usize> {
    let new = &world.battle.moves[new_move];
    let known = || moves.iter().map(|id| &world.battle.moves[id]).enumerate();
    let mut powerless = known().filter(|(_, it)| it.power.get() == 0);
    if new.power.get() == 0 || powerless.clone().count() > 1 {
        return powerless.next().map(|(slot, _)| slot);
    }
    let has_twin = |slot: usize, old: &Move| {
        let same_type =
            |(at, it): (usize, &Move)| at != slot && it.power.get() > 0 && it.kind == old.kind;
        old.kind == new.kind || known().any(same_type)
    };
    let weaker =
        known().filter(|(_, old)| (1..=new.average_power()).contains(&old.average_power()));
    let spare = weaker.min_by_key(|&(slot, old)| (!has_twin(slot, old), old.average_power()));
    spare.map(|(slot, _)| slot)
}
