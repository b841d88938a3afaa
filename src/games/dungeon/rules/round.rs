//! One round of a fight: the hero's move, and then what the monster had planned.

use super::combat::Combat;
use crate::{
    content::Id,
    engine::{Dice, Side},
    games::dungeon::{
        data::{Ability, Effect, IntentKind, MonsterMove, Perk, Span, Trick, World},
        event::{Event, Intent},
        state::{Condition, Hero, StateView},
    },
};

/// The percent of a blow that comes through a defence.
const DEFENDED_POWER: u32 = 35;
const OPEN_POWER: u32 = 200;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Attack,
    Ability(&'static Id<Ability>),
    Defend,
    Flee,
    /// The turn went on something else, such as a potion.
    Spent,
}

/// What the monster will do in a round. A trick is a heavy blow.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub kind: IntentKind,
    /// Its name and its words.
    told: Option<(&'static str, &'static str)>,
    /// Without them, a plain blow.
    effects: Option<&'static [Effect]>,
}

impl StateView<'_> {
    /// The move that the monster has drawn for the coming round.
    pub fn shown_move(self) -> Option<&'static MonsterMove> {
        let index = self.fight?.intent?;
        self.monster()?.1.moves.get(index)
    }

    /// The trick that falls due in the coming round.
    pub fn trick(self) -> Option<&'static Trick> {
        let (turn, trick) = (self.fight?.turns + 1, self.monster()?.1.trick.as_ref());
        trick.filter(|trick| turn.is_multiple_of(trick.every.get()))
    }

    pub fn plan(self) -> Option<Plan> {
        let shown = self.shown_move().map(|shown| Plan {
            kind: shown.kind,
            told: shown.name.as_deref().map(|name| (name, "")),
            effects: shown.does.as_deref(),
        });
        shown.or(self.trick().map(|trick| Plan {
            kind: IntentKind::Heavy,
            told: Some((&trick.name, &trick.text)),
            effects: Some(&trick.does),
        }))
    }

    /// The shown move as the hero sees it.
    pub fn intent(self) -> Option<Intent> {
        let (shown, foe) = (self.shown_move()?, self.foe()?);
        let blows = shown.does.iter().flatten().filter_map(|it| match it {
            Effect::Strike(strike) => Some(strike.force(foe.damage)),
            _ => None,
        });
        Some(Intent {
            kind: shown.kind,
            name: shown.name.as_deref(),
            text: &shown.text,
            damage: blows.reduce(|all: Span, blow| all + blow),
            advice: &shown.advice,
        })
    }
}

impl<D: Dice> Combat<'_, D> {
    /// Returns what is left of the monster's plan: `None` if it loses its move.
    pub fn hero_turn(
        &mut self,
        chosen: Move,
        plan: Plan,
        world: &'static World,
        hero: &Hero,
    ) -> Option<Plan> {
        let (side, foe_hp) = (Side::Player, self.foe.base.hp);
        if plan.kind == IntentKind::Open {
            self.hero.power = OPEN_POWER;
        }
        let mut struck = matches!(chosen, Move::Attack);
        match chosen {
            Move::Attack => self.attack(side),
            Move::Ability(id) => {
                let ability = &world.abilities[id];
                self.events.push(Event::Ability {
                    side,
                    name: id.as_str(),
                    text: &ability.text,
                });
                if plan.kind == IntentKind::Mirror {
                    self.events.push(Event::Reflected);
                    return Some(plan);
                }
                struck = ability
                    .does
                    .iter()
                    .any(|it| matches!(it, Effect::Strike(_)));
                self.hero.bonus = hero.perk(world, Perk::Focus);
                self.perform(side, &ability.does);
            }
            Move::Defend => {
                self.events.push(Event::Defended);
                if plan.kind != IntentKind::Spell {
                    (self.foe.power, self.hero.is_braced) = (DEFENDED_POWER, true);
                }
            }
            Move::Flee | Move::Spent => {}
        }
        if self.foe.base.hp < foe_hp {
            self.restore(side, hero.perk(world, Perk::Drain).max(0).cast_unsigned());
        }
        match (plan.kind, chosen) {
            (IntentKind::Spell, Move::Ability(..)) => None,
            (IntentKind::Counter, _) if !struck => None,
            (IntentKind::Mirror, _) => Some(Plan::default()),
            _ => Some(plan),
        }
    }

    pub fn monster_turn(&mut self, plan: Option<Plan>) {
        let side = Side::Foe;
        self.burn(side);
        if self.revives() {
            return;
        }
        if self.is_decided() || self.loses_turn(side) {
            return self.burn(Side::Player);
        }
        match plan {
            None => self.events.push(Event::Foiled),
            Some(Plan {
                kind: IntentKind::Open,
                effects: Some([]),
                ..
            }) => {}
            Some(Plan { told, effects, .. }) => {
                self.events
                    .extend(told.map(|(name, text)| Event::Ability { side, name, text }));
                match effects {
                    Some(effects) => self.perform(side, effects),
                    None => self.attack(side),
                }
            }
        }
        // A prompt with nothing to choose would be a waste of an answer.
        if self.loses_turn(Side::Player) {
            self.attack(side);
        }
        self.burn(Side::Player);
    }

    /// The free blow that answers a heavy one.
    pub fn riposte(&mut self, bonus: i32) {
        if !self.is_decided() {
            self.events.push(Event::Riposte);
            self.hero.bonus = bonus;
            self.attack(Side::Player);
            self.revives();
        }
    }

    fn revives(&mut self) -> bool {
        let is_down = self.foe.is_down();
        let Some(text) = self.foe.extra_life.take_if(|_| is_down) else {
            return false;
        };
        let hp = self.foe.base.max_hp;
        (self.foe.base.hp, self.foe.condition) = (hp, Condition::default());
        self.events.push(Event::Revived { text, hp });
        true
    }
}
