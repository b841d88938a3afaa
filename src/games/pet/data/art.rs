//! The pictures. No rule reads them.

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
    /// Midway between the eyes, where a hat goes.
    pub fn face_column(&self, frame: usize) -> i32 {
        let body = &self.frames[frame % self.frames.len()];
        let eyes = body
            .lines()
            .find_map(|row| row.find('E').zip(row.rfind('E')));
        eyes.map_or(0, |(left, right)| left.midpoint(right) as i32)
    }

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
    pub lamp: Art<5, 2>,
    pub window: Art<9, 3>,
    pub birthday_cake: Art<8, 3>,
    pub suitcase: Art<8, 3>,
}
