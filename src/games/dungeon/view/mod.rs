//! How the dungeon looks and sounds.

mod blows;
mod bout;
mod map;
mod pages;
mod scene;
mod shop;
mod sound;
mod words;

use self::bout::Bout;
use super::{Dungeon, World, event::Event};
use crate::{
    engine::{Colour, Cue},
    ui::{Controls, FrameTime, Key, Pacing, Press, RenderOptions, View, layout},
};

const NAME: &str = "Mini Dungeon";
const BLOW_MILLIS: u64 = 300;

const HELP_BEFORE: &str = "\
Type a name or its number. The game saves itself as you go.";
const HELP_EXPLORING: &str = "\
Stuck? The \"Next\" line, or quests, says what to type.
Walk with n, s, e, w or the arrow keys; go PLACE takes you back anywhere.
Here: look, talk (t), fight (f), rest, buy X, sell X, take X.
Things: equip X, drink X, drop X, examine X. A verb alone asks which.
Pages: map (m), quests, player (p), inventory (i).
Small map: @ you, o been, ? not yet, # locked, > stairs.";
const HELP_FIGHTING: &str = "\
attack (a), an ability by name or number, drink (d) or run (r).
A blow deals its damage roll less the protection roll.
Running always works. Looking at your inventory (i) costs no turn.";

pub struct DungeonView {
    world: &'static World,
    /// The fight on show, which lags behind the game while its blows are told.
    bout: Option<Bout>,
}

impl DungeonView {
    pub fn new(world: &'static World) -> Self {
        Self { world, bout: None }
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
        let help = match game.now() {
            None => HELP_BEFORE,
            Some(now) if now.tale.fight.is_some() => HELP_FIGHTING,
            Some(_) => HELP_EXPLORING,
        };
        help.to_owned()
    }

    fn tell(&self, game: &Dungeon, event: &Event, look: RenderOptions) -> Vec<String> {
        let teller = words::Teller {
            world: self.world,
            now: game.now(),
            bout: self.bout.as_ref(),
            look,
        };
        teller.tell(event)
    }

    fn cues(&self, game: &Dungeon, event: &Event) -> Vec<Cue> {
        sound::cues(game, event)
    }

    fn follow(&mut self, _: &Dungeon, event: &Event) -> Pacing {
        match (event, &mut self.bout) {
            (Event::FightStart(matchup), bout) => *bout = Some(Bout::new(matchup)),
            (Event::Place(_) | Event::Lead(_), bout) => *bout = None,
            (_, Some(bout)) => bout.follow(event),
            (_, None) => {}
        }
        match event {
            Event::Blow { .. } | Event::Burned { .. } | Event::Revived { .. } => {
                Pacing::PAUSE.animated(BLOW_MILLIS)
            }
            Event::Drank { .. } | Event::Healed { .. } if self.bout.is_some() => {
                Pacing::NONE.animated(BLOW_MILLIS)
            }
            Event::FightEnd { .. } => Pacing::NONE.animated(2 * BLOW_MILLIS),
            _ => Pacing::NONE,
        }
    }

    fn scene(&self, game: &Dungeon, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let layouts = match (game.now(), &self.bout) {
            (None, _) => scene::lobby(game, self.title(look), look),
            (Some(now), Some(bout)) => bout.layouts(now, look, time),
            (Some(now), None) => scene::exploring(now, look),
        };
        let fitting = layouts.into_iter().find(|rows| scene::fits(rows, look));
        fitting.unwrap_or_default()
    }

    /// In a fight the arrows are left to the history, for repeating an answer.
    fn controls(&self, game: &Dungeon) -> Controls {
        match game.now().map(|now| now.tale) {
            Some(tale) if tale.fight.is_none() && tale.question.is_none() => Controls::Arrows,
            _ => Controls::Typed,
        }
    }

    fn press(&mut self, _: &Dungeon, key: Key) -> Press {
        key.direction()
            .map_or(Press::Ignored, |way| Press::Answer(way.to_string()))
    }
}
