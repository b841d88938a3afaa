//! How the places fit together: their exits, and where each lies on the map.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::Place;
use crate::{
    content::{Id, Loader, Table},
    engine::Direction,
};

/// A square of the map: east, then south.
pub type Position = (i32, i32);

/// The steps of a shortest way from `start` to any goal.
pub fn route<N: Ord + Copy, E: IntoIterator<Item = (Direction, N)>>(
    start: N,
    exits: impl Fn(N) -> E,
    is_goal: impl Fn(N) -> bool,
) -> Option<Vec<(Direction, N)>> {
    let mut seen = BTreeSet::from([start]);
    let mut frontier = VecDeque::from([(start, Vec::new())]);
    while let Some((here, steps)) = frontier.pop_front() {
        if is_goal(here) {
            return Some(steps);
        }
        for step in exits(here).into_iter().filter(|step| seen.insert(step.1)) {
            frontier.push_back((step.1, [steps.as_slice(), &[step]].concat()));
        }
    }
    None
}

#[derive(Default)]
pub struct PlaceGraph {
    exits: BTreeMap<Id<Place>, BTreeMap<Direction, Id<Place>>>,
    spots: BTreeMap<Id<Place>, Position>,
}

impl PlaceGraph {
    pub fn exits(
        &self,
        place: &Id<Place>,
    ) -> impl Iterator<Item = (Direction, &Id<Place>)> + use<'_> {
        let exits = self.exits.get(place).into_iter().flatten();
        exits.map(|(&direction, to)| (direction, to))
    }

    pub fn exit(&self, place: &Id<Place>, direction: Direction) -> Option<&Id<Place>> {
        self.exits.get(place)?.get(&direction)
    }

    pub fn position(&self, place: &Id<Place>) -> Position {
        self.spots[place]
    }

    pub(super) fn build(places: &Table<Place>, home: &Id<Place>, loader: &Loader) -> Self {
        let mut graph = Self::default();
        graph.connect(places, loader);
        graph.check_ways_back(places, loader);
        if loader.has_no_problems() && places.get(home).is_some() {
            graph.lay_out(home);
            graph.check_layout(places, home, loader);
        }
        graph
    }

    fn connect(&mut self, places: &Table<Place>, loader: &Loader) {
        for (id, place) in places.iter() {
            let exits = place
                .exits
                .iter()
                .map(|(&way, to)| (way, places.spelt(to).clone()));
            self.exits.insert(id.clone(), exits.collect());
        }
        for (id, place, at) in places.all_places(loader) {
            for (&way, to) in &place.joins {
                let field = format!("joins.{way}");
                at.refer(&field, to, places);
                for (from, way, to) in [(id, way, to), (to, way.opposite(), id)] {
                    let exits = self.exits.entry(from.clone()).or_default();
                    let taken = exits.entry(way).or_insert_with(|| places.spelt(to).clone());
                    if taken != to {
                        let cause = format!("{way} of {from} there is already {taken}");
                        at.report(&field, format!("{cause}: join a free side"));
                    }
                }
            }
        }
    }

    fn check_ways_back(&self, places: &Table<Place>, loader: &Loader) {
        for (id, place, at) in places.places(loader) {
            for (&way, to) in &place.exits {
                let (field, back) = (format!("exits.{way}"), way.opposite());
                if at.refer(&field, to, places).is_some() && self.exit(to, back) != Some(id) {
                    let hint =
                        format!("give {to} the exit `{back}: {id}`, or put this under `joins`");
                    at.report(&field, format!("a one-way exit: {hint}"));
                }
            }
        }
    }

    fn lay_out(&mut self, home: &Id<Place>) {
        let mut spots = BTreeMap::new();
        let mut frontier = VecDeque::from([(home, (0, 0))]);
        while let Some((place, spot)) = frontier.pop_front() {
            if !spots.contains_key(place) {
                spots.insert(place.clone(), spot);
                frontier.extend(self.exits(place).map(|(way, to)| (to, way.step(spot))));
            }
        }
        self.spots = spots;
    }

    fn check_layout(&self, places: &Table<Place>, home: &Id<Place>, loader: &Loader) {
        let mut taken = BTreeMap::new();
        for (id, _, at) in places.places(loader) {
            let Some(&spot) = self.spots.get(id) else {
                at.report("", format!("no way leads here from {home}: add `joins`"));
                continue;
            };
            if let Some(other) = taken.insert(spot, id) {
                let cause = format!("on the map this lies on top of {other}");
                at.report("", format!("{cause}: join it somewhere else"));
            }
            for (way, to) in self.exits(id) {
                if self.spots.get(to) != Some(&way.step(spot)) {
                    let cause = format!("by the other exits, {to} is not one step {way} of here");
                    at.report("", format!("{cause}: change the direction"));
                }
            }
        }
    }
}
