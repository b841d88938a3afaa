//! The delve: one life, on floors that lead only down.

mod encounters;
mod floors;
mod prizes;
mod world;

pub use self::world::DelveWorld;
use super::Mode;
use crate::{
    content::Id,
    engine::{Dice, InvalidSave},
    games::dungeon::{
        data::{Delve, Item, Verb},
        event::{EncounterInfo, Event, Outcome, Record},
        rules::{Turn, all_known},
        state::{Feature, Floor, StateView},
    },
};

impl Mode for Delve {
    fn begin(&self, turn: &mut Turn) {
        let (seed, floors) = (turn.seed, self.rules.floors.get());
        turn.emit(Event::DelveStart { seed, floors });
        turn.descend();
    }

    fn descend(&self, turn: &mut Turn) {
        turn.arrive_on(self.next_floor(turn.view(), turn.seed), false);
        let (world, hero) = (turn.world, &mut turn.state.hero);
        hero.pool = hero.max_pool(world);
        let share = (hero.max_hp(world) * self.rules.stairs_heal.get()).div_ceil(100);
        turn.heal(share);
    }

    /// Its prizes are then an encounter.
    fn open_chest(&self, turn: &mut Turn) {
        let gold = self.gold_here(turn.view(), self.rules.chest_gold.signed());
        let gold = gold.cast_unsigned();
        turn.emit(Event::Treasure { gold });
        turn.reward(0, gold, []);
    }

    /// An escape refills no pool, or a Bard could heal for ever by running from fight to fight.
    fn after_fight(&self, turn: &mut Turn, outcome: Outcome) {
        let is_last =
            |floor: &Floor| floor.number == self.rules.floors.get() && floor.here == floor.stairs;
        let has_won = outcome == Outcome::Win && turn.state.floor.as_ref().is_some_and(is_last);
        if has_won || outcome == Outcome::Lose {
            let record = self.record(turn.view());
            turn.state.result = Some(record.clone());
            turn.emit(Event::DelveEnd(record));
        } else if outcome == Outcome::Win && turn.dice.chance(self.rules.gadget_chance.get()) {
            let gadget = turn.dice.pick(&prizes::gadgets(turn.view())).copied();
            turn.reward(0, 0, gadget);
        }
    }

    /// Gear is equipped as it is bought, and the menu stays open.
    fn after_deal(&self, turn: &mut Turn, bought: Option<Id<Item>>, menu: Option<Verb>) {
        if let Some(gear) = bought.filter(|id| turn.world.items[id].is_gear()) {
            turn.equip(gear);
        }
        if let Some(verb) = menu.filter(|&verb| turn.view().can_ask(verb).is_ok()) {
            turn.ask(verb);
        }
    }

    fn encounter(&'static self, state: StateView) -> Option<EncounterInfo> {
        let room = state.room().filter(|room| room.monster.is_none())?;
        match room.feature.as_ref().filter(|_| state.result.is_none())? {
            Feature::Merchant => None,
            Feature::Prizes(prizes) => Some(self.chest(state, prizes)),
            Feature::Encounter(id) => self.bargain(state, id),
        }
    }

    fn sign(&self, floor: &Floor, room: usize) -> Option<&str> {
        (!floor.rooms[room].seen).then(|| &*self.rules.signs[&self.sign_of(floor, room)])
    }

    fn landmarks(&self, floor: &Floor) -> Vec<(&'static str, usize)> {
        let mut rooms = floor.rooms.iter();
        let shop = rooms.position(|room| room.feature == Some(Feature::Merchant));
        let mut landmarks = vec![("stairs", floor.stairs)];
        landmarks.extend(shop.map(|room| ("merchant", room)));
        landmarks
    }

    fn validate(&self, state: StateView) -> Result<(), InvalidSave> {
        let is_deepest = state.floor_number() == state.deepest
            && state.floor.is_some()
            && state.quests.is_empty()
            && state.defeated.is_empty();
        InvalidSave::unless(is_deepest, "it is not on the delve's deepest floor")?;
        let mut rooms = state.floor.iter().flat_map(|floor| &floor.rooms);
        rooms.try_for_each(|room| match &room.feature {
            Some(Feature::Prizes(prizes)) => all_known(&state.world.items, prizes),
            Some(Feature::Encounter(id)) => all_known(&self.encounters, [id]),
            Some(Feature::Merchant) | None => Ok(()),
        })
    }
}

impl Delve {
    /// The hero has won, unless a monster still stands here.
    fn record(&self, state: StateView) -> Record {
        let (rules, hero) = (&self.rules, &state.hero);
        let killer = state.monster().map(|(id, _)| id.clone());
        let (epitaph, prize) = match &killer {
            Some(id) => (&self.monsters[&id.cast()].epitaph, 0),
            None => (&rules.victory, rules.points_for_winning.get()),
        };
        let bonus = state.deepest * rules.points_a_floor.get() + prize;
        Record {
            name: state.name.clone(),
            race: hero.race.clone(),
            class: hero.class.clone(),
            level: hero.level(state.world),
            won: killer.is_none(),
            floor: state.deepest,
            score: bonus.saturating_add(hero.xp).saturating_add(hero.gold),
            killer,
            epitaph: epitaph.clone(),
        }
    }
}
