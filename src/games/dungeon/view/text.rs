//! Each event as words.

use super::{
    board, delve,
    fight_scene::FightScene,
    fight_text::figures,
    map,
    pages::{self, typed, with_count},
    scene::stacked,
    shop,
};
use crate::{
    content::Table,
    engine::{Colour, text::list},
    games::dungeon::{
        data::{ItemKind, World},
        event::{AbilityInfo, Event, ItemInfo, PayoffInfo, PlaceInfo, QuestStatus},
        state::StateView,
    },
    ui::{Medium, RenderOptions, layout, widgets},
};

const NARROWEST_PROSE: usize = 30;
const SHORT_SCREEN: usize = 20;

pub struct Narrator<'a> {
    pub world: &'static World,
    pub state: Option<StateView<'a>>,
    pub fight: Option<&'a FightScene>,
    pub look: RenderOptions,
}

impl Narrator<'_> {
    pub fn tell(&self, event: &Event) -> Vec<String> {
        let (world, look) = (self.world, self.look);
        match event {
            Event::Heroes { heroes } => delve::heroes(
                heroes,
                self.state.and_then(|it| it.state.result.as_ref()),
                look,
            ),
            Event::Credits { text } => vec![text.to_string()],
            Event::Races { .. } => self.glossary(&world.races, |race| &race.text),
            Event::Classes { .. } => self.glossary(&world.classes, |class| &class.text),
            Event::Intro { text, .. } => vec![text.to_string(), String::new()],
            Event::Resumed { name } => vec![format!("Welcome back, {}.", look.bold(name))],
            _ => self
                .state
                .map_or_else(Vec::new, |state| self.story(state, event)),
        }
    }

    fn story(&self, state: StateView, event: &Event) -> Vec<String> {
        let look = self.look;
        let scrolls = look.medium != Medium::Screen;
        match event {
            Event::Ending { text } => self.ending(text),
            Event::Place(here) => self.place_info(here),
            // On a screen the scene shows these.
            Event::Lead(hint) if scrolls => pages::lead(hint, state, look),
            Event::Wares { items } if scrolls => {
                shop::wares(self.world, items, state.hero.gold, look)
            }
            Event::Bids { items } if scrolls => shop::sellable(items, look),
            Event::Board(board) if scrolls => board::words(board, state.pool_name(), look),
            // On a short screen, what has happened matters more than these.
            Event::Intent(intent)
                if !intent.text.is_empty() && (scrolls || look.height > SHORT_SCREEN) =>
            {
                vec![look.dim(intent.text)]
            }
            Event::Encounter(encounter) => delve::encounter(encounter, state, look),
            Event::DelveEnd(record) if scrolls && !look.is_plain() => {
                let banner = delve::banners(record, &self.world.setting, look).remove(0);
                [banner, delve::epitaph(record, look)].concat()
            }
            Event::DelveEnd(record) => delve::epitaph(record, look),
            Event::Inventory { items, gold } => pages::inventory(self.world, items, *gold, look),
            Event::Player(stats) => pages::player(state, stats, look),
            Event::Quests { quests, next } => [
                pages::quest_log(quests, look),
                pages::lead(next, state, look),
            ]
            .concat(),
            Event::Hint(hint) => pages::hint(hint, state, look),
            Event::Exits { exits } => {
                let stairs = state
                    .has_stairs()
                    .then(|| typed("down", look) + ": the stairs");
                pages::exits(exits, look)
                    .into_iter()
                    .chain(stairs)
                    .collect()
            }
            Event::Map(map) => map::page(map, self.world, look),
            Event::Gained { items } => {
                let gains = items.iter().map(|item| self.gain(item));
                vec![format!("You get {}.", list(gains, "and"))]
            }
            Event::LevelUp {
                level,
                max_hp,
                hp,
                learned,
            } => self.level_up(*level, [*hp, *max_hp], learned),
            Event::Equipped(info) => self.info("Equipped: ", info),
            Event::Examined(info) => self.info("", info),
            Event::FightStart(status) => self.fight_start(status),
            _ => Vec::from_iter(self.action(event).or_else(|| self.fight_line(event))),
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
    fn action(&self, event: &Event) -> Option<String> {
        let look = self.look;
        let news = |text: String| look.paint(Colour::Yellow, text);
        Some(match event {
            Event::Unlocked { key, .. } => news(format!("The {key} turns in the lock.")),
            Event::Descended {
                floor,
                record: true,
            } => news(format!("Floor {floor}: your deepest yet!")),
            Event::Descended { floor, .. } => format!("You go down to floor {floor}."),
            Event::Described {
                name,
                text,
                stats: Some(foe),
            } => format!("{text}\n{}", look.dim(figures(name, *foe))),
            Event::Described { text, .. } | Event::Worn { text, .. } => text.to_string(),
            Event::Healed { healed, .. } if self.fight.is_none() => {
                format!("You get your breath back: +{healed} HP.")
            }
            // Gear that is all there is to it is told as it is equipped.
            Event::Chose {
                payoff,
                lucky: None,
                ..
            } if payoff.item.as_ref().is_some_and(|it| it.range.is_some())
                && (payoff.hp, payoff.gold) == (0, 0)
                && payoff.perks.is_empty() =>
            {
                return None;
            }
            Event::Chose {
                option,
                payoff: PayoffInfo {
                    item: Some(info), ..
                },
                ..
            } if info.item.as_str() == option => {
                format!(
                    "You take {}. {}",
                    look.bold(option),
                    self.world.items[&info.item].text
                )
            }
            Event::Chose {
                option,
                lucky,
                payoff,
                ..
            } => {
                let luck = match lucky {
                    Some(true) => " It works!",
                    Some(false) => " It goes wrong!",
                    None => "",
                };
                news(format!("{option}:{luck} {}.", delve::payoff(payoff)))
            }
            Event::Solved { text, .. } => news(text.to_string()),
            Event::Located(location) => pages::location(location),
            Event::Waited => "Time passes.".to_owned(),
            Event::Topics { person, topics } => look.dim(format!(
                "You can ask {person} about {}.",
                list(topics, "or")
            )),
            Event::Treasure { gold } => news(format!("You open the chest: {gold} gold!")),
            Event::Rested { text, hp } => format!("{text} You are back to {hp} HP."),
            Event::KnockedOut { text } => text.to_string(),
            Event::Said { person, text } => format!(
                "{} \"{text}\"",
                look.shout(self.world.people[person].colour, format!("{person}:"))
            ),
            Event::QuestOffered(quest_status) => {
                let pay = [
                    format!("{} XP", quest_status.xp),
                    format!("{} gold", quest_status.gold),
                ];
                let prizes = self.world.quests[&quest_status.quest].items.iter();
                format!(
                    "{}: bring {}, for {}.",
                    look.bold(&quest_status.quest),
                    with_count(&quest_status.bring, quest_status.count),
                    list(
                        pay.into_iter().chain(prizes.map(ToString::to_string)),
                        "and"
                    )
                )
            }
            Event::QuestAccepted(quest_status) => {
                news(format!("New quest: {}.", quest_status.quest))
            }
            Event::QuestDone(QuestStatus {
                quest, xp, gold, ..
            }) => news(format!("Quest done: {quest}! +{xp} XP, +{gold} gold.")),
            Event::Drank { item, healed, hp } => {
                format!("{item}: down it goes. +{healed} HP, which makes {hp}.")
            }
            Event::Dropped { item, count } => format!("You drop {}.", with_count(item, *count)),
            Event::Bought { gold, .. } => format!("You pay {gold} gold."),
            Event::Sold { item, count, gold } => {
                format!("You sell {} for {gold} gold.", with_count(item, *count))
            }
            _ => return None,
        })
    }

    fn glossary<T>(&self, table: &Table<T>, text: impl Fn(&T) -> &String) -> Vec<String> {
        let line = |(name, entry)| format!("{}: {}", self.look.bold(name), text(entry));
        table.iter().map(line).collect()
    }

    fn place_info(&self, here: &PlaceInfo) -> Vec<String> {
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
            .chain(&here.partner)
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
            let items = here
                .items
                .iter()
                .map(|(item, count)| with_count(item, count));
            rows.push(format!("Lying here: {}.", list(items, "and")));
        }
        rows.extend(
            here.stairs
                .then(|| format!("Stairs lead {}.", typed("down", look))),
        );
        rows.extend(here.exits.iter().filter_map(|exit| {
            let (to, way, Some(key)) = (&exit.to, exit.direction, &exit.needs) else {
                return exit.barred.map(str::to_owned);
            };
            Some(look.dim(format!("{to}, to the {way}, needs the {key}.")))
        }));
        rows
    }

    fn gain(&self, info: &ItemInfo) -> String {
        let name = self.look.bold(with_count(&info.item, info.count));
        let is_news = info.upgrade || matches!(info.kind, ItemKind::Gadget | ItemKind::Relic);
        match pages::item_stats(self.world, info).filter(|_| is_news) {
            Some(stats) => format!("{name} ({stats})"),
            None => name,
        }
    }

    fn level_up(&self, level: u32, [hp, max_hp]: [u32; 2], learned: &[AbilityInfo]) -> Vec<String> {
        let (look, pool) = (self.look, self.state.map_or("", StateView::pool_name));
        let cheer = look.shout(Colour::Yellow, format!("Level {level}!"));
        let abilities = learned
            .iter()
            .map(|ability_info| format!("New: {}.", pages::ability_info(ability_info, pool, look)));
        let health = match hp == max_hp {
            true => format!("wonderful, with {max_hp}"),
            false => format!("better, with {hp} of {max_hp}"),
        };
        [format!("{cheer} You feel {health} HP.")]
            .into_iter()
            .chain(abilities)
            .collect()
    }

    fn info(&self, opening: &str, info: &ItemInfo) -> Vec<String> {
        let item = &self.world.items[&info.item];
        let favour = pages::class_bonus(item);
        let worth = info.sells_for.map(|gold| format!("sells for {gold} gold"));
        let facts: Vec<_> = [pages::item_stats(self.world, info), favour, worth]
            .into_iter()
            .flatten()
            .collect();
        let facts = if facts.is_empty() {
            "a keepsake".to_owned()
        } else {
            facts.join(", ")
        };
        vec![
            format!("{opening}{} ({facts}).", self.look.bold(&info.item)),
            item.text.clone(),
        ]
    }
}
