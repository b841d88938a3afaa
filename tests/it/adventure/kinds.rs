//! One or two sentences of each kind that players type.

use pocket_arcade::games::pokemon::adventure::Adventure;
use serde_json::json;

use super::{creature, edited, fighting, start, walking, with_hp};
use crate::support::{Driver, pocket};

/// Each is a setting, and `sentence = plain command`.
const ORDERS: [(&str, &str); 5] = [
    (
        "porch",
        "hmm, the water one please = squirtle; the third one = 3; bulbasor = 1",
    ),
    (
        "map",
        "patch up my team = heal; have a chat with tansy = talk; grind a bit = train
        take on tansey = challenge; go down 3 = s 3; get me two potions = buy potion 2
        put the other one in front = lead 2; heal my starter = use potion on 1
        give eevee the name Biscuit = nickname 2 Biscuit; can you heal everyone? = heal
        what does ether do = shop",
    ),
    (
        "shop",
        "I'll have a potion = buy potion; just looking, thanks = back; go back = back",
    ),
    (
        "wild",
        "watergun it = 3; tackel = 1; squirtle, lower its defense! = 2; use a water move = 3
        hit it with your strongest move = 3; use tail whip instead of tackle = 2
        chuck a ball at it = t; brace yourself = guard; get me out of here = run
        switch to my other pokemon = 6; eevee, you're up = 6; use the second move = 2",
    ),
    (
        "trainer",
        "hit it with tackle = 1; water gun tansy's pidgey = 3; I surrender = run",
    ),
];
/// `question = the event that answers it`
const QUESTIONS: [(&str, &str); 3] = [
    ("porch", "squirtle? = species; which is best = note"),
    (
        "map",
        "where's the exit = exits; should i challenge tansy? = hint; show my badges = badges
        how many have i caught = dex; is anyone hurt = party; can i heal? = note
        when does eevee evolve = species; what happens if i lose = note
        who can i fight here = room",
    ),
    (
        "wild",
        "who's faster = matchup; can i catch it = matchup; what does hypnosis do = move_page
        how many balls left = bag; should i run? = hint; run? = note; tackle? = move_page
        what is it weak to = species; how much hp do i have = member
        which move is best = hint",
    ),
];
/// `sentence = part of the reason`
const REFUSALS: [(&str, &str); 2] = [
    (
        "map",
        "don't heal = not sound like; challenge tansy later = not sound like",
    ),
    (
        "wild",
        "use a normal move = Tackle or Tail Whip; put it to sleep = No move; tickle it = not know
        maybe run = not sound like; throw a ball if it is weak = not sound like
        switch to my fire type = Nobody; who is wombat = not know that word",
    ),
];

fn setting(name: &str) -> Driver<Adventure> {
    let party = [with_hp(creature("Squirtle", 5), 40), creature("Eevee", 5)];
    let bag = json!({"Potion": 2, "Poké Ball": 2});
    let on_the_map = || {
        edited(&walking(&party, bag.clone()), |save| {
            save["starter"] = json!("Squirtle")
        })
    };
    let after = |answer| {
        let mut driver = on_the_map();
        driver.answer(answer);
        driver
    };
    match name {
        "porch" => Driver::named(start(1).0, "Sam"),
        "shop" => after("shop"),
        "trainer" => after("challenge"),
        "wild" => fighting(&party, creature("Pidgey", 4), bag.clone()),
        _ => on_the_map(),
    }
}

/// The sentences that fail the check.
fn failing(
    table: &[(&str, &'static str)],
    holds: fn(&str, &str, &str) -> bool,
) -> Vec<&'static str> {
    let mut failed = Vec::new();
    for (place, rows) in table {
        for row in rows.split([';', '\n']) {
            let (said, meant) = row.trim().split_once(" = ").unwrap();
            failed.extend((!holds(place, said, meant)).then_some(said));
        }
    }
    failed
}

#[test]
fn an_order_does_what_its_plain_form_does() {
    let failed = failing(&ORDERS, |place, said, plain| {
        setting(place).try_answer(said) == Ok(setting(place).answer(plain))
    });
    assert_eq!(failed, [""; 0]);
}

#[test]
fn a_question_is_answered_and_changes_nothing() {
    let failed = failing(&QUESTIONS, |place, said, page| {
        let mut driver = setting(place);
        // Any answer enters an edited party in the Pokédex.
        driver.answer("dex 1");
        let before = driver.save();
        driver
            .try_answer(said)
            .is_ok_and(|it| it[0]["event"] == page)
            && driver.save() == before
    });
    assert_eq!(failed, [""; 0]);
}

#[test]
fn a_doubt_or_an_unclear_description_is_refused() {
    let failed = failing(&REFUSALS, |place, said, reason| {
        setting(place)
            .try_answer(said)
            .is_err_and(|why| why.reason.contains(reason))
    });
    assert_eq!(failed, [""; 0]);
}

#[test]
fn a_line_is_not_cut_into_orders_that_were_never_given() {
    let script = "squirtle\nwait, where am I?\nshould i heal and then challenge tansy\nonward\n\
                  tackle, or maybe not\nsquirtle, use ember\n";
    let run = pocket("battle adventure --seed 1 --json", script).ok();
    assert_eq!(
        ["encounter", "challenge", "turn"].map(|it| run.named(it).len()),
        [1, 0, 0]
    );
    let reason = run.named("rejected").pop().unwrap()["reason"].take();
    assert_eq!(reason, "The one who is out does not know that move.");
}
