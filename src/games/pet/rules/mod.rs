//! What time, the keeper and the mini-games do to a pet.

mod care;
mod legal;
mod mini_game;
mod time;
mod visit;
