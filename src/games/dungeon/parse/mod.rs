//! Which action an answer means.

mod items;
mod looking;
mod objects;
mod people;
mod places;
mod request;
mod sentence;

pub use self::objects::{BACK, TROPHIES, destination, shortest_name};
use self::objects::{has_words, read_object, read_which};
use super::{
    data::{COMMANDS, Command, Page, Verb},
    rules::Action,
    state::StateView,
};
use crate::engine::{
    MenuItem, Prompt, Rejection,
    phrase::{self, Phrase},
    pick,
    text::fold,
};

/// Exact commands are read first, so that a script's answers never change their meaning.
pub fn read(state: StateView, answer: &str) -> Result<Action, Rejection> {
    let exact = read_exact(state, answer);
    let loose = || {
        if answer.contains(" and ") || answer.contains(". ") {
            return None;
        }
        let asked = state
            .asked_which()
            .and_then(|verb| sentence::read_which(state, verb, answer));
        match asked {
            Some(Ok(action)) => Some(Ok(action)),
            asked => sentence::read(state, answer).or(asked),
        }
    };
    match exact {
        // `look goblin` is the goblin, even with one of its ears in the bag.
        Ok(Action::Examine(_)) => match loose() {
            Some(Ok(scenery @ Action::Describe(..))) => Ok(scenery),
            _ => exact,
        },
        Ok(action) => Ok(action),
        Err(why) if is_whole_command(answer) => Err(why),
        Err(exact) => loose()
            .unwrap_or(Err(exact.clone()))
            .map_err(|why| Rejection {
                suggestion: exact.suggestion.filter(|_| why.reason == exact.reason),
                ..why
            }),
    }
}

/// `attack` and `fight` are left out, since each stands in for the other.
fn is_whole_command(answer: &str) -> bool {
    pick(&COMMANDS, answer).is_ok_and(|it| !matches!(it.choice, Command::Attack | Command::Fight))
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
    let unknown = |why: Rejection| why.or_because("That is not something you can do (try help).");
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
        (Command::Talk | Command::Fight | Command::Attack, _) if is_present(state, object) => {
            state.can_act(verb)
        }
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
    defend.number = state.shown_move().map(|_| 0);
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

/// For `talk to james` and `fight goblin`.
fn is_present(state: StateView, object: &str) -> bool {
    let named = fold(object.rsplit(' ').next().unwrap_or_default());
    let person = state.person().map(|(id, _)| id.as_str());
    let present = person
        .into_iter()
        .chain(state.monster().map(|(id, _)| id.as_str()));
    present
        .flat_map(str::split_whitespace)
        .any(|word| fold(word) == named)
}
