//! Loads the games' YAML: the built-in files, then a pack on top, with every problem located.
//!
//! Without a pack nothing is checked, and nothing is read until it is used: tests do the checking.

mod built_in;
mod cache;
mod digest;
mod entry;
mod id;
mod loader;
mod locate;
mod problem;
mod source;
mod table;
mod values;
mod yaml;

pub use built_in::built_in_files;
pub use cache::DataCache;
pub use id::Id;
pub use loader::{GameData, Loader, load, problems_in};
pub use problem::{Problem, Problems};
pub use source::{MAX_FILE_BYTES, Pack};
pub use table::{Place, Single, Table};
pub use values::{Art, Bounded, Label, Percent, Span};
pub use yaml::to_yaml;
