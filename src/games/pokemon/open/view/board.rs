//! The one screen that holds all that a decision needs.
//!
//! Each thing has its own rows, which depend on the screen and never on the position. So nothing
//! moves during a battle: what is too long for its row is shortened.

use super::{
    OpenArena, StandIn, die,
    options::{ailment_in_words, briefly, conditions},
};
use crate::{
    engine::Colour,
    games::pokemon::{
        battle::{Side, Sides},
        data::MAX_MOVES,
        view::{SPRITE_COLUMNS, SPRITE_ROWS, type_badges},
    },
    ui::{RenderOptions, layout, widgets},
};

const GAP: usize = 4;
const DICE_COLUMNS: usize = 2 * die::COLUMNS + 2;
const NAME_COLUMNS: usize = 10;
/// A sprite may lose its feet, but no more.
const MIN_SPRITE_ROWS: usize = 7;

impl OpenArena {
    /// With the sprites where they fit, and else without.
    pub fn draw(&self, look: RenderOptions, progress: f32, title: &str) -> Vec<String> {
        self.draw_with(look, progress, (title, ""), None)
    }

    /// `clock` follows the turn.
    pub fn draw_with(
        &self,
        look: RenderOptions,
        progress: f32,
        (title, clock): (&str, &str),
        stand_in: StandIn,
    ) -> Vec<String> {
        // While nobody is asked, a long list or a long story covers the board's last rows.
        let height = match self.decision {
            Some(_) => look.height,
            None => look.height.max(self.height.get()),
        };
        self.height.set(height);

        let turn = self.arena.turn() + u32::from(self.decision.is_some() || self.is_rolling);
        let turn = format!("turn {}{clock}", turn.max(1));
        let heading = |title: &str| widgets::heading(look, title, &turn);
        // Notes that have no row of their own take the title's place.
        let noted = match self.notes_row(look.width, look) {
            notes if notes.is_empty() => heading(title),
            notes if layout::fits(&format!("{notes}  {turn}"), look.width) => {
                layout::spread(&notes, &look.dim(&turn), look.width)
            }
            notes => notes,
        };
        let panels = side_by_side(look, |side, columns| {
            self.panel(side, columns, look, progress)
        });
        let mut choices = self.choices(look);
        let room = height.saturating_sub(1 + panels.len() + choices.len());
        let is_wide = look.width >= 2 * SPRITE_COLUMNS + DICE_COLUMNS + GAP;
        let rows = if is_wide && room >= MIN_SPRITE_ROWS {
            let has_notes_row = self.rules.is_some() && room > MIN_SPRITE_ROWS;
            choices.extend(has_notes_row.then(|| self.notes_row(look.width, look)));
            choices.retain(|_| !self.is_over);
            let room = room - usize::from(has_notes_row);
            let stage = self.stage(look, progress, room.min(SPRITE_ROWS), stand_in);
            let top = if has_notes_row { heading(title) } else { noted };
            [vec![top], stage, panels, choices].concat()
        } else {
            let mut rows = [panels, self.compact(look, progress)].concat();
            let heading = (rows.len() < height).then_some(noted);
            rows.truncate(if self.is_over { 2 } else { rows.len() });
            heading.into_iter().chain(rows).collect()
        };
        layout::crop(rows, look)
    }

    /// Two rows: the name with its bar, and the types with the conditions.
    fn panel(&self, side: Side, columns: usize, look: RenderOptions, progress: f32) -> Vec<String> {
        let Some(card) = self.arena.card(side) else {
            return Vec::new();
        };
        let name = layout::pad(&layout::clip(card.name, columns / 2), NAME_COLUMNS);
        let (hp, max) = (self.arena.hp_shown(side, progress), card.max_hp);
        let figures = format!("{hp:>digits$}/{max}", digits = max.to_string().len());
        let room = columns.saturating_sub(layout::width(&name) + figures.len() + 2);
        let bar = widgets::bar(look, widgets::health_colour(hp, max), hp, max, room);

        let (types, words) = match &self.decision {
            Some(decision) => {
                let it = &decision.sides[side];
                let is_open = side != decision.side && !it.can_guard && !it.stopped;
                let mut words = conditions(it);
                words.extend(is_open.then(|| "cannot guard".to_owned()));
                (&it.types, words)
            }
            None => {
                let ailment = card.status.map(|it| ailment_in_words(it).to_owned());
                (&card.types, Vec::from_iter(ailment))
            }
        };
        let level = card.level.map(|it| format!("L{it} ")).unwrap_or_default();
        let kinds = level + &type_badges(self.data, types, look);
        let mut words = words.join(", ");
        if layout::width(&kinds) + 1 + words.len() > columns {
            words = briefly(&words);
        }
        let kinds = layout::clip(&kinds, columns.saturating_sub(words.len() + 1));
        vec![
            format!("{} {bar} {figures}", look.bold(name)),
            layout::spread(&kinds, &look.paint(Colour::Orange, words), columns),
        ]
    }

