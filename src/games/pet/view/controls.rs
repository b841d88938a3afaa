//! The menu's cursor, and the keys and clicks that act at once.
//!
//! Unless the buttons are asked for, no letter does, so a word can only ever be read as a word.
//! With them, a word may begin with A, so whatever counts takes two: no word begins with those.
//! Enter skips animations too, so it spends nothing until an arrow has aimed at an entry.

use std::collections::BTreeMap;

use super::{DOOR, buttons::Button, hotspot::Target, summaries::album_text};
use crate::games::pet::{
    game::PetGame,
    prompts::price_text,
    state::{Action, Choice, Clock, Screen},
};
use crate::{
    engine::{Game, Listing, MenuItem, Prompt, PromptKind},
    ui::{Key, Keys, Press},
};

#[derive(Default)]
pub(super) struct Cursors {
    /// Each menu remembers where its cursor stood.
    positions: BTreeMap<&'static str, usize>,
    /// The thing at the market that a click has shown, and that another would buy.
    shown: Option<String>,
    /// The menu in which the player has put the cursor, since the last answer.
    aimed_in: Option<&'static str>,
    /// The answer that A has marked, and that another A would give.
    pub marked: Option<String>,
    pub keys: Keys,
}

pub(super) struct Entry {
    pub label: String,
    pub answer: String,
    pub note: String,
    pub available: bool,
    /// `None` for a suggested name.
    pub choice: Option<Choice>,
}

const NAMES_OFFERED: usize = 6;

pub(super) fn entries(game: &PetGame, prompt: &Prompt<Choice>) -> Vec<Entry> {
    if prompt.kind == PromptKind::Text {
        let names = game.suggested_names().into_iter().take(NAMES_OFFERED);
        let entries = names.map(|name| Entry {
            label: name.to_owned(),
            answer: name.to_owned(),
            note: "Type a name, or pick one with the arrows.".to_owned(),
            available: true,
            choice: None,
        });
        return entries.collect();
    }
    let mut items = Vec::from_iter(prompt.items.iter().filter(|item| match prompt.kind {
        _ if item.choice == Choice::Act(Action::Greet) => item.listing != Listing::Unlisted,
        PromptKind::Confirm => item.listing == Listing::Shown,
        _ if prompt.id == "clock" => true,
        // A person is asked once it has hatched.
        _ if matches!(item.choice, Choice::SetClock(_)) => false,
        _ => item.number.is_some(),
    }));
    items.sort_by_key(|item| match item.choice {
        Choice::Act(Action::Exit | Action::ExitWithSitter) => 1,
        // Greet comes and goes, and Retire should never be under the cursor unasked.
        Choice::Act(Action::Greet | Action::Retire) => 2,
        _ => 0,
    });
    let entries = items.into_iter().map(|item| Entry {
        label: label(game, prompt, item),
        answer: match (&item.choice, game.pet()) {
            // By way of the door, where the sitter is offered.
            (Choice::Act(Action::Exit), Some(pet))
                if prompt.id == "pet" && pet.ages_while_closed() =>
            {
                DOOR.to_owned()
            }
            _ => item.name.to_string(),
        },
        note: match (&item.choice, game.visit()) {
            (Choice::Act(Action::ShowPage(index)), Some(visit)) => {
                album_text(game.data, &visit.album()[*index])
            }
            _ => item.note.clone(),
        },
        available: item.listing != Listing::Unlisted,
        choice: Some(item.choice.clone()),
    });
    entries.collect()
}

/// With its price, since a click buys without a look at the note.
fn label(game: &PetGame, prompt: &Prompt<Choice>, item: &MenuItem<Choice>) -> String {
    let (name, kind) = (&item.name, prompt.kind);
    match &item.choice {
        Choice::Act(Action::Clock(clock)) if prompt.id == "clock" => String::from(match clock {
            Clock::Playing => "Only while I am playing",
            Clock::Always => "Always, keeping my hours",
        }),
        Choice::NewEgg | Choice::Act(Action::Retire) if kind == PromptKind::Confirm => {
            "Yes, please".to_owned()
        }
        _ if kind == PromptKind::Confirm => "Not now".to_owned(),
        Choice::Act(Action::Buy(ware, _)) if !ware.sold_out => format!("{name} ${}", ware.price),
        Choice::Act(Action::BuyProduct(id, _)) => {
            let (money, stars) = game.data.market[id].cost(1);
            format!("{name} {}", price_text(money, stars))
        }
        _ => name.to_string(),
    }
}

