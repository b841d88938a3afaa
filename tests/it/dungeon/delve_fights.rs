//! The delve's fights: shown moves, two monsters, gadgets and relics.

use pocket_arcade::{
    content::Id,
    games::dungeon::{DelveWorld, DungeonView},
    ui::{FrameTime, Medium, RenderOptions, View},
};
use serde_json::{Value, json};

use super::{
    delve::{delver, edited, world},
    delve_bot::Delve,
    delve_tactics::list,
    number, only, refuses, text,
};
use crate::support::named;

const MANAGER: &str = "The Night Manager";
const REX: &str = "Tyrannosaurus Wrecks";

/// A sturdy Warrior who carries these, before two bosses or one.
fn before(monsters: &[&str], items: &[&str]) -> Delve {
    edited(&delver("Warrior", 1), |state| {
        for (field, monster) in ["monster", "partner"].into_iter().zip(monsters) {
            state["floor"]["rooms"][0][field] = json!(monster);
        }
        let hero = &mut state["hero"];
        (hero["perks"], hero["hp"]) = (json!({"hp": 500, "pool": 3, "damage": 6}), json!(500));
        (hero["pool"], hero["xp"]) = (json!(4), json!(70));
        for item in items {
            hero["bag"][item] = json!(1);
        }
    })
}

/// The same in the fight, with each boss about to make a move of this kind.
fn facing(kinds: &[&str], items: &[&str]) -> Delve {
    let monsters = &[MANAGER, REX][..kinds.len()];
    let mut game = before(monsters, items);
    game.answer("fight");
    edited(&game, |state| {
        for ((path, monster), kind) in ["/fight", "/fight/second"].iter().zip(monsters).zip(kinds) {
            let mut moves = world().0.monsters[&Id::new(monster)].moves.iter();
            let index = moves.position(|it| it.kind.to_string() == *kind).unwrap();
            state.pointer_mut(path).unwrap()["intent"] = json!(index);
        }
    })
}

fn board(game: &Delve) -> Value {
    only(&game.events(), "board")
}

fn blows(events: &[Value], side: &str) -> Vec<Value> {
    let mut blows = named(events, "blow");
    blows.retain(|blow| blow["side"] == side);
    blows
}

fn harm(events: &[Value], side: &str) -> u64 {
    blows(events, side)
        .iter()
        .map(|it| number(&it["damage"]))
        .sum()
}

fn is_within(value: u64, range: &Value) -> bool {
    (number(&range[0])..=number(&range[1])).contains(&value)
}

#[test]
fn each_kind_of_move_keeps_its_rule() {
    for (kind, answer, expected) in [
        ("attack", "defend", [0, 1]),
        ("heavy", "defend", [0, 1]),
        ("heavy", "run", [0, 1]),
        ("spell", "wallop", [1, 1]),
        ("counter", "defend", [0, 0]),
        ("counter", "attack", [1, 1]),
        ("counter", "use firecracker", [1, 0]),
        ("mirror", "wallop", [0, 1]),
        ("mirror", "use firecracker", [1, 1]),
        ("open", "attack", [1, 0]),
    ] {
        let events = facing(&[kind], &[]).answer(answer);
        let seen = ["player", "foe"].map(|side| blows(&events, side).len());
        assert_eq!(seen, expected, "{answer} against {kind}");
    }
}

#[test]
fn the_harm_on_the_board_is_the_harm_done() {
    for kind in ["attack", "heavy", "spell", "counter", "mirror", "open"] {
        for (reply, answer) in [(0, "1"), (1, "2"), (3, "4")] {
            let mut game = facing(&[kind], &["Underdog's Collar", "Glass Cannon", "Echo"]);
            let shown = board(&game)["foes"][0].take();
            let events = game.answer(answer);
            assert!(
                is_within(harm(&events, "player"), &shown["takes"][reply]),
                "{kind} {answer}"
            );
            let field = if (kind, reply) == ("mirror", 0) {
                "otherwise"
            } else {
                "harm"
            };
            let is_foiled = !named(&events, "foiled").is_empty();
            assert!(
                is_foiled || is_within(harm(&events, "foe"), &shown["now"][field]),
                "{kind}"
            );
        }
    }
}

#[test]
fn what_is_shown_as_next_comes_next_and_anger_with_it() {
    let mut game = facing(&["attack", "attack"], &[]);
    for turn in 1..10u64 {
        let shown = board(&game);
        assert_eq!(shown["anger"], turn.saturating_sub(5) * 10);
        game.answer("defend");
        for (was, is) in list(&shown["foes"]).iter().zip(list(&board(&game)["foes"])) {
            assert_eq!(was["next"], is["now"]);
        }
    }
    game.answer("run");
    assert_eq!(only(&game.answer("fight"), "board")["anger"], 60);
}

