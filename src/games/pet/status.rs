//! `pocket pet status`. It runs at every shell prompt, so it loads no pictures, and never writes.

use anyhow::{Context, Result};
use clap::{ArgMatches, Args};

use super::{
    data::Biology,
    state::{Save, Stats},
    view::status_line,
};
use crate::{
    engine::{Name, NullSink, SaveState},
    runtime::{Launch, Launcher, Role, Schemas, Status},
};

const EXAMPLES: &str = "\
Examples:
  pocket pet status --name Tom
  tmux set -g status-right '#(pocket pet status)'";

/// Print one short line about a pet, by default the one last seen; never writes
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct StatusArgs {}

impl Launch for StatusArgs {
    const WORDS: &[&str] = &["pet", "status"];
    const ROLE: Role = Role::Report;

    fn schemas() -> Schemas {
        Schemas::of_report::<StateEvent>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        status(outer.get_one("name"), launcher)
    }
}

#[derive(serde::Serialize, schemars::JsonSchema)]
#[serde(tag = "event", rename = "state")]
struct StateEvent {
    #[serde(flatten)]
    stats: Stats,
}

/// The living pet that was last seen, as a line drawn for the launcher's output and as figures.
/// A save that cannot be read is passed over.
pub fn last_seen(launcher: &Launcher) -> Option<(String, Stats)> {
    let mut pets = newest_first(launcher).filter_map(|name| stats_now(&name, launcher).ok());
    let stats = pets.find(|stats| stats.alive)?;
    Some((status_line(&stats, launcher.look()), stats))
}

fn status(name: Option<&Name>, launcher: Launcher) -> Result<Status> {
    launcher.data_cache.get::<Biology>()?;
    let Some(name) = name.cloned().or_else(|| newest_first(&launcher).next()) else {
        return launcher.print::<StateEvent>(&[], |_| vec!["No pet yet".to_owned()]);
    };
    let state = [StateEvent {
        stats: stats_now(&name, &launcher)?,
    }];
    launcher.print(&state, |look| vec![status_line(&state[0].stats, look)])
}

fn newest_first(launcher: &Launcher) -> impl Iterator<Item = Name> {
    let mut saves = launcher.store.list(Save::GAME);
    saves.sort_by_key(|save| save.saved_at);
    saves.into_iter().rev().map(|save| save.name)
}

fn stats_now(name: &Name, launcher: &Launcher) -> Result<Stats> {
    let biology = launcher.data_cache.get::<Biology>()?;
    let validate = |save: &Save| save.pet.validate(biology);
    let pack = launcher.pack_name();
    let found = launcher.store.peek(name, pack.as_deref(), validate)?;
    let file = found.with_context(|| {
        format!("there is no pet called \"{name}\": `pocket saves list` shows them all")
    })?;
    let (away, mut save) = (file.age(launcher.now()), file.state);
    save.catch_up(away, biology, &mut NullSink);
    Ok(save.pet.stats(&biology.rules))
}
