//! Sentences about going somewhere, and about doors and their puzzles.

use super::{
    grammar::Matcher,
    nouns,
    request::{Reading, Request, UNCLEAR},
};
use crate::{
    content::Id,
    engine::{Direction, Rejection, text::list},
    games::dungeon::{
        data::{Command, Named, Page, Pattern, Place, Slot, Verb, route},
        event::Location,
        hints::story_hint,
        rules::{Action, refuse},
        state::StateView,
    },
};

/// `None` unless the answer is a try at a puzzle that bars a way from here.
pub fn read_puzzle(state: StateView, answer: &str) -> Option<Reading> {
    state.roads().find_map(|(way, to)| {
        let puzzle = state.puzzle(to).filter(|_| state.fight.is_none())?;
        let mut matcher = Matcher::new(state, answer);
        let plain = Pattern::literal(&puzzle.answer);
        if puzzle
            .also
            .iter()
            .chain([&plain])
            .any(|it| matcher.fits(it))
        {
            return Some(state.can_solve(way, to));
        }
        let (reply, _) = puzzle.tries.iter().find(|(_, it)| matcher.fits(it))?;
        Some(refuse(reply))
    })
}

impl Request<'_> {
    /// Those that the sentence could mean, the likeliest first.
    fn places(&self) -> Result<Vec<&'static Id<Place>>, Rejection> {
        let fitting = self.fitting(Slot::Place).into_iter();
        let mut found = Vec::from_iter(fitting.filter_map(|(fit, named)| match named {
            Named::Place(id) => Some((fit, id)),
            _ => None,
        }));
        let home = &self.state.world.story.home;
        if self.says("my") && found.iter().any(|(_, id)| *id == home) {
            found.retain(|(_, id)| *id == home);
        }
        found.sort_by_key(|(fit, _)| std::cmp::Reverse(*fit));
        match nouns::best(found.clone()) {
            best if best.len() > 1 => refuse(format!("That could be {}.", list(best, "or"))),
            _ => Ok(found.into_iter().map(|(_, id)| id).collect()),
        }
    }

    fn way_to(&self, place: &Id<Place>) -> Option<Direction> {
        let mut roads = self.state.roads();
        roads.find_map(|(way, to)| (to == place).then_some(way))
    }

    fn go_to(&self, place: &Id<Place>) -> Reading {
        let state = self.state;
        state.can_use_verb(Verb::Go)?;
        match self.way_to(place) {
            Some(way) => state.can_act(Command::Walk(way)),
            None => state.can_travel(place),
        }
    }

    pub fn go(&self) -> Reading {
        let state = self.state;
        let landmark = self.noun(Slot::Landmark);
        if let Some(room) = landmark.and_then(|noun| nouns::landmark(state, &noun.words)) {
            return Ok(Action::GoToRoom(room));
        }
        match (self.way(), &self.places()?[..]) {
            (Some(way), named @ [place, ..])
                if named.iter().all(|it| self.way_to(it) != Some(way)) =>
            {
                refuse(format!("{place} is not the next place to the {way}."))
            }
            (Some(way), _) => state.can_act(Command::Walk(way)),
            // `the dungeon` is its entrance, until the hero has been inside.
            (None, [place, other])
                if !state.visited.contains(place) && self.way_to(place).is_none() =>
            {
                self.go_to(other).or_else(|_| self.go_to(place))
            }
            (None, [place, ..]) => self.go_to(place),
            (None, []) => refuse(&state.world.setting.lines.no_such_place),
        }
    }

    pub fn visit(&self) -> Reading {
        let world = self.state.world;
        match nouns::best(self.fitting(Slot::Person))[..] {
            [Named::Person(id)] if world.places.get(&world.people[id].place).is_some() => {
                self.go_to(&world.people[id].place)
            }
            _ => refuse(&world.setting.lines.no_such_place),
        }
    }

    /// The map has every place, and people stay put. A monster has to have been met or heard of.
    pub fn locate(&self) -> Reading {
        let (state, world) = (self.state, self.state.world);
        if state.floor.is_some() && self.typed(Slot::Monster).is_none() {
            return state.can_act(Command::Show(Page::Map));
        }
        let is_known = |place: &&Id<Place>| {
            state.visited.contains(place) || story_hint(state).place == place.as_str()
        };
        let beings = [Slot::Person, Slot::Monster].map(|slot| self.fitting(slot));
        let (name, place) = match (&nouns::best(beings.concat())[..], self.places()?.first()) {
            ([Named::Person(id)], _) => (Some(id.to_string()), Some(&world.people[id].place)),
            ([Named::Monster(id)], _) if state.defeated.contains(id) => {
                return refuse(format!("You have seen the last of {id}."));
            }
            ([Named::Monster(id)], _) => {
                let lair = world.monsters[id].place.as_ref();
                (Some(id.to_string()), lair.filter(is_known))
            }
            ([], Some(&place)) => (None, Some(place)),
            _ => return refuse(UNCLEAR),
        };
        let here = world.places.entry(&state.place);
        let way = here.filter(|_| state.floor.is_none()).zip(place);
        let way = way.and_then(|((here, _), place)| {
            let steps = route(here, |from| world.graph.exits(from), |to| to == place)?;
            Some(Location {
                name,
                place: place.clone(),
                direction: steps.first().map(|(way, _)| *way),
            })
        });
        way.map_or_else(
            || refuse("You do not know where that is."),
            |it| Ok(Action::Locate(it)),
        )
    }

    /// Like `run and go east`, it stops when the fight does.
    pub fn run_off(&self) -> Reading {
        let run = self.state.can_act(Command::Run)?;
        let exits = self.state.exits();
        match exits.iter().any(|it| Some(it.direction) == self.way()) {
            true => Ok(run),
            false => refuse("There is no path that way. Type run."),
        }
    }

    /// Walks the one way of these, or asks which.
    fn walk_one_of(&self, ways: &[Direction]) -> Reading {
        let all = self.state.exits().into_iter().map(|exit| exit.direction);
        match ways {
            [way] => self.state.can_act(Command::Walk(*way)),
            _ => refuse(format!("Which way? Try {}.", list(all, "or"))),
        }
    }

    /// By the only exit, or else the way the hero came. In a fight it means running.
    pub fn leave(&self) -> Reading {
        let state = self.state;
        if state.fight.is_some() {
            return state.can_act(Command::Run);
        }
        let all = Vec::from_iter(state.exits().iter().map(|exit| exit.direction));
        self.walk_one_of(&state.came_from.map_or(all, |way| vec![way]))
    }

    pub fn onward(&self) -> Reading {
        let ways = self.state.exits().into_iter().map(|exit| exit.direction);
        let back = self.state.came_from;
        let ahead = ways.filter(|&way| back.is_some_and(|back| way != back));
        self.walk_one_of(&Vec::from_iter(ahead))
    }

    /// From behind a locked door, the doors lead out and not in.
    pub fn enter(&self) -> Reading {
        match self.state.place().is_some_and(|place| place.key.is_none()) {
            true => self.open(),
            false => self.walk_one_of(&[]),
        }
    }

    /// Goes through the door that is named, or else the one here that has yet to be opened.
    pub fn open(&self) -> Reading {
        let (state, places) = (self.state, &self.state.world.places);
        let is_other = state.it.as_ref().is_some_and(|it| it != "door");
        if self.says("it") && is_other && self.typed(Slot::Item).is_none() {
            return refuse("That does not open.");
        }
        let named = self.places()?;
        let mut doors = Vec::from_iter(state.roads().filter(|(way, to)| {
            (places[to].key.is_some() || state.puzzle(to).is_some())
                && self.way().is_none_or(|it| it == *way)
                && (named.is_empty() || named.contains(to))
        }));
        if doors.len() > 1 {
            doors.retain(|(_, to)| !state.visited.contains(to));
        }
        if self.typed(Slot::Item).is_some() {
            let keys = self.items(Verb::Drop)?;
            let fits =
                |to: &Id<Place>| places[to].key.as_ref().is_some_and(|it| keys.contains(&it));
            if let Some((_, to)) = doors.first().filter(|(_, to)| !fits(to)) {
                return refuse(format!("That is not the key to {to}."));
            }
        }
        match Vec::from_iter(doors.iter().map(|(way, _)| *way)) {
            ways if ways.is_empty() => refuse("There is no locked door here."),
            ways => self.walk_one_of(&ways),
        }
    }
}
