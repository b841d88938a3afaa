//! What a floor of the delve holds, and the signs of it at each doorway.

use crate::{
    content::Id,
    engine::Dice,
    games::dungeon::{
        data::{Delve, EncounterKind, Item, Monster, Sign},
        rules::floor_dice,
        state::{Feature, Floor, StateView},
    },
};

const PRIZES_PER_CHEST: usize = 2;

#[derive(Clone, Copy)]
enum Content {
    Chest,
    Monster,
    Merchant,
    Encounter(EncounterKind),
}

/// Takes any one out of the list.
fn draw<T>(dice: &mut impl Dice, list: &mut Vec<T>) -> Option<T> {
    let last = u32::try_from(list.len().checked_sub(1)?).ok()?;
    Some(list.remove(dice.roll(0..=last) as usize))
}

impl Delve {
    pub(super) fn next_floor(&self, state: StateView, seed: u64) -> Floor {
        let number = state.deepest + 1;
        let mut floor = Floor::dig(state.world, &mut floor_dice(seed, number), number);
        let dice = &mut floor_dice(!seed, number);
        let living = |boss| -> Vec<Id<Monster>> {
            let all = self.monsters.iter();
            let here = all.filter(|(_, it)| it.boss == boss && it.floors.range().contains(&number));
            here.map(|(id, _)| id.cast()).collect()
        };
        let common = living(false);
        floor.rooms.iter_mut().for_each(|room| room.chest = false);
        floor.rooms[floor.stairs].monster = living(true).pop().or(dice.pick(&common).cloned());

        let has_merchant = self.rules.merchant_floors.contains(&number);
        let [shrine, trap] = [EncounterKind::Shrine, EncounterKind::Trap].map(Content::Encounter);
        let extra = if dice.chance(self.rules.second_trap_chance.get()) {
            trap
        } else {
            Content::Monster
        };
        let contents = has_merchant.then_some(Content::Merchant).into_iter();
        let mut free = Vec::from_iter((1..floor.rooms.len()).filter(|&room| room != floor.stairs));
        for content in contents.chain([Content::Chest, shrine, Content::Monster, trap, extra]) {
            let Some(index) = draw(dice, &mut free) else {
                break;
            };
            let room = &mut floor.rooms[index];
            if matches!(content, Content::Chest | Content::Monster) {
                room.monster = dice.pick(&common).cloned();
            }
            room.chest = matches!(content, Content::Chest);
            room.feature = match content {
                Content::Chest => Some(Feature::Prizes(prizes(state, number, dice))),
                Content::Monster => None,
                Content::Merchant => Some(Feature::Merchant),
                Content::Encounter(kind) => {
                    let fitting = self.encounters.iter().filter(|(_, it)| it.kind == kind);
                    draw(dice, &mut fitting.collect()).map(|(id, _)| Feature::Encounter(id.clone()))
                }
            };
        }
        floor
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

/// Gear that the hero has not had. A weapon made for the class comes up twice as often.
fn prizes(state: StateView, floor: u32, dice: &mut impl Dice) -> Vec<Id<Item>> {
    let mut gear = Vec::new();
    for (id, item) in state.world.items.iter() {
        if item.sold_by.is_empty() && item.turns_up_on(floor) && !state.found.contains(id) {
            gear.push(id);
            gear.extend((item.bonus_for(&state.hero.class) > 0).then_some(id));
        }
    }
    let next = || {
        let prize = draw(dice, &mut gear)?;
        gear.retain(|&other| other != prize);
        Some(prize.clone())
    };
    std::iter::from_fn(next).take(PRIZES_PER_CHEST).collect()
}
