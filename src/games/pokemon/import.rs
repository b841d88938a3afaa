//! A sheet with one creature a row, turned into a pack's YAML.

use std::{collections::HashMap, fmt, path::Path};

use anyhow::{Result, bail, ensure};
use indexmap::IndexMap;
use serde_json::{Map, Value};
use strum::VariantArray;

use crate::{
    content::{self, Pack, Problem},
    engine::text::{counted, fold, is_unprintable},
    games::pokemon::data::BattleData,
    spreadsheet::{Book, Column, Row, Stored, Table, whole_number},
};

/// What people put in a cell to say that it is empty, as does a cell of nothing but dashes.
const NOTHING: [&str; 5] = ["none", "n/a", "na", "nil", "null"];

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Field {
    Name,
    Number,
    Types,
    SecondType,
    Hp,
    Attack,
    Defence,
    Speed,
    Accuracy,
    Critical,
    Moves,
    Move2,
    Move3,
    Move4,
    Sprite,
}

impl Column for Field {
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Name => &["Name", "Creature", "Pokémon"],
            Self::Number => &["Number", "No", "#"],
            Self::Types => &["Type 1", "Types", "Type"],
            Self::SecondType => &["Type 2", "Second Type"],
            Self::Hp => &["HP", "Hit Points", "Health"],
            Self::Attack => &["Attack", "Atk"],
            Self::Defence => &["Defence", "Defense", "Def"],
            Self::Speed => &["Speed"],
            Self::Accuracy => &["Accuracy"],
            Self::Critical => &["Critical", "Crit"],
            Self::Moves => &["Move 1", "Moves"],
            Self::Move2 => &["Move 2"],
            Self::Move3 => &["Move 3"],
            Self::Move4 => &["Move 4"],
            Self::Sprite => &["Sprite", "Picture"],
        }
    }

    fn is_required(self) -> bool {
        matches!(
            self,
            Self::Name | Self::Types | Self::Hp | Self::Attack | Self::Moves
        )
    }
}

pub struct Imported {
    pub yaml: String,
    pub names: Vec<String>,
    /// The guesses that reading took, and the built-in Pokémon that are replaced.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RowLocation<'a> {
    /// Of the worksheet in its book.
    order: usize,
    worksheet: &'a str,
    row: u32,
}

impl fmt::Display for RowLocation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, row {}", self.worksheet, self.row)
    }
}

/// Checks the creatures as the pack that they will be part of, so every fault names its row.
pub fn import(sheet: &Path, pack: Pack, file_in_pack: &Path) -> Result<Imported> {
    let book = Book::<Field>::open(sheet, &[])?;
    let mut entries = IndexMap::new();
    let mut rows: HashMap<String, RowLocation> = HashMap::new();
    let mut errors = Vec::new();
    for (order, worksheet) in book.worksheets.iter().enumerate() {
        for table in &worksheet.tables {
            for row in table.rows.iter().filter(|row| !is_heading(table, row)) {
                let at = RowLocation {
                    order,
                    row: row.number,
                    worksheet: &worksheet.location,
                };
                let name = table.cell(row, Field::Name);
                let error = match rows.get(&fold(name)) {
                    _ if name.is_empty() => Some("it has no name: give it one".to_owned()),
                    _ if name.contains(is_unprintable) => {
                        Some("the name holds a line break, a tab or the like: remove it".to_owned())
                    }
                    Some(first) => Some(format!("the name is already used in {first}")),
                    None => table
                        .defect(row, Field::VARIANTS)
                        .or_else(|| lack(table, row)),
                };
                if let Some(error) = error {
                    errors.push((Some(at), format!("{at}: {error}")));
                } else {
                    entries.insert(name.to_owned(), entry(table, row));
                    rows.insert(fold(name), at);
                }
            }
        }
    }
    ensure!(
        entries.len() + errors.len() > 0,
        "{} has no creatures under its header",
        sheet.display()
    );

    let yaml = content::to_yaml(&entries)?;
    let checked = content::load::<BattleData>(&pack.with_file(file_in_pack, &yaml));
    let problems = checked.err().into_iter().flat_map(|problems| problems.0);
    errors.extend(problems.map(|problem| locate_problem(&problem, file_in_pack, &rows)));
    if !errors.is_empty() {
        let count = counted(errors.len() as u64, "problem");
        errors.sort_by_key(|&(at, _)| at);
        let lines: Vec<_> = errors.into_iter().map(|(_, line)| line).collect();
        bail!(
            "nothing was imported, because of {count}:\n{}",
            lines.join("\n")
        );
    }
    let built_in = content::load::<BattleData>(&Pack::default())?;
    let replacements = entries.keys().filter_map(|name| {
        let ((id, _), at) = built_in.pokemon.find(name).zip(rows.get(&fold(name)))?;
        Some(format!("{at}: replaces the built-in {id}"))
    });
    let notes = book.notes.iter().cloned().chain(replacements).collect();
    Ok(Imported {
        yaml,
        names: entries.into_keys().collect(),
        notes,
    })
}

