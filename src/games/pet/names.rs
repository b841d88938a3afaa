//! A pet's name, as it is shown and as it is asked for.

use super::state::Save;
use crate::{engine::Name, runtime::Launcher};

/// `Tom II`, for the second of its line.
pub fn with_generation(name: &str, generation: u32) -> String {
    const NUMERALS: [&str; 9] = ["II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
    match generation {
        ..=1 => name.to_owned(),
        2..=10 => format!("{name} {}", NUMERALS[generation as usize - 2]),
        _ => format!("{name} {generation}"),
    }
}

/// The save of the heir that goes by this name, unless a pet has that very name.
pub fn save_called(typed: &Name, launcher: &Launcher) -> Option<Name> {
    let peek = |name: &Name| {
        let store = &launcher.store;
        store.peek::<Save>(name, &launcher.occasion(), |_| Ok(()))
    };
    let family = Name::new(typed.as_str().rsplit_once(' ')?.0, Name::LONGEST).ok()?;
    let generation = peek(&family).ok()??.state.pet.generation.get();
    let shown = Name::new(&with_generation(family.as_str(), generation), Name::LONGEST).ok()?;
    (shown.key() == typed.key() && matches!(peek(typed), Ok(None))).then_some(family)
}

/// For a status bar or a prompt. tmux takes what follows a `#` for an order, and zsh what follows
/// a `%`. Neither does after a space, whereas each one's escape would show everywhere else.
pub fn inert(name: &Name) -> String {
    let (mut shown, mut chars) = (String::new(), name.as_str().chars().peekable());
    while let Some(c) = chars.next() {
        shown.push(c);
        match (c, chars.peek()) {
            (_, None | Some(' ')) | ('#', Some('0'..='9')) => {}
            ('#' | '%', _) => shown.push(' '),
            _ => {}
        }
    }
    shown
}
