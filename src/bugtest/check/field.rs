//! One condition on an event, such as `move="Body Slam"`, `roll>=1` or `foe.types=rock`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use serde_json::Value;

use crate::{
    bugtest::text::{comparable, straighten},
    engine::text::fold,
};

const OPERATOR_MARKS: [char; 4] = ['=', '<', '>', '!'];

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
        let (path, rest) = split_while(text, |c| c.is_alphanumeric() || matches!(c, '_' | '.'));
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
            "=" | "==" => Condition::Is(comparable(value)),
            "!=" => Condition::IsNot(comparable(value)),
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
                let ordering = |value: &&Value| value.as_f64()?.partial_cmp(number);
                let mut found = found.iter().filter_map(ordering);
                found.any(|ordering| orderings.contains(&ordering))
            }
        }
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
fn lookup<'a>(value: &'a Value, path: &[String]) -> Vec<&'a Value> {
    let inner = match (value, path) {
        (Value::Array(items), [step, ..]) if let Ok(position) = step.parse::<usize>() => {
            position.checked_sub(1).and_then(|index| items.get(index))
        }
        (Value::Array(items), _) => {
            return items.iter().flat_map(|item| lookup(item, path)).collect();
        }
        (_, []) => return vec![value],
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
        Value::String(text) => comparable(text) == wanted,
        // Whole numbers are compared as such, since a float cannot tell large seeds apart.
        Value::Number(found) => match (found.as_u64(), wanted.parse::<u64>()) {
            (Some(found), Ok(wanted)) => found == wanted,
            _ => found.as_f64() == number(wanted),
        },
        Value::Bool(truth) => wanted.parse() == Ok(*truth),
        Value::Null => wanted == "null",
        Value::Array(_) | Value::Object(_) => false,
    }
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
            "party.name=farfetch'd party.types=flying party.2.name=Mew",
            "bag.poke_ball=3",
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
