//! Refuses a save that the rules could not have produced, and so might trip over.

use super::{
    combat::{MAX_BURN, MAX_MODIFIER},
    digging::is_in_bounds,
};
use crate::{
    content::{Id, Table},
    engine::{InvalidSave, MAX_TURNS},
    games::dungeon::{
        data::{Bag, ItemKind, World},
        state::{Condition, Fight, Floor, Phase, Question, Save, StateView},
    },
};

impl<W> Save<W> {
    pub fn validate(&self, world: &'static World) -> Result<(), InvalidSave> {
        if let Phase::Class { race } = &self.phase {
            world.races.validate(race)?;
        }
        self.view(world).map_or(Ok(()), StateView::validate)
    }
}

impl StateView<'_> {
    /// Later checks look up what earlier ones have shown to exist.
    pub fn validate(self) -> Result<(), InvalidSave> {
        self.validate_hero()?;
        self.world.mode.validate(self)?;
        all_known(&self.world.items, &self.found)?;
        for heap in self.heaps.values() {
            self.validate_bag(heap)?;
        }
        let floors = 0..=self.world.setting.last_floor;
        InvalidSave::unless_within("the deepest floor", self.deepest, floors)?;
        if let Some(floor) = &self.floor {
            self.validate_floor(floor)?;
        }
        if let Some(fight) = self.fight {
            self.validate_fight(fight)?;
        }
        self.validate_question()
    }

    fn validate_hero(self) -> Result<(), InvalidSave> {
        let (world, hero) = (self.world, &self.state.hero);
        world.races.validate(&hero.race)?;
        world.classes.validate(&hero.class)?;
        self.validate_bag(&hero.bag)?;
        all_known(&world.items, &hero.hat)?;
        for (gear, kind) in [
            (&hero.weapon, ItemKind::Weapon),
            (&hero.armour, ItemKind::Armour),
        ] {
            let fits = world.items.validate(gear)?.kind() == kind && hero.bag.count(gear) > 0;
            InvalidSave::unless(
                fits,
                "what is equipped is not carried, or is the wrong kind",
            )?;
        }
        InvalidSave::unless_within(
            "the hero's HP",
            hero.hp,
            u32::from(self.result.is_none())..=hero.max_hp(world),
        )?;
        InvalidSave::unless_within("the hero's pool", hero.pool, 0..=hero.max_pool(world))
    }

    fn validate_bag(self, bag: &Bag) -> Result<(), InvalidSave> {
        bag.iter().try_for_each(|(item, count)| {
            self.world.items.validate(item)?;
            InvalidSave::unless(count > 0, "an item is counted 0 times")
        })
    }

    fn validate_floor(self, floor: &Floor) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("the floor", floor.number, 1..=self.state.deepest)?;
        let rooms = &floor.rooms;
        InvalidSave::unless(
            floor.here.max(floor.stairs) < rooms.len(),
            "a room is missing",
        )?;
        for (index, room) in rooms.iter().enumerate() {
            self.world.chambers.validate(&room.chamber)?;
            all_known(
                &self.world.monsters,
                room.monster.iter().chain(&room.partner),
            )?;
            let is_paired = room.monster.is_some() && room.monster != room.partner;
            InvalidSave::unless(
                is_paired || room.partner.is_none(),
                "a monster's partner is amiss",
            )?;
            InvalidSave::unless_within("a grudge", room.grudge, 0..=MAX_TURNS)?;
            all_known(&self.world.items, &room.relics)?;
            self.validate_bag(&room.heap)?;
            let is_placed = is_in_bounds(room.spot)
                && rooms[..index]
                    .iter()
                    .all(|earlier| earlier.spot != room.spot)
                && (index == 0 || floor.exits(index).any(|(_, to)| to < index));
            InvalidSave::unless(is_placed, "the floor's rooms do not fit together")?;
        }
        Ok(())
    }

    fn validate_fight(self, fight: Fight) -> Result<(), InvalidSave> {
        let is_matched = fight.foes().count() == self.monsters().count();
        InvalidSave::unless(is_matched, "there is a fight, but no monster")?;
        InvalidSave::unless_within("the turn", fight.turns, 0..=MAX_TURNS - 1)?;
        validate_condition(fight.hero)?;
        let least = u32::from(fight.foes().all(|foe| foe.hp == 0));
        for (foe, (_, monster)) in fight.foes().zip(self.monsters()) {
            let hp = least..=self.unhurt(monster).hp;
            InvalidSave::unless_within("the monster's HP", foe.hp, hp)?;
            validate_condition(foe.condition)?;
            let has = |index: usize| index < monster.moves.len();
            let is_known =
                foe.intent.map_or(monster.moves.is_empty(), has) && foe.next.is_none_or(has);
            InvalidSave::unless(is_known, "the monster has no such move")?;
        }
        Ok(())
    }

    fn validate_question(self) -> Result<(), InvalidSave> {
        let can_be_asked = match self.state.question {
            None => true,
            Some(Question::Which(verb)) => self.can_ask(verb).is_ok(),
            Some(Question::Offer) => {
                let is_new = |(id, _)| !self.state.quests.contains_key(id);
                self.state.fight.is_none() && self.quest_here().is_some_and(is_new)
            }
        };
        InvalidSave::unless(
            can_be_asked,
            "it stops at a question that cannot be asked there",
        )
    }
}

fn validate_condition(condition: Condition) -> Result<(), InvalidSave> {
    let modifiers = -MAX_MODIFIER..=MAX_MODIFIER;
    InvalidSave::unless_within("a fighter's might", condition.might, modifiers.clone())?;
    InvalidSave::unless_within("a fighter's guard", condition.guard, modifiers)?;
    InvalidSave::unless_within("a burn", condition.burn, 0..=MAX_BURN)
}

pub fn all_known<'a, T: 'a>(
    table: &Table<T>,
    ids: impl IntoIterator<Item = &'a Id<T>>,
) -> Result<(), InvalidSave> {
    ids.into_iter()
        .try_for_each(|id| table.validate(id).map(drop))
}
