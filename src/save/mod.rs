//! Saves that are never lost: one JSON file a game and name, written atomically, with a backup.

mod copy;
mod file;
mod lock;
mod migrate;
mod slot;
mod store;
mod timeline;

pub use copy::SaveCopy;
pub use file::{Occasion, SaveFile};
pub use slot::Slot;
pub use store::{Listed, Store};
