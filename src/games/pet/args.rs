//! `pocket pet`

use anyhow::{Result, anyhow};
use clap::{
    ArgMatches, Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::{
    data::{Kind, PetData},
    game::PetGame,
    names,
    state::{Clock, MAX_NAME_LENGTH, Save, SavedPets, StartOptions},
    status::PetNews,
    view::{PetView, state_in_words},
};
use crate::{
    engine::{Name, SaveState},
    runtime::{Launch, Launcher, Role, Schemas, Start, Status, parse_name},
};

const EXAMPLES: &str = "\
Examples:
  pocket pet                                        choose a pet, or hatch one
  pocket pet --name Tom --kind cat --clock always   a cat that lives in real time
  echo 'feed rice bowl' | pocket pet --name Tom     feed him from a script
  pocket pet status                                 one line, for a shell prompt";

/// A virtual pet to feed, play with and bring up
#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct PetArgs {
    /// The pet to look in on; a new name hatches an egg
    #[arg(long, value_name = "PET", value_parser = parse_name::<{ Name::LONGEST }>)]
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

impl Launch for PetArgs {
    const WORDS: &[&str] = &["pet"];
    const ROLE: Role = Role::game::<PetGame>("Pet", "hatch one, and keep it happy");
    const FOLLOWS_DATE: bool = true;

    fn menu_note(launcher: &Launcher) -> Option<String> {
        let PetNews { living, dead } = PetNews::of(launcher);
        let pet = dead.into_iter().next().or(living)?;
        Some(format!("{} is {}", pet.name, state_in_words(&pet)))
    }

    fn save_called(name: &Name, launcher: &Launcher) -> Option<Name> {
        names::save_called(name, launcher)
    }

    fn schemas() -> Schemas {
        Schemas::of_game::<PetGame>()
    }

    fn launch(self, _: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let data = launcher.data_cache.get::<PetData>()?;
        let options = StartOptions {
            kind: self.kind,
            clock: self.clock,
            is_live: launcher.is_live(),
            now: Some(launcher.clock.today().now.local()),
        };
        let to_visit = |typed: Name| {
            let new = || parse_name::<MAX_NAME_LENGTH>(typed.as_str());
            let name = names::save_called(&typed, &launcher).map_or_else(new, Ok);
            name.map_err(|why| anyhow!("no pet can be called \"{typed}\". {why}"))
        };
        let start = Start::named(self.name.map(to_visit).transpose()?);
        let game = PetGame::new(data, launcher.seed, options, saved_pets(&launcher));
        let view = PetView::new(data).on_the_wall(launcher.clock);
        launcher.play(game, view, start)
    }
}

/// A save that cannot be read is still offered, so that choosing it explains what is wrong.
fn saved_pets(launcher: &Launcher) -> SavedPets {
    let (store, occasion) = (&launcher.store, launcher.occasion());
    let mut saved_pets = SavedPets::default();
    for listed in store.list(Save::GAME) {
        let found = store.peek::<Save>(&listed.name, &occasion, |_| Ok(()));
        let save = match found {
            Ok(Some(file)) => file.state,
            Ok(None) => continue,
            Err(_) => {
                saved_pets
                    .pets
                    .push((listed.name, "cannot be read".to_owned()));
                continue;
            }
        };
        saved_pets.memorial.extend(save.memorial_entries());
        saved_pets.album.extend(save.album);
        if save.pet.is_alive() {
            let note = format!("{}, day {}", save.pet.form, save.diary.pet_day.max(1));
            saved_pets.pets.push((listed.name, note));
        }
    }
    saved_pets
}
