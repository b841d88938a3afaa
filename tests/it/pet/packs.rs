//! Packs that add to the pet, and packs that would break it.

use crate::support::Sandbox;
use pocket_arcade::{
    content::{Pack, load},
    games::pet::data::PetData,
};

fn problems(file: &str, text: &str) -> String {
    let pack = Pack::of(&[(&format!("pet/{file}.yaml"), text)]);
    load::<PetData>(&pack).err().expect("it loaded").to_string()
}

#[test]
fn a_pack_adds_a_food_and_a_form() {
    let sandbox = Sandbox::new();
    let food = "Pea: {course: meal, supply: home, health: {blob: 7}, bites: [o, .]}";
    sandbox.write("pack/pet/foods.yaml", food);
    sandbox.write(
        "pack/pet/forms.yaml",
        "Pod: {kind: blob, stage: child, needs: {care: -20}}",
    );
    sandbox.write(
        "pack/pet/portraits.yaml",
        "Pod: {face: {eye: o, mouth: u}, frames: [(EUE)]}",
    );
    let run = sandbox
        .run(
            "pet --name Tom --data pack --json --seed 1",
            "feed pea\nwait 6h\n",
        )
        .ok();
    assert_eq!(run.named("ate")[0]["health_change"], 7);
    assert_eq!(run.state()["form"], "Pod");
}

#[test]
fn a_pack_that_could_strand_or_hide_a_pet_is_refused_with_a_hint() {
    for (file, text, hint) in [
        (
            "forms",
            "Gloop: {kind: blob, stage: teen, needs: {care: 1}}",
            "one teen blob without",
        ),
        (
            "forms",
            "Drip: {kind: cat, stage: baby}",
            "one baby blob without",
        ),
        (
            "forms",
            "Pod: {kind: blob, stage: teen}",
            "add it to portraits.yaml",
        ),
        (
            "forms",
            "Loaf: {kind: cat, stage: adult, needs: {from: Sprout}}",
            "never grows into",
        ),
        (
            "forms",
            "Loaf: {kind: cat, stage: adult, needs: {weight: 9, weight_up_to: 8}}",
            "no weight fits",
        ),
        (
            "portraits",
            "Drip: {face: {eye: o, mouth: u}, frames: []}",
            "draw at least one",
        ),
        (
            "foods",
            "Pea: {course: meal, supply: home, bites: []}",
            "draw at least one",
        ),
        (
            "games",
            "Tag: {rules: pointing, about: x, toy: {name: Cake, price: 1}}",
            "already sells",
        ),
        (
            "market",
            "Kite: {kind: toy, birthday: 1, about: x, frames: [x]}",
            "a hat or furniture",
        ),
        (
            "market",
            "Fez: {kind: hat, about: x, frames: []}",
            "draw at least one",
        ),
        (
            "wishes",
            "Pear: {wants: {eat: Aple}, says: x}",
            "did you mean `Apple`",
        ),
        (
            "visitors",
            "Al: {about: x, from_day: 1, art: x, lines: []}",
            "nothing to say",
        ),
        ("rules", "tires_every: 0", "from 1 to 10080"),
    ] {
        let found = problems(file, text);
        assert!(found.contains(hint), "{text}: {found}");
    }
}
