//! Arranging the party, and the listings that are always at hand.

use std::collections::BTreeSet;

use super::creature::evolutions;
use crate::{
    content::Id,
    engine::{Name, Sink},
    games::pokemon::{
        adventure::{Adventure, Creature, Event, Member, Show, state::PARTY_SIZE},
        battle::Side,
        data::{Multiplier, SpeciesData},
    },
};

impl Adventure {
    pub fn members(&self, creatures: &[Creature]) -> Vec<Member> {
        creatures.iter().map(|it| it.member(self.world)).collect()
    }

    pub fn restore_party(&mut self) {
        for creature in &mut self.state.party {
            creature.heal_fully(self.world);
        }
    }

    /// Returns whether it went to the box.
    pub fn take_in(&mut self, mut creature: Creature) -> bool {
        let boxed = self.state.party.len() == PARTY_SIZE;
        if boxed {
            creature.heal_fully(self.world);
            self.state.boxed.push(creature);
        } else {
            self.mentioned.member = Some(self.state.party.len());
            self.state.party.push(creature);
        }
        boxed
    }

    pub fn lead(&mut self, member: usize, events: &mut impl Sink<Event>) {
        self.state.party[..=member].rotate_right(1);
        self.show(Show::Party, events);
    }

    pub fn reorder(&mut self, one: usize, other: usize, events: &mut impl Sink<Event>) {
        self.state.party.swap(one, other);
        self.show(Show::Party, events);
    }

    /// The box heals, so whoever comes out of it can battle. A charm stays with the party.
    pub fn swap(&mut self, boxed: usize, member: usize, events: &mut impl Sink<Event>) {
        let state = &mut self.state;
        std::mem::swap(&mut state.boxed[boxed], &mut state.party[member]);
        state.party[member].charm = state.boxed[boxed].charm.take();
        state.boxed[boxed].heal_fully(self.world);
        state.party[member].heal_fully(self.world);
        self.show(Show::Party, events);
    }

    /// Its species' name takes a nickname away.
    pub fn nickname(&mut self, member: usize, name: &Name, events: &mut impl Sink<Event>) {
        let (creature, name) = (&mut self.state.party[member], Id::new(name.as_str()));
        creature.nickname = (name.cast() != creature.species).then_some(name);
        events.emit(Event::Nicknamed {
            species: self.world.battle.species(&creature.species).name(),
            name: creature.name(self.world),
        });
    }

    pub fn show(&self, what: Show, events: &mut impl Sink<Event>) {
        let (world, state) = (self.world, &self.state);
        let in_dex_order = |set: &BTreeSet<Id<SpeciesData>>| {
            let ids = world.battle.pokemon.ids().filter(|id| set.contains(id));
            ids.map(Id::as_str).collect()
        };
        let holder = |charm| self.holder_of(charm).map(|at| state.party[at].name(world));
        let exit_to = |number| world.room_numbered(number).map(|_| number);
        events.emit(match what {
            Show::Party => Event::Party {
                party: self.members(&state.party),
                boxed: state.boxed.len(),
            },
            Show::Bag => Event::Bag {
                bag: self.bag(),
                coins: state.coins,
                charms: state
                    .charms
                    .iter()
                    .map(|it| (it.as_str(), holder(it)))
                    .collect(),
            },
            Show::Exits => Event::Exits {
                onward: exit_to(self.room_number() + 1),
                back: exit_to(self.room_number() - 1),
            },
            Show::Dex => Event::Dex {
                seen: in_dex_order(&state.seen),
                caught: in_dex_order(&state.caught),
            },
            Show::Map => Event::Room {
                room: self.room_number(),
                name: world
                    .rooms
                    .entry(&state.room)
                    .map_or("", |(id, _)| id.as_str()),
                at: state.at,
                trainers: self
                    .trainers_here()
                    .into_iter()
                    .map(|id| &*world.trainers[id].name)
                    .collect(),
            },
            Show::Badges => Event::Badges {
                badges: self.badges(),
                level_cap: self.level_cap(),
                next: self.next_opponent(),
            },
            Show::Matchup => {
                let Some(battle) = &state.battle else { return };
                let (setup, now) = (battle.fight.setup(&world.battle), &battle.fight.battle);
                Event::Matchup {
                    player: setup.position(now, Side::Player),
                    foe: setup.position(now, Side::Foe),
                    odds: self.odds(battle),
                }
            }
            Show::Move(id) => Event::MovePage(self.move_info(id)),
            Show::Note(text) => Event::Note { text },
            Show::Member(member) => self.member_page(&state.party[member]),
            Show::Species(id) => self.species_page(id),
            Show::Trainer(id) => Event::Trainer(self.trainer_info(id, &self.roster(id))),
        });
        if matches!(what, Show::Map) {
            self.say_who_is_next(events);
        }
    }

    fn member_page(&self, creature: &Creature) -> Event {
        let fighter = creature.fighter(self.world);
        Event::Member {
            member: creature.member(self.world),
            attack: fighter.attack,
            defence: fighter.species.data.defence.get(),
            speed: fighter.speed,
            pp: creature.vitals.pp[..creature.moves.len()].to_vec(),
            chosen: creature.chosen,
            details: creature.moves.iter().map(|id| self.move_info(id)).collect(),
        }
    }

    fn species_page(&self, id: &'static Id<SpeciesData>) -> Event {
        let (world, data) = (self.world, &self.world.battle);
        let species = data.species(id);
        let weaknesses = data
            .matchups(species)
            .filter(|(_, it)| *it > Multiplier::ONE);
        let homes = world.rooms.iter().filter(|(_, room)| {
            let wild = world.wild(room, room.levels.high(), true);
            wild.iter().any(|(it, _)| *it == id)
        });
        let learns = world
            .species_growth(id)
            .into_iter()
            .flat_map(|it| &it.learns);
        Event::Species {
            name: species.name(),
            types: species.types(),
            caught: self.state.caught.contains(id),
            weak_to: weaknesses.map(|(kind, _)| kind.as_str()).collect(),
            rooms: homes.map(|(room, _)| world.room_number(room)).collect(),
            evolves_from: world.lineage(id).get(1).map(|&it| it.as_str()),
            evolves: evolutions(world, id),
            learns: learns
                .map(|(id, at)| (data.moves.name(id), at.get()))
                .collect(),
        }
    }
}
