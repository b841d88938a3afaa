//! `pocket battle team`

use anyhow::{Result, ensure};
use clap::{ArgMatches, Args, value_parser};

use super::{Request, TeamBattle, view::TeamView};
use crate::{
    engine::Name,
    games::pokemon::{
        POKEMON,
        args::outer_name,
        battle::{MAX_TEAM, Sides},
        data::{AiKind, BattleData},
        lookup, trainer,
    },
    runtime::{Launch, Launcher, MenuEntry, Role, Schemas, Shelf, Start, Status, parse_name},
};

const EXAMPLES: &str = "\
Examples:
  pocket battle team                      draft three, and meet an even team
  pocket battle team pikachu,onix,lapras --foe gengar,snorlax,starmie
  pocket battle team --size 6 --versus    two people at one keyboard
  pocket battle team --name Sam           keep a record, and stop whenever you like";

const USUAL_SIZE: usize = 3;

/// Draft a team, and battle with open dice, guards and switches
#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct TeamArgs {
    /// Your Pokémon, with commas between them; without them, a draft
    team: Option<String>,
    /// The other team; without it, one that costs the same
    #[arg(long, value_name = "TEAM")]
    foe: Option<String>,
    /// How many a side [default: as many as are named, or else 3]
    #[arg(long, value_name = "1-6", value_parser = value_parser!(u8).range(1..=MAX_TEAM as i64))]
    size: Option<u8>,
    /// How the foe chooses
    #[arg(long, default_value = "search", conflicts_with = "versus")]
    ai: AiKind,
    /// Two people play, and choose in secret
    #[arg(long)]
    versus: bool,
    /// Keep a record under this name, and resume in mid-battle
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

impl Launch for TeamArgs {
    const WORDS: &[&str] = &["battle", "team"];
    const ROLE: Role = Role::game::<TeamBattle>("Teams", "draft three, and out-think the foe");
    const SHELF: Shelf = POKEMON;
    const MENU_ENTRIES: &[MenuEntry] = &[MenuEntry {
        title: "Two players",
        blurb: "teams, at one keyboard",
        shelf: POKEMON,
        args: &["--versus"],
        questions: &[],
    }];

    fn schemas() -> Schemas {
        Schemas::of_game::<TeamBattle>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let name = self.name.or(outer_name(outer, true)?);
        let data = launcher.data_cache.get::<BattleData>()?;
        let read =
            |names: Option<String>| names.map_or(Ok(Vec::new()), |it| lookup::team(data, &it));
        let named = Sides {
            player: read(self.team)?,
            foe: read(self.foe)?,
        };
        let (count, given) = (named.player.len(), self.size.map(usize::from));
        let sizes = [given.unwrap_or(0), count, named.foe.len(), USUAL_SIZE];
        let size = sizes
            .into_iter()
            .find(|&size| size > 0)
            .unwrap_or(USUAL_SIZE);
        ensure!(
            count <= size,
            "--size is {size}, but {count} Pokémon are named"
        );

        let direct = count > 0 || name.is_some();
        let foe = (!self.versus).then_some(self.ai);
        trainer::remember(name.as_ref(), &launcher);
        let game = TeamBattle::new(data, Request { named, size, foe }, launcher.seed);
        launcher.play(game, TeamView::new(data), Start { name, direct })
    }
}
