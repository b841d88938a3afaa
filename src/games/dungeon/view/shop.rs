//! A shop's two tables: what it sells, and what it pays.

use super::{
    pages::{figures, several},
    scene::{purse, stacked},
};
use crate::{
    engine::Colour,
    games::dungeon::{event::Article, rules::Now},
    ui::{RenderOptions, layout, widgets},
};

/// What a cell of the bids takes besides the name: its number, its price and a gap.
const AROUND_A_NAME: usize = 11;

pub fn wares(items: &[Article], gold: u32, look: RenderOptions) -> Vec<String> {
    let names = Vec::from_iter(items.iter().map(|article| article.item.to_string()));
    let row = |(number, article): (u32, &Article)| {
        let (name, price) = (article.item.as_str(), article.price.unwrap_or(0));
        let figures = figures(article).unwrap_or_default();
        let better = if article.upgrade { " better" } else { "" };
        if look.is_plain() {
            return format!("{number} {name}: {price} gold, {figures}{better}");
        }
        let row = format!(
            "{} {figures}",
            priced(number, name, layout::widest(&names), price)
        );
        let row = match price <= gold {
            true => row + &look.paint(Colour::Green, better),
            false => look.dim(row + better),
        };
        layout::clip(&row, look.width)
    };
    (1..).zip(items).map(row).collect()
}

/// In two columns, since a hero's bag soon outgrows the screen.
pub fn bids(items: &[Article], look: RenderOptions) -> Vec<String> {
    let names = Vec::from_iter(items.iter().map(|lot| several(&lot.item, lot.count)));
    let room = layout::widest(&names).min((look.width / 2).saturating_sub(AROUND_A_NAME));
    let cell = |(number, (name, lot)): (u32, (&String, &Article))| {
        let price = lot.sells_for.unwrap_or(0);
        match look.is_plain() {
            true => format!("{number} {name}: {price} gold"),
            false => priced(number, name, room, price),
        }
    };
    let cells: Vec<_> = (1..).zip(names.iter().zip(items)).map(cell).collect();
    match look.is_plain() {
        true => cells,
        false => layout::grid(&cells, look.width),
    }
}

fn priced(number: u32, name: &str, columns: usize, price: u32) -> String {
    let name = layout::pad(&layout::clip(name, columns), columns);
    format!("{number:>2} {name} {price:>4}g")
}

pub fn buying(now: Now, look: RenderOptions) -> Vec<Vec<String>> {
    let table = wares(&now.wares(), now.tale.hero.gold, look);
    counter("For sale", table, now, look)
}

pub fn selling(now: Now, look: RenderOptions) -> Vec<Vec<String>> {
    counter(
        "The shop pays, for each",
        bids(&now.bids(), look),
        now,
        look,
    )
}

/// A table stays on screen while the hero chooses, however many answers that takes.
fn counter(title: &str, table: Vec<String>, now: Now, look: RenderOptions) -> Vec<Vec<String>> {
    let heading = widgets::heading(look, title, &purse(now.tale.hero.gold, look));
    let mut first = table.clone();
    first.truncate(look.height.saturating_sub(2));
    let more = look.dim("Enter shows all the choices.");
    vec![
        stacked(&heading, table, []),
        stacked(&heading, first, [more]),
    ]
}
