//! Getting about: exits, locks, stairs and beds.

use super::Turn;
use crate::{
    content::Id,
    engine::Direction,
    games::dungeon::{
        data::{Item, Page, Place, Puzzle},
        event::{EncounterInfo, Event, Exit, PlaceInfo},
        state::{Floor, StateView},
    },
};

impl StateView<'_> {
    /// The key that stands between the hero and this place.
    pub fn missing_key(self, place: &Id<Place>) -> Option<&'static Id<Item>> {
        let key = self.world.places[place].key.as_ref();
        key.filter(|key| !self.state.visited.contains(place) && self.carried(key) == 0)
    }

    /// The puzzle that still bars the way into this place.
    pub fn puzzle(self, place: &Id<Place>) -> Option<&'static Puzzle> {
        let puzzle = self.world.places[place].puzzle.as_ref();
        puzzle.filter(|_| !self.state.visited.contains(place))
    }

    /// The ways on from a place. A floor has none.
    pub fn roads(self) -> impl Iterator<Item = (Direction, &'static Id<Place>)> {
        let above = self.state.floor.is_none();
        self.world
            .graph
            .exits(&self.state.place)
            .filter(move |_| above)
    }

    pub fn exits(self) -> Vec<Exit> {
        let Some(floor) = &self.state.floor else {
            let exit = |(direction, to): (_, &Id<Place>)| Exit {
                direction,
                to: to.to_string(),
                needs: self.missing_key(to).cloned(),
                barred: self.puzzle(to).map(|puzzle| puzzle.barred.as_str()),
                sign: None,
            };
            return self.roads().map(exit).collect();
        };
        let exit = |(direction, to): (_, usize)| Exit {
            direction,
            to: floor.rooms[to].label().to_owned(),
            needs: None,
            barred: None,
            sign: self.world.mode.sign(floor, to),
        };
        floor.exits(floor.here).map(exit).collect()
    }

    pub fn destinations(self) -> Vec<&'static Id<Place>> {
        let is_here = |id: &Id<Place>| self.state.floor.is_none() && *id == self.state.place;
        let places = self.world.places.ids();
        places
            .filter(|id| self.state.visited.contains(id) && !is_here(id))
            .collect()
    }

    /// The rooms that `go` leads back to now, by name.
    pub fn landmarks(self) -> Vec<(&'static str, usize)> {
        let Some(floor) = self.floor.as_ref().filter(|_| self.fight.is_none()) else {
            return Vec::new();
        };
        let mut landmarks = self.world.mode.landmarks(floor);
        landmarks.retain(|&(_, room)| floor.rooms[room].seen && room != floor.here);
        landmarks
    }

    pub fn has_stairs(self) -> bool {
        match &self.state.floor {
            Some(floor) => {
                floor.here == floor.stairs && floor.number < self.world.setting.last_floor
            }
            None => self.is_finished() && self.state.place == self.world.depths.entrance,
        }
    }

    pub fn encounter(self) -> Option<EncounterInfo> {
        self.world.mode.encounter(self)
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
            partner: self.monsters().nth(1).map(|(id, _)| id.clone()),
            items: self.heap().cloned().unwrap_or_default(),
        }
    }
}

impl Turn<'_> {
    pub fn walk(&mut self, direction: Direction) {
        let doorway = |floor: &Floor| floor.exits(floor.here).find(|&(way, _)| way == direction);
        if let Some((_, room)) = self.state.floor.as_ref().and_then(doorway) {
            self.go_to_room(room);
        } else if let Some(place) = self.world.graph.exit(&self.state.place, direction) {
            self.enter(place);
        }
        self.state.came_from = Some(direction.opposite());
    }

    pub fn go_to_room(&mut self, room: usize) {
        if let Some(floor) = &mut self.state.floor {
            (floor.here, self.state.came_from) = (room, None);
            floor.room_mut().seen = true;
        }
        self.show(Page::Look);
        self.open_chest();
    }

    pub fn enter(&mut self, place: &Id<Place>) {
        let place = self.world.places.spelt(place).clone();
        (self.state.floor, self.state.came_from) = (None, None);
        self.state.place = place.clone();
        let puzzle = self.view().puzzle(&place);
        if self.state.visited.insert(place.clone())
            && let Some(key) = self.world.places[&place].key.clone()
        {
            let place = place.clone();
            self.emit(Event::Unlocked { place, key });
        }
        // Only its answer leads in.
        if let Some(text) = puzzle.map(|puzzle| puzzle.solved.as_str()) {
            self.emit(Event::Solved { place, text });
        }
        self.show(Page::Look);
    }

    pub fn descend(&mut self) {
        self.world.mode.descend(self);
        self.show(Page::Look);
    }

    /// `record` is whether to make news of the depth.
    pub fn arrive_on(&mut self, floor: Floor, record: bool) {
        self.emit(Event::Descended {
            floor: floor.number,
            record,
        });
        self.state.deepest = self.state.deepest.max(floor.number);
        (self.state.floor, self.state.came_from) = (Some(floor), None);
    }

    /// A chest opens as soon as nothing guards it.
    pub fn open_chest(&mut self) {
        if let Some(room) = self.state.floor.as_mut().map(Floor::room_mut)
            && room.monster.is_none()
            && std::mem::take(&mut room.chest)
        {
            self.world.mode.open_chest(self);
        }
    }

    pub fn rest(&mut self) {
        if let Some(text) = self.view().place().and_then(|place| place.rest.as_deref()) {
            self.state.hero.restore(self.world);
            let hp = self.state.hero.hp;
            self.emit(Event::Rested { text, hp });
        }
    }
}
