//! One round of a fight: the hero's move, and then what the monster had planned.

use super::combat::Combat;
use crate::{
    content::Id,
    engine::{Dice, Side},
    games::dungeon::{
        data::{Ability, Effect, IntentKind, Monster, Perk, Span},
        event::{Event, Intent},
        state::{Condition, Fight, StateView},
    },
};

/// The percent of a blow that comes through a defence.
const DEFENDED_POWER: u32 = 35;
const OPEN_POWER: u32 = 200;

#[derive(Clone, Copy)]
pub enum Move {
    Attack,
    Ability(&'static Id<Ability>, &'static Ability),
    Defend,
    Flee,
    /// The turn went on something else, such as a potion.
    Spent,
}

/// What the monster will do in a round. A trick of the story is a heavy blow.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub kind: IntentKind,
    /// Its name and its words.
    told: Option<(&'static str, &'static str)>,
    /// Without them, a plain blow.
    effects: Option<&'static [Effect]>,
}

/// What the hero's perks add to a round.
pub struct Bonuses {
    focus: i32,
    riposte: i32,
    drain: u32,
}

impl StateView<'_> {
    pub fn plan(self, fight: Fight) -> Option<Plan> {
        let (id, monster) = self.monster()?;
        let Some(delve) = &self.world.delve else {
            let trick = monster.trick_on(fight.turns + 1)?;
            return Some(Plan {
                kind: IntentKind::Heavy,
                told: Some((&trick.name, &trick.text)),
                effects: Some(&trick.does),
            });
        };
        let planned = delve.monsters[&id.cast()].moves.get(fight.intent?)?;
        Some(Plan {
            kind: planned.kind,
            told: planned.name.as_deref().map(|name| (name, "")),
            effects: Some(planned.effects(&delve.rules)),
        })
    }

    /// The plan as the hero sees it, in the delve.
    pub fn intent(self) -> Option<Intent> {
        let (delve, status) = (self.world.delve.as_ref()?, self.status()?);
        let planned = delve.monsters[&status.monster.cast()]
            .moves
            .get(self.fight?.intent?)?;
        let blows = planned
            .effects(&delve.rules)
            .iter()
            .filter_map(|effect| match effect {
                Effect::Strike(strike) => Some(strike.force(status.foe.damage)),
                _ => None,
            });
        Some(Intent {
            kind: planned.kind,
            name: planned.name.as_deref(),
            text: &planned.text,
            damage: blows.reduce(|all: Span, blow| all + blow),
            advice: &delve.rules.intents[&planned.kind].advice,
        })
    }

    pub fn bonuses(self) -> Bonuses {
        let perk = |perk| self.hero.perk(self.world, perk);
        Bonuses {
            focus: perk(Perk::Focus),
            riposte: perk(Perk::Riposte),
            drain: perk(Perk::Drain).max(0).cast_unsigned(),
        }
    }
}

impl<D: Dice> Combat<'_, D> {
    /// Returns what is left of the monster's plan: `None` if it loses its move.
    pub fn hero_turn(&mut self, chosen: Move, plan: Plan, bonuses: &Bonuses) -> Option<Plan> {
        let (side, foe_hp) = (Side::Player, self.foe.base.hp);
        if plan.kind == IntentKind::Open {
            self.hero.power = OPEN_POWER;
        }
        let mut struck = matches!(chosen, Move::Attack);
        match chosen {
            Move::Attack => self.attack(side),
            Move::Ability(id, ability) => {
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
                self.hero.bonus = bonuses.focus;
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
            self.restore(side, bonuses.drain);
        }
        match (plan.kind, chosen) {
            (IntentKind::Spell, Move::Ability(..)) => None,
            (IntentKind::Counter, _) if !struck => None,
            (IntentKind::Mirror, _) => Some(Plan::default()),
            _ => Some(plan),
        }
    }

    pub fn monster_turn(
        &mut self,
        plan: Option<Plan>,
        monster: &'static Monster,
        fight: &mut Fight,
    ) {
        let side = Side::Foe;
        self.burn(side);
        if self.revives(monster, fight) {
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
    pub fn riposte(&mut self, bonuses: &Bonuses, monster: &'static Monster, fight: &mut Fight) {
        if !self.is_decided() {
            self.events.push(Event::Riposte);
            self.hero.bonus = bonuses.riposte;
            self.attack(Side::Player);
            self.revives(monster, fight);
        }
    }

    fn revives(&mut self, monster: &'static Monster, fight: &mut Fight) -> bool {
        let extra_life = monster.extra_life.as_deref();
        let Some(text) = extra_life.filter(|_| self.foe.is_down() && !fight.revived) else {
            return false;
        };
        fight.revived = true;
        let hp = self.foe.base.max_hp;
        (self.foe.base.hp, self.foe.condition) = (hp, Condition::default());
        self.events.push(Event::Revived { text, hp });
        true
    }
}
