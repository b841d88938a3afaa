//! `pocket credits` and `pocket man`

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::{
    cli::{self, about::ManArgs},
    files, overwrite,
    runtime::{Launcher, Registry, Status},
};

const FAN_PROJECT: &str = "An unofficial fan project. Pokémon and its names are trademarks of \
    Nintendo, which has not endorsed it.";

#[derive(Serialize)]
#[serde(tag = "event", rename = "credit")]
struct Credit {
    about: &'static str,
    licence: &'static str,
}

const CREDITS: [Credit; 3] = [
    Credit {
        about: "Pocket Arcade, with its art, prose and music",
        licence: include_str!("../../LICENSE"),
    },
    Credit {
        about: "The Pokémon figures derive from PokéAPI",
        licence: include_str!("../../docs/licences/pokeapi.txt"),
    },
    Credit {
        about: "The learnsets derive from Pokémon Showdown",
        licence: include_str!("../../docs/licences/showdown.txt"),
    },
];

pub fn credits(launcher: Launcher) -> Result<Status> {
    launcher.print(&CREDITS, |look| {
        let mut lines = vec![FAN_PROJECT.to_owned()];
        for credit in &CREDITS {
            lines.extend([String::new(), look.bold(credit.about), String::new()]);
            lines.extend(credit.licence.lines().map(String::from));
        }
        lines
    })
}

pub fn man(args: &ManArgs, registry: Registry) -> Result<Status> {
    let command = cli::command(registry);
    match &args.dir {
        Some(dir) => write_pages(command, dir)
            .with_context(|| format!("cannot write the pages in {}", dir.display()))?,
        None => {
            let mut page = Vec::new();
            clap_mangen::Man::new(command).render(&mut page)?;
            io::stdout().write_all(&page)?;
        }
    }
    Ok(Status::Done)
}

/// The pages are made apart first, as only then are their names known.
fn write_pages(command: clap::Command, dir: &Path) -> Result<()> {
    const START: &str = ".ie \\n(.g .ds Aq \\(aq\n.el .ds Aq '\n.TH pocket";
    let made = tempfile::tempdir()?;
    clap_mangen::generate_to(command, &made)?;
    let pages = fs::read_dir(&made)?.collect::<io::Result<Vec<_>>>()?;
    for page in &pages {
        overwrite::check_start(&dir.join(page.file_name()), START, "a page of this manual")?;
    }
    fs::create_dir_all(dir)?;
    for page in &pages {
        files::save(&dir.join(page.file_name()), &fs::read(page.path())?)?;
    }
    Ok(())
}
