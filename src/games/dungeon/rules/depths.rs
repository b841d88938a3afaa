//! The floors under the throne. Each is dug from the seed and its number alone.

use strum::IntoEnumIterator;

use super::Turn;
use crate::{
    content::Id,
    engine::{Dice, Direction, SeededDice},
    games::dungeon::{
        data::{Bag, Item, Monster, Position, World},
        event::Event,
        state::{Floor, Room, StateView},
    },
};

/// A floor stays within this many squares east and south, so that its map fits any screen.
pub const BOUNDS: Position = (5, 4);
const MIN_ROOMS: u32 = 6;
const MAX_ROOMS: u32 = 10;
/// A floor is haunted by this many kinds of monster: the latest to have appeared.
const MONSTER_KINDS_PER_FLOOR: usize = 4;
const NEW_ITEMS_PER_CHEST: usize = 2;

impl Floor {
    pub fn generate(world: &World, seed: u64, number: u32) -> Self {
        let dice = &mut SeededDice::new(seed ^ (u64::from(number) << 40));
        let spots = room_positions(dice, (MIN_ROOMS + number / 3).min(MAX_ROOMS));
        let distance =
            |&room: &usize| spots[room].0.abs_diff(spots[0].0) + spots[room].1.abs_diff(spots[0].1);
        let stairs = (1..spots.len()).max_by_key(distance).unwrap_or(0);
        let chest_room = dice.roll(1..=spots.len() as u32 - 1) as usize;
        let boss_floor = number.is_multiple_of(world.depths.boss_every.get());
        let (common, bosses) = (
            monsters_for_floor(world, number, false),
            monsters_for_floor(world, number, true),
        );
        let chambers: Vec<_> = world.chambers.ids().collect();
        let first_chamber = dice.roll(0..=chambers.len() as u32 - 1) as usize;

        let make_room = |(index, &spot): (usize, &Position)| {
            let guarded = index == stairs || index == chest_room;
            let occupied = guarded || (index > 0 && dice.chance(world.depths.crowding.get()));
            let boss = bosses.first().filter(|_| boss_floor && index == stairs);
            let monster = boss.or_else(|| dice.pick(&common)).filter(|_| occupied);
            Room {
                chamber: chambers[(first_chamber + index) % chambers.len()].clone(),
                spot,
                seen: index == 0,
                monster: monster.map(|&id| id.clone()),
                chest: index == chest_room
                    || boss.is_some()
                    || (index > 0 && dice.chance(world.depths.spare_chests.get())),
                heap: Bag::default(),
                feature: None,
            }
        };
        Self {
            number,
            rooms: spots.iter().enumerate().map(make_room).collect(),
            here: 0,
            stairs,
        }
    }
}

pub fn is_in_bounds((x, y): Position) -> bool {
    (0..BOUNDS.0).contains(&x) && (0..BOUNDS.1).contains(&y)
}

/// Digs where the fewest rooms adjoin, which gives passages and dead ends rather than a hall.
fn room_positions(dice: &mut impl Dice, rooms: u32) -> Vec<Position> {
    let around = |spot| Direction::iter().map(move |direction| direction.step(spot));
    let mut spots = vec![(BOUNDS.0 / 2, 1)];
    for _ in 1..rooms {
        let crowding = |&spot: &Position| around(spot).filter(|s| spots.contains(s)).count();
        let mut faces: Vec<Position> = spots.iter().flat_map(|&spot| around(spot)).collect();
        faces.retain(|&spot| is_in_bounds(spot) && !spots.contains(&spot));
        let least = faces.iter().map(crowding).min();
        faces.retain(|spot| Some(crowding(spot)) == least);
        spots.extend(dice.pick(&faces));
    }
    spots
}

/// The kinds of monster met on a floor, the deepest first.
fn monsters_for_floor(world: &World, floor: u32, boss: bool) -> Vec<&Id<Monster>> {
    let kinds = world
        .monsters
        .iter()
        .filter(|(_, monster)| monster.boss == boss);
    let mut kinds: Vec<_> = kinds
        .filter_map(|(id, monster)| Some((monster.depth?.get(), id)))
        .collect();
    kinds.retain(|&(depth, _)| depth <= floor);
    kinds.sort();
    let latest = kinds.into_iter().rev().take(MONSTER_KINDS_PER_FLOOR);
    latest.map(|(_, id)| id).collect()
}

impl StateView<'_> {
    fn is_deep_enough_for(self, item: &Item) -> bool {
        item.depth
            .is_none_or(|depth| depth.get() <= self.floor_number())
    }

    /// What the hero has never held: loot that the story's monsters kept, and the Depths' own.
    fn unfound_items(self) -> Vec<&'static Id<Item>> {
        let world = self.world;
        let is_new = |id: &&Id<Item>| !self.state.found.contains(id);
        let beaten = self.state.defeated.iter().map(|id| &world.monsters[id]);
        let mut kept = beaten
            .flat_map(|monster| monster.loot.keys())
            .filter(is_new);
        let kept = kept.find(|id| world.items[id].sold_by.is_empty());
        let buried = world.items.iter();
        let buried =
            buried.filter(|(_, item)| item.depth.is_some() && self.is_deep_enough_for(item));
        let buried = buried.map(|(id, _)| id).filter(is_new);
        buried.take(NEW_ITEMS_PER_CHEST).chain(kept).collect()
    }
}

impl Turn<'_> {
    /// A chest opens as soon as nothing guards it.
    pub fn open_chest(&mut self) {
        let Some(floor) = &mut self.state.floor else {
            return;
        };
        let (world, most) = (self.world, self.world.depths.gold.get() * floor.number);
        let chest = (floor.number, floor.here);
        let room = floor.room_mut();
        if room.monster.is_some() || !std::mem::take(&mut room.chest) {
            return;
        }
        if let Some(delve) = &world.delve {
            let gold = delve
                .rules
                .gold_on(chest.0, delve.rules.chest_gold.signed())
                .cast_unsigned();
            self.emit(Event::Treasure { gold });
            return self.reward(0, gold, []);
        }
        self.state.looted.insert(chest);
        let mut items = self.view().unfound_items();
        let mut supplies: Vec<_> = world.depths.supplies.iter().collect();
        supplies
            .retain(|id| !items.contains(id) && self.view().is_deep_enough_for(&world.items[id]));
        items.extend(self.dice.pick(&supplies));
        let gold = self.dice.roll(most / 2..=most);
        self.emit(Event::Treasure { gold });
        self.reward(0, gold, items);
    }
}
