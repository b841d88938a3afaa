//! Small, seeded damage to a text or a tree.

use pocket_arcade::engine::{Dice, SeededDice};
use serde_json::{Map, Value, json};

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

/// Changes the tree in one place, mostly in ways that keep it well formed, so that the checks and
/// the rules are tried and not only the parser. `donors` are trees of the same kind.
pub fn edit(tree: &Value, donors: &[Value], dice: &mut SeededDice) -> Value {
    let places = nodes(tree);
    let donated = donors.iter().chain([tree]).flat_map(nodes);
    let records: Vec<_> = donated.filter_map(|(_, it)| it.as_object()).collect();
    loop {
        let (pointer, _) = dice.pick(&places).unwrap();
        let mut edited = tree.clone();
        match (edited.pointer_mut(pointer).unwrap(), dice.roll(1..=8)) {
            (Value::Object(fields), 1) => {
                let dropped = dice.pick(&Vec::from_iter(fields.keys())).copied().cloned();
                fields.retain(|key, _| Some(key) != dropped.as_ref());
            }
            (Value::Object(fields), _) => graft(fields, &records, dice),
            (Value::Array(list), 1 | 2) => list.clear(),
            (Value::Array(list), 3 | 4) => drop(list.pop()),
            (Value::Array(list), 5 | 6) => list.extend(list.first().cloned()),
            (Value::Array(list), _) => list.reverse(),
            (Value::Bool(flag), _) => *flag = !*flag,
            (node @ Value::Number(_), 1..=3) => *node = one_of(FIGURES, dice).parse().unwrap(),
            (node @ Value::Number(_), roll) => {
                let figure = node.as_u64().unwrap_or_default();
                *node = json!((figure / 2).saturating_mul(u64::from(roll - 4)) | figure & 1);
            }
            (node, 1) => *node = json!(one_of(SPLINTERS, dice)),
            // Other words and nulls are better replaced by a graft on their record.
            _ => {}
        }
        if edited != *tree {
            return edited;
        }
    }
}

/// Adds or replaces a field, with one from a record that has some field in common.
fn graft(fields: &mut Map<String, Value>, records: &[&Map<String, Value>], dice: &mut SeededDice) {
    let is_kin = |record: &&&Map<_, _>| record.keys().any(|key| fields.contains_key(key));
    let offered = records.iter().filter(is_kin).flat_map(|it| it.iter());
    let (known, new): (Vec<_>, Vec<_>) = offered.partition(|(key, _)| fields.contains_key(*key));
    let addition = dice.pick(&new).filter(|_| dice.chance(50));
    if let Some(&(key, value)) = addition.or_else(|| dice.pick(&known)) {
        fields.insert(key.clone(), value.clone());
    }
}

/// Every node, with its JSON pointer.
fn nodes(tree: &Value) -> Vec<(String, &Value)> {
    let mut found = vec![(String::new(), tree)];
    let mut next = 0;
    while let Some((pointer, node)) = found.get(next).cloned() {
        let children: Vec<(String, &Value)> = match node {
            Value::Array(list) => (0..).map(|at: u32| at.to_string()).zip(list).collect(),
            Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
            _ => Vec::new(),
        };
        for (key, child) in children {
            let key = key.replace('~', "~0").replace('/', "~1");
            found.push((format!("{pointer}/{key}"), child));
        }
        next += 1;
    }
    found
}

#[test]
fn an_edit_may_add_a_field_that_only_a_donor_has() {
    let (tree, donors) = (json!({"hp": 5}), [json!({"hp": 7, "asleep": true})]);
    let edit = |seed| edit(&tree, &donors, &mut SeededDice::new(seed));
    let edits: Vec<_> = (0..50).map(edit).collect();
    assert!(edits.contains(&json!({"hp": 5, "asleep": true})));
    assert!(!edits.contains(&tree));
}