/// Whether choosing it only shows something, or goes on with what was asked for.
fn is_free(prompt: &Prompt<Choice>, choice: &Choice) -> bool {
    match choice {
        Choice::NewEgg => prompt.kind != PromptKind::Confirm,
        Choice::Act(Action::Exit) => prompt.id == "goodbye",
        Choice::Load(_) | Choice::Memorial | Choice::Credits | Choice::Title => true,
        Choice::Act(action) => matches!(
            action,
            Action::Open(_) | Action::Stats | Action::ShowPage(_)
        ),
        _ => false,
    }
}

/// In the dark, the main menu's cursor passes over what cannot be done.
fn is_stop(prompt: &Prompt<Choice>, entry: &Entry) -> bool {
    prompt.id != "pet" || entry.available
}

pub(super) fn can_go_back(prompt: &Prompt<Choice>) -> bool {
    let mut spellings = prompt.listed().flat_map(|item| item.spellings());
    spellings.any(|word| word == "back")
}

impl Cursors {
    pub fn cursor(&self, prompt: &Prompt<Choice>, entries: &[Entry]) -> usize {
        let is_a_pet = |entry: &Entry| matches!(entry.choice, Some(Choice::Load(_)));
        let remembered = self.positions.get(prompt.id).copied();
        let cursor = remembered.or_else(|| entries.iter().position(is_a_pet));
        cursor.filter(|&at| at < entries.len()).unwrap_or(0)
    }

    /// What Enter would choose. The cursor is hidden on anything else, until an arrow.
    pub fn highlighted(&self, prompt: &Prompt<Choice>, entries: &[Entry]) -> Option<usize> {
        let at = self.cursor(prompt, entries);
        let choice = entries.get(at)?.choice.as_ref();
        let is_free = choice.is_some_and(|choice| is_free(prompt, choice));
        (is_free || self.aimed_in == Some(prompt.id)).then_some(at)
    }

    /// Where it is drawn: the buttons need no aim.
    pub fn lit(&self, prompt: &Prompt<Choice>, entries: &[Entry]) -> Option<usize> {
        match self.keys {
            Keys::Buttons if prompt.kind != PromptKind::Text => {
                Some(self.cursor(prompt, entries)).filter(|_| !entries.is_empty())
            }
            _ => self.highlighted(prompt, entries),
        }
    }

    /// Takes back the aim, and puts the cursor of a question back on its safe answer.
    pub fn note_answer(&mut self) {
        (self.shown, self.aimed_in, self.marked) = (None, None, None);
        self.positions
            .retain(|id, _| !["retire", "which", "goodbye"].contains(id));
    }

    /// `across` is how many entries the menu has in a row.
    pub fn press(&mut self, game: &PetGame, key: Key, across: usize) -> Press {
        let Some(prompt) = game.prompt() else {
            return Press::Ignored;
        };
        let goes_back = matches!(key, Key::Escape | Key::Backspace);
        if goes_back && can_go_back(&prompt) {
            return Press::Answer("back".to_owned());
        }
        let entries = entries(game, &prompt);
        let choose = |at: usize| {
            entries
                .get(at)
                .map_or(Press::Ignored, |it| Press::Answer(it.answer.clone()))
        };
        if let Some(Screen::Playing(_)) = game.visit().map(|visit| &visit.screen) {
            return match key {
                Key::Left | Key::Down => choose(0),
                Key::Right | Key::Up => choose(1),
                _ => Press::Ignored,
            };
        }
        let (at, count) = (self.cursor(&prompt, &entries), entries.len());
        let stops = |to: &usize| is_stop(&prompt, &entries[*to]);
        let mut others = (1..count).map(|step| (at + step) % count).filter(stops);
        let highlighted = self.highlighted(&prompt, &entries);
        let to = match key {
            Key::Enter => return highlighted.map_or(Press::Ignored, choose),
            _ if highlighted.is_none() && key.direction().is_some() => Some(at),
            Key::Right => others.next(),
            Key::Left => others.next_back(),
            Key::Down => Some(at + across)
                .filter(|to| *to < count && stops(to))
                .or_else(|| others.next()),
            Key::Up => at
                .checked_sub(across)
                .filter(stops)
                .or_else(|| others.next_back()),
            _ if goes_back => Some(0),
            _ => return Press::Ignored,
        };
        self.positions.insert(prompt.id, to.unwrap_or(at));
        self.aimed_in = (!goes_back).then_some(prompt.id);
        Press::Moved
    }

