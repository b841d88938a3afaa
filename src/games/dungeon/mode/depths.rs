//! The floors under the throne. Each is stocked from the seed and its number alone.

use crate::{
    content::Id,
    engine::Dice,
    games::dungeon::{
        data::{Item, Monster, World},
        event::Event,
        rules::{Turn, floor_dice},
        state::{Floor, StateView},
    },
};

/// A floor is haunted by this many kinds of monster: the latest to have appeared.
const MONSTER_KINDS_PER_FLOOR: usize = 4;
const NEW_ITEMS_PER_CHEST: usize = 2;

/// From above, the stairs lead to the floor below the last boss passed.
pub fn descend(turn: &mut Turn) {
    let (world, state) = (turn.world, &turn.state);
    let (depths, stretch) = (&world.depths, world.depths.boss_every.get());
    let number = match &state.floor {
        Some(floor) => floor.number + 1,
        None => state.deepest.saturating_sub(1) / stretch * stretch + 1,
    };
    let dice = &mut floor_dice(turn.seed, number);
    let mut floor = Floor::dig(world, dice, number);
    let [common, bosses] = [false, true].map(|boss| monsters_for_floor(world, number, boss));
    let boss = bosses.first().filter(|_| number.is_multiple_of(stretch));
    for (index, room) in floor.rooms.iter_mut().enumerate() {
        let guarded = index == floor.stairs || room.chest;
        let occupied = guarded || (index > 0 && dice.chance(depths.crowding.get()));
        let boss = boss.filter(|_| index == floor.stairs);
        let monster = boss.or_else(|| dice.pick(&common)).filter(|_| occupied);
        room.monster = monster.map(|&id| id.clone());
        let has_chest =
            room.chest || boss.is_some() || (index > 0 && dice.chance(depths.spare_chests.get()));
        room.chest = has_chest && !state.looted.contains(&(number, index));
    }
    let is_record = number > state.deepest;
    turn.arrive_on(floor, is_record);
}

/// The kinds of monster met on a floor, the deepest first.
fn monsters_for_floor(world: &World, floor: u32, boss: bool) -> Vec<&Id<Monster>> {
    let kinds = world.monsters.iter().filter(|(_, it)| it.boss == boss);
    let mut kinds = Vec::from_iter(kinds.filter_map(|(id, it)| Some((it.depth?.get(), id))));
    kinds.retain(|&(depth, _)| depth <= floor);
    kinds.sort();
    let latest = kinds.into_iter().rev().take(MONSTER_KINDS_PER_FLOOR);
    latest.map(|(_, id)| id).collect()
}

pub fn open_chest(turn: &mut Turn) {
    let (world, number) = (turn.world, turn.view().floor_number());
    let chest = turn.state.floor.as_ref().map(|floor| (number, floor.here));
    turn.state.looted.extend(chest);
    let mut items = unfound_items(turn.view());
    let mut supplies: Vec<_> = world.depths.supplies.iter().collect();
    supplies.retain(|id| !items.contains(id) && world.items[id].turns_up_on(number));
    items.extend(turn.dice.pick(&supplies));
    let most = world.depths.gold.get() * number;
    let gold = turn.dice.roll(most / 2..=most);
    turn.emit(Event::Treasure { gold });
    turn.reward(0, gold, items);
}

/// What the hero has never held: loot that the story's monsters kept, and the Depths' own.
fn unfound_items(state: StateView) -> Vec<&'static Id<Item>> {
    let (world, floor) = (state.world, state.floor_number());
    let is_new = |id: &&Id<Item>| !state.found.contains(id);
    let beaten = state.defeated.iter().map(|id| &world.monsters[id]);
    let mut kept = beaten.flat_map(|it| it.loot.keys()).filter(is_new);
    let kept = kept.find(|id| world.items[id].sold_by.is_empty());
    let buried = world.items.iter();
    let buried = buried.filter(|(_, item)| item.depth.is_some() && item.turns_up_on(floor));
    let buried = buried.map(|(id, _)| id).filter(is_new);
    buried.take(NEW_ITEMS_PER_CHEST).chain(kept).collect()
}
