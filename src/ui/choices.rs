//! A prompt as text: the question, and as much of its choices as there is room for.

use super::{Look, layout};
use crate::engine::{Colour, Listing, Offer, Prompt};

const INDENT: &str = "  ";

/// At most `look.height` rows, if the question itself fits in that.
pub fn draw<C>(prompt: &Prompt<C>, look: Look) -> Vec<String> {
    let shown = prompt.listed().filter(|o| o.listing == Listing::Shown);
    let shown: Vec<&Offer<C>> = shown.collect();
    let question = look.bold(&prompt.question);
    if shown
        .iter()
        .all(|o| o.number.is_none() && o.note.is_empty())
    {
        let names: Vec<String> = shown.iter().map(|offer| name(offer, look)).collect();
        let line = format!("{question}  {}", names.join(&separator(look)));
        if layout::width(&line) <= look.width {
            return vec![line.trim_end().to_owned()];
        }
    }
    let mut rows = layout::wrap(&question, look.width);
    let room = look.height.saturating_sub(rows.len());
    rows.extend(table(&shown, look.with_height(room)));
    rows
}

/// The offers with their notes if those fit, else without, else as many as fit.
pub fn table<C>(offers: &[&Offer<C>], look: Look) -> Vec<String> {
    let columns = look.width.saturating_sub(INDENT.len());
    let mut rows = arrange(offers, look, columns, true);
    if rows.len() > look.height || (!look.is_plain() && layout::widest(&rows) > columns) {
        rows = arrange(offers, look, columns, false);
    }
    if rows.len() > look.height {
        rows.truncate(look.height);
        if let Some(last) = rows.last_mut() {
            *last = look.dim("Enter shows all the choices.");
        }
    }
    rows.iter().map(|row| format!("{INDENT}{row}")).collect()
}

/// One row of an arrow-key menu.
pub fn label<C>(offer: &Offer<C>, look: Look) -> String {
    let number = offer.number.map(|n| look.dim(format!("{n} ")));
    let label = number.unwrap_or_default() + &name(offer, look);
    match (offer.note.as_str(), look.is_plain()) {
        ("", _) => label,
        (note, true) => format!("{label} ({note})"),
        (note, false) => format!("{label} {}", look.dim(format!("({note})"))),
    }
}

/// Numbered or annotated offers go in a grid, and bare words run along the line after it.
fn arrange<C>(offers: &[&Offer<C>], look: Look, columns: usize, notes: bool) -> Vec<String> {
    let (mut cells, mut words) = (Vec::new(), Vec::new());
    for offer in offers {
        match offer.number {
            _ if notes && !offer.note.is_empty() => cells.push(label(offer, look)),
            Some(n) => cells.push(look.dim(format!("{n} ")) + &name(offer, look)),
            None => words.push(name(offer, look)),
        }
    }
    let mut rows = if look.is_plain() {
        cells
    } else {
        layout::grid(&cells, columns)
    };
    rows.extend(layout::flow(&words, &separator(look), columns));
    rows
}

fn name<C>(offer: &Offer<C>, look: Look) -> String {
    look.paint(Colour::Cyan, &offer.name)
}

fn separator(look: Look) -> String {
    look.dim(if look.is_plain() { ", " } else { " / " })
}
