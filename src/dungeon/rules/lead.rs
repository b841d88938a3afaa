//! Works out, from the data, what the hero could do next and what to type for it.

use serde::Serialize;

use super::{Now, Verb, depths::Floor};
use crate::{
    data::Id,
    dungeon::world::{Direction, Item, Person, Place, Quest, route},
};

/// Keys behind doors that need keys: the most that are followed back.
const LONGEST_CHAIN: u32 = 16;

#[derive(Clone, Debug, Serialize)]
pub struct Lead {
    pub aim: String,
    pub place: String,
    /// An answer that is valid now, and a step towards the aim.
    pub answer: String,
}

impl Now<'_> {
    /// The story's next step, unless there is better gear to put on or to buy first.
    pub fn lead(self) -> Lead {
        let gear = self.towards_wearing().or_else(|| self.towards_buying());
        gear.unwrap_or_else(|| self.story_lead())
    }

    fn towards_wearing(self) -> Option<Lead> {
        let carried = self.tale.hero.bag.iter().map(|(item, _)| item);
        let item = self.best_upgrade(carried)?;
        Some(Lead {
            aim: "use your better gear".into(),
            place: self.place_name(),
            answer: format!("equip {}", self.nickname(Verb::Equip, item)),
        })
    }

    fn towards_buying(self) -> Option<Lead> {
        let (world, gold) = (self.world, self.tale.hero.gold);
        let known = |(_, person): &(_, &Person)| self.tale.visited.contains(&person.place);
        let mut traders = world
            .people
            .iter()
            .filter(known)
            .filter(|_| self.tale.floor.is_none());
        traders.find_map(|(id, trader)| {
            let affordable = |item: &&Id<Item>| {
                world.items[item]
                    .price
                    .is_some_and(|price| price.get() <= gold)
            };
            let item = self.best_upgrade(self.stock_of(id).into_iter().filter(affordable))?;
            let deed = format!("buy {}", self.nickname(Verb::Buy, item));
            self.towards(&trader.place, "buy better gear".into(), &deed, 0)
        })
    }

    fn best_upgrade<'i>(self, items: impl Iterator<Item = &'i Id<Item>>) -> Option<&'i Id<Item>> {
        let (world, hero) = (self.world, &self.tale.hero);
        let upgrades = items.filter(|item| self.appraise(item, 1).upgrade);
        upgrades.max_by_key(|item| world.items[item].span_for(&hero.class).weight())
    }

    pub(super) fn story_lead(self) -> Lead {
        if let Some(floor) = &self.tale.floor {
            return self.towards_stairs(floor);
        }
        let mut undone = self.world.quests.iter().filter(|(id, _)| !self.is_done(id));
        let quest = undone.find_map(|(id, quest)| self.towards_quest(id, quest, LONGEST_CHAIN));
        let cellar = || {
            let entrance = Some(&self.world.depths.entrance).filter(|_| self.is_finished())?;
            self.towards(entrance, "explore the Depths".into(), "down", LONGEST_CHAIN)
        };
        quest.or_else(cellar).unwrap_or_else(|| Lead {
            aim: "explore".into(),
            place: self.place_name(),
            answer: "map".into(),
        })
    }

    fn towards_quest(self, id: &Id<Quest>, quest: &Quest, chain: u32) -> Option<Lead> {
        let (giver, item) = (&quest.giver, &quest.bring);
        let aim = match self.tale.quests.get(id) {
            None => format!("meet {giver}"),
            Some(_) if self.can_deliver(quest) => format!("report to {giver}"),
            Some(_) if quest.count.get() == 1 => {
                return self.towards_item(item, item.as_str(), chain);
            }
            Some(_) => {
                let which = format!("{item} {} of {}", self.carried(item) + 1, quest.count);
                return self.towards_item(item, &which, chain);
            }
        };
        self.towards(&self.world.people[giver].place, aim, "talk", chain)
    }

    fn towards_item(self, item: &Id<Item>, called: &str, chain: u32) -> Option<Lead> {
        let (world, chain) = (self.world, chain.checked_sub(1)?);
        let lying = || {
            let (place, _) = self
                .tale
                .heaps
                .iter()
                .find(|(_, heap)| heap.count(item) > 0)?;
            self.towards(
                place,
                format!("fetch {called}"),
                &format!("take {item}"),
                chain,
            )
        };
        let loot = || {
            let mut standing = world
                .monsters
                .iter()
                .filter(|(id, _)| !self.tale.defeated.contains(id));
            let place =
                standing.find_map(|(_, m)| m.place.as_ref().filter(|_| m.surely_drops(item)))?;
            self.towards(place, format!("win {called}"), "fight", chain)
        };
        let reward = || {
            let mut undone = world.quests.iter().filter(|(id, _)| !self.is_done(id));
            let (id, quest) = undone.find(|(_, quest)| quest.items.contains(item))?;
            self.towards_quest(id, quest, chain)
        };
        let sold = || {
            let seller = &world.people[world.items[item].sold_by.first()?];
            match seller
                .opens_after
                .as_ref()
                .filter(|quest| !self.is_done(quest))
            {
                Some(quest) => self.towards_quest(quest, &world.quests[quest], chain),
                None => self.towards(&seller.place, format!("buy {called}"), "buy", chain),
            }
        };
        lying().or_else(loot).or_else(reward).or_else(sold)
    }

    /// `deed` is what to type on arrival. A locked door on the way becomes the aim instead.
    fn towards(self, place: &Id<Place>, aim: String, deed: &str, chain: u32) -> Option<Lead> {
        let Some(steps) = self.way_to(place, |to| self.missing_key(to).is_none()) else {
            let steps = self.way_to(place, |_| true)?;
            let key = steps.iter().find_map(|(_, to)| self.missing_key(to))?;
            return self.towards_item(key, key.as_str(), chain);
        };
        let known = steps
            .iter()
            .enumerate()
            .rfind(|(_, (_, to))| self.tale.visited.contains(to));
        let answer = match (steps.first(), known) {
            (None, _) => deed.to_owned(),
            (_, Some((1.., (_, to)))) => format!("go {}", self.short_name(to)),
            (Some((direction, _)), _) => direction.letter().to_owned(),
        };
        Some(Lead {
            aim,
            place: place.to_string(),
            answer,
        })
    }

    fn way_to(
        self,
        goal: &Id<Place>,
        is_open: impl Fn(&Id<Place>) -> bool,
    ) -> Option<Vec<(Direction, &'static Id<Place>)>> {
        let (start, _) = self.world.places.entry(&self.tale.place)?;
        let exits = |from| self.world.atlas.exits(from).filter(|(_, to)| is_open(to));
        route(start, exits, |place| place == goal)
    }

    /// The map's label, where `go` would take it to mean this place.
    fn short_name(self, place: &Id<Place>) -> String {
        let label = self.world.places[place].label.as_deref();
        let label = label.filter(|label| self.destination(label).is_ok_and(|to| to == *place));
        label.unwrap_or(place.as_str()).to_lowercase()
    }

    fn towards_stairs(self, floor: &Floor) -> Lead {
        let stairs_seen = floor.rooms[floor.stairs].seen;
        let is_goal = |room: usize| {
            if stairs_seen {
                room == floor.stairs
            } else {
                !floor.rooms[room].seen
            }
        };
        let steps = route(floor.here, |room| floor.exits(room), is_goal).unwrap_or_default();
        let (aim, answer) = match (self.monster(), steps.first()) {
            (Some(_), _) if floor.room().chest => ("win the chest", "fight"),
            (_, Some((direction, _))) => ("find the stairs", direction.letter()),
            (Some(_), None) => ("clear the stairs", "fight"),
            (None, None) if self.has_stairs() => ("go deeper", "down"),
            (None, None) => ("go home and boast", "up"),
        };
        Lead {
            aim: aim.into(),
            place: format!("floor {}", floor.number),
            answer: answer.into(),
        }
    }
}
