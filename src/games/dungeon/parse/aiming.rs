//! What only a fight has: a target among two monsters, and a gadget to use on it.

use super::{read_unaimed, request::Reading};
use crate::{
    content::Id,
    engine::sentence,
    games::dungeon::{
        data::Item,
        rules::{Action, LETTERS, Move, refuse},
        state::StateView,
    },
};

const USING: [&str; 6] = ["use", "u", "throw", "toss", "hurl", "lob"];
const STRIKING: [&str; 4] = ["attack", "a", "hit", "strike"];
const LOOKING: [&str; 5] = ["examine", "x", "look", "l", "inspect"];
const WITH: [&str; 2] = ["with", "using"];
const PRONOUNS: [&str; 8] = ["it", "him", "her", "them", "this", "that", "these", "those"];
/// Words that lead up to a name, and tell none from another.
const LEADING: [&str; 7] = ["at", "on", "against", "the", "a", "an", "my"];
const ONLY_ONE: &str = "There is only one monster here.";
const FITS_BOTH: &str = "That fits both monsters. Say a or b.";

/// `2b`, `wallop the tourist`, `throw brick at b`. `None` if there is no target and no gadget.
pub fn read(state: StateView, answer: &str) -> Option<Reading> {
    let mut words = sentence::split(answer);
    let gadget_alone = gadget(state, &words);
    if gadget_alone.is_some() || !state.shows_moves() {
        return gadget_alone;
    }
    let letter = take_letter(&mut words);
    if let (Some(place), [verb]) = (letter, &words[..])
        && LOOKING.contains(&verb.as_str())
    {
        return Some(match state.monsters().nth(place) {
            Some((id, _)) => read_unaimed(state, &format!("examine {id}")),
            None => refuse(ONLY_ONE),
        });
    }
    let places = letter.map_or_else(|| take_name(state, &mut words), |it| vec![it]);
    if places.is_empty() {
        let has_pronoun = words.iter().any(|word| PRONOUNS.contains(&word.as_str()));
        let is_unclear = has_pronoun
            && state.targets().len() > 1
            && matches!(read_unaimed(state, answer), Ok(Action::Round(it)) if takes_aim(it));
        return is_unclear.then(|| refuse(FITS_BOTH));
    }
    let rest = gadget(state, &words).unwrap_or_else(|| read_unaimed(state, &words.join(" ")));
    // A sentence may need its object to make sense.
    let reading = match is_reply(state, &words) {
        true => rest,
        false => rest.or_else(|_| read_unaimed(state, answer)),
    };
    let chosen = match reading {
        Ok(Action::Round(chosen)) if takes_aim(chosen) => chosen,
        Ok(_) => return None,
        Err(why) => return Some(Err(why)),
    };
    let mut standing = state.targets();
    standing.retain(|(place, _)| places.contains(place));
    Some(match (&standing[..], state.monsters().nth(places[0])) {
        (&[(place, _)], _) => Ok(Action::Aim(chosen, place)),
        ([], Some((id, _))) => refuse(format!("{id} is down already.")),
        ([], None) => refuse(ONLY_ONE),
        _ => refuse(FITS_BOTH),
    })
}

/// Defending does, for the relics that it sets off strike the monster faced.
fn takes_aim(chosen: Move) -> bool {
    matches!(
        chosen,
        Move::Attack | Move::Ability(_) | Move::Gadget(_) | Move::Defend
    )
}

fn is_reply(state: StateView, words: &[String]) -> bool {
    state.replies().iter().any(|(_, reply)| {
        sentence::split(&reply.answer) == words
            || reply.number.is_some_and(|n| *words == [n.to_string()])
    })
}

/// The letter at the end, or between the verb and `with`. Alone, it is an attack.
fn take_letter(words: &mut Vec<String>) -> Option<usize> {
    if let [_, word, with, ..] = &words[..]
        && WITH.contains(&with.as_str())
        && let Some(place) = LETTERS
            .iter()
            .position(|&it| word.strip_suffix(it) == Some(""))
    {
        words.remove(1);
        return Some(place);
    }
    let (place, rest) = LETTERS.iter().enumerate().find_map(|(place, &letter)| {
        let rest = words.last()?.strip_suffix(letter)?;
        let is_number = rest.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| (place, rest.to_owned()))
    })?;
    words.pop();
    words.extend((!rest.is_empty()).then_some(rest));
    let end = words.len();
    drop_leading(words, end);
    if words.is_empty() {
        words.push("attack".to_owned());
    }
    Some(place)
}

/// The monsters that the first run of their names' words fits.
fn take_name(state: StateView, words: &mut Vec<String>) -> Vec<usize> {
    let names = Vec::from_iter(state.monsters().map(|(id, _)| sentence::split(id.as_str())));
    let is_named = |word: &String| names.iter().any(|name| name.contains(word));
    let is_telling = |word: &String| is_named(word) && !LEADING.contains(&word.as_str());
    let Some(start) = words.iter().position(is_telling) else {
        return Vec::new();
    };
    let length = words[start..]
        .iter()
        .take_while(|word| is_named(word))
        .count();
    let typed = Vec::from_iter(words.drain(start..start + length));
    drop_leading(words, start);
    let fits = |&place: &usize| typed.iter().all(|word| names[place].contains(word));
    (0..names.len()).filter(fits).collect()
}

/// The first word stays, for `a` is also `attack`.
fn drop_leading(words: &mut Vec<String>, mut end: usize) {
    while end > 1 && LEADING.contains(&words[end - 1].as_str()) {
        end -= 1;
        words.remove(end);
    }
}

/// `use the brick`, `attack with the brick`, or `brick` alone.
fn gadget(state: StateView, words: &[String]) -> Option<Reading> {
    let name = match words {
        [verb, with, name @ ..] if STRIKING.contains(&&**verb) && WITH.contains(&&**with) => name,
        [verb, name @ ..] if USING.contains(&&**verb) => name,
        name => name,
    };
    let (has_verb, mut typed) = (name.len() < words.len(), Vec::from_iter(name));
    typed.retain(|word| !LEADING.contains(&word.as_str()));
    let fits = |id: &&Id<Item>| {
        let name = sentence::split(id.as_str());
        !typed.is_empty() && typed.iter().all(|word| name.contains(word))
    };
    let carried = state.gadgets().into_iter().map(|(id, _)| id);
    match Vec::from_iter(carried.filter(fits))[..] {
        [] => None,
        [id] if state.fight.is_some() => Some(Ok(Action::Round(Move::Gadget(id)))),
        [_] => has_verb.then(|| refuse("Keep that for a fight.")),
        _ => Some(refuse("That fits several. Type a little more.")),
    }
}
