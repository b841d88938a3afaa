//! A fight, round by round, from the first taunt to the spoils.

use super::{Turn, combat::Combat, round::Move};
use crate::{
    engine::{MAX_TURNS, SeededDice, Side},
    games::dungeon::{
        data::{Moment, Perk, Refill},
        event::{Event, Outcome},
        state::{Fight, Floor, StateView},
    },
};

impl Turn<'_> {
    pub fn start_fight(&mut self) {
        let foes = self.view().foes();
        self.state.fight = foes.first().map(|&first| Fight {
            first,
            second: foes.get(1).copied(),
            ..Fight::default()
        });
        self.draw_moves();
        self.draw_moves();
        self.events
            .extend(self.view().status().map(Event::FightStart));
        match self.exchange(0, &|combat, _| combat.set_off(Moment::Start)) {
            Some(outcome) => self.end(outcome),
            None => self.warn(),
        }
    }

    pub fn show_fight(&mut self) {
        self.events
            .extend(self.view().status().map(Event::FightStart));
        self.warn();
    }

    /// Without a target it is against the first that stands. Does nothing outside a fight.
    pub fn round(&mut self, chosen: Move, target: Option<usize>) {
        let Some(Fight { turns, .. }) = self.state.fight else {
            return;
        };
        match chosen {
            // Only a monster that has shown its move gets to make it.
            Move::Flee if !self.view().shows_moves() => return self.end(Outcome::Fled),
            Move::Gadget(id) => self.state.hero.bag.remove(id, 1),
            _ => {}
        }
        let outcome = self.exchange(target.unwrap_or(0), &|it, state| it.round(chosen, state));
        if let Some(fight) = &mut self.state.fight {
            fight.turns += 1;
        }
        match (outcome, chosen) {
            (Some(outcome), _) => self.end(outcome),
            (_, Move::Flee) => self.end(Outcome::Fled),
            _ if turns + 1 >= MAX_TURNS => self.end(Outcome::Draw),
            _ => {
                self.draw_moves();
                self.warn();
            }
        }
    }

    /// Plays some blows and keeps what they did. Returns the outcome, if they decide the fight.
    fn exchange(
        &mut self,
        target: usize,
        play: &dyn Fn(&mut Combat<SeededDice>, StateView),
    ) -> Option<Outcome> {
        let mut fight = self.state.fight?;
        let state = StateView {
            world: self.world,
            name: self.name,
            state: self.state,
        };
        let mut combat = state.combat(&mut *self.dice);
        combat.facing = target;
        combat.face_the_living();
        play(&mut combat, state);
        let last_to_act = combat.facing;
        combat.tell_falls();
        for (index, (foe, (_, monster))) in fight.foes_mut().zip(state.monsters()).enumerate() {
            combat.facing = index;
            combat.revives();
            let fighter = combat.foe();
            foe.revived |= monster.extra_life.is_some() && fighter.extra_life.is_none();
            (foe.hp, foe.condition) = (fighter.base.hp, fighter.condition);
        }
        fight.hero = combat.hero.condition;
        (self.state.hero.hp, self.state.hero.pool) = (combat.hero.base.hp, combat.pool);
        self.state.fight = Some(fight);
        self.events.append(&mut combat.events);
        if !combat.hero.is_down() {
            return combat.is_decided().then_some(Outcome::Win);
        }
        // The defeat is put down to the room's first monster.
        if let Some(room) = self.state.floor.as_mut().map(Floor::room_mut)
            && last_to_act > 0
        {
            std::mem::swap(&mut room.monster, &mut room.partner);
        }
        Some(Outcome::Lose)
    }

    fn draw_moves(&mut self) {
        let monsters = Vec::from_iter(self.view().monsters());
        let foes = self.state.fight.iter_mut().flat_map(Fight::foes_mut);
        for (foe, (_, monster)) in foes.zip(monsters) {
            foe.draw_move(monster, self.dice);
        }
    }

    fn warn(&mut self) {
        if let Some(board) = self.view().board() {
            let intents = board.foes.iter().map(|threat| threat.now.clone());
            self.events.extend(intents.map(Event::Intent));
            self.emit(Event::Board(board));
        } else if let Some(trick) = self.view().trick() {
            self.emit(Event::Warning {
                text: &trick.warning,
            });
        }
    }

    pub fn heal(&mut self, most: u32) {
        let healed = self.state.hero.heal(self.world, most);
        if healed > 0 {
            let (side, hp, monster) = (Side::Player, self.state.hero.hp, None);
            self.emit(Event::Healed {
                side,
                healed,
                hp,
                monster,
            });
        }
    }

    fn end(&mut self, result: Outcome) {
        let state = self.view();
        let (Some(fight), Some((id, monster))) = (state.fight, state.monster()) else {
            return;
        };
        let (xp, gold) = match result {
            Outcome::Win => state.spoils(),
            _ => (0, 0),
        };
        self.state.fight = None;
        self.emit(Event::FightEnd {
            result,
            monster: id.clone(),
            turns: fight.turns,
            xp,
            gold,
        });
        match (result, self.state.floor.as_mut().map(Floor::room_mut)) {
            (Outcome::Win, Some(room)) => (room.monster, room.partner) = (None, None),
            (Outcome::Win, None) if !monster.returns => _ = self.state.defeated.insert(id.clone()),
            (_, Some(room)) if self.world.setting.anger > 0 => {
                room.grudge = MAX_TURNS.min(room.grudge + fight.turns);
            }
            _ => {}
        }
        if result == Outcome::Win {
            self.recover();
            let loot = monster.roll_loot(self.dice);
            self.reward(xp, gold, loot);
            self.open_chest();
        }
        self.world.mode.after_fight(self, result);
    }

    /// What a victory gives back.
    fn recover(&mut self) {
        let (world, hero) = (self.world, &mut self.state.hero);
        let pool = hero.max_pool(world);
        hero.refill_if(world, Refill::Always, pool);
        hero.refill_if(world, Refill::Winning, pool.div_ceil(2));
        let recovery = world.races[&hero.race].recovery.get();
        let recovery = recovery.saturating_add_signed(hero.perk(world, Perk::Recovery));
        self.heal(recovery);
    }
}
