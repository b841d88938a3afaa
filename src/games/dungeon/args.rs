//! `pocket dungeon` and `pocket dungeon delve`

use anyhow::Result;
use clap::{ArgMatches, Args};

use super::{
    data::World,
    game::Dungeon,
    mode::DelveWorld,
    state::{Campaign, Save},
    view::DungeonView,
};
use crate::{
    engine::Name,
    runtime::{Launch, Launcher, Role, Schemas, Shelf, Start, Status, parse_name},
};

const DUNGEONS: Shelf = Shelf::Group {
    title: "Dungeons",
    blurb: "a story with goblins, or a delve",
};

const EXAMPLES: &str = "\
Examples:
  pocket dungeon              the title: a new game, or a saved hero
  pocket dungeon --name Sam   make Sam, or go on where Sam stopped
  pocket dungeon delve        twelve floors, one life
  printf 'elf\\nbard\\nmap\\n' | pocket dungeon --name Sam --no-save";

/// Explore Mini Dungeon, a light-hearted text RPG
#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct DungeonArgs {
    /// A new name makes a hero, and a known one resumes
    #[arg(long, global = true, value_name = "HERO", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

impl Launch for DungeonArgs {
    const WORDS: &[&str] = &["dungeon"];
    const ROLE: Role = Role::game::<Dungeon>("Dungeon", "a text RPG, with goblins");
    const SHELF: Shelf = DUNGEONS;

    fn schemas() -> Schemas {
        Schemas::of_game::<Dungeon>()
    }

    fn launch(self, _: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let world = launcher.data_cache.get::<World>()?;
        let saves = match self.name {
            Some(_) => Vec::new(),
            None => launcher.store.list(World::GAME),
        };
        let saved_heroes = saves.into_iter().map(|save| save.name).collect();
        let game = Dungeon::new(world, launcher.seed, saved_heroes);
        launcher.play(game, DungeonView::new(world), Start::named(self.name))
    }
}

const DELVE_EXAMPLES: &str = "\
Examples:
  pocket dungeon delve                        the title, and the table of past heroes
  pocket dungeon delve --name Sam --seed 7    the same floors for everyone";

/// Take a new hero down twelve floors, with one life
#[derive(Args, Clone)]
#[command(after_help = DELVE_EXAMPLES)]
pub struct DelveArgs {}

impl Launch for DelveArgs {
    const WORDS: &[&str] = &["dungeon", "delve"];
    const ROLE: Role = Role::game::<Dungeon<DelveWorld>>("Delve", "twelve floors, one life");
    const SHELF: Shelf = DUNGEONS;

    fn can_continue(name: &Name, launcher: &Launcher) -> bool {
        is_under_way(peek_delve(name, launcher))
    }

    fn schemas() -> Schemas {
        Schemas::of_game::<Dungeon<DelveWorld>>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let world = launcher.data_cache.get::<DelveWorld>()?;
        let (mut alive, mut records) = (Vec::new(), Vec::new());
        for listed in launcher.store.list(DelveWorld::GAME) {
            let save = peek_delve(&listed.name, &launcher);
            records.extend(save.iter().flat_map(Save::records).cloned());
            if is_under_way(save) {
                alive.push(listed.name);
            }
        }
        let mut game = Dungeon::new(world, launcher.seed, alive);
        game.records = records;
        let start = Start::named(outer.get_one("name").cloned());
        launcher.play(game, DungeonView::new(world), start)
    }
}

/// A save that cannot be read is still offered, so that choosing it explains why.
fn is_under_way(save: Option<Save<DelveWorld>>) -> bool {
    save.is_none_or(|save| save.result().is_none())
}

fn peek_delve(name: &Name, launcher: &Launcher) -> Option<Save<DelveWorld>> {
    let found = launcher
        .store
        .peek::<Save<DelveWorld>>(name, &launcher.occasion(), |_| Ok(()));
    Some(found.ok()??.state)
}
