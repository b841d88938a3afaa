//! Getting about: exits, locks, stairs and beds.

use super::{Now, Turn, depths::Floor, turn::Page};
use crate::{
    content::Id,
    engine::Direction,
    games::dungeon::{
        event::{Event, Exit, Surroundings},
        world::{DEEPEST_FLOOR, Item, Place},
    },
};

impl Now<'_> {
    /// The key that stands between the hero and this place.
    pub(super) fn missing_key(self, place: &Id<Place>) -> Option<&'static Id<Item>> {
        let key = self.world.places[place].key.as_ref();
        key.filter(|key| !self.tale.visited.contains(place) && self.carried(key) == 0)
    }

    pub(super) fn exits(self) -> Vec<Exit> {
        let Some(floor) = &self.tale.floor else {
            let exit = |(direction, to): (_, &Id<Place>)| Exit {
                direction,
                to: to.to_string(),
                needs: self.missing_key(to).cloned(),
            };
            return self.world.atlas.exits(&self.tale.place).map(exit).collect();
        };
        let exit = |(direction, to): (_, usize)| Exit {
            direction,
            to: floor.rooms[to].known_as().to_owned(),
            needs: None,
        };
        floor.exits(floor.here).map(exit).collect()
    }

    pub fn has_stairs(self) -> bool {
        match &self.tale.floor {
            Some(floor) => floor.here == floor.stairs && floor.number < DEEPEST_FLOOR,
            None => self.is_finished() && self.tale.place == self.world.depths.entrance,
        }
    }

    pub(super) fn has_guarded_chest(self) -> bool {
        self.room()
            .is_some_and(|room| room.chest && room.monster.is_some())
    }

    pub(super) fn surroundings(self) -> Surroundings {
        let world = self.world;
        Surroundings {
            name: self.place_name(),
            text: match self.chamber() {
                Some(chamber) => &chamber.text,
                None => &world.places[&self.tale.place].text,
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
    pub(super) fn walk(&mut self, direction: Direction) {
        let world = self.world;
        if let Some(floor) = &mut self.tale.floor {
            floor.walk(direction);
            self.show(Page::Surroundings);
            self.open_chest();
        } else if let Some(place) = world.atlas.exit(&self.tale.place, direction) {
            self.enter(place);
        }
    }

    pub(super) fn enter(&mut self, place: &Id<Place>) {
        let place = self.world.places.spelt(place).clone();
        self.tale.floor = None;
        self.tale.place = place.clone();
        if self.tale.visited.insert(place.clone())
            && let Some(key) = self.world.places[&place].key.clone()
        {
            self.emit(Event::Unlocked { place, key });
        }
        self.show(Page::Surroundings);
    }

    /// From above, the stairs lead to the floor below the last boss passed.
    pub(super) fn descend(&mut self) {
        let stretch = self.world.depths.boss_every.get();
        let floor = match &self.tale.floor {
            Some(floor) => floor.number + 1,
            None => self.tale.deepest.saturating_sub(1) / stretch * stretch + 1,
        };
        let record = floor > self.tale.deepest;
        self.tale.deepest = self.tale.deepest.max(floor);
        self.tale.floor = Some(Floor::dig(self.world, self.seed, floor));
        self.emit(Event::Descended { floor, record });
        self.show(Page::Surroundings);
    }

    pub(super) fn rest(&mut self) {
        if let Some(text) = self.now().place().and_then(|place| place.rest.as_deref()) {
            self.tale.hero.restore(self.world);
            let hp = self.tale.hero.hp;
            self.emit(Event::Rested { text, hp });
        }
    }
}
