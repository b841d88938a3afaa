//! Commands as players type them. One counts only if it does what its label says.

use std::{collections::BTreeMap, fs, path::Path, time::Duration};

use pocket_arcade::{
    content::Id,
    engine::{Name, Resumed, Saveable},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    CLASSES, Game, dungeon_in, hero, number, only, placed, refuses, text, world,
    world_without_puzzles,
};
use crate::support::{Driver, named};

#[derive(Deserialize)]
struct Scene {
    place: String,
    shop: Option<String>,
    fight: Option<String>,
    #[serde(default)]
    situation: String,
    #[serde(default)]
    carrying: BTreeMap<String, u32>,
    commands: Vec<Command>,
}

#[derive(Deserialize)]
struct Command {
    says: String,
    means: String,
}

impl Scene {
    fn has(&self, words: &str) -> bool {
        self.situation.contains(words)
    }

    /// The figure that stands beside this word.
    fn figure(&self, word: &str) -> Option<usize> {
        let words = Vec::from_iter(self.situation.split([' ', ';', ',']));
        let pair = words.windows(2).filter(|pair| pair.contains(&word));
        pair.flatten().find_map(|word| word.parse().ok())
    }

    fn lying(&self) -> Value {
        let clauses = self
            .situation
            .split(';')
            .filter(|clause| clause.contains(" lie"));
        let clause = String::from_iter(clauses);
        let items = world()
            .items
            .ids()
            .filter(|id| clause.contains(id.as_str()));
        let count = |id: &Id<_>| 1 + u32::from(clause.contains(&format!("{id}s")));
        items.map(|id| (id.to_string(), count(id))).collect()
    }

    fn set_quests(&self, state: &mut Value) {
        for (id, _) in world().quests.iter() {
            let is_early = *id != world().story.finale
                && (self.has("quests up to") || self.shop.as_deref() == Some("Cenk"));
            if self.has(&format!("{id} accepted")) {
                state["quests"][id.as_str()] = json!("open");
            } else if is_early
                || self.has("story finished")
                || self.has("Depths")
                || self.has(&format!("{id} done"))
            {
                state["quests"][id.as_str()] = json!("done");
            }
        }
    }

    fn set_place(&self, state: &mut Value) {
        let is_locked =
            |key: bool, id: &Id<_>| key && self.has("locked") && id.as_str() != self.place;
        let open = world()
            .places
            .iter()
            .filter(|(id, it)| !is_locked(it.key.is_some(), id));
        state["visited"] = open.map(|(id, _)| id.as_str()).collect();
        if world().chambers.get(&Id::new(&self.place)).is_some() {
            let room = json!({"chamber": self.place, "spot": [0, 0], "seen": true, "monster": self.fight, "chest": self.has("chest"), "heap": self.lying()});
            state["floor"] = json!({"number": 1, "rooms": [room], "here": 0, "stairs": 0});
            (state["place"], state["deepest"]) = (json!("Throne Room"), json!(1));
            return;
        }
        state["place"] = json!(self.place);
        state["heaps"][&self.place] = self.lying();
        let monster = world().monster_at(&Id::new(&self.place));
        state["defeated"] = monster
            .iter()
            .filter(|_| self.has("beaten"))
            .map(|(id, _)| id.as_str())
            .collect();
    }

    /// Some situations cannot arise in play, so the save is not validated. The labels take a key
    /// to be all that a door needs.
    fn start(&self) -> Game {
        let class = CLASSES.into_iter().find(|class| self.has(class));
        let mut save = hero("Human", class.unwrap_or("Warrior"), 1).save();
        let state = &mut save["chapter"]["tale"];
        self.set_quests(state);
        self.set_place(state);
        let (hero, level) = (&mut state["hero"], self.figure("level").unwrap_or(1));
        hero["xp"] = json!(
            level
                .checked_sub(2)
                .map_or(0, |n| world().story.levels[n].get())
        );
        hero["gold"] = json!(self.figure("gold").unwrap_or(20));
        hero["bag"]
            .as_object_mut()
            .unwrap()
            .remove("Healing Potion");
        for (item, count) in &self.carrying {
            hero["bag"][item] = json!(count);
        }
        if self.has("wielding the Rusty Sword") {
            hero["weapon"] = json!("Rusty Sword");
        }
        let pool = &world().classes[&Id::new(text(&hero["class"]))].pool;
        hero["pool"] = json!(pool.size.get() + (level as u32 - 1) / pool.grows_every.get());
        hero["hp"] = json!(number(&hero["hp"]) - u64::from(self.has("hurt")));

        let (mut game, mut last) = (dungeon_in(world_without_puzzles(), 1), Vec::new());
        let found = Resumed {
            save: serde_json::from_value(save).unwrap(),
            away: Duration::ZERO,
        };
        game.load(Name::new("Sam", 3).unwrap(), Some(found), &mut last);
        let mut game = Driver { game, last };
        if self.fight.is_some() {
            game.answer("fight");
        }
        game
    }

