//! The colours that data files can ask for. `ui` decides how they look.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// The terminal's own text colour.
    #[default]
    Plain,
    Red,
    Orange,
    Yellow,
    Lime,
    Green,
    Cyan,
    Sky,
    Blue,
    Violet,
    Purple,
    Pink,
    Brown,
    Sand,
    Grey,
}
