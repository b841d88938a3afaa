//! What is saved, and how an older save becomes this one.

use pocket_arcade::engine::{GameId, Migration, SaveState, SeededDice};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub dice: SeededDice,
    pub score: Score,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
pub struct Score {
    pub total: u32,
    pub best: u32,
}

impl SaveState for State {
    const GAME: GameId = GameId("roll");
    const MIGRATIONS: &[Migration] = &[points_to_score];
}

/// Format 1 had only `points`.
fn points_to_score(state: &mut Value) -> Option<()> {
    let points = state.as_object_mut()?.remove("points")?;
    state["score"] = json!({ "total": points, "best": 0 });
    Some(())
}
