//! The Pokédex on a terminal: a menu of the 151, and each entry a screenful at a time.

use std::{
    cell::Cell,
    io::{self, Write},
    ops::ControlFlow::{Break, Continue},
};

use anyhow::Result;

use super::{Entry, view};
use crate::{
    engine::{MenuItem, Prompt},
    games::pokemon::data::BattleData,
    runtime::{self, Launcher, Status},
    ui::{RenderOptions, layout, widgets},
};

pub fn browse(data: &BattleData, entries: &[Entry], launcher: &Launcher) -> Result<Status> {
    let items = entries.iter().map(|entry| MenuItem {
        number: entry.number,
        ..MenuItem::new(entry.name, entry).note(
            entry.types.join("/")
                + if entry.ribbon.is_some() {
                    ", ribbon"
                } else {
                    ""
                },
        )
    });
    let list = Prompt::choice("dex", "Look up whom? Esc leaves.").with_items(items);
    loop {
        let status = match runtime::menu(
            launcher,
            |look| vec![widgets::heading(look, "Pokédex", "")],
            &list,
        )? {
            Continue(entry) => show(data, entry, launcher)?,
            Break(status) => return Ok(status),
        };
        if status != Status::Done {
            return Ok(status);
        }
    }
}

fn show(data: &BattleData, entry: &Entry, launcher: &Launcher) -> Result<Status> {
    if !launcher.has_screen() {
        let look = launcher.look();
        let mut out = launcher.appearance().writer(io::stdout());
        writeln!(
            out,
            "{}",
            layout::wrap_all(&view::entry(data, entry, look), look.width).join("\n")
        )?;
        return Ok(Status::Done);
    }
    let prompt = Prompt::choice("page", "Enter goes on, and Esc goes back.")
        .with_items([MenuItem::new("on", ())]);
    // Only the drawing knows how much fits.
    let (mut first, next) = (0, Cell::new(None));
    loop {
        let page = |look: RenderOptions| {
            let rows = layout::wrap_all(&view::entry(data, entry, look), look.width);
            next.set(Some(first + look.height.max(1)).filter(|&next| next < rows.len()));
            rows.into_iter().skip(first).take(look.height).collect()
        };
        match (runtime::menu(launcher, page, &prompt)?, next.get()) {
            (Continue(()), Some(next)) => first = next,
            (Continue(()), None) => return Ok(Status::Done),
            (Break(status), _) => return Ok(status),
        }
    }
}
