//! What the synthesiser's samples hold: pitch, purity, loudness and joins.

use std::{f64::consts::TAU, io::Cursor};

use ebur128::{EbuR128, Mode};
use hound::WavReader;
use pocket_arcade::{
    audio::{self, Repeat, SAMPLE_RATE, Synth, builtin_scores, score::Score},
    engine::Cue,
};
use rayon::prelude::*;

const RATE: usize = SAMPLE_RATE.get() as usize;

/// The left channel of one note, held for two seconds.
fn held_note(voice: &str, note: &str) -> Vec<f32> {
    let text = format!("steps 1\nvoice v {voice} sustain=100\npart A\nv | {note} - - - |\nonce A");
    Synth::new(text.parse().unwrap(), Repeat::Once)
        .step_by(2)
        .collect()
}

/// The amplitude at one frequency, through a Hann window.
fn strength(samples: &[f32], hertz: f64) -> f64 {
    let length = samples.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let windowed = f64::from(sample) * (1.0 - (TAU * index as f64 / length).cos());
        let (sin, cos) = (TAU * hertz * index as f64 / RATE as f64).sin_cos();
        real += windowed * cos;
        imaginary += windowed * sin;
    }
    2.0 * real.hypot(imaginary) / length
}

fn largest_step(samples: &[f32]) -> f32 {
    samples
        .windows(2)
        .map(|pair| (pair[1] - pair[0]).abs())
        .fold(0.0, f32::max)
}

#[test]
fn every_wave_is_in_tune() {
    for wave in ["pulse", "pulse width=12", "triangle", "sine"] {
        for (note, hertz) in [
            ("a2", 110.0),
            ("c4", 261.63),
            ("f#5", 739.99),
            ("bb6", 1864.66),
        ] {
            let samples = &held_note(wave, note)[..RATE];
            let at = |cents: f64| strength(samples, hertz * (cents / 1200.0).exp2());
            assert!(
                at(0.0) > 0.01 && at(0.0) > at(5.0).max(at(-5.0)),
                "{wave} {note}"
            );
        }
    }
}

#[test]
fn the_title_opens_with_its_motif() {
    let score = builtin_scores::score(builtin_scores::find_cue("title").unwrap()).unwrap();
    let step = (score.seconds_per_beat / 2.0 * RATE as f64) as usize;
    let left: Vec<_> = Synth::new(score, Repeat::Once)
        .step_by(2)
        .take(8 * step)
        .collect();
    let loudest_key = |index: usize| {
        let samples = &left[index * step..][..step];
        let of = |key: &i32| strength(samples, 440.0 * (f64::from(key - 69) / 12.0).exp2());
        (60..90).max_by(|a, b| of(a).total_cmp(&of(b))).unwrap()
    };
    // A, D, E, F sharp, A.
    assert_eq!([0, 2, 3, 4, 7].map(loudest_key), [69, 74, 76, 78, 81]);
}

#[test]
fn a_high_pulse_does_not_alias() {
    let (samples, hertz) = (&held_note("pulse width=25", "a6")[..RATE / 2], 1760.0);
    // Where the overtones beyond half the sample rate would fold back into the tune's range.
    let folded = (23..=27).map(|overtone| (RATE as f64 - f64::from(overtone) * hertz).abs());
    let worst = folded
        .map(|alias| strength(samples, alias))
        .fold(0.0, f64::max);
    let decibels = 20.0 * (worst / strength(samples, hertz)).log10();
    assert!(decibels < -60.0, "{decibels} dB");
}

#[test]
fn a_note_starts_and_stops_without_a_click() {
    let note = held_note("sine", "a2");
    let in_silence = [&[0.0], &note[..], &[0.0]].concat();
    assert!(largest_step(&in_silence) < 1.1 * largest_step(&note[RATE..RATE + 1000]));
}

#[test]
fn nothing_clips_and_the_music_is_evenly_loud() {
    builtin_scores::cues().par_bridge().for_each(|cue| {
        let samples: Vec<_> =
            Synth::new(builtin_scores::score(cue).unwrap(), Repeat::Once).collect();
        let peak = samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..0.7).contains(&peak), "{cue:?} peaks at {peak}");
        if !matches!(cue, Cue::Effect(_)) {
            let mut meter = EbuR128::new(2, SAMPLE_RATE.get(), Mode::I).unwrap();
            meter.add_frames_f32(&samples).unwrap();
            let loudness = meter.loudness_global().unwrap();
            assert!(
                (-19.0..-17.0).contains(&loudness),
                "{cue:?} is at {loudness} LUFS"
            );
        }
    });
}

/// An exported file that is played twice must be what the game plays as the loop comes round.
fn assert_loops_seamlessly(score: Score) {
    let title = score.title.clone();
    let mut wav = Cursor::new(Vec::new());
    audio::export(score.clone(), &mut wav).unwrap();
    let reader = WavReader::new(wav.get_ref().as_slice()).unwrap();
    let file: Vec<_> = reader
        .into_samples::<i16>()
        .map(|sample| f32::from(sample.unwrap()) / 32767.0)
        .collect();
    let join = [&file[file.len() - RATE * 2..], &file[..RATE * 2]].concat();

    let well_in = (30 * RATE * 2).next_multiple_of(file.len());
    let live = Synth::new(score, Repeat::Forever).skip(well_in + file.len() - RATE * 2);
    assert!(
        join.iter().zip(live).all(|(a, b)| (a - b).abs() < 1e-3),
        "{title}"
    );
    let left: Vec<_> = join.into_iter().step_by(2).collect();
    assert!(
        largest_step(&left[RATE - 1..=RATE]) <= 1.5 * largest_step(&left[RATE - 2000..RATE]),
        "{title}"
    );
    assert!(
        left[RATE - 2000..RATE]
            .iter()
            .any(|sample| sample.abs() > 0.001),
        "{title} has a gap"
    );
}

#[test]
fn a_note_and_its_echo_ring_on_over_the_loop_point() {
    let text =
        "title Ring\nvoice v sine release=900 echo=50\npart A\nv | . . c4 . . . . e4 |\nloop A";
    assert_loops_seamlessly(text.parse().unwrap());
}

#[test]
#[ignore = "renders every loop four times"]
fn every_loop_joins_seamlessly() {
    let scores = builtin_scores::cues().map(|cue| builtin_scores::score(cue).unwrap());
    scores
        .filter(|score| score.loops)
        .par_bridge()
        .for_each(assert_loops_seamlessly);
}
