//! Loaded entries, which remember where they were written so that checks can point there.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    fmt::Display,
    ops::{Deref, Index},
    sync::{Arc, OnceLock},
};

use serde::de::DeserializeOwned;

use super::{Id, Loader, built_in::BuiltIn, source::DataFile};
use crate::engine::{
    InvalidSave,
    text::{fold, nearest},
};

/// Looking for a near miss reads the whole table, so only the first problems get one.
const MAX_HINTS: usize = 200;

/// A value that may still be only its built-in JSON.
#[derive(Debug)]
pub(super) enum Lazy<T> {
    Read(T),
    Prepared {
        json: &'static str,
        read: fn(&str) -> serde_json::Result<T>,
        value: OnceLock<T>,
    },
}

impl<T> Lazy<T> {
    pub fn prepared(json: &'static str) -> Self
    where
        T: DeserializeOwned,
    {
        Self::Prepared {
            json,
            read: |json| serde_json::from_str(json),
            value: OnceLock::new(),
        }
    }

    fn get(&self) -> &T {
        match self {
            Self::Read(value) => value,
            Self::Prepared { json, read, value } => {
                value.get_or_init(|| read(json).unwrap_or_else(|error| unsound(json, &error)))
            }
        }
    }

    fn get_mut(&mut self) -> &mut T {
        self.get();
        match self {
            Self::Read(value) => value,
            Self::Prepared { value, .. } => value.get_mut().expect("it has just been read"),
        }
    }
}

fn unsound(json: &str, error: &serde_json::Error) -> ! {
    panic!("the built-in data is unsound, as `pocket data check data` will show: {error}: {json}")
}

#[derive(Debug)]
struct Entry<T> {
    id: Id<T>,
    value: Lazy<T>,
    file: Arc<DataFile>,
}

#[derive(Debug)]
struct Entries<T> {
    list: Vec<Entry<T>>,
    /// By the folded id.
    positions: HashMap<&'static str, usize>,
}

impl<T> Entries<T> {
    fn insert(&mut self, id: Id<T>, value: Lazy<T>, file: Arc<DataFile>) {
        let at = *self.positions.entry(id.folded()).or_insert(self.list.len());
        match self.list.get_mut(at) {
            Some(old) => (old.value, old.file) = (value, file),
            None => self.list.push(Entry { id, value, file }),
        }
    }

    fn find(&self, folded: &str) -> Option<&Entry<T>> {
        Some(&self.list[*self.positions.get(folded)?])
    }
}

/// Entries by id, in the order written; a pack's replacements keep the original's place.
#[derive(Debug)]
pub struct Table<T> {
    name: &'static str,
    entries: OnceLock<Entries<T>>,
    /// What fills `entries`, when the table is first used.
    prepared: Vec<&'static BuiltIn>,
    defer: fn(&'static str) -> Lazy<T>,
    /// The folded ids that did not load. They are reported once, not again at every mention.
    broken: HashSet<&'static str>,
}

impl<T: DeserializeOwned> Table<T> {
    pub(super) fn prepared(name: &'static str, files: Vec<&'static BuiltIn>) -> Self {
        Self {
            name,
            entries: OnceLock::new(),
            prepared: files,
            defer: Lazy::prepared,
            broken: HashSet::new(),
        }
    }
}

impl<T> Table<T> {
    fn entries(&self) -> &Entries<T> {
        self.entries.get_or_init(|| {
            let (list, positions) = Default::default();
            let mut entries = Entries { list, positions };
            for &prepared in &self.prepared {
                let file = DataFile::built_in(prepared);
                entries.positions.reserve(prepared.entries.len());
                for (key, json) in prepared.entries {
                    entries.insert(Id::new(key.trim()), (self.defer)(json), file.clone());
                }
            }
            entries
        })
    }

    /// `value` is `None` for an entry that did not load.
    pub(super) fn add(&mut self, id: Id<T>, value: Option<T>, file: Arc<DataFile>) {
        match value {
            Some(value) => self.entries_mut().insert(id, Lazy::Read(value), file),
            None => _ = self.broken.insert(id.folded()),
        }
    }

    pub fn get(&self, id: &Id<T>) -> Option<&T> {
        Some(self.entry(id)?.1)
    }

    /// The entry, with its id as the table spells it.
    pub fn entry(&self, id: &Id<T>) -> Option<(&Id<T>, &T)> {
        let found = self.entries().find(id.folded())?;
        Some((&found.id, found.value.get()))
    }

    /// The entry that somebody's words name in full.
    pub fn find(&self, words: &str) -> Option<(&Id<T>, &T)> {
        let found = self.entries().find(&fold(words))?;
        Some((&found.id, found.value.get()))
    }

    /// The id as the table spells it, whatever spelling a reference or a save used.
    pub fn name<'a>(&'a self, id: &'a Id<T>) -> &'a str {
        self.spelt(id).as_str()
    }

