//! Draws a chart: with names for `map`, and in miniature for the scene.

use std::ops::RangeInclusive;

use crate::{
    engine::{Colour, Direction, text::list},
    games::dungeon::rules::{Chart, Mark, Square},
    ui::{RenderOptions, layout, widgets},
};

const LABEL_WIDTH: usize = 9;
/// A label, its brackets, and the path to the next.
const SQUARE_WIDTH: usize = LABEL_WIDTH + 3;
const MAX_SQUARES_DOWN: usize = 9;
const MINIATURE_SQUARES_ACROSS: usize = 5;

pub fn page(chart: &Chart, look: RenderOptions) -> Vec<String> {
    if look.is_plain() {
        return in_words(chart);
    }
    let size = ((look.width + 1) / SQUARE_WIDTH, MAX_SQUARES_DOWN);
    let legend = [
        (Mark::Here, "you"),
        (Mark::Visited, "been"),
        (Mark::Unvisited, "not yet"),
        (Mark::Locked, "locked"),
    ];
    let legend = legend.map(|(mark, meaning)| bracketed(mark, meaning, look));
    let mut rows = vec![widgets::heading(look, "Map", &legend.join(" "))];
    rows.extend(draw(chart, size, SQUARE_WIDTH - 1, look, |square| {
        bracketed(square.mark, &layout::clip(&square.label, LABEL_WIDTH), look)
    }));
    rows
}

pub fn miniature(chart: &Chart, rows: usize, look: RenderOptions) -> Vec<String> {
    draw(
        chart,
        (MINIATURE_SQUARES_ACROSS, rows.div_ceil(2)),
        1,
        look,
        |square| {
            let (symbol, _, colour) = style(square.mark);
            look.shout(colour, symbol)
        },
    )
}

fn style(mark: Mark) -> (char, [char; 2], Colour) {
    match mark {
        Mark::Here => ('@', ['>', '<'], Colour::Yellow),
        Mark::Visited => ('o', ['[', ']'], Colour::Green),
        Mark::Stairs => ('>', ['[', ']'], Colour::Cyan),
        Mark::Unvisited => ('?', ['(', ')'], Colour::Grey),
        Mark::Locked => ('#', ['#', '#'], Colour::Red),
    }
}

fn bracketed(mark: Mark, label: &str, look: RenderOptions) -> String {
    let (_, [open, close], colour) = style(mark);
    look.paint(colour, format!("{open}{label}{close}"))
}

/// The squares nearest the hero, at most `size` of them, each `width` columns wide.
fn draw(
    chart: &Chart,
    size: (usize, usize),
    width: usize,
    look: RenderOptions,
    face: impl Fn(&Square) -> String,
) -> Vec<String> {
    let mut rows = Vec::new();
    let columns = window(chart, size.0, |square| square.spot.0);
    for y in window(chart, size.1, |square| square.spot.1) {
        let (mut row, mut below) = (String::new(), String::new());
        for x in columns.clone() {
            let square = chart.places.iter().find(|square| square.spot == (x, y));
            let path =
                |way, line: &str, columns| match square.is_some_and(|s| s.exits.contains(&way)) {
                    true => look.dim(line.repeat(columns)),
                    false => " ".repeat(columns),
                };
            let face = square.map(&face).unwrap_or_default();
            let spare = width.saturating_sub(layout::width(&face));
            row += &path(Direction::West, "-", spare / 2);
            row += &face;
            row += &path(Direction::East, "-", spare - spare / 2 + 1);
            below += &layout::centre(&path(Direction::South, "|", 1), width);
            below.push(' ');
        }
        rows.extend([row, below].map(|row| row.trim_end().to_owned()));
    }
    rows.pop();
    rows
}

fn window(chart: &Chart, most: usize, axis: impl Fn(&Square) -> i32) -> RangeInclusive<i32> {
    let all = || chart.places.iter().map(&axis);
    let (low, high) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    let here = chart.places.iter().find(|square| square.mark == Mark::Here);
    let span = (most.max(1) as i32 - 1).min(high - low);
    let first = (here.map_or(low, &axis) - span / 2).clamp(low, high - span);
    first..=first + span
}

fn in_words(chart: &Chart) -> Vec<String> {
    let line = |square: &Square| {
        let standing = match square.mark {
            Mark::Here => "you are here",
            Mark::Visited => "visited",
            Mark::Stairs => "the stairs",
            Mark::Unvisited => "not visited",
            Mark::Locked => "locked",
        };
        let exits = square.exits.iter().filter_map(|way| {
            let to = chart
                .places
                .iter()
                .find(|to| to.spot == way.step(square.spot))?;
            Some(format!("{way} to {}", to.name))
        });
        format!("{} ({standing}): {}.", square.name, list(exits, "and"))
    };
    chart.places.iter().map(line).collect()
}
