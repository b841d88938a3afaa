//! Each of the 151 has a picture of its own.

use std::collections::BTreeSet;

use crate::support::built_in;
use pocket_arcade::games::pokemon::data::BattleData;

/// Every run of three characters in a row, which is the same wherever the picture stands.
fn strokes(sprite: &str) -> BTreeSet<&str> {
    let runs = sprite
        .lines()
        .flat_map(|row| (3..=row.len()).map(|end| &row[end - 3..end]));
    runs.filter(|run| run.trim().len() > 1).collect()
}

#[test]
fn each_is_plain_ascii_and_fits_28_by_10() {
    let data = built_in::<BattleData>();
    for id in data.pokemon.ids() {
        let sprite = data.sprite(id);
        assert!(
            sprite.is_ascii() && (4..=10).contains(&sprite.lines().count()),
            "{id}"
        );
        assert!(sprite.lines().all(|row| row.len() <= 28), "{id}");
    }
}

#[test]
fn no_two_are_near_copies() {
    let data = built_in::<BattleData>();
    let all: Vec<_> = data
        .pokemon
        .ids()
        .map(|id| (id, strokes(data.sprite(id))))
        .collect();
    for (index, (id, own)) in all.iter().enumerate() {
        for (other, theirs) in &all[..index] {
            let shared = 100 * own.intersection(theirs).count() / own.union(theirs).count();
            assert!(
                shared < 50,
                "{id} and {other} share {shared} % of their strokes"
            );
        }
    }
}

#[test]
fn a_silhouette_stands_in_only_for_a_packs_pokemon_without_a_picture() {
    let entries = super::dex_with_one_of_each_type();
    let sprites: BTreeSet<_> = entries.iter().map(|it| it["sprite"].to_string()).collect();
    assert!(sprites.len() == 151 + 18 && !sprites.contains("[]"));
}
