//! The files under `data/`, as `build.rs` prepared them.

use std::path::Path;

static FILES: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Debug)]
pub(super) struct BuiltIn {
    /// Inside a pack.
    pub path: &'static str,
    pub yaml: &'static str,
    pub json: &'static str,
    /// Each key with its value's JSON, so that one can be read without the rest.
    pub entries: &'static [(&'static str, &'static str)],
}

impl BuiltIn {
    /// `GAME/TABLE.yaml`, or the files of `GAME/TABLE/`.
    pub fn of_table(game: &str, table: &str) -> impl Iterator<Item = &'static Self> {
        let start = format!("{game}/{table}");
        FILES.iter().filter(move |file| {
            let rest = file.path.strip_prefix(&start);
            rest.is_some_and(|rest| rest == ".yaml" || rest.starts_with('/'))
        })
    }
}

/// Every built-in file as it was written, by its path inside a pack.
pub fn built_in_files() -> Vec<(&'static Path, &'static [u8])> {
    let file = |file: &'static BuiltIn| (Path::new(file.path), file.yaml.as_bytes());
    FILES.iter().map(file).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Map, Value};

    use super::*;
    use crate::content::yaml;

    #[test]
    fn the_prepared_files_say_what_their_yaml_would_in_a_pack() {
        assert!(!FILES.is_empty());
        for file in FILES {
            let Ok(document) = yaml::parse(file.yaml) else {
                panic!("{} would be refused", file.path);
            };
            assert_eq!(document.faults, [], "{}", file.path);
            let read = |json| serde_json::from_str::<Value>(json).unwrap();
            let entries: Map<_, _> = file
                .entries
                .iter()
                .map(|&(key, it)| (key.to_owned(), read(it)))
                .collect();
            for prepared in [read(file.json), entries.into()] {
                // As text, so that the order counts.
                assert_eq!(prepared.to_string(), document.root.to_string());
            }
        }
    }
}
