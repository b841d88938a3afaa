//! How the adventure looks and sounds.

mod pages;
mod room;
mod scenes;
mod trainers;
mod words;

use std::time::Duration;

use super::{
    Adventure, Event,
    data::{AdventureData, ItemEffect, Spot, TrainerRole},
    event::TrainerInfo,
    parse::TIMEOUT,
};
use crate::{
    content::Id,
    engine::{Cue, Effect, Jingle, Track},
    games::pokemon::{
        self, Outcome,
        battle::Side,
        open::view::OpenArena,
        view::{self as battle_view, Arena},
    },
    ui::{Controls, FrameTime, Live, Pacing, RenderOptions, View, layout},
};

/// Time to read what a trainer says before the battle. A key cuts it short.
const GREETING_MILLIS: u64 = 6000;

pub struct AdventureView {
    world: &'static AdventureData,
    arena: Arena,
    open_arena: OpenArena,
    /// Whose battle is being told, or was last; `None` for a wild one.
    opponent: Option<TrainerInfo>,
    /// As the battle began. The game's own would give away a catch or a win before it is shown.
    header: String,
    showing: Showing,
    room: room::RoomPicture,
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
    Species(&'static str),
    Trainer(TrainerInfo),
    TrainerBattle,
    Champion,
}

impl AdventureView {
    pub fn new(world: &'static AdventureData, timer: Option<Duration>) -> Self {
        Self {
            world,
            arena: Arena::new(&world.battle),
            open_arena: OpenArena::new(&world.battle),
            opponent: None,
            header: String::new(),
            showing: Showing::Porch,
            room: room::RoomPicture::default(),
            acting: None,
            elapsed: Duration::ZERO,
            timer,
            foe_fled: false,
        }
    }

    fn follow_battle(&mut self, game: &Adventure, event: &pokemon::Event) -> Pacing {
        use pokemon::Event::{
            BattleEnd, BattleStart, Experience, Hint, Hit, LevelUp, Miss, Skip, Use,
        };
        match *event {
            Experience { .. } | LevelUp { .. } | Hint { .. } => return Pacing::NONE,
            _ if self.opponent.is_some() => {
                self.showing = Showing::TrainerBattle;
                let pacing = self.open_arena.follow(event);
                // The board needs the rows that the greeting had.
                let fresh_page = pacing.fresh_page || matches!(event, BattleStart { .. });
                return Pacing {
                    fresh_page,
                    ..pacing
                };
            }
            BattleEnd {
                result: Outcome::Caught,
                ..
            } => return Pacing::NONE,
            BattleEnd { .. } => return Pacing::PAUSE,
            BattleStart { .. } => {
                self.header = scenes::trainer(game);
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
        self.room = room::RoomPicture::of(game);
        self.showing = Showing::Room;
    }

    fn is_out(&self, name: &str) -> bool {
        let card = self.arena.card(Side::Player);
        self.opponent.is_none() && card.is_some_and(|card| card.name == name)
    }

    fn trainer_music(&self, opponent: &TrainerInfo) -> Track {
        match self.world.trainers[&Id::new(opponent.trainer)].role {
            TrainerRole::Leader | TrainerRole::Rival => Track::Duel,
            TrainerRole::League => Track::League,
        }
    }

    fn room_music(&self, game: &Adventure) -> Track {
        match game.state.is_in_league() {
            true => Track::League,
            false => self.world.rooms[&game.state.room].music,
        }
    }
}

impl View for AdventureView {
    type Game = Adventure;

    fn title(&self, look: RenderOptions) -> Vec<String> {
        battle_view::title(
            &self.world.battle,
            "The Adventure: eight badges, 151 to catch.",
            look,
        )
    }

    fn help(&self, game: &Adventure) -> String {
        let rules = &self.world.rules;
        match self
            .opponent
            .as_ref()
            .filter(|_| game.state.trainer_battle.is_some())
        {
            Some(opponent) => {
                let charms =
                    trainers::charms(game, opponent, RenderOptions::scrolling(true, false));
                [vec![self.open_arena.help()], charms].concat().join("\n")
            }
            None => format!("{}\n{}", rules.help, rules.trainer_help),
        }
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
                let afterwards = self.room_music(game);
                return match &self.opponent {
                    Some(it) => self
                        .open_arena
                        .cues(event, self.trainer_music(it), afterwards),
                    None => battle_view::cues(&self.world.battle, event, afterwards),
                };
            }
            Event::Challenge(opponent) => Cue::Music(self.trainer_music(opponent)),
            Event::LeagueLeft => Cue::Music(self.room_music(game)),
            Event::Badge { .. } | Event::Champion { .. } => Cue::Jingle(Jingle::Badge),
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
            Event::Battle(ref event) => return self.follow_battle(game, event),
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
            Event::Cured {
                name,
                status,
                attack,
                speed,
            } => {
                let side = Side::Player;
                self.arena.follow(&pokemon::Event::StatusEnd {
                    side,
                    name,
                    status,
                    attack,
                    speed,
                });
            }
            Event::Encounter { .. } => self.opponent = None,
            Event::Species { name, .. } if !game.state.is_fighting() => {
                self.showing = Showing::Species(name)
            }
            Event::Member { ref member, .. } if !game.state.is_fighting() => {
                self.showing = Showing::Species(member.name)
            }
            Event::Party { .. } | Event::Bag { .. } | Event::Moves { .. } | Event::LeagueLeft
                if !game.state.is_fighting() =>
            {
                self.show_room(game)
            }
            Event::Trainer(ref info) => self.showing = Showing::Trainer(info.clone()),
            Event::Challenge(ref info) => {
                self.open_arena
                    .set_experienced(!game.state.beaten.is_empty());
                (self.showing, self.opponent) =
                    (Showing::Trainer(info.clone()), Some(info.clone()));
                return Pacing {
                    fresh_page: true,
                    ..Pacing::PAUSE.animated(GREETING_MILLIS)
                };
            }
            Event::ChallengeEnd { trainer, won, .. } => {
                self.show_room(game);
                self.showing = self
                    .opponent
                    .clone()
                    .map_or(Showing::Room, Showing::Trainer);
                if won && trainers::is_in_league(game, trainer) && !game.state.is_in_league() {
                    return Pacing::PAUSE;
                }
            }
            Event::Champion { .. } => {
                self.showing = Showing::Champion;
                return Pacing::FRESH_PAGE;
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
        let is_busy = state.is_fighting() || state.is_in_league() || state.question.is_some();
        match !is_busy && !state.party.is_empty() {
            true => Controls::Arrows,
            false => Controls::Typed,
        }
    }

    fn live(&mut self) -> Option<&mut dyn Live<Adventure>> {
        Some(self)
    }
}

impl Live<Adventure> for AdventureView {
    fn tick(&mut self, game: &Adventure, elapsed: Duration, _: Duration) -> Option<String> {
        game.state.encounter.as_ref()?;
        self.acting = None;
        self.elapsed += elapsed;
        (self.elapsed >= self.timer?).then(|| TIMEOUT.to_owned())
    }
}
