//! Pitches, such as `f#4`, and chords, such as `Bbmaj7`.

use std::str::FromStr;

/// A key of the piano, by its MIDI number: middle C, `c4`, is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(pub u8);

impl Pitch {
    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - 69.0) / 12.0).exp2()
    }
}

impl FromStr for Pitch {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let pitch = split_root(text).and_then(|(root, octave)| {
            let octave = octave
                .parse::<i8>()
                .ok()
                .filter(|octave| (1..=8).contains(octave))?;
            u8::try_from((octave + 1) * 12 + root).ok()
        });
        pitch.map(Self).ok_or_else(|| {
            format!("`{text}` is not a note; write a letter and an octave from 1 to 8, as in c4, f#5 or bb3")
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Chord {
    root: i8,
    intervals: &'static [i8],
}

const QUALITIES: [(&str, &[i8]); 10] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("dim", &[0, 3, 6]),
    ("aug", &[0, 4, 8]),
    ("sus", &[0, 5, 7]),
];

impl Chord {
    /// The chord's notes from `lowest` upwards. Counting from a fixed floor, and not from the
    /// root, picks the inversions that keep an accompaniment from leaping about.
    pub fn notes_from(self, lowest: Pitch) -> impl Iterator<Item = Pitch> {
        (lowest.0..=127)
            .filter(move |&key| {
                let interval = (i16::from(key) - i16::from(self.root)).rem_euclid(12);
                self.intervals.contains(&(interval as i8))
            })
            .map(Pitch)
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let chord = split_root(text).and_then(|(root, quality)| {
            let &(_, intervals) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
            Some(Self { root, intervals })
        });
        chord.ok_or_else(|| {
            let known = QUALITIES.map(|(name, _)| format!("C{name}")).join(", ");
            format!("`{text}` is not a chord; those on C are {known}")
        })
    }
}

/// Splits off a letter and its accidental, as semitones above C.
fn split_root(text: &str) -> Option<(i8, &str)> {
    let mut rest = text.chars();
    let natural = match rest.next()?.to_ascii_lowercase() {
        'c' => 0,
        'd' => 2,
        'e' => 4,
        'f' => 5,
        'g' => 7,
        'a' => 9,
        'b' => 11,
        _ => return None,
    };
    let unaltered = rest.as_str();
    Some(match rest.next() {
        Some('#') => (natural + 1, rest.as_str()),
        Some('b') => (natural - 1, rest.as_str()),
        _ => (natural, unaltered),
    })
}
