//! How the adventure looks and sounds.

mod scenes;
mod words;

use std::time::Duration;

use super::{
    Adventure, Event,
    data::{AdventureData, ItemEffect, Spot},
    parse::TIMEOUT,
};
use crate::{
    content::Id,
    engine::{Cue, Effect, Jingle, Track},
    games::pokemon::{
        self, Outcome,
        battle::Side,
        view::{self as battle_view, Arena},
    },
    ui::{Controls, FrameTime, Key, Pacing, Press, RenderOptions, View, layout},
};

pub struct AdventureView {
    world: &'static AdventureData,
    arena: Arena,
    showing: Showing,
    room: scenes::RoomPicture,
    /// Whose move it is, while a turn plays out.
    acting: Option<Side>,
    /// Time spent in this battle, and how much the foe will put up with.
    elapsed: Duration,
    timer: Option<Duration>,
    /// It was the foe that left, so the player did not "get away".
    foe_fled: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Showing {
    Porch,
    Room,
    Walk(Vec<Spot>),
    Battle,
    Throw {
        caught: bool,
    },
    Evolution {
        from: &'static str,
        into: &'static str,
    },
    Ending,
}

impl AdventureView {
    pub fn new(world: &'static AdventureData, timer: Option<Duration>) -> Self {
        Self {
            world,
            arena: Arena::new(&world.battle),
            showing: Showing::Porch,
            room: scenes::RoomPicture::default(),
            acting: None,
            elapsed: Duration::ZERO,
            timer,
            foe_fled: false,
        }
    }

    fn follow_battle(&mut self, event: &pokemon::Event) -> Pacing {
        use pokemon::Event::{BattleEnd, BattleStart, Experience, Hit, LevelUp, Miss, Skip, Use};
        match *event {
            Experience { .. } | LevelUp { .. } => return Pacing::NONE,
            BattleEnd {
                result: Outcome::Caught,
                ..
            } => return Pacing::NONE,
            BattleEnd { .. } => return Pacing::PAUSE,
            BattleStart { .. } => {
                (self.elapsed, self.acting, self.foe_fled) = (Duration::ZERO, None, false)
            }
            Hit(hit) => self.acting = Some(hit.side),
            Use { side, .. } | Miss { side, .. } | Skip { side, .. } => self.acting = Some(side),
            _ => {}
        }
        self.showing = Showing::Battle;
        self.arena.follow(event)
    }

    fn show_room(&mut self, game: &Adventure) {
        self.room = scenes::RoomPicture::of(game);
        self.showing = Showing::Room;
    }

    fn is_out(&self, name: &str) -> bool {
        self.arena
            .card(Side::Player)
            .is_some_and(|card| card.name == name)
    }

    fn room_music(&self, game: &Adventure) -> Track {
        self.world.rooms[&game.state.room].music
    }
}

impl View for AdventureView {
    type Game = Adventure;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        battle_view::title(
            &self.world.battle,
            "The Adventure: nine rooms, 151 to catch.",
            look,
        )
    }

    fn help(&self, _: &Adventure) -> String {
        self.world.rules.help.clone()
    }

    fn tell(&self, game: &Adventure, event: &Event, look: RenderOptions) -> Vec<String> {
        words::tell(self, game, event, look)
    }

    fn cues(&self, game: &Adventure, event: &Event) -> Vec<Cue> {
        vec![match event {
            // One jingle for the one who fought, not one for each of the bench.
            Event::Battle(pokemon::Event::LevelUp { name, .. }) if !self.is_out(name) => {
                return Vec::new();
            }
            Event::Battle(event) => {
                return battle_view::cues(&self.world.battle, event, self.room_music(game));
            }
            Event::Porch => Cue::Music(Track::Town),
            Event::Room { .. } if game.state.encounter.is_none() => {
                Cue::Music(self.room_music(game))
            }
            Event::Found { .. } => Cue::Effect(Effect::Click),
            Event::ItemUsed { .. } => Cue::Effect(Effect::Eat),
            Event::Healed => Cue::Jingle(Jingle::Level),
            Event::Starter { .. } => Cue::Jingle(Jingle::Catch),
            Event::Evolve { .. } | Event::Ending { .. } => Cue::Jingle(Jingle::Evolution),
            _ => return Vec::new(),
        }]
    }

    fn follow(&mut self, game: &Adventure, event: &Event) -> Pacing {
        match *event {
            Event::Battle(ref event) => return self.follow_battle(event),
            Event::Porch => self.showing = Showing::Porch,
            Event::Room { .. } if game.state.encounter.is_some() => {}
            Event::Room { .. } | Event::Back { .. } | Event::Found { .. } | Event::Bump { .. } => {
                self.show_room(game)
            }
            Event::Walk { ref path } => {
                self.showing = Showing::Walk(path.clone());
                // A single step must keep up with a held arrow key.
                return Pacing::FRESH_PAGE.animated(35 * (path.len() as u64).saturating_sub(1));
            }
            Event::SendOut { ref player } => return self.arena.send_out(Side::Player, player),
            Event::Throw { caught, .. } => {
                self.showing = Showing::Throw { caught };
                return Pacing::NONE.animated(1500);
            }
            Event::ItemUsed {
                item,
                hp,
                active: true,
                ..
            } => {
                let cured = self.world.items[&Id::new(item)].does == ItemEffect::Cure;
                return self.arena.item_used(Side::Player, hp, cured);
            }
            Event::FoeFled { .. } => self.foe_fled = true,
            Event::Evolve { name, into } => {
                self.showing = Showing::Evolution { from: name, into };
                return Pacing::PAUSE.animated(2400);
            }
            Event::Caught { .. } | Event::BrokeFree { .. } => return Pacing::PAUSE,
            Event::Ending { .. } => {
                self.show_room(game);
                self.showing = Showing::Ending;
                return Pacing::FRESH_PAGE;
            }
            _ => {}
        }
        Pacing::NONE
    }

    fn scene(&self, game: &Adventure, look: RenderOptions, time: FrameTime) -> Vec<String> {
        layout::crop(scenes::draw(self, game, look, time.progress), look)
    }

    fn controls(&self, game: &Adventure) -> Controls {
        let state = &game.state;
        match state.encounter.is_none() && state.question.is_none() && !state.party.is_empty() {
            true => Controls::Arrows,
            false => Controls::Typed,
        }
    }

    fn press(&mut self, _: &Adventure, key: Key) -> Press {
        key.direction()
            .map_or(Press::Ignored, |way| Press::Answer(way.letter().to_owned()))
    }

    fn tick(&mut self, game: &Adventure, elapsed: Duration, _: Duration) -> Option<String> {
        game.state.encounter.as_ref()?;
        self.acting = None;
        self.elapsed += elapsed;
        (self.elapsed >= self.timer?).then(|| TIMEOUT.to_owned())
    }
}
