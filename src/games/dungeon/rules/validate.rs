//! Refuses a save that the rules could not have produced, and so might trip over.

use super::{
    combat::{MAX_BURN, MAX_MODIFIER},
    depths::is_in_bounds,
};
use crate::{
    content::{Id, Table},
    engine::{InvalidSave, MAX_TURNS},
    games::dungeon::{
        data::{Bag, ItemKind, World},
        state::{Feature, Fight, Floor, Phase, Question, Save, StateView},
    },
};

impl Save {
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
        self.validate_mode()?;
        self.validate_progress()?;
        self.state
            .floor
            .as_ref()
            .map_or(Ok(()), |floor| self.validate_floor(floor))?;
        self.state
            .fight
            .map_or(Ok(()), |fight| self.validate_fight(fight))?;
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

    /// The story has nothing of the delve's, and the delve nothing of the story's.
    fn validate_mode(self) -> Result<(), InvalidSave> {
        let rooms = || self.floor.iter().flat_map(|floor| &floor.rooms);
        let Some(delve) = &self.world.delve else {
            let is_story = self.result.is_none() && rooms().all(|room| room.feature.is_none());
            return InvalidSave::unless(is_story, "it holds part of a delve");
        };
        let is_delve = self.floor_number() == self.deepest
            && self.floor.is_some()
            && self.quests.is_empty()
            && self.defeated.is_empty();
        InvalidSave::unless(is_delve, "it is not on the delve's deepest floor")?;
        rooms().try_for_each(|room| {
            all_known(&delve.monsters, &room.monster.as_ref().map(Id::cast))?;
            match &room.feature {
                Some(Feature::Prizes(prizes)) => all_known(&self.world.items, prizes),
                Some(Feature::Encounter(id)) => all_known(&delve.encounters, [id]),
                Some(Feature::Merchant) | None => Ok(()),
            }
        })
    }

    fn validate_bag(self, bag: &Bag) -> Result<(), InvalidSave> {
        bag.iter().try_for_each(|(item, count)| {
            self.world.items.validate(item)?;
            InvalidSave::unless(count > 0, "an item is counted 0 times")
        })
    }

    fn validate_progress(self) -> Result<(), InvalidSave> {
        let (world, state) = (self.world, self.state);
        all_known(
            &world.places,
            state.visited.iter().chain(state.heaps.keys()),
        )?;
        all_known(&world.monsters, &state.defeated)?;
        all_known(&world.quests, state.quests.keys())?;
        all_known(&world.items, &state.found)?;
        state
            .heaps
            .values()
            .try_for_each(|heap| self.validate_bag(heap))?;
        world.places.validate(&state.place)?;
        InvalidSave::unless(
            state.visited.contains(&state.place),
            "the hero is in a place never visited",
        )?;
        let gone_for_good = state.defeated.iter().all(|id| !world.monsters[id].returns);
        InvalidSave::unless(gone_for_good, "a monster that always comes back is gone")?;
        InvalidSave::unless_within("the deepest floor", state.deepest, 0..=self.last_floor())?;
        self.validate_story_items()
    }

    /// A keepsake, or what the finale wants, leaves the hero's bag only to complete a quest.
    fn validate_story_items(self) -> Result<(), InvalidSave> {
        let world = self.world;
        let beaten = self.state.defeated.iter().map(|id| &world.monsters[id]);
        let loot = beaten.flat_map(|m| m.loot.keys().filter(|item| m.surely_drops(item)));
        let done = world.quests.iter().filter(|(id, _)| self.is_done(id));
        let finale = &world.quests[&world.story.finale];
        for item in loot.chain(done.clone().flat_map(|(_, quest)| &quest.items)) {
            let stays = world.items[item].sells_for().is_none() || *item == finale.bring;
            let handed_over = done.clone().any(|(_, quest)| quest.bring == *item);
            if stays && !handed_over && self.carried(item) == 0 {
                return Err(InvalidSave::Impossible(format!(
                    "{item} was won, but is missing"
                )));
            }
        }
        Ok(())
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
            all_known(&self.world.monsters, &room.monster)?;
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
        let Some((_, monster)) = self.monster() else {
            return InvalidSave::unless(false, "there is a fight, but no monster");
        };
        InvalidSave::unless_within(
            "the monster's HP",
            fight.foe_hp,
            1..=self.monster_stats(monster).hp,
        )?;
        InvalidSave::unless_within("the turn", fight.turns, 0..=MAX_TURNS - 1)?;
        [fight.hero, fight.foe]
            .into_iter()
            .try_for_each(|condition| {
                InvalidSave::unless_within(
                    "a fighter's might",
                    condition.might,
                    -MAX_MODIFIER..=MAX_MODIFIER,
                )?;
                InvalidSave::unless_within(
                    "a fighter's guard",
                    condition.guard,
                    -MAX_MODIFIER..=MAX_MODIFIER,
                )?;
                InvalidSave::unless_within("a burn", condition.burn, 0..=MAX_BURN)
            })?;
        InvalidSave::unless(
            self.is_delve() == self.intent().is_some(),
            "the monster has no such move",
        )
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

fn all_known<'a, T: 'a>(
    table: &Table<T>,
    ids: impl IntoIterator<Item = &'a Id<T>>,
) -> Result<(), InvalidSave> {
    ids.into_iter()
        .try_for_each(|id| table.validate(id).map(drop))
}
