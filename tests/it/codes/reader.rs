//! What chat windows, slips and forgers do to a code.

use pocket_arcade::{
    engine::{Dice, SeededDice},
    games::pokemon::{
        code::{Card, Code, Unreadable},
        friends::Unplayable,
    },
};

use super::{any_run, check, code_of, play_anyhow, replay, team_battle};
use crate::{
    fuzzing::{assert_a_fair_share_played, cases, mangle::mangle},
    support::{Driver, named},
};

fn some_code(seed: u64) -> String {
    let (dice, used) = (&mut SeededDice::new(seed), &mut Vec::new());
    let game = || team_battle(seed);
    let events = match seed % 3 {
        0 => play_anyhow(&mut Driver::new(game()), &game, dice, used),
        _ => any_run(seed, used).1,
    };
    code_of(&events).to_string()
}

fn find(text: &str) -> Result<String, Unreadable> {
    Code::find(text).map(|it| it.to_string())
}

/// With a length and a checksum that suit it, as a forger would give it.
fn sealed(body: &[u32]) -> String {
    let mut digits = [&[body.len() as u32 / 32, body.len() as u32 % 32], body].concat();
    let step = |sum, &digit| (sum + u64::from(digit)) * 742_938_285 % ((1 << 30) - 35);
    let sum = digits.iter().fold(1, step) as u32;
    digits.extend((0..6).rev().map(|at| (sum >> (5 * at)) % 32));
    "PKA"
        .chars()
        .chain(digits.iter().filter_map(|&it| char::from_digit(it, 32)))
        .collect()
}

#[test]
fn a_code_survives_a_chat_window() {
    let events = any_run(1, &mut Vec::new()).1;
    let (code, end) = (
        code_of(&events).to_string(),
        named(&events, "gauntlet_end").remove(0),
    );
    assert!(
        code.chars()
            .all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
    );
    let rows = Vec::from_iter(
        code.as_bytes()
            .chunks(17)
            .map(|it| str::from_utf8(it).unwrap()),
    );
    for pasted in [
        format!("`{code}`"),
        format!("```\r\n{}\r\n```", rows.join(" \r\n")),
        format!("> **{}**.", rows.join("**\n> **")),
        rows.join("\u{200B}\u{AD}-\u{A0}"),
        format!("\x1b[1m{}", rows.join("\x1b[0m\n\x1b[1m")),
        code.to_lowercase(),
        format!(
            "PKA is how it starts. [12:01] Sam: {} beat that 😀",
            end["share"].as_str().unwrap()
        ),
        end.to_string(),
    ] {
        assert_eq!(find(&pasted).as_ref(), Ok(&code), "{pasted}");
    }
}

#[test]
fn any_one_character_that_is_wrong_lost_or_doubled_is_caught() {
    let code = some_code(1);
    for (at, right) in code.char_indices() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let wrong = ('0'..='9').chain('A'..='Z').chain(['!', ' ', 'é']);
        for wrong in wrong.filter(|&it| it != right) {
            assert_eq!(
                find(&format!("{before}{wrong}{after}")),
                Err(Unreadable::Damaged)
            );
        }
        let doubled = find(&format!("{before}{right}{right}{after}"));
        assert!(doubled == Err(Unreadable::Damaged) || doubled.as_ref() == Ok(&code));
        assert!(find(before).is_err());
    }
}

#[test]
fn what_is_no_code_is_refused() {
    assert_eq!(find("Another run?"), Err(Unreadable::Absent));
    assert_eq!(find(&"0".repeat(16_001)), Err(Unreadable::TooLong));
    assert_eq!(find(&"PKA".repeat(5_000)), Err(Unreadable::Damaged));
    for body in [&[][..], &[31; 1023]] {
        assert_eq!(find(&sealed(body)), Err(Unreadable::Foreign));
    }
}

#[test]
fn a_raised_score_is_found_out() {
    let mut code = Code::find(&some_code(1)).unwrap();
    let honest = code.card.clone();
    if let Card::Gauntlet(card) = &mut code.card {
        card.score += 1;
    }
    assert_eq!(check(&code).err(), Some(Unplayable::FalseBoast(honest)));
}

fn fuzz(count: u64) {
    let codes = Vec::from_iter((0..6).map(some_code));
    let one = |(_, mut dice): (u64, SeededDice)| {
        let code = dice.pick(&codes).unwrap();
        if let Ok(found) = find(&mangle(code, &mut dice)) {
            assert_eq!(&found, code);
        }
        let body = code[5..code.len() - 6].chars();
        let mut body = Vec::from_iter(body.filter_map(|it| it.to_digit(32)));
        for _ in 0..dice.roll(1..=2) {
            let (at, digit) = (
                dice.roll(0..=body.len() as u32 - 1) as usize,
                dice.roll(0..=31),
            );
            match dice.roll(1..=8) {
                1 => body.insert(at, digit),
                2 => _ = body.remove(at),
                _ => body[at] ^= 1 << (digit % 5),
            }
        }
        let Ok(forged) = Code::find(&sealed(&body)) else {
            return false;
        };
        let words = forged.card.title() + &forged.card.result() + &forged.card.team_in_words();
        assert!(!words.contains(char::is_control));
        match check(&forged) {
            Err(Unplayable::Edition(_) | Unplayable::NoAnswers) => return false,
            Err(Unplayable::OtherRules | Unplayable::FalseBoast(_)) => {}
            // Only what no play can prove may differ, such as the streak.
            Ok(_) => {
                let hits = |code| named(&replay(code), "hit");
                assert_eq!(hits(&forged), hits(&Code::find(code).unwrap()));
            }
        }
        true
    };
    assert_a_fair_share_played(&Vec::from_iter(cases(count).map(one)));
}

#[test]
fn a_forged_code_is_refused_or_plays_the_same_game() {
    fuzz(100);
}

#[test]
#[ignore = "a sweep"]
fn fuzzing_codes_for_longer() {
    fuzz(5_000);
}
