//! The pages that the hero can call up, and the lines that they share with the scene.

use super::effects;
use crate::{
    engine::Colour,
    games::dungeon::{
        data::{Item, ItemKind, Perk, Perks, Refill, World},
        event::{AbilityInfo, Exit, HeroStats, Hint, ItemInfo, Location, QuestStatus},
        state::StateView,
    },
    ui::{RenderOptions, layout, widgets},
};

pub fn typed(answer: &str, look: RenderOptions) -> String {
    look.shout(Colour::Cyan, answer.to_lowercase())
}

fn aim(aim: &str, place: &str, state: StateView) -> String {
    match place == state.place_name() {
        true => aim.to_owned(),
        false => format!("{aim} ({place})"),
    }
}

pub fn location(it: &Location) -> String {
    match (&it.name, &it.place, it.direction) {
        (Some(name), place, Some(way)) => format!("{name} is at {place}. From here, go {way}."),
        (Some(name), _, None) => format!("{name} is here."),
        (None, place, Some(way)) => format!("For {place}, go {way} from here."),
        (None, place, None) => format!("This is {place}."),
    }
}

pub fn lead(hint: &Hint, state: StateView, look: RenderOptions) -> Vec<String> {
    let next = look.paint(Colour::Lime, "Next:");
    let mut aims = aim(&hint.aim, &hint.place, state);
    if let Some(story) = &hint.story {
        aims = format!("{}. Tip: {aims}", aim(&story.aim, &story.place, state));
    }
    layout::wrap(&format!("{next} {aims}."), look.width)
}

/// What to type is never split over two rows.
pub fn hint(hint: &Hint, state: StateView, look: RenderOptions) -> Vec<String> {
    let aim = format!("To {},", aim(&hint.aim, &hint.place, state));
    let answer = format!("type {}.", typed(&hint.answer, look));
    layout::wrap_all(&layout::flow(&[aim, answer], " ", look.width), look.width)
}

pub fn exits(exits: &[Exit], look: RenderOptions) -> Vec<String> {
    let row = |exit: &Exit| {
        let (way, to) = (exit.direction.to_string(), exit.sign.unwrap_or(&exit.to));
        let note = match (&exit.needs, exit.barred) {
            (Some(key), _) => format!(" (needs the {key})"),
            (None, Some(_)) => " (barred)".to_owned(),
            (None, None) => String::new(),
        };
        format!("{}: {to}{}", typed(&way, look), look.dim(note))
    };
    exits.iter().map(row).collect()
}

pub fn experience(stats: &HeroStats) -> String {
    match stats.next_level_at {
        Some(needed) => format!("XP {}/{needed}", stats.xp),
        None => format!("XP {}", stats.xp),
    }
}

/// `damage 1-5, +2 focus`, `heals 5`, or nothing.
pub fn item_stats(world: &World, info: &ItemInfo) -> Option<String> {
    let item = &world.items[&info.item];
    let stats = match info.kind {
        ItemKind::Weapon => Some(format!("damage {}", info.range?)),
        ItemKind::Armour => Some(format!("protection {}", info.range?)),
        ItemKind::Potion => Some(format!("heals {}", info.heals?)),
        ItemKind::Gadget => item.gadget.as_ref().map(effects::gadget),
        ItemKind::Relic => item.relic.as_ref().and_then(effects::relic),
        ItemKind::Item => return None,
    };
    let parts = stats.into_iter().chain(perks(&info.perks));
    parts.reduce(|stats, perks| format!("{stats}, {perks}"))
}

/// `+1 for a Warrior`, or nothing.
pub fn class_bonus(item: &Item) -> Option<String> {
    let favour = item.favours.as_ref()?;
    Some(format!("+{} for a {}", favour.bonus, favour.class))
}

pub fn perks(perks: &Perks) -> Option<String> {
    let name = |perk| match perk {
        Perk::Damage => " damage",
        Perk::Protection => " protection",
        Perk::Hp => " max HP",
        Perk::Pool => " ability points",
        Perk::Focus => " ability damage",
        Perk::Riposte => " riposte",
        Perk::Drain => " HP a hit",
        Perk::Recovery => " HP a win",
        Perk::Greed => " % gold",
    };
    let each = perks
        .iter()
        .map(|(&perk, by)| format!("{:+}{}", by.signed(), name(perk)));
    each.reduce(|all, one| format!("{all}, {one}"))
}

