//! `pocket battle team`

use std::ops::ControlFlow::{Break, Continue};

use anyhow::{Context, Error, Result, ensure};
use clap::{ArgMatches, Args, value_parser};
use schemars::schema_for;

use super::{Request, TeamBattle, duel, view::TeamView};
use crate::{
    engine::Name,
    games::pokemon::{
        POKEMON,
        args::outer_name,
        battle::{MAX_TEAM, Sides},
        code::{Code, Unreadable},
        data::{AiKind, BattleData},
        friends, lookup,
        open::draft::Team,
        trainer,
    },
    runtime::{
        Hosting, Launch, Launcher, MenuEntry, Place, Role, Schemas, Shelf, Start, Status, Way,
        parse_name,
    },
};

const EXAMPLES: &str = "\
Examples:
  pocket battle team                      draft three, and meet an even team
  pocket battle team pikachu,onix,lapras --foe gengar,snorlax,starmie
  pocket battle team --foe CODE           the team that a friend finished with
  pocket battle team --size 6 --versus    two people at one keyboard
  pocket battle team --host               wait for a friend at another terminal
  pocket battle team --name Sam           keep a record, and stop whenever you like";

const USUAL_SIZE: usize = 3;
const NOT_IN_A_DUEL: [&str; 4] = ["team", "foe", "ai", "versus"];

/// Draft a team, and battle with open dice, guards and switches
#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct TeamArgs {
    /// Your Pokémon, with commas between them; without them, a draft
    team: Vec<String>,
    /// The other team, or a friend's code; without it, one that costs the same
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
    /// Wait for a friend's duel, and print the line that joins it [default: on the local network]
    #[arg(long, value_name = "ADDRESS:PORT", conflicts_with_all = NOT_IN_A_DUEL)]
    host: Option<Option<Place>>,
    /// Join a friend's duel; without the ticket, it is asked for
    #[arg(long, value_name = "TICKET", num_args = 0..)]
    #[arg(conflicts_with_all = NOT_IN_A_DUEL, conflicts_with_all = ["host", "size"])]
    join: Option<Vec<String>>,
    /// Keep a record under this name, and resume in mid-battle; in a duel, the name that is shown
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
}

impl TeamArgs {
    fn way_to_duel(&self) -> Result<Option<Way>> {
        let Some(words) = &self.join else {
            return Ok(self.host.map(|place| Way::Host(place.unwrap_or_default())));
        };
        let ticket = (!words.is_empty()).then(|| words.join(" ").parse());
        Ok(Some(Way::Join(ticket.transpose().map_err(Error::msg)?)))
    }
}

impl Launch for TeamArgs {
    const WORDS: &[&str] = &["battle", "team"];
    const ROLE: Role = Role::game::<TeamBattle>("Teams", "draft three, and out-think the foe");
    const SHELF: Shelf = POKEMON;
    const MENU_ENTRIES: &[MenuEntry] = &[
        MenuEntry {
            title: "Two players",
            blurb: "teams, at one keyboard",
            shelf: POKEMON,
            args: &["--versus"],
            questions: &[],
        },
        MenuEntry {
            title: "Host a duel",
            blurb: "teams, with a friend on your network",
            shelf: POKEMON,
            args: &["--host"],
            questions: &[],
        },
        MenuEntry {
            title: "Join a duel",
            blurb: "with the line that they sent",
            shelf: POKEMON,
            args: &["--join"],
            questions: &[],
        },
    ];

    fn schemas() -> Schemas {
        let mut schemas = Schemas::of_game::<duel::Duel>();
        schemas.events.push(schema_for!(Hosting));
        schemas
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let way = self.way_to_duel()?;
        let name = self.name.or(outer_name(outer, true)?);
        if let Some(way) = way {
            let size = self.size.map_or(USUAL_SIZE, usize::from);
            return duel::launch::play(way, size, name, launcher);
        }
        let data = launcher.data_cache.get::<BattleData>()?;
        let (mut named, code) = read_teams(data, &self.team, self.foe.as_deref())?;
        let rival = match code
            .map(|it| friends::args::open(&it, &launcher))
            .transpose()?
        {
            Some(Break(status)) => return Ok(status),
            Some(Continue(checked)) => {
                Some(checked.roster().context("nobody was drafted in that run")?)
            }
            None => None,
        };
        let members = rival.iter().flat_map(|it| &it.members);
        named
            .foe
            .extend(members.map(|it| data.species(&it.species)));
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

        let name = trainer::named(name, &launcher);
        let direct = count > 0 || name.is_some();
        let foe = (!self.versus).then_some(self.ai);
        trainer::remember(name.as_ref(), &launcher);
        let game =
            TeamBattle::new(data, Request { named, size, foe }, launcher.seed).against(rival);
        launcher.play(game, TeamView::new(data), Start { name, direct })
    }
}

/// A code that was pasted without quotes runs on from `--foe` into the words of the team.
fn read_teams(
    data: &'static BattleData,
    words: &[String],
    foe: Option<&str>,
) -> Result<(Sides<Team>, Option<Code>)> {
    let read = |names: Option<&str>| names.map_or(Ok(Vec::new()), |it| lookup::team(data, it));
    let find =
        |words: &[String]| Code::find(&(foe.unwrap_or_default().to_owned() + &words.concat()));
    let (player, others) = (read(words.first().map(String::as_str)), read(foe));
    let rest = words.get(1..).unwrap_or_default();
    if (others.is_ok() && rest.is_empty()) || matches!(find(words), Err(Unreadable::Absent)) {
        ensure!(
            rest.is_empty(),
            "put commas between a team's Pokémon, and no spaces"
        );
        let (player, foe) = (player?, others.context("--foe")?);
        return Ok((Sides { player, foe }, None));
    }
    let (player, code) = match find(rest) {
        Ok(code) if player.is_ok() || rest.is_empty() => (player?, code),
        _ => (Vec::new(), find(words)?),
    };
    let foe = Vec::new();
    Ok((Sides { player, foe }, Some(code)))
}