#[test]
fn enough_harm_breaks_a_spell() {
    let strong = |damage: u32| {
        let game = facing(&["spell"], &[]);
        edited(&game, |state| {
            state["hero"]["perks"]["damage"] = json!(damage)
        })
        .answer("attack")
    };
    assert_eq!(blows(&strong(10), "foe").len(), 1);
    assert_eq!(only(&strong(60), "foiled")["kind"], "spell");
}

#[test]
fn defending_blunts_both_blows_and_gives_a_point() {
    let mut game = facing(&["heavy", "heavy"], &["Revolving Door"]);
    game = edited(&game, |state| state["hero"]["perks"]["riposte"] = json!(4));
    let shown = board(&game);
    let events = game.answer("0");
    for (blow, foe) in blows(&events, "foe").iter().zip(list(&shown["foes"])) {
        assert!(number(&blow["damage_roll"]) < number(&foe["now"]["damage"][0]));
    }
    assert_eq!(named(&events, "riposte").len(), 2);
    assert_eq!(board(&game)["pool"], 5);
}

#[test]
fn an_answer_names_its_target_or_goes_to_the_first() {
    for (answer, target) in [
        ("attack", MANAGER),
        ("a", MANAGER),
        ("2", MANAGER),
        ("2a", MANAGER),
        ("hit the night manager", MANAGER),
        ("b", REX),
        ("a b", REX),
        ("1b", REX),
        ("2 B", REX),
        ("wallop at b", REX),
        ("attack wrecks", REX),
        ("hit the tyrannosaurus with my sword", REX),
        ("use wallop on the tyrannosaurus wrecks", REX),
        ("throw the brick at tyrannosaurus", REX),
        ("brick b", REX),
        ("attack b with brick", REX),
        ("attack a with brick", MANAGER),
        ("hit b with my sword", REX),
    ] {
        let events = facing(&["attack", "attack"], &["Brick"]).answer(answer);
        assert_eq!(blows(&events, "player")[0]["monster"], target, "{answer}");
    }
    refuses(&mut facing(&["attack"], &[]), "1b", "only one monster");
    refuses(
        &mut before(&[MANAGER], &[]),
        "throw firecracker",
        "for a fight",
    );
    let mut kings = before(&["King Troll", "King Goblin"], &[]);
    assert_eq!(
        only(&kings.answer("examine goblin"), "described")["name"],
        "King Goblin"
    );
    kings.answer("fight");
    refuses(&mut kings, "attack the king", "fits both");
}

#[test]
fn a_pronoun_is_refused_while_two_monsters_stand() {
    let mut game = facing(&["attack", "attack"], &[]);
    refuses(&mut game, "x him", "not clear");
    assert_eq!(only(&game.answer("x b"), "described")["name"], REX);
    for answer in ["wallop it", "wallop him", "hit her", "defend against it"] {
        refuses(&mut game, answer, "fits both");
    }
    let events = facing(&["attack"], &[]).answer("wallop it");
    assert_eq!(blows(&events, "player").len(), 1);
}

#[test]
fn defending_faces_the_monster_named() {
    for (answer, target) in [
        ("defend", MANAGER),
        ("defend against the manager", MANAGER),
        ("defend against the tyrannosaurus", REX),
        ("0b", REX),
    ] {
        let events = facing(&["attack", "attack"], &["Coiled Spring"]).answer(answer);
        assert_eq!(blows(&events, "player")[0]["monster"], target, "{answer}");
    }
}

#[test]
fn riposte_is_explained() {
    let events = before(&[], &[]).answer("help riposte");
    assert!(text(&only(&events, "described")["text"]).contains("hit back"));
}

#[test]
fn one_falls_the_other_fights_on_and_both_pay() {
    let game = facing(&["attack", "attack"], &["Half-Time Orange"]);
    let mut game = edited(&game, |state| {
        state["fight"]["second"]["foe_hp"] = json!(1);
        state["fight"]["revived"] = json!(true);
    });
    let events = game.answer("whirlwind b");
    let struck = Vec::from_iter(
        blows(&events, "player")
            .iter()
            .map(|it| it["monster"].clone()),
    );
    assert_eq!(struck, [REX, MANAGER]);
    assert_eq!(only(&events, "felled")["monster"], REX);
    assert_eq!(only(&events, "relic")["item"], "Half-Time Orange");
    assert_eq!(blows(&events, "foe").len(), 1);
    refuses(&mut game, "1b", "down already");
    let mut game = edited(&game, |state| state["fight"]["foe_hp"] = json!(1));
    assert_eq!(
        only(&game.answer("use firecracker"), "fight_end")["xp"],
        270
    );
}

