//! Loads the games' YAML: the built-in files, then a pack on top, with every problem located.

mod entry;
mod id;
mod library;
mod loader;
mod locate;
mod problem;
mod source;
mod table;
mod values;
mod yaml;

pub use id::Id;
pub use library::Library;
pub use loader::{GameData, Loader, load};
pub use problem::{Problem, Problems};
pub use source::{MOST_FILE_BYTES, Pack, built_in_files};
pub use table::{Place, Single, Table};
pub use values::{Art, Figure, Label, Percent, Span};
pub use yaml::to_yaml;
