//! A replay's keys, its clock, and the line that shows them.

use std::time::Duration;

use super::PlayedView;
use crate::{
    clock::WallClock,
    engine::{Colour, Cue},
    games::pokemon::{
        self,
        friends::{Event, Motion, Replay},
        gauntlet::{self, data::GauntletData},
    },
    ui::{Controls, FrameTime, Key, Live, Pacing, Press, RenderOptions, View, layout},
};

/// At the lowest speed, to look at a choice before it is made.
const DWELL: Duration = Duration::from_millis(2000);
const KEYS: &str = "Space  → step  ↑↓ speed  n next  q quit";
const HELP: &str = "This is a replay. On a full screen, Space plays and pauses, Right steps, Up \
                    and Down set the speed, n skips to the next fight, e to the end, and q quits.";

pub struct ReplayView {
    played: PlayedView,
    /// Since the last step was shown. The first tick after it includes the showing.
    waited: Option<Duration>,
}

impl ReplayView {
    pub fn new(data: &'static GauntletData, clock: WallClock) -> Self {
        Self {
            played: PlayedView::new(data, clock),
            waited: None,
        }
    }
}

fn status(game: &Replay, look: RenderOptions) -> String {
    let motion = match game.motion {
        Motion::Paused => look.shout(Colour::Yellow, "Paused"),
        _ => look.shout(Colour::Cyan, "Replay"),
    };
    let (speed, done) = (game.speed, game.summary);
    let left = format!("{motion} {speed}x {}/{}", done.step, done.steps);
    layout::spread(&left, &look.dim(KEYS), look.width.min(80))
}

impl View for ReplayView {
    type Game = Replay;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        self.played.title(look)
    }

    fn help(&self, _: &Replay) -> String {
        HELP.to_owned()
    }

    fn tell(&self, game: &Replay, event: &Event, look: RenderOptions) -> Vec<String> {
        let card = &game.checked.card;
        match event {
            Event::Code(_) => {
                let line = format!("A replay of {}: {}.", card.title(), card.result());
                vec![look.paint(Colour::Cyan, line)]
            }
            _ if event.code().is_some() => {
                // The rest of a gauntlet's ending is news only to its player.
                let mut lines = match event {
                    Event::Run(gauntlet::Event::GauntletEnd(_)) => Vec::new(),
                    _ => self.played.tell(&game.played, event, look),
                };
                let (result, team) = (card.result(), card.team_in_words());
                let news = look.shout(Colour::Green, "The code is true:");
                lines.push(format!("{news} {result}, with {team}."));
                lines
            }
            _ => self.played.tell(&game.played, event, look),
        }
    }

    fn cues(&self, game: &Replay, event: &Event) -> Vec<Cue> {
        let mut cues = self.played.cues(&game.played, event);
        cues.retain(|cue| game.is_watched || matches!(cue, Cue::Music(_)));
        cues
    }

    fn follow(&mut self, game: &Replay, event: &Event) -> Pacing {
        self.waited = None;
        let usual = self.played.follow(&game.played, event);
        let is_turn = matches!(event.of_battle(), Some(pokemon::Event::Turn { .. }));
        Pacing {
            animation: usual.animation * u32::from(game.is_watched) / game.speed,
            pause: usual.pause && game.is_watched && game.speed == 1,
            fresh_page: usual.fresh_page || is_turn,
            ..usual
        }
    }

    fn scene(&self, game: &Replay, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let is_over = game.summary.step == game.summary.steps;
        let mut rows = Vec::from_iter((!is_over).then(|| status(game, look)));
        let room = look.with_height(look.height.saturating_sub(rows.len()));
        rows.extend(self.played.scene(&game.played, room, time));
        layout::crop(rows, look)
    }

    fn controls(&self, _: &Replay) -> Controls {
        Controls::Playback
    }

    fn live(&mut self) -> Option<&mut dyn Live<Replay>> {
        Some(self)
    }
}

impl Live<Replay> for ReplayView {
    fn press(&mut self, game: &Replay, key: Key) -> Press {
        let answer = match key {
            Key::Char(' ' | 'p') if game.motion == Motion::Playing => "pause",
            Key::Char(' ' | 'p') => "play",
            Key::Right | Key::Enter => "step",
            Key::Up | Key::Char('+') => "faster",
            Key::Down | Key::Char('-') => "slower",
            Key::Char('n') => "next",
            Key::Char('e') => "end",
            Key::Char('?') => "help",
            Key::Char('q') | Key::Escape => "quit",
            _ => return Press::Ignored,
        };
        Press::Answer(answer.to_owned())
    }

    fn tick(&mut self, game: &Replay, elapsed: Duration, _: Duration) -> Option<String> {
        let waited = self.waited.map_or(Duration::ZERO, |it| it + elapsed);
        self.waited = Some(waited);
        (game.motion == Motion::Playing && waited >= DWELL / game.speed).then(|| "step".to_owned())
    }
}
