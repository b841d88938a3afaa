//! What the text is being drawn for: its size, its colours, whether art is wanted.

use std::fmt::Display;

use console::Style;

use super::palette;
use crate::engine::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// A terminal that is redrawn: the scene carries the art, and events are only words.
    Screen,
    /// Lines that scroll by: events bring their own art.
    Transcript,
    /// Words only, for screen readers: no art, bars or frames.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RenderOptions {
    pub medium: Medium,
    pub colour: bool,
    pub width: usize,
    /// The rows that there is room for.
    pub height: usize,
}

impl RenderOptions {
    /// Always 80 columns, so that a transcript is the same bytes everywhere.
    pub fn scrolling(plain: bool, colour: bool) -> Self {
        Self {
            medium: if plain {
                Medium::Plain
            } else {
                Medium::Transcript
            },
            colour,
            width: 80,
            height: usize::MAX,
        }
    }

    pub fn is_plain(self) -> bool {
        self.medium == Medium::Plain
    }

    pub fn with_height(self, height: usize) -> Self {
        Self { height, ..self }
    }

    pub fn paint(self, colour: Colour, text: impl Display) -> String {
        self.styled(colour, false, text.to_string())
    }

    /// Coloured and bold.
    pub fn shout(self, colour: Colour, text: impl Display) -> String {
        self.styled(colour, true, text.to_string())
    }

    pub fn bold(self, text: impl Display) -> String {
        self.shout(Colour::Plain, text)
    }

    pub fn dim(self, text: impl Display) -> String {
        self.paint(Colour::Grey, text)
    }

    /// A picture's rows, each painted by itself so that they can be laid beside others.
    pub fn art(self, colour: Colour, picture: &str) -> Vec<String> {
        picture.lines().map(|row| self.paint(colour, row)).collect()
    }

    fn styled(self, colour: Colour, is_bold: bool, text: String) -> String {
        if !self.colour {
            return text;
        }
        let plain = Style::new().force_styling(true);
        let style = match palette::on_dark(colour) {
            Some(code) => plain.color256(code),
            None => plain,
        };
        let style = if is_bold { style.bold() } else { style };
        style.apply_to(text).to_string()
    }
}
