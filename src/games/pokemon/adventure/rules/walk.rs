//! Walking through the rooms, and what a step can come upon.

use strum::IntoEnumIterator;

use crate::{
    content::Id,
    engine::{Dice, Direction, Sink},
    games::pokemon::{
        adventure::{
            Adventure, Creature, Event, Show,
            data::{Room, Spot, Tile},
        },
        data::SpeciesData,
    },
};

/// What ends a walk early.
enum Stop {
    Wall(Spot),
    Door(Tile),
    Healing,
    Item(usize),
    Wild(Creature),
}

impl Adventure {
    pub fn set_out(&mut self, species: &Id<SpeciesData>, events: &mut impl Sink<Event>) {
        let (world, rules) = (self.world, &self.world.rules);
        let level = rules.starter_level.get();
        self.state.party.push(Creature::new(world, species, level));
        self.state.starter = Some(species.clone());
        for (item, count) in &rules.starting_bag {
            self.state.stock(item, count.get());
        }
        let name = world.battle.species(species).name();
        events.emit(Event::Starter { name, level });
        self.enter(world.first_room(), Tile::Entrance, events);
    }

    /// Items are scattered afresh at each visit, so the stones never run out.
    pub fn enter(&mut self, id: &Id<Room>, by: Tile, events: &mut impl Sink<Event>) {
        let (world, state) = (self.world, &mut self.state);
        let map = world.rooms[id].map();
        state.room = id.clone();
        state.at = if by == Tile::Exit {
            map.bottom()
        } else {
            map.top()
        };
        state.calm = world.rules.calm_steps.get();
        if world.room_number(id) > world.room_number(&state.furthest) {
            state.furthest = id.clone();
        }

        let reachable = map.ways_from(state.at).into_keys();
        let is_free = |&spot: &Spot| map.tile(spot) == Tile::Floor && spot != state.at;
        let mut free: Vec<Spot> = reachable.filter(is_free).collect();
        let finds = world.finds(id);
        state.lying.clear();
        for _ in 0..world.rules.items_per_room.get() {
            let spot = state.dice.pick(&free).copied();
            if let Some((spot, &item)) = spot.zip(state.dice.pick_weighted(&finds)) {
                free.retain(|&other| other != spot);
                state.lying.push((spot, item.clone()));
            }
        }
        self.show(Show::Map, events);
    }

    pub fn step(&mut self, direction: Direction, count: u32, events: &mut impl Sink<Event>) {
        let line = std::iter::successors(Some(self.state.at), |at| Some(at.step(direction)));
        self.walk(line.skip(1).take(count as usize).collect(), events);
    }

    pub fn head_for(&mut self, tile: Tile, events: &mut impl Sink<Event>) {
        let map = self.world.rooms[&self.state.room].map();
        match map.tile(self.state.at) == tile {
            true => self.heal(events),
            false => self.walk(map.route(self.state.at, map.landmark(tile)), events),
        }
    }

    /// The nearest first, for as long as nothing but an item stops the walk.
    pub fn gather(&mut self, most: usize, events: &mut impl Sink<Event>) {
        let left = self.state.lying.len().saturating_sub(most);
        // The healing place may stop each walk once.
        for _ in 0..2 * self.state.lying.len() {
            let map = self.world.rooms[&self.state.room].map();
            let routes = self
                .state
                .lying
                .iter()
                .map(|&(spot, _)| map.route(self.state.at, spot));
            match routes.filter(|it| !it.is_empty()).min_by_key(Vec::len) {
                Some(route) if !self.state.is_fighting() && self.state.lying.len() > left => {
                    self.walk(route, events)
                }
                _ => return,
            }
        }
    }

    /// What comes is as near to a match for the party as the room has.
    pub fn train(&mut self, events: &mut impl Sink<Event>) {
        let levels = self.world.rooms[&self.state.room].levels;
        let level = self.state.best_level().clamp(levels.low(), levels.high());
        match self.wild_at(level) {
            Some(foe) => self.meet(&foe, false, events),
            None => self.show(Show::Map, events),
        }
    }

