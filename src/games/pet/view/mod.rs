//! How the pet looks and sounds: a small screen with a menu under it, and words for every event.

mod animations;
mod auto_tick;
mod canvas;
mod controls;
mod props;
mod room;
mod scene;
mod stats;
mod summaries;
mod text;

use std::time::Duration;

pub use self::stats::status_line;
use self::{auto_tick::AutoTick, controls::Cursors};
use super::{data::PetData, event::Event, game::PetGame};
use crate::{
    engine::{Colour, Cue, Effect, Jingle, Track},
    ui::{Controls, FrameTime, Key, Medium, Pacing, Press, RenderOptions, View, layout},
};

pub struct PetView {
    cursors: Cursors,
    auto_tick: AutoTick,
    /// The event being acted out. Some, such as the stats, stay up until the next key.
    showing: Option<Event>,
    /// The event being told is the terminal's own clock ticking, which needs no words.
    ticking: bool,
    title: &'static str,
}

impl PetView {
    pub fn new(data: &'static PetData) -> Self {
        Self {
            cursors: Cursors::default(),
            auto_tick: AutoTick::default(),
            showing: None,
            ticking: false,
            title: &data.scenery.title,
        }
    }
}

impl View for PetView {
    type Game = PetGame;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        let art = look.art(Colour::Pink, self.title);
        let fits = art.len() <= look.height && layout::widest(&art) <= look.width;
        match fits && !look.is_plain() {
            true => art,
            false => vec![look.bold("Pocket Pet")],
        }
    }

    fn help(&self, game: &PetGame) -> String {
        game.data.scenery.help.clone()
    }

    fn tell(&self, game: &PetGame, event: &Event, look: RenderOptions) -> Vec<String> {
        if self.ticking {
            return Vec::new();
        }
        let words = text::tell(game, event, look);
        match look.medium {
            Medium::Transcript => [animations::transcript_art(game, event, look), words].concat(),
            Medium::Screen | Medium::Plain => words,
        }
    }

    fn cues(&self, game: &PetGame, event: &Event) -> Vec<Cue> {
        let music = match game.visit() {
            Some(visit) if visit.save.pet.is_asleep() => Track::Lullaby,
            Some(_) => Track::Pet,
            None if game.is_at_farewell() => Track::Lullaby,
            None => Track::Title,
        };
        let sound = match event {
            Event::Hatched { .. } => Some(Cue::Jingle(Jingle::Catch)),
            Event::Evolved { .. } => Some(Cue::Jingle(Jingle::Evolution)),
            Event::GameEnd { cheered: true, .. } => Some(Cue::Jingle(Jingle::Victory)),
            Event::Medicine { cured: true } => Some(Cue::Jingle(Jingle::Level)),
            Event::Died(_) => Some(Cue::Jingle(Jingle::Defeat)),
            Event::Ate { .. } | Event::Picked { .. } => Some(Cue::Effect(Effect::Eat)),
            Event::Called { .. } | Event::FellSick => Some(Cue::Effect(Effect::Call)),
            _ => None,
        };
        [Cue::Music(music)].into_iter().chain(sound).collect()
    }

    fn follow(&mut self, _: &PetGame, event: &Event) -> Pacing {
        self.ticking = matches!(event, Event::Waited { .. }) && self.auto_tick.take_tick();
        if self.ticking {
            return Pacing::NONE;
        }
        self.showing = Some(event.clone());
        animations::pacing(event)
    }

    fn scene(&self, game: &PetGame, look: RenderOptions, time: FrameTime) -> Vec<String> {
        scene::draw(self, game, look, time)
    }

    fn controls(&self, game: &PetGame) -> Controls {
        match game.hatchling() {
            Some(_) => Controls::Typed,
            None => Controls::Keys,
        }
    }

    fn press(&mut self, game: &PetGame, key: Key) -> Press {
        match self.showing.take() {
            Some(Event::Stats(_)) => Press::Moved,
            _ => self.cursors.press(game, key),
        }
    }

    fn tick(&mut self, game: &PetGame, elapsed: Duration, idle: Duration) -> Option<String> {
        let visit = game.visit()?;
        self.auto_tick
            .tick(&visit.save.pet, visit.rules(), elapsed, idle)
    }
}
