//! `pocket battle gauntlet` and `pocket battle daily`

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, value_parser};
use jiff::civil::Date;

use super::{
    Gauntlet, Mode,
    career::{Career, data::CareerData, view::CareerView},
    daily_seed,
    data::GauntletData,
    status,
};
use crate::{
    content::Id,
    engine::{Name, text::list},
    games::pokemon::{POKEMON, args::outer_name, data::HouseRule, trainer},
    runtime::{Launch, Launcher, Role, Schemas, Shelf, Status, parse_name},
};

const EXAMPLES: &str = "\
Examples:
  pocket battle gauntlet                  start a run, or go on with yours
  pocket battle gauntlet --name Sam --rank 2
  pocket battle gauntlet --rule 'one giant' --rule clockwork
  pocket battle gauntlet --seed 7         the same mountain for everyone who uses it";
const DAILY_EXAMPLES: &str = "\
Examples:
  pocket battle daily
  pocket battle daily --name Sam
  pocket battle daily --date 2026-01-31   an earlier day, as practice
  pocket battle daily --now 2030-01-31T09:00:00Z --no-save";

/// Draft three, and win ten fights on one life
#[derive(Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct GauntletArgs {
    /// Whose run to start or resume [default: whoever is playing; in a script, unsaved]
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
    /// The rank of a new run; one that is not open yet is practice [default: the highest open]
    #[arg(long, value_name = "1-5", value_parser = value_parser!(u32).range(1..))]
    rank: Option<u32>,
    /// Play under one of the daily's rules, as a challenge; it can be given again
    #[arg(long, value_name = "NAME")]
    rule: Vec<String>,
}

/// Today's gauntlet, the same for everyone; the first try counts
#[derive(Args, Clone)]
#[command(after_help = DAILY_EXAMPLES)]
pub struct DailyArgs {
    /// Whose streak to keep [default: whoever is playing; in a script, unsaved]
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    name: Option<Name>,
    /// Play an earlier day, as practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = text.trim().replace('/', "-").parse();
    date.map_err(|_| "give a day of the calendar as year-month-day, such as 2026-01-31")
}

impl Launch for GauntletArgs {
    const WORDS: &[&str] = &["battle", "gauntlet"];
    const ROLE: Role = Role::game::<Gauntlet>("Gauntlet", "ten fights on one life");
    const SHELF: Shelf = POKEMON;

    fn can_continue(name: &Name, launcher: &Launcher) -> bool {
        status::has_run_under_way(name, launcher)
    }

    fn schemas() -> Schemas {
        Schemas::of_game::<Career>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let data = &launcher.data_cache.get::<CareerData>()?.gauntlet;
        let top = data.rules.top_rank();
        ensure!(
            self.rank.is_none_or(|rank| rank <= top),
            "the ranks are 1 to {top}"
        );
        let rules = find_rules(data, &self.rule)?;
        play(
            Mode::Free { rank: self.rank },
            rules,
            self.name,
            outer,
            launcher,
        )
    }
}

impl Launch for DailyArgs {
    const WORDS: &[&str] = &["battle", "daily"];
    const ROLE: Role = Role::game::<Gauntlet>("Daily", "today's gauntlet");
    const SHELF: Shelf = Shelf::Lead(1);
    const FOLLOWS_DATE: bool = true;

    fn can_continue(name: &Name, launcher: &Launcher) -> bool {
        let daily = status::DailyStatus::of(Some(name), launcher);
        daily.daily == status::Progress::Started || daily.paused.is_some()
    }

    fn menu_note(launcher: &Launcher) -> Option<String> {
        let name = trainer::current(launcher);
        let daily = status::DailyStatus::of(Some(&name), launcher);
        let whose = (name != trainer::unnamed()).then(|| format!("{name}: "));
        let streak = (daily.streak > 0).then(|| format!("; streak {}", daily.streak));
        Some(whose.unwrap_or_default() + &daily.in_words() + &streak.unwrap_or_default())
    }

    fn schemas() -> Schemas {
        Schemas::of_game::<Career>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        let today = launcher.clock.today();
        let date = self.date.unwrap_or(today.date());
        ensure!(
            date <= today.date(),
            "{date} has not come yet: today is {}",
            today.date()
        );
        let mode = match date == today.date() {
            true => Mode::Daily(today),
            false => Mode::Past(date),
        };
        let seed = daily_seed(date);
        play(
            mode,
            Vec::new(),
            self.name,
            outer,
            Launcher { seed, ..launcher },
        )
    }
}

/// In the table's order, so that a challenge is the same however it was asked for.
fn find_rules(data: &GauntletData, names: &[String]) -> Result<Vec<Id<HouseRule>>> {
    let (table, mut rules) = (&data.battle.house_rules, Vec::new());
    for name in names {
        let (id, _) = table.find(name).with_context(|| {
            let known = list(data.rules.calendar.iter().flatten().flatten(), "or");
            format!("there is no rule called {name:?}: choose {known}")
        })?;
        rules.retain(|it| it != id);
        for other in &rules {
            ensure!(
                !data.rules.clash([id, other]),
                "{other} and {id} do not go together: choose one"
            );
        }
        rules.push(id.clone());
    }
    rules.sort_by_key(|id| table.position(id));
    Ok(rules)
}

fn play(
    mode: Mode,
    rules: Vec<Id<HouseRule>>,
    name: Option<Name>,
    outer: &ArgMatches,
    launcher: Launcher,
) -> Result<Status> {
    let start = trainer::start(name.or(outer_name(outer, true)?), &launcher);
    let career = launcher.data_cache.get::<CareerData>()?;
    let data = &career.gauntlet;
    let game = Gauntlet {
        source: status::source(&launcher),
        ..Gauntlet::new(data, mode, launcher.seed).under(rules)
    };
    let view = CareerView::new(data, launcher.clock);
    launcher.play(Career::new(career, game), view, start)
}
