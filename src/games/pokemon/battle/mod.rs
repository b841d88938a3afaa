//! The one battle engine, for teams of one to six, under every rule set.
//!
//! A [`BattleSetup`] is what never changes during a battle, and a [`BattleState`] is what does:
//! small, `Copy`, and part of a save. The engine is symmetric: [`BattleSetup::actions`] are a
//! side's legal actions, [`BattleSetup::step`] plays both sides', and [`BattleSetup::run`] is the
//! loop that every mode uses.

mod actions;
pub mod ai;
mod ailments;
mod charms;
mod damage;
mod effects;
pub mod event;
mod fighter;
mod fighter_state;
mod immunity;
pub mod migrate;
mod open_damage;
mod open_dice;
mod open_turn;
mod position;
mod run;
mod setup;
mod sides;
mod state;
mod stats;
mod turn;

pub use actions::Action;
pub use fighter::{Fighter, Scaling, percent_of};
pub use fighter_state::FighterState;
pub use position::{BenchMember, MoveOption, Position};
pub use setup::{AimedMove, BattleSetup};
pub use sides::{Side, Sides};
pub use state::{BattleState, GUARD_NUMBER, MAX_TEAM, TeamState};
