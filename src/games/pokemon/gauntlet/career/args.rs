//! `pocket battle trainer`

use anyhow::Result;
use clap::{ArgMatches, Args};

use super::{data::CareerData, report::Report, view};
use crate::{
    engine::Name,
    games::pokemon::{RECORDS, args::outer_name, gauntlet::State, team, trainer},
    runtime::{self, Launch, Launcher, MenuEntry, Role, Schemas, Status, parse_name},
};

const EXAMPLES: &str = "\
Examples:
  pocket battle trainer
  pocket battle trainer --name Sam --json";

/// Your record: the dailies, recent runs, charms, ribbons and feats
#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct TrainerArgs {
    /// Whose record to show [default: whoever is playing]
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
    /// On a terminal, a screenful at a time
    #[arg(long)]
    browse: bool,
}

impl Launch for TrainerArgs {
    const WORDS: &[&str] = &["battle", "trainer"];
    const ROLE: Role = Role::Report;
    const MENU_ENTRIES: &[MenuEntry] = &[MenuEntry {
        title: "Trainer",
        blurb: "your dailies, runs and feats",
        shelf: RECORDS,
        args: &["--browse"],
        questions: &[],
    }];

    fn schemas() -> Schemas {
        Schemas::of_report::<Report>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let name = self.name.or(outer_name(outer, true)?);
        let name = name.unwrap_or_else(|| trainer::current(&launcher));
        let (data, today) = (
            launcher.data_cache.get::<CareerData>()?,
            launcher.clock.today(),
        );
        let save = launcher
            .store
            .peek(&name, &launcher.occasion(), |_: &State| Ok(()))?;
        let state = save.map(|it| it.state).unwrap_or_default();
        let teams = launcher
            .store
            .peek(&name, &launcher.occasion(), |_: &team::State| Ok(()));
        // One that cannot be read counts as none: playing it will say what is wrong.
        let codes = teams
            .ok()
            .flatten()
            .map(|it| it.state.codes)
            .unwrap_or_default();
        let report = [Report::of(data, name, state, &codes, today)];
        let text = |look| view::record(&report[0], today.date(), look);
        match self.browse && launcher.is_live() {
            true => runtime::page_through(&launcher, text),
            false => launcher.print(&report, text),
        }
    }
}
