//! Which action an answer means.

mod objects;

pub use self::objects::{BACK, TROPHIES, destination, shortest_name};
use self::objects::{read_object, read_which};
use super::{
    data::{COMMANDS, Command, Page, Verb},
    rules::Action,
    state::StateView,
};
use crate::{
    content::Id,
    engine::{
        MenuItem, Rejection,
        phrase::{self, Phrase},
        pick,
        text::fold,
    },
};

pub fn read(state: StateView, answer: &str) -> Result<Action, Rejection> {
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
            if state.world.places.get(&Id::new(object)).is_none() =>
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

/// In a fight, attacking is 1 and the abilities follow it.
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
    let attack = words
        .iter()
        .position(|word| word.choice == Command::Attack)
        .unwrap_or(0);
    words.splice(attack + 1..attack + 1, abilities);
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
