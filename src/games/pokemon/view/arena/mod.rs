//! The two Pokémon facing each other, kept up to date event by event.

mod drawing;

pub use drawing::{SPRITE_COLUMNS, SPRITE_ROWS, portrait, type_badges};

use crate::{
    games::pokemon::{
        Event, FighterInfo,
        battle::{Side, Sides},
        data::{BattleData, RuleSet, Stat},
    },
    ui::Pacing,
};

pub struct Arena {
    data: &'static BattleData,
    cards: Option<Sides<FighterInfo>>,
    rules: RuleSet,
    turn: u32,
    /// What the last event set moving.
    motion: Option<(Side, Motion)>,
}

#[derive(Clone, Copy)]
enum Motion {
    Struck { from: u32 },
    Bar { from: u32 },
    Sinking,
    Rising,
}

impl Arena {
    pub fn new(data: &'static BattleData) -> Self {
        Self {
            data,
            cards: None,
            rules: RuleSet::Classic,
            turn: 0,
            motion: None,
        }
    }

    pub fn is_set(&self) -> bool {
        self.cards.is_some()
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn card(&self, side: Side) -> Option<&FighterInfo> {
        self.cards.as_ref().map(|cards| &cards[side])
    }

    /// Another Pokémon, or the same one changed, takes a side's place.
    fn send_out(&mut self, side: Side, card: &FighterInfo) -> Pacing {
        if let Some(cards) = &mut self.cards {
            cards[side] = card.clone();
        }
        self.motion = Some((side, Motion::Rising));
        Pacing::PAUSE.animated(300)
    }

    /// An item was used on the Pokémon that is out.
    pub fn item_used(&mut self, side: Side, hp: u32) -> Pacing {
        if let Some(cards) = &mut self.cards {
            let from = std::mem::replace(&mut cards[side].hp, hp);
            self.motion = Some((side, Motion::Bar { from }));
        }
        Pacing::PAUSE.animated(450)
    }

    pub fn follow(&mut self, event: &Event) -> Pacing {
        self.motion = None;
        if let Event::BattleStart {
            rules,
            player,
            foe,
            turns,
        } = event
        {
            let (player, foe) = (FighterInfo::clone(player), FighterInfo::clone(foe));
            self.cards = Some(Sides { player, foe });
            (self.rules, self.turn) = (*rules, *turns);
            self.motion = Some((Side::Foe, Motion::Rising));
            return Pacing::NONE.animated(300);
        }
        let Some(cards) = &mut self.cards else {
            return Pacing::NONE;
        };
        let mut move_bar = |side: Side, hp, motion: fn(u32) -> Motion| {
            let from = std::mem::replace(&mut cards[side].hp, hp);
            self.motion = Some((side, motion(from)));
            Pacing::PAUSE.animated(450)
        };
        match *event {
            Event::Hit(hit) => {
                return move_bar(hit.side.other(), hit.hp, |from| Motion::Struck { from });
            }
            Event::Heal { side, hp, .. } | Event::Sap { side, hp, .. } => {
                return move_bar(side, hp, |from| Motion::Bar { from });
            }
            Event::Faint { side, .. } => {
                self.motion = Some((side, Motion::Sinking));
                return Pacing::PAUSE.animated(450);
            }
            Event::Turn { number } => {
                self.turn = number;
                return Pacing::FRESH_PAGE;
            }
            Event::Stat {
                side, stat, value, ..
            } => match stat {
                Stat::Attack => cards[side].attack = value,
                Stat::Defence => cards[side].defence = value,
                Stat::Speed => cards[side].speed = value,
                Stat::Accuracy => {}
            },
            Event::PartySpeed { side, speed } => cards[side].speed = speed,
            Event::Status {
                side,
                status,
                attack,
                speed,
                ..
            }
            | Event::StatusEnd {
                side,
                status,
                attack,
                speed,
                ..
            } => {
                let card = &mut cards[side];
                card.status = matches!(event, Event::Status { .. }).then_some(status);
                (card.attack, card.speed) = (attack, speed);
            }
            Event::Switch { side, ref pokemon } => return self.send_out(side, pokemon),
            Event::Miss { .. }
            | Event::NothingHappened { .. }
            | Event::Skip { .. }
            | Event::Immune { .. }
            | Event::Seeded { .. }
            | Event::Transform { .. }
            | Event::Guard { .. }
            | Event::Charm { .. }
            | Event::Rule { .. }
            | Event::Block { .. } => {}
            _ => return Pacing::NONE,
        }
        Pacing::PAUSE
    }
}
