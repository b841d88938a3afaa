//! `pocket pet`

use anyhow::{Context, Result};
use clap::{
    Args, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::host::{Host, name_of};
use crate::{
    engine::{GameKind, Name, Silence},
    pet::{
        LONGEST_NAME, PetGame, PetView, Roster, Save, Wishes,
        data::{Biology, Kind, PetData},
        rules::{Clock, Stats},
        status_line,
    },
    play::Status,
    save::Store,
};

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

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PetArgs {
    #[command(subcommand)]
    action: Option<Action>,
    /// The pet to look in on; a new name hatches an egg
    #[arg(long, global = true, value_name = "PET", value_parser = name_of::<LONGEST_NAME>)]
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

#[derive(Subcommand)]
enum Action {
    /// Print one short line about a pet, by default the one last seen; never writes
    #[command(after_help = STATUS_EXAMPLES)]
    Status,
}

#[derive(serde::Serialize)]
#[serde(tag = "event", rename = "state")]
struct StateEvent {
    #[serde(flatten)]
    stats: Stats,
}

pub fn run(args: &PetArgs, host: Host) -> Result<Status> {
    if let Some(Action::Status) = args.action {
        return status(args.name.as_ref(), host);
    }
    let data = host.library.get::<PetData>()?;
    let wishes = Wishes {
        name: args.name.clone(),
        kind: args.kind,
        clock: args.clock,
    };
    let game = PetGame::new(data, host.seed, wishes, roster(&host.store));
    host.play(game, PetView::new(data), args.name.is_some())
}

/// A save that cannot be read is still offered, so that choosing it explains what is wrong.
fn roster(store: &Store) -> Roster {
    let mut roster = Roster::default();
    for listed in store.list(GameKind::Pet) {
        let found = store.peek::<Save>(GameKind::Pet, &listed.name, None, |_| Ok(()));
        let save = match found {
            Ok(Some(envelope)) => envelope.state,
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
fn status(name: Option<&Name>, host: Host) -> Result<Status> {
    let biology = host.library.get::<Biology>()?;
    let last_seen = || {
        let saves = host.store.list(GameKind::Pet).into_iter();
        saves.max_by_key(|save| save.saved_at).map(|save| save.name)
    };
    let Some(name) = name.cloned().or_else(last_seen) else {
        return host.print::<StateEvent>(&[], |_| vec!["No pet yet".to_owned()]);
    };
    let vet = |save: &Save| save.pet.vet(biology);
    let pack = host.library.pack().folder();
    let pack = pack.map(|folder| folder.to_string_lossy());
    let found = host
        .store
        .peek(GameKind::Pet, &name, pack.as_deref(), vet)?;
    let envelope = found.with_context(|| {
        format!("there is no pet called \"{name}\": `pocket saves list` shows them all")
    })?;
    let (away, mut save) = (envelope.age(host.now()), envelope.state);
    save.catch_up(away, biology, &mut Silence);
    let state = [StateEvent {
        stats: save.pet.stats(&biology.rules),
    }];
    host.print(&state, |look| vec![status_line(&state[0].stats, look)])
}
