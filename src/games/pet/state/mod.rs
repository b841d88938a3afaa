//! What there is: the pet, its things, and where the player stands.

mod diary;
mod hours;
mod items;
mod lobby;
mod migrate;
mod mini_game;
mod pet;
mod save;
mod stats;
mod visit;

pub use self::{
    diary::*, hours::*, items::*, lobby::*, mini_game::*, pet::*, save::*, stats::*, visit::*,
};
