//! A code played back. Its answers are a player's buttons, and the game's come from the code.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Checked, Event, played::Played};
use crate::engine::{Game, GameId, MenuItem, Prompt, Sink, Unsaved};

const TOP_SPEED: u32 = 8;

pub struct Replay {
    pub(super) played: Played,
    pub(super) checked: Checked,
    pub(super) summary: Summary,
    pub(super) motion: Motion,
    pub(super) speed: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Paused,
    /// A terminal's clock gives each step.
    Playing,
    /// Straight to the end of this fight, and then as before.
    Skipping {
        was_playing: bool,
    },
    ToTheEnd,
}

#[derive(Clone, Copy)]
pub enum Control {
    Step,
    Set(Motion),
    Speed(u32),
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct Summary {
    /// How many of the answers have been played.
    pub step: usize,
    pub steps: usize,
}

impl Replay {
    pub fn new(checked: Checked, motion: Motion) -> Self {
        let steps = checked.play.history.moves.len();
        Self {
            played: checked.afresh(),
            checked,
            summary: Summary { step: 0, steps },
            motion,
            speed: 1,
        }
    }

    fn step(&mut self, events: &mut impl Sink<Event>) {
        let won = |played: &Played| played.standing().map(|it| it.won);
        let (moves, before) = (&self.checked.play.history.moves, won(&self.played));
        self.played.follow(moves[self.summary.step], events);
        self.summary.step += 1;
        match self.motion {
            Motion::Skipping { .. } if won(&self.played) == before => {}
            Motion::Skipping { was_playing: true } => self.motion = Motion::Playing,
            Motion::Skipping { was_playing: false } => self.motion = Motion::Paused,
            _ => {}
        }
    }
}

impl Game for Replay {
    type Choice = Control;
    type Event = Event;
    type Summary = Summary;

    fn open(&mut self, events: &mut impl Sink<Event>) {
        events.emit(Event::Code(self.checked.card.clone()));
        self.played.open(events);
    }

    fn prompt(&self) -> Option<Prompt<Control>> {
        let (Summary { step, steps }, was_playing) = (self.summary, self.motion == Motion::Playing);
        let controls = [
            ("step", Control::Step),
            ("play", Control::Set(Motion::Playing)),
            ("pause", Control::Set(Motion::Paused)),
            ("faster", Control::Speed(TOP_SPEED.min(self.speed * 2))),
            ("slower", Control::Speed(self.speed.div_ceil(2))),
            ("next", Control::Set(Motion::Skipping { was_playing })),
            ("end", Control::Set(Motion::ToTheEnd)),
        ];
        let prompt = Prompt::choice("replay", format!("Step {step} of {steps}:"));
        let items = controls.map(|(name, control)| MenuItem::new(name, control));
        (step < steps).then(|| prompt.with_items(items))
    }

    fn own_choice(&self) -> Option<Control> {
        matches!(self.motion, Motion::Skipping { .. } | Motion::ToTheEnd).then_some(Control::Step)
    }

    fn apply(&mut self, choice: Control, events: &mut impl Sink<Event>) {
        match choice {
            Control::Step => self.step(events),
            Control::Set(motion) => self.motion = motion,
            Control::Speed(speed) => self.speed = speed,
        }
    }

    fn summary(&self) -> Summary {
        self.summary
    }
}

impl Unsaved for Replay {
    const GAME: GameId = GameId("replay");

    fn fixed_seed(&self) -> u64 {
        self.played.seed()
    }
}
