//! The board holds still, and leaves out nothing that decides a turn.

use std::collections::BTreeSet;

use pocket_arcade::{
    engine::{Dice, SeededDice},
    games::pokemon::{
        battle::Sides,
        data::{AiKind, BattleData},
        open::draft,
        team::{Request, TeamBattle, view::TeamView},
    },
    ui::{FrameTime, View, layout},
};
use serde_json::{Value, json};

use crate::support::{Driver, built_in, pocket, screen};

/// What terminals of 80×24 and 60×20 leave for it.
const ROOMS: [(usize, usize); 2] = [(80, 17), (60, 13)];

/// The board after each event of whole battles, in which the player answers at random.
fn boards((width, height): (usize, usize)) -> Vec<(Value, Vec<String>)> {
    let look = screen(width, height);
    let data: &'static BattleData = built_in();
    let (all, mut boards) = (Vec::from_iter(data.all_species()), Vec::new());
    for (seed, size) in (0..).zip([1, 2, 3, 6, 6, 6, 6, 3]) {
        let mut dice = SeededDice::new(seed);
        let named = Sides::each(|_| draft::any(&all, size, &mut dice));
        let foe = Some(AiKind::Random);
        let mut driver = Driver::new(TeamBattle::new(data, Request { named, size, foe }, seed));
        let mut view = TeamView::new(data);
        while driver.prompt_id() != Some("again") {
            for event in &driver.last {
                view.follow(&driver.game, event);
                boards.push((
                    json!(event),
                    view.scene(&driver.game, look, FrameTime::STILL),
                ));
            }
            let mut choices = driver.choices();
            choices.retain(|it| it != "hint" && it != "auto");
            driver.answer(dice.pick(&choices).unwrap());
        }
    }
    boards
}

fn holds_still(boards: &[(Value, Vec<String>)]) {
    let row_of = |rows: &[String], text: &str| rows.iter().position(|it| it.contains(text));
    let frames = boards.iter().map(|(_, rows)| {
        let bars = rows.iter().position(|it| it.contains(['█', '░']));
        (rows.len(), row_of(rows, "You ─"), bars)
    });
    let moves = boards
        .iter()
        .filter(|(event, _)| event["event"] == "position");
    let guards = moves.map(|(_, rows)| row_of(rows, "5 guard").or(row_of(rows, "(cannot guard")));
    let (frames, guards) = (BTreeSet::from_iter(frames), BTreeSet::from_iter(guards));
    assert!(
        frames.len() == 1 && guards.len() == 1,
        "{frames:?} {guards:?}"
    );
    assert!(frames.iter().all(|it| it.1.and(it.2).is_some()) && !guards.contains(&None));
}

fn shows_all_of(position: &Value, rows: &[String]) {
    let board = rows.join("\n");
    let shows = |text: &str| assert!(board.contains(text), "{text}:\n{board}");
    let start = |it: &Value| String::from_iter(it["name"].as_str().unwrap().chars().take(3));
    for side in [&position["player"], &position["foe"]] {
        side["bench"]
            .as_array()
            .unwrap()
            .iter()
            .for_each(|it| shows(&start(it)));
        for it in side["moves"].as_array().unwrap() {
            shows(&start(it));
            if side["stopped"] == true {
                shows("not this turn");
            } else if it["works"] == true && it["pp"] != 0 {
                let effects = it["effects"].as_array().unwrap().iter();
                let words = effects.flat_map(|it| it.as_str().unwrap().split(' '));
                let shortened = [
                    "foe", "the", "a", "turn", "attack", "defence", "speed", "then",
                ];
                let words = words.filter(|it| !shortened.contains(it));
                words.for_each(|it| shows(it.trim_end_matches("lysis")));
                for (field, usual) in [("damage", 0), ("costs", 0), ("accuracy", 100)] {
                    if it[field] != usual {
                        shows(&it[field].to_string());
                    }
                }
            }
        }
    }
    if position["foe"]["stopped"] == true {
        assert!(
            board.matches("not this turn").count()
                >= position["foe"]["moves"].as_array().unwrap().len()
        );
        shows("No hit is coming");
    }
}

#[test]
fn no_row_moves_and_nothing_is_left_out_over_whole_battles() {
    for room in ROOMS {
        let boards = boards(room);
        holds_still(&boards);
        for (event, rows) in &boards {
            assert!(layout::widest(rows) <= room.0);
            if event["event"] == "position" {
                shows_all_of(event, rows);
            }
        }
        let is_asleep = |(it, _): &(Value, _)| it["foe"]["stopped"] == true;
        assert!(boards.len() > 1000 && boards.iter().any(is_asleep));
    }
}

#[test]
fn an_advantage_that_a_disadvantage_cancels_is_not_super_effective() {
    let told = |foe| {
        let args = format!("battle team pikachu --foe {foe} --ai greedy --seed 1");
        let text = pocket(&args, "thunderbolt\n").ok().stdout;
        let from_hit = &text[text.find("Pikachu used").unwrap()..];
        from_hit[..from_hit.find("HP").unwrap()].to_owned()
    };
    assert!(told("zapdos").contains("1.05") && !told("zapdos").contains("effective"));
    assert!(told("psyduck").contains("super effective"));
}

#[test]
fn team_and_dex_are_taken_in_the_draft_and_the_fight_and_cost_nothing() {
    let args = "battle team --size 1 --ai greedy --seed 1 --json --strict";
    let run = pocket(args, "dex gengar\npikachu\n1\nteam\nback\nDex 95\n").ok();
    let cards = run.named("dex");
    assert_eq!(cards[0]["immune_to"], json!(["normal", "fighting"]));
    assert_eq!(cards[1]["name"], "Onix");
    let out = run.named("position").pop().unwrap()["player"].take();
    assert_eq!(run.named("team")[0]["team"][0]["hp"], out["hp"]);
    assert_eq!(run.named("hit"), pocket(args, "pikachu\n1\n").named("hit"));
}
