//! How the pet looks and sounds: a small screen with a menu under it, and words for every event.

mod advice;
mod animations;
mod auto_tick;
mod buttons;
mod canvas;
mod controls;
mod furnishings;
mod hotspot;
mod movements;
mod news;
mod panel;
mod props;
mod room;
mod scene;
mod stats;
mod summaries;
mod template;
mod text;

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use self::{
    auto_tick::AutoTick, buttons::Button, controls::Cursors, hotspot::Hotspot, scene::Scene,
};
pub use self::{
    stats::{death_line, state_in_words, status_line},
    template::Template,
};
use super::{
    data::PetData,
    event::Event,
    game::PetGame,
    prompts::duration_text,
    state::{Action, Choice, Menu, Screen},
};
use crate::{
    clock::WallClock,
    engine::{Colour, Cue, Effect, Jingle, Track},
    ui::{
        Controls, FrameTime, Key, Keys, Live, Medium, Pacing, Press, RenderOptions, View, layout,
    },
};

/// A wait this long is asked about, whether or not the pet would live through it.
const LONG_WAIT: Duration = Duration::from_hours(48);

/// A person who leaves a pet that is safe for less is first offered the sitter.
const SAFE_ENOUGH: Duration = Duration::from_hours(24);
const DOOR: &str = "goodbye";
const FAREWELL_HELP: &str =
    "A new egg starts with an empty room, and may take the same name. No closes the game.";

pub struct PetView {
    cursors: Cursors,
    auto_tick: AutoTick,
    /// The event being acted out. Some, such as the stats, stay up until the next key.
    showing: Option<Event>,
    /// The event being told is the terminal's own clock ticking, which needs no words.
    ticking: bool,
    /// The last answer was the clock's, which leaves the cursor alone.
    is_timed: bool,
    title: &'static str,
    /// Of the scene as last drawn, which is the one that a key or a click is aimed at.
    hotspots: RefCell<Vec<Hotspot>>,
    menu_across: Cell<usize>,
}

impl PetView {
    pub fn new(data: &'static PetData) -> Self {
        Self {
            cursors: Cursors::default(),
            auto_tick: AutoTick::default(),
            showing: None,
            ticking: false,
            is_timed: false,
            title: &data.scenery.title,
            hotspots: RefCell::default(),
            menu_across: Cell::new(1),
        }
    }

    /// The clock that a terminal keeps the home's day and the pet's night by.
    pub fn on_the_wall(mut self, clock: WallClock) -> Self {
        self.auto_tick.wall = Some(clock);
        self
    }
}

