//! Makes a tab's tables and filters take in what is added beside or under them. Left out, results
//! would stay where they are while their rows were sorted.

use super::edits::Edits;
use crate::spreadsheet::{area::Area, xml::Element};

/// `None` if it stays as it is.
pub fn grown(mut table: Element, edits: &Edits) -> Option<Element> {
    let area = Area::parse(&table.get("ref")?)?;
    // One that a query fills has its columns listed elsewhere too.
    if table.get("tableType").is_some_and(|it| it != "worksheet") {
        return None;
    }
    let columns = table.child_mut("tableColumns")?;
    let mut wider = 0;
    for heading in edits.headings_beside(area) {
        let is_taken = |it: &Element| {
            it.get("name")
                .is_some_and(|it| it.eq_ignore_ascii_case(heading))
        };
        if columns.children.iter().any(is_taken) {
            break;
        }
        let id = columns
            .children
            .iter()
            .filter_map(|it| it.number("id"))
            .max()?;
        let mut column = columns.another("tableColumn");
        column.set("id", id.checked_add(1)?).set("name", heading);
        columns.children.push(column);
        wider += 1;
    }
    columns.set("count", columns.children.len());
    let has_totals = table.number("totalsRowCount").is_some_and(|it| it > 0);
    let longer = u32::from(!has_totals && edits.continues == Some(area.bottom));
    grow(area, &mut table, wider, longer);
    if let Some(filter) = table.child_mut("autoFilter") {
        grow(Area::parse(&filter.get("ref")?)?, filter, wider, longer);
    }
    (wider + longer > 0).then_some(table)
}

/// A tab's own filter, outside any table.
pub fn widen_filter(filter: &mut Element, edits: &Edits) {
    if let Some(area) = filter.get("ref").and_then(|it| Area::parse(&it)) {
        let wider = edits.headings_beside(area).len() as u32;
        grow(area, filter, wider, 0);
    }
}

fn grow(mut area: Area, element: &mut Element, wider: u32, longer: u32) {
    (area.right, area.bottom) = (area.right + wider, area.bottom.saturating_add(longer));
    element.set("ref", area);
}
