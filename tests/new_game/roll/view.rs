//! How it looks and sounds.

use pocket_arcade::{
    engine::{Cue, Game},
    ui::{FrameTime, Pacing, RenderOptions, View, widgets},
};

use super::{event::Event, game::Roll};

pub struct RollView;

impl View for RollView {
    type Game = Roll;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        vec![look.bold("ROLL")]
    }

    fn help(&self, _: &Roll) -> String {
        "Name a die to throw it.".to_owned()
    }

    fn tell(&self, _: &Roll, event: &Event, _: RenderOptions) -> Vec<String> {
        let Event::Rolled { face, total } = event;
        vec![format!("You threw {face}, which makes {total}.")]
    }

    fn cues(&self, _: &Roll, _: &Event) -> Vec<Cue> {
        Vec::new()
    }

    fn follow(&mut self, _: &Roll, _: &Event) -> Pacing {
        Pacing::NONE
    }

    fn scene(&self, game: &Roll, look: RenderOptions, _: FrameTime) -> Vec<String> {
        let total = format!("total {}", game.summary().total);
        vec![widgets::heading(look, "Roll", &total)]
    }
}
