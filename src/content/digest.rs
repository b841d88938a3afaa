//! Tells one set of a game's data from another.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::Value;

use super::{GameData, Pack, built_in::BuiltIn, yaml};
use crate::engine::Digest;

impl Pack {
    /// Of the entries that a game would play with, in their order. So comments, line endings,
    /// file names and entries that repeat the built-in ones make no difference.
    /// The pack must have been loaded for that game.
    pub fn digest<D: GameData>(&self) -> Digest {
        let mut changes: BTreeMap<&str, Vec<(String, String)>> = BTreeMap::new();
        for file in self.files.iter().filter(|file| file.game == D::FOLDER) {
            if let Ok(Value::Object(entries)) = yaml::parse(&file.text).map(|it| it.root) {
                let entries = entries.into_iter().map(|(key, it)| (key, it.to_string()));
                changes.entry(&file.table).or_default().extend(entries);
            }
        }
        D::TABLES.iter().fold(Digest::EMPTY, |digest, &table| {
            let built_in = BuiltIn::of_table(D::FOLDER, table).flat_map(|it| it.entries);
            let mut entries: IndexMap<&str, &str> = built_in.copied().collect();
            let changed = changes.get(table).into_iter().flatten();
            entries.extend(changed.map(|(key, json)| (key.as_str(), json.as_str())));
            let add = |digest: Digest, (key, json)| digest.and(key).and(":").and(json).and(",");
            entries.into_iter().fold(digest.and(table), add)
        })
    }
}
