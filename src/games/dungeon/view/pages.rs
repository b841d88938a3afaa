//! The pages that the hero can call up, and the lines that they share with the scene.

use crate::{
    engine::Colour,
    games::dungeon::{
        event::{Article, Errand, Sheet, Skill},
        rules::{Lead, Now},
        world::{Kind, Refill},
    },
    ui::{RenderOptions, layout, widgets},
};

pub fn typed(answer: &str, look: RenderOptions) -> String {
    look.shout(Colour::Cyan, answer.to_lowercase())
}

/// What to type is never split over two rows.
pub fn lead(lead: &Lead, now: Now, look: RenderOptions) -> Vec<String> {
    let next = look.paint(Colour::Lime, "Next:");
    let aim = match lead.place == now.place_name() {
        true => format!("{next} {}.", lead.aim),
        false => format!("{next} {} ({}).", lead.aim, lead.place),
    };
    let answer = format!("Type {}.", typed(&lead.answer, look));
    layout::wrap_all(&layout::flow(&[aim, answer], " ", look.width), look.width)
}

pub fn experience(sheet: &Sheet) -> String {
    match sheet.next_level_at {
        Some(needed) => format!("XP {}/{needed}", sheet.xp),
        None => format!("XP {}", sheet.xp),
    }
}

/// `damage 1-5`, `heals 5`, or nothing.
pub fn figures(article: &Article) -> Option<String> {
    match article.kind {
        Kind::Weapon => article.range.map(|range| format!("damage {range}")),
        Kind::Armour => article.range.map(|range| format!("protection {range}")),
        Kind::Potion => article.heals.map(|hp| format!("heals {hp}")),
        Kind::Item => None,
    }
}

pub fn several(item: impl std::fmt::Display, count: u32) -> String {
    match count {
        0 | 1 => item.to_string(),
        _ => format!("{item} x{count}"),
    }
}

pub fn inventory(items: &[Article], gold: u32, look: RenderOptions) -> Vec<String> {
    let entry = |article: &Article| {
        let worth = article.sells_for.map(|gold| format!("{gold} gold"));
        let range = article.range.map(|range| range.to_string());
        let name = several(&article.item, article.count);
        let worn = if article.equipped { ", equipped" } else { "" };
        match range.or(figures(article)).or(worth) {
            Some(note) => format!("{name} {}", look.dim(format!("({note}{worn})"))),
            None => name,
        }
    };
    let mut rows = vec![widgets::heading(look, "Inventory", &format!("{gold} gold"))];
    let groups = [
        (Kind::Weapon, "Weapons:"),
        (Kind::Armour, "Armour:"),
        (Kind::Potion, "Potions:"),
        (Kind::Item, "Items:"),
    ];
    for (kind, title) in groups {
        let entries: Vec<_> = items
            .iter()
            .filter(|article| article.kind == kind)
            .map(entry)
            .collect();
        let entries = if entries.is_empty() {
            vec![look.dim("none")]
        } else {
            entries
        };
        let indent = title.len().max("Weapons: ".len());
        rows.extend(layout::beside(
            &[look.bold(title)],
            &layout::flow(&entries, ", ", look.width.saturating_sub(indent)),
            indent,
        ));
    }
    rows
}

pub fn skill(skill: &Skill, pool: &str, look: RenderOptions) -> String {
    format!(
        "{} ({} {pool}): {}",
        look.paint(Colour::Cyan, skill.name),
        skill.cost,
        skill.note
    )
}

pub fn player(now: Now, sheet: &Sheet, look: RenderOptions) -> Vec<String> {
    let Sheet {
        race,
        class,
        level,
        hp,
        max_hp,
        pool,
        max_pool,
        gold,
        ..
    } = sheet;
    let (world, pool_name) = (now.world, now.pool_name());
    let refill = match world.classes[class].pool.refill {
        Refill::Attacking => "each plain attack gives 1",
        Refill::Hurting => "each turn that hurts you gives 1",
        Refill::Winning => "each victory gives back half",
        Refill::Always => "full again after every fight",
    };
    let mut rows = vec![
        widgets::heading(
            look,
            sheet.name.as_str(),
            &format!("level {level} {race} {class}"),
        ),
        format!("HP {hp}/{max_hp}, {}, {gold} gold", experience(sheet)),
        format!("Damage {}, with {}", sheet.damage, sheet.weapon),
        format!("Protection {}, in {}", sheet.protection, sheet.armour),
        format!("{race}: {}", world.races[race].perk),
        format!("{pool_name} {pool}/{max_pool}: {refill}"),
    ];
    rows.extend(
        now.tale
            .hero
            .syllabus(world)
            .iter()
            .map(|(_, one)| match one.level <= *level {
                true => format!("  {}", skill(one, pool_name, look)),
                false => look.dim(format!("  {}, at level {}", one.name, one.level)),
            }),
    );
    rows.extend((sheet.deepest > 0).then(|| format!("Deepest floor: {}", sheet.deepest)));
    rows
}

pub fn quest_book(errands: &[Errand], look: RenderOptions) -> Vec<String> {
    let mut rows = vec![widgets::heading(look, "Quests", "")];
    for Errand {
        quest,
        giver,
        place,
        done,
        bring,
        count,
        have,
        ..
    } in errands
    {
        rows.push(match done {
            true => look.dim(format!("{quest}: done")),
            false => format!(
                "{}: {bring} {have}/{count}, for {giver} ({place})",
                look.bold(quest)
            ),
        });
    }
    if errands.is_empty() {
        rows.push("None yet. Somebody is bound to have a problem.".to_owned());
    }
    rows
}
