//! Finds the line of a value from the keys that lead to it, because the parser keeps no places.

use std::collections::HashMap;

pub(super) struct Lines<'a> {
    lines: Vec<&'a str>,
    /// Where each top-level key last stands, which for a repeated key is the repeat.
    tops: HashMap<&'a str, usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let numbered = lines.iter().copied().enumerate();
        let tops = numbered.filter_map(|(index, line)| Some((top_key(line)?, index)));
        let tops = tops.collect();
        Self { lines, tops }
    }

    /// The line, from 1, of the deepest of `keys` that can be found.
    pub fn find(&self, keys: &[String]) -> Option<usize> {
        let (top, rest) = keys.split_first()?;
        let mut index = *self.tops.get(top.as_str())?;
        let after = self.lines[index + 1..].iter();
        let end = index + after.take_while(|line| top_key(line).is_none()).count();
        for key in rest {
            let found = (index..=end).find(|&at| has_key(self.lines[at], key));
            index = found.unwrap_or(index);
        }
        Some(index + 1)
    }
}

fn top_key(line: &str) -> Option<&str> {
    if line.starts_with([' ', '#', '-']) {
        return None;
    }
    let split = line.split_once(": ");
    let key = split.map_or(line.strip_suffix(':'), |(key, _)| Some(key))?;
    Some(key.trim_end().trim_matches(['"', '\'']))
}

fn has_key(line: &str, key: &str) -> bool {
    line.match_indices(key).any(|(at, _)| {
        let starts_word = !line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let after = line[at + key.len()..].trim_start_matches(['"', '\'']);
        starts_word && after.starts_with(':')
    })
}
