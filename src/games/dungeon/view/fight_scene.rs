//! A fight as the screen shows it: a portrait, and two bars that drain.

use super::{
    delve::intent_tag,
    scene::{self, CARD_WIDTH, stacked},
};
use crate::{
    engine::{Colour, Side},
    games::dungeon::{
        event::{Event, FightStatus, FighterStats, Intent, Outcome},
        hints,
        state::StateView,
    },
    ui::{FrameTime, RenderOptions, layout, widgets},
};

pub struct FightScene {
    pub status: FightStatus,
    /// Where it began: a knock-out moves the hero before its last blow is shown.
    place: String,
    intent: Option<Intent>,
    outcome: Option<Outcome>,
    /// Whose HP the last event changed, and from what.
    changing: Option<(Side, u32)>,
}

impl FightScene {
    pub fn new(status: &FightStatus, state: StateView) -> Self {
        Self {
            status: status.clone(),
            place: state.place_name(),
            intent: None,
            outcome: None,
            changing: None,
        }
    }

    pub fn follow(&mut self, event: &Event) {
        self.changing = None;
        match event {
            Event::Intent(intent) => self.intent = Some(intent.clone()),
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
            Side::Player => &mut self.status.hero,
            Side::Foe => &mut self.status.foe,
        };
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
        let (stats, monster) = (state.stats(), &self.status.monster);
        let heading = widgets::heading(look, monster.as_str(), &self.place);
        let foe = self.card(state, Side::Foe, look, time);
        let hero = self.card(state, Side::Player, look, time);
        let (name, pool) = (look.bold(&stats.name), scene::pool(state, look));
        let intent = self
            .intent
            .as_ref()
            .filter(|_| self.outcome.is_none())
            .map(|it| intent_tag(it, look))
            .unwrap_or_default();
        let cards = [
            &foe[..],
            &[intent, name.clone()],
            &hero,
            std::slice::from_ref(&pool),
        ]
        .concat();
        let body = layout::beside(
            &self.portrait(state, look, time),
            &cards,
            scene::CARD_COLUMN,
        );
        let mine = format!("{}  {pool}", hero[0]);
        vec![
            stacked(&heading, body, []),
            vec![heading.clone(), foe[0].clone(), name, mine.clone()],
            vec![heading, foe[0].clone(), mine],
        ]
    }

    fn card(
        &self,
        state: StateView,
        side: Side,
        look: RenderOptions,
        time: FrameTime,
    ) -> [String; 2] {
        let FighterStats { hp, max_hp, .. } = fighter_in(&self.status, side);
        let FighterStats {
            damage, protection, ..
        } = fighter_in(state.status().as_ref().unwrap_or(&self.status), side);
        let from = self
            .changing
            .filter(|&(whose, _)| whose == side)
            .map_or(hp, |(_, from)| from);
        [
            widgets::health_bar(
                look,
                widgets::between(from, hp, time.progress),
                max_hp,
                CARD_WIDTH + 6,
            ),
            look.dim(format!("damage {damage}  protection {protection}")),
        ]
    }

    /// It reels when hit, lunges when it hits, and sinks when beaten.
    fn portrait(&self, state: StateView, look: RenderOptions, time: FrameTime) -> Vec<String> {
        let monster = &state.world.monsters[&self.status.monster];
        let is_won = self.outcome == Some(Outcome::Win);
        let hurt = self.changing.filter(|&(side, from)| {
            from > fighter_in(&self.status, side).hp && time.progress < 1.0
        });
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

pub fn fighter_in(status: &FightStatus, side: Side) -> FighterStats {
    match side {
        Side::Player => status.hero,
        Side::Foe => status.foe,
    }
}
