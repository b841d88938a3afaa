//! `pocket battle replay` and `pocket battle race`, and the code of `pocket battle team --foe`.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Result, anyhow, ensure};
use clap::{ArgMatches, Args};

use super::{
    Checked, Event, Motion, Race, Replay, Unplayable,
    view::{RaceView, ReplayView},
};
use crate::{
    engine::{Name, Prompt},
    games::pokemon::{
        args::outer_name,
        code::{Card, Code},
        gauntlet::{Gauntlet, career::data::CareerData, status::DailyStatus},
    },
    runtime::{self, CheckFailed, Launch, Launcher, Role, Schemas, Shelf, Start, Status},
};

const REPLAY_EXAMPLES: &str = "\
Examples:
  pocket battle replay CODE                  Space pauses, the arrows step and set the speed
  pocket battle replay 'all that was pasted'
  pocket battle replay CODE --json           every event, to its end";
const RACE_EXAMPLES: &str = "\
Examples:
  pocket battle race CODE
  pocket battle team --foe CODE   or fight the team that they finished with";

const AT_ONCE: Start = Start {
    name: None,
    direct: true,
};

#[derive(Args, Clone)]
struct Pasted {
    /// The code that a game ended with, or the whole result that holds it
    #[arg(value_name = "CODE", required = true)]
    words: Vec<String>,
}

/// Watch a friend's game from its code, and check its score
#[derive(Args, Clone)]
#[command(after_help = REPLAY_EXAMPLES)]
pub struct ReplayArgs {
    #[command(flatten)]
    pasted: Pasted,
}

/// Play a friend's game from its code, and see who does better
#[derive(Args, Clone)]
#[command(after_help = RACE_EXAMPLES)]
pub struct RaceArgs {
    #[command(flatten)]
    pasted: Pasted,
}

impl Launch for ReplayArgs {
    const WORDS: &[&str] = &["battle", "replay"];
    const ROLE: Role = Role::game::<Gauntlet>("Replay", "a friend's game");
    const SHELF: Shelf = Shelf::None;

    fn can_continue(_: &Name, _: &Launcher) -> bool {
        false
    }

    fn schemas() -> Schemas {
        Schemas::of_game::<Replay>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        self.pasted.play(outer, launcher, |checked, launcher| {
            // Words that scroll by themselves could not be read in time.
            let motion = match (launcher.has_screen(), launcher.is_live()) {
                (true, _) => Motion::Playing,
                (false, true) => Motion::Paused,
                (false, false) => Motion::ToTheEnd,
            };
            let view = ReplayView::new(checked.data(), launcher.clock);
            launcher.play(Replay::new(checked, motion), view, AT_ONCE)
        })
    }
}

impl Launch for RaceArgs {
    const WORDS: &[&str] = &["battle", "race"];
    const ROLE: Role = Role::game::<Gauntlet>("Race", "a friend's game, played by you");
    const SHELF: Shelf = Shelf::None;

    fn can_continue(_: &Name, _: &Launcher) -> bool {
        false
    }

    fn schemas() -> Schemas {
        Schemas::of_game::<Race>()
    }

    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status> {
        self.pasted.play(outer, launcher, |checked, launcher| {
            ensure!(
                !matches!(&checked.card, Card::Team(it) if it.versus),
                "a game between two people cannot be raced: replay it, or fight its team with \
                 `pocket battle team --foe CODE`"
            );
            let view = RaceView::new(checked.data(), launcher.clock);
            launcher.play(Race::new(checked), view, AT_ONCE)
        })
    }
}

impl Pasted {
    fn play(
        self,
        outer: &ArgMatches,
        launcher: Launcher,
        play: fn(Checked, Launcher) -> Result<Status>,
    ) -> Result<Status> {
        outer_name(outer, false)?;
        let code = Code::find(&self.words.join(" "))?;
        match open(&code, &launcher) {
            Ok(Continue(checked)) => play(checked, launcher),
            Ok(Break(status)) => Ok(status),
            Err(error) => {
                launcher.print(&[Event::Code(code.card)], |_| Vec::new())?;
                Err(error)
            }
        }
    }
}

/// Breaks if a person would rather not see it yet.
pub fn open(code: &Code, launcher: &Launcher) -> Result<ControlFlow<Status, Checked>> {
    let data = launcher.data_cache.get::<CareerData>()?;
    let spoiler = spoiler(&code.card, launcher);
    let explain = |why: Unplayable| {
        let card = &code.card;
        let team = spoiler
            .is_none()
            .then(|| format!(", with {}", card.team_in_words()));
        let message = format!(
            "the code says: {}, {}{}.\nIt cannot be played: {why}",
            card.title(),
            card.result(),
            team.unwrap_or_default()
        );
        match why {
            Unplayable::FalseBoast(_) => CheckFailed(message).into(),
            _ => anyhow!(message),
        }
    };
    let checked = Checked::new(data, code, launcher.clock.today()).map_err(explain)?;
    let Some(news) = spoiler else {
        return Ok(Continue(checked));
    };
    let prompt = Prompt::confirm("spoiler", news + " See it all the same?", true, false);
    Ok(match runtime::ask_line(launcher, &prompt)? {
        Continue(true) => Continue(checked),
        Continue(false) => Break(Status::Done),
        Break(status) => Break(status),
    })
}

/// Why a person might not want to see it yet.
fn spoiler(card: &Card, launcher: &Launcher) -> Option<String> {
    let date = card.date().filter(|_| launcher.is_live())?;
    let daily = DailyStatus::of(None, launcher);
    Some(match date {
        _ if date > daily.date => {
            format!("This is the daily of {date}, which is yet to come here.")
        }
        _ if date == daily.date && !daily.done => {
            "This is today's daily, and you have not finished yours. Only `pocket battle daily` \
             counts, so play that first."
                .to_owned()
        }
        _ if daily.paused == Some(date) => format!("You have not finished this daily, of {date}."),
        _ => return None,
    })
}
