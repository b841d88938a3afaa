//! `pocket saves`

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::Serialize;

use crate::{
    cli::saves::{Action, SavesArgs},
    runtime::{Launcher, Registry},
};
use crate::{
    engine::{
        GameId, Name,
        text::{list, printable},
    },
    runtime::Status,
    ui::layout,
};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Save {
        game: GameId,
        name: Name,
        saved_at: Option<Timestamp>,
    },
    Deleted {
        game: GameId,
        name: Name,
    },
}

impl Event {
    fn line(&self) -> String {
        match self {
            Self::Save {
                game,
                name,
                saved_at,
            } => {
                let when = saved_at.map(|time| time.strftime("%F %R UTC").to_string());
                let when = when.unwrap_or("cannot be read".to_owned());
                let name = layout::pad(name.as_str(), Name::LONGEST);
                format!("{game:<10} {name} {when}")
            }
            Self::Deleted { game, name } => format!("Deleted the {game} save of {name}."),
        }
    }
}

pub fn run(args: &SavesArgs, registry: Registry, launcher: Launcher) -> Result<Status> {
    if let Some(Action::Delete { game, name }) = &args.action {
        let (game, name) = (game_named(game, registry)?, name.clone());
        launcher.store.delete(game, &name)?;
        let deleted = [Event::Deleted { game, name }];
        return launcher.print(&deleted, |_| vec![deleted[0].line()]);
    }
    let mut saves = Vec::new();
    for game in registry.game_ids() {
        saves.extend(
            launcher
                .store
                .list(game)
                .into_iter()
                .map(|save| Event::Save {
                    game,
                    name: save.name,
                    saved_at: save.saved_at,
                }),
        );
    }
    let folder = launcher
        .store
        .folder()
        .map(|path| path.display().to_string());
    let folder = printable(&folder.unwrap_or_default());
    let heading = match saves.is_empty() {
        true => format!("No saves yet in {folder}"),
        false => format!("Saves in {folder}"),
    };
    let lines = [heading].into_iter().chain(saves.iter().map(Event::line));
    launcher.print(&saves, |_| lines.collect())
}

fn game_named(text: &str, registry: Registry) -> Result<GameId> {
    let games = registry.game_ids();
    let found = games.iter().find(|game| game.0.eq_ignore_ascii_case(text));
    let hint = || {
        format!(
            "there is no game \"{text}\": the games are {}",
            list(&games, "and")
        )
    };
    found.copied().with_context(hint)
}
