//! `pocket pet`

use anyhow::{Context, Result};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    engine::{Name, NullSink, SaveState},
    games::pet::{
        LONGEST_NAME, PetGame, PetView, Roster, Save, Wishes,
        data::{Biology, Kind, PetData},
        rules::{Clock, Stats},
        status_line,
    },
    runtime::Status,
    runtime::{Launch, Launcher, Role, Schemas, Start, parse_name},
    save::Store,
};
use clap::ArgMatches;

const EXAMPLES: &str = "\
Examples:
  pocket pet                                        choose a pet, or hatch one
  pocket pet --name Tom --kind cat --clock always   a cat that lives in real time
  echo 'feed rice bowl' | pocket pet --name Tom     feed him from a script
  pocket pet status                                 one line, for a shell prompt";

const STATUS_EXAMPLES: &str = "\
Examples:
  pocket pet status --name Tom
  tmux set -g status-right '#(pocket pet status)'";

/// A virtual pet to feed, play with and bring up
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PetArgs {
    /// The pet to look in on; a new name hatches an egg
    #[arg(long, global = true, value_name = "PET", value_parser = parse_name::<LONGEST_NAME>)]
    name: Option<Name>,
    /// What a new egg holds [default: blob]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["blob", "cat"]).try_map(|w| w.parse::<Kind>()))]
    kind: Option<Kind>,
    /// When time passes: quickly while the game is open, or always, in real time
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["playing", "always"]).try_map(|w| w.parse::<Clock>()))]
    clock: Option<Clock>,
}

/// Print one short line about a pet, by default the one last seen; never writes
#[derive(Args)]
#[command(after_help = STATUS_EXAMPLES)]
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

impl Launch for PetArgs {
    const WORDS: &[&str] = &["pet"];
    const ROLE: Role = Role::game::<PetGame>("Pet", "hatch one, and keep it happy");

    fn schemas() -> Schemas {
        Schemas::of_game::<PetGame>()
    }

    fn launch(self, _: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let data = launcher.data_cache.get::<PetData>()?;
        let wishes = Wishes {
            kind: self.kind,
            clock: self.clock,
        };
        let game = PetGame::new(data, launcher.seed, wishes, roster(&launcher.store));
        launcher.play(game, PetView::new(data), Start::named(self.name))
    }
}

/// A save that cannot be read is still offered, so that choosing it explains what is wrong.
fn roster(store: &Store) -> Roster {
    let mut roster = Roster::default();
    for listed in store.list(Save::GAME) {
        let found = store.peek::<Save>(&listed.name, None, |_| Ok(()));
        let save = match found {
            Ok(Some(file)) => file.state,
            Ok(None) => continue,
            Err(_) => {
                roster.pets.push((listed.name, "cannot be read".to_owned()));
                continue;
            }
        };
        roster.memorial.extend(save.epitaphs());
        if save.pet.is_alive() {
            let note = format!("{}, day {}", save.pet.form, save.pet.age_days() + 1);
            roster.pets.push((listed.name, note));
        }
    }
    roster
}

/// Runs at every shell prompt, so it loads no pictures, and reads as few saves as it can.
fn status(name: Option<&Name>, launcher: Launcher) -> Result<Status> {
    let biology = launcher.data_cache.get::<Biology>()?;
    let last_seen = || {
        let saves = launcher.store.list(Save::GAME).into_iter();
        saves.max_by_key(|save| save.saved_at).map(|save| save.name)
    };
    let Some(name) = name.cloned().or_else(last_seen) else {
        return launcher.print::<StateEvent>(&[], |_| vec!["No pet yet".to_owned()]);
    };
    let validate = |save: &Save| save.pet.validate(biology);
    let pack = launcher.pack_name();
    let found = launcher.store.peek(&name, pack.as_deref(), validate)?;
    let file = found.with_context(|| {
        format!("there is no pet called \"{name}\": `pocket saves list` shows them all")
    })?;
    let (away, mut save) = (file.age(launcher.now()), file.state);
    save.catch_up(away, biology, &mut NullSink);
    let state = [StateEvent {
        stats: save.pet.stats(&biology.rules),
    }];
    launcher.print(&state, |look| vec![status_line(&state[0].stats, look)])
}
