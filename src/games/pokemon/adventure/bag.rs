//! Using the bag's items on the party.

use std::collections::BTreeMap;

use super::{
    Adventure, Event,
    world::{Does, Item},
};
use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{battle::share, data::Species},
};

impl Adventure {
    pub(super) fn item_name(&self, item: &Id<Item>) -> &'static str {
        self.world
            .items
            .entry(item)
            .map_or("", |(id, _)| id.as_str())
    }

    pub(super) fn bag(&self) -> BTreeMap<&'static str, u32> {
        let held = self.journey.bag.iter();
        held.map(|(item, &count)| (self.item_name(item), count))
            .collect()
    }

    /// Why an item would be wasted on one of the party, if it would.
    pub(super) fn objection(&self, item: &Id<Item>, member: usize) -> Option<&'static str> {
        let creature = &self.journey.party[member];
        let (vitals, fresh) = (creature.vitals, creature.fighter(self.world).fresh());
        let (useful, otherwise) = match self.world.items[item].does {
            Does::Ball(_) => (false, "A ball is for a wild Pokémon."),
            Does::Revive(_) => (!creature.is_healthy(), "It has not fainted."),
            _ if !creature.is_healthy() => (false, "It has fainted: only reviving will help."),
            Does::Heal(_) => (vitals.hp < fresh.hp, "Its HP is already full."),
            Does::Cure => (vitals.ailment().is_some(), "There is nothing to cure."),
            Does::RestorePp => (vitals.pp != fresh.pp, "Its PP is already full."),
            Does::Evolve if self.journey.encounter.is_some() => (false, "Not during a battle."),
            Does::Evolve => (
                self.stone_makes(item, member).is_some(),
                "It would do nothing.",
            ),
        };
        (!useful).then_some(otherwise)
    }

    pub(super) fn use_item(
        &mut self,
        item: &Id<Item>,
        member: usize,
        events: &mut impl Sink<Event>,
    ) {
        self.apply_item(item, member, false, events);
        let room = self.room_number();
        events.emit(Event::Back { room });
    }

    pub(super) fn apply_item(
        &mut self,
        item: &Id<Item>,
        member: usize,
        active: bool,
        events: &mut impl Sink<Event>,
    ) {
        let evolution = self.stone_makes(item, member);
        let (world, item_name) = (self.world, self.item_name(item));
        self.journey.spend(item);
        let creature = &mut self.journey.party[member];
        let fighter = creature.fighter(world);
        match world.items[item].does {
            Does::Heal(percent) | Does::Revive(percent) => {
                creature
                    .vitals
                    .heal(share(fighter.max_hp, percent.get()), fighter.max_hp);
            }
            Does::Cure => creature.vitals.cure(),
            Does::RestorePp => creature.vitals.pp = fighter.fresh().pp,
            Does::Evolve | Does::Ball(_) => {}
        }
        events.emit(Event::ItemUsed {
            item: item_name,
            name: fighter.name,
            hp: creature.vitals.hp,
            active,
        });
        if let Some(into) = evolution {
            creature.evolve(world, into, events);
        }
    }

    fn stone_makes(&self, item: &Id<Item>, member: usize) -> Option<&'static Id<Species>> {
        self.journey.party[member].evolution(self.world, |it| it.item.as_ref() == Some(item))
    }
}
