//! Levels. Each takes the same experience; what a win gives is what varies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Event;
use crate::engine::{InvalidSave, Sink};

pub const TOP_LEVEL: u32 = 100;
const PER_LEVEL: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
pub struct Experience {
    pub level: u32,
    /// Towards the next level.
    pub xp: u32,
}

impl Experience {
    pub fn at_level(level: u32) -> Self {
        Self { level, xp: 0 }
    }

    /// What it would take to reach this level.
    pub fn short_of(self, level: u32) -> u32 {
        (level * PER_LEVEL).saturating_sub(self.level * PER_LEVEL + self.xp)
    }

    /// At the top level there is nothing to gain, and nothing is reported.
    pub fn earn(&mut self, name: &'static str, offered: u32, events: &mut impl Sink<Event>) {
        let before = self.level * PER_LEVEL + self.xp;
        let gained = offered.min(TOP_LEVEL * PER_LEVEL - before);
        let level = (before + gained) / PER_LEVEL;
        if gained > 0 {
            events.emit(Event::Experience { name, gained });
        }
        if level > self.level {
            events.emit(Event::LevelUp { name, level });
        }
        (self.level, self.xp) = (level, (before + gained) % PER_LEVEL);
    }

    pub fn validate(self) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("a level", self.level, 1..=TOP_LEVEL)?;
        let most = if self.level < TOP_LEVEL {
            PER_LEVEL - 1
        } else {
            0
        };
        InvalidSave::unless_within("experience", self.xp, 0..=most)
    }
}
