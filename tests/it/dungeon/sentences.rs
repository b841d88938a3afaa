//! Every word of a sentence is accounted for, or nothing happens.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Game, edited, hero, only, placed, play, refuses};

/// A hurt Warrior of level 3 who has been all over town, with a club lying at their feet.
fn scene(place: &str, before: &[&str]) -> Game {
    let things = [
        ("Goblin Ear", 5),
        ("Rusty Sword", 1),
        ("Sourdough Bread", 2),
        ("Robe of the Hopeless", 1),
    ];
    let game = placed(&hero("Elf", "Warrior", 1), place, &things);
    let mut game = edited(&game, |state| {
        let town = ["Compass House", "White Horse Tavern", "Alchemist's House"];
        let visited = state["visited"].as_array_mut().unwrap();
        visited.extend(town.map(Value::from));
        state["heaps"][place] = json!({"Club": 2});
        state["quests"] = json!({"Clear the Forest": "open"});
        for (figure, value) in [("hp", 9), ("xp", 20), ("gold", 100)] {
            state["hero"][figure] = json!(value);
        }
    });
    play(&mut game, before);
    game
}

fn outcome(game: &Game, answer: &str) -> Result<Vec<Value>, String> {
    let outcome = edited(game, |_| {}).try_answer(answer);
    outcome.map_err(|why| format!("{:?}: {}", why.about, why.reason))
}

/// A place, what is done there first, and sentences, each with the plain command that it means.
const GOOD: [(&str, &[&str], &str); 5] = [
    (
        "Home",
        &[],
        "who am i = player; where can i go = exits; what should i do next = quests; z = wait
        where am i = look; i'm stuck = hint; what's in my bag = i; how much gold do i have = p
        go to the tavern = go tavern; head east = e; take the west path = w; go see james = go tavern
        take all = take club 2; pick up one club = take club; grab the clubs = take club 2
        put the robe on = equip robe; swap my stick for the sword = equip sword; eat bread = d bread
        put down two ears = drop ear 2; look under the bed = x bed; sleep in bed = rest
        check my health = player; look north = exits",
    ),
    (
        "Home",
        &["x robe"],
        "wear it = equip robe; drop it = drop robe; what is it worth = x robe",
    ),
    (
        "White Horse Tavern",
        &[],
        "can i have a potion = buy potion; buy two big potions from james = buy big potion 2
        give the ears to james = talk; ask for work = talk; what do you sell = buy; go outside = n
        ask the innkeeper about the red forest = ask james about goblins; look at him = x james
        tell me about yourself = ask james about james; how much is the bread = buy",
    ),
    (
        "Red Forest",
        &[],
        "kill the goblin = fight; look at the monster = x goblin; go home = e; attack it = fight",
    ),
    (
        "Red Forest",
        &["fight"],
        "hit it with my stick = attack; use wallop on the goblin = wallop; raise shield = defend
        run away = run; use a potion = drink potion; skip turn = wait
        um, let him have it = attack; hunker down for a bit = defend; get me outta here = run
        what does wallop do = player; should i run = hint",
    ),
];

fn good() -> impl Iterator<
    Item = (
        &'static str,
        &'static [&'static str],
        &'static str,
        &'static str,
    ),
> {
    GOOD.into_iter().flat_map(|(place, before, pairs)| {
        let pairs = pairs
            .split([';', '\n'])
            .map(|it| it.split_once('=').unwrap());
        pairs.map(move |(said, meant)| (place, before, said.trim(), meant.trim()))
    })
}

#[test]
fn a_sentence_does_what_its_plain_command_does() {
    let wrong = good().filter_map(|(place, before, said, meant)| {
        let game = scene(place, before);
        let (got, wanted) = (outcome(&game, said), outcome(&game, meant));
        (got.is_err() || got != wanted).then(|| format!("{said}: {got:?}"))
    });
    assert_eq!(Vec::from_iter(wrong), Vec::<String>::new());
}

