//! The Pokédex on a terminal: a menu of the 151, and each entry a screenful at a time.

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;

use super::{Entry, view};
use crate::{
    engine::{MenuItem, Prompt},
    games::pokemon::data::BattleData,
    runtime::{self, Launcher, Status},
    ui::widgets,
};

pub fn browse(data: &BattleData, entries: &[Entry], launcher: &Launcher) -> Result<Status> {
    let items = entries.iter().map(|entry| {
        let note = format!("{}, {}", entry.types.join("/"), view::honours(entry));
        MenuItem::new(entry.name, entry)
            .note(note.trim_end_matches(", "))
            .number(entry.number)
    });
    let list = Prompt::choice("dex", "Look up whom? Esc leaves.").with_items(items);
    let heading = |look| vec![widgets::heading(look, "Pokédex", "")];
    loop {
        let status = match runtime::menu(launcher, heading, &list)? {
            Continue(it) => runtime::page_through(launcher, |look| view::entry(data, it, look))?,
            Break(status) => return Ok(status),
        };
        if status != Status::Done {
            return Ok(status);
        }
    }
}
