//! What the player is asked, and what each answer chooses.

mod playing;
mod setup;

pub use self::{
    playing::playing,
    setup::{class, confirm, name, race, title},
};
use super::{
    data::{Class, Race},
    rules::Action,
};
use crate::{content::Id, engine::Name};

#[derive(Clone, Debug)]
pub enum Choice {
    NewGame,
    /// Another delve under the same name.
    Again,
    Credits,
    Quit,
    Propose(Name),
    Load(Name),
    Race(Id<Race>),
    Class(Id<Class>),
    Act(Action),
}
