//! Fades between loops, turns them down under jingles, and adds the effects.

use std::{
    collections::VecDeque,
    sync::Arc,
    sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError},
    time::{Duration, Instant},
};

use rodio::{
    Sample, Source,
    mixer::{self, MixerSource},
};

use super::{
    fader::Fader,
    format::{AsSource, CHANNELS, SAMPLE_RATE, Sound, samples_in},
    programme::Programme,
    synth::Repeat,
};
use crate::engine::{Cue, Effect, Jingle};

const COMMAND_INTERVAL: u64 = samples_in(Duration::from_millis(10)) as u64;
const FADE_IN: Duration = Duration::from_millis(300);
const FADE_OUT: Duration = Duration::from_millis(600);
/// Just long enough not to click.
pub const SHORT_FADE: Duration = Duration::from_millis(40);
/// Low, because a jingle is seldom in the key of the loop.
const LOOP_UNDER_JINGLE: f32 = 0.06;
const MAX_WAITING_JINGLES: usize = 3;
/// A player's own file may be a whole song.
const MAX_ONE_SHOT: Duration = Duration::from_secs(10);
/// A battle that is played in an instant would otherwise sound all its blows at once.
const EFFECT_SPACING: u64 = samples_in(Duration::from_millis(70)) as u64;
/// Cues that piled up behind a frozen server would all sound when it thawed.
const STALE_AFTER: Duration = Duration::from_secs(1);
/// Samples beyond this are squeezed into what is left of the range, and not cut off.
const KNEE: f32 = 0.8;

pub enum MixerCommand {
    Play {
        cue: Cue,
        sent_at: Instant,
    },
    /// Takes the place of the loop at once.
    Song(Sound),
    /// 0 pauses.
    Gain(f32),
}

/// Its samples run out when it is muted, and go on from there when it is unmuted.
pub struct Mixer {
    commands: Receiver<MixerCommand>,
    is_closing: bool,
    programme: Arc<Programme>,
    samples_done: u64,
    master: Fader,
    /// The last is the one that plays; the others are fading out.
    loops: Vec<(Sound, Fader)>,
    all_loops: Fader,
    /// They play in turn, from the front.
    jingles: VecDeque<(Jingle, Sound)>,
    effects: mixer::Mixer,
    mixed_effects: MixerSource,
    /// Each with the sample at which it started.
    recent_effects: Vec<(Effect, u64)>,
}

impl Mixer {
    pub fn new(commands: Receiver<MixerCommand>, programme: Arc<Programme>, gain: f32) -> Self {
        let (effects, mixed_effects) = mixer::mixer(CHANNELS, SAMPLE_RATE);
        Self {
            commands,
            is_closing: false,
            programme,
            samples_done: 0,
            master: Fader::at(gain),
            loops: Vec::new(),
            all_loops: Fader::at(1.0),
            jingles: VecDeque::new(),
            effects,
            mixed_effects,
            recent_effects: Vec::new(),
        }
    }

    /// Blocks while muted. False once the sender of its commands has been dropped.
    pub fn wait_until_audible(&mut self) -> bool {
        while !self.is_closing && self.master.is_muted() {
            self.idle(Duration::MAX);
        }
        !self.is_closing
    }

    /// Follows commands with no device, for this long or until the gain is set.
    pub fn idle(&mut self, longest: Duration) {
        let start = Instant::now();
        let time_left = || longest.saturating_sub(start.elapsed());
        loop {
            match self.commands.recv_timeout(time_left()) {
                Ok(MixerCommand::Gain(gain)) => break self.apply(MixerCommand::Gain(gain)),
                Ok(command) => self.apply(command),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => break self.close(),
            }
        }
        // Only the loop is worth going on with: the rest belongs to a moment that has passed.
        self.loops.retain(|(_, fader)| !fader.is_muted());
        self.all_loops = Fader::at(1.0);
        self.jingles.clear();
        (self.effects, self.mixed_effects) = mixer::mixer(CHANNELS, SAMPLE_RATE);
    }

    fn read_commands(&mut self) {
        self.loops.retain(|(_, fader)| !fader.is_silent());
        while !self.is_closing {
            match self.commands.try_recv() {
                Ok(command) => self.apply(command),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.close(),
            }
        }
    }

    fn apply(&mut self, command: MixerCommand) {
        match command {
            MixerCommand::Gain(gain) => self.master.move_to(gain, SHORT_FADE),
            MixerCommand::Song(sound) => self.crossfade(sound, SHORT_FADE, SHORT_FADE),
            MixerCommand::Play { cue, sent_at } => match cue {
                Cue::Music(track) => {
                    if let Some(sound) = self.programme.enter(track, sent_at) {
                        self.crossfade(sound, FADE_OUT, FADE_IN);
                    }
                }
                _ if sent_at.elapsed() > STALE_AFTER => {}
                Cue::Jingle(jingle) => self.queue_jingle(jingle),
                Cue::Effect(effect) => self.start_effect(effect),
            },
        }
    }

    fn close(&mut self) {
        self.is_closing = true;
        self.master.move_to(0.0, SHORT_FADE);
    }

    fn crossfade(&mut self, sound: Sound, fade_out: Duration, fade_in: Duration) {
        if let Some((_, fader)) = self.loops.last_mut() {
            fader.move_to(0.0, fade_out);
        }
        self.loops.retain(|(_, fader)| !fader.is_silent());
        let mut fader = Fader::at(0.0);
        fader.move_to(1.0, fade_in);
        self.loops.push((sound, fader));
    }

    fn queue_jingle(&mut self, jingle: Jingle) {
        let is_queued = self.jingles.iter().any(|(queued, _)| *queued == jingle);
        if !is_queued && self.jingles.len() <= MAX_WAITING_JINGLES {
            self.jingles
                .push_back((jingle, Box::new(self.one_shot(Cue::Jingle(jingle)))));
            self.all_loops.move_to(LOOP_UNDER_JINGLE, SHORT_FADE);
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
        let fade_from = samples_in(MAX_ONE_SHOT) - samples_in(FADE_OUT);
        let sound = self
            .programme
            .library
            .sound(cue, Repeat::Once)
            .take(samples_in(MAX_ONE_SHOT));
        AsSource(sound.enumerate().map(move |(index, sample)| {
            if index == fade_from {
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

impl Iterator for Mixer {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.samples_done.is_multiple_of(COMMAND_INTERVAL) {
            self.read_commands();
            if self.master.is_silent() {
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
        Some(soft_clip(mix) * self.master.next_gain())
    }
}

fn soft_clip(sample: Sample) -> Sample {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + (1.0 - KNEE) * (excess / (1.0 - KNEE)).tanh()).copysign(sample)
}
