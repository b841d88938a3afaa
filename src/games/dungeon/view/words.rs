//! Each event as words.

use super::{
    bout::Bout,
    map,
    pages::{self, several, typed},
    scene::stacked,
    shop,
};
use crate::{
    content::Table,
    engine::{Colour, text::list},
    games::dungeon::{
        event::{Article, Errand, Event, Skill, Surroundings},
        rules::Now,
        world::World,
    },
    ui::{Medium, RenderOptions, layout, widgets},
};

const NARROWEST_PROSE: usize = 30;

pub struct Teller<'a> {
    pub world: &'static World,
    pub now: Option<Now<'a>>,
    pub bout: Option<&'a Bout>,
    pub look: RenderOptions,
}

impl Teller<'_> {
    pub fn tell(&self, event: &Event) -> Vec<String> {
        let (world, look) = (self.world, self.look);
        match event {
            Event::Credits { text } => vec![text.to_string()],
            Event::Races { .. } => self.glossary(&world.races, |race| &race.text),
            Event::Classes { .. } => self.glossary(&world.classes, |class| &class.text),
            Event::Intro { text, .. } => vec![text.to_string(), String::new()],
            Event::Resumed { name } => vec![format!("Welcome back, {}.", look.bold(name))],
            _ => self.now.map_or_else(Vec::new, |now| self.tale(now, event)),
        }
    }

    fn tale(&self, now: Now, event: &Event) -> Vec<String> {
        let look = self.look;
        let scrolls = look.medium != Medium::Screen;
        match event {
            Event::Ending { text } => self.ending(text),
            Event::Place(here) => self.surroundings(here),
            // On a screen the scene shows these.
            Event::Lead(lead) if scrolls => pages::lead(lead, now, look),
            Event::Wares { items } if scrolls => shop::wares(items, now.tale.hero.gold, look),
            Event::Bids { items } if scrolls => shop::bids(items, look),
            Event::Wares { .. } | Event::Bids { .. } => {
                vec![look.dim("For example: 2, or potion 3.")]
            }
            Event::Inventory { items, gold } => pages::inventory(items, *gold, look),
            Event::Player(sheet) => pages::player(now, sheet, look),
            Event::Quests { quests, next } => [
                pages::quest_book(quests, look),
                pages::lead(next, now, look),
            ]
            .concat(),
            Event::Map(chart) => map::page(chart, look),
            Event::Gained { items } => {
                let gains = items.iter().map(|item| self.gain(item));
                vec![format!("You get {}.", list(gains, "and"))]
            }
            Event::LevelUp {
                level,
                max_hp,
                learned,
            } => self.level_up(*level, *max_hp, learned),
            Event::Equipped(article) => self.article("Equipped: ", article),
            Event::Examined(article) => self.article("", article),
            Event::FightStart(matchup) => self.fight_start(matchup),
            _ => Vec::from_iter(self.deed(event).or_else(|| self.exchange(event))),
        }
    }

    /// The picture goes with the words, since they leave a small screen no room for a scene.
    fn ending(&self, text: &str) -> Vec<String> {
        let look = self.look;
        let art = look.art(Colour::Yellow, &self.world.story.ending_art);
        let margin = layout::widest(&art) + 2;
        let body = match look.width.saturating_sub(margin) {
            room if room < NARROWEST_PROSE || look.is_plain() => vec![text.to_owned()],
            room => layout::beside(&art, &layout::wrap(text, room), margin),
        };
        stacked(&widgets::heading(look, "The End", ""), body, [])
    }

    /// The one-line events of exploring.
    fn deed(&self, event: &Event) -> Option<String> {
        let look = self.look;
        let news = |text: String| look.paint(Colour::Yellow, text);
        Some(match event {
            Event::Unlocked { key, .. } => news(format!("The {key} turns in the lock.")),
            Event::Descended {
                floor,
                record: true,
            } => news(format!("Floor {floor}: your deepest yet!")),
            Event::Descended { floor, .. } => format!("You go down to floor {floor}."),
            Event::Treasure { gold } => news(format!("You open the chest: {gold} gold!")),
            Event::Rested { text, hp } => format!("{text} You are back to {hp} HP."),
            Event::KnockedOut { text } => text.to_string(),
            Event::Said { person, text } => format!(
                "{} \"{text}\"",
                look.shout(self.world.people[person].colour, format!("{person}:"))
            ),
            Event::QuestOffered(errand) => {
                let pay = [format!("{} XP", errand.xp), format!("{} gold", errand.gold)];
                let prizes = self.world.quests[&errand.quest].items.iter();
                format!(
                    "{}: bring {}, for {}.",
                    look.bold(&errand.quest),
                    several(&errand.bring, errand.count),
                    list(
                        pay.into_iter().chain(prizes.map(ToString::to_string)),
                        "and"
                    )
                )
            }
            Event::QuestAccepted(errand) => news(format!("New quest: {}.", errand.quest)),
            Event::QuestDone(Errand {
                quest, xp, gold, ..
            }) => news(format!("Quest done: {quest}! +{xp} XP, +{gold} gold.")),
            Event::Drank { item, healed, hp } => {
                format!("{item}: down it goes. +{healed} HP, which makes {hp}.")
            }
            Event::Dropped { item, count } => format!("You drop {}.", several(item, *count)),
            Event::Bought { gold, .. } => format!("You pay {gold} gold."),
            Event::Sold { item, count, gold } => {
                format!("You sell {} for {gold} gold.", several(item, *count))
            }
            _ => return None,
        })
    }

    fn glossary<T>(&self, table: &Table<T>, text: impl Fn(&T) -> &String) -> Vec<String> {
        let line = |(name, entry)| format!("{}: {}", self.look.bold(name), text(entry));
        table.iter().map(line).collect()
    }

    fn surroundings(&self, here: &Surroundings) -> Vec<String> {
        let (world, look) = (self.world, self.look);
        let mut rows = Vec::new();
        if look.medium != Medium::Screen {
            let floor = (here.floor > 0).then(|| format!("Floor {}", here.floor));
            rows.push(widgets::heading(
                look,
                &here.name,
                &floor.unwrap_or_default(),
            ));
        }
        rows.push(here.text.to_owned());
        let person = here
            .person
            .iter()
            .map(|id| &world.people[id])
            .map(|person| (person.colour, &person.text));
        let monster = here
            .monster
            .iter()
            .map(|id| &world.monsters[id])
            .map(|monster| (monster.colour, &monster.text));
        for (colour, text) in person.chain(monster) {
            rows.extend(
                layout::wrap(text, look.width)
                    .iter()
                    .map(|row| look.paint(colour, row)),
            );
        }
        if here.chest {
            rows.push(look.paint(Colour::Yellow, "There is a chest here, for whoever wins."));
        }
        if !here.items.is_empty() {
            let items = here.items.iter().map(|(item, count)| several(item, count));
            rows.push(format!("Lying here: {}.", list(items, "and")));
        }
        rows.extend(
            here.stairs
                .then(|| format!("Stairs lead {}.", typed("down", look))),
        );
        rows.extend(here.exits.iter().filter_map(|exit| {
            let (to, way, key) = (&exit.to, exit.direction, exit.needs.as_ref()?);
            Some(look.dim(format!("{to}, to the {way}, needs the {key}.")))
        }));
        rows
    }

    fn gain(&self, article: &Article) -> String {
        let name = self.look.bold(several(&article.item, article.count));
        match pages::figures(article).filter(|_| article.upgrade) {
            Some(figures) => format!("{name} ({figures})"),
            None => name,
        }
    }

    fn level_up(&self, level: u32, max_hp: u32, learned: &[Skill]) -> Vec<String> {
        let (look, pool) = (self.look, self.now.map_or("", Now::pool_name));
        let cheer = look.shout(Colour::Yellow, format!("Level {level}!"));
        let skills = learned
            .iter()
            .map(|skill| format!("New: {}.", pages::skill(skill, pool, look)));
        [format!("{cheer} You feel wonderful, with {max_hp} HP.")]
            .into_iter()
            .chain(skills)
            .collect()
    }

    fn article(&self, opening: &str, article: &Article) -> Vec<String> {
        let item = &self.world.items[&article.item];
        let favour = item
            .favours
            .as_ref()
            .map(|favour| format!("+{} for a {}", favour.bonus, favour.class));
        let worth = article
            .sells_for
            .map(|gold| format!("sells for {gold} gold"));
        let facts: Vec<_> = [pages::figures(article), favour, worth]
            .into_iter()
            .flatten()
            .collect();
        let facts = if facts.is_empty() {
            "a keepsake".to_owned()
        } else {
            facts.join(", ")
        };
        vec![
            format!("{opening}{} ({facts}).", self.look.bold(&article.item)),
            item.text.clone(),
        ]
    }
}
