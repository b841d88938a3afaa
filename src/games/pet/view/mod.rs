//! How the pet looks and sounds: a small screen with a menu under it, and words for every event.

mod accounts;
mod acts;
mod canvas;
mod device;
mod keypad;
mod metronome;
mod props;
mod room;
mod stats;
mod words;

use std::time::Duration;

pub use self::stats::status_line;
use self::{keypad::Keypad, metronome::Metronome};
use super::{Event, PetGame, data::PetData};
use crate::{
    engine::{Colour, Cue, Effect, Jingle, Track},
    ui::{Controls, FrameTime, Key, Medium, Pacing, Press, RenderOptions, View, layout},
};

const HELP: &str = "\
Feed it, play with it and clean up after it. It calls (!) when it needs you, and sometimes for \
nothing: discipline is for those times. Put the light out before you go.
Keys: A confirms, S moves on, D goes back, and : opens a line for answers such as wait 8h.";

pub struct PetView {
    keypad: Keypad,
    metronome: Metronome,
    /// The event being acted out. Some, such as the stats, stay up until the next key.
    showing: Option<Event>,
    /// The event being told is the terminal's own clock ticking, which needs no words.
    ticking: bool,
    title: &'static str,
}

impl PetView {
    pub fn new(data: &'static PetData) -> Self {
        Self {
            keypad: Keypad::default(),
            metronome: Metronome::default(),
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

    fn help(&self, _: &PetGame) -> String {
        HELP.to_owned()
    }

    fn tell(&self, game: &PetGame, event: &Event, look: RenderOptions) -> Vec<String> {
        if self.ticking {
            return Vec::new();
        }
        let words = words::tell(game, event, look);
        match look.medium {
            Medium::Transcript => [acts::still(game, event, look), words].concat(),
            Medium::Screen | Medium::Plain => words,
        }
    }

    fn cues(&self, game: &PetGame, event: &Event) -> Vec<Cue> {
        let music = match game.visit() {
            Some(visit) if visit.save.pet.is_asleep() => Track::Lullaby,
            Some(_) => Track::Pet,
            None if game.is_mourning() => Track::Lullaby,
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
        self.ticking = matches!(event, Event::Waited { .. }) && self.metronome.take_tick();
        if self.ticking {
            return Pacing::NONE;
        }
        self.showing = Some(event.clone());
        acts::beat(event)
    }

    fn scene(&self, game: &PetGame, look: RenderOptions, time: FrameTime) -> Vec<String> {
        device::draw(self, game, look, time)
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
            _ => self.keypad.press(game, key),
        }
    }

    fn tick(&mut self, game: &PetGame, elapsed: Duration, idle: Duration) -> Option<String> {
        let visit = game.visit()?;
        self.metronome
            .tick(&visit.save.pet, visit.rules(), elapsed, idle)
    }
}
