//! `pocket battle dex`

use anyhow::Result;
use clap::Args;

use super::{battle::kit, host::Host};
use crate::{
    battle::{adventure::world::World, dex::Dex, view},
    play::Status,
};

const EXAMPLES: &str = "\
Examples:
  pocket battle dex
  pocket battle dex eevee
  pocket battle dex 25 --json";

#[derive(Args, Clone, Debug)]
#[command(after_help = EXAMPLES)]
pub struct DexArgs {
    /// A name or a number; without it, the list
    pokemon: Option<String>,
}

pub fn run(args: &DexArgs, host: Host) -> Result<Status> {
    let world = host.library.get::<World>()?;
    let (data, dex) = (&world.battle, Dex::new(world));
    if let Some(name) = &args.pokemon {
        let entry = [dex.entry(kit(data, name)?)];
        return host.print(&entry, |look| view::dex::entry(data, &entry[0], look));
    }
    let entries: Vec<_> = data.kits().iter().map(|kit| dex.entry(kit)).collect();
    host.print(&entries, |look| view::dex::list(data, &entries, look))
}
