//! What can be done with a friend's code: `replay` it, `race` it, or fight its team.
//!
//! None of them has a trainer, and so none can touch a save or the record.

pub mod args;
mod check;
mod event;
mod played;
mod race;
mod replay;
pub mod view;

pub use self::{
    check::{Checked, Unplayable},
    event::Event,
    race::Race,
    replay::{Motion, Replay},
};
