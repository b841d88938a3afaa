//! How the dungeon looks and sounds.

mod board;
mod delve;
mod effects;
mod fight_scene;
mod fight_text;
mod map;
mod pages;
mod scene;
mod shop;
mod sound;
mod text;

use std::{marker::PhantomData, time::Duration};

pub use self::effects::besides_blows;
use self::fight_scene::FightScene;
use super::{
    data::{Verb, World},
    event::Event,
    game::Dungeon,
    state::{Campaign, Phase, Save},
};
use crate::{
    engine::{Colour, Cue, Saveable, Side},
    ui::{Controls, FrameTime, Live, Pacing, RenderOptions, View, layout},
};

const NAME: &str = "Mini Dungeon";
const BLOW_MILLIS: u64 = 300;

pub struct DungeonView<W = World> {
    world: &'static World,
    /// The fight on show, which lags behind the game while its blows are told.
    fight: Option<FightScene>,
    selling: Selling,
    game: PhantomData<W>,
}

/// In the story a sale ends the `sell` prompt, as scripts expect. For a person at a terminal the
/// view then answers `sell` again, so that the menu stays open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Selling {
    No,
    AtMenu,
    JustSold,
}

impl<W: Campaign> DungeonView<W> {
    pub fn new(campaign: &'static W) -> Self {
        Self {
            world: campaign.world(),
            fight: None,
            selling: Selling::No,
            game: PhantomData,
        }
    }
}

impl<W: Campaign> View for DungeonView<W> {
    type Game = Dungeon<W>;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        let (story, tagline) = (&self.world.story, &self.world.setting.tagline);
        let mut rows = look.art(Colour::Sand, &story.title);
        rows.push(look.dim(layout::centre(tagline, layout::widest(&rows))));
        if look.is_plain() || !scene::fits(&rows, look) {
            return vec![look.bold(NAME)];
        }
        rows
    }

    fn help(&self, game: &Dungeon<W>) -> String {
        let help = &self.world.setting.help;
        let text = match game.view() {
            None => &help.setup,
            Some(state) if state.fight.is_some() => &help.fighting,
            Some(_) => &help.exploring,
        };
        text.clone()
    }

    fn tell(&self, game: &Dungeon<W>, event: &Event, look: RenderOptions) -> Vec<String> {
        let narrator = text::Narrator {
            world: self.world,
            state: game.view(),
            fight: self.fight.as_ref(),
            look,
        };
        narrator.tell(event)
    }

    fn cues(&self, game: &Dungeon<W>, event: &Event) -> Vec<Cue> {
        sound::cues(self.world, game.view(), event)
    }

    fn follow(&mut self, game: &Dungeon<W>, event: &Event) -> Pacing {
        self.selling = match (event, self.selling) {
            (Event::Bids { .. }, _) => Selling::AtMenu,
            (Event::Sold { .. }, Selling::AtMenu) => Selling::JustSold,
            (Event::Sold { .. } | Event::Lead(_), selling) => selling,
            _ => Selling::No,
        };
        match (event, &mut self.fight) {
            (Event::FightStart(status), fight) => {
                *fight = game.view().map(|state| FightScene::new(status, state))
            }
            (
                Event::Place(_) | Event::Lead(_) | Event::Encounter(_) | Event::DelveEnd(_),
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
            Event::Board(_) => Pacing::SCENE_FIRST,
            Event::DelveEnd(_) => Pacing::FRESH_PAGE,
            Event::FightEnd { .. } if game.save().and_then(Save::result).is_some() => {
                Pacing::PAUSE.animated(4 * BLOW_MILLIS)
            }
            Event::FightEnd { .. } => Pacing::NONE.animated(2 * BLOW_MILLIS),
            _ => Pacing::NONE,
        }
    }

    /// Beside a board, what changes the hero's HP. A victory needs no account of it.
    fn is_vital(&self, game: &Dungeon<W>, event: &Event) -> bool {
        let is_own_hp = match *event {
            Event::Blow { side, damage, .. } => side == Side::Foe && damage > 0,
            Event::Burned { side, .. } | Event::Healed { side, .. } => side == Side::Player,
            Event::Drank { .. } => true,
            _ => false,
        };
        let has_board = self.fight.as_ref().is_some_and(|it| it.board.is_some());
        let has_won = game.save().and_then(Save::result).is_some_and(|it| it.won);
        is_own_hp && has_board && !has_won
    }

    fn scene(&self, game: &Dungeon<W>, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let layouts = match (game.view(), &self.fight) {
            (None, _) => {
                let rows = match game.save().map(|save| &save.phase) {
                    Some(Phase::Class { .. }) => scene::classes(self.world, look),
                    _ => self.title(look),
                };
                vec![layout::centre_block(&rows, look.width.min(80))]
            }
            (Some(state), Some(fight)) if !fight.is_over(state, time) => {
                fight.layouts(state, look, time)
            }
            (Some(state), _) => scene::exploring(state, look),
        };
        let fitting = layouts.into_iter().find(|rows| scene::fits(rows, look));
        fitting.unwrap_or_default()
    }

    /// In a fight the arrows are left to the history, for repeating an answer.
    fn controls(&self, game: &Dungeon<W>) -> Controls {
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

    fn live(&mut self) -> Option<&mut dyn Live<Dungeon<W>>> {
        Some(self)
    }
}

impl<W: Campaign> Live<Dungeon<W>> for DungeonView<W> {
    fn tick(&mut self, game: &Dungeon<W>, _: Duration, _: Duration) -> Option<String> {
        let state = game.view().filter(|state| state.question.is_none())?;
        let just_sold = std::mem::replace(&mut self.selling, Selling::No) == Selling::JustSold;
        (just_sold && state.can_ask(Verb::Sell).is_ok())
            .then(|| <&str>::from(Verb::Sell).to_owned())
    }
}
