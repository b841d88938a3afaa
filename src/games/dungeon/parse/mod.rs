//! Which action an answer means.

mod aiming;
mod grammar;
mod items;
mod looking;
mod nouns;
mod objects;
mod people;
mod places;
mod questions;
mod request;
mod sentence;

pub use self::objects::{BACK, TROPHIES, destination, shortest_name};
use self::{
    grammar::Matcher,
    nouns::could_fill,
    objects::{has_words, read_object, read_which},
    request::Reading,
};
use super::{
    data::{COMMANDS, Command, Page, Perk, Slot, Verb, is_command},
    rules::Action,
    state::StateView,
};
use crate::engine::{
    MenuItem, Prompt, Rejection,
    phrase::{self, Phrase},
    pick,
    sentence::split,
    slip,
    text::fold,
};

const NO_COMMAND: &str = "That is not something you can do (try help).";

pub fn read(state: StateView, answer: &str) -> Reading {
    let order = understand(state, answer);
    questions::unless_asked(state, answer, order).or_else(|mut why| {
        let Some(word) = why.about.as_ref().filter(|it| split(answer).contains(it)) else {
            return Err(why);
        };
        // `hang` is no slip for `hand`, unless the sentence makes sense with that in its place.
        let makes_sense = |meant: &&str| {
            let mended = slip::mend(answer, word, meant);
            sentence::read(state, &mended).is_ok()
                || questions::unless_asked(state, &mended, understand(state, &mended)).is_ok()
        };
        let mut near = grammar::slips(state, word).into_iter().filter(makes_sense);
        if let (Some(meant), None) = (near.next(), near.next()) {
            return read(state, &slip::mend(answer, word, meant));
        }
        why.suggestion = why.suggestion.filter(|it| makes_sense(&it.as_str()));
        Err(why)
    })
}

/// `yes, I accept` answers once, `leave and go north` walks once, and `hi James, …` is a greeting.
pub fn is_one(state: StateView, parts: &str) -> bool {
    use Action::{Accept, Decline, Travel, Walk};
    let reading = sentence::read(state, parts);
    let is_opener = |(first, _)| {
        Matcher::new(state, parts)
            .starts
            .contains(&split(first).len())
    };
    matches!(reading, Ok(Ok(Accept | Decline | Walk(_) | Travel(_))))
        || parts.split_once(',').is_some_and(is_opener)
}

/// Whether the words only name somewhere to go.
pub fn is_place(state: StateView, words: &str) -> bool {
    let fills = |slot| could_fill(state, slot, &split(words));
    !is_command(words) && [Slot::Place, Slot::Landmark].into_iter().any(fills)
}

fn understand(state: StateView, answer: &str) -> Reading {
    if let "help riposte" | "examine riposte" | "x riposte" | "what is riposte" =
        split(answer).join(" ").as_str()
    {
        return Ok(Action::Describe("riposte", Perk::RIPOSTE_TEXT));
    }
    aiming::read(state, answer).unwrap_or_else(|| read_unaimed(state, answer))
}

/// Exact commands are read first, so that a script's answers never change their meaning.
fn read_unaimed(state: StateView, answer: &str) -> Reading {
    if let Some(reading) = places::read_puzzle(state, answer) {
        return reading;
    }
    let exact = read_exact(state, answer);
    if is_sure(state, answer, &exact) {
        return exact;
    }
    // The answer to "which?" ends the sentence that the verb began.
    let verb = state.asked_which().filter(|_| !split(answer).is_empty());
    let ending =
        verb.map(|verb| sentence::read(state, &format!("{} {answer}", <&str>::from(verb))));
    let understood = match ending {
        Some(Ok(reading)) => Ok(reading),
        Some(Err(why)) => sentence::read(state, answer).map_err(|_| why),
        None => sentence::read(state, answer),
    };
    understood.unwrap_or_else(|why| exact.map_err(|exact| better(why, exact, state, answer)))
}

/// Where it is not, a sentence goes first: `play` is not short for `player`, nor `x goblin` for
/// the goblin's ear.
fn is_sure(state: StateView, answer: &str, exact: &Reading) -> bool {
    let (words, (verb, object)) = (vocabulary(state), phrase::split_verb(answer));
    let spelt = |text: &str| {
        let text = fold(text);
        let mut commands = words.iter();
        commands.find_map(|it| {
            it.spellings()
                .any(|it| fold(it) == text)
                .then_some(it.choice)
        })
    };
    match exact {
        Ok(Action::Examine(item)) => [object, answer].map(fold).contains(&fold(item.as_str())),
        Ok(_) if answer.parse::<u32>().is_ok() => true,
        Ok(_) => state.question.is_some() || spelt(verb).or_else(|| spelt(answer)).is_some(),
        // Each of these stands in for the other.
        Err(_) => spelt(answer).is_some_and(|it| !matches!(it, Command::Attack | Command::Fight)),
    }
}

