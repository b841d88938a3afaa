//! Pokémon side by side, each with a caption.

use super::{SPRITE_COLUMNS, SPRITE_ROWS, portrait};
use crate::{
    content::Id,
    games::pokemon::data::{BattleData, SpeciesData},
    ui::{RenderOptions, layout},
};

/// As many of them as fit across, from the first; none where there is no room.
pub fn posters(
    data: &BattleData,
    shown: &[(&Id<SpeciesData>, String)],
    look: RenderOptions,
) -> Vec<String> {
    let count = shown.len().min(look.width / SPRITE_COLUMNS);
    if count == 0 || look.height <= SPRITE_ROWS || look.is_plain() {
        return Vec::new();
    }
    let columns = look.width / count;
    let each = shown[..count].iter().enumerate();
    each.fold(Vec::new(), |left, (nth, (id, caption))| {
        let mut rows = layout::on_floor(portrait(data, id, look, columns), SPRITE_ROWS);
        rows.push(layout::clip(&layout::centre(caption, columns), columns));
        layout::beside(&left, &rows, nth * columns)
    })
}