/// Whether this line would leave, unasked, a pet that cannot be left for long.
fn should_offer_sitter(game: &PetGame, line: &str) -> bool {
    let Some(visit) = game.visit().filter(|_| game.is_live()) else {
        return false;
    };
    let is_short = |seconds| seconds < SAFE_ENOUGH.as_secs();
    (line.trim().eq_ignore_ascii_case("quit") || matches!(visit.read(line), Ok(Action::Exit)))
        && !matches!(visit.screen, Screen::Menu(Menu::Door))
        && visit.read(DOOR).is_ok()
        && visit.outlook().safe_seconds.is_some_and(is_short)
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

    fn rating(&self) -> &'static str {
        "a pet that can fall ill and die"
    }

    fn help(&self, game: &PetGame) -> String {
        if game.is_at_farewell() {
            return FAREWELL_HELP.to_owned();
        }
        let advice = game.visit().map(advice::advice).unwrap_or_default();
        let lines = advice
            .iter()
            .map(|(answer, why)| format!("Try `{answer}`: {why}.\n"));
        lines.collect::<String>() + &game.data.text.help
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
            Event::Birthday { .. } | Event::Retired(_) => Some(Cue::Jingle(Jingle::Birthday)),
            Event::WishGranted { .. }
            | Event::Taught {
                lessons_left: 0, ..
            } => Some(Cue::Jingle(Jingle::Level)),
            Event::Greeted { gift: Some(_), .. } => Some(Cue::Jingle(Jingle::Catch)),
            Event::Bought { .. } => Some(Cue::Effect(Effect::Coin)),
            Event::Treated { .. } => Some(Cue::Effect(Effect::Eat)),
            Event::Visitor { .. } | Event::Called { .. } | Event::FellSick => {
                Some(Cue::Effect(Effect::Call))
            }
            _ => None,
        };
        [Cue::Music(music)].into_iter().chain(sound).collect()
    }

    fn follow(&mut self, _: &PetGame, event: &Event) -> Pacing {
        self.ticking = matches!(event, Event::Waited { .. }) && self.auto_tick.take_tick();
        if self.ticking {
            return Pacing::NONE;
        }
        if !self.is_timed {
            self.cursors.note_answer();
        }
        self.showing = Some(event.clone());
        animations::pacing(event)
    }

    fn scene(&self, game: &PetGame, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let scene = Scene {
            game,
            cursors: &self.cursors,
            showing: self.showing.as_ref(),
            is_paused: self.auto_tick.paused,
            time,
        };
        let (block, across) = scene.draw(look);
        self.hotspots.replace(block.hotspots);
        self.menu_across.set(across);
        block.rows
    }

    fn controls(&self, _: &PetGame) -> Controls {
        Controls::Keys
    }

    fn warning(&self, game: &PetGame, choice: &Choice) -> Option<String> {
        let (Choice::Act(Action::Wait(time) | Action::Tick(time)), Some(visit)) =
            (choice, game.visit())
        else {
            return None;
        };
        let (pet, length) = (&visit.save.pet, duration_text(time.as_secs()));
        let is_risky = !pet.sitter && (*time >= LONG_WAIT || visit.would_die_within(*time));
        is_risky.then(|| {
            format!(
                "{} may die for good, left alone for {length}. Wait anyway?",
                pet.name
            )
        })
    }

    fn live(&mut self) -> Option<&mut dyn Live<PetGame>> {
        Some(self)
    }
}

impl Live<PetGame> for PetView {
    fn press(&mut self, game: &PetGame, key: Key) -> Press {
        let marked = self.cursors.marked.take();
        let press = match (self.showing.take(), key) {
            (Some(Event::Stats(_)), _) => Press::Moved,
            (_, Key::Char(letter)) => match letter.to_string().parse() {
                Ok(button) => self.cursors.strike(game, button, marked),
                Err(_) => Press::Ignored,
            },
            (_, Key::Click { column, row }) => {
                let target = hotspot::target_at(&self.hotspots.borrow(), column, row);
                target.map_or(Press::Ignored, |target| self.cursors.click(game, target))
            }
            _ => self.cursors.press(game, key, self.menu_across.get()),
        };
        if let Press::Answer(_) = press {
            self.cursors.note_answer();
        }
        press
    }

    fn press_named(&mut self, game: &PetGame, line: &str) -> Press {
        self.cursors.marked = None;
        if should_offer_sitter(game, line) {
            return Press::Answer(DOOR.to_owned());
        }
        let Ok(button) = line.trim().parse::<Button>() else {
            return Press::Ignored;
        };
        self.showing = None;
        let press = self.cursors.push(game, button);
        if let Press::Answer(_) = press {
            self.cursors.note_answer();
        }
        press
    }

    fn note_typing(&mut self) {
        self.cursors.marked = None;
    }

    fn set_keys(&mut self, keys: Keys) {
        self.cursors.keys = keys;
    }

    fn tick(&mut self, game: &PetGame, elapsed: Duration, idle: Duration) -> Option<String> {
        // A typed answer can open a menu without an event to take the place of the stats.
        if game
            .visit()
            .is_some_and(|it| !matches!(it.screen, Screen::Menu(Menu::Main)))
        {
            self.showing
                .take_if(|event| matches!(event, Event::Stats(_)));
        }
        let answer = self.auto_tick.tick(game.visit(), elapsed, idle);
        self.is_timed = answer.is_some();
        answer
    }
}
