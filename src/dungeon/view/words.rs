//! Each event as words.

use super::{
    bout::Bout,
    map,
    pages::{self, several, typed},
};
use crate::{
    data::Id,
    dungeon::{
        event::{
            Article, Change, Contender, Errand, Event, Exit, Matchup, Outcome, Skill, Surroundings,
        },
        rules::{Now, Side},
        world::{Monster, World},
    },
    engine::{Colour, text::list},
    ui::{Look, Medium, layout, widgets},
};

pub struct Teller<'a> {
    pub world: &'static World,
    pub now: Option<Now<'a>>,
    pub bout: Option<&'a Bout>,
    pub look: Look,
}

impl Teller<'_> {
    pub fn tell(&self, event: &Event) -> Vec<String> {
        let (world, look) = (self.world, self.look);
        let scrolls = look.medium != Medium::Screen;
        match event {
            Event::Title => vec![look.dim("Type options for sound, colour and pace.")],
            Event::Credits { text } => vec![text.to_string()],
            Event::Races { .. } => self.glossary(
                world
                    .races
                    .iter()
                    .map(|(id, race)| (id.as_str(), &race.text)),
            ),
            Event::Classes { .. } => self.glossary(
                world
                    .classes
                    .iter()
                    .map(|(id, class)| (id.as_str(), &class.text)),
            ),
            Event::Intro { text, .. } => vec![text.to_string(), String::new()],
            Event::Resumed { name } => vec![format!("Welcome back, {}.", look.bold(name))],
            Event::Ending { text } => vec![widgets::heading(look, "The End", ""), text.to_string()],
            Event::Place(here) => self.surroundings(here),
            Event::Lead(lead) if scrolls => vec![pages::lead(lead, look)],
            Event::Wares { items } if scrolls => {
                pages::wares(items, self.now.map_or(0, |now| now.tale.hero.gold), look)
            }
            Event::Wares { .. } => vec![look.dim("For example: 2, or potion 3.")],
            Event::Lead(_) => Vec::new(),
            Event::Inventory { items, gold } => pages::inventory(items, *gold, look),
            Event::Player(sheet) => self
                .now
                .map(|now| pages::player(now, sheet, look))
                .unwrap_or_default(),
            Event::Quests { quests, next } => [
                pages::quest_book(quests, look),
                vec![pages::lead(next, look)],
            ]
            .concat(),
            Event::Map(chart) => map::page(chart, look),
            Event::Gained { items } => vec![format!(
                "You get {}.",
                list(items.iter().map(|item| self.gain(item)), "and")
            )],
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
            Event::QuestOffered(Errand {
                quest,
                bring,
                count,
                xp,
                gold,
                ..
            }) => {
                format!(
                    "{}: bring {}, for {xp} XP and {gold} gold.",
                    look.bold(quest),
                    several(bring, *count)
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

    /// The one-line events of a fight.
    fn exchange(&self, event: &Event) -> Option<String> {
        let (look, foe) = (self.look, &self.bout?.matchup.monster);
        let by_side = |side, hero: &str, other: &str| match side {
            Side::Player => format!("You {hero}"),
            Side::Foe => format!("{foe} {other}"),
        };
        Some(match *event {
            Event::Ability { name, text, .. } => {
                format!("{} {text}", look.shout(Colour::Purple, format!("{name}!")))
            }
            Event::Blow {
                side,
                damage_roll,
                protection_roll,
                damage,
                ..
            } => {
                let rolls = look.dim(format!(
                    "(damage {damage_roll} - protection {protection_roll})"
                ));
                let colour = if side == Side::Player {
                    Colour::Green
                } else {
                    Colour::Red
                };
                let outcome = match damage {
                    0 => by_side(side, "are blocked", "is blocked"),
                    _ => by_side(side, "hit for ", "hits for ") + &look.shout(colour, damage),
                };
                format!("{outcome} {rolls}.{}", self.hp_left(side.other()))
            }
            Event::Healed { side, healed, .. } => format!(
                "{} {healed} HP.{}",
                by_side(side, "recover", "recovers"),
                self.hp_left(side)
            ),
            Event::Burned { side, damage, .. } => format!(
                "{} for {damage}.{}",
                by_side(side, "smoulder", "smoulders"),
                self.hp_left(side)
            ),
            Event::Affected { side, change } => {
                format!("{} {}.", by_side(side, "are", "is"), described(change))
            }
            Event::TurnLost { side } => by_side(side, "lose a turn.", "loses a turn."),
            Event::Warning { text } => look.paint(Colour::Orange, text),
            Event::Revived { text, .. } => {
                look.paint(Colour::Orange, text) + &self.hp_left(Side::Foe)
            }
            Event::FightEnd {
                result, xp, gold, ..
            } => self.fight_end(result, foe, xp, gold),
            _ => return None,
        })
    }

    /// Where there is no bar to show it.
    fn hp_left(&self, side: Side) -> String {
        let Some(bout) = self.bout.filter(|_| self.look.medium != Medium::Screen) else {
            return String::new();
        };
        let Contender { hp, max_hp, .. } = bout.contender(side);
        match side {
            Side::Player => format!(" You: {hp}/{max_hp} HP."),
            Side::Foe => format!(" {}: {hp}/{max_hp} HP.", bout.matchup.monster),
        }
    }

    fn glossary<'t>(&self, entries: impl Iterator<Item = (&'t str, &'t String)>) -> Vec<String> {
        entries
            .map(|(name, text)| format!("{}: {text}", self.look.bold(name)))
            .collect()
    }

    fn surroundings(&self, here: &Surroundings) -> Vec<String> {
        let (world, look) = (self.world, self.look);
        let mut rows = Vec::new();
        if look.medium != Medium::Screen {
            let floor = (here.floor > 0).then(|| format!("floor {}", here.floor));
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
        if !here.items.is_empty() {
            let items = here.items.iter().map(|(item, count)| several(item, count));
            rows.push(format!("Lying here: {}.", list(items, "and")));
        }
        rows.extend(
            here.stairs
                .then(|| format!("Stairs lead {}.", typed("down", look))),
        );
        for Exit {
            direction,
            to,
            needs,
        } in &here.exits
        {
            rows.extend(
                needs
                    .iter()
                    .map(|key| look.dim(format!("{to}, to the {direction}, needs the {key}."))),
            );
        }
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

    fn fight_start(&self, matchup: &Matchup) -> Vec<String> {
        let (
            look,
            Matchup {
                monster: name,
                turns,
                hero,
                foe,
            },
        ) = (self.look, matchup);
        let monster = &self.world.monsters[name];
        let mut rows = Vec::new();
        if look.medium != Medium::Screen {
            rows.push(widgets::heading(look, "Fight", name.as_str()));
            if !look.is_plain() {
                rows.extend(look.art(monster.colour, &monster.art));
            }
            rows.extend([(name.as_str(), foe), ("You", hero)].map(
                |(
                    who,
                    Contender {
                        hp,
                        max_hp,
                        damage,
                        protection,
                    },
                )| {
                    format!("{who}: {hp}/{max_hp} HP, damage {damage}, protection {protection}.")
                },
            ));
        }
        rows.push(match (turns, &monster.taunt) {
            (0, Some(taunt)) => taunt.clone(),
            (0, None) => format!("{name} squares up to you."),
            _ => format!("The fight with {name} goes on."),
        });
        rows
    }

    fn fight_end(&self, result: Outcome, foe: &Id<Monster>, xp: u32, gold: u32) -> String {
        let look = self.look;
        match result {
            Outcome::Win => {
                let last_words = self.world.monsters[foe]
                    .beaten
                    .iter()
                    .map(|text| format!("{text}\n"));
                let spoils = look.paint(
                    Colour::Yellow,
                    format!("{foe} is defeated! +{xp} XP, +{gold} gold."),
                );
                last_words.chain([spoils]).collect()
            }
            Outcome::Lose => look.shout(Colour::Red, "You are knocked out!"),
            Outcome::Draw => "It is a draw. You both need a sit-down.".to_owned(),
            Outcome::Fled => "You run away, in what the songs will call a tactic.".to_owned(),
        }
    }
}

fn described(change: Change) -> &'static str {
    match change {
        Change::Stunned => "stunned",
        Change::Unmoved => "not stunned",
        Change::Burning => "on fire",
        Change::Stronger => "hitting harder",
        Change::Weaker => "hitting softer",
        Change::Guarded => "better protected",
        Change::Exposed => "less protected",
    }
}