pub fn with_count(item: impl std::fmt::Display, count: u32) -> String {
    match count {
        0 | 1 => item.to_string(),
        _ => format!("{item} x{count}"),
    }
}

pub fn inventory(world: &World, items: &[ItemInfo], gold: u32, look: RenderOptions) -> Vec<String> {
    let entry = |info: &ItemInfo| {
        let worth = info.sells_for.map(|gold| format!("{gold} gold"));
        let range = info
            .range
            .filter(|_| info.perks.is_empty())
            .map(|range| range.to_string());
        let name = with_count(&info.item, info.count);
        let worn = if info.equipped { ", equipped" } else { "" };
        match range.or(item_stats(world, info)).or(worth) {
            Some(note) => format!("{name} {}", look.dim(format!("({note}{worn})"))),
            None => name,
        }
    };
    let mut rows = vec![widgets::heading(look, "Inventory", &format!("{gold} gold"))];
    let groups = [
        (ItemKind::Weapon, "Weapons:"),
        (ItemKind::Armour, "Armour:"),
        (ItemKind::Potion, "Potions:"),
        (ItemKind::Gadget, "Gadgets:"),
        (ItemKind::Relic, "Relics:"),
        (ItemKind::Item, "Items:"),
    ];
    for (kind, title) in groups {
        let entries: Vec<_> = items
            .iter()
            .filter(|info| info.kind == kind)
            .map(entry)
            .collect();
        let entries = match kind {
            _ if !entries.is_empty() => entries,
            ItemKind::Gadget | ItemKind::Relic => continue,
            _ => vec![look.dim("none")],
        };
        let indent = title.len().max("Weapons: ".len());
        let room = look.width.saturating_sub(indent);
        let lines = layout::wrap_all(&layout::flow(&entries, ", ", room), room);
        rows.extend(layout::beside(&[look.bold(title)], &lines, indent));
    }
    rows
}

pub fn ability_info(ability_info: &AbilityInfo, pool: &str, look: RenderOptions) -> String {
    format!(
        "{} ({} {pool}): {}",
        look.paint(Colour::Cyan, ability_info.name),
        ability_info.cost,
        ability_info.note
    )
}

pub fn player(state: StateView, stats: &HeroStats, look: RenderOptions) -> Vec<String> {
    let HeroStats {
        race,
        class,
        level,
        hp,
        max_hp,
        pool,
        max_pool,
        gold,
        ..
    } = stats;
    let (world, pool_name) = (state.world, state.pool_name());
    let refill = match world.classes[class].pool.refill {
        Refill::Attacking => "each plain attack gives 1",
        Refill::Hurting => "each turn that hurts you gives 1",
        Refill::Winning => "each victory gives back half",
        Refill::Always => "full again after every fight",
    };
    let mut rows = vec![
        widgets::heading(
            look,
            stats.name.as_str(),
            &format!("level {level} {race} {class}"),
        ),
        format!("HP {hp}/{max_hp}, {}, {gold} gold", experience(stats)),
        format!("Damage {}, with {}", stats.damage, stats.weapon),
        format!("Protection {}, in {}", stats.protection, stats.armour),
        format!("{race}: {}", world.races[race].perk),
        format!("{pool_name} {pool}/{max_pool}: {refill}"),
    ];
    rows.extend(
        state
            .hero
            .abilities(world)
            .iter()
            .map(|(_, one)| match one.level <= *level {
                true => format!("  {}", ability_info(one, pool_name, look)),
                false => look.dim(format!("  {}, at level {}", one.name, one.level)),
            }),
    );
    rows.extend(state.hero.worn_hat().map(|hat| format!("Wearing: {hat}")));
    rows.extend(perks(&state.hero.perks).map(|perks| format!("Perks: {perks}")));
    rows.extend((stats.deepest > 0).then(|| format!("Deepest floor: {}", stats.deepest)));
    rows
}

pub fn quest_log(quests: &[QuestStatus], look: RenderOptions) -> Vec<String> {
    let mut rows = vec![widgets::heading(look, "Quests", "")];
    for QuestStatus {
        quest,
        giver,
        place,
        done,
        bring,
        count,
        have,
        ..
    } in quests
    {
        rows.push(match done {
            true => look.dim(format!("{quest}: done")),
            false => format!(
                "{}: {bring} {have}/{count}, for {giver} ({place})",
                look.bold(quest)
            ),
        });
    }
    if quests.is_empty() {
        rows.push("None yet. Somebody is bound to have a problem.".to_owned());
    }
    rows
}
