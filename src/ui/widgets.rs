//! Bars, frames and rules, so that every game has the same look.

use std::borrow::Cow;

use super::{RenderOptions, layout};
use crate::engine::Colour;

const FULL: &str = "████████████████████████████████";
const EMPTY: &str = "░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░";
const PIECE_BYTES: usize = '█'.len_utf8();

/// A meter `columns` wide. It looks empty only at 0, and full only when full.
pub fn bar(look: RenderOptions, colour: Colour, value: u32, max: u32, columns: usize) -> String {
    let mut bar = String::new();
    push_bar(&mut bar, look, colour, (value, max), columns);
    bar
}

fn push_bar(
    line: &mut String,
    look: RenderOptions,
    colour: Colour,
    (value, max): (u32, u32),
    columns: usize,
) {
    let share = u64::from(value.min(max)) * columns as u64 / u64::from(max.max(1));
    let filled = (share as usize).max(usize::from(value > 0)).min(columns);
    look.push(line, colour, &run_of(FULL, filled));
    look.push(line, Colour::Grey, &run_of(EMPTY, columns - filled));
}

/// So many of the pieces that `stock` is made of.
fn run_of(stock: &'static str, count: usize) -> Cow<'static, str> {
    match stock.get(..count * PIECE_BYTES) {
        Some(run) => run.into(),
        None => stock[..PIECE_BYTES].repeat(count).into(),
    }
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
    let mut line = String::with_capacity(PIECE_BYTES * columns);
    push_health_bar(&mut line, look, (hp, max), columns);
    line
}

pub fn push_health_bar(
    line: &mut String,
    look: RenderOptions,
    (hp, max): (u32, u32),
    columns: usize,
) {
    let (mut hp_digits, mut max_digits) = (itoa::Buffer::new(), itoa::Buffer::new());
    let (hp_digits, max_digits) = (hp_digits.format(hp), max_digits.format(max));
    line.push_str("HP ");
    if !look.is_plain() {
        let padding = max_digits.len().saturating_sub(hp_digits.len());
        let others = "HP  /".len() + padding + hp_digits.len() + max_digits.len();
        push_bar(
            line,
            look,
            health_colour(hp, max),
            (hp, max),
            columns.saturating_sub(others),
        );
        layout::push_spaces(line, 1 + padding);
    }
    line.push_str(hp_digits);
    line.push('/');
    line.push_str(max_digits);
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
        let long = "█".repeat(50) + &"░".repeat(50);
        assert_eq!(bar(look, Colour::Green, 1, 2, 100), long);
    }
}
