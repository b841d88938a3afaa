//! A replay and a race look and sound as the game itself does, with a few words of their own.

mod race;
mod replay;

pub use self::{race::RaceView, replay::ReplayView};
use super::{
    Event,
    played::{Kind, Played},
};
use crate::{
    clock::WallClock,
    engine::Cue,
    games::pokemon::{
        gauntlet::{self, data::GauntletData, view::GauntletView},
        team::{self, view::TeamView},
    },
    ui::{FrameTime, Pacing, RenderOptions, View},
};

struct PlayedView {
    run: GauntletView,
    team: TeamView,
    /// The text to paste, once the game is over.
    share: Option<String>,
}

impl PlayedView {
    fn new(data: &'static GauntletData, clock: WallClock) -> Self {
        Self {
            run: GauntletView::new(data, clock),
            team: TeamView::new(&data.battle),
            share: None,
        }
    }

    fn title(&self, look: RenderOptions) -> Vec<String> {
        self.run.title(look)
    }

    fn help(&self, played: &Played) -> String {
        match &played.game {
            Kind::Run(run) => self.run.help(&run.game),
            Kind::Team(game) => self.team.help(game),
        }
    }

    fn tell(&self, played: &Played, event: &Event, look: RenderOptions) -> Vec<String> {
        match (&played.game, event) {
            (Kind::Run(run), Event::Run(event)) => {
                let mut lines = self.run.tell(&run.game, event, look);
                // The first says whether the run counts, which is the friend's affair.
                let is_start = matches!(event, gauntlet::Event::GauntletStart { .. });
                lines.split_off(usize::from(is_start))
            }
            (Kind::Team(game), Event::Team(event)) => self.team.tell(game, event, look),
            _ => Vec::new(),
        }
    }

    fn cues(&self, played: &Played, event: &Event) -> Vec<Cue> {
        match (&played.game, event) {
            (Kind::Run(run), Event::Run(event)) => self.run.cues(&run.game, event),
            (Kind::Team(game), Event::Team(event)) => self.team.cues(game, event),
            _ => Vec::new(),
        }
    }

    fn follow(&mut self, played: &Played, event: &Event) -> Pacing {
        match event {
            Event::Run(gauntlet::Event::GauntletEnd(it)) => self.share = Some(it.share.clone()),
            _ if let Some(code) = event.code() => self.share = team::code::share(code),
            _ => {}
        }
        match (&played.game, event) {
            (Kind::Run(run), Event::Run(event)) => self.run.follow(&run.game, event),
            (Kind::Team(game), Event::Team(event)) => self.team.follow(game, event),
            _ => Pacing::NONE,
        }
    }

    fn scene(&self, played: &Played, look: RenderOptions, time: FrameTime) -> Vec<String> {
        match &played.game {
            Kind::Run(run) => self.run.scene(&run.game, look, time),
            Kind::Team(game) => self.team.scene(game, look, time),
        }
    }
}
