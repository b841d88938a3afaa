//! The story: places and quests above, the Depths below, and a defeat that costs nothing.

use super::{Mode, Setting, depths};
use crate::{
    engine::InvalidSave,
    games::dungeon::{
        data::{DEEPEST_FLOOR, Depths, Page, Refill, Story},
        event::{Event, Outcome},
        rules::{Turn, all_known},
        state::StateView,
    },
};

pub struct StoryMode;

impl StoryMode {
    pub fn setting(story: &Story, depths: &Depths) -> Setting {
        Setting {
            items: story.items.clone(),
            last_floor: DEEPEST_FLOOR,
            growth: depths.growth.get(),
            level_heal: 100,
            defended: 35,
            tagline: story.tagline.clone(),
            intro: story.intro.clone(),
            help: story.help.clone(),
            lines: story.lines.clone(),
            ..Setting::default()
        }
    }
}

impl Mode for StoryMode {
    fn begin(&self, turn: &mut Turn) {
        turn.show(Page::Look);
    }

    fn descend(&self, turn: &mut Turn) {
        depths::descend(turn);
    }

    fn open_chest(&self, turn: &mut Turn) {
        depths::open_chest(turn);
    }

    fn after_fight(&self, turn: &mut Turn, outcome: Outcome) {
        let (world, hero) = (turn.world, &mut turn.state.hero);
        match outcome {
            Outcome::Win => {}
            Outcome::Draw | Outcome::Fled => hero.refill_if(world, Refill::Always, u32::MAX),
            Outcome::Lose => {
                hero.restore(world);
                let text = &world.story.knocked_out;
                turn.emit(Event::KnockedOut { text });
                turn.enter(&world.story.home);
            }
        }
    }

    fn validate(&self, state: StateView) -> Result<(), InvalidSave> {
        let world = state.world;
        let mut rooms = state.floor.iter().flat_map(|floor| &floor.rooms);
        let is_story = state.result.is_none() && rooms.all(|room| room.feature.is_none());
        InvalidSave::unless(is_story, "it holds part of a delve")?;
        let places = state.visited.iter().chain(state.heaps.keys());
        all_known(&world.places, places.chain([&state.place]))?;
        all_known(&world.monsters, &state.defeated)?;
        all_known(&world.quests, state.quests.keys())?;
        let is_known = state.visited.contains(&state.place);
        InvalidSave::unless(is_known, "the hero is in a place never visited")?;
        let gone_for_good = state.defeated.iter().all(|id| !world.monsters[id].returns);
        InvalidSave::unless(gone_for_good, "a monster that always comes back is gone")?;
        validate_keepsakes(state)
    }
}

/// A keepsake, or what the finale wants, leaves the hero's bag only to complete a quest.
fn validate_keepsakes(state: StateView) -> Result<(), InvalidSave> {
    let world = state.world;
    let beaten = state.defeated.iter().map(|id| &world.monsters[id]);
    let loot = beaten.flat_map(|m| m.loot.keys().filter(|item| m.surely_drops(item)));
    let done = world.quests.iter().filter(|(id, _)| state.is_done(id));
    let finale = &world.quests[&world.story.finale];
    for item in loot.chain(done.clone().flat_map(|(_, quest)| &quest.items)) {
        let stays = world.items[item].sells_for().is_none() || *item == finale.bring;
        let handed_over = done.clone().any(|(_, quest)| quest.bring == *item);
        let is_kept = !stays || handed_over || state.carried(item) > 0;
        InvalidSave::unless(is_kept, &format!("{item} was won, but is missing"))?;
    }
    Ok(())
}
