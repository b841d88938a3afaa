//! Lays a parsed score's parts end to end, and gives every note its time and pitch.

use super::{
    Note, Score, ScoreError,
    bar::{Bar, Cell, Step, Tone},
    harmony::Chord,
    parse::{Meter, ParsedScore, Part, Staff},
    voice::Voice,
};

const MAX_MINUTES: f64 = 10.0;
const MAX_NOTES: usize = 100_000;
/// Playing a little more softly off the beat keeps a run of equal notes from sounding mechanical.
const OFFBEAT_LEVEL: f32 = 0.85;

pub fn arrange(parsed: ParsedScore) -> Result<Score, ScoreError> {
    let ParsedScore {
        title,
        about,
        meter,
        gain,
        voices,
        parts,
        order,
    } = parsed;
    let mut arranger = Arranger {
        meter,
        bars_done: 0,
        notes: Vec::new(),
    };
    for part in order.parts.iter().map(|&index| &parts[index]) {
        let at_order = |problem| ScoreError {
            line: order.line,
            problem,
        };
        let length = bar_count(part)?;
        if length == 0 {
            return Err(at_order(format!("part `{}` has no bars", part.name)));
        }
        if arranger.seconds_at(length, 0.0) > MAX_MINUTES * 60.0 {
            return Err(at_order(format!(
                "a score is limited to {MAX_MINUTES} minutes"
            )));
        }
        for (&voice, staff) in &part.staves {
            arranger.add_staff(&voices[voice], staff, &part.chords, length)?;
        }
        arranger.bars_done += length;
    }
    let seconds = arranger.seconds_at(0, 0.0);
    let mut notes = arranger.notes;
    notes.sort_by(|a, b| a.start.total_cmp(&b.start));
    notes.iter_mut().for_each(|note| note.patch.level *= gain);
    let seconds_per_beat = 60.0 / f64::from(meter.tempo);
    Ok(Score {
        title,
        about,
        loops: order.loops,
        seconds,
        seconds_per_beat,
        notes,
    })
}

/// A part is as long as its longest staff. The others repeat, and must come out even.
fn bar_count(part: &Part) -> Result<usize, ScoreError> {
    fn extent<T>(staff: &Staff<T>) -> Option<(usize, usize)> {
        Some((staff.bars.len(), staff.bars.last()?.line))
    }
    let extents = || {
        part.staves
            .values()
            .filter_map(extent)
            .chain(extent(&part.chords))
    };
    let longest = extents().map(|(bars, _)| bars).max().unwrap_or(0);
    match extents().find(|(bars, _)| longest % bars != 0) {
        Some((bars, line)) => Err(ScoreError {
            line,
            problem: format!(
                "{bars} bars cannot repeat to fill the {longest} of part `{}`",
                part.name
            ),
        }),
        None => Ok(longest),
    }
}

struct Arranger {
    meter: Meter,
    bars_done: usize,
    notes: Vec<Note>,
}

impl Arranger {
    /// The time at which `fraction` of a bar of the current part has passed.
    fn seconds_at(&self, bar: usize, fraction: f64) -> f64 {
        let beats = ((self.bars_done + bar) as f64 + fraction) * f64::from(self.meter.beats);
        let swing = f64::from(self.meter.swing) / 50.0;
        let within = beats.fract();
        let swung = within.min(0.5) * swing + (within - 0.5).max(0.0) * (2.0 - swing);
        (beats.trunc() + swung) * 60.0 / f64::from(self.meter.tempo)
    }

    fn add_staff(
        &mut self,
        voice: &Voice,
        staff: &Staff<Step>,
        chords: &Staff<Chord>,
        length: usize,
    ) -> Result<(), ScoreError> {
        let mut chord_bars = chords.bars.iter().cycle();
        // The first of the notes that a `-` would lengthen.
        let mut first_held = None;
        for (index, bar) in staff.bars.iter().cycle().take(length).enumerate() {
            let chords = chord_bars.next();
            let located = |problem: &str| ScoreError {
                line: bar.line,
                problem: problem.into(),
            };
            for Slot {
                cell,
                step,
                from,
                to,
            } in slots(bar)
            {
                match cell {
                    Cell::Rest => first_held = None,
                    Cell::Hold if first_held.is_none() => {
                        return Err(located("`-` has no note before it to hold"));
                    }
                    Cell::Hold => {}
                    Cell::Notes(tones) => {
                        first_held = Some(self.notes.len());
                        let chord = chords.map(|chords| {
                            chords.items[step * chords.items.len() / bar.items.len()]
                        });
                        for &tone in tones {
                            self.add_note(voice, tone, chord, index, from)
                                .map_err(|problem| located(&problem))?;
                        }
                    }
                }
                if let Some(first) = first_held.filter(|_| !voice.is_kit) {
                    let end = self.seconds_at(index, to);
                    for note in &mut self.notes[first..] {
                        note.seconds = (end - note.start) * f64::from(voice.hold);
                    }
                }
            }
        }
        Ok(())
    }

    fn add_note(
        &mut self,
        voice: &Voice,
        tone: Tone,
        chord: Option<Chord>,
        bar: usize,
        fraction: f64,
    ) -> Result<(), String> {
        if self.notes.len() >= MAX_NOTES {
            return Err(format!("a score is limited to {MAX_NOTES} notes"));
        }
        let start = self.seconds_at(bar, fraction);
        let beat = fraction * f64::from(self.meter.beats);
        let mut patch = voice.patch;
        if (beat - beat.round()).abs() > 1e-6 {
            patch.level *= OFFBEAT_LEVEL;
        }
        let pitch = match tone {
            Tone::Pitch(pitch) => pitch,
            Tone::OfChord(nth) => chord
                .ok_or("a numbered note needs a `chords` line in its part")?
                .notes_from(voice.lowest)
                .nth(nth)
                .ok_or("a numbered note is too high; lower the voice's `from`")?,
            Tone::Drum(layers) => {
                self.notes
                    .extend(layers.iter().map(|layer| layer.note(start, patch)));
                return Ok(());
            }
        };
        self.notes.push(Note {
            start,
            seconds: 0.0,
            pitch,
            patch,
        });
        Ok(())
    }
}

/// A cell, its step, and the shares of the bar between which it lies.
struct Slot<'a> {
    cell: &'a Cell,
    step: usize,
    from: f64,
    to: f64,
}

fn slots(bar: &Bar<Step>) -> impl Iterator<Item = Slot<'_>> {
    bar.items.iter().enumerate().flat_map(move |(step, cells)| {
        let fraction = move |cell: usize| {
            (step as f64 + cell as f64 / cells.len() as f64) / bar.items.len() as f64
        };
        cells.iter().enumerate().map(move |(nth, cell)| Slot {
            cell,
            step,
            from: fraction(nth),
            to: fraction(nth + 1),
        })
    })
}
