//! A workbook's cell styles, and the variants of them that written text needs.

use std::collections::HashMap;

use crate::spreadsheet::xml::Element;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Needs {
    /// From the top of the cell, so that the first line is never the one cut off.
    pub wrapping: bool,
    /// It keeps text such as `=1` text when it is edited.
    pub quote_prefix: bool,
}

pub struct Styles<'a> {
    /// The `cellXfs`, which a very plain workbook lacks.
    list: Option<&'a mut Element>,
    variants: HashMap<(u32, Needs), u32>,
}

impl<'a> Styles<'a> {
    pub fn new(part: Option<&'a mut Element>) -> Self {
        Self {
            list: part.and_then(|it| it.child_mut("cellXfs")),
            variants: HashMap::new(),
        }
    }

    pub fn wraps(&self, style: u32) -> bool {
        let style = self
            .list
            .as_ref()
            .and_then(|it| it.children.get(style as usize));
        style
            .and_then(|it| it.child("alignment"))
            .is_some_and(|it| it.is("wrapText"))
    }

    /// A style that is like `base` in all but these needs.
    pub fn variant(&mut self, base: u32, needs: Needs) -> u32 {
        let list = self.list.as_deref_mut();
        let made = || add_variant(list?, base, needs);
        *self
            .variants
            .entry((base, needs))
            .or_insert_with(|| made().unwrap_or(base))
    }
}

/// `None` if `base` serves.
fn add_variant(list: &mut Element, base: u32, needs: Needs) -> Option<u32> {
    let old = list.children.get(base as usize)?;
    let mut new = old.clone();
    let is_wrapped =
        |it: &Element| it.is("wrapText") && it.get("vertical").is_some_and(|it| it == "top");
    if needs.wrapping && !old.child("alignment").is_some_and(is_wrapped) {
        let alignment = new.set("applyAlignment", 1).ensure("alignment", &[]);
        alignment.set("wrapText", 1).set("vertical", "top");
    }
    if needs.quote_prefix && !old.is("quotePrefix") {
        new.set("quotePrefix", 1);
    }
    if new == *old {
        return None;
    }
    list.children.push(new);
    let count = list.children.len();
    list.set("count", count);
    Some(count as u32 - 1)
}
