//! How the adventure looks and sounds.

mod pages;
mod room;
mod scenes;
mod trainers;
mod words;

use std::time::Duration;

use super::{
    Adventure, Choice, Event,
    data::{AdventureData, Spot, TrainerRole},
    event::TrainerInfo,
    parse::TIMEOUT,
};
use crate::{
    content::Id,
    engine::{Cue, Effect, Jingle, Track},
    games::pokemon::{self, Outcome, battle::Side, open::view::OpenArena, view as battle_view},
    ui::{Controls, FrameTime, Live, Pacing, RenderOptions, View, layout},
};

/// Time to read what a trainer says before the battle. A key cuts it short.
const GREETING_MILLIS: u64 = 6000;

pub struct AdventureView {
    world: &'static AdventureData,
    arena: OpenArena,
    /// Whose battle is being told, or was last; `None` for a wild one.
    opponent: Option<TrainerInfo>,
    showing: Showing,
    room: room::RoomPicture,
    /// Time spent in this battle, and how much the foe will put up with.
    elapsed: Duration,
    timer: Option<Duration>,
    /// It was the foe that left, so the player did not "get away".
    foe_fled: bool,
    /// This is a wild battle, and nothing has been caught yet.
    is_first_catch: bool,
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
    Champion,
}

impl AdventureView {
    pub fn new(world: &'static AdventureData, timer: Option<Duration>) -> Self {
        Self {
            world,
            arena: OpenArena::new(&world.battle),
            opponent: None,
            showing: Showing::Porch,
            room: room::RoomPicture::default(),
            elapsed: Duration::ZERO,
            timer,
            foe_fled: false,
            is_first_catch: false,
        }
    }

    fn follow_battle(&mut self, event: &pokemon::Event) -> Pacing {
        use pokemon::Event::{BattleEnd, BattleStart, Experience, Hint, LevelUp};
        if matches!(event, Experience { .. } | LevelUp { .. } | Hint { .. }) {
            return Pacing::NONE;
        }
        let pacing = self.arena.follow(event);
        if matches!(
            event,
            BattleEnd {
                result: Outcome::Caught,
                ..
            }
        ) {
            return Pacing::NONE;
        }
        self.showing = Showing::Battle;
        match event {
            BattleEnd { .. } if self.opponent.is_none() => Pacing::PAUSE,
            // A greeting must give the board its rows, but one line about a wild foe can stay.
            BattleStart { .. } => Pacing {
                fresh_page: self.opponent.is_some(),
                ..pacing
            },
            _ => pacing,
        }
    }

    fn show_room(&mut self, game: &Adventure) {
        self.room = room::RoomPicture::of(game);
        self.showing = Showing::Room;
    }