    /// The same, as an id.
    pub fn spelt<'a>(&'a self, id: &'a Id<T>) -> &'a Id<T> {
        self.entries().find(id.folded()).map_or(id, |it| &it.id)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Id<T>, &T)> + Clone {
        self.entries()
            .list
            .iter()
            .map(|it| (&it.id, it.value.get()))
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = &Id<T>> + Clone {
        self.entries().list.iter().map(|it| &it.id)
    }

    /// Where the entry stands in the table. Never for a save: a pack can change it.
    pub fn position(&self, id: &Id<T>) -> Option<usize> {
        self.entries().positions.get(id.folded()).copied()
    }

    pub fn len(&self) -> usize {
        self.entries().list.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// For a game that makes one world out of another, once both are checked.
    pub fn retain(&mut self, keep: impl Fn(&Id<T>) -> bool) {
        let entries = self.entries_mut();
        entries.positions.clear();
        for Entry { id, value, file } in std::mem::take(&mut entries.list) {
            if keep(&id) {
                entries.insert(id, value, file);
            }
        }
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Id<T>, &mut T)> {
        let entries = self.entries_mut().list.iter_mut();
        entries.map(|it| (&it.id, it.value.get_mut()))
    }

    fn entries_mut(&mut self) -> &mut Entries<T> {
        self.entries();
        self.entries.get_mut().expect("it has just been filled")
    }

    /// The entry that a save refers to.
    pub fn validate(&self, id: &Id<T>) -> Result<&T, InvalidSave> {
        self.get(id)
            .ok_or_else(|| InvalidSave::UnknownId(id.to_string()))
    }

    pub fn validate_all(&self, ids: &[Id<T>]) -> Result<(), InvalidSave> {
        ids.iter().try_for_each(|id| self.validate(id).map(drop))
    }

    /// Every entry, with the place to report its problems at. It is for checks alone, and gives
    /// nothing unless the loader [is checking](Loader::is_checking).
    pub fn places<'a>(
        &'a self,
        loader: &'a Loader,
    ) -> impl Iterator<Item = (&'a Id<T>, &'a T, Place<'a>)> {
        let places = loader.is_checking().then(|| self.all_places(loader));
        places.into_iter().flatten()
    }

    /// The same whether or not it is checking, for a check that builds something as it goes.
    pub fn all_places<'a>(
        &'a self,
        loader: &'a Loader,
    ) -> impl Iterator<Item = (&'a Id<T>, &'a T, Place<'a>)> {
        self.entries().list.iter().map(|Entry { id, value, file }| {
            (id, value.get(), Place::new(loader, file, Some(id.as_str())))
        })
    }
}

/// For ids that were checked on loading, or validated in a save.
impl<T> Index<&Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: &Id<T>) -> &T {
        self.get(id).expect("a checked id")
    }
}

/// A file that is one record, not a table. A pack replaces it field by field.
#[derive(Debug)]
pub struct Single<T> {
    pub(super) value: Lazy<T>,
    pub(super) file: Arc<DataFile>,
}

impl<T> Single<T> {
    pub fn place<'a>(&'a self, loader: &'a Loader) -> Place<'a> {
        Place::new(loader, &self.file, None)
    }
}

impl<T> Deref for Single<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get()
    }
}

pub(super) struct Report {
    pub file: Arc<DataFile>,
    pub path: Vec<String>,
    pub message: String,
    /// The value could not be read, and a stand-in took its place.
    pub patched: bool,
    pub is_warning: bool,
}

/// An entry of a data file, for reporting what is wrong with it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    reports: &'a RefCell<Vec<Report>>,
    file: &'a Arc<DataFile>,
    entry: Option<&'a str>,
}

impl<'a> Place<'a> {
    fn new(loader: &'a Loader, file: &'a Arc<DataFile>, entry: Option<&'a str>) -> Self {
        Self {
            reports: &loader.reports,
            file,
            entry,
        }
    }

    /// `field` is the way into the entry, such as `exits.north`, or empty for the entry itself.
    /// The message names the cause, and after a colon what to do.
    pub fn report(self, field: &str, message: impl Display) {
        let fields = field.split('.').filter(|field| !field.is_empty());
        let path = self.entry.into_iter().chain(fields).map(str::to_owned);
        self.reports.borrow_mut().push(Report {
            file: self.file.clone(),
            path: path.collect(),
            message: message.to_string(),
            patched: false,
            is_warning: false,
        });
    }

    /// For what is allowed but probably not meant. Only `data check` shows it.
    pub fn warn(self, field: &str, message: impl Display) {
        self.report(field, message);
        if let Some(report) = self.reports.borrow_mut().last_mut() {
            report.is_warning = true;
        }
    }

    /// Follows a reference, and reports it if it leads nowhere.
    pub fn refer<'t, U>(self, field: &str, id: &Id<U>, table: &'t Table<U>) -> Option<&'t U> {
        let found = table.get(id);
        if found.is_none() && !table.broken.contains(id.folded()) {
            let known = &mut table.ids().map(Id::as_str);
            self.report_unknown(field, id.as_str(), table.name, known);
        }
        found
    }

    fn report_unknown(
        self,
        field: &str,
        id: &str,
        table: &str,
        known: &mut dyn Iterator<Item = &str>,
    ) {
        let hinting = self.reports.borrow().len() < MAX_HINTS;
        let hint = match hinting.then(|| nearest(id, known)).flatten() {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("add it to {table}.yaml, or name one that is there"),
        };
        self.report(field, format!("unknown id `{id}`: {hint}"));
    }
}
