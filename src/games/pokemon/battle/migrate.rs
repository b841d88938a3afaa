//! Upgrades a stored battle, for the modes' save migrations.

use serde_json::{Value, json};

/// Format 1 held only the two who were out, as `bout`. `party` is the player's whole team, where
/// there is more to it.
pub fn to_teams(holder: &mut Value, party: Option<(Vec<Value>, Value)>) -> Option<()> {
    let old = holder.as_object_mut()?.shift_remove("bout")?;
    let alone = |side: &str| (vec![old["vitals"][side].clone()], json!(0));
    let team = |side: &str, (members, active): (Vec<Value>, Value)| json!({"members": members, "active": active, "speed_stages": old["party_speed"][side]});
    let player = team("player", party.unwrap_or_else(|| alone("player")));
    let teams = json!({"player": player, "foe": team("foe", alone("foe"))});
    holder["battle"] = json!({"teams": teams, "turns": old["turns"]});
    Some(())
}
