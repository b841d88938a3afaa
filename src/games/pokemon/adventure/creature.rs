//! One Pokémon in the adventure: how it gains levels, learns moves and evolves.

use serde::{Deserialize, Serialize};

use super::{
    Event,
    event::Member,
    world::{Evolution, World},
};
use crate::{
    content::Id,
    engine::{InvalidSave, Sink},
    games::pokemon::{
        Experience,
        battle::{Fighter, Level, Vitals, share},
        data::{MAX_MOVES, Move, Species},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    pub species: Id<Species>,
    pub experience: Experience,
    moves: Vec<Id<Move>>,
    pub vitals: Vitals,
}

impl Creature {
    /// As if it had grown up to this level.
    pub fn new(world: &'static World, species: &Id<Species>, level: u32) -> Self {
        let kit = world.battle.kit(species);
        let mut moves = Vec::new();
        study(world, &mut moves, lessons(world, species, 0, level));
        if moves.is_empty() {
            moves.clone_from(&kit.species.moves);
        }
        Self {
            vitals: fighter(world, species, level, &moves).fresh(),
            species: kit.id.clone(),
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

    pub fn fighter(&self, world: &'static World) -> Fighter {
        fighter(world, &self.species, self.level(), &self.moves)
    }

    pub fn member(&self, world: &'static World) -> Member {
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

    pub fn restore(&mut self, world: &'static World) {
        self.vitals = self.fighter(world).fresh();
    }

    pub fn earn(&mut self, world: &'static World, earned: u32, events: &mut impl Sink<Event>) {
        let (before, old_level) = (self.fighter(world), self.level());
        self.experience
            .earn(before.name, earned, &mut Event::relay(events));
        if self.level() == old_level {
            return;
        }
        if self.is_healthy() {
            let max_hp = self.fighter(world).max_hp;
            let refreshment = share(max_hp, world.rules.level_heals.get());
            self.vitals
                .heal(max_hp - before.max_hp + refreshment, max_hp);
        }
        let level = self.level();
        self.learn(
            world,
            lessons(world, &self.species, old_level, level),
            events,
        );
        if let Some(into) = self.evolution(world, |it| it.level.is_some_and(|at| at.get() <= level))
        {
            self.evolve(world, into, events);
        }
    }

    pub fn evolution(
        &self,
        world: &'static World,
        is_due: impl Fn(&Evolution) -> bool,
    ) -> Option<&'static Id<Species>> {
        let evolutions = &world.upbringing(&self.species)?.evolves;
        evolutions.iter().find(|it| is_due(it)).map(|it| &it.into)
    }

    /// It comes out fresh, and catches up on what its new form would know by now.
    pub fn evolve(
        &mut self,
        world: &'static World,
        into: &Id<Species>,
        events: &mut impl Sink<Event>,
    ) {
        let (old, new) = (world.battle.kit(&self.species), world.battle.kit(into));
        self.species = new.id.clone();
        events.emit(Event::Evolve {
            name: old.name(),
            into: new.name(),
        });
        self.learn(world, &Self::new(world, into, self.level()).moves, events);
        self.restore(world);
    }

    /// Only the outcome is reported: a move learnt and dropped in one go is no news.
    fn learn<'a>(
        &mut self,
        world: &'static World,
        lessons: impl IntoIterator<Item = &'a Id<Move>>,
        events: &mut impl Sink<Event>,
    ) {
        let before = self.moves.clone();
        study(world, &mut self.moves, lessons);
        for (slot, id) in self.moves.iter().enumerate() {
            if before.get(slot) != Some(id) {
                let learnt = world.battle.known(id);
                self.vitals.pp[slot] = learnt.does.pp.get();
                events.emit(Event::Learn {
                    name: world.battle.kit(&self.species).name(),
                    learnt: learnt.name,
                    forgot: before.get(slot).map(|id| world.battle.known(id).name),
                });
            }
        }
    }

    pub fn validate(&self, world: &'static World) -> Result<(), InvalidSave> {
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
    world: &'static World,
    species: &Id<Species>,
    number: u32,
    moves: &[Id<Move>],
) -> Fighter {
    let growth = &world.rules.levels;
    let mut fighter = Fighter::new(world.battle.kit(species), Some(Level { number, growth }));
    fighter.moves = moves.iter().map(|id| world.battle.known(id)).collect();
    fighter
}

fn lessons(
    world: &'static World,
    species: &Id<Species>,
    after: u32,
    to: u32,
) -> Vec<&'static Id<Move>> {
    let all = world
        .upbringing(species)
        .into_iter()
        .flat_map(|it| &it.learns);
    let mut due: Vec<_> = all
        .filter(|(_, at)| (after + 1..=to).contains(&at.get()))
        .collect();
    due.sort_by_key(|&(_, at)| at);
    due.into_iter().map(|(id, _)| id).collect()
}

fn study<'a>(
    world: &World,
    moves: &mut Vec<Id<Move>>,
    lessons: impl IntoIterator<Item = &'a Id<Move>>,
) {
    for lesson in lessons {
        if moves.contains(lesson) {
            continue;
        }
        if moves.len() < MAX_MOVES {
            moves.push(lesson.clone());
        } else if let Some(slot) = slot_for(world, moves, lesson) {
            moves[slot] = lesson.clone();
        }
    }
}

/// With a level after most battles, asking what to forget would get in the way. So a Pokémon
/// decides: it keeps a spread of types and at most one move without power, and never trades down.
fn slot_for(world: &World, moves: &[Id<Move>], lesson: &Id<Move>) -> Option<usize> {
    let new = &world.battle.moves[lesson];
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
    let weaker = known().filter(|(_, old)| (1..=new.worth()).contains(&old.worth()));
    let spare = weaker.min_by_key(|&(slot, old)| (!has_twin(slot, old), old.worth()));
    spare.map(|(slot, _)| slot)
}
