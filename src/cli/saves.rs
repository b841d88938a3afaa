//! `pocket saves`

use anyhow::Result;
use clap::{Args, Subcommand};
use jiff::Timestamp;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::host::{Host, name_of};
use crate::{
    engine::{GameKind, Name, text::printable},
    play::Status,
    ui::layout,
};

#[derive(Args)]
#[command(after_help = "Examples:\n  pocket saves list\n  pocket saves delete pet Tom")]
pub struct SavesArgs {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Show every save, and the folder that holds them
    #[command(after_help = "Examples:\n  pocket saves list\n  pocket saves list --json")]
    List,
    /// Delete one save, and its backup
    #[command(after_help = "Examples:\n  pocket saves delete pet Tom")]
    Delete {
        /// battle, adventure, dungeon or pet
        #[arg(value_parser = game_of)]
        game: GameKind,
        /// The name that it was saved under
        #[arg(value_parser = name_of::<{ Name::LONGEST }>)]
        name: Name,
    },
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Save {
        game: GameKind,
        name: Name,
        saved_at: Option<Timestamp>,
    },
    Deleted {
        game: GameKind,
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

pub fn run(args: &SavesArgs, host: Host) -> Result<Status> {
    if let Some(Action::Delete { game, name }) = &args.action {
        host.store.delete(*game, name)?;
        let (game, name) = (*game, name.clone());
        let deleted = [Event::Deleted { game, name }];
        return host.print(&deleted, |_| vec![deleted[0].line()]);
    }
    let mut saves = Vec::new();
    for game in GameKind::iter() {
        saves.extend(host.store.list(game).into_iter().map(|save| Event::Save {
            game,
            name: save.name,
            saved_at: save.saved_at,
        }));
    }
    let folder = host.store.folder().map(|path| path.display().to_string());
    let folder = printable(&folder.unwrap_or_default());
    let heading = match saves.is_empty() {
        true => format!("No saves yet in {folder}"),
        false => format!("Saves in {folder}"),
    };
    let lines = [heading].into_iter().chain(saves.iter().map(Event::line));
    host.print(&saves, |_| lines.collect())
}

fn game_of(text: &str) -> Result<GameKind, &'static str> {
    let hint = "the games are battle, adventure, dungeon and pet";
    text.parse().map_err(|_| hint)
}
