//! Answers that are more than a choice's name: `throw cube`.

use pocket_arcade::engine::{Prompt, Rejection, phrase};

use super::prompts::Throw;

pub fn parse(prompt: &Prompt<Throw>, answer: &str) -> Result<Throw, Rejection> {
    match phrase::split_verb(answer) {
        ("throw", die) => prompt.read(die),
        _ => prompt.read(answer),
    }
}
