//! Drawing helpers. Everything here returns text and prints nothing.

pub mod banner;
pub mod choices;
pub mod layout;
mod look;
mod view;
pub mod widgets;

pub use look::{Look, Medium};
pub use view::{Beat, Controls, Key, Moment, Press, View};
