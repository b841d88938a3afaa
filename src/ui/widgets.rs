//! Bars, frames and rules, so that every game has the same look.

use super::{RenderOptions, layout};
use crate::engine::Colour;

/// A meter `columns` wide. It looks empty only at 0, and full only when full.
pub fn bar(look: RenderOptions, colour: Colour, value: u32, max: u32, columns: usize) -> String {
    let share = u64::from(value.min(max)) * columns as u64 / u64::from(max.max(1));
    let filled = (share as usize).max(usize::from(value > 0)).min(columns);
    look.paint(colour, "█".repeat(filled)) + &look.dim("░".repeat(columns - filled))
}

/// Green, then yellow at a half, then red at a fifth.
pub fn health_colour(value: u32, max: u32) -> Colour {
    match u64::from(value) * 100 / u64::from(max.max(1)) {
        0..=20 => Colour::Red,
        21..=50 => Colour::Yellow,
        _ => Colour::Green,
    }
}

/// `HP ████░░ 12/20`, `columns` wide in all; in plain words, `HP 12/20`.
pub fn health_bar(look: RenderOptions, hp: u32, max: u32, columns: usize) -> String {
    if look.is_plain() {
        return format!("HP {hp}/{max}");
    }
    let figures = format!("{hp:>digits$}/{max}", digits = max.to_string().len());
    let room = columns.saturating_sub("HP  ".len() + figures.len());
    let bar = bar(look, health_colour(hp, max), hp, max, room);
    format!("HP {bar} {figures}")
}

/// Where a draining or filling bar stands, `progress` (0 to 1) of the way.
pub fn between(from: u32, to: u32, progress: f32) -> u32 {
    (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(progress)).round() as u32
}

/// A box round `rows`, with `inside` columns between its sides.
pub fn frame(look: RenderOptions, colour: Colour, rows: &[String], inside: usize) -> Vec<String> {
    let edge = |corner: char| look.paint(colour, format!("{corner}{}{corner}", "-".repeat(inside)));
    let side = look.paint(colour, '|');
    let fitted = |row: &String| layout::pad(&layout::clip(row, inside), inside);
    let mut framed = vec![edge('.')];
    framed.extend(rows.iter().map(|r| format!("{side}{}{side}", fitted(r))));
    framed.push(edge('\''));
    framed
}

/// `── title ─────── aside ──` across the screen; in plain words, `title. aside.`
pub fn heading(look: RenderOptions, title: &str, aside: &str) -> String {
    if look.is_plain() {
        let parts = [title, aside].into_iter().filter(|part| !part.is_empty());
        return parts.collect::<Vec<_>>().join(". ") + ".";
    }
    let rule = |columns: usize| look.dim("─".repeat(columns));
    let left = format!("{} {} ", rule(2), look.bold(title));
    let right = format!(" {aside} {}", rule(2));
    let room = look.width.min(80).saturating_sub(layout::width(&left));
    match room.checked_sub(layout::width(&right)) {
        Some(gap) if !aside.is_empty() => left + &rule(gap) + &right,
        _ => left + &rule(room),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_never_hides_the_last_point_or_the_first_loss() {
        let look = RenderOptions::scrolling(false, false);
        let bars = [0, 1, 199, 200].map(|hp| bar(look, Colour::Green, hp, 200, 4));
        assert_eq!(bars, ["░░░░", "█░░░", "███░", "████"]);
    }
}
