//! What a floor of the delve holds, and the signs of it at each doorway.

use super::prizes::{Hoard, draw};
use crate::{
    content::Id,
    engine::Dice,
    games::dungeon::{
        data::{Delve, DelveMonster, EncounterKind, RoomKind, Sign},
        rules::floor_dice,
        state::{Feature, Floor, Room, StateView},
    },
};

const RELICS_FOR_SALE: usize = 2;

impl Delve {
    pub(super) fn next_floor(&self, state: StateView, seed: u64) -> Floor {
        let (rules, number) = (&self.rules, state.deepest + 1);
        let dice = &mut floor_dice(seed, number);
        let boss = draw(dice, &mut self.living(number, true));
        let mut kinds = boss.map_or(&rules.rooms, |_| &rules.boss_rooms).clone();
        let is_unlucky = dice.chance(rules.second_trap_chance.get());
        if rules.merchant_floors.contains(&number) {
            kinds.retain(|&kind| kind != RoomKind::Trap);
            kinds.push(RoomKind::Merchant);
        } else if is_unlucky {
            kinds.push(RoomKind::Trap);
        }
        let mut floor = Floor::of_size(state.world, dice, number, kinds.len() as u32 + 2);
        floor.rooms.iter_mut().for_each(|room| room.chest = false);

        // Dice of its own, since what the hero holds must not change the rooms.
        let mut hoard = Hoard::new(state, number, floor_dice(!seed, number));
        let stairs = &mut floor.rooms[floor.stairs];
        match boss {
            Some(boss) => {
                stairs.monster = Some(boss.cast());
                stairs.partner = dice.pick(&self.monsters[boss].escorts).map(Id::cast);
            }
            None => self.post_guards(stairs, number, number >= rules.pairs_from.get(), dice),
        }
        if rules.gear_floors.contains(&number) {
            (stairs.chest, stairs.feature) = (true, Some(Feature::Prizes(hoard.gear())));
        }

        // Traps lie where the most ways meet, or nobody would walk into one.
        let mut free = Vec::from_iter((1..floor.rooms.len()).filter(|&room| room != floor.stairs));
        free.sort_by_cached_key(|&room| (floor.exits(room).count(), dice.roll(0..=99)));
        kinds.sort_by_key(|&kind| kind == RoomKind::Trap);
        for (index, kind) in free.into_iter().zip(kinds) {
            let room = &mut floor.rooms[index];
            match kind {
                RoomKind::Monster => self.post_guards(room, number, false, dice),
                RoomKind::Chest => {
                    self.post_guards(room, number, true, dice);
                    (room.chest, room.feature) = (true, Some(Feature::Prizes(hoard.choice())));
                }
                RoomKind::Merchant => {
                    room.feature = Some(Feature::Merchant);
                    room.relics = hoard.for_sale(RELICS_FOR_SALE);
                }
                RoomKind::Shrine | RoomKind::Trap => {
                    let is_trap = kind == RoomKind::Trap;
                    let all = self.encounters.iter();
                    let fitting = all.filter(|(_, it)| match it.kind {
                        EncounterKind::Chest => false,
                        kind => (kind == EncounterKind::Trap) == is_trap,
                    });
                    let drawn = draw(dice, &mut fitting.collect());
                    room.feature = drawn.map(|(id, _)| Feature::Encounter(id.clone()));
                    room.relics.extend(hoard.relic(|_| true));
                }
            }
        }
        floor
    }

    fn living(&self, floor: u32, boss: bool) -> Vec<&Id<DelveMonster>> {
        let all = self.monsters.iter();
        let here = all.filter(|(_, it)| it.boss == boss && it.floors.range().contains(&floor));
        here.map(|(id, _)| id).collect()
    }

    fn post_guards(&self, room: &mut Room, floor: u32, is_pair: bool, dice: &mut impl Dice) {
        let mut living = self.living(floor, false);
        room.monster = draw(dice, &mut living).map(Id::cast);
        room.partner = draw(dice, &mut living).filter(|_| is_pair).map(Id::cast);
    }

    /// A trap gives no sign.
    pub(super) fn sign_of(&self, floor: &Floor, index: usize) -> Sign {
        let room = &floor.rooms[index];
        let is_shrine = |id| self.encounters[id].kind == EncounterKind::Shrine;
        match (&room.monster, &room.feature) {
            (Some(id), _) if self.monsters[&id.cast()].boss => Sign::Boss,
            _ if index == floor.stairs => Sign::Stairs,
            _ if room.chest => Sign::Chest,
            (Some(_), _) => Sign::Monster,
            (_, Some(Feature::Merchant)) => Sign::Merchant,
            (_, Some(Feature::Encounter(id))) if is_shrine(id) => Sign::Shrine,
            _ => Sign::Nothing,
        }
    }
}
