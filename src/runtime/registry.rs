//! How a game joins the arcade. The menu, help, sheets, recording, `saves` and `data check` all
//! follow from its entry.

use anyhow::Result;
use clap::{ArgMatches, Args, Command};
use schemars::{JsonSchema, Schema, schema_for};

use super::{Launcher, Status, report::Report};
use crate::{
    content::{GameData, Pack, Problem, problems_in},
    engine::{Game, GameId, Name, SaveState, Saveable},
};

#[derive(Clone, Copy)]
pub struct Registry(pub &'static [GameEntry]);

pub struct GameEntry {
    /// Under `data/`, and in a pack.
    pub data_folder: &'static str,
    pub check_data: fn(&Pack) -> Vec<Problem>,
    /// A subcommand comes after the command that it belongs to.
    pub commands: &'static [GameCommand],
}

/// The arguments of one of a game's commands. Their doc comment is its help.
pub trait Launch: Args {
    /// What follows `pocket`.
    const WORDS: &[&str];
    const ROLE: Role;
    /// Where a game's own entry is in the arcade's menu.
    const SHELF: Shelf = Shelf::Own;
    /// Ways to start it from the arcade's menu, besides a game's own entry.
    const MENU_ENTRIES: &[MenuEntry] = &[];
    /// What is played depends on the date, so a recording must keep that.
    const FOLLOWS_DATE: bool = false;

    /// What the menu says in place of the blurb. It must only read.
    fn menu_note(_launcher: &Launcher) -> Option<String> {
        None
    }

    /// Whether this save has a game under way, for the menu's Continue. It must only read.
    fn can_continue(_name: &Name, _launcher: &Launcher) -> bool {
        true
    }

    /// The save that also goes by this name, which is not its own. It must only read.
    fn save_called(_name: &Name, _launcher: &Launcher) -> Option<Name> {
        None
    }

    /// The types of what it prints under `--json`.
    fn schemas() -> Schemas;

    /// `outer` holds what stood before this subcommand's name.
    fn launch(self, outer: &ArgMatches, launcher: Launcher) -> Result<Status>;
}

#[derive(Clone, Copy)]
pub enum Role {
    /// Played: it is in the menu, has saves, and can be recorded or run by a sheet's row.
    Game {
        id: GameId,
        title: &'static str,
        blurb: &'static str,
    },
    /// Only prints, and can be run by a sheet's row.
    Report,
    /// Never run by a sheet's row.
    Tool,
}

/// A place in the arcade's menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    /// Before all else, the lowest first.
    Lead(u8),
    /// In a menu of its own, with all that name the same group.
    Group {
        title: &'static str,
        blurb: &'static str,
    },
    Own,
    /// It needs an argument that no menu can offer.
    None,
}

pub struct MenuEntry {
    pub title: &'static str,
    pub blurb: &'static str,
    pub shelf: Shelf,
    pub args: &'static [&'static str],
    pub questions: &'static [MenuQuestion],
}

/// Asks for the value of a flag.
pub struct MenuQuestion {
    pub text: &'static str,
    pub flag: &'static str,
    /// Each with a few words about it.
    pub values: &'static [(&'static str, &'static str)],
}

/// Made from the types themselves, so that they cannot drift.
pub struct Schemas {
    /// Each describes objects with an `event` name.
    pub events: Vec<Schema>,
    /// The fields of a game's closing `state` event.
    pub state: Option<Schema>,
}

pub struct GameCommand {
    pub words: &'static [&'static str],
    pub role: Role,
    pub shelf: Shelf,
    pub schemas: fn() -> Schemas,
    pub menu_entries: &'static [MenuEntry],
    pub menu_note: fn(&Launcher) -> Option<String>,
    pub can_continue: fn(&Name, &Launcher) -> bool,
    pub save_called: fn(&Name, &Launcher) -> Option<Name>,
    pub follows_date: bool,
    add_args: fn(Command) -> Command,
    launch: fn(own: &ArgMatches, outer: &ArgMatches, Launcher) -> Result<Status>,
}

/// A command line that names one of the games' commands.
pub struct Invocation {
    pub command: &'static GameCommand,
    own: ArgMatches,
    outer: ArgMatches,
}

impl GameEntry {
    pub const fn new<D: GameData>(commands: &'static [GameCommand]) -> Self {
        Self {
            data_folder: D::FOLDER,
            check_data: problems_in::<D>,
            commands,
        }
    }
}

impl Role {
    pub const fn game<G: Saveable>(title: &'static str, blurb: &'static str) -> Self {
        let id = G::Save::GAME;
        Self::Game { id, title, blurb }
    }
}

impl Schemas {
    pub fn of_game<G: Game>() -> Self {
        Self {
            events: vec![schema_for!(Report), schema_for!(G::Event)],
            state: Some(schema_for!(G::Summary)),
        }
    }

    pub fn of_report<E: JsonSchema>() -> Self {
        Self {
            events: vec![schema_for!(E)],
            state: None,
        }
    }
}

impl GameCommand {
    pub const fn of<A: Launch>() -> Self {
        Self {
            words: A::WORDS,
            role: A::ROLE,
            shelf: A::SHELF,
            schemas: A::schemas,
            menu_entries: A::MENU_ENTRIES,
            menu_note: A::menu_note,
            can_continue: A::can_continue,
            save_called: A::save_called,
            follows_date: A::FOLLOWS_DATE,
            add_args: A::augment_args,
            launch: |own, outer, launcher| A::from_arg_matches(own)?.launch(outer, launcher),
        }
    }
}

impl Invocation {
    pub fn launch(&self, launcher: Launcher) -> Result<Status> {
        (self.command.launch)(&self.own, &self.outer, launcher)
    }
}

impl Registry {
    pub fn commands(self) -> impl Iterator<Item = &'static GameCommand> {
        self.0.iter().flat_map(|game| game.commands)
    }

    pub fn data_folders(self) -> Vec<&'static str> {
        self.0.iter().map(|game| game.data_folder).collect()
    }

    /// The games that have saves.
    pub fn game_ids(self) -> Vec<GameId> {
        let mut ids = Vec::new();
        for command in self.commands() {
            match command.role {
                Role::Game { id, .. } if !ids.contains(&id) => ids.push(id),
                _ => {}
            }
        }
        ids
    }

    /// A report may read the saves of any game.
    pub fn saves_read_by(self, command: &GameCommand) -> Vec<GameId> {
        match command.role {
            Role::Game { id, .. } => vec![id],
            Role::Report | Role::Tool => self.game_ids(),
        }
    }

    /// Gives `parent`, whose words these are, the games' commands that come under it.
    pub fn add_subcommands(self, parent: Command, words: &[&str]) -> Command {
        let build = |child: &GameCommand| {
            let (name, _) = child.words.split_last().filter(|it| it.1 == words)?;
            Some(self.add_subcommands((child.add_args)(Command::new(name)), child.words))
        };
        parent.subcommands(self.commands().filter_map(build))
    }

    pub fn find(self, root: &ArgMatches) -> Option<Invocation> {
        let (mut words, mut outer, mut own) = (Vec::new(), root, root);
        while let Some((word, inner)) = own.subcommand() {
            words.push(word);
            (outer, own) = (own, inner);
        }
        let command = self.commands().find(|command| command.words == words)?;
        Some(Invocation {
            command,
            own: own.clone(),
            outer: outer.clone(),
        })
    }
}
