//! What this turn sets off besides the moves, and the rules that the fight is under.

use super::{Decision, OpenArena};
use crate::{
    engine::Colour,
    games::pokemon::battle::Side,
    ui::{RenderOptions, layout},
};

const GAP: &str = "  ";

impl Decision {
    /// What a side's charms take before anyone moves.
    pub(super) fn head_start(&self, side: Side) -> u32 {
        let due = self.sides[side].charms.iter();
        due.filter_map(|it| it.first).sum()
    }

    /// In the order in which they happen.
    pub(super) fn notes(&self) -> Vec<String> {
        let (mut notes, mut after, mut next) = (Vec::new(), Vec::new(), Vec::new());
        for (side, whose, who) in [
            (self.side, "", "you attack"),
            (self.side.other(), "foe's ", "it attacks"),
        ] {
            for due in &self.sides[side].charms {
                let mut name = format!("{whose}{}", due.name);
                if due.costs > 0 {
                    name += &format!(" -{} HP", due.costs);
                }
                match due.first {
                    Some(hp) => notes.push(format!("First: {name}, for {hp}.")),
                    None if due.on_attack => after.push(format!("{name} if {who}")),
                    None => after.push(name),
                }
            }
            next.extend(self.sides[side].next_roll.map(|it| format!("{whose}{it}")));
        }
        notes.extend((!after.is_empty()).then(|| format!("After: {}.", after.join(", "))));
        notes.extend((!next.is_empty()).then(|| format!("Next die: {}.", next.join(", "))));
        notes
    }
}

impl OpenArena {
    /// The turn's notes, and then each rule that there is room for, in full or by name.
    pub(super) fn notes_row(&self, columns: usize, look: RenderOptions) -> String {
        let notes = self.decision.iter().flat_map(Decision::notes);
        let mut row = Vec::from_iter(notes.map(|it| look.paint(Colour::Violet, it)));
        for &(name, about) in self.rules.iter().flatten() {
            let name = look.paint(Colour::Orange, name);
            let room = columns.saturating_sub(layout::width(&row.join(GAP)));
            let room = room.saturating_sub(if row.is_empty() { 0 } else { GAP.len() });
            let forms = [format!("{name}: {}", look.dim(about)), name];
            row.extend(forms.into_iter().find(|it| layout::fits(it, room)));
        }
        layout::clip(&row.join(GAP), columns)
    }
}
