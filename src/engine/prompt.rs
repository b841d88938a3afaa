//! A question, and the answers that it takes.

use serde::Serialize;

use super::{Rejection, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PromptKind {
    Confirm,
    Choice,
    Text,
}

#[derive(Clone, Debug)]
pub struct Prompt<C> {
    /// The name that scripts know this prompt by.
    pub id: &'static str,
    pub kind: PromptKind,
    pub question: String,
    pub offers: Vec<Offer<C>>,
}

/// Where an offer appears. It is accepted in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Under the question, in the menu and in the `prompt` event.
    Shown,
    /// In the menu and in the `prompt` event.
    InMenu,
    Unlisted,
}

#[derive(Clone, Debug)]
pub struct Offer<C> {
    /// A whole answer that is valid now.
    pub name: String,
    pub aliases: Vec<String>,
    pub number: Option<u32>,
    /// A few words shown beside the name.
    pub note: String,
    pub listing: Listing,
    /// Taken only as spelt, so that no slip is ever read as a yes or a no.
    pub exact: bool,
    pub choice: C,
}

impl<C> Offer<C> {
    pub fn new(name: impl ToString, choice: C) -> Self {
        Self {
            name: name.to_string(),
            aliases: Vec::new(),
            number: None,
            note: String::new(),
            listing: Listing::Shown,
            exact: false,
            choice,
        }
    }

    pub fn yes(choice: C) -> Self {
        Self::new("y", choice).aka(["yes", "yeah", "yep"]).exact()
    }

    pub fn no(choice: C) -> Self {
        Self::new("n", choice).aka(["no", "nope"]).exact()
    }

    pub fn aka(mut self, aliases: impl IntoIterator<Item = impl ToString>) -> Self {
        let aliases = aliases.into_iter().map(|alias| alias.to_string());
        self.aliases.extend(aliases);
        self
    }

    pub fn number(mut self, number: u32) -> Self {
        self.number = Some(number);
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

    /// Without its number and its note, for a prompt where it is only a shortcut.
    pub fn bare(mut self) -> Self {
        self.number = None;
        self.note("")
    }

    fn exact(mut self) -> Self {
        self.exact = true;
        self
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let spellings = std::iter::once(&self.name).chain(&self.aliases);
        spellings.map(String::as_str)
    }
}

impl<C> Prompt<C> {
    fn new(id: &'static str, kind: PromptKind, question: impl Into<String>) -> Self {
        Self {
            id,
            kind,
            question: question.into(),
            offers: Vec::new(),
        }
    }

    pub fn confirm(id: &'static str, question: impl Into<String>, yes: C, no: C) -> Self {
        Self::new(id, PromptKind::Confirm, question).offer([Offer::yes(yes), Offer::no(no)])
    }

    pub fn choice(id: &'static str, question: impl Into<String>) -> Self {
        Self::new(id, PromptKind::Choice, question)
    }

    /// Free text, which the game's own `parse` reads.
    pub fn text(id: &'static str, question: impl Into<String>) -> Self {
        Self::new(id, PromptKind::Text, question)
    }

    pub fn offer(mut self, offers: impl IntoIterator<Item = Offer<C>>) -> Self {
        self.offers.extend(offers);
        self
    }

    /// Adds offers that also answer to 1, 2, 3 and so on, following any numbered before.
    pub fn numbered(self, offers: impl IntoIterator<Item = Offer<C>>) -> Self {
        let last = self.offers.iter().filter_map(|offer| offer.number).max();
        let numbers = last.unwrap_or(0) + 1..;
        self.offer(numbers.zip(offers).map(|(n, offer)| offer.number(n)))
    }

    /// The offers that a menu or a program is told of.
    pub fn listed(&self) -> impl Iterator<Item = &Offer<C>> {
        let offers = self.offers.iter();
        offers.filter(|offer| offer.listing != Listing::Unlisted)
    }

    pub fn read(&self, answer: &str) -> Result<C, Rejection>
    where
        C: Clone,
    {
        let offer = pick(&self.offers, answer).map_err(|rejection| match self.kind {
            PromptKind::Confirm => rejection.or_because("Answer y or n."),
            _ => rejection,
        })?;
        Ok(offer.choice.clone())
    }
}
