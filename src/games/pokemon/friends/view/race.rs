//! The friend's score and team beside one's own.

use super::PlayedView;
use crate::{
    clock::WallClock,
    engine::{Colour, Cue, Jingle},
    games::pokemon::{
        Outcome,
        code::Card,
        code::share_lines,
        friends::{
            Event, Race,
            played::{Choice, Kind},
        },
        gauntlet::data::GauntletData,
    },
    ui::{FrameTime, Pacing, RenderOptions, View, layout},
};

const HELP: &str = "This is a race: the same game as your friend's, to be played better. \
                    It is not saved, and counts for nothing else.";

pub struct RaceView(PlayedView);

impl RaceView {
    pub fn new(data: &'static GauntletData, clock: WallClock) -> Self {
        Self(PlayedView::new(data, clock))
    }
}

fn standing(who: &str, score: u32, note: &str, team: &[&str], look: RenderOptions) -> Vec<String> {
    let head = look.paint(Colour::Cyan, format!("{who:<6} {score:>4}{note}"));
    layout::wrap_hanging(&format!("{head} {}", team.join(", ")), look.width)
}

fn verdict(result: Outcome, you: &Card, friend: &Card, look: RenderOptions) -> Vec<String> {
    let mut you = you.clone();
    // Every race is practice, which is no news.
    if let Card::Gauntlet(it) = &mut you {
        it.practice = false;
    }
    let news = match result {
        Outcome::Win => look.shout(Colour::Green, "You win the race!"),
        Outcome::Lose => look.shout(Colour::Red, "Your friend wins the race."),
        _ => look.shout(Colour::Yellow, "The race is a dead heat."),
    };
    vec![format!(
        "{news} You: {}. Your friend: {}.",
        you.result(),
        friend.result()
    )]
}

impl View for RaceView {
    type Game = Race;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        self.0.title(look)
    }

    fn help(&self, game: &Race) -> String {
        format!("{HELP}\n{}", self.0.help(&game.played))
    }

    fn tell(&self, game: &Race, event: &Event, look: RenderOptions) -> Vec<String> {
        match event {
            Event::Code(card) => {
                let line = format!("A race over {}. To beat: {}.", card.title(), card.result());
                vec![look.paint(Colour::Cyan, line)]
            }
            Event::Race {
                fight,
                score,
                team,
                friend_won,
                friend_score,
                friend_team,
            } => {
                let note = (friend_won < fight).then(|| format!(", out after {friend_won}:"));
                [
                    standing("You", *score, "", team, look),
                    standing(
                        "Friend",
                        *friend_score,
                        &note.unwrap_or_default(),
                        friend_team,
                        look,
                    ),
                ]
                .concat()
            }
            Event::RaceEnd {
                result,
                you,
                friend,
            } => {
                // A gauntlet's ending has told its own.
                let share = self.0.share.iter().filter(|_| matches!(you, Card::Team(_)));
                let share = share.flat_map(|it| share_lines(it, look));
                share.chain(verdict(*result, you, friend, look)).collect()
            }
            Event::Run(_) | Event::Team(_) => self.0.tell(&game.played, event, look),
        }
    }

    fn cues(&self, game: &Race, event: &Event) -> Vec<Cue> {
        match event {
            Event::RaceEnd {
                result: Outcome::Win,
                ..
            } => vec![Cue::Jingle(Jingle::Badge)],
            _ => self.0.cues(&game.played, event),
        }
    }

    fn follow(&mut self, game: &Race, event: &Event) -> Pacing {
        self.0.follow(&game.played, event)
    }

    fn scene(&self, game: &Race, look: RenderOptions, time: FrameTime) -> Vec<String> {
        self.0.scene(&game.played, look, time)
    }

    fn warning(&self, game: &Race, choice: &Choice) -> Option<String> {
        match (&game.played.game, choice) {
            (Kind::Run(run), Choice::Run(choice)) => self.0.run.warning(&run.game, choice),
            _ => None,
        }
    }

    fn keepsake(&self) -> Option<&str> {
        self.0.share.as_deref()
    }
}