    /// A row for each move. While a turn is played they keep their places, without their figures.
    fn moves(&self, side: Side, columns: usize, look: RenderOptions) -> Vec<String> {
        let mut rows = match (&self.decision, self.arena.card(side)) {
            (Some(decision), _) => self.move_rows(decision, side, columns, look),
            (None, Some(card)) if card.hp > 0 => {
                let margin = if side == Side::Player { "  " } else { "" };
                let names = card.moves.iter();
                names.map(|it| look.dim(format!("{margin}{it}"))).collect()
            }
            (None, _) => Vec::new(),
        };
        rows.resize(MAX_MOVES, String::new());
        rows
    }

    fn asked(&self) -> Side {
        self.decision.as_ref().map_or(Side::Player, |it| it.side)
    }

    fn guard(&self, look: RenderOptions) -> String {
        let decision = self.decision.as_ref();
        decision.map_or_else(String::new, |it| self.guard_cell(it, look))
    }

    fn bench(&self, side: Side, columns: usize, look: RenderOptions) -> String {
        match (&self.decision, &self.aside) {
            (None, _) => String::new(),
            (_, Some(aside)) if side == Side::Foe => aside.clone(),
            (Some(decision), _) => decision.bench_row(side, columns, look),
        }
    }

    /// What is under the sprites: both sides' moves, the guard and the benches.
    fn choices(&self, look: RenderOptions) -> Vec<String> {
        let mut rows = side_by_side(look, |side, columns| self.moves(side, columns, look));
        let (other, guard) = (self.asked().other(), self.guard(look));
        let half = look.width.saturating_sub(GAP) / 2;
        let theirs = self.bench(other, half, look);
        rows.extend(match layout::fits(&theirs, half) {
            true => side_by_side(look, |side, _| {
                vec![if side == other { &theirs } else { &guard }.clone()]
            }),
            // A long bench takes the room of the guard's note.
            false => {
                let guard = guard.split("  ").next().unwrap_or_default();
                let columns = look.width.saturating_sub(layout::width(guard) + 2);
                let theirs = self.bench(other, columns, look);
                vec![layout::spread(guard, &theirs, look.width)]
            }
        });
        let bench = || self.bench(self.asked(), look.width, look);
        rows.extend(self.has_benches.then(bench));
        rows
    }

    /// The two sprites, with the dice between them.
    fn stage(
        &self,
        look: RenderOptions,
        progress: f32,
        height: usize,
        stand_in: StandIn,
    ) -> Vec<String> {
        let columns = (look.width - DICE_COLUMNS - GAP) / 2;
        let sprites = Sides::each(|side| {
            let form = self.decision.as_ref().and_then(|it| it.sides[side].form);
            let mut rows = match stand_in.filter(|_| side == Side::Foe) {
                Some(picture) => layout::centre_block(picture, columns),
                None => self.arena.sprite(side, form, look, columns, progress),
            };
            rows.truncate(height);
            layout::on_floor(rows, height)
        });
        let mut middle = vec![String::new(); (height - MIN_SPRITE_ROWS) / 2];
        middle.extend(self.dice_rows(look, progress));
        if let Some(it) = &self.decision {
            middle.extend([it.threat_line(look), look.dim(it.speed_line())]);
        }
        let centred = |row: &String| layout::centre(row, DICE_COLUMNS + GAP);
        let middle = Vec::from_iter(middle.iter().map(centred));
        let left = layout::beside(&sprites.player, &middle, columns);
        layout::beside(&left, &sprites.foe, columns + DICE_COLUMNS + GAP)
    }

    /// The dice beside the moves, and then the other side's moves under its threat.
    fn compact(&self, look: RenderOptions, progress: f32) -> Vec<String> {
        let (side, offset) = (self.asked(), DICE_COLUMNS + 2);
        let mut own = self.moves(side, look.width.saturating_sub(offset), look);
        own.push(self.guard(look));
        let mut rows = layout::beside(&self.dice_rows(look, progress), &own, offset);
        let bench = |side| self.has_benches.then(|| self.bench(side, look.width, look));
        rows.extend(bench(side));
        rows.push(match &self.decision {
            Some(it) => widgets::heading(look, &it.threat_line(look), it.speed_line()),
            None => widgets::heading(look, self.label(side.other()), ""),
        });
        let columns = look.width.saturating_sub(2) / 2;
        let theirs = self.moves(side.other(), columns, look);
        let (left, right) = theirs.split_at(MAX_MOVES / 2);
        rows.extend(layout::beside(left, right, columns + 2));
        rows.extend(bench(side.other()));
        rows
    }

    fn dice_rows(&self, look: RenderOptions, progress: f32) -> Vec<String> {
        let dice = Sides::each(|side| {
            let roll = match self.is_rolling {
                true => die::tumbling(self.dice[side], progress, side as u8),
                false => self.dice[side],
            };
            die::draw(roll, &self.label(side).replace("Player ", "P"), look)
        });
        layout::beside(&dice.player, &dice.foe, DICE_COLUMNS - die::COLUMNS)
    }
}

/// `block` is told its side, and how many columns it has.
fn side_by_side(look: RenderOptions, block: impl Fn(Side, usize) -> Vec<String>) -> Vec<String> {
    let half = look.width.saturating_sub(GAP) / 2;
    let clipped = |side| Vec::from_iter(block(side, half).iter().map(|it| layout::clip(it, half)));
    layout::beside(&clipped(Side::Player), &clipped(Side::Foe), half + GAP)
}
