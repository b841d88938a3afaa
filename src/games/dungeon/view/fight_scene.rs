//! A fight as the screen shows it: a portrait, bars that drain, and any board.

use super::{
    board,
    scene::{self, CARD_COLUMN, CARD_WIDTH, stacked},
};
use crate::{
    content::Id,
    engine::{Colour, Side},
    games::dungeon::{
        data::{Item, Monster},
        event::{Board, Event, FightStatus, FighterStats, Outcome, Partner},
        hints,
        state::StateView,
    },
    ui::{FrameTime, RenderOptions, layout, widgets},
};

/// The least that the board needs beside a portrait.
const BOARD_WIDTH: usize = 50;

pub struct FightScene {
    hero: FighterStats,
    pub foes: Vec<Partner>,
    /// The monster that the last event was about.
    facing: usize,
    /// Where it began: a knock-out moves the hero before its last blow is shown.
    place: String,
    pub board: Option<Board>,
    outcome: Option<Outcome>,
    /// Whose HP the last event changed, and from what.
    changing: Option<(Side, u32)>,
    /// The HP that the hero has lost in this round, and lost in the last.
    losing: u32,
    lost: u32,
    /// The relic that the last event came from, and the one that the next comes from.
    pub credit: Option<Id<Item>>,
    set_off: Option<Id<Item>>,
}

impl FightScene {
    pub fn new(status: &FightStatus, state: StateView) -> Self {
        let first = Partner {
            monster: status.monster.clone(),
            foe: status.foe,
        };
        Self {
            hero: status.hero,
            foes: [first].into_iter().chain(status.partner.clone()).collect(),
            facing: 0,
            place: state.place_name(),
            board: state.board(),
            outcome: None,
            changing: None,
            losing: 0,
            lost: 0,
            credit: None,
            set_off: None,
        }
    }

    pub fn facing(&self) -> &Partner {
        &self.foes[self.facing]
    }

    pub fn stats(&self, side: Side) -> FighterStats {
        match side {
            Side::Player => self.hero,
            Side::Foe => self.facing().foe,
        }
    }

    pub fn follow(&mut self, event: &Event) {
        (self.changing, self.credit) = (None, self.set_off.take());
        let place = |id: &Id<Monster>| self.foes.iter().position(|it| it.monster == *id);
        self.facing = event.monster().and_then(place).unwrap_or(self.facing);
        match event {
            Event::Board(board) => {
                self.board = Some(board.clone());
                self.lost = std::mem::take(&mut self.losing);
            }
            Event::Relic { item } => self.set_off = Some(item.clone()),
            Event::FightEnd { result, .. } => self.outcome = Some(*result),
            _ => {}
        }
        let (side, hp) = match *event {
            Event::Blow { side, hp, .. } => (side.other(), hp),
            Event::Healed { side, hp, .. } | Event::Burned { side, hp, .. } => (side, hp),
            Event::Drank { hp, .. } => (Side::Player, hp),
            Event::Revived { hp, .. } => (Side::Foe, hp),
            _ => return,
        };
        let fighter = match side {
            Side::Player => &mut self.hero,
            Side::Foe => &mut self.foes[self.facing].foe,
        };
        if side == Side::Player {
            self.losing += fighter.hp.saturating_sub(hp);
        }
        self.changing = Some((side, std::mem::replace(&mut fighter.hp, hp)));
    }

    /// Where no hint follows a fight, the room comes back when the monster has sunk.
    pub fn is_over(&self, state: StateView, time: FrameTime) -> bool {
        let has_sunk = self.outcome.is_some() && time.progress >= 1.0;
        has_sunk && state.result.is_none() && hints::hint(state).is_none()
    }

    /// From the fullest to the barest.
    pub fn layouts(
        &self,
        state: StateView,
        look: RenderOptions,
        time: FrameTime,
    ) -> Vec<Vec<String>> {
        match &self.board {
            Some(board) => self.with_board(board, state, look, time),
            None => self.with_cards(state, look, time),
        }
    }

