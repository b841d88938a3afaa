//! One round of a fight: the hero's move, and then what each monster had planned.

use super::combat::{Combat, Fighter};
use crate::{
    content::Id,
    engine::{Dice, Side},
    games::dungeon::{
        data::{Ability, Effect, IntentKind, Item, Moment, Perk, Refill},
        event::Event,
        state::{Condition, StateView},
    },
};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Attack,
    Ability(&'static Id<Ability>),
    Gadget(&'static Id<Item>),
    Defend,
    Flee,
    /// The potion is already down.
    Drink,
    /// The turn went on something else.
    Spent,
}

/// What a monster will do in a round. A trick is a heavy blow.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub kind: IntentKind,
    /// It is one of the monster's `moves`.
    pub is_shown: bool,
    /// Its name and its words.
    pub told: Option<(&'static str, &'static str)>,
    /// Without them, a plain blow.
    pub effects: Option<&'static [Effect]>,
    pub is_shared: bool,
    /// The harm that breaks a spell.
    pub poise: u32,
}

impl<D: Dice> Combat<'_, D> {
    pub fn round(&mut self, chosen: Move, state: StateView) {
        self.hero_turn(chosen, state);
        self.tell_falls();
        let (hp_before, is_defending) = (self.hero.base.hp, matches!(chosen, Move::Defend));
        let defence = is_defending.then_some(state.world.setting.defended);
        let (mut has_revived, mut last_to_act) = (false, 0);
        for index in 0..self.foes.len() {
            self.facing = index;
            if !self.hero.is_down() {
                last_to_act = if self.foe().is_down() {
                    last_to_act
                } else {
                    index
                };
                self.burn(Side::Foe);
                if self.revives() {
                    has_revived = true;
                } else {
                    self.monster_turn(defence);
                }
            }
        }
        if !has_revived {
            self.burn(Side::Player);
        }
        if is_defending {
            self.ripostes(state.hero.perk(state.world, Perk::Riposte));
        }
        self.tell_falls();
        self.facing = last_to_act;
        if self.hero.base.hp < hp_before {
            self.regain(state, Refill::Hurting);
        }
    }

    pub fn hero_turn(&mut self, chosen: Move, state: StateView) {
        let (world, side) = (state.world, Side::Player);
        let perk = |perk| state.hero.perk(world, perk);
        match chosen {
            Move::Attack => {
                self.attack(side);
                self.provoke();
                self.set_off(Moment::Attack);
                self.regain(state, Refill::Attacking);
            }
            Move::Ability(id) => {
                let ability = &world.abilities[id];
                self.pool = self.pool.saturating_sub(ability.cost.get());
                self.events.push(Event::Ability {
                    side,
                    name: id.as_str(),
                    text: &ability.text,
                    monster: self.named(),
                });
                if self.foe().plan.kind == IntentKind::Mirror {
                    self.foe().is_provoked = true;
                    return self.events.push(Event::Reflected);
                }
                self.hero.bonus = perk(Perk::Focus);
                self.perform(side, &ability.does);
                self.hero.bonus = 0;
                self.provoke();
                self.set_off(Moment::Ability);
            }
            Move::Gadget(id) => {
                self.events.push(Event::Used { item: id.clone() });
                if let Some(gadget) = &world.items[id].gadget {
                    self.spread(gadget.at, &gadget.does);
                }
                self.set_off(Moment::Use);
            }
            Move::Defend => {
                self.events.push(Event::Defended);
                if self.foe().plan.is_shown {
                    self.change_pool(1);
                }
                self.set_off(Moment::Defend);
            }
            Move::Drink => self.set_off(Moment::Use),
            Move::Flee | Move::Spent => {}
        }
        if self.foes.iter().any(|foe| foe.harm_taken > 0) {
            self.restore(side, perk(Perk::Drain).max(0).cast_unsigned());
        }
    }

    /// A point, where the class's pool comes back in this way.
    fn regain(&mut self, state: StateView, way: Refill) {
        if state.world.classes[&state.hero.class].pool.refill == way {
            self.pool = self.max_pool.min(self.pool + 1);
        }
    }

    /// Only the hero's own blows set off a counter, and not a gadget's or a relic's.
    fn provoke(&mut self) {
        for foe in &mut self.foes {
            foe.is_provoked = foe.plan.kind == IntentKind::Counter && foe.blows_taken > 0;
        }
    }

    /// `defence` is the percent of a blow that comes through one.
    pub fn monster_turn(&mut self, defence: Option<u32>) {
        let side = Side::Foe;
        if self.foe().is_down() {
            return;
        }
        let (is_stunned, foe) = (self.loses_turn(side), self.foe());
        let plan = foe.plan;
        foe.condition.alert = is_stunned && plan.is_shown;
        let plan = match plan.kind {
            _ if is_stunned => return self.set_off(Moment::Foil),
            IntentKind::Spell if foe.harm_taken >= plan.poise => {
                self.foil(plan.kind);
                return self.set_off(Moment::Foil);
            }
            IntentKind::Counter if !foe.is_provoked => return self.foil(plan.kind),
            IntentKind::Mirror if !foe.is_provoked => Plan::default(),
            IntentKind::Open if matches!(plan.effects, Some([])) => return,
            _ => plan,
        };
        if let Some(through) = defence.filter(|_| plan.kind != IntentKind::Spell) {
            foe.power = foe.power * through / 100;
            self.hero.is_braced = true;
        }
        let blows_before = self.hero.blows_taken;
        self.act(plan);
        // A prompt with nothing to choose would be a waste of an answer.
        if self.loses_turn(Side::Player) {
            self.attack(side);
        }
        self.hero.is_braced = false;
        if self.hero.blows_taken > blows_before {
            self.set_off(Moment::Struck);
        }
    }

    fn foil(&mut self, kind: IntentKind) {
        let monster = self.named();
        self.events.push(Event::Foiled { kind, monster });
    }

    /// The monster makes its move.
    pub fn act(&mut self, plan: Plan) {
        let (side, monster) = (Side::Foe, self.named());
        if let Some((name, text)) = plan.told {
            self.events.push(Event::Ability {
                side,
                name,
                text,
                monster,
            });
        }
        let Some(effects) = plan.effects else {
            return self.attack(side);
        };
        self.perform(side, effects);
        let actor = self.facing;
        for partner in (0..self.foes.len()).filter(|&other| plan.is_shared && other != actor) {
            self.facing = partner;
            for &boon in effects.iter().filter(|effect| effect.is_boon()) {
                self.apply(side, boon);
            }
        }
        self.facing = actor;
    }

    /// The free blow that answers a heavy one. Against a shown move it takes the perk.
    fn ripostes(&mut self, perk: i32) {
        for index in 0..self.foes.len() {
            self.facing = index;
            let (plan, stands) = (self.foe().plan, !self.foe().is_down());
            let is_earned = plan.kind == IntentKind::Heavy && (perk > 0 || !plan.is_shown);
            if is_earned && stands && !self.hero.is_down() {
                self.events.push(Event::Riposte);
                self.hero.bonus = perk;
                self.attack(Side::Player);
                self.hero.bonus = 0;
            }
        }
    }

    /// Tells of a monster that has fallen and left its partner to fight on.
    pub fn tell_falls(&mut self) {
        let is_gone = |foe: &Fighter| foe.is_down() && foe.extra_life.is_none();
        if let Some(index) = self.foes.iter().position(|foe| is_gone(foe) && !foe.is_out)
            && !self.is_decided()
        {
            (self.facing, self.foes[index].is_out) = (index, true);
            let fall = self.named().map(|monster| Event::Felled { monster });
            self.events.extend(fall);
            self.face_the_living();
            self.set_off(Moment::Fall);
        }
    }

    /// Whether the monster is down, and gets up again.
    pub fn revives(&mut self) -> bool {
        let (monster, foe) = (self.named(), self.foe());
        let is_down = foe.is_down();
        let Some(text) = foe.extra_life.take_if(|_| is_down) else {
            return false;
        };
        let hp = foe.base.max_hp;
        (foe.base.hp, foe.condition) = (hp, Condition::default());
        self.events.push(Event::Revived { text, hp, monster });
        true
    }
}
