//! The arena as sprites and bars, or in words.

use super::{Arena, Motion};
use crate::{
    content::Id,
    engine::Colour,
    games::pokemon::{
        Event, FighterInfo,
        battle::{Side, Sides},
        data::{BattleData, RuleSet, SpeciesData},
        view::words,
    },
    ui::{Medium, RenderOptions, layout, widgets},
};

pub const SPRITE_COLUMNS: usize = 28;
pub const SPRITE_ROWS: usize = 10;
const GAP: usize = 4;
/// Of the bar that follows a hit in a transcript.
const BAR_COLUMNS: usize = 32;

impl Arena {
    /// An event's words; and where there is no scene to show it, its picture or its bar.
    pub fn tell(&self, event: &Event, look: RenderOptions) -> Vec<String> {
        let mut lines = words::tell(self.data, self.rules, event, look);
        let Some(cards) = self
            .cards
            .as_ref()
            .filter(|_| look.medium != Medium::Screen)
        else {
            return lines;
        };
        match (event, self.motion) {
            (Event::BattleStart { .. }, _) if look.is_plain() => {
                lines.extend(Side::BOTH.map(|side| self.in_words(side, &cards[side], look)));
            }
            (Event::BattleStart { .. }, _) => {
                lines.extend(self.sprites(look, 1.0));
                lines.extend(self.panels(look, 1.0, true));
            }
            (_, Some((side, Motion::Struck { .. } | Motion::Bar { .. }))) => {
                let card = &cards[side];
                let bar = widgets::health_bar(look, card.hp, card.max_hp, BAR_COLUMNS);
                lines.push(format!("  {bar}  {}", words::who(side, card.name)));
            }
            _ => {}
        }
        lines
    }

    /// The largest layout that fits: it gives up the figures, then the heading, then the sprites.
    pub fn draw(
        &self,
        look: RenderOptions,
        progress: f32,
        title: &str,
        aside: &str,
    ) -> Vec<String> {
        if !self.is_set() {
            return Vec::new();
        }
        let wide = look.width >= 2 * SPRITE_COLUMNS + GAP;
        let sprites = wide && look.height >= SPRITE_ROWS + 2;
        let spare = look
            .height
            .saturating_sub(2 + usize::from(sprites) * SPRITE_ROWS);
        let heading = (spare >= 1).then(|| widgets::heading(look, title, aside));
        let sprites = sprites.then(|| self.sprites(look, progress));
        let panels = self.panels(look, progress, spare >= 2);
        heading
            .into_iter()
            .chain(sprites.into_iter().flatten())
            .chain(panels)
            .collect()
    }

    fn sprites(&self, look: RenderOptions, progress: f32) -> Vec<String> {
        let columns = half(look);
        let Sides { player, foe } =
            Sides::each(|side| self.sprite(side, None, look, columns, progress));
        let rows = match look.medium {
            Medium::Screen => SPRITE_ROWS,
            _ => player.len().max(foe.len()),
        };
        layout::beside(
            &layout::on_floor(player, rows),
            &layout::on_floor(foe, rows),
            columns + GAP,
        )
    }

    /// Each side's name and bar, and its figures if they are wanted.
    fn panels(&self, look: RenderOptions, progress: f32, figures: bool) -> Vec<String> {
        let columns = half(look);
        let Some(cards) = &self.cards else {
            return Vec::new();
        };
        let mut blocks = Sides::<Vec<String>>::default();
        for side in Side::BOTH {
            let card = &cards[side];
            let hp = self.hp_shown(side, progress);
            let mut rows = vec![
                self.name_line(card, look, columns),
                widgets::health_bar(look, hp, card.max_hp, columns),
            ];
            rows.extend(figures.then(|| look.dim(self.figures(card, columns))));
            blocks[side].extend(rows.iter().map(|row| layout::clip(row, columns)));
        }
        layout::beside(&blocks.player, &blocks.foe, columns + GAP)
    }

    /// As far as its bar has drained or filled.
    pub fn hp_shown(&self, side: Side, progress: f32) -> u32 {
        let hp = self.card(side).map_or(0, |card| card.hp);
        match self.motion_of(side) {
            Some(Motion::Struck { from } | Motion::Bar { from }) => {
                widgets::between(from, hp, progress)
            }
            _ => hp,
        }
    }

