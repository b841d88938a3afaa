//! `pocket battle dex`

use anyhow::Result;
use clap::{ArgMatches, Args};

use super::view;
use crate::{
    engine::Name,
    games::pokemon::{
        RECORDS, adventure::data::AdventureData, args::outer_name, gauntlet::status,
        lookup::species, pokedex::Dex,
    },
    runtime::{Launch, Launcher, MenuEntry, Role, Schemas, Status, parse_name},
};

const EXAMPLES: &str = "\
Examples:
  pocket battle dex
  pocket battle dex eevee
  pocket battle dex 25 --json";

/// The Pokédex: the list, or one entry
#[derive(Args, Clone, Debug)]
#[command(after_help = EXAMPLES)]
pub struct DexArgs {
    /// A name or a number; without it, the list
    pokemon: Option<String>,
    /// On a terminal, a menu to look through
    #[arg(long, conflicts_with = "pokemon")]
    browse: bool,
    /// Whose ribbons and shiny Pokémon to show [default: whoever is playing]
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

impl Launch for DexArgs {
    const WORDS: &[&str] = &["battle", "dex"];
    const ROLE: Role = Role::Report;
    const MENU_ENTRIES: &[MenuEntry] = &[MenuEntry {
        title: "Pokédex",
        blurb: "all 151, and your ribbons",
        shelf: RECORDS,
        args: &["--browse"],
        questions: &[],
    }];

    fn schemas() -> Schemas {
        Schemas::of_report::<super::Entry>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let name = self.name.or(outer_name(outer, true)?);
        let save = status::peek(name.as_ref(), &launcher).unwrap_or_default();
        let world = launcher.data_cache.get::<AdventureData>()?;
        let (data, dex) = (
            &world.battle,
            Dex::new(world, save.profile.ribbons, save.logbook.shinies),
        );
        if let Some(name) = &self.pokemon {
            let entry = [dex.entry(species(data, name)?)];
            return launcher.print(&entry, |look| view::entry(data, &entry[0], look));
        }
        let entries: Vec<_> = data
            .all_species()
            .iter()
            .map(|species| dex.entry(species))
            .collect();
        if self.browse && launcher.is_live() {
            return super::browse::browse(data, &entries, &launcher);
        }
        launcher.print(&entries, |look| view::list(data, &entries, look))
    }
}
