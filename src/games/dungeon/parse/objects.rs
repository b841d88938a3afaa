//! What follows a verb: which item or place is meant.

use super::request::UNSEEN;
use crate::{
    content::{Id, Label},
    engine::{MenuItem, Rejection, phrase, pick, text::fold},
    games::dungeon::{
        data::{Item, Place, Verb},
        rules::{Action, refuse},
        state::StateView,
    },
};

pub const MAX_AT_ONCE: u32 = 99;
pub const BACK: &str = "back";
pub const TROPHIES: &str = "trophies";

/// The answer to "which?", where the numbers shown count too.
pub fn read_which(state: StateView, verb: Verb, answer: &str) -> Result<Action, Rejection> {
    if pick(&[MenuItem::new(BACK, ()).aliases(["b", "cancel"])], answer).is_ok() {
        return Ok(Action::Back);
    }
    read_object(state, verb, answer)
}

pub fn read_object(state: StateView, verb: Verb, words: &str) -> Result<Action, Rejection> {
    state.can_use_verb(verb)?;
    if verb == Verb::Go {
        return destination(state, words).map(Action::Travel);
    }
    let counts = matches!(verb, Verb::Buy | Verb::Sell | Verb::Take | Verb::Drop);
    let (name, count) = match state.world.items.find(words) {
        None if verb == Verb::Sell && fold(words) == TROPHIES => return state.can_sell_trophies(),
        None if counts => phrase::split_count(words),
        _ => (words, None),
    };
    let count = count.map_or(Ok(1), |word| phrase::count(word, 1..=MAX_AT_ONCE))?;
    state.can_use(verb, &item_called(state, verb, name)?, count)
}

pub fn absent(verb: Verb) -> &'static str {
    match verb {
        Verb::Buy => "That is not for sale here.",
        Verb::Take => "There is no such thing lying here.",
        Verb::Examine => UNSEEN,
        _ => "You are not carrying that.",
    }
}

/// A full name means that item. Otherwise one that can be used goes before one that cannot.
fn item_called(state: StateView, verb: Verb, name: &str) -> Result<Id<Item>, Rejection> {
    let near = state.candidates(verb);
    if let Some((item, _)) = state.world.items.find(name) {
        return if near.contains(&item) {
            Ok(item.clone())
        } else {
            refuse(absent(verb))
        };
    }
    let usable = state
        .usable(verb)
        .into_iter()
        .map(|(_, item, _)| item)
        .collect();
    let aliases = |id: &Id<Item>| state.world.items[id].aliases.as_slice();
    let among = |items: &Vec<_>| find(state, verb, items, aliases, name);
    let found = match verb {
        Verb::Buy => among(&near),
        _ if name.bytes().all(|byte| byte.is_ascii_digit()) => among(&usable),
        _ => among(&usable).or_else(|_| among(&near)),
    };
    let found = found.map_err(|rejection| rejection.or_because(absent(verb)))?;
    let is_alias = aliases(&found)
        .iter()
        .any(|alias| fold(alias) == fold(name));
    if verb != Verb::Equip || !is_alias {
        return Ok(found);
    }
    // `sword` is the Rusty Sword's alias, but not while there is a better sword to hand.
    let mut rivals = near;
    rivals.retain(|&item| *item != found && has_words(item.as_str(), name));
    rivals.push(&found);
    Ok(state.best_gear(&rivals).unwrap_or(&found).clone())
}

/// The shortest thing to type after this verb for this item.
pub fn shortest_name(state: StateView, verb: Verb, id: &Id<Item>) -> String {
    let aliases = state.world.items[id].aliases.iter().map(|alias| &**alias);
    let mut words = aliases.chain(id.as_str().rsplit(' '));
    let means_it = |word: &&str| item_called(state, verb, word).is_ok_and(|item| item == *id);
    words.find(means_it).unwrap_or(id.as_str()).to_lowercase()
}

pub fn destination(state: StateView, words: &str) -> Result<Id<Place>, Rejection> {
    let label = |id: &Id<Place>| state.world.places[id].label.as_slice();
    let named = state.world.places.find(words).map(|(id, _)| id.clone());
    let places = state.destinations();
    let found = named.map_or_else(|| find(state, Verb::Go, &places, label, words), Ok);
    let all = Vec::from_iter(state.world.places.ids());
    let anywhere = || find(state, Verb::Go, &all, label, words);
    let by_number = words.bytes().all(|byte| byte.is_ascii_digit());
    let place = found.or_else(|why| if by_number { Err(why) } else { anywhere() });
    let place = place.map_err(|why| why.or_because(&state.world.setting.lines.no_such_place))?;
    state.can_travel(&place).map(|_| place)
}

/// Each answers to its aliases, and an item to the words of its name as long as only it has them.
fn find<T>(
    state: StateView,
    verb: Verb,
    ids: &[&Id<T>],
    aliases: impl Fn(&Id<T>) -> &'static [Label],
    words: &str,
) -> Result<Id<T>, Rejection> {
    let to_item = |(number, &id): (u32, &&Id<T>)| {
        let item = MenuItem::new(id, id.clone()).aliases(aliases(id));
        if state.asked_which() == Some(verb) {
            item.number(number)
        } else {
            item
        }
    };
    let items: Vec<_> = (1..).zip(ids).map(to_item).collect();
    let sharing: Vec<_> = items
        .iter()
        .filter(|item| verb != Verb::Go && has_words(&item.name, words))
        .collect();
    match (pick(&items, words), sharing.as_slice()) {
        (Ok(offer), _) | (_, &[offer]) if !words.trim().is_empty() => Ok(offer.choice.clone()),
        (Err(rejection), [_, _, ..]) => {
            Err(rejection.or_because("That fits several. Type a little more."))
        }
        (other, _) => other.map(|offer| offer.choice.clone()),
    }
}

pub fn has_words(name: &str, words: &str) -> bool {
    let name: Vec<_> = name.split_whitespace().map(fold).collect();
    words
        .split_whitespace()
        .all(|word| name.contains(&fold(word)))
}
