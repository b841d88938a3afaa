//! A run code: a finished game in one line of chat.
//!
//! Its edition and its card come first, and every version must be able to read them. The play
//! that follows is read only by the edition that wrote it, and so is free to change.

mod bits;
mod card;
mod history;
mod text;

use std::fmt;

pub use self::{
    bits::{Bits, Reader},
    card::{BattleCard, Card, RunCard, names},
    history::{History, Move},
    text::Unreadable,
};
use super::edition::{Edition, Version};
use crate::ui::{Medium, RenderOptions};

const RACE: &str = "pocket battle race";
const REPLAY: &str = "pocket battle replay";

#[derive(Clone, Debug)]
pub struct Code {
    pub edition: Edition,
    pub card: Card,
    /// `None` if the answers were not kept, or are too many.
    pub play: Option<Play>,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub history: History,
    /// How the game was set up. Each mode writes and reads its own.
    pub setup: Bits,
}

impl Code {
    pub fn new(edition: Edition, card: Card, play: Option<Play>) -> Self {
        let mut code = Self {
            edition,
            card,
            play,
        };
        if !text::can_hold(&code.bits()) {
            code.play = None;
        }
        code
    }

    /// The first in a text, however a chat window has wrapped or decorated it.
    pub fn find(text: &str) -> Result<Self, Unreadable> {
        Self::read(&mut text::find(text)?.reader()).ok_or(Unreadable::Foreign)
    }

    /// The last line of a text to paste.
    pub fn command(&self) -> String {
        let is_versus = matches!(&self.card, Card::Team(it) if it.versus);
        match self.play.is_some() && !is_versus {
            true => format!("{RACE} {self}"),
            false => format!("{REPLAY} {self}"),
        }
    }

    fn bits(&self) -> Bits {
        let (mut bits, edition) = (Bits::default(), self.edition);
        for part in edition.version.0 {
            bits.number(part, 1);
        }
        bits.fixed(edition.data, u32::BITS).flag(edition.has_pack);
        self.card.write(&mut bits);
        bits.flag(self.play.is_some());
        if let Some(play) = &self.play {
            play.history.write(&mut bits);
            bits.append(&play.setup);
        }
        bits
    }

    fn read(bits: &mut Reader) -> Option<Self> {
        let edition = Edition {
            version: Version([bits.number(1)?, bits.number(1)?, bits.number(1)?]),
            data: bits.fixed(u32::BITS)?,
            has_pack: bits.flag()?,
        };
        let card = Card::read(bits)?;
        let play = bits.flag()?.then(|| {
            let history = History::read(bits)?;
            let setup = bits.rest();
            Some(Play { history, setup })
        });
        Some(Self {
            edition,
            card,
            play: play.flatten(),
        })
    }
}

/// A text to paste. A full screen would break its command in two, so there the code stands alone.
pub fn share_lines(share: &str, look: RenderOptions) -> Vec<String> {
    let lines = share.lines().map(|line| match line.rsplit_once(' ') {
        Some((RACE | REPLAY, code)) if look.medium == Medium::Screen => look.bold(code),
        _ => look.bold(line),
    });
    lines.collect()
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&text::spell(&self.bits()))
    }
}
