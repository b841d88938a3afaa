//! `pocket pet status`. It runs at every shell prompt, so it loads no pictures, and never writes.

use anyhow::{Context, Result};
use clap::{ArgMatches, Args};

use super::{
    data::Biology,
    names,
    state::{Save, Stats},
    view::{Template, status_line},
};
use crate::{
    engine::{Name, NullSink, Resumed, SaveState},
    runtime::{Launch, Launcher, Role, Schemas, Status, parse_name},
};

const EXAMPLES: &str = "\
Examples:
  pocket pet status --name Tom
  pocket pet status --format '{face} {mood}'
  tmux set -g status-right '#(pocket pet status)'";

/// Print one short line about a pet, by default the living one last seen; never writes
#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct StatusArgs {
    /// The pet to tell of
    #[arg(long, value_name = "PET", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
    /// A line with fields such as {name}, {face} and {mood}; prints nothing when there is no pet
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = Template::parse)]
    format: Option<Template>,
}

impl Launch for StatusArgs {
    const WORDS: &[&str] = &["pet", "status"];
    const ROLE: Role = Role::Report;

    fn schemas() -> Schemas {
        Schemas::of_report::<StateEvent>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let name = self.name.as_ref().or(outer.get_one("name"));
        let stats = match name {
            Some(name) => {
                let family = names::save_called(name, &launcher);
                Some(stats_now(family.as_ref().unwrap_or(name), &launcher)?)
            }
            None => newest(&launcher)?,
        };
        let state = Vec::from_iter(stats.map(|stats| StateEvent { stats }));
        launcher.print(&state, |look| match (state.first(), &self.format) {
            (Some(state), Some(template)) => vec![template.fill(&state.stats)],
            (Some(state), None) => vec![status_line(&state.stats, look)],
            (None, Some(_)) => Vec::new(),
            (None, None) => vec!["No pet yet".to_owned()],
        })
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

/// The living pet last seen or, if none lives, the last to have been seen at all.
fn newest(launcher: &Launcher) -> Result<Option<Stats>> {
    launcher.data_cache.get::<Biology>()?;
    let mut gone = None;
    for name in newest_first(launcher) {
        match stats_now(&name, launcher) {
            Ok(stats) if stats.alive => return Ok(Some(stats)),
            Ok(stats) => _ = gone.get_or_insert(stats),
            Err(error) if gone.is_none() => return Err(error),
            Err(_) => {}
        }
    }
    Ok(gone)
}

fn newest_first(launcher: &Launcher) -> impl Iterator<Item = Name> {
    launcher
        .store
        .latest_first(Save::GAME, launcher.clock)
        .into_iter()
}

fn stats_now(name: &Name, launcher: &Launcher) -> Result<Stats> {
    let biology = launcher.data_cache.get::<Biology>()?;
    let validate = |save: &Save| save.pet.validate(biology);
    let found = launcher.store.peek(name, &launcher.occasion(), validate)?;
    let file = found.with_context(|| {
        format!("there is no pet called \"{name}\": `pocket saves list` shows them all")
    })?;
    let Resumed { mut save, away } = file.resume(launcher.clock)?;
    save.catch_up(away, biology, &mut NullSink);
    Ok(save.pet.stats(&biology.rules))
}
