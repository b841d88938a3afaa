//! Loaded entries, which remember where they were written so that checks can point there.

use std::{
    cell::RefCell,
    collections::HashSet,
    fmt::Display,
    ops::{Deref, Index},
    sync::{Arc, OnceLock},
};

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use super::{Id, Loader, built_in::BuiltIn, id::Folded, source::DataFile};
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

pub(super) type Entries<T> = IndexMap<Id<T>, (Lazy<T>, Arc<DataFile>)>;

/// Entries by id, in the order written; a pack's replacements keep the original's place.
#[derive(Debug)]
pub struct Table<T> {
    name: &'static str,
    entries: OnceLock<Entries<T>>,
    /// What fills `entries`, when the table is first used.
    prepared: Vec<&'static BuiltIn>,
    defer: fn(&'static str) -> Lazy<T>,
    /// Entries that did not load. They are reported once, not again at every mention.
    broken: HashSet<Id<T>>,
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

    pub(super) fn of(name: &'static str, entries: Entries<T>, broken: HashSet<Id<T>>) -> Self {
        Self {
            entries: entries.into(),
            broken,
            ..Self::prepared(name, Vec::new())
        }
    }
}

impl<T> Table<T> {
    fn entries(&self) -> &Entries<T> {
        self.entries.get_or_init(|| {
            let mut entries = Entries::default();
            for &prepared in &self.prepared {
                let file = DataFile::built_in(prepared);
                entries.reserve(prepared.entries.len());
                for (key, json) in prepared.entries {
                    entries.insert(Id::new(key.trim()), ((self.defer)(json), file.clone()));
                }
            }
            entries
        })
    }

    pub fn get(&self, id: &Id<T>) -> Option<&T> {
        self.entries().get(id).map(|(entry, _)| entry.get())
    }

    /// The entry, with its id as the table spells it.
    pub fn entry(&self, id: &Id<T>) -> Option<(&Id<T>, &T)> {
        let found = self.entries().get_key_value(id);
        found.map(|(id, (entry, _))| (id, entry.get()))
    }

    /// The entry that somebody's words name in full.
    pub fn find(&self, words: &str) -> Option<(&Id<T>, &T)> {
        let found = self.entries().get_key_value(&Folded(fold(words)));
        found.map(|(id, (entry, _))| (id, entry.get()))
    }

    /// The id as the table spells it, whatever spelling a reference or a save used.
    pub fn name<'a>(&'a self, id: &'a Id<T>) -> &'a str {
        self.spelt(id).as_str()
    }

    /// The same, as an id.
    pub fn spelt<'a>(&'a self, id: &'a Id<T>) -> &'a Id<T> {
        self.entries().get_key_value(id).map_or(id, |(id, _)| id)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Id<T>, &T)> + Clone {
        self.entries()
            .iter()
            .map(|(id, (entry, _))| (id, entry.get()))
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = &Id<T>> + Clone {
        self.entries().keys()
    }

    /// Where the entry stands in the table. Never for a save: a pack can change it.
    pub fn position(&self, id: &Id<T>) -> Option<usize> {
        self.entries().get_index_of(id)
    }

    pub fn len(&self) -> usize {
        self.entries().len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    /// For a game that makes one world out of another, once both are checked.
    pub fn retain(&mut self, keep: impl Fn(&Id<T>) -> bool) {
        self.entries_mut().retain(|id, _| keep(id));
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Id<T>, &mut T)> {
        let entries = self.entries_mut().iter_mut();
        entries.map(|(id, (entry, _))| (id, entry.get_mut()))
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
        self.entries().iter().map(|(id, (entry, file))| {
            (id, entry.get(), Place::new(loader, file, Some(id.as_str())))
        })
    }
}

/// For ids that were checked on loading, or validated in a save.
impl<T> Index<&Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: &Id<T>) -> &T {
        self.entries()[id].0.get()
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
        if found.is_none() && !table.broken.contains(id) {
            let hinting = self.reports.borrow().len() < MAX_HINTS;
            let near = hinting.then(|| nearest(id.as_str(), table.ids().map(Id::as_str)));
            let hint = match near.flatten() {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("add it to {}.yaml, or name one that is there", table.name),
            };
            self.report(field, format!("unknown id `{id}`: {hint}"));
        }
        found
    }
}
