//! Arranging the party, and the listings that are always at hand.

use std::collections::BTreeSet;

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        adventure::{Adventure, Creature, Event, Member, Show},
        data::SpeciesData,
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

    pub fn lead(&mut self, member: usize, events: &mut impl Sink<Event>) {
        self.state.party[..=member].rotate_right(1);
        self.show(Show::Party, events);
    }

    /// The box heals, so whoever comes out of it can battle.
    pub fn swap(&mut self, boxed: usize, member: usize, events: &mut impl Sink<Event>) {
        let state = &mut self.state;
        std::mem::swap(&mut state.boxed[boxed], &mut state.party[member]);
        state.boxed[boxed].heal_fully(self.world);
        state.party[member].heal_fully(self.world);
        self.show(Show::Party, events);
    }

    pub fn show(&self, what: Show, events: &mut impl Sink<Event>) {
        let (world, state) = (self.world, &self.state);
        let in_dex_order = |set: &BTreeSet<Id<SpeciesData>>| {
            let ids = world.battle.pokemon.ids().filter(|id| set.contains(id));
            ids.map(Id::as_str).collect()
        };
        events.emit(match what {
            Show::Party => Event::Party {
                party: self.members(&state.party),
                boxed: state.boxed.len(),
            },
            Show::Bag => Event::Bag { bag: self.bag() },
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
            },
        });
    }
}
