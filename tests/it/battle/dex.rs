//! `pocket battle dex`

use serde_json::json;

use crate::support::pocket;

#[test]
fn an_entry_reads_well() {
    insta::assert_snapshot!(pocket("battle dex eevee", "").ok().stdout);
}

#[test]
fn the_list_has_a_line_or_an_object_for_each() {
    let list = pocket("battle dex", "").ok().stdout;
    assert_eq!(list.lines().count(), 151);
    assert!(list.lines().nth(24).unwrap().starts_with(" 25 Pikachu"));
    assert_eq!(
        pocket("battle dex --json", "").ok().named("pokemon").len(),
        151
    );
}

#[test]
fn an_entry_as_json_has_weaknesses_and_both_ends_of_its_evolution() {
    let entry = pocket("battle dex 75 --json", "").ok().events().remove(0);
    assert_eq!(
        (&entry["name"], &entry["types"]),
        (&json!("Graveler"), &json!(["rock", "ground"]))
    );
    assert_eq!(
        [
            &entry["weaknesses"]["water"],
            &entry["resistances"]["electric"]
        ],
        [4, 0]
    );
    assert_eq!(
        entry["evolves_from"],
        json!({"name": "Geodude", "level": 25, "item": null})
    );
    assert_eq!(entry["evolves_into"][0]["item"], "Link Stone");
}
