//! One condition on an event, such as `move="Body Slam"`, `roll>=1` or `foe.types=rock`.

use std::{
    borrow::Cow,
    cmp::Ordering::{self, Equal, Greater, Less},
};

use serde_json::Value;

use crate::{
    bugtest::{comparable::comparable, schema::Shape, text::straighten},
    engine::text::{fold, list},
};

const OPERATOR_MARKS: [char; 4] = ['=', '<', '>', '!'];

/// After a list or a table of names: how many items it has.
pub const SIZE: &str = "size";

pub struct Field {
    path: Vec<String>,
    condition: Condition,
}

enum Condition {
    Is(String),
    IsNot(String),
    /// Compared with the number, the field gives one of these orderings.
    Ordered(&'static [Ordering], f64),
}

impl Field {
    pub fn read_all(text: &str) -> Result<Vec<Self>, String> {
        let text: String = text.chars().map(straighten).collect();
        let text = text.replace('≤', "<=").replace('≥', ">=");
        let (mut fields, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let (field, after) = Self::read(rest)?;
            fields.push(field);
            rest = after.trim_start_matches(',').trim_start();
        }
        Ok(fields)
    }

    /// The first field, and the text after it.
    fn read(text: &str) -> Result<(Self, &str), String> {
        let in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
        // A name in a table may have spaces: `bag.Poké Ball>0`.
        let is_nested = split_while(text, in_path).0.contains('.');
        let (path, rest) = split_while(text, |c| in_path(c) || (is_nested && c == ' '));
        let path = path.trim_end();
        let (operator, rest) = split_while(rest.trim_start(), |c| OPERATOR_MARKS.contains(&c));
        if operator.is_empty() || path.split('.').any(str::is_empty) {
            return Err(format!(
                "\"{text}\" is not field=value; a value with spaces needs quotes"
            ));
        }
        let (value, rest) = split_value(rest.trim_start())
            .ok_or_else(|| format!("{path} has no value, or its quote is never closed"))?;
        let ordered = |orderings| match number(value) {
            Some(number) => Ok(Condition::Ordered(orderings, number)),
            None => Err(format!("{operator} needs a number")),
        };
        let condition = match operator {
            "=" | "==" => Condition::Is(plain(value)),
            "!=" => Condition::IsNot(plain(value)),
            "<" => ordered(&[Less])?,
            "<=" => ordered(&[Less, Equal])?,
            ">" => ordered(&[Greater])?,
            ">=" => ordered(&[Greater, Equal])?,
            _ => return Err(format!("{operator} is not =, !=, <, <=, > or >=")),
        };
        let path = path.split('.').map(str::to_owned).collect();
        Ok((Self { path, condition }, rest))
    }

    /// A field that the event lacks meets no condition.
    pub fn holds(&self, event: &Value) -> bool {
        let found = lookup(event, &self.path);
        let is = |wanted| found.iter().any(|value| equals(value, wanted));
        match &self.condition {
            Condition::Is(wanted) => is(wanted),
            Condition::IsNot(unwanted) => !found.is_empty() && !is(unwanted),
            Condition::Ordered(orderings, number) => {
                let ordering = |value: &Cow<Value>| value.as_f64()?.partial_cmp(number);
                let mut found = found.iter().filter_map(ordering);
                found.any(|ordering| orderings.contains(&ordering))
            }
        }
    }

    pub fn name(&self) -> &str {
        &self.path[0]
    }

    /// Fails, with what there is to choose from, if `event` has no such field or value.
    pub fn validate(&self, event: &str, mut shape: &Shape) -> Result<(), String> {
        let fields_of = |shape: &Shape| match list(shape.fields.keys(), "and") {
            fields if fields.is_empty() => "it has none".to_owned(),
            fields => format!("it has {fields}"),
        };
        let mut owner = event.to_owned();
        for (depth, step) in self.path.iter().enumerate() {
            let has_size = shape.is_list || shape.entries.is_some();
            if has_size && step == SIZE && depth + 1 == self.path.len() {
                return match &self.condition {
                    Condition::Is(value) | Condition::IsNot(value) if number(value).is_none() => {
                        Err(format!("{owner}.{SIZE} can only be a number"))
                    }
                    _ => Ok(()),
                };
            }
            let missing = || format!("{owner} has no field {step}: {}", fields_of(shape));
            shape = shape.step(step).ok_or_else(missing)?;
            owner = self.path[..=depth].join(".");
        }
        let can_occur = match &self.condition {
            Condition::Ordered(..) => shape.is_number,
            Condition::Is(value) | Condition::IsNot(value) => {
                shape.is_text
                    || (shape.is_number && number(value).is_some())
                    || (shape.is_boolean && boolean(value).is_some())
                    || (shape.is_nullable && is_null(value))
                    || shape.values.iter().any(|it| plain(it) == *value)
            }
        };
        if can_occur || shape.is_anything {
            return Ok(());
        }
        let kinds = [
            (shape.is_text, "text"),
            (shape.is_number, "a number"),
            (shape.is_boolean, "true"),
            (shape.is_boolean, "false"),
        ];
        let kinds = kinds
            .into_iter()
            .filter_map(|(is, kind)| is.then_some(kind));
        Err(
            match list(shape.values.iter().map(String::as_str).chain(kinds), "or") {
                _ if shape.entries.is_some() => {
                    format!("{owner} needs a name after it, as in {owner}.NAME")
                }
                kinds if kinds.is_empty() => {
                    format!("{owner} needs a field after it: {}", fields_of(shape))
                }
                kinds => format!("{owner} can only be {kinds}"),
            },
        )
    }

