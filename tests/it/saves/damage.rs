//! Saves that cannot simply be loaded.

use std::fs;

use serde_json::{Value, json};

use super::{BACKUP, SAVE, TOM, twice_fed};
use crate::{bugtest::files, support::Sandbox};

fn edited(sandbox: &Sandbox, pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&sandbox.read(SAVE)).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[track_caller]
fn is_refused_untouched(sandbox: &Sandbox, command: &str, cause: &str) {
    let before = files(sandbox);
    assert_eq!(sandbox.run(command, "help\n").fails(2, cause).stdout, "");
    assert!(files(sandbox) == before);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_one_loaded() {
    let sandbox = twice_fed();
    let (good, previous) = (sandbox.read(SAVE), sandbox.read(BACKUP));
    let edit = |pointer, value| edited(&sandbox, pointer, value).into_bytes();
    let damaged = [
        Vec::new(),
        good.as_bytes()[..good.len() / 2].to_vec(),
        vec![0; 4096],
        b"\xff\xfe\x00\xd8".to_vec(),
        "[".repeat(100_000).into_bytes(),
        edit("/state/pet/hunger", json!(6)),
        edit("/state/pet/money", json!(-1)),
        edit("/state/pet/health", json!(0)),
        edit("/state/pet/form", json!("Dragon")),
        edit("/state/pet/form", json!("Tabby")),
        edit("/state/pet/name", json!("\u{1b}[2J")),
        edit("/state/pet/lived_ms", json!(u64::MAX)),
        edit("/state/belongings/bought", json!(["Pony"])),
        edit("/state/dice", json!({"s": [0, 0, 0, 0]})),
        edit("/saved_at", json!("yesterday")),
    ];
    for (number, bytes) in (1..).zip(&damaged) {
        sandbox.write(SAVE, bytes);
        sandbox.write(BACKUP, &previous);
        sandbox.run("pet status", "").ok();
        let run = sandbox
            .run(TOM, "")
            .fails(0, "The previous save was loaded");
        assert_eq!(run.state()["hunger"], 4, "case {number}");
        assert!(run.stderr.contains(&format!("tom.json.damaged-{number}")));
    }
    for (number, bytes) in (1..).zip(damaged) {
        assert!(fs::read(sandbox.path(&format!("{SAVE}.damaged-{number}"))).unwrap() == bytes);
    }
}

#[test]
fn with_the_backup_damaged_too_both_are_kept_and_a_new_game_starts() {
    let sandbox = twice_fed();
    sandbox.write(SAVE, "one");
    assert_eq!(sandbox.run("pet status --json", "").state()["hunger"], 4);
    sandbox.write(BACKUP, "two");
    sandbox.run("pet status", "").fails(2, "is damaged");
    let run = sandbox.run(TOM, "").fails(0, "this is a new game");
    assert_eq!(run.state()["hunger"], 3);
    let kept = [SAVE, BACKUP].map(|file| sandbox.read(&format!("{file}.damaged-1")));
    assert_eq!(kept, ["one", "two"]);
}

#[test]
fn extreme_but_possible_figures_play_on() {
    let sandbox = twice_fed();
    for counter in ["hunger", "happiness", "health", "review", "whim", "grace"] {
        let pointer = format!("/state/pet/countdowns/{counter}");
        sandbox.write(SAVE, edited(&sandbox, &pointer, json!(u32::MAX)));
    }
    sandbox.write(
        SAVE,
        edited(
            &sandbox,
            "/state/pet/lived_ms",
            json!(999_999_999_000_000_u64),
        ),
    );
    sandbox.write(
        SAVE,
        edited(&sandbox, "/state/pet/money", json!(999_999_999)),
    );
    let run = sandbox
        .run(TOM, "wait 10y\nplay left or right\n1\n1\n1\n1\n1\n")
        .ok();
    assert_eq!(
        (run.stderr.as_str(), &run.state()["money"]),
        ("", &json!(999_999_999))
    );
}

#[test]
fn a_save_as_an_editor_writes_it_loads() {
    let sandbox = twice_fed();
    let text = format!("\u{feff}{}", sandbox.read(SAVE).replace('\n', "\r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        sandbox.write(SAVE, bytes);
        assert_eq!(sandbox.run(TOM, "").ok().state()["hunger"], 5);
    }
}

#[test]
fn a_newer_save_is_refused_but_still_listed() {
    let sandbox = twice_fed();
    sandbox.write(SAVE, edited(&sandbox, "/version", json!(99)));
    sandbox.write(SAVE, edited(&sandbox, "/state", json!("something new")));
    is_refused_untouched(&sandbox, TOM, "newer version");
    sandbox.run("pet", "tom\n").fails(2, "newer version");
    assert_eq!(
        sandbox.run("saves list --json", "").named("save")[0]["name"],
        "Tom"
    );
}

#[test]
fn a_save_may_be_8_mib_and_no_more() {
    let sandbox = twice_fed();
    let padded = |save: String, size: usize| format!("{save}{}", " ".repeat(size - save.len()));
    sandbox.write(SAVE, padded(sandbox.read(SAVE), 8 << 20));
    assert_eq!(sandbox.run(TOM, "").ok().state()["hunger"], 5);
    sandbox.write(SAVE, padded(sandbox.read(SAVE), (8 << 20) + 1));
    is_refused_untouched(&sandbox, TOM, "limit of 8 MiB");
}

#[test]
fn a_save_that_needs_a_missing_pack_is_refused_until_it_is_given() {
    let sandbox = twice_fed();
    let pea = "Pea: {course: meal, supply: {once: {price: 1}}, bites: [o]}";
    sandbox.write("peas/pet/foods.yaml", pea);
    let with_pack = format!("{TOM} --data peas");
    sandbox.run(&with_pack, "buy pea\n").ok();
    is_refused_untouched(&sandbox, TOM, "needs the pack \"peas\"");
    sandbox.run("pet status", "").ok();
    assert_eq!(sandbox.run(&with_pack, "").ok().state()["money"], 149);

    // No pack excuses a meter out of its range.
    sandbox.write(SAVE, edited(&sandbox, "/state/pet/hunger", json!(6)));
    sandbox.run(&with_pack, "").fails(0, "set aside");
}

/// Makes the pack `odd` turn the baby blob into a child, so that a Drip is no longer a baby.
fn outgrow_drip(sandbox: &Sandbox) {
    let forms = "Drip: {kind: blob, stage: child}\nPudding: {kind: blob, stage: baby}";
    sandbox.write("odd/pet/forms.yaml", forms);
}

#[test]
fn a_save_that_a_new_pack_does_not_fit_is_refused_and_plays_without_it() {
    let sandbox = twice_fed();
    outgrow_drip(&sandbox);
    for command in [TOM, "pet status"] {
        let with_pack = format!("{command} --data odd");
        is_refused_untouched(&sandbox, &with_pack, "play it without --data");
    }
    assert_eq!(sandbox.run(TOM, "").ok().state()["hunger"], 5);
}

#[test]
fn a_save_is_refused_for_as_long_as_an_edit_to_its_pack_stands() {
    let (sandbox, with_pack) = (Sandbox::new(), format!("{TOM} --data odd"));
    sandbox.write("odd/pet/rules.yaml", "prize: 99");
    sandbox.run(&with_pack, "feed cake\n").ok();
    outgrow_drip(&sandbox);
    is_refused_untouched(&sandbox, &with_pack, "undo the change to the pack");
    fs::remove_file(sandbox.path("odd/pet/forms.yaml")).unwrap();
    assert_eq!(sandbox.run(&with_pack, "").ok().state()["hunger"], 4);
}

#[test]
fn a_backup_that_still_fits_an_edited_pack_is_loaded_only_when_the_save_is_removed() {
    let (sandbox, with_pack) = (Sandbox::new(), format!("{TOM} --seed 1 --data odd"));
    sandbox.write("odd/pet/rules.yaml", "teen_at: 361");
    sandbox.run(&with_pack, "wait 7h\n").ok();
    let swapped = "Gloop: {kind: blob, stage: adult}\nSludge: {kind: blob, stage: teen}";
    sandbox.write("odd/pet/forms.yaml", swapped);
    is_refused_untouched(&sandbox, &with_pack, "no longer fits the pack \"odd\"");
    fs::remove_file(sandbox.path(SAVE)).unwrap();
    let run = sandbox.run(&with_pack, "").fails(0, "previous save");
    assert_eq!(run.state()["form"], "Drip");
}

#[test]
fn a_save_and_backup_that_both_miss_the_built_in_data_are_refused() {
    let sandbox = twice_fed();
    let retired = edited(&sandbox, "/state/pet/form", json!("Dodo"));
    sandbox.write(SAVE, &retired);
    sandbox.write(BACKUP, &retired);
    is_refused_untouched(&sandbox, TOM, "the version that wrote it");
}

#[test]
fn nothing_is_set_aside_when_the_backup_is_refused() {
    let sandbox = twice_fed();
    sandbox.write(BACKUP, edited(&sandbox, "/version", json!(99)));
    sandbox.write(SAVE, "{");
    is_refused_untouched(&sandbox, TOM, "newer version");
}

#[test]
fn a_save_that_took_nothing_from_its_pack_plays_without_it() {
    let sandbox = Sandbox::new();
    sandbox.write("rich/pet/rules.yaml", "prize: 99");
    sandbox
        .run(&format!("{TOM} --data rich"), "feed cake\n")
        .ok();
    assert_eq!(sandbox.run(TOM, "").ok().state()["hunger"], 4);
}