/// Wherever it is put: nonsense is named, and a word with a meaning is refused, changes what is
/// done, or is a name of something that the sentence was about anyway. A question is answered
/// by what it mentions, whatever other known words it holds.
#[test]
fn an_extra_word_is_refused_or_used() {
    const MEANINGFUL: [&str; 8] = [
        "not", "south", "potion", "troll", "ian", "nine", "lake", "sell",
    ];
    let check = |(index, (place, before, said, _)): (usize, (_, _, &str, &str))| {
        let (game, words) = (scene(place, before), Vec::from_iter(said.split(' ')));
        let (plain, mut faults) = (outcome(&game, said), Vec::new());
        let is_question = ["wh", "how", "should", "check", "tell"]
            .iter()
            .any(|it| said.starts_with(it));
        for at in 0..=words.len() {
            let with = |extra| [&words[..at], &[extra], &words[at..]].concat().join(" ");
            let nonsense = outcome(&game, &with("blorp"));
            if nonsense
                .as_ref()
                .err()
                .is_none_or(|why| !why.contains("blorp"))
            {
                faults.push(format!("{}: {nonsense:?}", with("blorp")));
            }
            for extra in [0, 3].map(|step| MEANINGFUL[(index + at + step) % MEANINGFUL.len()]) {
                let is_named = format!("{said} {plain:?}").to_lowercase().contains(extra);
                if outcome(&game, &with(extra)) == plain && !is_named && !is_question {
                    faults.push(with(extra));
                }
            }
        }
        faults
    };
    let cases = Vec::from_iter(good().enumerate());
    let faults: Vec<String> = cases.into_par_iter().flat_map_iter(check).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn what_could_be_misread_is_refused() {
    let mut game = scene("Red Forest", &[]);
    for (answer, because) in [
        ("throw potion at goblin", "would do nothing"),
        ("use potion on goblin", "no weapon"),
        ("attack goblin with sword", "You are wielding"),
        ("attack troll", "no such monster"),
        ("talk to oliver", "is not here"),
        ("ask oliver about key", "is not here"),
        ("where is oliver", "do not know"),
        ("enter house", "That could be"),
        ("go north to the lake", "not the next place"),
        ("leave the tavern", "not where you are"),
        ("drop it", "not clear"),
        ("drop some ears", "how many"),
        ("play", "Nothing comes of it"),
        ("i have a potion", "rather fight"),
        ("go northeast", "Type exits"),
    ] {
        refuses(&mut game, answer, because);
    }
    refuses(&mut scene("Home", &[]), "enter house", "That could be");
    refuses(
        &mut scene("Red Forest", &["x trees"]),
        "hit it",
        "not clear",
    );
}

#[test]
fn a_word_means_what_is_nearest_to_hand() {
    let tavern = "White Horse Tavern";
    let (goblins, viktor) = ("ask james about goblins", "ask james about viktor");
    for (place, before, said, meant) in [
        ("First Room", &[][..], "x pots", "x pottery"),
        ("Home", &[], "x pot", "x potion"),
        (tavern, &["x potion", goblins], "ask him about it", goblins),
        (tavern, &[viktor], "ask james about him", viktor),
        ("Red Forest", &["fight"], "flee east", "run"),
        ("Home", &["drop robe"], "equip best", "equip sword"),
    ] {
        let game = scene(place, before);
        assert_eq!(
            outcome(&game, said),
            Ok(outcome(&game, meant).unwrap()),
            "{said}"
        );
    }
    refuses(
        &mut scene(tavern, &["x potion"]),
        "ask about him",
        "not clear",
    );
}

/// Each kind of loose talk, and the plain command that it comes to. `-` is a refusal.
#[test]
fn questions_slips_and_idioms_are_taken_and_doubts_are_not() {
    let tavern = "White Horse Tavern";
    let kinds: [(_, &[_], _); 5] = [
        (
            tavern,
            &[],
            "how many ears do i need = quests; how much xp until i level up = player
            is the sword better than my stick? = i; heard any rumors? = ask about rumours
            tell me about potions = ask about potions; tell me about my sword = x sword
            purchase sourdogh = buy bread; tlak to james = talk; chek invent = i; heal up = rest
            get a room for the night = rest; can i have a potion? = buy potion
            james what do you sell = buy; ian what do you sell = -; reset = -; i might rest = -",
        ),
        (
            "Alchemist's House",
            &["talk"],
            "count me in = y; sure why not = y; sorry not right now = n; i'm not sure = -
            yes no = -; i don't accept = -",
        ),
        (
            "Red Forest",
            &[],
            "how do i get into the cabin? = exits; ignore the goblin and go north = n
            try the goblin again = fight; kill the stupid gobiln = fight; flight = -; attacked = -
            can i beat the goblin? = x goblin; maybe attack the goblin = -; is it a blorp = -",
        ),
        (
            "Red Forest",
            &["drop bread 2", "fight"],
            "atack = attack; get the hell out of here = run; heal myself = drink potion
            use my ability = -; is it almost dead = x goblin; don't attack = -",
        ),
        ("Home", &[], "leave the house and head into town = e"),
    ];
    for (place, before, pairs) in kinds {
        let game = scene(place, before);
        for pair in pairs.split([';', '\n']) {
            let (said, meant) = pair.trim().split_once(" = ").unwrap();
            let wanted = (meant != "-").then(|| outcome(&game, meant).unwrap());
            assert_eq!(outcome(&game, said).ok(), wanted, "{said}");
        }
    }
}

#[test]
fn where_is_gives_the_place_and_the_first_step() {
    for (asked, place, direction) in [
        ("where is james", "White Horse Tavern", json!("east")),
        (
            "which way is the tavern",
            "White Horse Tavern",
            json!("east"),
        ),
        ("where is ian", "Alchemist's House", json!("east")),
        ("where is home", "Home", Value::Null),
    ] {
        let found = only(&scene("Home", &[]).answer(asked), "located");
        assert_eq!(
            (&found["place"], &found["direction"]),
            (&json!(place), &direction)
        );
    }
}

#[test]
fn a_suggestion_has_to_make_sense_of_the_sentence() {
    let mut game = scene("Red Forest", &[]);
    let mut meant = |answer| game.try_answer(answer).unwrap_err().suggestion;
    for answer in [
        "hang stick on hook",
        "don't go west",
        "sneak past the goblin",
        "repair sword",
    ] {
        assert_eq!(meant(answer), None, "{answer}");
    }
    assert_eq!(meant("kill the goblen").as_deref(), Some("goblin"));
}

#[test]
fn advice_on_gear_names_it_and_keeps_the_storys_aim() {
    let mut game = scene("Home", &["drop robe"]);
    let lead = only(&game.answer("look"), "lead");
    let next = &only(&game.answer("quests"), "quests")["next"];
    assert_eq!(lead["aim"], "equip Rusty Sword");
    assert_eq!(
        lead["story"],
        json!({"aim": next["aim"], "place": next["place"]})
    );
}

#[test]
fn drop_all_keeps_what_is_worn_or_wanted() {
    let mut game = scene("Home", &["drop everything but the sword"]);
    let kept = json!({"Goblin Ear": 3, "Rusty Sword": 1, "The Mighty Useless Clothes": 1, "The Mighty Wooden Stick": 1});
    assert_eq!(game.state()["inventory"], kept);
    game.answer("take all");
    assert_eq!(game.state()["inventory"]["Sourdough Bread"], 2);
}

#[test]
fn waiting_in_a_fight_gives_the_monster_its_turn() {
    let events = scene("Red Forest", &["fight"]).answer("wait");
    assert_eq!(only(&events, "blow")["side"], "foe");
}

#[test]
fn an_offer_takes_a_reply_in_words() {
    for (reply, quests) in [("accept the quest", 2), ("yes please", 2), ("no thanks", 1)] {
        let game = scene("Alchemist's House", &["talk", reply]);
        assert_eq!(game.state()["quests"].as_object().unwrap().len(), quests);
    }
}
