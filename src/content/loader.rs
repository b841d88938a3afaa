//! Reads one game's tables, and gathers the problems found on the way.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    sync::Arc,
};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{
    Id, Pack, Problem, Problems, Single, Table, entry,
    locate::Lines,
    source::{self, DataFile},
    table::Report,
    yaml,
};
use crate::engine::text::{list, nearest};

pub trait GameData: Sized {
    /// The game's folder, under `data/` and in a pack.
    const FOLDER: &'static str;
    /// Every table that the folder may hold, so that a misnamed file is never ignored.
    const TABLES: &'static [&'static str];

    /// Reads the tables and checks them against each other. It is `None` only when a problem
    /// was reported; and with any problem reported the result is never played.
    fn read(loader: &Loader) -> Option<Self>;
}

pub fn load<D: GameData>(pack: &Pack) -> Result<D, Problems> {
    let (data, mut problems) = read(pack);
    problems.retain(|problem| !problem.is_warning);
    data.filter(|_| problems.is_empty())
        .ok_or(Problems(problems))
}

/// For `data check`: with the warnings.
pub fn problems_in<D: GameData>(pack: &Pack) -> Vec<Problem> {
    read::<D>(pack).1
}

fn read<D: GameData>(pack: &Pack) -> (Option<D>, Vec<Problem>) {
    let loader = Loader {
        game: D::FOLDER,
        pack,
        problems: RefCell::new(pack.problems()),
        reports: RefCell::default(),
    };
    loader.refuse_strays(D::TABLES);
    (D::read(&loader), loader.into_problems())
}

pub struct Loader<'p> {
    game: &'static str,
    pack: &'p Pack,
    problems: RefCell<Vec<Problem>>,
    pub(super) reports: RefCell<Vec<Report>>,
}

impl Loader<'_> {
    /// `NAME.yaml` as a mapping from id to entry.
    pub fn table<T: DeserializeOwned>(&self, name: &'static str) -> Table<T> {
        let mut table = Table {
            name,
            entries: Default::default(),
            broken: HashSet::new(),
        };
        for file in source::built_in(self.game, name) {
            self.add_entries(&mut table, &file, None);
        }
        let mut seen = HashSet::new();
        for file in self.pack_files(name) {
            self.add_entries(&mut table, file, Some(&mut seen));
        }
        table
    }

    /// `NAME.yaml` as one record.
    pub fn single<T: DeserializeOwned>(&self, name: &'static str) -> Option<Single<T>> {
        let built_in = source::built_in(self.game, name);
        let mut fields = Map::new();
        let mut last = None;
        for file in &built_in {
            fields.extend(self.top_level(file, false));
            last = Some(file);
        }
        let original = fields.clone();
        for file in self.pack_files(name) {
            fields.extend(self.top_level(file, true));
            last = Some(file);
        }
        let file = last?.clone();
        // Falling back lets the other tables be checked in the same run.
        let value = self.read_entry(&file, None, fields.into());
        let value = value.or_else(|| T::deserialize(Value::from(original)).ok())?;
        Some(Single { value, file })
    }

    /// Whether all is well so far, for checks that would only echo an earlier problem.
    pub fn has_no_problems(&self) -> bool {
        self.problems.borrow().is_empty() && self.reports.borrow().iter().all(|it| it.is_warning)
    }

    fn pack_files(&self, table: &str) -> impl Iterator<Item = &Arc<DataFile>> {
        let files = self.pack.files.iter();
        files.filter(move |file| file.game == self.game && file.table == table)
    }

    /// `seen` holds the ids that a pack has defined; the built-in files are checked by tests.
    fn add_entries<T: DeserializeOwned>(
        &self,
        table: &mut Table<T>,
        file: &Arc<DataFile>,
        mut seen: Option<&mut HashSet<Id<T>>>,
    ) {
        for (key, tree) in self.top_level(file, seen.is_some()) {
            let id = match Id::read(&key) {
                Ok(id) => id,
                Err(message) => {
                    self.report(file, vec![key], message);
                    continue;
                }
            };
            if seen.as_mut().is_some_and(|seen| !seen.insert(id.clone())) {
                let message = "this key is repeated in the pack: keep one of them";
                self.report(file, vec![key.clone()], message.to_owned());
            }
            if let Some(entry) = self.read_entry(file, Some(&key), tree) {
                table.entries.insert(id, (entry, file.clone()));
            } else {
                table.broken.insert(id);
            }
        }
    }

    fn read_entry<T: DeserializeOwned>(
        &self,
        file: &Arc<DataFile>,
        key: Option<&str>,
        tree: Value,
    ) -> Option<T> {
        let (entry, faults) = entry::read(tree);
        for fault in faults {
            let path = key.map(str::to_owned).into_iter().chain(fault.path);
            self.reports.borrow_mut().push(Report {
                file: file.clone(),
                path: path.collect(),
                message: fault.message,
                patched: true,
                is_warning: false,
            });
        }
        entry
    }

    fn top_level(&self, file: &Arc<DataFile>, from_pack: bool) -> Map<String, Value> {
        let screened = from_pack.then(|| yaml::screen(&file.text));
        let parsed = screened.transpose().and_then(|_| yaml::parse(&file.text));
        let document = match parsed {
            Ok(document) => document,
            Err(error) => {
                self.refuse(file, error.line, error.message);
                return Map::new();
            }
        };
        for (path, message) in document.faults {
            self.report(file, path, message);
        }
        match document.root {
            Value::Object(entries) => return entries,
            Value::Null => {}
            _ => self.refuse(file, None, "expected entries, each as `name: value`".into()),
        }
        Map::new()
    }

    fn refuse_strays(&self, tables: &[&str]) {
        let ours = self.pack.files.iter().filter(|file| file.game == self.game);
        for file in ours.filter(|file| !tables.contains(&file.table.as_str())) {
            let hint = match nearest(&file.table, tables.iter().copied()) {
                Some(meant) => format!("did you mean {meant}.yaml?"),
                None => format!("name it {}", list(tables, "or")),
            };
            self.refuse(file, None, format!("no game reads this file: {hint}"));
        }
    }

    fn refuse(&self, file: &DataFile, line: Option<usize>, message: String) {
        let problem = Problem::in_file(&file.path, line, message);
        self.problems.borrow_mut().push(problem);
    }

    fn report(&self, file: &Arc<DataFile>, path: Vec<String>, message: String) {
        self.reports.borrow_mut().push(Report {
            file: file.clone(),
            path,
            message,
            patched: false,
            is_warning: false,
        });
    }

    fn into_problems(self) -> Vec<Problem> {
        let (mut problems, reports) = (self.problems.into_inner(), self.reports.into_inner());
        let mut indexes = HashMap::new();
        let patched = reports.iter().filter(|report| report.patched);
        let stand_ins: HashSet<_> = patched.map(|it| (&it.file.path, &it.path)).collect();
        for report in &reports {
            // What a check found wrong with a stand-in is our doing, not the author's.
            if !report.patched && stand_ins.contains(&(&report.file.path, &report.path)) {
                continue;
            }
            let index = indexes.entry(&report.file.path);
            let lines = index.or_insert_with(|| Lines::new(&report.file.text));
            problems.push(Problem {
                file: report.file.path.clone(),
                line: lines.find(&report.path),
                place: report.path.clone(),
                message: report.message.clone(),
                is_warning: report.is_warning,
            });
        }
        problems.sort();
        problems.dedup();
        problems
    }
}
