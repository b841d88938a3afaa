//! The one way in which an answer finds a choice, wherever the answer came from.

use std::{
    borrow::Cow,
    ops::{Deref, DerefMut},
};

use super::{
    Rejection,
    rejection::NO_SUCH_CHOICE,
    text::{fold, list, nearest},
};

/// An answer may be the start of a name, from this many letters.
pub const SHORTEST_START: usize = 3;
const MAX_CANDIDATES_NAMED: usize = 6;

/// Where an item appears. It is accepted in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Under the question, in the menu and in the `prompt` event.
    Shown,
    /// In the menu and in the `prompt` event.
    InMenu,
    Unlisted,
}

#[derive(Clone, Debug)]
pub struct MenuItem<C> {
    offer: Offer,
    pub choice: C,
}

/// An item as a player meets it, which is alike in every game.
#[derive(Clone, Debug)]
pub struct Offer {
    /// A whole answer that is valid now.
    pub name: Cow<'static, str>,
    pub aliases: Vec<Cow<'static, str>>,
    pub number: Option<u32>,
    /// A few words shown beside the name.
    pub note: String,
    pub listing: Listing,
    /// Taken only as spelt, so that no slip is ever read as a yes or a no.
    pub exact: bool,
}

impl Offer {
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.name).chain(self.aliases.iter().map(|alias| &**alias))
    }
}

impl<C> Deref for MenuItem<C> {
    type Target = Offer;

    fn deref(&self) -> &Offer {
        &self.offer
    }
}

impl<C> DerefMut for MenuItem<C> {
    fn deref_mut(&mut self) -> &mut Offer {
        &mut self.offer
    }
}

impl<C> MenuItem<C> {
    pub fn new(name: impl ToString, choice: C) -> Self {
        Self::named(name.to_string().into(), choice)
    }

    /// For a long list, whose names are then not copied.
    pub fn named(name: Cow<'static, str>, choice: C) -> Self {
        let offer = Offer {
            name,
            aliases: Vec::new(),
            number: None,
            note: String::new(),
            listing: Listing::Shown,
            exact: false,
        };
        Self { offer, choice }
    }

    pub fn yes(choice: C) -> Self {
        Self::exact("y", &["yes", "yeah", "yep"], choice)
    }

    pub fn no(choice: C) -> Self {
        Self::exact("n", &["no", "nope"], choice)
    }

    pub fn aliases(mut self, aliases: impl IntoIterator<Item = impl ToString>) -> Self {
        let aliases = aliases.into_iter().map(|alias| alias.to_string().into());
        self.aliases.extend(aliases);
        self
    }

    pub fn number(mut self, number: impl Into<Option<u32>>) -> Self {
        self.number = number.into();
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.note = note.into();
        self
    }

    pub fn listing(mut self, listing: Listing) -> Self {
        self.listing = listing;
        self
    }

    pub fn only_as_spelt(mut self) -> Self {
        self.exact = true;
        self
    }

    /// Without its number and its note, for a prompt where it is only a shortcut.
    pub fn bare(mut self) -> Self {
        self.number = None;
        self.note("")
    }

    fn exact(name: &'static str, aliases: &[&'static str], choice: C) -> Self {
        let mut item = Self::named(name.into(), choice);
        item.aliases = aliases.iter().copied().map(Cow::from).collect();
        item.only_as_spelt()
    }

    pub fn without_choice(&self) -> MenuItem<()> {
        let offer = self.offer.clone();
        MenuItem { offer, choice: () }
    }

    pub fn map<D>(self, wrap: impl Fn(C) -> D) -> MenuItem<D> {
        let (offer, choice) = (self.offer, wrap(self.choice));
        MenuItem { offer, choice }
    }
}

/// Finds an item by its name or an alias, else its number, else an unambiguous start.
pub fn pick<'a, C>(items: &'a [MenuItem<C>], answer: &str) -> Result<&'a MenuItem<C>, Rejection> {
    let offers: Vec<&Offer> = items.iter().map(Deref::deref).collect();
    Ok(&items[place_among(&offers, answer)?])
}

fn place_among(offers: &[&Offer], answer: &str) -> Result<usize, Rejection> {
    let answer = answer.trim();
    let folded = fold(answer);
    if let Some(at) = by_name(offers, answer, &folded).or_else(|| by_number(offers, answer)) {
        return Ok(at);
    }
    match by_start(offers, &folded).as_slice() {
        [] => Err(Rejection {
            suggestion: near_miss(offers, answer),
            ..Rejection::new(NO_SUCH_CHOICE)
        }),
        &[at] => Ok(at),
        several if several.len() > MAX_CANDIDATES_NAMED => Err(Rejection::new(format!(
            "That fits {} choices. Type a little more.",
            several.len()
        ))),
        several => {
            let names = list(several.iter().map(|&at| &offers[at].name), "or");
            Err(Rejection::new(format!("That could be {names}.")))
        }
    }
}

fn by_name(offers: &[&Offer], answer: &str, folded: &str) -> Option<usize> {
    let as_spelt = |it: &&Offer| it.spellings().any(|s| s.eq_ignore_ascii_case(answer));
    let loosely =
        |it: &&Offer| !it.exact && !folded.is_empty() && it.spellings().any(|s| fold(s) == folded);
    // Players' own names may differ only in what folding drops, so the spelling goes first.
    let spelt = offers.iter().position(as_spelt);
    spelt.or_else(|| offers.iter().position(loosely))
}

fn by_number(offers: &[&Offer], answer: &str) -> Option<usize> {
    let unsigned = answer.bytes().all(|byte| byte.is_ascii_digit());
    let number = answer.parse().ok().filter(|_| unsigned)?;
    offers.iter().position(|it| it.number == Some(number))
}

fn by_start(offers: &[&Offer], folded: &str) -> Vec<usize> {
    if folded.chars().count() < SHORTEST_START {
        return Vec::new();
    }
    let starts = |it: &Offer| !it.exact && it.spellings().any(|s| fold(s).starts_with(folded));
    (0..offers.len()).filter(|&at| starts(offers[at])).collect()
}

fn near_miss(offers: &[&Offer], answer: &str) -> Option<String> {
    nearest(answer, offers.iter().flat_map(|it| it.spellings())).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use crate::engine::{MenuItem, Prompt, Rejection};

    fn choose(answer: &str) -> Result<&'static str, Rejection> {
        let names = ["Mewtwo", "Mew", "Charmander", "Charizard", "Pikachu"];
        let items = names.map(|name| MenuItem::new(name, name));
        Prompt::choice("choose", "Who?")
            .numbered(items)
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
