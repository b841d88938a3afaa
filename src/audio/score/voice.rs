//! A `voice` line: the instrument that plays one staff.

use strum::{EnumString, VariantNames};

use super::{Pitch, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Wave {
    Pulse,
    Triangle,
    Sine,
    /// Hiss, with what lies below the note's pitch filtered away.
    Noise,
}

/// How a note sounds. Times are in seconds, and shares run from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub wave: Wave,
    /// The share of a pulse's cycle that is high: a half is hollow, an eighth is reedy.
    pub width: f32,
    pub level: f32,
    pub attack: f32,
    /// The time constant of the fall from the peak to `sustain`.
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    /// The cutoff of the low-pass filter, in hertz.
    pub tone: f32,
    /// In semitones either way.
    pub vibrato: f32,
    /// In semitones a second.
    pub slide: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    pub echo: f32,
}

impl Patch {
    pub const PLAIN: Self = Self {
        wave: Wave::Pulse,
        width: 0.5,
        level: 0.5,
        attack: 0.004,
        decay: 0.2,
        sustain: 0.7,
        release: 0.04,
        tone: 6000.0,
        vibrato: 0.0,
        slide: 0.0,
        pan: 0.0,
        echo: 0.0,
    };
}

#[derive(Clone, Debug)]
pub struct Voice {
    pub name: String,
    /// A kit's steps name drums, which bring their own sound; only `level` and `echo` apply.
    pub is_kit: bool,
    pub patch: Patch,
    /// The share of its written length for which a note is held.
    pub hold: f32,
    /// Where the numbered notes of a chord start.
    pub lowest: Pitch,
}

impl Voice {
    /// Reads `NAME WAVE SETTING=VALUE...`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let (Some(name), Some(wave)) = (words.next(), words.next()) else {
            return Err("a voice needs a name and a wave, as in `voice lead pulse`".into());
        };
        let mut voice = Self {
            name: name.into(),
            is_kit: wave == "kit",
            patch: Patch::PLAIN,
            hold: 0.9,
            lowest: Pitch(60),
        };
        if !voice.is_kit {
            voice.patch.wave = wave.parse().map_err(|_| {
                format!(
                    "`{wave}` is not a wave; use {} or kit",
                    Wave::VARIANTS.join(", ")
                )
            })?;
        }
        for setting in words {
            let (name, value) = setting
                .split_once('=')
                .ok_or_else(|| format!("`{setting}` needs a value, as in `level=50`"))?;
            voice.set(name, value)?;
        }
        Ok(voice)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let within = |low: i16, high: i16| number(name, value, low..=high).map(f32::from);
        let percent = |low, high| within(low, high).map(|value| value / 100.0);
        // An envelope with no slope at all would click.
        let milliseconds = || within(1, 5000).map(|value| value / 1000.0);
        let patch = &mut self.patch;
        match name {
            "width" => patch.width = percent(5, 50)?,
            "level" => patch.level = percent(0, 100)?,
            "attack" => patch.attack = milliseconds()?,
            "decay" => patch.decay = milliseconds()?,
            "sustain" => patch.sustain = percent(0, 100)?,
            "release" => patch.release = milliseconds()?,
            "tone" => patch.tone = within(100, 16_000)?,
            "vibrato" => patch.vibrato = percent(0, 200)?,
            "slide" => patch.slide = within(-500, 500)?,
            "pan" => patch.pan = percent(-100, 100)?,
            "echo" => patch.echo = percent(0, 100)?,
            "hold" => self.hold = percent(5, 100)?,
            "from" => self.lowest = value.parse()?,
            _ => {
                return Err(format!(
                    "`{name}` is not a setting; use width, level, attack, decay, sustain, \
                     release, tone, vibrato, slide, pan, echo, hold or from"
                ));
            }
        }
        Ok(())
    }
}