/// An exact command knows best what is wrong with its own object or count.
fn better(mut why: Rejection, exact: Rejection, state: StateView, answer: &str) -> Rejection {
    let words = split(answer);
    let object = words.get(usize::from(state.question.is_none()));
    let is_figure = |word: &String| !word.contains(char::is_alphabetic);
    let word = why.about.as_ref();
    let is_its_own = word.is_some() && (word == object || word.is_some_and(is_figure));
    let is_clearer = match words.len() {
        0 | 1 => exact.reason != NO_COMMAND || !why.is_unknown_word,
        _ => exact.reason != NO_COMMAND && is_its_own,
    };
    if is_clearer {
        why.reason = exact.reason;
    }
    why.suggestion = exact.suggestion.or(why.suggestion);
    why
}

/// An answer to an offer that is more than yes or no: `count me in`, `what is the reward?`
pub fn read_reply(state: StateView, answer: &str) -> Option<Action> {
    let action = sentence::read(state, answer).ok()?.ok();
    action.filter(|it| matches!(it, Action::Accept | Action::Decline | Action::Talk))
}

/// One of an encounter's options. The hero may look at things and drink before choosing.
pub fn read_option<C: Clone>(
    state: StateView,
    prompt: &Prompt<C>,
    answer: &str,
    choice: fn(Action) -> C,
) -> Result<C, Rejection> {
    let by_words = |plain: &str| {
        let name = plain.strip_prefix("take ").unwrap_or(plain);
        let mut fitting = prompt
            .items
            .iter()
            .filter(|item| !name.trim().is_empty() && has_words(&item.name, name));
        prompt
            .read(name)
            .or_else(|why| match (fitting.next(), fitting.next()) {
                (Some(item), None) => Ok(item.choice.clone()),
                _ => Err(why),
            })
    };
    phrase::understand(answer, by_words).or_else(|why| match read(state, answer) {
        Ok(
            action @ (Action::Show(_)
            | Action::Examine(_)
            | Action::Describe(..)
            | Action::Drink(_)),
        ) => Ok(choice(action)),
        _ => Err(why.or_because("Choose first, by its name or number.")),
    })
}

fn read_exact(state: StateView, answer: &str) -> Result<Action, Rejection> {
    let Some(verb) = state.asked_which() else {
        return read_command(state, answer);
    };
    // "Which?" is no trap: a command leaves it. A number never does, for it means an object.
    let starts_a_command = pick(&COMMANDS, phrase::split_verb(answer).0).is_ok();
    match read_which(state, verb, answer) {
        Err(_) if starts_a_command => read_command(state, answer),
        outcome => outcome,
    }
}

fn read_command(state: StateView, answer: &str) -> Result<Action, Rejection> {
    let words = vocabulary(state);
    let command = |text| pick(&words, text).map(|item| item.choice);
    let unknown = |why: Rejection| why.or_because(NO_COMMAND);
    let (first, rest) = phrase::split_verb(answer);
    if let ("use" | "cast", Ok(ability @ Command::Use(_))) = (&*fold(first), command(rest)) {
        return state.can_act(ability);
    }
    let Phrase { verb, object } = phrase::parse(&words, answer).map_err(unknown)?;
    match (verb, command(object)) {
        _ if object.is_empty() => state.can_act(verb),
        (Command::Verb(Verb::Go), Ok(way @ (Command::Walk(_) | Command::Up | Command::Down)))
            if state.world.places.find(object).is_none() =>
        {
            state.can_act(way)
        }
        (Command::Verb(verb), _) => read_object(state, verb, object),
        (Command::Show(Page::Look), _) => read_object(state, Verb::Examine, object),
        _ => state.can_act(command(answer).map_err(unknown)?),
    }
}

/// In a fight, attacking is 1 and the abilities follow it. Against a shown move, defending is 0.
pub fn vocabulary(state: StateView) -> Vec<MenuItem<Command>> {
    let (hero, mut words) = (&state.hero, COMMANDS.clone());
    let level = hero.level(state.world);
    let learnt = hero
        .abilities(state.world)
        .into_iter()
        .filter(|(_, ability_info)| ability_info.level <= level);
    let abilities = learnt.map(|(id, ability_info)| {
        let note = format!(
            "{} {}: {}",
            ability_info.cost,
            state.pool_name(),
            ability_info.note
        );
        MenuItem::new(id, Command::Use(id)).note(note)
    });
    let mut defend = MenuItem::new("defend", Command::Defend);
    defend.number = state.shows_moves().then_some(0);
    let attack = words
        .iter()
        .position(|word| word.choice == Command::Attack)
        .unwrap_or(0);
    words.splice(attack + 1..attack + 1, abilities.chain([defend]));
    let moves = words
        .iter_mut()
        .filter(|word| matches!(word.choice, Command::Attack | Command::Use(_)));
    for (number, word) in (1..).zip(moves.filter(|_| state.fight.is_some())) {
        word.number = Some(number);
    }
    words
}