    fn wild_at(&mut self, level: u32) -> Option<Creature> {
        let (world, state) = (self.world, &mut self.state);
        let wild = world.wild(&world.rooms[&state.room], level, state.finished);
        Some(Creature::new(
            world,
            state.dice.pick_weighted(&wild)?,
            level,
        ))
    }

    /// Follows a route until something happens.
    fn walk(&mut self, route: Vec<Spot>, events: &mut impl Sink<Event>) {
        let map = self.world.rooms[&self.state.room].map();
        let mut path = Vec::new();
        let stop = route.into_iter().find_map(|spot| match map.tile(spot) {
            Tile::Solid => Some(Stop::Wall(spot)),
            door @ (Tile::Entrance | Tile::Exit) => Some(Stop::Door(door)),
            tile => {
                path.push(spot);
                self.tread(spot, tile)
            }
        });
        if !path.is_empty() {
            events.emit(Event::Walk { path });
        }
        match stop {
            None => {}
            Some(Stop::Wall(spot)) => self.bump(spot, events),
            Some(Stop::Door(door)) => self.go_through(door, map.landmark(door), events),
            Some(Stop::Healing) => self.heal(events),
            Some(Stop::Item(index)) => self.pick_up(index, events),
            Some(Stop::Wild(foe)) => self.meet(&foe, false, events),
        }
    }

    fn tread(&mut self, spot: Spot, tile: Tile) -> Option<Stop> {
        let (world, state) = (self.world, &mut self.state);
        state.at = spot;
        if tile == Tile::Healing {
            return Some(Stop::Healing);
        }
        if let Some(index) = state.lying.iter().position(|(at, _)| *at == spot) {
            return Some(Stop::Item(index));
        }
        if state.calm > 0 {
            state.calm -= 1;
            return None;
        }
        if !state.dice.chance(world.rules.encounter_chance.get()) {
            return None;
        }
        let level = world.rooms[&state.room].level_at(spot);
        self.wild_at(level).map(Stop::Wild)
    }

    fn bump(&self, into: Spot, events: &mut impl Sink<Event>) {
        if let Some(direction) = Direction::iter().find(|&it| self.state.at.step(it) == into) {
            events.emit(Event::Bump { direction });
        }
    }

    fn go_through(&mut self, door: Tile, spot: Spot, events: &mut impl Sink<Event>) {
        let world = self.world;
        let (next, by) = match door {
            Tile::Exit => (self.room_number() + 1, Tile::Entrance),
            _ => (self.room_number() - 1, Tile::Exit),
        };
        match world.room_numbered(next) {
            Some(room) => self.enter(room, by, events),
            None if door == Tile::Entrance => self.bump(spot, events),
            None if self.state.finished => self.enter(world.first_room(), by, events),
            None => {
                let boss = &world.battle.rules.boss;
                self.meet(
                    &Creature::new(world, boss, world.rules.boss_level.get()),
                    true,
                    events,
                );
            }
        }
    }

    fn pick_up(&mut self, index: usize, events: &mut impl Sink<Event>) {
        let (_, item) = self.state.lying.remove(index);
        self.state.stock(&item, 1);
        let item = self.item_name(&item);
        self.mentioned.thing = Some(item);
        events.emit(Event::Found { item });
    }

    fn heal(&mut self, events: &mut impl Sink<Event>) {
        self.restore_party();
        events.emit(Event::Healed);
        for (item, spare) in &self.world.rules.spares {
            let held = self.state.bag.count(item);
            let count = spare.get().saturating_sub(held);
            if count > 0 {
                self.state.stock(item, count);
                let item = self.item_name(item);
                events.emit(Event::Gift { item, count });
            }
        }
    }
}
