//! The command, through a pipe.

use std::fs;

use insta::assert_snapshot;

use crate::support::{Sandbox, pocket};

#[test]
fn a_life_from_the_title_to_the_memorial() {
    let script = "credits\nnew egg\ncat\nA name too long\nTom\nfood\nrice bowl\nshop\nbasket\n\
        play last berry\none\nback\nwait 7h\nstats\nclean\nlight\nfeed cake\nlight\nwait 14d\n\
        y\nback\nmemorial\nquit\n";
    assert_snapshot!(pocket("pet --seed 1", script).ok().stdout);
}

#[test]
fn coming_back_tells_what_happened_in_plain_words() {
    let sandbox = Sandbox::new();
    sandbox
        .run("pet --name Tom --clock always --seed 1", "")
        .ok();
    let run = sandbox.run(
        "pet --name Tom --plain --now 2030-01-01T19:30:00Z",
        "stats\n",
    );
    assert_snapshot!(run.ok().stdout);
}

#[test]
fn a_pipe_feeds_the_real_tom() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --kind cat", "").ok();
    sandbox.run("pet --name TOM", "feed rice bowl\n").ok();
    let state = sandbox.run("pet --name tom --kind blob --json", "").state();
    assert_eq!([&state["name"], &state["kind"]], ["Tom", "cat"]);
    assert_eq!(state["hunger"], 4);
}

#[test]
fn a_saved_pet_is_loaded_from_the_title_or_by_its_name() {
    let sandbox = Sandbox::new();
    let names = ["Tom", "Credits", "mute", "2", "#1"];
    for name in names {
        sandbox
            .run(&format!("pet --name '{name}' --kind cat"), "")
            .ok();
    }
    let title = sandbox.run("pet --json", "").named("prompt").remove(0);
    let pets = ["visit #1", "visit 2", "visit Credits", "visit mute", "Tom"];
    let choices = [&["New egg", "Memorial", "Credits"], &pets[..]].concat();
    assert_eq!(title["choices"], serde_json::json!(choices));
    for script in pets.into_iter().chain(["5", "new egg\nblob\ntom"]) {
        let run = sandbox.run("pet --json --strict", script).ok();
        assert_eq!(run.named("resumed")[0]["kind"], "cat", "{script}");
    }
}

#[test]
fn the_clock_is_chosen_at_hatching_and_can_be_changed() {
    let sandbox = Sandbox::new();
    let clock = |args: &str, script| {
        sandbox
            .run(&format!("pet --json --strict {args}"), script)
            .ok()
            .state()["clock"]
            .clone()
    };
    assert_eq!(clock("", "1\nclock always\nblob\nTom\n"), "always");
    assert_eq!(clock("--name Tom", ""), "always");
    assert_eq!(clock("--name Tom", "clock playing\n"), "playing");
    // The month before the change was spent on the old clock.
    let later = "pet --json --name Tom --clock always --now 2030-02-01T12:00:00Z";
    let state = sandbox.run(later, "").state();
    assert_eq!(state["clock"], "always");
    assert_eq!(state["age_days"], 0);
}

#[test]
fn a_clock_that_went_backwards_passes_no_time_even_when_it_comes_forward_again() {
    let sandbox = Sandbox::new();
    let hatched = sandbox
        .run("pet --name Tom --clock always --json", "")
        .state();
    for now in ["2029-01-01T00:00:00Z", "2030-01-01T12:00:00Z"] {
        let run = sandbox.run(&format!("pet --name Tom --json --now {now}"), "");
        assert_eq!(run.state(), hatched);
    }
}

#[test]
fn an_absence_past_ten_years_is_refused_and_costs_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --clock always", "").ok();
    let save = sandbox.read("saves/pet/tom.json");
    let run = sandbox.run("pet --name Tom --now 2040-01-03T12:00:00Z", "");
    run.fails(2, "limit of 10 years");
    assert_eq!(sandbox.read("saves/pet/tom.json"), save);
    let run = sandbox.run("pet --name Tom --json --now 2040-01-01T12:00:00Z", "");
    assert_eq!(run.ok().state()["alive"], false);
}

