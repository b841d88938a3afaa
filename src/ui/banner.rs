//! The age rating that opens every game.

use super::{RenderOptions, layout, widgets};
use crate::engine::Colour;

const RATING: &str = "Rated 12+";

/// The rating above the game's title art.
pub fn full(
    look: RenderOptions,
    reason: &str,
    title: Vec<String>,
    how_to_leave: &str,
) -> Vec<String> {
    let rating = format!("{}: {reason}.", look.shout(Colour::Yellow, RATING));
    let advice = format!("Younger than 12? {how_to_leave} to leave.");
    if look.is_plain() {
        return [vec![rating, advice], title].concat();
    }
    let inside = layout::width(&advice).max(layout::width(&rating)) + 4;
    let words = [rating, advice];
    let boxed = if inside + 2 <= look.width {
        let centred = words.map(|row| layout::centre(&row, inside));
        widgets::frame(look, Colour::Yellow, &centred, inside)
    } else {
        layout::wrap_all(&words, look.width)
    };
    let mut rows = layout::centre_block(&boxed, look.width);
    rows.push(String::new());
    rows.extend(layout::centre_block(&title, look.width));
    rows
}

/// For a player whose command line has already said what to play.
pub fn one_line(look: RenderOptions, reason: &str) -> String {
    let rating = look.paint(Colour::Yellow, RATING);
    rating + &look.dim(format!(": {reason}. Younger? Ctrl-C leaves."))
}
