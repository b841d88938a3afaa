//! How battles look and sound.

mod arena;
mod effect_words;
mod posters;
mod words;

pub use arena::{Arena, SPRITE_COLUMNS, SPRITE_ROWS, portrait, type_badges};
pub use effect_words::{effects_in_words, spelt_out};
pub use posters::posters;

use super::{Event, Outcome, data::BattleData};
use crate::{
    engine::{Colour, Cue, Effect, Jingle, Track},
    ui::{RenderOptions, layout},
};

/// The logo over a subtitle and the credits, as far as there is room.
pub fn title(data: &BattleData, subtitle: &str, look: RenderOptions) -> Vec<String> {
    let credits = &data.title.credits;
    if look.is_plain() {
        return vec![
            format!("Pocket Battle. {subtitle}"),
            credits.replace('\n', " "),
        ];
    }
    let columns = look.width.min(58);
    let logo = look.art(Colour::Red, &data.title.art);
    let fits = layout::widest(&logo) <= columns && logo.len() < look.height;
    let mut rows = match fits {
        true => layout::centre_block(&logo, columns),
        false => vec![layout::centre(&look.bold("POCKET BATTLE"), columns)],
    };
    rows.push(layout::centre(
        &look.shout(Colour::Yellow, subtitle),
        columns,
    ));
    let small_print = layout::wrap(credits.trim_end(), columns);
    if rows.len() + small_print.len() < look.height {
        rows.push(String::new());
        rows.extend(
            small_print
                .iter()
                .map(|row| layout::centre(&look.dim(row), columns)),
        );
    }
    rows
}

/// `afterwards` is the music to go back to when the battle ends.
pub fn cues(data: &BattleData, event: &Event, afterwards: Track) -> Vec<Cue> {
    match event {
        Event::BattleStart { foe, .. } if foe.name == data.pokemon.name(&data.rules.boss) => {
            vec![Cue::Music(Track::Boss)]
        }
        Event::BattleStart { .. } => vec![Cue::Music(Track::Battle)],
        Event::Hit(hit) if words::is_super(hit) || hit.critical == Some(true) => {
            vec![Cue::Effect(Effect::SuperHit)]
        }
        Event::Hit(hit) if hit.damage > 0 => vec![Cue::Effect(Effect::Hit)],
        Event::Dice { .. } => vec![Cue::Effect(Effect::Dice)],
        Event::Guard { .. } => vec![Cue::Effect(Effect::Guard)],
        Event::Switch { .. } | Event::Transform { .. } => vec![Cue::Effect(Effect::Switch)],
        Event::Charm { .. } | Event::Drafted { .. } => vec![Cue::Effect(Effect::Coin)],
        Event::Faint { .. } => vec![Cue::Effect(Effect::Faint)],
        Event::LevelUp { .. } => vec![Cue::Jingle(Jingle::Level)],
        Event::BattleEnd { result, .. } => {
            let jingle = match result {
                Outcome::Win => Some(Jingle::Victory),
                Outcome::Caught => Some(Jingle::Catch),
                Outcome::Lose | Outcome::Draw => Some(Jingle::Defeat),
                Outcome::Fled => None,
            };
            let jingle = jingle.map(Cue::Jingle).into_iter();
            jingle.chain([Cue::Music(afterwards)]).collect()
        }
        _ => Vec::new(),
    }
}
