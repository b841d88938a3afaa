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
    }
}

pub fn story_hint(state: StateView) -> Hint {
    if state.fight.is_some() {
        return hint_here(state, "win this fight", "attack");
    }
    if let Some(floor) = &state.floor {
        return stairs_hint(state, floor);
    }
    let mut undone = state.undone_quests();
    let quest = undone.find_map(|(id, quest)| hint_for_quest(state, id, quest, MAX_KEY_CHAIN));
    let cellar = || {
        let entrance = Some(&state.world.depths.entrance).filter(|_| state.is_finished())?;
        hint_for_place(
            state,
            entrance,
            "explore the Depths".into(),
            "down",
            MAX_KEY_CHAIN,
        )
    };
    quest
        .or_else(cellar)
        .unwrap_or_else(|| hint_here(state, "explore", "map"))
}

fn hint_for_quest(state: StateView, id: &Id<Quest>, quest: &Quest, chain: u32) -> Option<Hint> {
    let (giver, item) = (&quest.giver, &quest.bring);
    let aim = match state.quests.get(id) {
        None => format!("meet {giver}"),
        Some(_) if state.can_deliver(quest) => format!("report to {giver}"),
        Some(_) if quest.count.get() == 1 => {
            return hint_for_item(state, item, item.as_str(), chain);
        }
        Some(_) => {
            let which = format!("{item} {} of {}", state.carried(item) + 1, quest.count);
            return hint_for_item(state, item, &which, chain);
        }
    };
    hint_for_place(state, &state.world.people[giver].place, aim, "talk", chain)
}

fn hint_for_item(state: StateView, item: &Id<Item>, called: &str, chain: u32) -> Option<Hint> {
    let (world, chain) = (state.world, chain.checked_sub(1)?);
    let lying = || {
        let (place, _) = state.heaps.iter().find(|(_, heap)| heap.count(item) > 0)?;
        hint_for_place(
            state,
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
            .filter(|(id, _)| !state.defeated.contains(id));
        let place =
            standing.find_map(|(_, m)| m.place.as_ref().filter(|_| m.surely_drops(item)))?;
        hint_for_place(state, place, format!("win {called}"), "fight", chain)
    };
    let reward = || {
        let mut undone = state.undone_quests();
        let (id, quest) = undone.find(|(_, quest)| quest.items.contains(item))?;
        hint_for_quest(state, id, quest, chain)
    };
    let sold = || {
        let seller = &world.people[world.items[item].sold_by.first()?];
        match seller
            .opens_after
            .as_ref()
            .filter(|quest| !state.is_done(quest))
        {
            Some(quest) => hint_for_quest(state, quest, &world.quests[quest], chain),
            None => hint_for_place(state, &seller.place, format!("buy {called}"), "buy", chain),
        }
    };
    lying().or_else(loot).or_else(reward).or_else(sold)
}

/// `action` is what to type on arrival. A locked door on the way becomes the aim instead.
pub fn hint_for_place(
    state: StateView,
    place: &Id<Place>,
    aim: String,
    action: &str,
    chain: u32,
) -> Option<Hint> {
    let Some(steps) = way_to(state, place, |to| state.missing_key(to).is_none()) else {
        let steps = way_to(state, place, |_| true)?;
        let key = steps.iter().find_map(|(_, to)| state.missing_key(to))?;
        return hint_for_item(state, key, key.as_str(), chain);
    };
    // A guard can be walked past, but its loot helps with whatever lies beyond.
    if let Some((guard, _)) = state.monster().filter(|(_, monster)| !monster.returns)
        && let Some((_, next)) = steps.first()
        && !state.visited.contains(next)
    {
        return Some(hint_here(state, &format!("get past {guard}"), "fight"));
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
        aim,
        place: place.to_string(),
        answer,
    })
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
