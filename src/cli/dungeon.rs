//! `pocket dungeon`

use anyhow::Result;
use clap::Args;

use super::host::{Host, name_of};
use crate::{
    dungeon::{Dungeon, DungeonView, World},
    engine::{GameKind, Name},
    play::Status,
};

const EXAMPLES: &str = "\
Examples:
  pocket dungeon              the title: a new game, or a saved hero
  pocket dungeon --name Sam   make Sam, or go on where Sam stopped
  printf 'elf\\nbard\\nmap\\n' | pocket dungeon --name Sam --no-save";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct DungeonArgs {
    /// A new name makes a hero, and a known one resumes
    #[arg(long, value_name = "HERO", value_parser = name_of::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

pub fn run(args: &DungeonArgs, host: Host) -> Result<Status> {
    let world = host.library.get::<World>()?;
    let saves = match args.name {
        Some(_) => Vec::new(),
        None => host.store.list(GameKind::Dungeon),
    };
    let roster = saves.into_iter().map(|save| save.name).collect();
    let game = Dungeon::new(world, host.seed, args.name.clone(), roster);
    host.play(game, DungeonView::new(world), args.name.is_some())
}
