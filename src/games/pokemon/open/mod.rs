//! A fight under the open rules, with its prompts, hints and screen. The quick battle, the team
//! battle, the gauntlet and the adventure are each a thin layer on [`Fight`].

pub mod draft;
mod fight;
mod member;
mod prompts;
mod review;
mod roster;
pub mod view;

pub use fight::Fight;
pub use member::MemberInfo;
pub use prompts::FightChoice;
pub use roster::{Entrant, Nickname, Roster};
