//! `add_item dungeon`

use anyhow::Result;
use clap::{ArgMatches, Args};

use super::{data::World, game::Dungeon, state::Save, view::DungeonView};
use crate::{
    engine::{Name, SaveState},
    runtime::{Launch, Launcher, Role, Schemas, Start, Status, parse_name},
};

const EXAMPLES: &str = "\
Examples:
  pocket dungeon              the title: a new game, or a saved hero
  pocket dungeon --name Sam   make Sam, or go on where Sam stopped
  printf 'elf\\nbard\\nmap\\n' | pocket dungeon --name Sam --no-save";

/// Explore Mini Dungeon, a light-hearted text RPG
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct DungeonArgs {
    /// A new name makes a hero, and a known one resumes
    #[arg(long, value_name = "HERO", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

impl Launch for DungeonArgs {
    const WORDS: &[&str] = &["dungeon"];
    const ROLE: Role = Role::game::<Dungeon>("Dungeon", "a text RPG, with goblins");

    fn schemas() -> Schemas {
        Schemas::of_game::<Dungeon>()
    }

    fn launch(self, _: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let world = launcher.data_cache.get::<World>()?;
        let saves = match self.name {
            Some(_) => Vec::new(),
            None => launcher.store.list(Save::GAME),
        };
        let saved_heroes = saves.into_iter().map(|save| save.name).collect();
        let game = Dungeon::new(world, launcher.seed, saved_heroes);
        launcher.play(game, DungeonView::new(world), Start::named(self.name))
    }
}
