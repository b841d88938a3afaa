//! The real binary through a pipe: transcripts, prompts and the state.

use serde_json::json;

use crate::support::pocket;

const OPENING: &str = "credits\nnew game\nSma\nn\nSam\ny\ndwarf\npaladin\nhelp\no\nmap\ne\ns\ntalk\ny\nbuy\nbread 2\n\
    go home\nw\ns\nfoght\nfight\nsmite\ni\nrun\nquests\nplayer\nlook stick\nquit\n";

#[test]
fn the_opening_reads_well() {
    insta::assert_snapshot!(pocket("dungeon --seed 3", OPENING).ok().stdout);
}

#[test]
fn plain_words_carry_the_map_and_the_fight() {
    let answers = "orc\nbard\nmap\nw\nfight\nheckle\n";
    insta::assert_snapshot!(
        pocket("dungeon --name Sam --seed 3 --plain", answers)
            .ok()
            .stdout
    );
}

#[test]
fn the_prompts_come_in_order_and_a_name_skips_the_first_three() {
    let prompts = |args, answers| {
        let prompts = pocket(args, answers).ok().named("prompt");
        json!(Vec::from_iter(prompts.iter().map(|prompt| &prompt["id"])))
    };
    let all = json!(["title", "name", "confirm_name", "race", "class", "explore"]);
    assert_eq!(prompts("dungeon --json", "1\nSam\ny\n1\n1"), all);
    assert_eq!(
        prompts("dungeon --json --name Sam", "1\n1"),
        json!(["race", "class", "explore"])
    );
    assert_eq!(
        pocket("dungeon --json", "3").named("end")[0]["reason"],
        "game_over"
    );
}

#[test]
fn the_state_has_its_fixed_fields() {
    let state = pocket("dungeon --json --name Sam", "elf\nmage")
        .ok()
        .state();
    let expected = json!({
        "event": "state", "name": "Sam", "race": "Elf", "class": "Mage", "place": "Home",
        "hp": 15, "max_hp": 15, "level": 1, "xp": 0, "gold": 20,
        "weapon": "The Mighty Wooden Stick", "armour": "The Mighty Useless Clothes",
        "inventory": {"Healing Potion": 1, "The Mighty Useless Clothes": 1, "The Mighty Wooden Stick": 1},
        "quests": {}, "finished": false, "pool": 5, "max_pool": 5, "floor": 0, "deepest": 0,
    });
    assert_eq!(state, expected);
}
