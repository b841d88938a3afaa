//! Reads one game's tables, and gathers the problems found on the way.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    sync::Arc,
};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{
    Id, Pack, Problem, Problems, Single, Table,
    built_in::BuiltIn,
    entry::{self, Reader},
    locate::Lines,
    source::DataFile,
    table::{Lazy, Report},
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
    let is_changed = pack.files.iter().any(|file| file.game == D::FOLDER);
    let (data, mut problems) = read(pack, is_changed);
    problems.retain(|problem| !problem.is_warning);
    data.filter(|_| problems.is_empty())
        .ok_or(Problems(problems))
}

/// For `data check`: with the warnings, and over the built-in data even if the pack is empty.
pub fn problems_in<D: GameData>(pack: &Pack) -> Vec<Problem> {
    read::<D>(pack, true).1
}

fn read<D: GameData>(pack: &Pack, is_checking: bool) -> (Option<D>, Vec<Problem>) {
    let loader = Loader {
        game: D::FOLDER,
        pack,
        is_checking,
        problems: RefCell::new(pack.problems()),
        reports: RefCell::default(),
    };
    loader.refuse_strays(D::TABLES);
    (D::read(&loader), loader.into_problems())
}

pub struct Loader<'p> {
    game: &'static str,
    pack: &'p Pack,
    is_checking: bool,
    problems: RefCell<Vec<Problem>>,
    pub(super) reports: RefCell<Vec<Report>>,
}

impl Loader<'_> {
    /// `NAME.yaml` as a mapping from id to entry.
    pub fn table<T: DeserializeOwned>(&self, name: &'static str) -> Table<T> {
        if !self.is_checking {
            return Table::prepared(name, BuiltIn::of_table(self.game, name).collect());
        }
        let mut table = Table::prepared(name, Vec::new());
        for (id, key, tree, file) in self.written_entries(name) {
            let mut entry = None;
            self.read_entry(&file, Some(&key), tree, &mut reader(&mut entry));
            table.add(id.cast(), entry, file);
        }
        table
    }

    /// The built-in entries and then the pack's, each with its key as written.
    fn written_entries(&self, table: &str) -> Vec<(Id<()>, String, Value, Arc<DataFile>)> {
        let mut entries = Vec::new();
        let mut add = |key: String, tree, file: &Arc<DataFile>| {
            let report = |message| self.report(file, vec![key.clone()], message);
            let id = Id::read(&key).map_err(report).ok()?;
            entries.push((id.clone(), key, tree, file.clone()));
            Some(id)
        };
        for prepared in BuiltIn::of_table(self.game, table) {
            let file = DataFile::built_in(prepared);
            for (key, tree) in fields_of(prepared.json) {
                add(key, tree, &file);
            }
        }
        let mut seen = HashSet::new();
        for file in self.pack_files(table) {
            for (key, tree) in self.top_level(file) {
                if add(key.clone(), tree, file).is_some_and(|id| !seen.insert(id)) {
                    let message = "this key is repeated in the pack: keep one of them";
                    self.report(file, vec![key], message.to_owned());
                }
            }
        }
        entries
    }

    /// `NAME.yaml` as one record. A pack may keep it in parts; the built-in one is one file.
    pub fn single<T: DeserializeOwned>(&self, name: &'static str) -> Option<Single<T>> {
        let prepared = BuiltIn::of_table(self.game, name).next();
        let json = prepared.map_or("{}", |it| it.json);
        let file = self.pack_files(name).last().cloned();
        let file = file.or_else(|| prepared.map(DataFile::built_in))?;
        if !self.is_checking {
            let value = Lazy::prepared(json);
            return Some(Single { value, file });
        }
        let mut value = None;
        self.read_entry(
            &file,
            None,
            self.merged(name, json),
            &mut reader(&mut value),
        );
        // Falling back lets the other tables be checked in the same run.
        let value = Lazy::Read(value.or_else(|| serde_json::from_str(json).ok())?);
        Some(Single { value, file })
    }

    /// A built-in record, with the pack's fields in place of its own.
    fn merged(&self, name: &str, json: &str) -> Value {
        let mut fields = fields_of(json);
        for part in self.pack_files(name) {
            fields.extend(self.top_level(part));
        }
        fields.into()
    }

    pub fn pack(&self) -> &Pack {
        self.pack
    }

    /// False when no pack changes this game's data, which tests have then checked already.
    pub fn is_checking(&self) -> bool {
        self.is_checking
    }

    /// Whether all is well so far, for checks that would only echo an earlier problem.
    pub fn has_no_problems(&self) -> bool {
        self.problems.borrow().is_empty() && self.reports.borrow().iter().all(|it| it.is_warning)
    }

    fn pack_files(&self, table: &str) -> impl Iterator<Item = &Arc<DataFile>> {
        let files = self.pack.files.iter();
        files.filter(move |file| file.game == self.game && file.table == table)
    }

    fn read_entry(
        &self,
        file: &Arc<DataFile>,
        key: Option<&str>,
        tree: Value,
        reader: &mut Reader,
    ) {
        for fault in entry::read(tree, reader) {
            let path = key.map(str::to_owned).into_iter().chain(fault.path);
            self.reports.borrow_mut().push(Report {
                file: file.clone(),
                path: path.collect(),
                message: fault.message,
                patched: true,
                is_warning: false,
            });
        }
    }

    fn top_level(&self, file: &Arc<DataFile>) -> Map<String, Value> {
        let parsed = yaml::screen(&file.text).and_then(|()| yaml::parse(&file.text));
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

/// All that is compiled for each type of entry.
fn reader<T: DeserializeOwned>(
    entry: &mut Option<T>,
) -> impl FnMut(&str) -> serde_json::Result<()> {
    |json| serde_json::from_str(json).map(|read| *entry = Some(read))
}

fn fields_of(built_in: &str) -> Map<String, Value> {
    serde_json::from_str(built_in).expect("the build wrote it")
}
