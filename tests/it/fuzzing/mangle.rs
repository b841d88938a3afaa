//! Small, seeded damage to a text or a tree.

use pocket_arcade::engine::{Dice, SeededDice};
use serde_json::Value;

const FIGURES: &str = "0 1 -1 4 9 99 100 255 999 1000 9999 4294967295 1e9";
const SPLINTERS: &str = "[] {} '' null true \n : , [ * # é 🐉 \u{1b} \u{301} <enter> on Mew Home";

fn one_of(words: &'static str, dice: &mut SeededDice) -> &'static str {
    dice.pick(&words.split(' ').collect::<Vec<_>>()).unwrap()
}

/// Replaces, drops or repeats a few words, and favours the figures.
pub fn mangle(text: &str, dice: &mut SeededDice) -> String {
    let mut words: Vec<&str> = text
        .split_inclusive(|c: char| !c.is_alphanumeric())
        .collect();
    words = words.iter().flat_map(split_off_last).collect();
    let is_figure = |at: &usize| words[*at].parse::<u64>().is_ok();
    let figures: Vec<usize> = (0..words.len()).filter(is_figure).collect();
    for _ in 0..dice.roll(1..=3) {
        let anywhere = dice.roll(0..=words.len() as u32 - 1) as usize;
        let (at, word) = match dice.roll(1..=6) {
            1 => (anywhere, ""),
            2 => (anywhere, *dice.pick(&words).unwrap()),
            3 => (anywhere, one_of(SPLINTERS, dice)),
            _ => (
                *dice.pick(&figures).unwrap_or(&anywhere),
                one_of(FIGURES, dice),
            ),
        };
        words[at] = word;
    }
    words.concat()
}

fn split_off_last<'a>(piece: &&'a str) -> [&'a str; 2] {
    let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
    [word, &piece[word.len()..]]
}

/// Empties, shortens or lengthens a list, or takes a value away, which words alone seldom do.
pub fn reshape(tree: &mut Value, dice: &mut SeededDice) {
    let mut pointers = Vec::new();
    find_branches(tree, String::new(), &mut pointers);
    let node = tree.pointer_mut(dice.pick(&pointers).unwrap()).unwrap();
    match (node, dice.roll(1..=4)) {
        (Value::Array(list), 1) => list.clear(),
        (Value::Array(list), 2) => drop(list.pop()),
        (Value::Array(list), 3) => list.extend(list.first().cloned()),
        (Value::Array(list), _) => list.reverse(),
        (node, _) => *node = Value::Null,
    }
}

fn find_branches(node: &Value, pointer: String, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match node {
        Value::Array(list) => (0..).map(|at: u32| at.to_string()).zip(list).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => return,
    };
    for (key, child) in children {
        let key = key.replace('~', "~0").replace('/', "~1");
        find_branches(child, format!("{pointer}/{key}"), found);
    }
    found.push(pointer);
}