    fn with_cards(
        &self,
        state: StateView,
        look: RenderOptions,
        time: FrameTime,
    ) -> Vec<Vec<String>> {
        let heading = widgets::heading(look, self.facing().monster.as_str(), &self.place);
        let status = state.status();
        let [foe, hero] = [Side::Foe, Side::Player].map(|side| {
            let now = status
                .as_ref()
                .map_or(self.stats(side), |status| match side {
                    Side::Player => status.hero,
                    Side::Foe => status.foe,
                });
            let (hp, max_hp) = (self.draining(side, time), self.stats(side).max_hp);
            [
                widgets::health_bar(look, hp, max_hp, CARD_WIDTH + 6),
                look.dim(format!(
                    "damage {}  protection {}",
                    now.damage, now.protection
                )),
            ]
        });
        let (name, pool) = (look.bold(state.name), scene::pool(state, look));
        let mine = format!("{}  {pool}", hero[0]);
        let cards = [&foe[..], &[String::new(), name.clone()], &hero, &[pool]].concat();
        let body = layout::beside(&self.portrait(state, look, time), &cards, CARD_COLUMN);
        vec![
            stacked(&heading, body, []),
            vec![heading.clone(), foe[0].clone(), name, mine.clone()],
            vec![heading, foe[0].clone(), mine],
        ]
    }

    fn with_board(
        &self,
        board: &Board,
        state: StateView,
        look: RenderOptions,
        time: FrameTime,
    ) -> Vec<Vec<String>> {
        let hp_of = |id: &Id<Monster>| match self.foes.iter().find(|it| it.monster == *id) {
            Some(other) if *id != self.facing().monster => other.foe.hp,
            _ => self.draining(Side::Foe, time),
        };
        let hp = self.draining(Side::Player, time);
        let (pool, marks) = (
            scene::pool(state, look),
            board::condition(board.condition, look),
        );
        let mine = board::bar(
            &format!("{} {pool}", look.bold("You")),
            hp,
            self.hero.max_hp,
            look,
        );
        let rows = |width: usize, is_spaced: bool| {
            let look = RenderOptions { width, ..look };
            let mut rows = Vec::new();
            for threat in &board.foes {
                rows.extend(board::card(board, threat, hp_of(&threat.monster), look));
                rows.extend(is_spaced.then(String::new));
            }
            // A small screen may have no room for every blow's own line.
            let is_due = self.lost > 0 && self.losing == 0 && width > BOARD_WIDTH;
            let lost = is_due.then(|| look.paint(Colour::Red, format!(" -{}", self.lost)));
            let mine = format!("{mine}{} {marks}", lost.unwrap_or_default());
            rows.extend(layout::wrap_hanging(mine.trim_end(), width));
            rows
        };
        let heading = widgets::heading(look, &self.place, &board::clock(board, look));
        let (width, portrait) = (look.width.min(80), self.portrait(state, look, time));
        let beside = width
            .checked_sub(CARD_COLUMN)
            .filter(|&room| room >= BOARD_WIDTH);
        let mut bodies = Vec::new();
        for is_spaced in [true, false] {
            let pictured = |room| layout::beside(&portrait, &rows(room, is_spaced), CARD_COLUMN);
            bodies.extend(beside.map(pictured));
        }
        bodies.push(rows(width, false));
        let briefs = board
            .foes
            .iter()
            .map(|it| board::brief(it, hp_of(&it.monster), look));
        let barest = Vec::from_iter(briefs.chain([format!("You HP {hp} {pool}")]));
        let headed = bodies.into_iter().map(|body| stacked(&heading, body, []));
        headed.chain([rows(width, false), barest]).collect()
    }

    /// Where a bar stands, on its way to the last event's figure.
    fn draining(&self, side: Side, time: FrameTime) -> u32 {
        let hp = self.stats(side).hp;
        let change = self.changing.filter(|&(whose, _)| whose == side);
        widgets::between(change.map_or(hp, |(_, from)| from), hp, time.progress)
    }

    /// It reels when hit, lunges when it hits, and sinks when beaten.
    fn portrait(&self, state: StateView, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let monster = &state.world.monsters[&self.facing().monster];
        let is_won = self.outcome == Some(Outcome::Win);
        let hurt = self
            .changing
            .filter(|&(side, from)| from > self.stats(side).hp && time.progress < 1.0);
        let (colour, indent) = match hurt {
            Some((Side::Foe, _)) => (Colour::Red, (time.progress * 6.0) as usize % 2),
            Some((Side::Player, _)) => (monster.colour, 2),
            None if is_won => (Colour::Grey, 1),
            None => (monster.colour, 1),
        };
        let mut rows = look.art(colour, &monster.art);
        let height = rows.len();
        if is_won {
            rows.truncate(widgets::between(height as u32, 0, time.progress) as usize);
        }
        let shifted = rows.iter().map(|row| format!("{:indent$}{row}", ""));
        layout::on_floor(shifted.collect(), height)
    }
}
