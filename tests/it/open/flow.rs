//! The quick battle under the open rules, and the team battle, from the outside.

use pocket_arcade::{
    content::{self, Pack},
    games::pokemon::{
        battle::Sides,
        data::{AiKind, BattleData},
        team::{Request, TeamBattle, view::TeamView},
    },
};
use serde_json::Value;

use crate::support::{Sandbox, built_in, pocket, properties::Subject};

const TEAMS: &str = "battle team pikachu,onix,lapras --foe gengar,snorlax,starmie --seed 1";

#[test]
fn a_battle_reads_well() {
    let run = pocket(
        "battle pikachu --rules open --foe squirtle --seed 3",
        "4\nguard\nhint\n1\nauto\nn\n",
    );
    insta::assert_snapshot!(run.ok().stdout);
}

#[test]
fn a_position_comes_before_every_action_and_shows_the_damage_that_is_dealt() {
    let events = pocket(
        &format!("{TEAMS} --ai greedy --json"),
        "hint\n1\n1\n1\n1\n1\n1\n",
    )
    .ok()
    .events();
    let mut hits = 0;
    for (at, event) in events
        .iter()
        .enumerate()
        .filter(|(_, it)| it["id"] == "action")
    {
        let position = &events[at - 1];
        assert_eq!(position["event"], "position", "{event}");
        let mut turn = events[at + 1..]
            .iter()
            .take_while(|it| it["event"] != "prompt");
        // The first hit of a turn is the one that nothing can have changed.
        if let Some(hit) = turn.find(|it| it["event"] == "hit") {
            let side = &position[hit["side"].as_str().unwrap()];
            let shown = side["moves"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["name"] == hit["move"]);
            assert_eq!(
                (&shown.unwrap()["damage"], &side["roll"]),
                (&hit["damage"], &hit["roll"])
            );
            hits += 1;
        }
    }
    assert!(hits >= 3, "{hits}");
}

#[test]
fn a_hint_is_a_valid_answer_and_changes_nothing() {
    let played = |script| {
        let events = pocket(&format!("{TEAMS} --json"), script)
            .ok()
            .events()
            .into_iter();
        events
            .filter(|it| ["hit", "dice"].iter().any(|name| it["event"] == *name))
            .collect::<Vec<_>>()
    };
    assert_eq!(played("hint\n1\nhint\nhint\nguard\n"), played("1\nguard\n"));
    let run = pocket(&format!("{TEAMS} --json"), "hint\n").ok();
    let hint = &run.named("hint")[0];
    assert!(
        run.named("prompt")[1]["choices"]
            .as_array()
            .unwrap()
            .contains(&hint["answer"])
    );
    assert!(hint["chance"].as_u64().unwrap() <= 100);
}

#[test]
fn the_foe_chooses_the_same_whatever_the_player_does() {
    let foes_move = |answer: &str| {
        let events = pocket(&format!("{TEAMS} --json"), answer)
            .ok()
            .events()
            .into_iter();
        let mut own = events.filter(|it| it["side"] == "foe");
        own.next()
            .map(|it| it.get("move").unwrap_or(&it["event"]).clone())
    };
    let first = foes_move("guard");
    assert!(first.is_some());
    assert_eq!(
        [foes_move("switch onix"), foes_move("switch lapras")],
        [first.clone(), first]
    );
}

#[test]
fn a_wasted_turn_is_named_afterwards() {
    let script = "thunder wave\nthunder wave\nthunder wave\nauto\n";
    let run = pocket(
        "battle team raichu --foe sandshrew --seed 2 --ai greedy --json",
        script,
    )
    .ok();
    let review = &run.named("review")[0];
    assert_eq!(review["played"], "Thunder Wave");
    assert!(
        review["better"].is_string() && review["turn"].as_u64() <= Some(3),
        "{review}"
    );
}

#[test]
fn two_people_are_asked_in_turn_and_nothing_happens_between() {
    let run = pocket(
        &format!("{TEAMS} --versus --json"),
        "guard\nswitch snorlax\n",
    )
    .ok();
    let sides: Vec<Value> = run
        .named("prompt")
        .iter()
        .map(|it| it["side"].clone())
        .collect();
    assert_eq!(sides, ["player", "foe", "player"]);
    let positions = run.named("position");
    assert_eq!(positions[0]["player"], positions[1]["player"]);
    assert_eq!(positions[2]["foe"]["name"], "Snorlax");
}

#[test]
fn a_drafted_team_meets_one_that_costs_the_same() {
    let run = pocket(
        "battle team --seed 4 --json",
        "mewtwo\npikachu\npikachu\nhint\nrandom\n1\n",
    )
    .ok();
    let reasons: Vec<Value> = run
        .named("rejected")
        .iter()
        .map(|it| it["reason"].clone())
        .collect();
    assert!(
        reasons[0].as_str().unwrap().starts_with("It costs"),
        "{reasons:?}"
    );
    assert_eq!(reasons[1], "It is in the team already.");
    let data = built_in::<BattleData>();
    let cost = |side: &Value| {
        let members = side["bench"].as_array().unwrap().iter().chain([side]);
        let costs = members.map(|it| {
            data.species(&content::Id::new(it["name"].as_str().unwrap()))
                .cost()
        });
        costs.sum::<u32>()
    };
    let position = &run.named("position")[0];
    assert_eq!(cost(&position["player"]), cost(&position["foe"]));
}

