//! A question, and the answers that it takes.

use std::rc::Rc;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Listing, MenuItem, Rejection, Side, pick};

/// Room for so many is made at once.
const USUAL_ITEMS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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
    /// Shared, so that a copy of a long list costs nothing.
    pub items: Rc<Vec<MenuItem<C>>>,
    /// Who is asked, where two people play.
    pub side: Option<Side>,
}

impl<C: Clone> Prompt<C> {
    fn new(id: &'static str, kind: PromptKind, question: impl Into<String>) -> Self {
        Self {
            id,
            kind,
            question: question.into(),
            items: Rc::default(),
            side: None,
        }
    }

    pub fn confirm(id: &'static str, question: impl Into<String>, yes: C, no: C) -> Self {
        Self::new(id, PromptKind::Confirm, question)
            .with_items([MenuItem::yes(yes), MenuItem::no(no)])
    }

    pub fn choice(id: &'static str, question: impl Into<String>) -> Self {
        Self::new(id, PromptKind::Choice, question)
    }

    /// Free text, which the game's own `parse` reads.
    pub fn text(id: &'static str, question: impl Into<String>) -> Self {
        Self::new(id, PromptKind::Text, question)
    }

    pub fn with_items(mut self, items: impl IntoIterator<Item = MenuItem<C>>) -> Self {
        let own = self.items_mut();
        own.reserve(USUAL_ITEMS.saturating_sub(own.len()));
        own.extend(items);
        self
    }

    pub fn items_mut(&mut self) -> &mut Vec<MenuItem<C>> {
        Rc::make_mut(&mut self.items)
    }

    /// Adds items that also answer to 1, 2, 3 and so on, following any numbered before.
    pub fn numbered(self, items: impl IntoIterator<Item = MenuItem<C>>) -> Self {
        let last = self.items.iter().filter_map(|item| item.number).max();
        let numbers = last.unwrap_or(0) + 1..;
        self.with_items(numbers.zip(items).map(|(n, item)| item.number(n)))
    }

    /// The same question, for a game whose choices hold this one's.
    pub fn map<D>(self, wrap: impl Fn(C) -> D) -> Prompt<D> {
        let items = Rc::unwrap_or_clone(self.items)
            .into_iter()
            .map(|item| item.map(&wrap));
        Prompt {
            id: self.id,
            kind: self.kind,
            question: self.question,
            items: Rc::new(items.collect()),
            side: self.side,
        }
    }

    pub fn read(&self, answer: &str) -> Result<C, Rejection> {
        let item = pick(&self.items, answer).map_err(|rejection| match self.kind {
            PromptKind::Confirm => rejection.or_because("Answer y or n."),
            _ => rejection,
        })?;
        Ok(item.choice.clone())
    }
}

impl<C> Prompt<C> {
    /// All that it takes to ask it, in code that is then compiled once for every game.
    pub fn without_choices(&self) -> Prompt<()> {
        let items = self.items.iter().map(MenuItem::without_choice);
        Prompt {
            id: self.id,
            kind: self.kind,
            question: self.question.clone(),
            items: Rc::new(items.collect()),
            side: self.side,
        }
    }

    /// The items that a menu or a program is told of.
    pub fn listed(&self) -> impl Iterator<Item = &MenuItem<C>> {
        let items = self.items.iter();
        items.filter(|item| item.listing != Listing::Unlisted)
    }

    /// The items that stand under the question.
    pub fn shown(&self) -> impl Iterator<Item = &MenuItem<C>> {
        let items = self.items.iter();
        items.filter(|item| item.listing == Listing::Shown)
    }
}
