//! Who acts, or is acted on, in a fight.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Foe,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Foe];

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Foe,
            Self::Foe => Self::Player,
        }
    }
}
