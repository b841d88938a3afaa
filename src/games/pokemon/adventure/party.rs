//! Arranging the party, and the listings that are always at hand.

use std::collections::BTreeSet;

use super::{Adventure, Creature, Event, Member, Show};
use crate::{content::Id, engine::Sink, games::pokemon::data::Species};

impl Adventure {
    pub(super) fn members(&self, creatures: &[Creature]) -> Vec<Member> {
        creatures.iter().map(|it| it.member(self.world)).collect()
    }

    pub(super) fn restore_party(&mut self) {
        for creature in &mut self.journey.party {
            creature.restore(self.world);
        }
    }

    pub(super) fn lead(&mut self, member: usize, events: &mut impl Sink<Event>) {
        self.journey.party[..=member].rotate_right(1);
        self.show(Show::Party, events);
    }

    /// The box heals, so whoever comes out of it can battle.
    pub(super) fn swap(&mut self, boxed: usize, member: usize, events: &mut impl Sink<Event>) {
        let journey = &mut self.journey;
        std::mem::swap(&mut journey.boxed[boxed], &mut journey.party[member]);
        journey.boxed[boxed].restore(self.world);
        journey.party[member].restore(self.world);
        self.show(Show::Party, events);
    }

    pub(super) fn show(&self, what: Show, events: &mut impl Sink<Event>) {
        let (world, journey) = (self.world, &self.journey);
        let in_dex_order = |set: &BTreeSet<Id<Species>>| {
            let ids = world.battle.pokemon.ids().filter(|id| set.contains(id));
            ids.map(Id::as_str).collect()
        };
        events.emit(match what {
            Show::Party => Event::Party {
                party: self.members(&journey.party),
                boxed: journey.boxed.len(),
            },
            Show::Bag => Event::Bag { bag: self.bag() },
            Show::Dex => Event::Dex {
                seen: in_dex_order(&journey.seen),
                caught: in_dex_order(&journey.caught),
            },
            Show::Map => Event::Room {
                room: self.room_number(),
                name: world
                    .rooms
                    .entry(&journey.room)
                    .map_or("", |(id, _)| id.as_str()),
                at: journey.at,
            },
        });
    }
}
