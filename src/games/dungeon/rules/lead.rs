//! Works out, from the data, the story's next step and what to type for it.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Now, depths::Floor, is_command};
use crate::{
    content::Id,
    engine::Direction,
    games::dungeon::world::{Item, Place, Quest, route},
};

/// Keys behind doors that need keys: the most that are followed back.
const LONGEST_CHAIN: u32 = 16;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Lead {
    pub aim: String,
    pub place: String,
    /// An answer that is valid now, and a step towards the aim.
    pub answer: String,
}

impl Now<'_> {
    pub(super) fn right_here(self, aim: &str, answer: &str) -> Lead {
        Lead {
            aim: aim.into(),
            place: self.place_name(),
            answer: answer.into(),
        }
    }

    pub(super) fn story_lead(self) -> Lead {
        if self.tale.fight.is_some() {
            return self.right_here("win this fight", "attack");
        }
        if let Some(floor) = &self.tale.floor {
            return self.towards_stairs(floor);
        }
        let mut undone = self.undone_quests();
        let quest = undone.find_map(|(id, quest)| self.towards_quest(id, quest, LONGEST_CHAIN));
        let cellar = || {
            let entrance = Some(&self.world.depths.entrance).filter(|_| self.is_finished())?;
            self.towards(entrance, "explore the Depths".into(), "down", LONGEST_CHAIN)
        };
        quest
            .or_else(cellar)
            .unwrap_or_else(|| self.right_here("explore", "map"))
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
            let mut undone = self.undone_quests();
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
    pub(super) fn towards(
        self,
        place: &Id<Place>,
        aim: String,
        deed: &str,
        chain: u32,
    ) -> Option<Lead> {
        let Some(steps) = self.way_to(place, |to| self.missing_key(to).is_none()) else {
            let steps = self.way_to(place, |_| true)?;
            let key = steps.iter().find_map(|(_, to)| self.missing_key(to))?;
            return self.towards_item(key, key.as_str(), chain);
        };
        // A guard can be walked past, but its loot helps with whatever lies beyond.
        if let Some((guard, _)) = self.monster().filter(|(_, monster)| !monster.returns)
            && let Some((_, next)) = steps.first()
            && !self.tale.visited.contains(next)
        {
            return Some(self.right_here(&format!("get past {guard}"), "fight"));
        }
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
        let label = label.filter(|label| {
            !is_command(label) && self.destination(label).is_ok_and(|to| to == *place)
        });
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
            _ if self.has_guarded_chest() => ("win the chest", "fight"),
            (_, Some((direction, _))) => ("find the stairs", direction.letter()),
            (Some(_), None) => ("clear the stairs", "fight"),
            (None, None) if self.has_stairs() => ("go deeper", "down"),
            (None, None) => ("go home and boast", "up"),
        };
        self.right_here(aim, answer)
    }
}
