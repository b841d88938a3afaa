//! The Command cell, to and from a command line.

use std::path::Path;

use super::{text::straighten, wording::WORDING};
use crate::runtime::{Options, Registry};

/// Ends a command line that should start as fresh as a row does.
pub const FRESH_SAVES: &str = r#"--save-dir "$(mktemp -d)""#;

const PROGRAM: &str = "pocket";

/// The arguments, split as a shell would, without the program's name.
pub fn split(cell: &str) -> Result<Vec<String>, String> {
    // Whoever typed a straight quote has autocorrection off, and means every character.
    let text = match cell.contains(['"', '\'']) {
        true => cell.to_owned(),
        false => without_autocorrection(cell),
    };
    // Farfetch'd opens no quotation.
    let words = shlex::split(&text).or_else(|| shlex::split(&text.replace('\'', "\\'")));
    let mut words = words.ok_or("The command has a quote that is never closed.")?;
    let is_program = |word: &String| word.eq_ignore_ascii_case(PROGRAM);
    if words.first().is_some_and(is_program) {
        words.remove(0);
    }
    if let Some(game) = words.first_mut().filter(|word| !word.starts_with('-')) {
        game.make_ascii_lowercase();
    }
    Ok(words)
}

/// As [`split`], with the game as a command line names it: `Team battle` is `battle team`.
pub fn arguments(cell: &str, registry: Registry) -> Result<Vec<String>, String> {
    let mut words = split(cell)?;
    let is_name = |word: &String| {
        let mut names = registry.commands().flat_map(|it| it.words);
        names.any(|name| name.eq_ignore_ascii_case(word.trim_end_matches('.')))
    };
    let is_part = |word: &&String| is_name(word) || WORDING.command_padding.has(word);
    let mut length = words.iter().take_while(is_part).count();
    // Before other arguments, what follows the name may be one of them.
    while length < words.len() && length > 0 && !is_name(&words[length - 1]) {
        length -= 1;
    }
    let names = words[..length].iter().filter(|it| is_name(it));
    let names = Vec::from_iter(names.map(|it| it.trim_end_matches('.').to_ascii_lowercase()));
    let game = registry.commands().find(|game| {
        names.len() <= game.words.len()
            && names.iter().all(|it| game.words.contains(&it.as_str()))
            && names
                .iter()
                .any(|it| game.words.last() == Some(&it.as_str()))
    });
    if let Some(game) = game {
        words.splice(..length, game.words.iter().map(|it| it.to_string()));
    }
    Ok(words)
}

/// Quoted for a shell, and so for [`split`] too.
pub fn join<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quoter = shlex::Quoter::new().allow_nul(true);
    quoter.join(words).unwrap_or_default()
}

/// The arguments that say what is played, without those that say where and with what dice.
pub fn game_args(words: impl IntoIterator<Item = String>) -> Vec<String> {
    const FLAGS: [&str; 5] = ["--json", "--mute", "--sound", "--no-save", "--"];
    const WITH_VALUE: [&str; 11] = [
        "--seed",
        "--record",
        "--script",
        "--data",
        "--save-dir",
        "--from-save",
        "--music",
        "--volume",
        "--pace",
        "--color",
        "--theme",
    ];
    let (mut words, mut kept) = (words.into_iter(), Vec::new());
    while let Some(word) = words.next() {
        let name = word.split('=').next().unwrap_or_default();
        if WITH_VALUE.contains(&word.as_str()) {
            words.next();
        } else if !WITH_VALUE.contains(&name) && !FLAGS.contains(&name) {
            kept.push(word);
        }
    }
    kept
}

/// The arguments that give a game the same dice and data again.
pub fn seed_and_pack_args(seed: u64, options: &Options) -> Vec<String> {
    let mut words = vec!["--seed".to_owned(), seed.to_string()];
    if let Some(pack) = &options.data {
        words.extend(["--data".to_owned(), pack.display().to_string()]);
    }
    words
}

pub fn from_save_arg(file: &Path) -> String {
    format!("--from-save={}", file.display())
}

/// What a pack is called on any machine.
pub fn pack_name(folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    real.file_name().unwrap_or_default().display().to_string()
}

fn without_autocorrection(cell: &str) -> String {
    let words = cell.split_whitespace().map(|word| {
        let option = word.strip_prefix(['–', '—']);
        option.map_or(word.to_owned(), |option| format!("--{option}"))
    });
    let text = words.collect::<Vec<_>>().join(" ");
    let is_apostrophe = |c| c == '’' && !cell.contains('‘');
    let straight = |c| if is_apostrophe(c) { c } else { straighten(c) };
    text.chars().map(straight).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_survives_autocorrection() {
        for cell in [
            "pocket battle --foe 'mr mime'",
            "Battle —foe “mr mime”",
            "Pocket battle\u{A0}–foe ‘mr mime’",
        ] {
            assert_eq!(split(cell).unwrap(), ["battle", "--foe", "mr mime"]);
        }
    }

    #[test]
    fn an_apostrophe_is_no_quote() {
        assert_eq!(split("battle farfetch'd").unwrap()[1], "farfetch'd");
        assert_eq!(split("battle farfetch’d").unwrap()[1], "farfetch’d");
        assert!(split("battle \"mr mime").is_err());
    }

    #[test]
    fn joined_words_split_again() {
        for name in ["“Tom”", "—x", "it's", "a  b", "#1", "a\"b", "ピカ🐉"] {
            let words = ["pet", "--name", name];
            assert_eq!(split(&join(words)).unwrap(), words);
        }
    }
}