    /// The free text that it holds for want of: after `!=` or, where nothing matched, after `=`
    /// and as a name in a table. The schema vouches for all else.
    pub fn names_denied(&self, mut shape: &Shape, is_absent: bool) -> Vec<String> {
        let mut names = Vec::new();
        for step in self.path.iter().filter(|it| *it != SIZE) {
            if is_absent && shape.entries.is_some() && !shape.fields.contains_key(step) {
                names.push(plain(step));
            }
            shape = shape.step(step).unwrap_or(shape);
        }
        if let (Condition::Is(value), true) | (Condition::IsNot(value), false) =
            (&self.condition, is_absent)
            && shape.is_text
            && !(shape.is_nullable && is_null(value))
        {
            names.push(value.clone());
        }
        names
    }

    /// What the event really has here.
    pub fn found_in(&self, event: &Value) -> String {
        let path = self.path.join(".");
        match lookup(event, &self.path).as_slice() {
            [] => format!("no {path}"),
            [value] => format!("{path}={value}"),
            values => format!("{path}={}", serde_json::json!(values)),
        }
    }
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn split_value(text: &str) -> Option<(&str, &str)> {
    if let Some(quote) = text.chars().next().filter(|c| matches!(c, '"' | '\'')) {
        return text[1..].split_once(quote);
    }
    let (value, rest) = split_while(text, |c| !c.is_whitespace());
    let value = value.trim_end_matches(',');
    (!value.is_empty() && !value.contains(['=', '<', '>'])).then_some((value, rest))
}

/// Every value at the path. A list stands for each of its items, unless a number picks one.
fn lookup<'a>(value: &'a Value, path: &[String]) -> Vec<Cow<'a, Value>> {
    let size = |size: usize| vec![Cow::Owned(size.into())];
    let inner = match (value, path) {
        (Value::Array(items), [step]) if step == SIZE => return size(items.len()),
        (Value::Object(names), [step]) if step == SIZE && !names.contains_key(SIZE) => {
            return size(names.len());
        }
        (Value::Array(items), [step, ..]) if let Ok(position) = step.parse::<usize>() => {
            position.checked_sub(1).and_then(|index| items.get(index))
        }
        (Value::Array(items), _) => {
            return items.iter().flat_map(|item| lookup(item, path)).collect();
        }
        (_, []) => return vec![Cow::Borrowed(value)],
        (Value::Object(fields), [step, ..]) => fields.get(step).or_else(|| {
            let step = fold(step);
            let found = fields.iter().find(|(name, _)| fold(name) == step);
            found.map(|(_, value)| value)
        }),
        _ => None,
    };
    inner.map_or(Vec::new(), |inner| lookup(inner, &path[1..]))
}

fn equals(value: &Value, wanted: &str) -> bool {
    match value {
        Value::String(text) => plain(text) == wanted,
        // Whole numbers are compared as such, since a float cannot tell large seeds apart.
        Value::Number(found) => match (found.as_u64(), wanted.parse::<u64>()) {
            (Some(found), Ok(wanted)) => found == wanted,
            _ => found.as_f64() == number(wanted),
        },
        Value::Bool(truth) => boolean(wanted) == Some(*truth),
        Value::Null => is_null(wanted),
        Value::Array(_) | Value::Object(_) => false,
    }
}

/// A sentence's full stop is no part of a value, and `game over` is `game_over`.
pub fn plain(value: &str) -> String {
    comparable(value).trim_end_matches('.').replace('_', " ")
}

fn boolean(text: &str) -> Option<bool> {
    match text {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

fn is_null(text: &str) -> bool {
    matches!(text, "null" | "none")
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn holds(text: &str) -> bool {
        let event = json!({
            "move": "Body Slam", "roll": 2, "effectiveness": 0.5, "sick": false, "weapon": null,
            "party": [{"name": "Farfetch’d", "types": ["normal", "flying"]}, {"name": "Mew"}],
            "bag": {"Poké Ball": 3},
        });
        let fields = Field::read_all(text).unwrap();
        fields.iter().all(|field| field.holds(&event))
    }

    #[test]
    fn fields_that_hold() {
        for text in [
            "move=“body  slam”, roll=2.0",
            "roll >= 2 roll<=2 roll>1 roll<3 roll!=3",
            "effectiveness=.5 sick=FALSE weapon=null",
            "sick=no weapon=none move=body_slam roll=2.",
            "party.name=farfetch'd party.types=flying party.2.name=Mew",
            "party.size=2 party.1.types.size=2 bag.size<2",
            "bag.poke_ball=3 bag.Poké Ball > 2",
        ] {
            assert!(holds(text), "{text}");
        }
    }

    #[test]
    fn fields_that_do_not() {
        for text in [
            "move=Body",
            "roll>2",
            "roll<2",
            "roll!=2",
            "roll=2 sick=true",
            "move>1",
            "absent=null",
            "absent!=1",
            "absent<1",
            "party.1.name=Mew",
            "party.0.name=Mew",
        ] {
            assert!(!holds(text), "{text}");
        }
    }

    #[test]
    fn fields_that_are_malformed() {
        for text in [
            "roll",
            "roll=",
            "=2",
            "roll= hp=2",
            "roll=>2",
            "roll>two",
            "roll<inf",
            "move=Body Slam",
            "move=\"Body Slam",
        ] {
            assert!(Field::read_all(text).is_err(), "{text}");
        }
    }
}
