//! Drawing helpers. Everything here returns text and prints nothing.

mod appearance;
pub mod banner;
pub mod choices;
pub mod layout;
mod palette;
mod render_options;
mod view;
pub mod widgets;

pub use appearance::Appearance;
pub use render_options::{Medium, RenderOptions};
pub use view::{Controls, FrameTime, Key, Keys, Live, Pacing, Press, View};
