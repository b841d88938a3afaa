//! The team battle's view, with the friend's name and the score.

use super::{
    super::{Event as TeamEvent, view::TeamView},
    Duel, Event,
};
use crate::{
    engine::{Colour, Cue, Track, text::counted},
    games::pokemon::{Event as BattleEvent, battle::Side, data::BattleData},
    ui::{FrameTime, Pacing, RenderOptions, View},
};

const HELP: &str = "You both choose at once, and neither sees the other's choice until then.";
/// The arcade's menu may take the screen straight afterwards.
const MILLIS_TO_READ_A_GOODBYE: u64 = 2500;

pub struct DuelView(TeamView);

impl DuelView {
    pub fn new(data: &'static BattleData) -> Self {
        Self(TeamView::new(data))
    }
}

impl View for DuelView {
    type Game = Duel;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        self.0.title(look)
    }

    fn help(&self, duel: &Duel) -> String {
        format!("{} {HELP}", self.0.help(&duel.near))
    }

    fn tell(&self, duel: &Duel, event: &Event, look: RenderOptions) -> Vec<String> {
        let friend = &duel.friend;
        let line = match event {
            Event::Joined { .. } => {
                format!("{} is here. You both pick at once.", look.bold(friend))
            }
            Event::Waiting { .. } => return Vec::new(),
            Event::Rematch => look.shout(Colour::Yellow, "Rematch!"),
            Event::Left { .. } => look.shout(Colour::Orange, format!("{friend} has left.")),
            Event::Team(inner) => match *inner {
                TeamEvent::Battle(BattleEvent::Drafted {
                    side: Side::Foe,
                    name,
                    ..
                }) => format!("{friend} picks {}.", look.bold(name)),
                TeamEvent::Battle(BattleEvent::Tally {
                    wins,
                    losses,
                    draws,
                    ..
                }) => {
                    let draws = (draws > 0).then(|| format!(", and {}", counted(draws, "draw")));
                    let draws = draws.unwrap_or_default();
                    let score = format!("The score: you {wins}, {friend} {losses}{draws}.");
                    let share = self.0.share_lines(look).filter(|_| !duel.is_over());
                    return [score].into_iter().chain(share).collect();
                }
                TeamEvent::Battle(BattleEvent::Position { .. }) => {
                    return self.0.tell(&duel.near, inner, look);
                }
                _ => {
                    let by_name = |line: &String| {
                        line.replace("Foe ", &format!("{friend}'s "))
                            .replace("The foe ", &format!("{friend} "))
                    };
                    let lines = self.0.tell(&duel.near, inner, look);
                    return lines.iter().map(by_name).collect();
                }
            },
        };
        vec![line]
    }

    fn cues(&self, duel: &Duel, event: &Event) -> Vec<Cue> {
        match event {
            Event::Team(event) => self.0.cues(&duel.near, event),
            Event::Joined { .. } => vec![Cue::Music(Track::Draft)],
            Event::Waiting { .. } | Event::Rematch | Event::Left { .. } => Vec::new(),
        }
    }

    fn follow(&mut self, duel: &Duel, event: &Event) -> Pacing {
        let friend = &duel.friend;
        let inner = match event {
            Event::Team(inner) => inner,
            Event::Joined { .. } => {
                self.0.heading = format!("Duel with {friend}");
                return Pacing::NONE;
            }
            Event::Rematch => return Pacing::FRESH_PAGE,
            Event::Waiting { .. } | Event::Left { .. } => return Pacing::NONE,
        };
        let pacing = self.0.follow(&duel.near, inner);
        match inner {
            // A page that was opened during the wait makes way.
            TeamEvent::Battle(BattleEvent::Turn { .. }) => Pacing {
                fresh_page: true,
                ..pacing
            },
            TeamEvent::Battle(BattleEvent::Tally { .. }) if duel.is_over() => {
                pacing.animated(MILLIS_TO_READ_A_GOODBYE)
            }
            TeamEvent::Battle(BattleEvent::Tally { wins, losses, .. }) => {
                self.0.heading = format!("Duel: you {wins}, {friend} {losses}");
                pacing
            }
            _ => pacing,
        }
    }

    fn keepsake(&self) -> Option<&str> {
        self.0.keepsake()
    }

    fn scene(&self, duel: &Duel, look: RenderOptions, time: FrameTime) -> Vec<String> {
        self.0.scene(&duel.near, look, time)
    }
}