#[test]
fn a_death_is_put_down_to_the_monster_that_dealt_it() {
    let game = facing(&["open", "heavy"], &[]);
    let events = edited(&game, |state| state["hero"]["hp"] = json!(1)).answer("attack");
    assert_eq!(only(&events, "delve_end")["killer"], REX);
}

#[test]
fn nothing_is_stunned_twice_running() {
    let game = facing(&["heavy", "heavy"], &[]);
    let mut game = edited(&game, |state| state["hero"]["bag"]["Flashbulb"] = json!(3));
    let lost = [(); 3].map(|()| named(&game.answer("flashbulb"), "turn_lost").len());
    assert_eq!(lost, [2, 0, 2]);
    assert!(game.try_answer("use flashbulb").is_err());
}

#[test]
fn relics_combine() {
    let most =
        |items: &[&str]| number(&board(&facing(&["attack"], items))["foes"][0]["takes"][0][1]);
    for pair in [
        ["Birthday Candle", "Bellows"],
        ["Hard Hat", "Battering Ram"],
        ["Funeral Bell", "Stuffed Vulture"],
    ] {
        assert_eq!(most(&pair[1..]), most(&[]));
        assert!(most(&pair) > most(&pair[..1]), "{pair:?}");
    }
    let blow = &blows(&facing(&["attack"], &["Hard Hat"]).answer("attack"), "foe")[0];
    assert!(blow["damage"] == 0 && number(&blow["absorbed"]) > 0);
}

#[test]
fn every_relic_with_a_trigger_goes_off_in_some_fight() {
    let items = world().0.items.iter();
    let relics =
        Vec::from_iter(items.filter_map(|(id, it)| Some((id.as_str(), it.relic.as_ref()?))));
    assert!(relics.len() >= 20);
    let names = Vec::from_iter(relics.iter().map(|(name, _)| *name).chain(["Flashbulb"]));
    let mut events = before(&[MANAGER, REX], &names).answer("fight");
    for answer in ["use flashbulb", "attack", "defend", "2b"] {
        let game = facing(&["heavy", "heavy"], &names);
        let mut game = edited(&game, |state| {
            (state["hero"]["hp"], state["hero"]["pool"]) = (json!(150), json!(2));
        });
        events.extend(game.answer(answer));
    }
    let mut pair = facing(&["attack", "attack"], &names);
    pair = edited(&pair, |state| state["fight"]["second"]["foe_hp"] = json!(1));
    events.extend(pair.answer("1b"));
    let fired = named(&events, "relic");
    for (name, _) in relics.iter().filter(|(_, relic)| relic.when.is_some()) {
        assert!(fired.iter().any(|it| text(&it["item"]) == *name), "{name}");
    }
}

/// The scene at 60 columns, after the last answer.
fn small_scene(view: &mut DungeonView<DelveWorld>, game: &Delve) -> String {
    for event in &game.last {
        view.follow(&game.game, event);
    }
    let look = RenderOptions {
        medium: Medium::Screen,
        colour: false,
        width: 60,
        height: 10,
    };
    view.scene(&game.game, look, FrameTime::STILL).join("\n")
}

#[test]
fn the_board_has_the_ranges_of_defend_and_gadgets_and_what_a_turn_cost() {
    let (mut game, mut view) = (
        facing(&["attack", "heavy"], &["Brick"]),
        DungeonView::new(world()),
    );
    let (foes, scene) = (board(&game)["foes"].take(), small_scene(&mut view, &game));
    let left = &foes[1]["defended"];
    assert!(number(&left[1]) < number(&foes[1]["now"]["harm"][1]));
    assert!(
        scene.contains(&format!("(defend: {}-{})", left[0], left[1])),
        "{scene}"
    );
    assert!(scene.contains("brick:"), "{scene}");
    let events = game.answer("defend");
    assert!(is_within(number(&blows(&events, "foe")[1]["damage"]), left));
    let scene = small_scene(&mut view, &game);
    assert!(
        scene.contains(&format!(" -{}", harm(&events, "foe"))),
        "{scene}"
    );
}
