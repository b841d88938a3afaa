//! The events that a command can give, and their fields, read from the schemas of its types.

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use crate::{
    engine::text::fold,
    runtime::{GameCommand, Schemas},
};

pub const STATE: &str = "state";
const TAG: &str = "event";
/// Ends a type that holds itself.
const MAX_DEPTH: usize = 24;

#[derive(Default)]
pub struct EventSchemas {
    pub(super) events: IndexMap<String, Shape>,
}

/// All that a field can be. A list is taken for its items, as it is in a check.
#[derive(Debug, Default)]
pub struct Shape {
    pub is_list: bool,
    pub is_text: bool,
    pub is_number: bool,
    pub is_boolean: bool,
    pub is_nullable: bool,
    /// Its type says nothing of it.
    pub is_anything: bool,
    /// The words that it can be, where they are fixed.
    pub values: IndexSet<String>,
    pub fields: IndexMap<String, Shape>,
    /// Of a table of names, such as a bag.
    pub entries: Option<Box<Shape>>,
}

impl EventSchemas {
    pub fn of<'a>(commands: impl IntoIterator<Item = &'a GameCommand>) -> Self {
        let mut all = Self::default();
        for command in commands {
            let Schemas { events, state } = (command.schemas)();
            for root in events.iter().map(|schema| schema.as_value()) {
                all.add(root, root, &[]);
            }
            if let Some(root) = state.as_ref().map(|schema| schema.as_value()) {
                all.events
                    .entry(STATE.to_owned())
                    .or_default()
                    .add(root, root, 0);
            }
        }
        for shape in all.events.values_mut() {
            shape.fields.shift_remove(TAG);
        }
        all
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.events.keys().map(String::as_str)
    }

    pub fn get(&self, event: &str) -> Option<&Shape> {
        self.events.get(event)
    }

    /// `outer` are the schemas on the way here, whose own fields every variant has too.
    fn add(&mut self, node: &Value, root: &Value, outer: &[&Value]) {
        let tag = &node["properties"][TAG];
        let mut names: Vec<&str> = constants(tag).collect();
        // A struct has its tag as its title.
        let is_struct = outer.is_empty() && parts(node, root).next().is_none();
        names.extend(
            node["title"]
                .as_str()
                .filter(|_| is_struct && tag.is_null()),
        );
        if names.is_empty() && outer.len() < MAX_DEPTH {
            let outer = [outer, &[node]].concat();
            parts(node, root).for_each(|part| self.add(part, root, &outer));
        }
        for name in names {
            let shape = self.events.entry(name.to_owned()).or_default();
            outer.iter().for_each(|it| shape.add_fields(it, root, 0));
            shape.add(node, root, 0);
        }
    }
}

impl Shape {
    /// What one step of a path leads to.
    pub fn step(&self, step: &str) -> Option<&Self> {
        if self.is_anything || (self.is_list && step.parse::<usize>().is_ok_and(|place| place > 0))
        {
            return Some(self);
        }
        let folded = || {
            self.fields
                .iter()
                .find(|(name, _)| fold(name) == fold(step))
        };
        self.fields
            .get(step)
            .or_else(|| Some(folded()?.1))
            .or(self.entries.as_deref())
    }

    fn add(&mut self, node: &Value, root: &Value, depth: usize) {
        if depth > MAX_DEPTH || node == true {
            self.is_anything = true;
            return;
        }
        self.values.extend(constants(node).map(str::to_owned));
        for kind in items(&node["type"]).filter_map(Value::as_str) {
            match kind {
                "string" => self.is_text |= constants(node).next().is_none(),
                "integer" | "number" => self.is_number = true,
                "boolean" => self.is_boolean = true,
                "null" => self.is_nullable = true,
                "array" => self.is_list = true,
                _ => {}
            }
        }
        self.add_fields(node, root, depth);
        let inner = items(&node["items"]).chain(items(&node["prefixItems"]));
        inner
            .chain(parts(node, root))
            .for_each(|it| self.add(it, root, depth + 1));
    }

    fn add_fields(&mut self, node: &Value, root: &Value, depth: usize) {
        let members = |key| node[key].as_object().into_iter().flatten();
        for (name, field) in members("properties") {
            self.fields
                .entry(name.clone())
                .or_default()
                .add(field, root, depth + 1);
        }
        let patterned = members("patternProperties").map(|(_, entry)| entry);
        for entry in items(&node["additionalProperties"]).chain(patterned) {
            self.entries
                .get_or_insert_default()
                .add(entry, root, depth + 1);
        }
    }
}

/// The schemas that this one is made of, or is one of.
fn parts<'a>(node: &'a Value, root: &'a Value) -> impl Iterator<Item = &'a Value> {
    let referred = node["$ref"]
        .as_str()
        .and_then(|it| root.pointer(it.strip_prefix('#')?));
    let listed = ["oneOf", "anyOf", "allOf"]
        .into_iter()
        .flat_map(|key| items(&node[key]));
    referred.into_iter().chain(listed)
}

fn constants(node: &Value) -> impl Iterator<Item = &str> {
    items(&node["const"])
        .chain(items(&node["enum"]))
        .filter_map(Value::as_str)
}

/// A keyword holds one value, a list of them, or nothing.
fn items(value: &Value) -> impl Iterator<Item = &Value> {
    match value {
        Value::Array(items) => items.iter(),
        Value::Null | Value::Bool(false) => [].iter(),
        one => std::slice::from_ref(one).iter(),
    }
}
