//! The three buttons, and the cursor that they move.

use std::collections::BTreeMap;

use crate::games::pet::{game::PetGame, state::Screen};
use crate::{
    engine::{Game, Listing, Prompt, PromptKind},
    ui::{Key, Press},
};

/// Each menu remembers where its cursor stood.
#[derive(Default)]
pub(super) struct Cursors(BTreeMap<&'static str, usize>);

pub(super) struct Entry {
    pub label: String,
    pub answer: String,
    pub note: String,
    pub available: bool,
}

pub(super) fn entries<C>(prompt: &Prompt<C>) -> Vec<Entry> {
    let items = prompt.items.iter();
    let on_screen = items.filter(|item| match prompt.kind {
        PromptKind::Confirm => item.listing == Listing::Shown,
        _ => item.number.is_some(),
    });
    let entries = on_screen.map(|item| Entry {
        label: match (prompt.kind, item.name.as_str()) {
            (PromptKind::Confirm, "y") => "Yes, please".to_owned(),
            (PromptKind::Confirm, _) => "Not now".to_owned(),
            (_, name) => name.to_owned(),
        },
        answer: item.name.clone(),
        note: item.note.clone(),
        available: item.listing != Listing::Unlisted,
    });
    entries.collect()
}

impl Cursors {
    pub fn cursor<C>(&self, prompt: &Prompt<C>, entries: &[Entry]) -> usize {
        // The title opens on the first saved pet, which is the first entry with a note.
        let first_pet = entries.iter().position(|entry| !entry.note.is_empty());
        let start = first_pet.filter(|_| prompt.id == "title");
        let cursor = self.0.get(prompt.id).copied().or(start);
        cursor.filter(|&at| at < entries.len()).unwrap_or(0)
    }

    pub fn press(&mut self, game: &PetGame, key: Key) -> Press {
        let Some(prompt) = game.prompt() else {
            return Press::Ignored;
        };
        let key = match key {
            Key::Char(c) => Key::Char(c.to_ascii_lowercase()),
            other => other,
        };
        let goes_back = matches!(key, Key::Char('d') | Key::Escape | Key::Backspace);
        if goes_back && prompt.listed().any(|item| item.name == "back") {
            return Press::Answer("back".to_owned());
        }
        let entries = entries(&prompt);
        let choose = |at: usize| entries.get(at).map(|e| Press::Answer(e.answer.clone()));
        if game
            .visit()
            .is_some_and(|v| matches!(v.screen, Screen::Playing(_)))
        {
            let guess = match key {
                Key::Char('a') | Key::Left | Key::Down | Key::Enter => choose(0),
                Key::Char('s') | Key::Right | Key::Up => choose(1),
                _ => None,
            };
            return guess.unwrap_or(Press::Ignored);
        }
        let (at, count) = (self.cursor(&prompt, &entries), entries.len());
        // In the dark, the main menu's cursor passes over what cannot be done.
        let stops = |to: &usize| prompt.id != "pet" || entries[*to].available;
        let mut others = (1..count).map(|step| (at + step) % count).filter(stops);
        let to = match key {
            Key::Char('a' | ' ') | Key::Enter => return choose(at).unwrap_or(Press::Ignored),
            Key::Char('s') | Key::Right | Key::Down => others.next(),
            Key::Left | Key::Up => others.next_back(),
            _ if goes_back => Some(0),
            _ => return Press::Ignored,
        };
        self.0.insert(prompt.id, to.unwrap_or(at));
        Press::Moved
    }
}
