//! A fight in progress.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Against the monster that is here, and its partner if it has one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Fight {
    #[serde(flatten)]
    pub first: Foe,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<Foe>,
    pub turns: u32,
    pub hero: Condition,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Foe {
    #[serde(rename = "foe_hp")]
    pub hp: u32,
    pub revived: bool,
    #[serde(rename = "foe")]
    pub condition: Condition,
    /// Which of its moves it makes this round, if it has any.
    pub intent: Option<usize>,
    /// Which it makes in the round after. Until one is drawn, it is the next in its list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<usize>,
}

/// What effects have done to a fighter. It lasts until the fight ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Condition {
    pub might: i32,
    pub guard: i32,
    pub burn: u32,
    pub stunned: bool,
    /// Blows take this before they take HP.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: u32,
    /// It has just lost a turn, and cannot be stunned in this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alert: bool,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Fight {
    pub fn foes(self) -> impl Iterator<Item = Foe> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn foes_mut(&mut self) -> impl Iterator<Item = &mut Foe> {
        [&mut self.first].into_iter().chain(&mut self.second)
    }
}
