//! A code played back. Its answers are a player's buttons, and the game's come from the code.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Checked, Event, played::Played};
use crate::{
    engine::{Game, GameId, MenuItem, Prompt, Sink, Unsaved},
    games::pokemon,
};

const TOP_SPEED: u32 = 8;

pub struct Replay {
    pub(super) played: Played,
    pub(super) checked: Checked,
    pub(super) summary: Summary,
    pub(super) motion: Motion,
    pub(super) speed: u32,
    /// The latest step was not skipped over.
    pub(super) is_watched: bool,
    answered: usize,
    /// The steps that are left of the latest answer.
    unshown: VecDeque<Vec<Event>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Paused,
    /// A terminal's clock gives each step.
    Playing,
    /// Straight to the start of the next fight, and then as before.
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
    /// How many steps have been played. Each is an answer, or one turn of an answer that has many.
    pub step: usize,
    pub steps: usize,
}

impl Replay {
    pub fn new(checked: Checked, motion: Motion) -> Self {
        let steps = checked.steps;
        Self {
            played: checked.afresh(),
            checked,
            summary: Summary { step: 0, steps },
            motion,
            speed: 1,
            is_watched: motion != Motion::ToTheEnd,
            answered: 0,
            unshown: VecDeque::new(),
        }
    }

    fn step(&mut self, events: &mut impl Sink<Event>) {
        if self.unshown.is_empty() {
            let place = self.checked.play.history.moves[self.answered];
            self.unshown = self.played.follow(place).expect("it has been checked");
            self.answered += 1;
        }
        self.summary.step += 1;
        self.is_watched = matches!(self.motion, Motion::Paused | Motion::Playing);
        for event in self.unshown.pop_front().into_iter().flatten() {
            if let Motion::Skipping { was_playing } = self.motion
                && let Some(pokemon::Event::BattleStart { .. }) = event.of_battle()
            {
                self.motion = match was_playing {
                    true => Motion::Playing,
                    false => Motion::Paused,
                };
            }
            events.emit(event);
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
