//! Lengths of time in words.

use crate::engine::{
    Name,
    text::{counted, list},
};
use crate::games::pet::state::Outlook;

/// How long a pet can be left, rounded down.
pub fn outlook_text(name: &Name, outlook: Outlook) -> String {
    match outlook.safe_seconds {
        None => format!("No time passes for {name} until you are back."),
        Some(0) => format!("{name} needs care now, and should not be left."),
        Some(seconds) => format!("{name} can be left for {}.", duration_text(seconds)),
    }
}

/// In its two largest units.
pub fn duration_text(seconds: u64) -> String {
    let parts = [
        (seconds / 86_400, "day"),
        (seconds / 3_600 % 24, "hour"),
        (seconds / 60 % 60, "minute"),
        (seconds % 60, "second"),
    ];
    let largest = parts.iter().position(|&(count, _)| count > 0).unwrap_or(3);
    let shown = parts.iter().skip(largest).take(2);
    let shown = shown.filter(|&&(count, _)| count > 0 || seconds == 0);
    list(shown.map(|&(count, unit)| counted(count, unit)), "and")
}
