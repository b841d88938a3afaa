//! The one way in which an answer finds a choice, wherever the answer came from.

use super::{
    Offer,
    text::{fold, list, nearest},
};

const SHORTEST_START: usize = 3;
const MOST_CANDIDATES_NAMED: usize = 6;
const NO_SUCH_CHOICE: &str = "That is not one of the choices.";

/// Why an answer was not taken.
///
/// The reason never quotes the answer. The front end does that, so that a bug-test sheet can
/// tell the game's words from the tester's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    pub reason: String,
    pub suggestion: Option<String>,
}

impl Rejection {
    /// `reason` is a whole sentence.
    pub fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            suggestion: None,
        }
    }

    /// Replaces the general "not one of the choices" with something more helpful.
    pub fn or_because(mut self, reason: impl Into<String>) -> Self {
        if self.reason == NO_SUCH_CHOICE {
            self.reason = reason.into();
        }
        self
    }
}

/// Finds an offer by its name or an alias, else its number, else an unambiguous start.
pub fn pick<'a, C>(offers: &'a [Offer<C>], answer: &str) -> Result<&'a Offer<C>, Rejection> {
    let answer = answer.trim();
    let folded = fold(answer);
    if let Some(offer) = by_name(offers, answer, &folded).or_else(|| by_number(offers, answer)) {
        return Ok(offer);
    }
    match by_start(offers, &folded).as_slice() {
        [] => Err(Rejection {
            reason: NO_SUCH_CHOICE.to_owned(),
            suggestion: near_miss(offers, answer),
        }),
        [offer] => Ok(offer),
        several if several.len() > MOST_CANDIDATES_NAMED => Err(Rejection::new(format!(
            "That fits {} choices. Type a little more.",
            several.len()
        ))),
        several => {
            let names = list(several.iter().map(|offer| &offer.name), "or");
            Err(Rejection::new(format!("That could be {names}.")))
        }
    }
}

fn by_name<'a, C>(offers: &'a [Offer<C>], answer: &str, folded: &str) -> Option<&'a Offer<C>> {
    let as_spelt = |offer: &&Offer<C>| offer.spellings().any(|s| s.eq_ignore_ascii_case(answer));
    let loosely = |offer: &&Offer<C>| {
        !offer.exact && !folded.is_empty() && offer.spellings().any(|s| fold(s) == folded)
    };
    // Players' own names may differ only in what folding drops, so the spelling goes first.
    let spelt = offers.iter().find(as_spelt);
    spelt.or_else(|| offers.iter().find(loosely))
}

fn by_number<'a, C>(offers: &'a [Offer<C>], answer: &str) -> Option<&'a Offer<C>> {
    let unsigned = answer.bytes().all(|byte| byte.is_ascii_digit());
    let number = answer.parse().ok().filter(|_| unsigned)?;
    offers.iter().find(|offer| offer.number == Some(number))
}

fn by_start<'a, C>(offers: &'a [Offer<C>], folded: &str) -> Vec<&'a Offer<C>> {
    if folded.chars().count() < SHORTEST_START {
        return Vec::new();
    }
    let starts = |offer: &&Offer<C>| offer.spellings().any(|s| fold(s).starts_with(folded));
    let loose = offers.iter().filter(|offer| !offer.exact);
    loose.filter(starts).collect()
}

fn near_miss<C>(offers: &[Offer<C>], answer: &str) -> Option<String> {
    nearest(answer, offers.iter().flat_map(Offer::spellings)).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use crate::engine::{Offer, Prompt, Rejection};

    fn choose(answer: &str) -> Result<&'static str, Rejection> {
        let names = ["Mewtwo", "Mew", "Charmander", "Charizard", "Pikachu"];
        let offers = names.map(|name| Offer::new(name, name));
        Prompt::choice("choose", "Who?")
            .numbered(offers)
            .read(answer)
    }

    #[test]
    fn a_name_goes_before_a_number_and_a_start() {
        assert_eq!(choose("MEW"), Ok("Mew"));
        assert_eq!(choose("3"), Ok("Charmander"));
        assert_eq!(choose("mewt"), Ok("Mewtwo"));
    }

    #[test]
    fn short_starts_and_odd_numbers_are_rejected() {
        for answer in ["pi", "", "...", "-1", "+1", "1.0", "0", "4294967297"] {
            assert!(choose(answer).is_err(), "{answer:?} was taken");
        }
    }

    #[test]
    fn an_ambiguous_start_names_the_candidates() {
        let reason = choose("char").unwrap_err().reason;
        assert_eq!(reason, "That could be Charmander or Charizard.");
    }

    #[test]
    fn a_near_miss_is_suggested_but_not_taken() {
        let suggestion = |answer| choose(answer).unwrap_err().suggestion;
        assert_eq!(suggestion("pikechu").as_deref(), Some("Pikachu"));
        assert_eq!(suggestion("banana"), None);
    }

    #[test]
    fn only_the_listed_words_are_yes_and_no() {
        let prompt = Prompt::confirm("again", "Again?", true, false);
        for answer in ["y", "YES", "Yeah", " yep "] {
            assert_eq!(prompt.read(answer), Ok(true));
        }
        for answer in ["N", "no", "nope"] {
            assert_eq!(prompt.read(answer), Ok(false));
        }
        for answer in ["yea", "nop", "nay", "y/n", "n.o", "1", "yes please", ""] {
            assert!(prompt.read(answer).is_err(), "{answer:?} was taken");
        }
    }
}
