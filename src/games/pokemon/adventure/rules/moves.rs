//! How a Pokémon learns moves by itself, and how the player chooses them instead.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        adventure::{
            Adventure, Creature, Event, Show,
            data::{AdventureData, Trainer},
            event::MoveInfo,
        },
        data::{MAX_MOVES, Move, RuleSet, SpeciesData},
        view::effects_in_words,
    },
};

impl Adventure {
    pub fn learnt_by(&self, member: usize) -> Vec<&Id<Move>> {
        self.state.party[member].learnt(self.world, &self.state.beaten)
    }

    pub fn set_moves(
        &mut self,
        member: usize,
        moves: Vec<Id<Move>>,
        events: &mut impl Sink<Event>,
    ) {
        self.state.party[member].choose(self.world, moves);
        self.show(Show::Member(member), events);
    }

    pub fn moves_page(&self, member: usize, picked: &[Id<Move>]) -> Event {
        let it = self.state.party[member].member(self.world);
        let learnt = self.learnt_by(member).into_iter();
        Event::Moves {
            name: it.name,
            known: it.moves,
            picked: picked.iter().map(|id| self.move_info(id).name).collect(),
            learnt: learnt.map(|id| self.move_info(id)).collect(),
        }
    }

    pub fn move_info(&self, id: &Id<Move>) -> MoveInfo {
        let data = &self.world.battle;
        let known = data.known_in_open(id);
        MoveInfo {
            name: known.name,
            kind: known.type_name,
            power: known.does.power.get(),
            open_power: known.does.power.get(),
            accuracy: known.does.accuracy.get(),
            max_pp: known.does.max_pp(),
            effects: effects_in_words(data, known.does, RuleSet::Open),
        }
    }
}

impl Creature {
    /// What it knows, then what it or an earlier form learns by its level, then trainers' prizes.
    pub fn learnt(
        &self,
        world: &'static AdventureData,
        beaten: &BTreeSet<Id<Trainer>>,
    ) -> Vec<&Id<Move>> {
        let mut all: IndexSet<&Id<Move>> = self.moves.iter().collect();
        for form in world.lineage(&self.species) {
            if moves_learnt(world, form, 0, 1).is_empty() {
                all.extend(&world.battle.pokemon[form].moves);
            }
            all.extend(moves_learnt(world, form, 0, self.level()));
        }
        let prizes = beaten.iter().map(|id| &world.trainers[id].prize);
        all.extend(prizes.filter_map(|prize| prize.taught.as_ref()));
        all.into_iter().collect()
    }

    /// A move that it keeps also keeps its PP.
    fn choose(&mut self, world: &'static AdventureData, moves: Vec<Id<Move>>) {
        self.chosen = !moves.is_empty();
        if !self.chosen {
            return;
        }
        let mut pp = [0; MAX_MOVES];
        for (pp, id) in pp.iter_mut().zip(&moves) {
            let kept = self.moves.iter().position(|old| old == id);
            *pp = kept.map_or(world.battle.known_in_open(id).does.max_pp(), |slot| {
                self.vitals.pp[slot]
            });
        }
        self.vitals = self.vitals.withdrawn();
        (self.moves, self.vitals.pp) = (moves, pp);
    }

    /// Only the outcome is reported: a move learnt and dropped in one go is no news.
    pub(super) fn learn<'a>(
        &mut self,
        world: &'static AdventureData,
        moves_learnt: impl IntoIterator<Item = &'a Id<Move>>,
        events: &mut impl Sink<Event>,
    ) {
        let name = self.name(world);
        if self.chosen {
            for id in moves_learnt
                .into_iter()
                .filter(|id| !self.moves.contains(id))
            {
                let learnt = world.battle.known(id).name;
                events.emit(Event::CanLearn { name, learnt });
            }
            return;
        }
        let before = self.moves.clone();
        let new = moves_learnt
            .into_iter()
            .filter(|id| !self.outgrown.contains(id));
        add_moves(world, &mut self.moves, new);
        let dropped = before.iter().filter(|id| !self.moves.contains(id));
        self.outgrown.extend(dropped.cloned());
        for (slot, id) in self.moves.iter().enumerate() {
            if before.get(slot) != Some(id) {
                let learnt = world.battle.known_in_open(id);
                self.vitals.pp[slot] = learnt.does.max_pp();
                events.emit(Event::Learn {
                    name,
                    learnt: learnt.name,
                    forgot: before.get(slot).map(|id| world.battle.known(id).name),
                });
            }
        }
    }
}

pub(super) fn moves_learnt(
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

pub(super) fn add_moves<'a>(
    world: &'static AdventureData,
    moves: &mut Vec<Id<Move>>,
    moves_learnt: impl IntoIterator<Item = &'a Id<Move>>,
) {
    let before = moves.clone();
    for new_move in moves_learnt {
        // One that has just made way does not come back in the same breath.
        if moves.contains(new_move) || before.contains(new_move) {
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
fn slot_for(
    world: &'static AdventureData,
    moves: &[Id<Move>],
    new_move: &Id<Move>,
) -> Option<usize> {
    let new = world.battle.known_in_open(new_move).does;
    let known = || {
        moves
            .iter()
            .map(|id| world.battle.known_in_open(id).does)
            .enumerate()
    };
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
