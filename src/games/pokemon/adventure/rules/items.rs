//! Using the bag's items on the party.

use std::collections::BTreeMap;

use crate::{
    content::Id,
    engine::Sink,
    games::pokemon::{
        adventure::{
            Adventure, Event,
            data::{Item, ItemEffect},
            state::Battle,
        },
        battle::Side,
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
        self.begin_turn(events);
        let evolution = self.stone_makes(item, member);
        let (world, item_name) = (self.world, self.item_name(item));
        let active = self
            .state
            .battle
            .as_ref()
            .is_some_and(|it| it.active() == member);
        self.state.bag.remove(item, 1);
        let creature = &mut self.state.party[member];
        let ailment = creature.vitals.ailment();
        match world.items[item].does {
            ItemEffect::Heal(share) | ItemEffect::Revive(share) => {
                creature.heal_share(world, share.get())
            }
            ItemEffect::Cure => creature.vitals.cure(),
            ItemEffect::RestorePp => creature.vitals.pp = creature.fighter(world).fresh().pp,
            ItemEffect::Evolve | ItemEffect::Ball(_) => {}
        }
        let name = creature.name(world);
        events.emit(Event::ItemUsed {
            item: item_name,
            name,
            hp: creature.vitals.hp,
            active,
        });
        if let Some(into) = evolution {
            creature.evolve(world, into, events);
        }
        let Some(Battle { fight, .. }) = self.state.battle.as_deref_mut() else {
            let room = self.room_number();
            return events.emit(Event::Back { room });
        };
        fight.battle.teams.player.members[member] = creature.vitals;
        let now = fight.setup(&world.battle).info(&fight.battle, Side::Player);
        if let Some(status) = ailment.filter(|_| active && now.status.is_none()) {
            let (attack, speed) = (now.attack, now.speed);
            events.emit(Event::Cured {
                name,
                status,
                attack,
                speed,
            });
        }
        self.pass_turn(events);
    }

    pub fn stone_makes(&self, item: &Id<Item>, member: usize) -> Option<&'static Id<SpeciesData>> {
        self.state.party[member].evolution(self.world, |it| it.item.as_ref() == Some(item))
    }
}
