//! Saves that are never lost: one JSON file a game and name, written atomically, with a backup.

mod envelope;
mod slot;
mod store;

pub use envelope::{Envelope, FORMAT_VERSION};
pub use slot::{Opened, Slot};
pub use store::{Listed, Store};
