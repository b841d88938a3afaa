//! Getting about: exits, locks, stairs and beds.

use super::Turn;
use crate::{
    content::Id,
    engine::Direction,
    games::dungeon::{
        data::{DEEPEST_FLOOR, Item, Page, Place},
        event::{Event, Exit, PlaceInfo},
        state::{Floor, StateView},
    },
};

impl StateView<'_> {
    /// The key that stands between the hero and this place.
    pub fn missing_key(self, place: &Id<Place>) -> Option<&'static Id<Item>> {
        let key = self.world.places[place].key.as_ref();
        key.filter(|key| !self.state.visited.contains(place) && self.carried(key) == 0)
    }

    pub fn exits(self) -> Vec<Exit> {
        let Some(floor) = &self.state.floor else {
            let exit = |(direction, to): (_, &Id<Place>)| Exit {
                direction,
                to: to.to_string(),
                needs: self.missing_key(to).cloned(),
                sign: None,
            };
            return self
                .world
                .graph
                .exits(&self.state.place)
                .map(exit)
                .collect();
        };
        let exit = |(direction, to): (_, usize)| Exit {
            direction,
            to: floor.rooms[to].label().to_owned(),
            needs: None,
            sign: self.sign_of(to),
        };
        floor.exits(floor.here).map(exit).collect()
    }

    pub fn destinations(self) -> Vec<&'static Id<Place>> {
        let is_here = |id: &Id<Place>| self.state.floor.is_none() && *id == self.state.place;
        let places = self.world.places.ids();
        places
            .filter(|id| self.state.visited.contains(id) && !is_here(id) && !self.is_delve())
            .collect()
    }

    pub fn last_floor(self) -> u32 {
        self.world
            .delve
            .as_ref()
            .map_or(DEEPEST_FLOOR, |delve| delve.rules.floors.get())
    }

    pub fn has_stairs(self) -> bool {
        match &self.state.floor {
            Some(floor) => floor.here == floor.stairs && floor.number < self.last_floor(),
            None => self.is_finished() && self.state.place == self.world.depths.entrance,
        }
    }

    pub fn has_guarded_chest(self) -> bool {
        self.room()
            .is_some_and(|room| room.chest && room.monster.is_some())
    }

    pub fn place_info(self) -> PlaceInfo {
        let world = self.world;
        PlaceInfo {
            name: self.place_name(),
            text: match self.chamber() {
                Some(chamber) => &chamber.text,
                None => &world.places[&self.state.place].text,
            },
            floor: self.floor_number(),
            exits: self.exits(),
            stairs: self.has_stairs(),
            chest: self.has_guarded_chest(),
            person: self.person().map(|(id, _)| id.clone()),
            monster: self.monster().map(|(id, _)| id.clone()),
            items: self.heap().cloned().unwrap_or_default(),
        }
    }
}

impl Turn<'_> {
    pub fn walk(&mut self, direction: Direction) {
        let world = self.world;
        if let Some(floor) = &mut self.state.floor {
            floor.walk(direction);
            self.show(Page::Look);
            self.open_chest();
        } else if let Some(place) = world.graph.exit(&self.state.place, direction) {
            self.enter(place);
        }
        self.state.came_from = Some(direction.opposite());
    }

    pub fn go_to_room(&mut self, room: usize) {
        if let Some(floor) = &mut self.state.floor {
            (floor.here, self.state.came_from) = (room, None);
        }
        self.show(Page::Look);
    }

    pub fn enter(&mut self, place: &Id<Place>) {
        let place = self.world.places.spelt(place).clone();
        (self.state.floor, self.state.came_from) = (None, None);
        self.state.place = place.clone();
        if self.state.visited.insert(place.clone())
            && let Some(key) = self.world.places[&place].key.clone()
        {
            self.emit(Event::Unlocked { place, key });
        }
        self.show(Page::Look);
    }

    /// From above, the stairs lead to the floor below the last boss passed.
    pub fn descend(&mut self) {
        if let Some(delve) = &self.world.delve {
            self.descend_in_delve(delve);
            return self.show(Page::Look);
        }
        let stretch = self.world.depths.boss_every.get();
        let floor = match &self.state.floor {
            Some(floor) => floor.number + 1,
            None => self.state.deepest.saturating_sub(1) / stretch * stretch + 1,
        };
        let record = floor > self.state.deepest;
        self.state.deepest = self.state.deepest.max(floor);
        let mut generated = Floor::generate(self.world, self.seed, floor);
        for (index, room) in generated.rooms.iter_mut().enumerate() {
            room.chest &= !self.state.looted.contains(&(floor, index));
        }
        (self.state.floor, self.state.came_from) = (Some(generated), None);
        self.emit(Event::Descended { floor, record });
        self.show(Page::Look);
    }

    pub fn rest(&mut self) {
        if let Some(text) = self.view().place().and_then(|place| place.rest.as_deref()) {
            self.state.hero.restore(self.world);
            let hp = self.state.hero.hp;
            self.emit(Event::Rested { text, hp });
        }
    }
}
