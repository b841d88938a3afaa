//! The mixing desk: fades between loops, turns them down under jingles, and adds the effects.

use std::{
    collections::VecDeque,
    sync::Arc,
    sync::mpsc::{Receiver, TryRecvError},
    time::{Duration, Instant},
};

use rodio::{
    Sample, Source,
    mixer::{Mixer, MixerSource, mixer},
};

use super::{
    fader::Fader,
    jukebox::Jukebox,
    stereo::{CHANNELS, SAMPLE_RATE, Sound, Stereo, samples_in},
    synth::Repeat,
};
use crate::engine::{Cue, Effect, Jingle, Track};

const ORDER_INTERVAL: u64 = samples_in(Duration::from_millis(10)) as u64;
const FADE_IN: Duration = Duration::from_millis(300);
const FADE_OUT: Duration = Duration::from_millis(600);
/// Just long enough not to click.
const QUICKLY: Duration = Duration::from_millis(40);
/// Low, because a jingle is seldom in the key of the loop.
const LOOP_UNDER_JINGLE: f32 = 0.06;
const MAX_WAITING_JINGLES: usize = 3;
/// A player's own file may be a whole song.
const LONGEST_ONE_SHOT: Duration = Duration::from_secs(10);
/// A battle that is played in an instant would otherwise sound all its blows at once.
const EFFECT_SPACING: u64 = samples_in(Duration::from_millis(70)) as u64;
/// Cues that piled up behind a frozen server would all sound when it thawed.
const STALE_AFTER: Duration = Duration::from_secs(1);
/// Samples beyond this are squeezed into what is left of the range, and not cut off.
const KNEE: f32 = 0.8;

pub enum Order {
    Play { cue: Cue, asked: Instant },
    Gain(f32),
}

/// Sounds until the sender of its orders is dropped.
pub struct Desk {
    orders: Receiver<Order>,
    is_closing: bool,
    jukebox: Arc<Jukebox>,
    samples_done: u64,
    master: Fader,
    track: Option<Track>,
    /// The last is the one that plays; the others are fading out.
    loops: Vec<(Sound, Fader)>,
    all_loops: Fader,
    /// They play in turn, from the front.
    jingles: VecDeque<(Jingle, Sound)>,
    effects: Mixer,
    mixed_effects: MixerSource,
    /// Each with the sample at which it started.
    recent_effects: Vec<(Effect, u64)>,
}

impl Desk {
    pub fn new(orders: Receiver<Order>, jukebox: Arc<Jukebox>, gain: f32) -> Self {
        let (effects, mixed_effects) = mixer(CHANNELS, SAMPLE_RATE);
        Self {
            orders,
            is_closing: false,
            jukebox,
            samples_done: 0,
            master: Fader::at(gain),
            track: None,
            loops: Vec::new(),
            all_loops: Fader::at(1.0),
            jingles: VecDeque::new(),
            effects,
            mixed_effects,
            recent_effects: Vec::new(),
        }
    }

    fn take_orders(&mut self) {
        self.loops.retain(|(_, fader)| !fader.is_shut());
        loop {
            match self.orders.try_recv() {
                Ok(Order::Gain(gain)) => self.master.move_to(gain, QUICKLY),
                Ok(Order::Play { cue, asked }) => match cue {
                    Cue::Music(track) => self.fade_to(track),
                    _ if asked.elapsed() > STALE_AFTER => {}
                    Cue::Jingle(jingle) => self.queue_jingle(jingle),
                    Cue::Effect(effect) => self.start_effect(effect),
                },
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.is_closing = true;
                    return self.master.move_to(0.0, QUICKLY);
                }
            }
        }
    }

    fn fade_to(&mut self, track: Track) {
        let is_playlist = |track| self.jukebox.plays_playlist_for(Cue::Music(track));
        let previous = self.track.replace(track);
        if previous.is_some_and(|previous| {
            previous == track || is_playlist(previous) && is_playlist(track)
        }) {
            return;
        }
        if let Some((_, fader)) = self.loops.last_mut() {
            fader.move_to(0.0, FADE_OUT);
        }
        self.loops.retain(|(_, fader)| !fader.is_shut());
        let mut fader = Fader::at(0.0);
        fader.move_to(1.0, FADE_IN);
        self.loops.push((
            self.jukebox.sound(Cue::Music(track), Repeat::Forever),
            fader,
        ));
    }

    fn queue_jingle(&mut self, jingle: Jingle) {
        let is_queued = self.jingles.iter().any(|(queued, _)| *queued == jingle);
        if !is_queued && self.jingles.len() <= MAX_WAITING_JINGLES {
            self.jingles
                .push_back((jingle, Box::new(self.one_shot(Cue::Jingle(jingle)))));
            self.all_loops.move_to(LOOP_UNDER_JINGLE, QUICKLY);
        }
    }

    fn start_effect(&mut self, effect: Effect) {
        let now = self.samples_done;
        self.recent_effects
            .retain(|&(_, started)| now - started < EFFECT_SPACING);
        if self
            .recent_effects
            .iter()
            .all(|&(recent, _)| recent != effect)
        {
            self.recent_effects.push((effect, now));
            self.effects.add(self.one_shot(Cue::Effect(effect)));
        }
    }

    fn one_shot(&self, cue: Cue) -> impl Source + Send + use<> {
        let mut fader = Fader::at(1.0);
        let fade_from = samples_in(LONGEST_ONE_SHOT) - samples_in(FADE_OUT);
        let sound = self
            .jukebox
            .sound(cue, Repeat::Once)
            .take(samples_in(LONGEST_ONE_SHOT));
        Stereo(sound.enumerate().map(move |(place, sample)| {
            if place == fade_from {
                fader.move_to(0.0, FADE_OUT);
            }
            sample * fader.next_gain()
        }))
    }

    fn jingle_sample(&mut self) -> Sample {
        while let Some((_, sound)) = self.jingles.front_mut() {
            if let Some(sample) = sound.next() {
                return sample;
            }
            self.jingles.pop_front();
            if self.jingles.is_empty() {
                self.all_loops.move_to(1.0, FADE_OUT);
            }
        }
        0.0
    }
}

impl Iterator for Desk {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.samples_done.is_multiple_of(ORDER_INTERVAL) {
            if !self.is_closing {
                self.take_orders();
            } else if self.master.is_shut() {
                return None;
            }
        }
        self.samples_done += 1;
        let mut music = 0.0;
        for (sound, fader) in &mut self.loops {
            music += sound.next().unwrap_or(0.0) * fader.next_gain();
        }
        let mix = music * self.all_loops.next_gain()
            + self.jingle_sample()
            + self.mixed_effects.next().unwrap_or(0.0);
        Some(soften(mix) * self.master.next_gain())
    }
}

fn soften(sample: Sample) -> Sample {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + (1.0 - KNEE) * (excess / (1.0 - KNEE)).tanh()).copysign(sample)
}
