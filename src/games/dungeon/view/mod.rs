//! How the dungeon looks and sounds.

mod fight_scene;
mod fight_text;
mod map;
mod pages;
mod scene;
mod shop;
mod sound;
mod text;

use self::fight_scene::FightScene;
use super::{data::World, event::Event, game::Dungeon};
use crate::{
    engine::{Colour, Cue},
    ui::{Controls, FrameTime, Key, Pacing, Press, RenderOptions, View, layout},
};

const NAME: &str = "Mini Dungeon";
const BLOW_MILLIS: u64 = 300;

pub struct DungeonView {
    world: &'static World,
    /// The fight on show, which lags behind the game while its blows are told.
    fight: Option<FightScene>,
}

impl DungeonView {
    pub fn new(world: &'static World) -> Self {
        Self { world, fight: None }
    }
}

impl View for DungeonView {
    type Game = Dungeon;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        let story = &self.world.story;
        let mut rows = look.art(Colour::Sand, &story.title);
        rows.push(look.dim(layout::centre(&story.tagline, layout::widest(&rows))));
        if look.is_plain() || !scene::fits(&rows, look) {
            return vec![look.bold(NAME)];
        }
        rows
    }

    fn help(&self, game: &Dungeon) -> String {
        let help = &self.world.story.help;
        let text = match game.view() {
            None => &help.setup,
            Some(state) if state.fight.is_some() => &help.fighting,
            Some(_) => &help.exploring,
        };
        text.clone()
    }

    fn tell(&self, game: &Dungeon, event: &Event, look: RenderOptions) -> Vec<String> {
        let narrator = text::Narrator {
            world: self.world,
            state: game.view(),
            fight: self.fight.as_ref(),
            look,
        };
        narrator.tell(event)
    }

    fn cues(&self, game: &Dungeon, event: &Event) -> Vec<Cue> {
        sound::cues(game, event)
    }

    fn follow(&mut self, _: &Dungeon, event: &Event) -> Pacing {
        match (event, &mut self.fight) {
            (Event::FightStart(status), fight) => *fight = Some(FightScene::new(status)),
            (Event::Place(_) | Event::Hint(_), fight) => *fight = None,
            (_, Some(fight)) => fight.follow(event),
            (_, None) => {}
        }
        match event {
            Event::Blow { .. } | Event::Burned { .. } | Event::Revived { .. } => {
                Pacing::PAUSE.animated(BLOW_MILLIS)
            }
            Event::Drank { .. } | Event::Healed { .. } if self.fight.is_some() => {
                Pacing::NONE.animated(BLOW_MILLIS)
            }
            Event::FightEnd { .. } => Pacing::NONE.animated(2 * BLOW_MILLIS),
            _ => Pacing::NONE,
        }
    }

    fn scene(&self, game: &Dungeon, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let layouts = match (game.view(), &self.fight) {
            (None, _) => scene::setup(game, self.title(look), look),
            (Some(state), Some(fight)) => fight.layouts(state, look, time),
            (Some(state), None) => scene::exploring(state, look),
        };
        let fitting = layouts.into_iter().find(|rows| scene::fits(rows, look));
        fitting.unwrap_or_default()
    }

    /// In a fight the arrows are left to the history, for repeating an answer.
    fn controls(&self, game: &Dungeon) -> Controls {
        match game.view() {
            Some(state) if state.fight.is_none() && state.question.is_none() => Controls::Arrows,
            _ => Controls::Typed,
        }
    }

    fn press(&mut self, _: &Dungeon, key: Key) -> Press {
        key.direction()
            .map_or(Press::Ignored, |way| Press::Answer(way.to_string()))
    }
}