#[test]
fn the_memorial_outlasts_a_new_pet_of_the_same_name() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom", "wait 14d\nn\n").ok();
    let run = sandbox
        .run("pet --name Tom --json --strict", "y\ncat\nTom\n")
        .ok();
    assert_eq!(run.named("prompt")[0]["id"], "farewell");
    assert_eq!(run.state()["alive"], true);
    let memorial = sandbox
        .run("pet --json", "memorial\n")
        .named("memorial")
        .remove(0);
    let pets = memorial["pets"].as_array().unwrap();
    assert_eq!((pets.len(), pets[0]["kind"].as_str()), (1, Some("blob")));
}

#[test]
fn status_is_one_line_that_is_up_to_date_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let status = |args: &str| sandbox.run(&format!("pet status {args}"), "").ok().stdout;
    assert_eq!(status(""), "No pet yet\n");
    assert!(!sandbox.path("saves").exists());

    sandbox
        .run("pet --name Zed --now 2029-01-01T00:00:00Z", "light\n")
        .ok();
    sandbox
        .run("pet --name Tom --clock always --seed 1", "")
        .ok();
    let files = || {
        let entries = fs::read_dir(sandbox.path("saves/pet")).unwrap().flatten();
        Vec::from_iter(entries.map(|e| (e.path(), e.metadata().unwrap().modified().unwrap())))
    };
    let (before, later) = (files(), "--now 2030-01-01T15:00:00Z");
    assert_eq!(status(""), "Tom (^v^) content\n");
    assert_eq!(status("--name zed"), "Zed (-.-) asleep\n");
    assert_eq!(status(later), "Tom (OoO) hungry ! @@\n");
    assert_eq!(
        status(&format!("--plain {later}")),
        "Tom: hungry, calling, 2 droppings\n"
    );
    let foreseen = sandbox
        .run(&format!("pet status --json {later}"), "")
        .state();
    sandbox
        .run("pet status --name Bob", "")
        .fails(2, "no pet called \"Bob\"");
    assert_eq!(files(), before);
    assert_eq!(
        sandbox
            .run(&format!("pet --name Tom --json {later}"), "")
            .state(),
        foreseen
    );
}

#[test]
fn a_kind_typed_at_the_title_hatches_that_kind_unless_a_pet_has_the_name() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("pet --json --strict", "cat\nBlob\n").ok();
    assert_eq!(run.state()["kind"], "cat");
    let run = sandbox.run("pet --json --strict", "blob\n").ok();
    assert_eq!(run.named("resumed")[0]["name"], "Blob");
}

#[test]
fn bad_options_name_their_cause() {
    pocket("pet --name Bartholomew", "").fails(2, "1 to 10 characters");
    pocket("pet --kind dog", "").fails(2, "blob, cat");
    pocket("pet --clock never", "").fails(2, "playing, always");
}

#[test]
fn everyday_words_are_understood() {
    for (answer, event) in [
        ("sleep", "light"),
        ("go to bed", "light"),
        ("wake up", "light"),
        ("give apple", "ate"),
        ("give Tom an apple", "ate"),
        ("feed the apple to Tom", "ate"),
        ("give medicine", "medicine"),
        ("give it a hug", "stroked"),
    ] {
        for menu in ["", "market"] {
            let run = pocket(
                "pet --name Tom --json --strict",
                format!("{menu}\n{answer}"),
            );
            assert_eq!(run.ok().named(event).len(), 1, "{answer}");
        }
    }
}

#[test]
fn help_leads_with_what_matters_now() {
    let help = |answers: &str| {
        let run = pocket("pet --name Tom --seed 1 --json", format!("{answers}\nhelp"));
        run.named("help")[0]["text"].as_str().unwrap().to_owned()
    };
    let hungry = help("wait 3h");
    assert!(
        hungry.starts_with("Try `feed rice bowl`: it could eat.\nTry `clean`"),
        "{hungry}"
    );
    assert!(!hungry.contains("buy banana"), "{hungry}");
    assert!(help("sleep").starts_with("Try `light`"));
}
