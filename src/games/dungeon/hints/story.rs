//! Works out, from the data, the story's next step and what to type for it.

use crate::{
    content::Id,
    engine::Direction,
    games::dungeon::{
        data::{Item, Place, Quest, is_command, route},
        event::Hint,
        parse,
        state::{Floor, StateView},
    },
};

/// Keys behind doors that need keys: the most that are followed back.
const MAX_KEY_CHAIN: u32 = 16;

pub fn hint_here(state: StateView, aim: &str, answer: &str) -> Hint {
    Hint {
        aim: aim.into(),
        place: state.place_name(),
        answer: answer.into(),
        story: None,
    }
}

pub fn story_hint(state: StateView) -> Hint {
    if state.fight.is_some() {
        return hint_here(state, "win this fight", "attack");
    }
    if let Some(floor) = &state.floor {
        return stairs_hint(state, floor);
    }
    let (guide, entrance) = (Guide::new(state), &state.world.depths.entrance);
    let mut undone = state.undone_quests();
    match undone.find_map(|(id, quest)| guide.to_quest(id, quest)) {
        None if state.is_finished() => guide.to_place(entrance, "explore the Depths", "down"),
        found => found,
    }
    .unwrap_or_else(|| hint_here(state, "explore", "map"))
}

/// Follows an aim back through whatever it needs first.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    state: StateView<'a>,
    chain: u32,
}

impl<'a> Guide<'a> {
    pub fn new(state: StateView<'a>) -> Self {
        let chain = MAX_KEY_CHAIN;
        Self { state, chain }
    }

    fn to_quest(self, id: &Id<Quest>, quest: &Quest) -> Option<Hint> {
        let (state, giver, item) = (self.state, &quest.giver, &quest.bring);
        let aim = match state.quests.get(id) {
            None => format!("meet {giver}"),
            Some(_) if state.can_deliver(quest) => format!("report to {giver}"),
            Some(_) if quest.count.get() == 1 => return self.to_item(item, item.as_str()),
            Some(_) => {
                let which = format!("{item} {} of {}", state.carried(item) + 1, quest.count);
                return self.to_item(item, &which);
            }
        };
        self.to_place(&state.world.people[giver].place, &aim, "talk")
    }

    fn to_item(mut self, item: &Id<Item>, called: &str) -> Option<Hint> {
        self.chain = self.chain.checked_sub(1)?;
        let (state, world) = (self.state, self.state.world);
        let lying = || {
            let (place, _) = state.heaps.iter().find(|(_, heap)| heap.count(item) > 0)?;
            self.to_place(place, &format!("fetch {called}"), &format!("take {item}"))
        };
        let loot = || {
            let monsters = world.monsters.iter();
            let mut standing = monsters.filter(|(id, _)| !state.defeated.contains(id));
            let place =
                standing.find_map(|(_, m)| m.place.as_ref().filter(|_| m.surely_drops(item)))?;
            self.to_place(place, &format!("win {called}"), "fight")
        };
        let reward = || {
            let mut undone = state.undone_quests();
            let (id, quest) = undone.find(|(_, quest)| quest.items.contains(item))?;
            self.to_quest(id, quest)
        };
        let sold = || {
            let seller = &world.people[world.items[item].sold_by.first()?];
            match &seller.opens_after {
                Some(quest) if !state.is_done(quest) => self.to_quest(quest, &world.quests[quest]),
                _ => self.to_place(&seller.place, &format!("buy {called}"), "buy"),
            }
        };
        lying().or_else(loot).or_else(reward).or_else(sold)
    }

    /// `action` is what to type on arrival. A locked door on the way becomes the aim instead.
    pub fn to_place(self, place: &Id<Place>, aim: &str, action: &str) -> Option<Hint> {
        let state = self.state;
        let Some(steps) = way_to(state, place, |to| state.missing_key(to).is_none()) else {
            let steps = way_to(state, place, |_| true)?;
            let key = steps.iter().find_map(|(_, to)| state.missing_key(to))?;
            return self.to_item(key, key.as_str());
        };
        // A guard can be walked past, but its loot helps with whatever lies beyond.
        if let Some((guard, _)) = state.monster().filter(|(_, monster)| !monster.returns)
            && let Some((_, next)) = steps.first()
            && !state.visited.contains(next)
        {
            return Some(hint_here(state, &format!("get past {guard}"), "fight"));
        }
        if let Some(puzzle) = steps.first().and_then(|(_, next)| state.puzzle(next)) {
            return Some(hint_here(state, &puzzle.aim, &puzzle.answer));
        }
        let known = steps
            .iter()
            .enumerate()
            .rfind(|(_, (_, to))| state.visited.contains(to));
        let answer = match (steps.first(), known) {
            (None, _) => action.to_owned(),
            (_, Some((1.., (_, to)))) => format!("go {}", short_name(state, to)),
            (Some((direction, _)), _) => direction.letter().to_owned(),
        };
        Some(Hint {
            aim: aim.into(),
            place: place.to_string(),
            answer,
            story: None,
        })
    }
}

fn way_to(
    state: StateView,
    goal: &Id<Place>,
    is_open: impl Fn(&Id<Place>) -> bool,
) -> Option<Vec<(Direction, &'static Id<Place>)>> {
    let (start, _) = state.world.places.entry(&state.place)?;
    let exits = |from| state.world.graph.exits(from).filter(|(_, to)| is_open(to));
    route(start, exits, |place| place == goal)
}

/// The map's label, where `go` would take it to mean this place.
fn short_name(state: StateView, place: &Id<Place>) -> String {
    let label = state.world.places[place].label.as_deref();
    let label = label.filter(|label| {
        !is_command(label) && parse::destination(state, label).is_ok_and(|to| to == *place)
    });
    label.unwrap_or(place.as_str()).to_lowercase()
}

fn stairs_hint(state: StateView, floor: &Floor) -> Hint {
    let stairs_seen = floor.rooms[floor.stairs].seen;
    let is_goal = |room: usize| {
        if stairs_seen {
            room == floor.stairs
        } else {
            !floor.rooms[room].seen
        }
    };
    let steps = route(floor.here, |room| floor.exits(room), is_goal).unwrap_or_default();
    let (aim, answer) = match (state.monster(), steps.first()) {
        _ if state.has_guarded_chest() => ("win the chest", "fight"),
        (_, Some((direction, _))) => ("find the stairs", direction.letter()),
        (Some(_), None) => ("clear the stairs", "fight"),
        (None, None) if state.has_stairs() => ("go deeper", "down"),
        (None, None) => ("go home and boast", "up"),
    };
    hint_here(state, aim, answer)
}
