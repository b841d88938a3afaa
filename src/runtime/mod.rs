//! Runs any game: the launcher, the session loop, autosaving, recording and the front ends.

mod autosave;
mod detect;
mod frontend;
mod global_command;
mod launcher;
mod link;
mod menu;
mod options;
mod plan;
mod recording;
mod registry;
mod report;
mod running_game;
mod session;
mod settings;
pub mod signals;
mod status;

pub use detect::needs_ascii;
#[cfg(windows)]
pub use frontend::tty::EscapeCodes;
pub use frontend::{
    lines::EMPTY_ANSWER,
    output::{AnswerStatus, Capture, CapturedEvent, Moment},
    script::script_line,
    terminal::Remote,
};
pub use launcher::{IoTarget, Launcher, parse_name};
pub use link::{Greeting, Hosting, Link, Place, Way};
pub use menu::{ask_line, menu, page_through};
pub use options::Options;
pub use recording::{Bug, Filed, Gap, Recorder, Recording};
pub use registry::{
    GameCommand, GameEntry, Invocation, Launch, MenuEntry, MenuQuestion, Registry, Role, Schemas,
    Shelf,
};
pub use session::Start;
pub use settings::{Pace, Preferences, Theme};
pub use status::{CheckFailed, Status};
