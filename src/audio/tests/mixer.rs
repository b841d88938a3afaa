use std::{
    sync::mpsc::{self, Sender},
    time::{Duration, Instant},
};

use strum::IntoEnumIterator;

use crate::{
    audio::format::samples_in,
    audio::library::MusicLibrary,
    audio::mixer::{Mixer, MixerCommand},
    audio::programme::Programme,
    audio::{Repeat, Synth, builtin_scores},
    engine::{Cue, Effect, Jingle, Track},
};

const TITLE: Cue = Cue::Music(Track::Title);
const BATTLE: Cue = Cue::Music(Track::Battle);
const HIT: Cue = Cue::Effect(Effect::Hit);
const LEVEL: Cue = Cue::Jingle(Jingle::Level);
const SECOND: usize = samples_in(Duration::from_secs(1));

struct TestMixer {
    commands: Sender<MixerCommand>,
    output: Mixer,
}

impl TestMixer {
    fn new() -> Self {
        let (commands, receiver) = mpsc::channel();
        let library = MusicLibrary::new(None, mpsc::channel().0);
        Self {
            commands,
            output: Mixer::new(receiver, Programme::new(library), 1.0),
        }
    }

    /// Gives the cues, and returns the next `seconds` of sound.
    fn play(&mut self, cues: &[Cue], seconds: usize) -> Vec<f32> {
        // Dated ahead, so that no cue goes stale on a slow machine.
        let sent_at = Instant::now() + Duration::from_secs(3600);
        for &cue in cues {
            self.commands
                .send(MixerCommand::Play { cue, sent_at })
                .unwrap();
        }
        self.output.by_ref().take(seconds * SECOND).collect()
    }
}

/// A cue by itself, followed by silence.
fn solo(cue: Cue) -> impl Iterator<Item = f32> {
    Synth::new(builtin_scores::score(cue).unwrap(), Repeat::Once).chain(std::iter::repeat(0.0))
}

#[track_caller]
fn assert_sounds_like(heard: &[f32], expected: impl Iterator<Item = f32>) {
    let error = heard
        .iter()
        .zip(expected)
        .map(|(a, b)| (a - b).abs())
        .fold(0.0, f32::max);
    assert!(!heard.is_empty() && error < 0.02, "off by {error}");
}

#[test]
fn one_loop_fades_into_the_next() {
    let mut mixer = TestMixer::new();
    mixer.play(&[TITLE], 1);
    let change = mixer.play(&[BATTLE], 2);
    assert_sounds_like(&change[..200], solo(TITLE).skip(SECOND));
    assert_sounds_like(&change[SECOND..], solo(BATTLE).skip(SECOND));
}

#[test]
fn asking_for_the_loop_that_is_playing_changes_nothing() {
    let mut mixer = TestMixer::new();
    mixer.play(&[TITLE], 1);
    assert_sounds_like(&mixer.play(&[TITLE], 1), solo(TITLE).skip(SECOND));
}

#[test]
fn loops_that_are_replaced_at_once_are_never_heard() {
    let flurry = [BATTLE, TITLE].repeat(20);
    assert_eq!(
        TestMixer::new().play(&flurry, 1),
        TestMixer::new().play(&[TITLE], 1)
    );
}

#[test]
fn an_effect_is_added_to_the_loop_and_a_burst_of_it_sounds_once() {
    let mut mixer = TestMixer::new();
    mixer.play(&[TITLE], 1);
    let both = solo(TITLE)
        .skip(SECOND)
        .zip(solo(HIT))
        .map(|(music, hit)| music + hit);
    assert_sounds_like(&mixer.play(&[HIT; 30], 1), both);
}

#[test]
fn the_loop_gives_way_to_a_jingle_and_comes_back() {
    let mut mixer = TestMixer::new();
    mixer.play(&[TITLE], 1);
    let heard = mixer.play(&[LEVEL], 4);
    let beneath = heard
        .iter()
        .zip(solo(LEVEL))
        .map(|(mix, jingle)| (mix - jingle).abs());
    let loudest = beneath.take(SECOND).skip(SECOND / 10).fold(0.0, f32::max);
    assert!((0.001..0.05).contains(&loudest), "{loudest}");
    assert_sounds_like(&heard[3 * SECOND..], solo(TITLE).skip(4 * SECOND));
}

#[test]
fn jingles_take_turns() {
    let catch = Cue::Jingle(Jingle::Catch);
    let first = Synth::new(builtin_scores::score(LEVEL).unwrap(), Repeat::Once);
    assert_sounds_like(
        &TestMixer::new().play(&[LEVEL, catch], 3),
        first.chain(solo(catch)),
    );
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut mixer = TestMixer::new();
    mixer.play(&[BATTLE], 1);
    let cues: Vec<_> = Effect::iter().map(Cue::Effect).chain([LEVEL]).collect();
    let peak = mixer
        .play(&cues, 1)
        .into_iter()
        .map(f32::abs)
        .fold(0.0, f32::max);
    assert!((0.8..=1.0).contains(&peak), "{peak}");
}

#[test]
fn an_effect_that_waited_too_long_is_dropped() {
    let mut mixer = TestMixer::new();
    let sent_at = Instant::now() - Duration::from_secs(2);
    mixer
        .commands
        .send(MixerCommand::Play { cue: HIT, sent_at })
        .unwrap();
    assert_sounds_like(&mixer.play(&[], 1), std::iter::repeat(0.0));
}

#[test]
fn the_volume_scales_the_mix() {
    let mut mixer = TestMixer::new();
    mixer.commands.send(MixerCommand::Gain(0.25)).unwrap();
    mixer.play(&[TITLE], 1);
    assert_sounds_like(
        &mixer.play(&[], 1),
        solo(TITLE).skip(SECOND).map(|sample| sample * 0.25),
    );
}

#[test]
fn unmuting_goes_on_with_the_loop_and_not_with_the_jingle() {
    let mut mixer = TestMixer::new();
    mixer.play(&[TITLE, LEVEL], 1);
    mixer.commands.send(MixerCommand::Gain(0.0)).unwrap();
    let fade = mixer.play(&[], 1).len();
    assert!(fade < SECOND / 10);
    mixer.commands.send(MixerCommand::Gain(1.0)).unwrap();
    assert!(mixer.output.wait_until_audible());
    let expected = solo(TITLE).skip(SECOND + fade + SECOND / 10);
    assert_sounds_like(&mixer.play(&[], 1)[SECOND / 10..], expected);
}

#[test]
fn it_fades_out_and_ends_when_its_speaker_lets_go() {
    let mut mixer = TestMixer::new();
    mixer.play(&[TITLE], 1);
    drop(mixer.commands);
    let tail: Vec<_> = mixer.output.take(SECOND).collect();
    assert!(tail.len() < SECOND / 10);
    assert_sounds_like(&tail[tail.len() - 20..], std::iter::repeat(0.0));
}
