//! Saves that are never lost: one JSON file a game and name, written atomically, with a backup.

mod file;
mod lock;
mod migrate;
mod slot;
mod store;
mod timeline;

pub use file::{Occasion, SaveFile};
pub use slot::{Opened, Slot};
pub use store::{Listed, Store};
