//! `pocket saves`

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::Serialize;

use crate::{
    cli::saves::{Action, SavesArgs},
    clock::WallClock,
    engine::{
        GameId, Name, Prompt,
        text::{list, printable},
    },
    runtime::{self, Launcher, Registry, Role, Status},
    save::Listed,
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
    fn line(&self, clock: WallClock) -> String {
        match self {
            Self::Save {
                game,
                name,
                saved_at,
            } => {
                let when = saved_at.map(|time| clock.show(time));
                let when = when.unwrap_or("cannot be read".to_owned());
                let name = layout::pad(name.as_str(), Name::LONGEST);
                format!("{game:<10} {name} {when}")
            }
            Self::Deleted { game, name } => format!("Deleted the {game} save of {name}."),
        }
    }
}

pub fn run(args: &SavesArgs, registry: Registry, launcher: Launcher) -> Result<Status> {
    let folder = printable(&launcher.save_folder()?.display().to_string());
    if let Some(Action::Delete { game, name, yes }) = &args.action {
        let game = game_named(game, registry)?;
        let owner =
            (registry.commands()).find(|it| matches!(it.role, Role::Game { id, .. } if id == game));
        let meant = owner.and_then(|it| (it.save_called)(name, &launcher));
        return delete(game, meant.unwrap_or_else(|| name.clone()), *yes, launcher);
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
    let heading = match saves.is_empty() {
        true => format!("No saves yet in {folder}"),
        false => format!("Saves in {folder}"),
    };
    let clock = launcher.clock;
    let lines = [heading]
        .into_iter()
        .chain(saves.iter().map(|it| it.line(clock)));
    launcher.print(&saves, |_| lines.collect())
}

fn delete(game: GameId, name: Name, is_sure: bool, launcher: Launcher) -> Result<Status> {
    let store = &launcher.store;
    // A file past reading is listed by its file name, so it may be anyone's.
    let is_meant = |save: &Listed| save.name.key() == name.key() || save.saved_at.is_none();
    if !is_sure && launcher.is_live() && store.is_on_disk() && store.list(game).iter().any(is_meant)
    {
        let question = format!("Delete the {game} save of {name} for good?");
        let prompt = Prompt::confirm("delete", question, true, false);
        let answer = runtime::ask_line(&launcher, &prompt)?;
        if let Some(signal @ Status::Signal(_)) = answer.break_value() {
            return Ok(signal);
        } else if answer.continue_value() != Some(true) {
            return launcher.print::<Event>(&[], |_| vec!["Nothing was deleted.".to_owned()]);
        }
    }
    store.delete(game, &name)?;
    let deleted = [Event::Deleted { game, name }];
    let line = deleted[0].line(launcher.clock);
    launcher.print(&deleted, |_| vec![line])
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
