//! The pictures and fixed texts. No rule reads them.

use serde::Deserialize;

use crate::{content::Art, engine::Colour};

type Body = Art<15, 5>;
type Feature = Art<1, 1>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portrait {
    #[serde(default)]
    pub colour: Colour,
    /// Said when a pet takes this form.
    #[serde(default)]
    pub about: String,
    /// How it looks when content.
    pub face: Face,
    /// Shown in turn. Each `E` becomes an eye, and `U` the mouth.
    pub frames: Vec<Body>,
}

impl Portrait {
    pub fn draw(&self, frame: usize, face: &Face) -> String {
        let feature = |c| match c {
            'E' => face.eye.chars().next().unwrap_or(' '),
            'U' => face.mouth.chars().next().unwrap_or(' '),
            other => other,
        };
        let body = &self.frames[frame % self.frames.len()];
        body.chars().map(feature).collect()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Face {
    pub eye: Feature,
    pub mouth: Feature,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub title: Art<56, 10>,
    pub credits: String,
    pub help: String,
    pub sick: Face,
    pub hungry: Face,
    pub bored: Face,
    pub sleepy: Face,
    pub asleep: Face,
    pub delighted: Face,
    pub gaping: Face,
    pub cross: Face,
    pub egg: Body,
    pub cracked_egg: Body,
    pub open_egg: Body,
    pub stone: Body,
    pub sitter: [Art<7, 5>; 2],
    pub flower: [Art<3, 2>; 2],
}
