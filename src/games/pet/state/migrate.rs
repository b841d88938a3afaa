//! Upgrades stored saves. Each step spells out its own format, whatever the types become.

use serde_json::{Value, json};

use super::diary::Diary;

/// Adds the aids, the diary and the album, and counts the pantry as an inventory.
pub(super) fn to_format_2(save: &mut Value) -> Option<()> {
    let pet = save.get("pet")?;
    let age_days = pet.get("lived_ms")?.as_u64()? / 86_400_000;
    let earlier = save.get("forebears")?.as_array()?.iter();
    let album: Vec<&Value> = earlier.chain([pet]).map(|pet| &pet["form"]).collect();
    let dice = Diary::dice_for(save.pointer("/dice/s/0")?.as_u64()?);
    let additions = json!({
        "album": album,
        "diary": {
            "day": 0, "pet_day": age_days, "wish": null, "wished": [], "visitor": null,
            "greetings": {}, "lessons": {}, "strokes": 0, "dice": dice,
        },
    });
    extend(save, additions)?;

    let additions = json!({
        "night_slept": 0, "restless": false, "stars": 0, "generation": 1, "hat": null, "coat": null,
        "aids": {"feeder": null, "tray": null, "toys": 0, "plays": 0},
    });
    extend(save.get_mut("pet")?, additions)?;
    let additions = json!({"cuddle": 0, "lesson": 0, "floating": 0});
    extend(save.pointer_mut("/pet/countdowns")?, additions)?;

    let pantry = save.pointer_mut("/belongings/pantry")?.as_object_mut()?;
    let additions = json!({"counted": Vec::from_iter(pantry.keys()), "products": {}, "placed": []});
    pantry.retain(|_, count| *count != 0);
    extend(save.get_mut("belongings")?, additions)
}

/// Adds the keeper's date and the pet's hours. Until now, days began as the pet's age said.
pub(super) fn to_format_3(save: &mut Value) -> Option<()> {
    let waited_ms = save.pointer("/pet/lived_ms")?.as_u64()? % 86_400_000;
    extend(
        save.get_mut("diary")?,
        json!({"date": null, "waited_ms": waited_ms}),
    )?;
    let additions = json!({"hours": {"bedtime": 1320, "waking": 420}, "time_at_hatching": null});
    extend(save.get_mut("pet")?, additions)?;
    extend(save.pointer_mut("/pet/countdowns")?, json!({"stays_up": 0}))
}

fn extend(object: &mut Value, additions: Value) -> Option<()> {
    let additions = additions.as_object()?.clone();
    object.as_object_mut()?.extend(additions);
    Some(())
}
