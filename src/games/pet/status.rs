//! `pocket pet status`. It runs at every shell prompt, so it loads no pictures, and never writes.

use anyhow::{Context, Result};
use clap::{ArgMatches, Args};

use super::{
    data::Biology,
    names,
    state::{Clock, Save, Stats},
    view::{Template, death_line, status_line},
};
use crate::{
    engine::{Name, NullSink, Resumed, SaveState},
    runtime::{Launch, Launcher, Role, Schemas, Status, parse_name},
    ui::RenderOptions,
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
        launcher.print_verbatim(&state, |look| match (state.first(), &self.format) {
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

/// What a greeting tells of the pets. A save that cannot be read is passed over.
#[derive(Default)]
pub struct PetNews {
    /// The one last seen.
    pub living: Option<Stats>,
    /// Each that has died since its game was last open.
    pub dead: Vec<Stats>,
}

impl PetNews {
    pub fn of(launcher: &Launcher) -> Self {
        let mut news = Self::default();
        let pets = newest_first(launcher).filter_map(|name| then_and_now(&name, launcher).ok());
        for (was_alive, stats) in pets {
            if stats.alive {
                news.living.get_or_insert(stats);
            } else if was_alive {
                news.dead.push(stats);
            }
        }
        news
    }

    pub fn lines(&self, look: RenderOptions) -> Vec<String> {
        let deaths = self.dead.iter().map(|pet| death_line(pet, look));
        let living = self.living.iter().map(|pet| status_line(pet, look));
        deaths.chain(living).collect()
    }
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
    then_and_now(name, launcher).map(|(_, stats)| stats)
}

/// Whether it was alive when it was saved, and how it is now.
fn then_and_now(name: &Name, launcher: &Launcher) -> Result<(bool, Stats)> {
    let biology = launcher.data_cache.get::<Biology>()?;
    let validate = |save: &Save| save.pet.validate(biology);
    let found = launcher.store.peek(name, &launcher.occasion(), validate)?;
    let file = found.with_context(|| {
        format!("there is no pet called \"{name}\": `pocket saves list` shows them all")
    })?;
    let Resumed { mut save, away } = file.resume(launcher.clock)?;
    let was_alive = save.pet.is_alive();
    save.catch_up(away, biology, &mut NullSink);
    // Finding the time zone takes a while, and no other pet has a night.
    if save.pet.clock == Clock::Always && save.pet.is_alive() {
        let now = launcher.clock.today().now.local();
        save.pet.set_time_of_day(Some(now.time().into()));
    }
    Ok((was_alive, save.pet.stats(&biology.rules)))
}
