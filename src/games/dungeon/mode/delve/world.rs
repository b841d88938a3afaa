//! Makes the delve's world out of the story's.

use crate::{
    content::{Bounded, GameData, Loader},
    engine::Track,
    games::dungeon::{
        data::{Delve, DelveMonster, DelveRules, Monster, World, check_delve},
        mode::Setting,
    },
};

/// For how many floors, from its `depth`, gear is in chests or for sale.
const GEAR_FLOORS: u32 = 4;

/// The story's heroes and chambers, with no places and no quests.
pub struct DelveWorld(pub World);

impl GameData for DelveWorld {
    const FOLDER: &'static str = World::FOLDER;
    const TABLES: &'static [&'static str] = World::TABLES;

    /// The story is checked too, since the delve borrows from it.
    fn read(loader: &Loader) -> Option<Self> {
        let mut world = World::read(loader)?;
        world.items = loader.table("delve-items");
        let delve = Delve {
            rules: loader.single("delve")?,
            monsters: loader.table("delve-monsters"),
            encounters: loader.table("delve-encounters"),
        };
        check_delve(&world, &delve, loader);
        if !loader.has_no_problems() {
            return None;
        }
        let rules = &delve.rules;
        world.places.retain(|_| false);
        world.quests.retain(|_| false);
        world
            .monsters
            .retain(|id| delve.monsters.get(&id.cast()).is_some());
        for (id, monster) in world.monsters.iter_mut() {
            recast(monster, &delve.monsters[&id.cast()], rules);
        }
        for (_, person) in world.people.iter_mut() {
            (person.says, person.opens_after) = (rules.merchant_says.clone(), None);
            person.topics.clear();
        }
        for (_, item) in world.items.iter_mut() {
            let is_staple = item.heals.is_some() && !item.sold_by.is_empty()
                || item.gadget.is_some()
                || item.relic.is_some();
            let gone_by = item.depth.map_or(0, |depth| depth.get() + GEAR_FLOORS);
            item.gone_by = (!is_staple).then_some(gone_by);
        }
        world.setting = setting(rules);
        world.mode = Box::new(delve);
        Some(Self(world))
    }
}

/// It keeps its words, its picture and its extra life, and has moves for its trick and its loot.
fn recast(monster: &mut Monster, part: &DelveMonster, rules: &DelveRules) {
    let stats = &part.stats;
    (monster.hp, monster.damage, monster.protection) = (stats.hp, stats.damage, stats.protection);
    (monster.xp, monster.gold, monster.boss) = (stats.xp, stats.gold, part.boss);
    monster.depth = Some(Bounded::new(part.floors.low().cast_signed()));
    monster.poise = stats.poise.map_or(stats.hp.get().div_ceil(3), Bounded::get);
    if let Some(text) = &part.text {
        monster.text.clone_from(text);
    }
    monster.beaten = part.beaten.clone().or(monster.beaten.take());
    monster.trick = None;
    monster.loot.clear();
    monster.moves = part.moves.clone();
    for planned in &mut monster.moves {
        let rule = &rules.intents[&planned.kind];
        planned.does.get_or_insert_with(|| rule.does.clone());
        planned.advice = rule.advice.clone();
    }
}

fn setting(rules: &DelveRules) -> Setting {
    Setting {
        kits: rules.kits.clone(),
        items: rules.items.clone(),
        last_floor: rules.floors.get(),
        growth: rules.growth.get(),
        level_heal: rules.level_heal.get(),
        defended: rules.defended.get(),
        patience: rules.patience.get(),
        anger: rules.anger.get(),
        merchant: Some(rules.merchant.clone()),
        goal: Some(rules.goal.clone()),
        tagline: rules.tagline.clone(),
        intro: rules.intro.clone(),
        help: rules.help.clone(),
        lines: rules.lines.clone(),
        won_banner: rules.won_banner.clone(),
        lost_banner: rules.lost_banner.clone(),
        encounter_art: rules.art.clone(),
        music: Some(Track::Delve),
    }
}
