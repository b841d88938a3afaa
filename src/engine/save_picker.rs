//! Saves as entries of a title menu.

use super::{GlobalVerb, MenuItem, Name, phrase::split_verb, text::fold};

/// A save answers to `VERB NAME`, and to its name alone unless that could be mistaken for a
/// number, a comment, a global answer or one of the `taken` words.
pub fn item<C>(name: &Name, verb: &str, taken: &[String], choice: C) -> MenuItem<C> {
    let (text, long) = (name.as_str(), format!("{verb} {name}"));
    let first_word = fold(split_verb(text).0);
    let is_mistakable = first_word.is_empty()
        || text.starts_with('#')
        || text.parse::<u8>().is_ok_and(|number| number < 100)
        || first_word.parse::<GlobalVerb>().is_ok()
        || taken.contains(&fold(text));
    match is_mistakable {
        true => MenuItem::new(long, choice),
        false => MenuItem::new(name, choice).aliases([long]),
    }
}