    /// `form` is whose shape it has taken.
    pub fn sprite(
        &self,
        side: Side,
        form: Option<&str>,
        look: RenderOptions,
        columns: usize,
        progress: f32,
    ) -> Vec<String> {
        let Some(card) = self.card(side) else {
            return Vec::new();
        };
        let id = Id::new(form.or(card.species).unwrap_or(card.name));
        let mut rows = portrait(self.data, &id, look, columns);
        let showing = |share: f32| (rows.len() as f32 * share).round() as usize;
        match self.motion_of(side) {
            Some(Motion::Rising) => rows.truncate(showing(progress)),
            Some(Motion::Sinking) if progress < 1.0 => rows.truncate(showing(1.0 - progress)),
            Some(Motion::Struck { from }) if from > card.hp && is_blinking(progress) => {
                rows.clear()
            }
            Some(Motion::Struck { .. } | Motion::Bar { .. }) => {}
            _ if card.hp == 0 => rows = vec![layout::centre(&look.dim("(fainted)"), columns)],
            _ => {}
        }
        rows
    }

    fn motion_of(&self, side: Side) -> Option<Motion> {
        let motion = self.motion.filter(|&(moving, _)| moving == side);
        motion.map(|(_, motion)| motion)
    }

    /// An ailment takes the types' place where there is no room for both.
    fn name_line(&self, card: &FighterInfo, look: RenderOptions, columns: usize) -> String {
        let level = card.level.map(|level| format!(" L{level}"));
        let name = look.bold(card.name) + &level.unwrap_or_default();
        let types = type_badges(self.data, &card.types, look);
        // The open rules have a line of their own for it.
        let status = card.status.filter(|_| self.rules != RuleSet::Open);
        let Some(status) = status.map(|it| look.shout(Colour::Orange, it)) else {
            return layout::spread(&name, &types, columns);
        };
        let both = layout::spread(&format!("{name} {status}"), &types, columns);
        match layout::width(&both) <= columns {
            true => both,
            false => layout::spread(&name, &status, columns),
        }
    }

    fn figures(&self, card: &FighterInfo, columns: usize) -> String {
        let FighterInfo {
            attack,
            defence,
            speed,
            ..
        } = card;
        match self.rules {
            RuleSet::Classic => format!("attack {attack}"),
            _ if columns < 34 => format!("atk {attack}  def {defence}  speed {speed}"),
            _ => format!("attack {attack}, defence {defence}, speed {speed}"),
        }
    }

    fn in_words(&self, side: Side, card: &FighterInfo, look: RenderOptions) -> String {
        let mut parts = vec![card.types.join(" and ")];
        parts.extend(card.level.map(|level| format!("level {level}")));
        parts.push(widgets::health_bar(look, card.hp, card.max_hp, 0));
        parts.push(self.figures(card, usize::MAX));
        parts.extend(card.status.map(|status| status.to_string()));
        format!("{}: {}.", words::who(side, card.name), parts.join(", "))
    }
}

/// The columns that each side has.
fn half(look: RenderOptions) -> usize {
    look.width.saturating_sub(GAP) / 2
}

/// Two blinks, in the first half of the drain.
fn is_blinking(progress: f32) -> bool {
    matches!((progress * 8.0) as u32, 0 | 2)
}

/// A Pokémon's sprite in its type's colour, centred in `columns`.
pub fn portrait(
    data: &BattleData,
    id: &Id<SpeciesData>,
    look: RenderOptions,
    columns: usize,
) -> Vec<String> {
    let colour = data.type_colour(&data.pokemon[id].types[0]);
    layout::centre_block(&look.art(colour, data.sprite(id)), columns)
}

pub fn type_badges(data: &BattleData, types: &[impl AsRef<str>], look: RenderOptions) -> String {
    let badge = |name: &str| look.paint(data.type_colour(&Id::new(name)), name);
    let badges: Vec<String> = types.iter().map(|name| badge(name.as_ref())).collect();
    badges.join("/")
}
