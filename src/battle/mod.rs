//! Pokémon battles: one engine (`duel`), played as a quick battle, an adventure or a simulation.

pub mod adventure;
pub mod data;
pub mod dex;
pub mod duel;
mod event;
mod experience;
pub mod foe;
pub mod quick;
pub mod sim;
pub mod view;

pub use event::{Card, Cause, Event, Hit, Outcome};
pub use experience::{Experience, TOP_LEVEL};
