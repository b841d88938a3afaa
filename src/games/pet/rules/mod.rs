//! What time, the keeper and the mini-games do to a pet.

mod aids;
mod care;
mod days;
mod family;
mod hours;
mod market;
mod mini_game;
mod time;
mod tricks;
mod visit;
