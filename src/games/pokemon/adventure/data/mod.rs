//! The adventure's YAML: the battle's data, and the rooms, items, growth and trainers around it.

mod growth;
mod map;
mod rules;
mod trainers;

pub use growth::{Evolution, SpeciesGrowth};
pub use map::{Map, Spot, Tile};
pub use rules::{Item, ItemEffect, Room, Rules};
pub use trainers::{FACE_COLUMNS, Trainer, TrainerRole};

use crate::{
    content::{GameData, Id, Loader, Single, Table},
    games::pokemon::data::{BattleData, Charm, SpeciesData},
};

/// The porch is room 1, and has no map.
pub const FIRST_MAPPED_ROOM: u32 = 2;

#[derive(Debug)]
pub struct AdventureData {
    pub battle: BattleData,
    pub growth: Table<SpeciesGrowth>,
    pub items: Table<Item>,
    pub rooms: Table<Room>,
    pub trainers: Table<Trainer>,
    pub rules: Single<Rules>,
}

impl GameData for AdventureData {
    const FOLDER: &'static str = BattleData::FOLDER;
    const TABLES: &'static [&'static str] = BattleData::TABLES;

    fn read(loader: &Loader) -> Option<Self> {
        let world = Self {
            battle: BattleData::read(loader)?,
            growth: loader.table("growth"),
            items: loader.table("items"),
            rooms: loader.table("rooms"),
            trainers: loader.table("trainers"),
            rules: loader.single("adventure")?,
        };
        for (id, species_growth, place) in world.growth.places(loader) {
            place.refer("", &id.cast(), &world.battle.pokemon);
            species_growth.check(place, &world);
        }
        for (_, room, place) in world.rooms.places(loader) {
            room.check(place, &world);
        }
        for (_, trainer, place) in world.trainers.places(loader) {
            trainer.check(place, &world);
        }
        world.rules.check(world.rules.place(loader), &world);
        Some(world)
    }
}

impl AdventureData {
    pub fn species_growth(&self, id: &Id<SpeciesData>) -> Option<&SpeciesGrowth> {
        self.growth.get(&id.cast())
    }

    pub fn room_number(&self, id: &Id<Room>) -> u32 {
        FIRST_MAPPED_ROOM + self.rooms.position(id).unwrap_or(0) as u32
    }

    pub fn room_numbered(&self, number: u32) -> Option<&Id<Room>> {
        let index = number.checked_sub(FIRST_MAPPED_ROOM)?;
        self.rooms.ids().nth(index as usize)
    }

    pub fn first_room(&self) -> &Id<Room> {
        let first = self.rooms.ids().next();
        first.expect("the built-in rooms remain")
    }

    /// In the order in which they are met.
    pub fn trainers_in(&self, role: TrainerRole) -> impl Iterator<Item = &Id<Trainer>> + Clone {
        let all = self.trainers.iter();
        all.filter_map(move |(id, it)| (it.role == role).then_some(id))
    }

    /// Those that live in a room, or visit it.
    pub fn residents<'a>(&'a self, room: &'a Room) -> impl Iterator<Item = &'a Id<SpeciesData>> {
        self.battle.pokemon.ids().filter(|id| {
            let habitat = self.species_growth(id).and_then(|it| it.habitat.as_ref());
            habitat == Some(&room.habitat) || room.visitors.contains(id)
        })
    }

    /// Who can be met at this level, with how often. The boss roams only once it is beaten.
    pub fn wild<'a>(
        &'a self,
        room: &'a Room,
        level: u32,
        finished: bool,
    ) -> Vec<(&'a Id<SpeciesData>, u32)> {
        const LEAST_WEIGHT: u32 = 60;
        let roaming = |id: &&Id<SpeciesData>| finished || **id != self.battle.rules.boss;
        let weighed = |id| match self.species_growth(id) {
            Some(it) if it.from_level.get() > level => None,
            Some(it) => Some((id, LEAST_WEIGHT + it.catch_rate.get())),
            None => Some((id, LEAST_WEIGHT)),
        };
        self.residents(room)
            .filter(roaming)
            .filter_map(weighed)
            .collect()
    }

    /// The charms are dealt out among the rooms' shops, so that each has its own.
    pub fn charms_sold(&self, room: &Id<Room>) -> impl Iterator<Item = &Id<Charm>> {
        let all = self.battle.charms.iter();
        let held = all.filter_map(|(id, it)| it.can_be_held().then_some(id));
        let place = self.rooms.position(room).unwrap_or(0);
        held.skip(place).step_by(self.rooms.len())
    }

    /// What can lie about in a room, with how often.
    pub fn finds(&self, room: &Id<Room>) -> Vec<(&Id<Item>, u32)> {
        let number = self.room_number(room);
        let here = self
            .items
            .iter()
            .filter(|(_, it)| it.from_room.get() <= number);
        here.map(|(id, item)| (id, item.found.get())).collect()
    }
}