/// A row with one cell, such as `Class 7B`, only heads the rows below it.
fn is_heading(table: &Table<Field>, row: &Row) -> bool {
    let mut filled = row.filled();
    let alone = filled.next().filter(|_| filled.next().is_none());
    alone.is_some_and(|(index, _)| index == 0 || table.column_at(index).is_none())
}

fn lack(table: &Table<Field>, row: &Row) -> Option<String> {
    let is_empty = |&field: &Field| !is_something(table.cell(row, field));
    let field = [Field::Hp, Field::Attack].into_iter().find(is_empty)?;
    Some(format!("it has no {}: fill it in", field.name()))
}

fn entry(table: &Table<Field>, row: &Row) -> Value {
    let list = |fields: &[Field]| -> Value {
        let cells = fields.iter().map(|&field| table.cell(row, field));
        let items = cells.flat_map(|cell| cell.split([',', ';', '|', '\n']));
        let items = items
            .filter(|it| is_something(it))
            .flat_map(|it| it.split('/'));
        items.map(str::trim).filter(|it| is_something(it)).collect()
    };
    let mut entry = Map::new();
    entry.insert("types".into(), list(&[Field::Types, Field::SecondType]));
    for (key, field) in [
        ("number", Field::Number),
        ("hp", Field::Hp),
        ("attack", Field::Attack),
        ("defence", Field::Defence),
        ("speed", Field::Speed),
        ("accuracy", Field::Accuracy),
        ("critical", Field::Critical),
    ] {
        let cell = table.cell(row, field);
        if is_something(cell) {
            entry.insert(
                key.into(),
                number(table, row, field).map_or(cell.into(), Value::from),
            );
        }
    }
    let moves = [Field::Moves, Field::Move2, Field::Move3, Field::Move4];
    entry.insert("moves".into(), list(&moves));
    // Untrimmed, because the spaces in front of a picture are part of it.
    let sprite = table.index_of(Field::Sprite).map(|at| row.get(at));
    if let Some(sprite) = sprite.filter(|it| is_something(it)) {
        entry.insert("sprite".into(), sprite.replace('\r', "").into());
    }
    entry.into()
}

fn is_something(cell: &str) -> bool {
    let word = cell.trim().trim_matches(['(', ')', '-', '–', '—', '−']);
    !word.is_empty() && !NOTHING.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// As it is shown or, where that is dressed up like `1,200` or `No. 025`, as it is stored.
fn number(table: &Table<Field>, row: &Row, field: Field) -> Option<i64> {
    let cell = table.cell(row, field);
    let is_percentage = matches!(field, Field::Accuracy | Field::Critical);
    let shown = cell
        .strip_suffix('%')
        .filter(|_| is_percentage)
        .unwrap_or(cell);
    match (whole_number(shown.trim()).parse(), table.stored(row, field)) {
        (Ok(number), _) => Some(number),
        (_, Some(Stored::Number(stored))) if !cell.contains('%') => stored.to_string().parse().ok(),
        _ => None,
    }
}

fn locate_problem<'a>(
    problem: &Problem,
    file: &Path,
    rows: &HashMap<String, RowLocation<'a>>,
) -> (Option<RowLocation<'a>>, String) {
    let ours = problem
        .place
        .first()
        .filter(|_| Path::new(&problem.file) == file);
    match ours.and_then(|name| rows.get(&fold(name))) {
        Some(&at) => (
            Some(at),
            format!("{at}: {}: {}", problem.place.join("."), problem.message),
        ),
        None => (None, problem.to_string()),
    }
}
