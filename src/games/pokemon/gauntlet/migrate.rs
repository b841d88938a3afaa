//! Upgrades stored saves. Each step spells out its own format, whatever the types become.

use jiff::civil::Date;
use serde_json::{Value, json};

/// Lists the dailies, where there was only the latest, and the runs, where there were two.
pub(super) fn to_format_2(save: &mut Value) -> Option<()> {
    let save = save.as_object_mut()?;
    let mut runs = Vec::from_iter(
        ["run", "daily_run"]
            .iter()
            .filter_map(|it| save.remove(*it)),
    );
    runs.retain(Value::is_object);
    let profile = save.get_mut("profile")?.as_object_mut()?;
    let latest = profile.remove("daily").filter(Value::is_object);
    let mut dailies = Vec::new();
    if let Some(mut result) = latest.clone() {
        result["hinted"] = false.into();
        result["is_finished"] = true.into();
        dailies.push(result);
    }
    for run in &mut runs {
        run["source"] = "unknown".into();
        let is_past_draft = run["phase"].is_object() && run["phase"].get("draft").is_none();
        if let Some(date) = date_of(run).filter(|_| is_past_draft && run["practice"] == false) {
            let day_before = latest
                .iter()
                .find(|it| date_of(it) == date.yesterday().ok());
            let streak = day_before.and_then(|it| it["streak"].as_u64()).unwrap_or(0);
            dailies.push(json!({
                "date": date, "won": run["won"].as_array()?.len(), "score": run["score"],
                "streak": streak.saturating_add(1), "hinted": run["hinted"], "is_finished": false,
            }));
        }
    }
    profile.insert("dailies".to_owned(), dailies.into());
    save.insert("runs".to_owned(), runs.into());
    Some(())
}

fn date_of(it: &Value) -> Option<Date> {
    it["date"].as_str()?.parse().ok()
}
