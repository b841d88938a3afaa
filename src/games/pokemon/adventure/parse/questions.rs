//! Questions, which change nothing, and slips of spelling.

use super::{
    Reading,
    grammar::{Matcher, ORDER_WORDS, QUESTION_WORDS, QUESTIONS},
    sentence::{self, in_figures},
};
use crate::{
    engine::{
        Rejection, SHORTEST_START,
        sentence::{is_common, is_same_noun, split},
        slip::{is_slip, mend},
        text::fold,
    },
    games::pokemon::{
        adventure::{Adventure, Choice, Show},
        open::FightChoice,
    },
};

/// Whether it leaves the game as it is.
fn is_harmless(choice: &Choice) -> bool {
    matches!(
        choice,
        Choice::Show(_) | Choice::Ask(_) | Choice::Hint | Choice::Fight(FightChoice::Hint)
    )
}

pub(super) fn is_known(word: &str, vocabulary: &[String]) -> bool {
    let starts = |it: &String| word.len() >= SHORTEST_START && it.starts_with(word);
    ORDER_WORDS.contains(word)
        || in_figures(word).is_some()
        || vocabulary
            .iter()
            .any(|it| is_same_noun(word, it) || starts(it))
}

impl Adventure {
    /// `order` is what the words come to as an order, which stands unless they are a question.
    pub(super) fn unless_asked(
        &self,
        matcher: &mut Matcher,
        answer: &str,
        order: Reading,
    ) -> Reading {
        let starts = Vec::from_iter(matcher.cores().into_iter().map(|it| it.start));
        let mut begins = |with| {
            starts
                .iter()
                .any(|&at| !matcher.finds(with, at..at + 1).is_empty())
        };
        let is_request =
            begins(&QUESTIONS.requests) || split(answer).contains(&"please".to_owned());
        let is_question = begins(&QUESTIONS.asking)
            || (answer.trim_end_matches(['!', ' ']).ends_with('?') && !is_request);
        match &order {
            Ok(choice) if !is_question || is_harmless(choice) => return order,
            Err(_) if !is_question && !begins(&QUESTIONS.looking) => return order,
            _ => {}
        }
        if let Some(word) = self.unknown_words(answer).first() {
            return Err(order
                .err()
                .filter(|_| !is_question)
                .unwrap_or_else(|| Rejection::unknown_word(word)));
        }
        let note = |text: &'static String| Choice::Show(Show::Note(text));
        let whole = matcher.whole();
        let mut notes = QUESTIONS.notes.iter();
        if let Some((text, _)) = notes.find(|it| !matcher.finds(it.1, whole.clone()).is_empty()) {
            return Ok(note(text));
        }
        for (&act, pattern) in QUESTIONS.topics.iter().flatten() {
            let found = matcher.finds(pattern, whole.clone());
            let mut pages = found
                .iter()
                .filter_map(|names| self.act_on(act, names).ok());
            if let Some(page) = pages.find(is_harmless) {
                return Ok(page);
            }
        }
        match order {
            _ if self.state.party.is_empty() && is_question => Ok(note(&QUESTIONS.starters)),
            Ok(_) => Ok(note(&QUESTIONS.allowed)),
            Err(why) if is_question && self.is_vague(&why) => Err(Rejection::new(
                "No page answers that. Try hint, help, party, bag or dex.",
            )),
            Err(why) => Err(why),
        }
    }

    fn unknown_words(&self, answer: &str) -> Vec<String> {
        let (mut words, vocabulary) = (split(answer), self.vocabulary());
        words.retain(|it| {
            !QUESTION_WORDS.contains(it.as_str()) && !is_common(it) && !is_known(it, &vocabulary)
        });
        words.retain(|it| !self.is_name(it));
        words
    }

    /// With its first slip mended, where only one name at hand, or one verb, is that near.
    pub(super) fn respelt(&self, answer: &str) -> Option<String> {
        let unknown = self.unknown_words(answer);
        let slip = unknown.first()?;
        let names = self.names_at_hand().into_iter();
        let names = names.flat_map(|it| split(it).into_iter().chain([fold(it)]));
        let mut near = Vec::from_iter(
            names
                .chain(sentence::verbs())
                .filter(|it| is_slip(slip, it)),
        );
        near.sort();
        near.dedup();
        let [meant] = &near[..] else { return None };
        Some(mend(answer, slip, meant))
    }
}