    fn does(&self, command: &Command) -> Result<(), String> {
        let mut game = self.start();
        let events = game.try_answer(&command.says).map_err(|why| why.reason)?;
        let first = events.first().cloned().unwrap_or_default();
        let is = |event: &str| first["event"] == event;
        let (verb, object) = command
            .means
            .split_once(' ')
            .unwrap_or((&command.means, ""));
        let counted = object
            .rsplit_once(' ')
            .and_then(|(item, count)| Some((item, count.parse::<u32>().ok()?)));
        let (item, count) = counted.map_or((object, None), |(item, count)| (item, Some(count)));
        let deals =
            |it: &Value| it["item"] == item && count.is_none_or(|count| it["count"] == count);
        let same_as = |plain: &str| self.start().try_answer(plain).as_ref() == Ok(&events);
        let done = match (verb, object) {
            ("look", _) => same_as("look"),
            ("inventory" | "map" | "quests", _) => is(verb),
            ("stats", _) => is("player"),
            ("rest", _) => is("rested"),
            ("shop", _) => is("wares"),
            ("examine", _) => {
                is("examined") && deals(&first) || is("described") && same_as(&command.means)
            }
            ("go", "down") => is("descended"),
            ("go", "up" | "north" | "south" | "east" | "west") => same_as(object),
            ("go", place) => game.state()["place"] == place,
            ("talk", person) => is("said") && first["person"] == person,
            ("give", _) => !named(&events, "quest_done").is_empty(),
            ("buy", _) => is("bought") && deals(&first),
            ("sell", "junk") => same_as("sell trophies"),
            ("sell", _) => is("sold") && deals(&first),
            ("drop", _) => is("dropped") && deals(&first),
            ("take", _) => is("gained") && deals(&first["items"][0]),
            ("equip", _) => (is("equipped") || is("worn")) && deals(&first),
            ("use", _) => is("drank") && deals(&first) || is("unlocked") && first["key"] == item,
            ("open", "chest") => is("treasure"),
            ("open", _) => is("unlocked"),
            ("attack", _) if self.fight.is_none() => is("fight_start"),
            ("attack", _) => is("blow") && first["side"] == "player",
            ("ability", name) => is("ability") && first["name"] == name,
            ("defend", _) => is("defended"),
            ("flee", _) => first["result"] == "fled",
            _ => false,
        };
        done.then_some(()).ok_or(first.to_string())
    }
}

#[test]
fn nineteen_in_twenty_commands_do_what_they_mean() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/dungeon/commands");
    let files = Vec::from_iter(
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert!(!files.is_empty());
    let scores = files.iter().map(|path| {
        let scenes: Vec<Scene> = serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        let (mut done, mut all) = (0, 0);
        for scene in &scenes {
            for command in &scene.commands {
                all += 1;
                match scene.does(command) {
                    Ok(()) => done += 1,
                    Err(got) => println!("{:?} for {:?}: {got}", command.says, command.means),
                }
            }
        }
        println!("{}: {done} of {all}", path.display());
        (done, all)
    });
    for (done, all) in Vec::from_iter(scores) {
        assert!(done * 100 >= all * 95, "{done} of {all}");
    }
}

#[test]
fn a_sentence_that_cannot_be_done_is_refused_for_its_own_reason() {
    let things = [("Goblin Ear", 3), ("Cabin Key", 1)];
    let mut game = placed(&hero("Elf", "Mage", 1), "White Horse Tavern", &things);
    for (answer, because) in [
        ("attack james", "nothing to deserve"),
        ("talk to ian", "Ian is not here"),
        ("give the potion to james", "no use for that"),
        ("examine the unicorn", "no such thing"),
        ("take the sign", "cannot take that"),
        ("use key", "no locked door"),
        ("cast fireball", "at level 3"),
        ("buy all the bread", "how many"),
        ("buy -2 potions", "from 1 to 99"),
        ("buy 5 potions", "costs 25 gold"),
        ("go to the throne room", "not been there"),
        ("block", "nothing to defend"),
        ("wear an ear", "not something to wear"),
        ("sell junk", "Nobody here is buying"),
    ] {
        refuses(&mut game, answer, because);
    }
}

#[test]
fn everything_that_a_room_describes_can_be_examined() {
    let world = world();
    let description = |name: &str| &world.descriptions[&Id::new(name)];
    for name in world
        .people
        .ids()
        .map(Id::as_str)
        .chain(world.monsters.ids().map(Id::as_str))
    {
        assert!(description(name).text.is_some(), "{name}");
    }
    for place in world
        .places
        .ids()
        .map(Id::as_str)
        .chain(world.chambers.ids().map(Id::as_str))
    {
        let (situation, carrying, commands) = Default::default();
        let scene = Scene {
            place: place.to_owned(),
            shop: None,
            fight: None,
            situation,
            carrying,
            commands,
        };
        let mut game = scene.start();
        let here = only(&game.answer("look"), "place");
        let mut describe = |noun: &str| {
            only(&game.answer(&format!("examine the {noun}")), "described")["text"].clone()
        };
        let beings = [&here["person"], &here["monster"]]
            .into_iter()
            .filter_map(Value::as_str);
        for being in beings.clone() {
            assert_eq!(describe(being), json!(description(being).text), "{being}");
        }
        assert!(!description(place).things.is_empty(), "{place}");
        for (words, said) in beings
            .chain([place])
            .flat_map(|name| &description(name).things)
        {
            for word in words.split(' ') {
                assert_eq!(describe(word), *said, "{word} in {place}");
            }
        }
    }
}

#[test]
fn the_goblin_is_examined_and_not_its_ear() {
    let mut game = placed(&hero("Elf", "Mage", 1), "Red Forest", &[("Goblin Ear", 1)]);
    assert_eq!(
        only(&game.answer("x goblin"), "described")["stats"]["hp"],
        3
    );
    assert_eq!(
        only(&game.answer("x ear"), "examined")["item"],
        "Goblin Ear"
    );
}

#[test]
fn a_hat_is_worn_until_it_is_dropped() {
    let mut game = placed(&hero("Elf", "Mage", 1), "Home", &[("Luke's Beard", 1)]);
    game.answer("put the beard on");
    assert_eq!(game.state()["wearing"], "Luke's Beard");
    game.answer("drop beard");
    assert_eq!(game.state()["wearing"], Value::Null);
}