    fn trainer_music(&self, opponent: &TrainerInfo) -> Track {
        match self.world.trainers[&Id::new(opponent.trainer)].role {
            TrainerRole::Ordinary => Track::Battle,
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
        let battle = match &self.opponent {
            _ if !game.state.is_fighting() => {
                return format!("{}\n{}", rules.help, rules.trainer_help);
            }
            Some(it) => trainers::charms(game, it, RenderOptions::scrolling(true, false)),
            None => vec![rules.wild_help.clone()],
        };
        [vec![self.arena.help()], battle].concat().join("\n")
    }

    fn tell(&self, game: &Adventure, event: &Event, look: RenderOptions) -> Vec<String> {
        words::tell(self, game, event, look)
    }

    fn cues(&self, game: &Adventure, event: &Event) -> Vec<Cue> {
        vec![match event {
            // One jingle for them all, at `Grew`.
            Event::Battle(pokemon::Event::LevelUp { .. }) => return Vec::new(),
            Event::Battle(event) => {
                let afterwards = self.room_music(game);
                return match &self.opponent {
                    Some(it) => self.arena.cues(event, self.trainer_music(it), afterwards),
                    None => battle_view::cues(&self.world.battle, event, afterwards),
                };
            }
            Event::Challenge(opponent) => Cue::Music(self.trainer_music(opponent)),
            Event::LeagueLeft => Cue::Music(self.room_music(game)),
            Event::Badge { .. } | Event::Champion { .. } => Cue::Jingle(Jingle::Badge),
            Event::Porch => Cue::Music(Track::Town),
            Event::Room { .. } if !game.state.is_fighting() => Cue::Music(self.room_music(game)),
            Event::Found { .. } => Cue::Effect(Effect::Click),
            Event::Bought { .. } | Event::Coins { change: 1.., .. } => Cue::Effect(Effect::Coin),
            Event::ItemUsed { .. } => Cue::Effect(Effect::Eat),
            Event::Healed | Event::Grew { .. } => Cue::Jingle(Jingle::Level),
            Event::Starter { .. } => Cue::Jingle(Jingle::Catch),
            Event::Evolve { .. } | Event::Ending { .. } => Cue::Jingle(Jingle::Evolution),
            _ => return Vec::new(),
        }]
    }

    fn follow(&mut self, game: &Adventure, event: &Event) -> Pacing {
        match *event {
            Event::Battle(ref event) => return self.follow_battle(event),
            Event::Porch => self.showing = Showing::Porch,
            Event::Room { .. } if game.state.is_fighting() => {}
            Event::Room { .. } | Event::Back { .. } | Event::Found { .. } | Event::Bump { .. } => {
                self.show_room(game)
            }
            Event::Walk { ref path } => {
                self.showing = Showing::Walk(path.clone());
                // A single step must keep up with a held arrow key.
                return Pacing::FRESH_PAGE.animated(35 * (path.len() as u64).saturating_sub(1));
            }
            Event::SendOut { ref player } => {
                let (side, pokemon) = (Side::Player, player.clone());
                return self.arena.follow(&pokemon::Event::Switch { side, pokemon });
            }
            Event::Odds(ref odds) => self.arena.aside = Some(words::odds(game, odds)),
            Event::Throw { caught, .. } => {
                self.showing = Showing::Throw { caught };
                return Pacing::NONE.animated(1500);
            }
            Event::ItemUsed {
                hp, active: true, ..
            } => return self.arena.item_used(hp),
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
            Event::Encounter { name, .. } => {
                (self.showing, self.opponent) = (Showing::Species(name), None);
                (self.elapsed, self.foe_fled) = (Duration::ZERO, false);
                self.arena.set_experienced(game.state.battles > 1);
                self.is_first_catch = game.state.caught.len() == 1;
                return Pacing::PAUSE;
            }
            Event::Species { name, .. } if !game.state.is_fighting() => {
                self.showing = Showing::Species(name)
            }
            Event::Member { ref member, .. } if !game.state.is_fighting() => {
                self.showing = Showing::Species(member.species)
            }
            Event::Party { .. }
            | Event::Bag { .. }
            | Event::Moves { .. }
            | Event::Shop { .. }
            | Event::Bought { .. }
            | Event::Exits { .. }
            | Event::LeagueLeft
                if !game.state.is_fighting() =>
            {
                self.show_room(game)
            }
            Event::Trainer(ref info) => self.showing = Showing::Trainer(info.clone()),
            Event::Challenge(ref info) => {
                self.arena.set_experienced(game.state.battles > 1);
                (self.arena.aside, self.is_first_catch) = (None, false);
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

    fn warning(&self, game: &Adventure, choice: &Choice) -> Option<String> {
        let cost = game.cost_of_defeat();
        let is_challenge = game.state.is_fighting() && game.state.wild_battle().is_none();
        (matches!(choice, Choice::Run) && is_challenge && cost > 0)
            .then(|| format!("Giving up is a defeat, and costs {cost} coins. Give up?"))
    }

    fn live(&mut self) -> Option<&mut dyn Live<Adventure>> {
        Some(self)
    }
}

impl Live<Adventure> for AdventureView {
    fn tick(&mut self, game: &Adventure, elapsed: Duration, _: Duration) -> Option<String> {
        game.state.wild_battle()?;
        self.elapsed += elapsed;
        (self.elapsed >= self.timer?).then(|| TIMEOUT.to_owned())
    }
}