    /// A button's letter, which may be the start of a word. So it aims nothing for that word's
    /// Enter, and A only marks what would count, unless that was `marked` by the key before.
    pub fn strike(&mut self, game: &PetGame, button: Button, marked: Option<String>) -> Press {
        let press = self.push(game, button);
        self.aimed_in = None;
        let (Some(prompt), Press::Answer(answer), Button::A) = (game.prompt(), &press, button)
        else {
            return press;
        };
        let is_harmless = game
            .parse(&prompt, answer)
            .is_ok_and(|choice| match choice {
                Choice::Act(Action::Guess(_)) => true,
                Choice::Act(Action::Exit) => false,
                _ => is_free(&prompt, &choice),
            });
        if is_harmless || marked.as_ref() == Some(answer) {
            return press;
        }
        self.marked = Some(answer.clone());
        Press::Stepped(answer.clone())
    }

    /// Unlike Enter and the arrows, a button does the same whether or not the cursor is lit.
    pub fn push(&mut self, game: &PetGame, button: Button) -> Press {
        let Some(prompt) = game.prompt() else {
            return Press::Ignored;
        };
        if let Some(guess) = button.guess(&prompt) {
            return Press::Answer(guess.to_owned());
        }
        let entries = entries(game, &prompt);
        let (at, count) = (self.cursor(&prompt, &entries), entries.len());
        let mut onwards = (1..=count).map(|step| (at + step) % count);
        let to = match button {
            Button::D if can_go_back(&prompt) => return Press::Answer("back".to_owned()),
            _ if entries.is_empty() => return Press::Stepped("nothing".to_owned()),
            Button::A => return Press::Answer(entries[at].answer.clone()),
            Button::S => onwards
                .find(|&to| is_stop(&prompt, &entries[to]))
                .unwrap_or(at),
            Button::D => 0,
        };
        self.positions.insert(prompt.id, to);
        self.aimed_in = (button == Button::S).then_some(prompt.id);
        Press::Stepped(entries[to].answer.clone())
    }

    pub fn click(&mut self, game: &PetGame, target: Target) -> Press {
        let Some(prompt) = game.prompt() else {
            return Press::Ignored;
        };
        let (at, is_paging) = match target {
            Target::Answer(answer) => return Press::Answer(answer),
            Target::Button(button) => return self.push(game, button),
            Target::Entry(at) => (at, false),
            Target::Page(at) => (at, true),
        };
        let entries = entries(game, &prompt);
        let was_selected = self.cursor(&prompt, &entries) == at;
        self.positions.insert(prompt.id, at);
        self.aimed_in = None;
        let shown = self.shown.take().filter(|_| was_selected);
        match entries.get(at).filter(|_| !is_paging) {
            // The market's things are dear, so the first click only shows one, even under the cursor.
            Some(entry) if prompt.id == "market" && shown.as_ref() != Some(&entry.answer) => {
                (self.shown, self.aimed_in) = (Some(entry.answer.clone()), Some(prompt.id));
                Press::Moved
            }
            Some(entry) => Press::Answer(entry.answer.clone()),
            None => Press::Moved,
        }
    }
}
