//! A die, large.

use crate::{engine::Colour, ui::RenderOptions};

pub const COLUMNS: usize = 9;

/// Five rows. 0 is a die not yet rolled.
pub fn draw(roll: u8, whose: &str, look: RenderOptions) -> Vec<String> {
    let number = format!("{roll:^5}");
    let (colour, face) = match roll {
        0 => (Colour::Grey, ["     ", "     ", "     "]),
        1 => (Colour::Grey, ["     ", "  ●  ", "     "]),
        2 => (Colour::Plain, ["●    ", "     ", "    ●"]),
        3 => (Colour::Yellow, ["●    ", "  ●  ", "    ●"]),
        4 => (Colour::Yellow, ["●   ●", "     ", "●   ●"]),
        5 => (Colour::Yellow, ["●   ●", "  ●  ", "●   ●"]),
        _ => (Colour::Yellow, ["     ", &number, "     "]),
    };
    let rows = face.map(|pips| format!("│ {pips} │"));
    let all = [
        &[format!("╭{:─^7}╮", format!(" {whose} "))],
        &rows[..],
        &["╰───────╯".to_owned()],
    ]
    .concat();
    all.iter().map(|row| look.shout(colour, row)).collect()
}

/// The face that shows while a die tumbles, which only depends on the animation.
pub fn tumbling(roll: u8, progress: f32, offset: u8) -> u8 {
    match progress < 0.85 {
        true => ((progress * 7.0) as u8 + offset) % 3 + 1,
        false => roll,
    }
}
