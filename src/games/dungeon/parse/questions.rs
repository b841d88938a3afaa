//! Questions, which are never taken for orders. Each is answered by the page that holds the fact.

use super::{
    grammar::{GRAMMAR, Matcher, is_known},
    is_sure, read_exact,
    request::Reading,
    sentence,
};
use crate::{
    engine::{Rejection, chain::Aside, sentence::is_common},
    games::dungeon::{
        data::Slot,
        rules::{Action, refuse},
        state::StateView,
    },
};

/// Whether it only tells the player something. Talking also hands in a quest, which loses nothing.
fn is_answer(action: &Action) -> bool {
    use Action::{Ask, Describe, Examine, Hear, Locate, Show, Talk};
    matches!(
        action,
        Show(_) | Examine(_) | Describe(..) | Locate(_) | Hear(..) | Ask(_) | Talk
    )
}

/// `order` is what the words come to as an order, which stands unless they are a question.
pub fn unless_asked(state: StateView, answer: &str, order: Reading) -> Reading {
    let has_mark = answer.trim_end_matches(['!', ' ']).ends_with('?');
    let stands = match &order {
        Ok(action) => !has_mark || is_answer(action),
        Err(_) => Aside::read(answer).is_some(),
    };
    if stands {
        return order;
    }
    let (mut matcher, questions) = (Matcher::new(state, answer), &GRAMMAR.questions);
    let note = |text: &'static String| Ok(Action::Describe("help", text));
    let is_understood = sentence::read(state, answer).is_ok();
    let is_question = match &order {
        Ok(_) => {
            let exact = read_exact(state, answer);
            let is_exact = exact.is_ok() && is_sure(state, answer, &exact);
            !is_exact && !matcher.begins(&questions.requests)
        }
        // What was understood in full has been refused for a good reason.
        Err(why) if is_understood && why.about.is_none() => false,
        Err(_) => has_mark || matcher.begins(&questions.asking),
    };
    if !is_question {
        return order;
    }
    let mut words = matcher.words.iter();
    if let Some(word) = words.find(|it| !is_common(it) && !is_known(state, it)) {
        return match order {
            Err(why) if is_understood || why.about.as_ref() == Some(word) => Err(why),
            _ => Err(Rejection::unknown_word(word)),
        };
    }
    let mut notes = questions.notes.iter();
    if let Some((text, _)) = notes.find(|(_, it)| !matcher.finds(it).is_empty()) {
        return note(text);
    }
    for (&act, pattern) in questions.topics.iter().flatten() {
        for found in matcher.finds(pattern) {
            let request = sentence::request(state, &matcher, &found);
            // The `this` of `this place` is no item.
            if let (Ok(page), false) = (request.act(act), request.is_pronoun(Slot::Item))
                && is_answer(&page)
            {
                return Ok(page);
            }
        }
    }
    match order {
        Ok(_) => note(&questions.allowed),
        Err(why) if is_understood => Err(why),
        Err(_) => refuse("No page answers that. Try hint, help, player, inventory or map."),
    }
}
