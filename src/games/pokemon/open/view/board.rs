//! The one screen that holds all that a decision needs.

use super::{Decision, OpenArena, die, options::conditions};
use crate::{
    engine::Colour,
    games::pokemon::{
        battle::{Side, Sides},
        view::{SPRITE_COLUMNS, SPRITE_ROWS, type_badges},
    },
    ui::{RenderOptions, layout, widgets},
};

const GAP: usize = 4;
const DICE_COLUMNS: usize = 2 * die::COLUMNS + 2;
/// A sprite may lose its feet, but no more.
const MIN_SPRITE_ROWS: usize = 7;

impl OpenArena {
    /// With the sprites where they fit, and else without.
    pub fn draw(&self, look: RenderOptions, progress: f32, title: &str) -> Vec<String> {
        let turn = self.arena.turn() + u32::from(self.decision.is_some() || self.is_rolling);
        let heading = widgets::heading(look, title, &format!("turn {}", turn.max(1)));
        let mut panels = self.arena.panels(look, progress, false);
        let half = look.width.saturating_sub(GAP) / 2;
        let side_by_side = |block: &dyn Fn(Side) -> Vec<String>| {
            let clipped =
                |side| Vec::from_iter(block(side).iter().map(|row| layout::clip(row, half)));
            layout::beside(&clipped(Side::Player), &clipped(Side::Foe), half + GAP)
        };
        let mut choices = Vec::new();
        if let Some(decision) = &self.decision {
            let ailments =
                Sides::each(|side| layout::flow(&conditions(&decision.sides[side]), ", ", half));
            let painted = |side: Side| {
                Vec::from_iter(
                    ailments[side]
                        .iter()
                        .map(|row| look.paint(Colour::Orange, row)),
                )
            };
            let beside_name =
                Sides::each(|side| self.name_row(decision, side, &painted(side), half, look));
            match (beside_name.player, beside_name.foe, panels.first_mut()) {
                (Some(left), Some(right), Some(names)) => {
                    *names = layout::pad(&left, half + GAP) + &right
                }
                _ => panels.extend(side_by_side(&painted)),
            }
            choices = side_by_side(&|side| {
                let mut rows = self.move_rows(decision, side, half, look);
                rows.extend(
                    Some(self.guard_cell(decision, side, look)).filter(|it| !it.is_empty()),
                );
                rows.extend(layout::flow(&decision.bench(side, look), "  ", half));
                rows
            });
        }
        let room = look.height.saturating_sub(1 + panels.len() + choices.len());
        let is_wide = look.width >= 2 * SPRITE_COLUMNS + DICE_COLUMNS + GAP;
        let rows = match is_wide && room >= MIN_SPRITE_ROWS {
            true => [
                self.stage(look, progress, room.min(SPRITE_ROWS)),
                panels,
                choices,
            ]
            .concat(),
            false => [panels, self.compact(look, progress)].concat(),
        };
        // On the smallest screens the heading goes first.
        let heading = (rows.len() < look.height).then_some(heading);
        layout::crop(heading.into_iter().chain(rows).collect(), look)
    }

    /// The name, its conditions and its types on one row, if they fit.
    fn name_row(
        &self,
        decision: &Decision,
        side: Side,
        conditions: &[String],
        columns: usize,
        look: RenderOptions,
    ) -> Option<String> {
        let it = &decision.sides[side];
        let left = format!("{} {}", look.bold(it.name), conditions.join(" "));
        let row = layout::spread(&left, &type_badges(self.data, &it.types, look), columns);
        (layout::width(&row) <= columns).then_some(row)
    }

    /// The two sprites, with the dice between them.
    fn stage(&self, look: RenderOptions, progress: f32, height: usize) -> Vec<String> {
        let columns = (look.width - DICE_COLUMNS - GAP) / 2;
        let sprites = Sides::each(|side| {
            let form = self.decision.as_ref().and_then(|it| it.sides[side].form);
            let mut rows = self.arena.sprite(side, form, look, columns, progress);
            rows.truncate(height);
            layout::on_floor(rows, height)
        });
        let mut middle = self.dice_rows(look, progress);
        let notes = self
            .decision
            .iter()
            .flat_map(|it| [it.threat_line(look), look.dim(it.speed_line())]);
        middle.extend(notes);
        let mut middle: Vec<_> = middle
            .iter()
            .map(|row| layout::centre(row, DICE_COLUMNS + GAP))
            .collect();
        // Each die is beside its sprite, so the labels are the first to go.
        middle.drain(..middle.len().saturating_sub(height));
        middle.splice(
            0..0,
            vec![String::new(); height.saturating_sub(MIN_SPRITE_ROWS + 1) / 2],
        );
        let left = layout::beside(&sprites.player, &middle, columns);
        layout::beside(&left, &sprites.foe, columns + DICE_COLUMNS + GAP)
    }

    /// The dice beside the moves, and then the other side in a line or two.
    fn compact(&self, look: RenderOptions, progress: f32) -> Vec<String> {
        let dice = self.dice_rows(look, progress);
        let Some(decision) = &self.decision else {
            return dice;
        };
        let (side, offset) = (decision.side, DICE_COLUMNS + 2);
        let mut own = vec![format!(
            "{}. {}.",
            decision.threat_line(look),
            decision.speed_line()
        )];
        own.extend(self.move_rows(decision, side, look.width.saturating_sub(offset), look));
        own.push(self.guard_cell(decision, side, look));
        let mut rows = layout::beside(&dice, &own, offset);
        let listed = |label: &str, mut cells: Vec<String>| {
            if let Some(first) = cells.first_mut() {
                *first = format!("{} {first}", look.dim(label));
            }
            layout::flow(&cells, "  ", look.width)
        };
        rows.extend(listed("Switch:", decision.bench(side, look)));
        rows.extend(listed("Their bench:", decision.bench(side.other(), look)));
        let moves = listed("Their moves:", their_moves(decision));
        if 4 + rows.len() + moves.len() <= look.height {
            rows.extend(moves);
        }
        rows
    }

    /// Six rows: whose each is, over the two dice.
    fn dice_rows(&self, look: RenderOptions, progress: f32) -> Vec<String> {
        let dice = Sides::each(|side| {
            let roll = match self.is_rolling {
                true => die::tumbling(self.dice[side], progress, side as u8),
                false => self.dice[side],
            };
            let label = layout::centre(&look.dim(self.label(side)), die::COLUMNS);
            [vec![label], die::draw(roll, look)].concat()
        });
        layout::beside(&dice.player, &dice.foe, DICE_COLUMNS - die::COLUMNS)
    }
}

fn their_moves(decision: &Decision) -> Vec<String> {
    let usable = decision.sides[decision.side.other()]
        .moves
        .iter()
        .filter(|it| it.pp > 0);
    let cells = usable.map(|it| match it.damage {
        0 => it.name.to_owned(),
        damage => format!("{} {damage}", it.name),
    });
    cells.collect()
}
