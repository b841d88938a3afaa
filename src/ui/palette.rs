//! Each colour as one of the terminal's 256, for a dark background and for a light one.

use crate::engine::Colour;

/// The light ones have a contrast of at least 4.5 on white.
const PALETTE: [(Colour, u8, u8); 14] = [
    (Colour::Red, 203, 160),
    (Colour::Orange, 208, 130),
    (Colour::Yellow, 220, 94),
    (Colour::Lime, 148, 28),
    (Colour::Green, 77, 22),
    (Colour::Cyan, 44, 24),
    (Colour::Sky, 111, 26),
    (Colour::Blue, 33, 20),
    (Colour::Violet, 99, 56),
    (Colour::Purple, 170, 127),
    (Colour::Pink, 211, 161),
    (Colour::Brown, 137, 95),
    (Colour::Sand, 179, 58),
    (Colour::Grey, 245, 241),
];

/// `None` for the terminal's own text colour.
pub(super) fn on_dark(colour: Colour) -> Option<u8> {
    let entry = PALETTE.iter().find(|entry| entry.0 == colour);
    entry.map(|&(_, dark, _)| dark)
}

pub(super) fn dark_to_light(code: u8) -> u8 {
    let entry = PALETTE.iter().find(|entry| entry.1 == code);
    entry.map_or(code, |&(_, _, light)| light)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG's relative luminance, of xterm's colour cube and greys.
    fn luminance(code: u8) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let rgb = match (code - 16, code.checked_sub(232)) {
            (_, Some(grey)) => [8 + 10 * grey; 3],
            (cube, None) => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        };
        let [red, green, blue] = rgb.map(|value| match f64::from(value) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_colour_reads_on_its_background() {
        for (colour, dark, _) in PALETTE {
            let on_white = 1.05 / (luminance(dark_to_light(dark)) + 0.05);
            let on_black = (luminance(dark) + 0.05) / 0.05;
            assert!(
                on_white.min(on_black) >= 4.5,
                "{colour:?}: {on_white}, {on_black}"
            );
        }
    }
}
