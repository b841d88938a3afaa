//! The drum kit, built from the same waves as the tunes.

use super::{Note, Patch, Pitch, Wave};

/// One ingredient of a drum: the thud of its skin, or its rattle.
#[derive(Debug)]
pub struct Layer {
    wave: Wave,
    key: u8,
    level: f32,
    decay: f32,
    pan: f32,
    slide: f32,
}

const fn thud(key: u8, level: f32, decay: f32, slide: f32, pan: f32) -> Layer {
    Layer {
        wave: Wave::Triangle,
        key,
        level,
        decay,
        pan,
        slide,
    }
}

const fn rattle(key: u8, level: f32, decay: f32, pan: f32) -> Layer {
    Layer {
        wave: Wave::Noise,
        key,
        level,
        decay,
        pan,
        slide: 0.0,
    }
}

pub type Drum = &'static [Layer];

const KIT: [(&str, &str, Drum); 8] = [
    (
        "k",
        "kick",
        &[
            thud(52, 1.7, 0.045, -210.0, 0.0),
            rattle(84, 0.25, 0.005, 0.0),
        ],
    ),
    (
        "s",
        "snare",
        &[thud(57, 0.8, 0.03, -80.0, 0.0), rattle(84, 1.2, 0.05, 0.0)],
    ),
    (
        "r",
        "rim",
        &[
            thud(81, 0.6, 0.012, -60.0, -0.2),
            rattle(96, 0.4, 0.01, -0.2),
        ],
    ),
    ("h", "hi-hat", &[rattle(118, 0.75, 0.016, 0.3)]),
    ("o", "open hi-hat", &[rattle(116, 0.55, 0.08, 0.3)]),
    ("c", "crash", &[rattle(106, 0.6, 0.33, -0.25)]),
    ("t", "high tom", &[thud(59, 1.2, 0.07, -50.0, -0.3)]),
    ("l", "low tom", &[thud(52, 1.3, 0.09, -45.0, 0.3)]),
];

pub fn drum(letter: &str) -> Result<Drum, String> {
    let found = KIT.iter().find(|(known, ..)| *known == letter);
    found.map(|&(.., drum)| drum).ok_or_else(|| {
        let known = KIT
            .map(|(letter, name, _)| format!("{letter} ({name})"))
            .join(", ");
        format!("`{letter}` is not a drum; use {known}")
    })
}

impl Layer {
    /// A drum rings for its own time, however long the step on which it is struck.
    pub fn note(&self, start: f64, kit: Patch) -> Note {
        let patch = Patch {
            wave: self.wave,
            level: self.level * kit.level,
            attack: 0.001,
            decay: self.decay,
            sustain: 0.0,
            release: self.decay * 2.0,
            tone: 9000.0,
            slide: self.slide,
            pan: self.pan,
            echo: kit.echo,
            ..Patch::PLAIN
        };
        Note {
            start,
            seconds: f64::from(self.decay) * 3.0,
            pitch: Pitch(self.key),
            patch,
        }
    }
}
