//! The delve's floors, stairs and end.

use super::Turn;
use crate::{
    content::Id,
    engine::{Dice, SeededDice},
    games::dungeon::{
        data::{Delve, EncounterKind, Item, Monster, Sign},
        event::{Event, Record},
        state::{Feature, Floor, StateView},
    },
};

/// For how many floors, from its `depth`, gear is in chests or for sale.
pub const GEAR_FLOORS: u32 = 4;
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

impl StateView<'_> {
    /// A floor of the Depths, with the delve's own things in its rooms.
    fn delve_floor(self, delve: &Delve, seed: u64, number: u32) -> Floor {
        let mut floor = Floor::generate(self.world, seed, number);
        let dice = &mut SeededDice::new(!seed ^ (u64::from(number) << 40));
        let living = |boss| -> Vec<Id<Monster>> {
            let all = delve.monsters.iter();
            let here = all.filter(|(_, it)| it.boss == boss && it.floors.range().contains(&number));
            here.map(|(id, _)| id.cast()).collect()
        };
        let common = living(false);
        for room in &mut floor.rooms {
            (room.monster, room.chest) = (None, false);
        }
        floor.rooms[floor.stairs].monster = living(true).pop().or(dice.pick(&common).cloned());

        let has_merchant = delve.rules.merchant_floors.contains(&number);
        let [shrine, trap] = [EncounterKind::Shrine, EncounterKind::Trap].map(Content::Encounter);
        let extra = if dice.chance(delve.rules.second_trap_chance.get()) {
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
                Content::Chest => Some(Feature::Prizes(self.prizes(number, dice))),
                Content::Monster => None,
                Content::Merchant => Some(Feature::Merchant),
                Content::Encounter(kind) => {
                    let fitting = delve.encounters.iter().filter(|(_, it)| it.kind == kind);
                    draw(dice, &mut fitting.collect()).map(|(id, _)| Feature::Encounter(id.clone()))
                }
            };
        }
        floor
    }

    /// Gear that the hero has not had. A weapon made for the class comes up twice as often.
    fn prizes(self, floor: u32, dice: &mut impl Dice) -> Vec<Id<Item>> {
        let mut gear = Vec::new();
        for (id, item) in self.world.items.iter() {
            if item.sold_by.is_empty()
                && item.is_found_on(floor, GEAR_FLOORS)
                && !self.found.contains(id)
            {
                gear.push(id);
                gear.extend((item.bonus_for(&self.hero.class) > 0).then_some(id));
            }
        }
        let next = || {
            let prize = draw(dice, &mut gear)?;
            gear.retain(|&other| other != prize);
            Some(prize.clone())
        };
        std::iter::from_fn(next).take(PRIZES_PER_CHEST).collect()
    }

    /// What can be told of an unexplored room from its doorway. A trap gives no sign.
    pub fn sign_of(self, index: usize) -> Option<&'static str> {
        let (delve, floor) = (self.world.delve.as_ref()?, self.floor.as_ref()?);
        let room = Some(&floor.rooms[index]).filter(|room| !room.seen)?;
        let sign = match (&room.monster, &room.feature) {
            (Some(id), _) if delve.monsters[&id.cast()].boss => Sign::Boss,
            _ if index == floor.stairs => Sign::Stairs,
            _ if room.chest => Sign::Chest,
            (Some(_), _) => Sign::Monster,
            (_, Some(Feature::Merchant)) => Sign::Merchant,
            (_, Some(Feature::Encounter(id)))
                if delve.encounters[id].kind == EncounterKind::Shrine =>
            {
                Sign::Shrine
            }
            _ => Sign::Nothing,
        };
        delve.rules.signs.get(&sign).map(|sign| &**sign)
    }

    /// The rooms worth going back to, by name.
    pub fn landmarks(self) -> Vec<(&'static str, usize)> {
        let Some(floor) = self
            .floor
            .as_ref()
            .filter(|_| self.is_delve() && self.fight.is_none())
        else {
            return Vec::new();
        };
        let merchant = floor
            .rooms
            .iter()
            .position(|room| room.feature == Some(Feature::Merchant));
        let all = [("stairs", Some(floor.stairs)), ("merchant", merchant)];
        let known = |&room: &usize| floor.rooms[room].seen && room != floor.here;
        all.into_iter()
            .filter_map(|(name, room)| Some((name, room.filter(known)?)))
            .collect()
    }
}

impl Turn<'_> {
    pub fn descend_in_delve(&mut self, delve: &Delve) {
        let (world, floor) = (self.world, self.state.deepest + 1);
        self.state.floor = Some(self.view().delve_floor(delve, self.seed, floor));
        (self.state.deepest, self.state.came_from) = (floor, None);
        self.emit(Event::Descended {
            floor,
            record: false,
        });
        let hero = &mut self.state.hero;
        hero.pool = hero.max_pool(world);
        let share = (hero.max_hp(world) * delve.rules.stairs_heal.get()).div_ceil(100);
        self.heal(share);
    }

    /// The hero has won, or else the monster here has.
    pub fn end_delve(&mut self, delve: &Delve, won: bool) {
        let (state, hero) = (self.view(), &self.state.hero);
        let killer = state.monster().map(|(id, _)| id.clone()).filter(|_| !won);
        let epitaph = killer.as_ref().map_or(&delve.rules.victory, |id| {
            &delve.monsters[&id.cast()].epitaph
        });
        let bonus = state.deepest * delve.rules.points_a_floor.get()
            + u32::from(won) * delve.rules.points_for_winning.get();
        let record = Record {
            name: self.name.clone(),
            race: hero.race.clone(),
            class: hero.class.clone(),
            level: hero.level(self.world),
            won,
            floor: state.deepest,
            score: bonus.saturating_add(hero.xp).saturating_add(hero.gold),
            killer,
            epitaph: epitaph.clone(),
        };
        self.state.result = Some(record.clone());
        self.emit(Event::DelveEnd(record));
    }
}
