//! Reads a score's lines into voices, parts and the order of play.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    ScoreError,
    bar::{Bar, Step, chord_bars, step_bars},
    harmony::Chord,
    number,
    voice::Voice,
};

const MAX_VOICES: usize = 16;
/// Both for the parts written and for the parts played.
const MAX_PARTS: usize = 64;
const KEYWORDS: [&str; 12] = [
    "title", "about", "tempo", "beats", "steps", "swing", "gain", "voice", "part", "chords",
    "loop", "once",
];

pub struct ParsedScore {
    pub title: String,
    pub about: String,
    pub meter: Meter,
    pub gain: f32,
    pub voices: Vec<Voice>,
    pub parts: Vec<Part>,
    pub order: PlayOrder,
}

#[derive(Clone, Copy)]
pub struct Meter {
    /// Beats a minute.
    pub tempo: u16,
    /// In a bar.
    pub beats: u8,
    /// In a beat.
    pub steps: u8,
    /// The percentage of a beat that its first half takes.
    pub swing: u8,
}

#[derive(Default)]
pub struct Part {
    pub name: String,
    pub chords: Staff<Chord>,
    /// By the voice's index among the voices.
    pub staves: BTreeMap<usize, Staff<Step>>,
}

#[derive(Clone)]
pub struct Staff<T> {
    pub bars: Rc<Vec<Bar<T>>>,
    /// Taken over by `like`, so that the part's own first line replaces it.
    inherited: bool,
}

#[derive(Default)]
pub struct PlayOrder {
    pub line: usize,
    pub loops: bool,
    /// By their indices among the parts.
    pub parts: Vec<usize>,
}

pub fn parse(text: &str) -> Result<ParsedScore, ScoreError> {
    let mut parsed = ParsedScore {
        title: String::new(),
        about: String::new(),
        meter: Meter {
            tempo: 120,
            beats: 4,
            steps: 2,
            swing: 50,
        },
        gain: 1.0,
        voices: Vec::new(),
        parts: Vec::new(),
        order: PlayOrder::default(),
    };
    for (text, line) in text.lines().zip(1..) {
        let text = text.trim();
        if !text.is_empty() && !text.starts_with('#') {
            parsed
                .read_line(text, line)
                .map_err(|problem| ScoreError { line, problem })?;
        }
    }
    if parsed.order.parts.is_empty() {
        let problem = "the score must end with `loop` or `once` and the parts to play".into();
        return Err(ScoreError {
            line: text.lines().count().max(1),
            problem,
        });
    }
    Ok(parsed)
}

impl ParsedScore {
    fn read_line(&mut self, text: &str, line: usize) -> Result<(), String> {
        // Titles and mistakes are both shown on a terminal.
        if text.contains(|letter: char| letter.is_control() && letter != '\t') {
            return Err("a score is plain text, but this line holds a control character".into());
        }
        if !self.order.parts.is_empty() {
            return Err(format!(
                "nothing can follow the order of play on line {}",
                self.order.line
            ));
        }
        let (keyword, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim();
        match keyword {
            "title" => self.title = rest.into(),
            "about" => self.about = rest.into(),
            "tempo" | "beats" | "steps" | "swing" if !self.parts.is_empty() => {
                return Err(format!("`{keyword}` must come before the first part"));
            }
            "tempo" => self.meter.tempo = number(keyword, rest, 30..=600)?,
            "beats" => self.meter.beats = number(keyword, rest, 1..=12)?,
            "steps" => self.meter.steps = number(keyword, rest, 1..=6)?,
            "swing" => self.meter.swing = number(keyword, rest, 50..=75)?,
            "gain" => self.gain = f32::from(number::<u16>(keyword, rest, 1..=400)?) / 100.0,
            "voice" => self.add_voice(Voice::parse(rest)?)?,
            "part" => self.add_part(rest)?,
            "chords" => self.current_part()?.chords.write(chord_bars(rest, line)?),
            "loop" | "once" => {
                self.order = PlayOrder {
                    line,
                    loops: keyword == "loop",
                    parts: self.order(rest)?,
                };
            }
            voice => self.add_bars(voice, rest, line)?,
        }
        Ok(())
    }

    fn add_voice(&mut self, voice: Voice) -> Result<(), String> {
        let name = voice.name.as_str();
        if KEYWORDS.contains(&name) || self.voices.iter().any(|other| other.name == name) {
            return Err(format!("the name `{name}` is taken"));
        }
        if self.voices.len() == MAX_VOICES {
            return Err(format!("a score is limited to {MAX_VOICES} voices"));
        }
        self.voices.push(voice);
        Ok(())
    }

    fn add_part(&mut self, text: &str) -> Result<(), String> {
        let part = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [name] => Part {
                name: name.into(),
                ..Part::default()
            },
            [name, "like", base] => self.parts[self.part_named(base)?].copy_as(name),
            _ => return Err("write `part NAME` or `part NAME like OTHER`".into()),
        };
        if self.part_named(&part.name).is_ok() {
            return Err(format!("there is already a part `{}`", part.name));
        }
        if self.parts.len() == MAX_PARTS {
            return Err(format!("a score is limited to {MAX_PARTS} parts"));
        }
        self.parts.push(part);
        Ok(())
    }

    fn add_bars(&mut self, name: &str, text: &str, line: usize) -> Result<(), String> {
        let voice = self
            .voices
            .iter()
            .position(|voice| voice.name == name)
            .ok_or_else(|| {
                format!(
                    "`{name}` is neither a voice declared above nor one of {}",
                    KEYWORDS.join(", ")
                )
            })?;
        let steps = usize::from(self.meter.beats * self.meter.steps);
        let bars = step_bars(text, line, &self.voices[voice], steps)?;
        self.current_part()?
            .staves
            .entry(voice)
            .or_default()
            .write(bars);
        Ok(())
    }

    fn order(&self, text: &str) -> Result<Vec<usize>, String> {
        if !(1..=MAX_PARTS).contains(&text.split_whitespace().count()) {
            return Err(format!("name from 1 to {MAX_PARTS} parts to play"));
        }
        text.split_whitespace()
            .map(|name| self.part_named(name))
            .collect()
    }

    fn part_named(&self, name: &str) -> Result<usize, String> {
        let index = self.parts.iter().position(|part| part.name == name);
        index.ok_or_else(|| format!("there is no part `{name}` above"))
    }

    fn current_part(&mut self) -> Result<&mut Part, String> {
        self.parts
            .last_mut()
            .ok_or_else(|| "bars must follow a `part` line".into())
    }
}

impl Part {
    fn copy_as(&self, name: &str) -> Self {
        let staves = self
            .staves
            .iter()
            .map(|(&voice, staff)| (voice, staff.inherit()));
        Self {
            name: name.into(),
            chords: self.chords.inherit(),
            staves: staves.collect(),
        }
    }
}

impl<T> Default for Staff<T> {
    fn default() -> Self {
        Self {
            bars: Rc::default(),
            inherited: false,
        }
    }
}

impl<T: Clone> Staff<T> {
    fn inherit(&self) -> Self {
        Self {
            bars: Rc::clone(&self.bars),
            inherited: true,
        }
    }

    fn write(&mut self, bars: Vec<Bar<T>>) {
        if self.inherited {
            *self = Self::default();
        }
        Rc::make_mut(&mut self.bars).extend(bars);
    }
}
