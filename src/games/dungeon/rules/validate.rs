//! Refuses a saved tale that the rules could not have produced, and so might trip over.

use super::{
    Bag, Now,
    depths::{Floor, is_in_bounds},
    duel::{MAX_BURN, MAX_SWAY},
    fight::Fight,
    tale::Question,
};
use crate::{
    content::{Id, Table},
    engine::{InvalidSave, MAX_TURNS},
    games::dungeon::world::{DEEPEST_FLOOR, Kind},
};

impl Now<'_> {
    /// Later checks look up what earlier ones have shown to exist.
    pub fn validate(self) -> Result<(), InvalidSave> {
        self.vet_hero()?;
        self.vet_progress()?;
        self.tale
            .floor
            .as_ref()
            .map_or(Ok(()), |floor| self.vet_floor(floor))?;
        self.tale
            .fight
            .map_or(Ok(()), |fight| self.vet_fight(fight))?;
        self.vet_question()
    }

    fn vet_hero(self) -> Result<(), InvalidSave> {
        let (world, hero) = (self.world, &self.tale.hero);
        world.races.validate(&hero.race)?;
        world.classes.validate(&hero.class)?;
        self.vet_bag(&hero.bag)?;
        for (gear, kind) in [(&hero.weapon, Kind::Weapon), (&hero.armour, Kind::Armour)] {
            let fits = world.items.validate(gear)?.kind() == kind && hero.bag.count(gear) > 0;
            InvalidSave::unless(
                fits,
                "what is equipped is not carried, or is the wrong kind",
            )?;
        }
        InvalidSave::unless_within("the hero's HP", hero.hp, 1..=hero.max_hp(world))?;
        InvalidSave::unless_within("the hero's pool", hero.pool, 0..=hero.max_pool(world))
    }

    fn vet_bag(self, bag: &Bag) -> Result<(), InvalidSave> {
        bag.iter().try_for_each(|(item, count)| {
            self.world.items.validate(item)?;
            InvalidSave::unless(count > 0, "an item is counted 0 times")
        })
    }

    fn vet_progress(self) -> Result<(), InvalidSave> {
        let (world, tale) = (self.world, self.tale);
        all_known(&world.places, tale.visited.iter().chain(tale.heaps.keys()))?;
        all_known(&world.monsters, &tale.defeated)?;
        all_known(&world.quests, tale.quests.keys())?;
        all_known(&world.items, &tale.found)?;
        tale.heaps
            .values()
            .try_for_each(|heap| self.vet_bag(heap))?;
        world.places.validate(&tale.place)?;
        InvalidSave::unless(
            tale.visited.contains(&tale.place),
            "the hero is in a place never visited",
        )?;
        let gone_for_good = tale.defeated.iter().all(|id| !world.monsters[id].returns);
        InvalidSave::unless(gone_for_good, "a monster that always comes back is gone")?;
        InvalidSave::unless_within("the deepest floor", tale.deepest, 0..=DEEPEST_FLOOR)?;
        self.vet_story_items()
    }

    /// A keepsake, or what the finale wants, leaves the hero's bag only to complete a quest.
    fn vet_story_items(self) -> Result<(), InvalidSave> {
        let world = self.world;
        let beaten = self.tale.defeated.iter().map(|id| &world.monsters[id]);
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

    fn vet_floor(self, floor: &Floor) -> Result<(), InvalidSave> {
        InvalidSave::unless_within("the floor", floor.number, 1..=self.tale.deepest)?;
        let rooms = &floor.rooms;
        InvalidSave::unless(
            floor.here.max(floor.stairs) < rooms.len(),
            "a room is missing",
        )?;
        for (index, room) in rooms.iter().enumerate() {
            self.world.chambers.validate(&room.chamber)?;
            all_known(&self.world.monsters, &room.monster)?;
            self.vet_bag(&room.heap)?;
            let is_placed = is_in_bounds(room.spot)
                && rooms[..index]
                    .iter()
                    .all(|earlier| earlier.spot != room.spot)
                && (index == 0 || floor.exits(index).any(|(_, to)| to < index));
            InvalidSave::unless(is_placed, "the floor's rooms do not fit together")?;
        }
        Ok(())
    }

    fn vet_fight(self, fight: Fight) -> Result<(), InvalidSave> {
        let Some((_, monster)) = self.monster() else {
            return InvalidSave::unless(false, "there is a fight, but no monster");
        };
        InvalidSave::unless_within(
            "the monster's HP",
            fight.foe_hp,
            1..=self.figures_of(monster).hp,
        )?;
        InvalidSave::unless_within("the turn", fight.turns, 0..=MAX_TURNS - 1)?;
        [fight.hero, fight.foe]
            .into_iter()
            .try_for_each(|condition| {
                InvalidSave::unless_within(
                    "a fighter's might",
                    condition.might,
                    -MAX_SWAY..=MAX_SWAY,
                )?;
                InvalidSave::unless_within(
                    "a fighter's guard",
                    condition.guard,
                    -MAX_SWAY..=MAX_SWAY,
                )?;
                InvalidSave::unless_within("a burn", condition.burn, 0..=MAX_BURN)
            })
    }

    fn vet_question(self) -> Result<(), InvalidSave> {
        let can_be_asked = match self.tale.question {
            None => true,
            Some(Question::Which(verb)) => self.allow_verb(verb).is_ok(),
            Some(Question::MenuItem) => {
                let is_new = |(id, _)| !self.tale.quests.contains_key(id);
                self.tale.fight.is_none() && self.quest_here().is_some_and(is_new)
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