#[test]
fn bad_teams_and_barred_answers_name_their_cause() {
    pocket("battle team pikachu,onyx", "").fails(2, "Did you mean Onix?");
    pocket("battle team 1,2,3,4,5,6,7", "").fails(2, "a team has 1 to 6");
    pocket("battle team 1,2,3 --size 2", "").fails(2, "3 Pokémon are named");
    pocket("battle sim --size 3 --rules classic", "").fails(2, "no teams");
    let script = "harden\nharden\nharden\nguard\nguard\nswitch metapod\nswitch onix\n";
    let run = pocket(
        "battle team metapod,kakuna --foe caterpie --ai greedy --seed 1 --json",
        script,
    )
    .ok();
    let reasons: Vec<Value> = run
        .named("rejected")
        .iter()
        .map(|it| it["reason"].clone())
        .collect();
    let expected = [
        "That move has no PP left.",
        "It guarded last turn, and cannot twice running.",
        "It is already out.",
        "Nobody of that name is on the bench.",
    ];
    assert_eq!(reasons, expected);
}

#[test]
fn a_packs_pokemon_uses_its_own_moves_and_a_game_sized_power_is_warned_of() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "p/battle/pokemon.yaml",
        "Zip: {types: [fire], hp: 150, attack: 5, moves: [Ember, Boom]}",
    );
    sandbox.write("p/battle/moves.yaml", "Boom: {type: fire, power: 80}");
    let run = sandbox
        .run("battle zip --rules open --data p --json", "")
        .ok();
    assert_eq!(
        run.named("battle_start")[0]["player"]["moves"],
        serde_json::json!(["Ember", "Boom"])
    );
    let check = sandbox.run("data check p", "").ok().stdout;
    assert!(
        check.contains("moves.yaml:1: Boom.power: warning:") && check.contains("may mean 4"),
        "{check}"
    );
}

#[test]
fn a_team_battle_resumes_from_a_save_of_format_1() {
    let save = include_str!("../../fixtures/saves/team-format-1.json");
    let run = Sandbox::new().reopen("battle team", "team", save);
    assert_eq!(run.named("prompt")[0]["id"], "action");
}

/// With a short search, since what is tested is not how well it plays.
fn start(seed: u64) -> (TeamBattle, TeamView) {
    static DATA: std::sync::LazyLock<BattleData> = std::sync::LazyLock::new(|| {
        content::load(&Pack::of(&[(
            "battle/open_rules.yaml",
            "search: {steps: 1, depth: 2}",
        )]))
        .unwrap()
    });
    let kind = seed.count_ones().abs_diff(32) as usize;
    let request = Request {
        named: Sides::default(),
        size: [3, 1, 6, 2][kind % 4],
        foe: [Some(AiKind::Search), None, Some(AiKind::Random)][kind % 3],
    };
    (TeamBattle::new(&DATA, request, seed), TeamView::new(&DATA))
}

const SUBJECT: Subject<TeamView> = Subject {
    start: &start,
    extra_answers: &["switch", "switch mew", "guard", "5", "7", "reroll"],
    cases: 24,
    steps: 50,
};

#[test]
fn any_answers_keep_hp_and_dice_in_range() {
    SUBJECT.survives_any_answers(|_, events| {
        for position in events.iter().filter(|it| it["event"] == "position") {
            for side in [&position["player"], &position["foe"]] {
                assert!(
                    (1..=side["max_hp"].as_u64().unwrap()).contains(&side["hp"].as_u64().unwrap())
                );
                assert!((1..=3).contains(&side["roll"].as_u64().unwrap()));
            }
        }
    });
}

#[test]
fn saving_and_loading_at_every_prompt_changes_nothing() {
    SUBJECT.resumes_exactly(|_| true);
}

#[test]
fn two_peoples_games_are_kept_apart_from_the_trainers_record() {
    let sandbox = Sandbox::new();
    let play = |flag, answers| {
        let args = format!("battle team mewtwo --foe magikarp --name Sam --seed 1 --json {flag}");
        sandbox.run(&args, answers).ok().state()["wins"].clone()
    };
    assert_eq!(play("", "auto\n"), 1);
    // Named teams start their match, though the save stopped at "Play again?".
    assert_eq!(play("", "auto\n"), 2);
    assert_eq!(play("--versus", "1\n1\n1\n1\n1\n1\n1\n1\n"), 1);
    assert_eq!(play("", ""), 2);
}
