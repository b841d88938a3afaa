//! The team battle's view, with the friend's name and the score.

use super::{
    super::{Event as TeamEvent, view::TeamView},
    Duel, Event,
};
use crate::{
    engine::{Colour, Cue, Name, Track, text::counted},
    games::pokemon::{
        Event as BattleEvent, Outcome,
        battle::Side,
        code::{Card, Code},
        data::BattleData,
    },
    ui::{FrameTime, Pacing, RenderOptions, View},
};

const HELP: &str = "You both choose at once, and neither sees the other's choice until then.";
/// The arcade's menu may take the screen straight afterwards.
const MILLIS_TO_READ_A_GOODBYE: u64 = 2500;

pub struct DuelView {
    team: TeamView,
    own_name: Name,
    /// No battle has begun since the score was told.
    is_score_told: bool,
}

impl DuelView {
    pub fn new(data: &'static BattleData, own_name: Name) -> Self {
        Self {
            team: TeamView::new(data),
            own_name,
            is_score_told: false,
        }
    }

    /// The text to paste, which is the same on both sides.
    fn share(&self, duel: &Duel, code: &str) -> Option<String> {
        let code = Code::find(code).ok()?;
        let Card::Team(card) = &code.card else {
            return None;
        };
        let [host, guest] = match duel.side {
            Side::Player => [&self.own_name, &duel.friend],
            Side::Foe => [&duel.friend, &self.own_name],
        }
        .map(fit_to_paste);
        let result = match card.result {
            Outcome::Win => format!("{host} beat {guest}"),
            Outcome::Lose => format!("{guest} beat {host}"),
            _ => format!("{host} and {guest} drew"),
        };
        let (turns, team) = (counted(card.turns, "turn"), code.card.team_in_words());
        Some(format!(
            "Pocket Arcade duel: {result} in {turns}\nTeam of {host}: {team}\n{}",
            code.command()
        ))
    }
}

/// A result is pasted into chats and shells, where a name's punctuation could be markup or a command.
fn fit_to_paste(name: &Name) -> String {
    let is_syntax =
        |c: char| (c.is_ascii_punctuation() && !".-".contains(c)) || ('‘'..='„').contains(&c);
    name.as_str().replace(is_syntax, "_")
}

impl View for DuelView {
    type Game = Duel;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        self.team.title(look)
    }

    fn help(&self, duel: &Duel) -> String {
        format!("{} {HELP}", self.team.help(&duel.near))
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
                _ if inner.is_tally() && duel.is_over() && self.is_score_told => return Vec::new(),
                TeamEvent::Battle(BattleEvent::Tally {
                    wins,
                    losses,
                    draws,
                    ..
                }) => {
                    let draws = (draws > 0).then(|| format!(", and {}", counted(draws, "draw")));
                    let draws = draws.unwrap_or_default();
                    let score = format!("The score: you {wins}, {friend} {losses}{draws}.");
                    let share = self.team.share_lines(look).filter(|_| !duel.is_over());
                    return [score].into_iter().chain(share).collect();
                }
                TeamEvent::Battle(BattleEvent::Position { .. }) => {
                    return self.team.tell(&duel.near, inner, look);
                }
                _ => {
                    let by_name = |line: &String| {
                        line.replace("Foe ", &format!("{friend}'s "))
                            .replace("The foe ", &format!("{friend} "))
                    };
                    let lines = self.team.tell(&duel.near, inner, look);
                    return lines.iter().map(by_name).collect();
                }
            },
        };
        vec![line]
    }

    fn cues(&self, duel: &Duel, event: &Event) -> Vec<Cue> {
        match event {
            Event::Team(event) => self.team.cues(&duel.near, event),
            Event::Joined { .. } => vec![Cue::Music(Track::Draft)],
            Event::Waiting { .. } | Event::Rematch | Event::Left { .. } => Vec::new(),
        }
    }

    fn follow(&mut self, duel: &Duel, event: &Event) -> Pacing {
        let friend = &duel.friend;
        let inner = match event {
            Event::Team(inner) => inner,
            Event::Joined { .. } => {
                self.team.heading = format!("Duel with {friend}");
                return Pacing::NONE;
            }
            Event::Rematch => {
                self.is_score_told = false;
                return Pacing::FRESH_PAGE;
            }
            Event::Waiting { .. } | Event::Left { .. } => return Pacing::NONE,
        };
        let pacing = self.team.follow(&duel.near, inner);
        match inner {
            TeamEvent::Battle(BattleEvent::BattleEnd {
                code: Some(code), ..
            }) => {
                self.team.share = self.share(duel, code);
                pacing
            }
            // A page that was opened during the wait makes way.
            TeamEvent::Battle(BattleEvent::Turn { .. }) => Pacing {
                fresh_page: true,
                ..pacing
            },
            TeamEvent::Battle(BattleEvent::Tally { .. }) if duel.is_over() => {
                pacing.animated(MILLIS_TO_READ_A_GOODBYE)
            }
            TeamEvent::Battle(BattleEvent::Tally { wins, losses, .. }) => {
                self.team.heading = format!("Duel: you {wins}, {friend} {losses}");
                self.is_score_told = true;
                pacing
            }
            _ => pacing,
        }
    }

    fn keepsake(&self) -> Option<&str> {
        self.team.keepsake()
    }

    fn scene(&self, duel: &Duel, look: RenderOptions, time: FrameTime) -> Vec<String> {
        self.team.scene(&duel.near, look, time)
    }
}
