//! Formulas that count the results. Excel works them out again when the workbook asks it to, but
//! LibreOffice only if they have no stored value.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use quick_xml::escape::unescape;

use crate::spreadsheet::{package::Package, xml::Element};

/// The tabs that are `edited`, and those whose formulas lead to one of them.
pub fn tabs<'a>(
    package: &mut Package,
    edited: HashSet<&'a str>,
    parts: &'a HashMap<String, String>,
) -> Result<HashSet<&'a str>> {
    let mut others = Vec::new();
    for (name, part) in parts
        .iter()
        .filter(|(name, _)| !edited.contains(name.as_str()))
    {
        others.push((name.as_str(), references(package, part)?));
    }
    let (mut stale, mut unvisited) = (edited.clone(), Vec::from_iter(edited));
    while let Some(tab) = unvisited.pop() {
        let mention = bare(tab) + "!";
        // A bracket names a column of a table, which may be on any tab.
        for (name, _) in others.extract_if(.., |(_, it)| it.contains(&mention) || it.contains('['))
        {
            stale.insert(name);
            unvisited.push(name);
        }
    }
    Ok(stale)
}

/// Those of a tab's formulas that look beyond it, end to end.
fn references(package: &mut Package, part: &str) -> Result<String> {
    let (mut elements, mut found) = (package.elements(part)?, String::new());
    let mut depth = 0;
    loop {
        match elements.enter()? {
            Some(formula) if formula.name() == "f" => {
                let text = elements.finish(formula)?.text;
                found.extend(
                    text.contains(['!', '['])
                        .then(|| bare(&unescape(&text).unwrap_or_default())),
                );
            }
            Some(_) => depth += 1,
            None if depth > 1 => depth -= 1,
            None => return Ok(found),
        }
    }
}

/// A formula puts quotes round some names, and doubles those in them.
fn bare(text: &str) -> String {
    text.replace('\'', "").to_lowercase()
}

/// A row of a table keeps its values, which are read, but for a count that stands beside it.
pub fn forget_values(row: &mut Element, is_in_table: bool) {
    let is_stale = |formula: &Element| !is_in_table || formula.text.contains("COUNTIF");
    for cell in row
        .children
        .iter_mut()
        .filter(|it| it.child("f").is_some_and(is_stale))
    {
        cell.unset("t").children.retain(|it| it.name() != "v");
    }
}
