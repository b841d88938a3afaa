//! How the dungeon looks and sounds.

mod delve;
mod fight_scene;
mod fight_text;
mod map;
mod pages;
mod scene;
mod shop;
mod sound;
mod text;

use std::{marker::PhantomData, time::Duration};

use self::fight_scene::FightScene;
use super::{
    data::{DelveWorld, Verb, World},
    event::Event,
    game::{Dungeon, StoredSave},
    state::{DelveSave, Save},
};
use crate::{
    engine::{Colour, Cue},
    ui::{Controls, FrameTime, Live, Pacing, RenderOptions, View, layout},
};

const NAME: &str = "Mini Dungeon";
const BLOW_MILLIS: u64 = 300;

pub struct DungeonView<S = Save> {
    world: &'static World,
    /// The fight on show, which lags behind the game while its blows are told.
    fight: Option<FightScene>,
    selling: Selling,
    game: PhantomData<S>,
}

/// In the story a sale ends the `sell` prompt, as scripts expect. For a person at a terminal the
/// view then answers `sell` again, so that the menu stays open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Selling {
    No,
    AtMenu,
    JustSold,
}

impl DungeonView {
    pub fn new(world: &'static World) -> Self {
        Self::of(world)
    }
}

impl DungeonView<DelveSave> {
    pub fn delve(world: &'static DelveWorld) -> Self {
        Self::of(&world.0)
    }
}

impl<S> DungeonView<S> {
    fn of(world: &'static World) -> Self {
        Self {
            world,
            fight: None,
            selling: Selling::No,
            game: PhantomData,
        }
    }
}

impl<S: StoredSave> View for DungeonView<S> {
    type Game = Dungeon<S>;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        let story = &self.world.story;
        let tagline = self
            .world
            .delve
            .as_ref()
            .map_or(&story.tagline, |delve| &delve.rules.tagline);
        let mut rows = look.art(Colour::Sand, &story.title);
        rows.push(look.dim(layout::centre(tagline, layout::widest(&rows))));
        if look.is_plain() || !scene::fits(&rows, look) {
            return vec![look.bold(NAME)];
        }
        rows
    }

    fn help(&self, game: &Dungeon<S>) -> String {
        let delve = self.world.delve.as_ref();
        let help = delve.map_or(&self.world.story.help, |delve| &delve.rules.help);
        let text = match game.view() {
            None => &help.setup,
            Some(state) if state.fight.is_some() => &help.fighting,
            Some(_) => &help.exploring,
        };
        text.clone()
    }

    fn tell(&self, game: &Dungeon<S>, event: &Event, look: RenderOptions) -> Vec<String> {
        let narrator = text::Narrator {
            world: self.world,
            state: game.view(),
            fight: self.fight.as_ref(),
            look,
        };
        narrator.tell(event)
    }

    fn cues(&self, game: &Dungeon<S>, event: &Event) -> Vec<Cue> {
        sound::cues(game, event)
    }

    fn follow(&mut self, game: &Dungeon<S>, event: &Event) -> Pacing {
        self.selling = match (event, self.selling) {
            (Event::Bids { .. }, _) => Selling::AtMenu,
            (Event::Sold { .. }, Selling::AtMenu) => Selling::JustSold,
            (Event::Sold { .. } | Event::Hint(_), selling) => selling,
            _ => Selling::No,
        };
        match (event, &mut self.fight) {
            (Event::FightStart(status), fight) => {
                *fight = game.view().map(|state| FightScene::new(status, state))
            }
            (
                Event::Place(_) | Event::Hint(_) | Event::Encounter(_) | Event::DelveEnd(_),
                fight,
            ) => *fight = None,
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
            Event::DelveEnd(_) => Pacing::FRESH_PAGE,
            Event::FightEnd { .. } if game.loaded().and_then(Save::result).is_some() => {
                Pacing::PAUSE.animated(4 * BLOW_MILLIS)
            }
            Event::FightEnd { .. } => Pacing::NONE.animated(2 * BLOW_MILLIS),
            _ => Pacing::NONE,
        }
    }

    fn scene(&self, game: &Dungeon<S>, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let layouts = match (game.view(), &self.fight) {
            (None, _) => scene::setup(game, self.title(look), look),
            (Some(state), Some(fight)) if !fight.is_over(state, time) => {
                fight.layouts(state, look, time)
            }
            (Some(state), _) => scene::exploring(state, look),
        };
        let fitting = layouts.into_iter().find(|rows| scene::fits(rows, look));
        fitting.unwrap_or_default()
    }

    /// In a fight the arrows are left to the history, for repeating an answer.
    fn controls(&self, game: &Dungeon<S>) -> Controls {
        match game.view() {
            Some(state)
                if state.fight.is_none()
                    && state.question.is_none()
                    && state.encounter().is_none()
                    && state.result.is_none() =>
            {
                Controls::Arrows
            }
            _ => Controls::Typed,
        }
    }

    fn live(&mut self) -> Option<&mut dyn Live<Dungeon<S>>> {
        Some(self)
    }
}

impl<S: StoredSave> Live<Dungeon<S>> for DungeonView<S> {
    fn tick(&mut self, game: &Dungeon<S>, _: Duration, _: Duration) -> Option<String> {
        let state = game.view().filter(|state| state.question.is_none())?;
        let just_sold = std::mem::replace(&mut self.selling, Selling::No) == Selling::JustSold;
        (just_sold && state.can_ask(Verb::Sell).is_ok())
            .then(|| <&str>::from(Verb::Sell).to_owned())
    }
}
