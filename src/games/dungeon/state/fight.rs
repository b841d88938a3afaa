//! A fight in progress.

use serde::{Deserialize, Serialize};

/// Against the monster that is here.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Fight {
    pub foe_hp: u32,
    pub turns: u32,
    pub revived: bool,
    pub hero: Condition,
    pub foe: Condition,
    /// Which of its moves comes next, if it has any.
    pub intent: Option<usize>,
}

/// What effects have done to a fighter. It lasts until the fight ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Condition {
    pub might: i32,
    pub guard: i32,
    pub burn: u32,
    pub stunned: bool,
}
