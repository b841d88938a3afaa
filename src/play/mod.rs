//! The one loop that plays every game, and its front ends: terminal, teletype and script.

mod common;
mod front_end;
mod keeper;
mod lines;
mod output;
mod report;
mod script;
mod session;
mod settings;
pub mod signals;
mod stage;
mod status;
mod teletype;
mod terminal;
mod ticker;

pub use lines::{EMPTY_ANSWER, Lines};
pub use output::{Capture, Output};
pub use script::{Script, script_line};
pub use session::Recorder;
pub use settings::{Pace, Preferences};
pub use status::{CheckFailed, Status};
pub use teletype::Teletype;
pub use terminal::{Terminal, menu};

use crate::{audio::Speaker, save::Store, ui::View};
use jiff::Timestamp;

pub enum Front<'a> {
    Terminal(Box<Terminal>),
    Teletype(Teletype),
    Script(Script<'a>),
}

/// Everything around a game: who is playing it, and what it may touch.
pub struct Setup<'a> {
    pub front: Front<'a>,
    pub seed: u64,
    pub store: Store,
    /// A fixed wall clock, in place of the real one.
    pub now: Option<Timestamp>,
    /// The name of the pack in use, which saves make a note of.
    pub pack: Option<String>,
    /// `None` in a silent script, where not even `unmute` makes a sound.
    pub speaker: Option<Speaker>,
    /// What the command line asked for, which goes before what is remembered.
    pub preferences: Preferences,
    /// The command line already says what to play, so the banner does not wait.
    pub direct: bool,
    pub recorder: Option<&'a mut dyn Recorder>,
}

/// Plays a game to its end, or its input's. [`Status::of`] gives an error's exit status.
pub fn play<V: View>(game: V::Game, view: V, setup: Setup<'_>) -> anyhow::Result<Status> {
    let settings = settings::Settings::load(&setup.store, setup.preferences);
    let session = session::Session {
        stage: stage::Stage::new(game, view, settings, setup.speaker),
        keeper: keeper::Keeper::new(setup.store, setup.seed, setup.now, setup.pack),
        recorder: setup.recorder,
        direct: setup.direct,
    };
    match setup.front {
        Front::Terminal(terminal) => session.run(*terminal),
        Front::Teletype(teletype) => session.run(teletype),
        Front::Script(script) => session.run(script),
    }
}
