//! The "Next" line: dressing, healing, shopping and saving up come before the story's next step.

mod story;

pub use self::story::story_hint;
use self::story::{Guide, hint_here};
use super::{
    data::{Item, ItemKind, Page, Place, Verb},
    event::{Aim, Event, Hint},
    parse::shortest_name,
    rules::Action,
    state::StateView,
};
use crate::content::Id;

const RECOVER: &str = "get your strength back";

/// What follows an action's own events: a hint, wherever what to do next may have changed.
pub fn after(state: StateView, action: &Action) -> Option<Event> {
    match action {
        Action::Show(Page::Quests) => Some(Event::Quests {
            quests: state.quest_log(),
            next: story_hint(state),
        }),
        Action::Show(Page::Hint) if state.fight.is_some() => Some(Event::Hint(story_hint(state))),
        Action::Show(Page::Hint) => hint(state).map(Event::Hint),
        Action::Show(page) if *page != Page::Look => None,
        Action::Examine(_) | Action::Describe(..) | Action::Hear(..) => None,
        Action::Locate(_) | Action::Back => None,
        _ if state.fight.is_some() || state.question.is_some() => None,
        _ => hint(state).map(Event::Lead),
    }
}

/// `None` where there are no quests to lead to.
pub fn hint(state: StateView) -> Option<Hint> {
    state.world.quests.ids().next()?;
    let with_story = |advice: Hint| {
        let Hint { aim, place, .. } = story_hint(state);
        let story = (aim != advice.aim).then_some(Aim { aim, place });
        Hint { story, ..advice }
    };
    equip_hint(state)
        .map(with_story)
        .or_else(|| heal_hint(state))
        .or_else(|| buy_hint(state).or_else(|| earn_hint(state)).map(with_story))
        .or_else(|| Some(story_hint(state)))
}

/// Only in front of a monster or beside a bed, so that a walk through town is not broken off.
fn heal_hint(state: StateView) -> Option<Hint> {
    let (world, hero) = (state.world, &state.hero);
    let missing = hero.max_hp(world) - hero.hp;
    if missing <= hero.hp {
        return None;
    }
    if state.place().is_some_and(|place| place.rest.is_some()) {
        return Some(hint_here(state, RECOVER, "rest"));
    }
    state.monster()?;
    // Going to bed would give up a floor of the Depths.
    if state.floor.is_some() {
        let potions = state
            .usable(Verb::Drink)
            .into_iter()
            .map(|(_, item, _)| item);
        let waste = |item: &&Id<Item>| {
            state
                .item_info(item, 1)
                .heals
                .map(|hp| hp.abs_diff(missing))
        };
        let potion = shortest_name(state, Verb::Drink, potions.min_by_key(waste)?);
        return Some(hint_here(state, RECOVER, &format!("drink {potion}")));
    }
    let mut known = world
        .places
        .iter()
        .filter(|(id, _)| state.visited.contains(id));
    let (bed, _) = known.find(|(_, place)| place.rest.is_some())?;
    Guide::new(state).to_place(bed, RECOVER, "rest")
}

fn equip_hint(state: StateView) -> Option<Hint> {
    let carried = state.hero.bag.iter().map(|(item, _)| item);
    let item = state.best_upgrade(carried)?;
    let action = format!("equip {}", shortest_name(state, Verb::Equip, item));
    Some(hint_here(state, &format!("equip {item}"), &action))
}

fn buy_hint(state: StateView) -> Option<Hint> {
    let (world, gold) = (state.world, state.hero.gold);
    known_shops(state).find_map(|(place, stock)| {
        let affordable = |item: &&Id<Item>| {
            world.items[item]
                .price
                .is_some_and(|price| price.get() <= gold)
        };
        let item = state.best_upgrade(stock.into_iter().filter(affordable))?;
        let action = format!("buy {}", shortest_name(state, Verb::Buy, item));
        Guide::new(state).to_place(place, &format!("buy {item}"), &action)
    })
}

/// Losing earns nothing, so a hero who has sold the good weapons could lose to a boss for ever.
fn earn_hint(state: StateView) -> Option<Hint> {
    let world = state.world;
    let met = world.monsters.iter().filter_map(|(id, monster)| {
        let place = monster.place.as_ref()?;
        (state.visited.contains(place) && !state.defeated.contains(id)).then_some((place, monster))
    });
    let damage = state.hero.damage(world).weight();
    met.clone()
        .find(|(_, monster)| monster.boss && damage <= monster.protection.weight())?;
    let stock = known_shops(state).flat_map(|(_, stock)| stock);
    state.best_upgrade(stock.filter(|item| world.items[item].kind() == ItemKind::Weapon))?;
    let prey = met.filter(|(_, monster)| monster.returns && monster.gold.get() > 0);
    let (lair, _) = prey.max_by_key(|(_, monster)| monster.gold)?;
    Guide::new(state).to_place(lair, "earn gold for a better weapon", "fight")
}

/// Where the hero has seen something for sale. No shop is worth leaving the Depths for.
fn known_shops(
    state: StateView,
) -> impl Iterator<Item = (&'static Id<Place>, Vec<&'static Id<Item>>)> {
    let people = state.world.people.iter();
    let met = people
        .filter(move |(_, person)| state.floor.is_none() && state.visited.contains(&person.place));
    met.map(move |(id, person)| (&person.place, state.stock_of(id)))
}
