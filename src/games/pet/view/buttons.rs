//! The toy's three buttons.

use strum::{Display, EnumIter, EnumString};

use crate::{engine::Prompt, games::pet::state::Choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Button {
    /// Confirms.
    A,
    /// Moves through the menu.
    S,
    /// Goes back, or to the top.
    D,
}

impl Button {
    /// What it answers in a game, whose choices have the buttons' letters for aliases.
    pub fn guess(self, prompt: &Prompt<Choice>) -> Option<&str> {
        let is_its = |word: &str| word.parse() == Ok(self);
        let item = prompt.items.iter().find(|it| it.spellings().any(is_its))?;
        Some(&item.name)
    }
}
