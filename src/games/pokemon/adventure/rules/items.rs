//! Using the bag's items on the party.

use std::collections::BTreeMap;

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        adventure::{
            Adventure, Event,
            data::{Item, ItemEffect},
        },
        battle::percent_of,
        data::SpeciesData,
    },
};

impl Adventure {
    pub fn item_name(&self, item: &Id<Item>) -> &'static str {
        self.world
            .items
            .entry(item)
            .map_or("", |(id, _)| id.as_str())
    }

    pub fn bag(&self) -> BTreeMap<&'static str, u32> {
        let held = self.state.bag.iter();
        held.map(|(item, count)| (self.item_name(item), count))
            .collect()
    }

    pub fn use_item(&mut self, item: &Id<Item>, member: usize, events: &mut impl Sink<Event>) {
        self.apply_item(item, member, false, events);
        let room = self.room_number();
        events.emit(Event::Back { room });
    }

    pub fn apply_item(
        &mut self,
        item: &Id<Item>,
        member: usize,
        active: bool,
        events: &mut impl Sink<Event>,
    ) {
        let evolution = self.stone_makes(item, member);
        let (world, item_name) = (self.world, self.item_name(item));
        self.state.bag.remove(item, 1);
        let creature = &mut self.state.party[member];
        let fighter = creature.fighter(world);
        match world.items[item].does {
            ItemEffect::Heal(percent) | ItemEffect::Revive(percent) => {
                creature
                    .vitals
                    .heal(percent_of(fighter.max_hp, percent.get()), fighter.max_hp);
            }
            ItemEffect::Cure => creature.vitals.cure(),
            ItemEffect::RestorePp => creature.vitals.pp = fighter.fresh().pp,
            ItemEffect::Evolve | ItemEffect::Ball(_) => {}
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

    pub fn stone_makes(&self, item: &Id<Item>, member: usize) -> Option<&'static Id<SpeciesData>> {
        self.state.party[member].evolution(self.world, |it| it.item.as_ref() == Some(item))
    }
}
