//! A prompt as text: the question, and as much of its choices as there is room for.

use std::ops::Deref;

use super::{Medium, RenderOptions, layout};
use crate::engine::{Colour, Offer, Prompt};

pub const MORE_CHOICES: &str = "Enter shows all the choices.";
const INDENT: &str = "  ";

/// At most `look.height` rows, if the question itself fits in that.
pub fn draw<C>(prompt: &Prompt<C>, look: RenderOptions) -> Vec<String> {
    let shown: Vec<&Offer> = prompt.shown().map(Deref::deref).collect();
    draw_offers(&prompt.question, &shown, look)
}

fn draw_offers(question: &str, shown: &[&Offer], look: RenderOptions) -> Vec<String> {
    let question = look.bold(question);
    if shown
        .iter()
        .all(|o| o.number.is_none() && o.note.is_empty())
    {
        let names: Vec<String> = shown.iter().map(|item| name(item, look)).collect();
        let line = format!("{question}  {}", names.join(&separator(look)));
        if layout::fits(&line, look.width) {
            return vec![line.trim_end().to_owned()];
        }
    }
    let mut rows = layout::wrap(&question, look.width);
    let room = look.height.saturating_sub(rows.len());
    rows.extend(table(shown, look.with_height(room)));
    rows
}

/// The items with their notes if those fit, else without, else as many as fit.
fn table(items: &[&Offer], look: RenderOptions) -> Vec<String> {
    let columns = look.width.saturating_sub(INDENT.len());
    let mut rows = arrange(items, look, columns, true);
    if look.medium == Medium::Screen {
        rows = rows
            .iter()
            .flat_map(|row| layout::wrap_hanging(row, columns))
            .collect();
    }
    if rows.len() > look.height
        || (!look.is_plain() && !rows.iter().all(|row| layout::fits(row, columns)))
    {
        rows = arrange(items, look, columns, false);
    }
    if rows.len() > look.height {
        rows.truncate(look.height);
        if let Some(last) = rows.last_mut() {
            *last = look.dim(MORE_CHOICES);
        }
    }
    rows.iter().map(|row| [INDENT, row].concat()).collect()
}

/// One row of an arrow-key menu.
pub fn label(item: &Offer, look: RenderOptions) -> String {
    let (number, name) = (number(item, look), name(item, look));
    if item.note.is_empty() {
        return [number, name].concat();
    }
    let mut note = ["(", &item.note, ")"].concat();
    if !look.is_plain() {
        note = look.dim(note);
    }
    [&number, &name, " ", &note].concat()
}

/// Numbered or annotated items go in a grid, and bare words run along the line after it.
fn arrange(items: &[&Offer], look: RenderOptions, columns: usize, notes: bool) -> Vec<String> {
    let (mut cells, mut words) = (Vec::new(), Vec::new());
    for item in items {
        match item.number {
            _ if notes && !item.note.is_empty() => cells.push(label(item, look)),
            Some(_) => cells.push([number(item, look), name(item, look)].concat()),
            None => words.push(name(item, look)),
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

fn number(item: &Offer, look: RenderOptions) -> String {
    let number = item.number.map(|n| look.dim(format_args!("{n} ")));
    number.unwrap_or_default()
}

fn name(item: &Offer, look: RenderOptions) -> String {
    look.paint(Colour::Cyan, &*item.name)
}

fn separator(look: RenderOptions) -> String {
    look.dim(if look.is_plain() { ", " } else { " / " })
}
