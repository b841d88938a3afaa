//! Scripted keepers, who see only the state and the events, bring up every form.

use std::collections::BTreeSet;

use super::{PetDriver, hatch, play_to_end};
use crate::support::{built_in, named};
use pocket_arcade::games::pet::data::{Biology, Kind};
use serde_json::Value;

#[derive(Clone, Copy)]
struct Keeper {
    visits_every: u32,
    food: &'static str,
    cleans: bool,
    plays: bool,
    disciplines: bool,
    /// Plays the pet down to this weight, and no further.
    slims_to: Option<u64>,
}

const DEVOTED: Keeper = Keeper {
    visits_every: 1,
    food: "rice bowl",
    cleans: true,
    plays: true,
    disciplines: false,
    slims_to: None,
};
const STRICT: Keeper = Keeper {
    disciplines: true,
    ..DEVOTED
};
const ATHLETIC: Keeper = Keeper {
    slims_to: Some(22),
    ..STRICT
};
const SLOPPY: Keeper = Keeper {
    visits_every: 12,
    cleans: false,
    plays: false,
    food: "cake",
    ..DEVOTED
};
const OVERFEEDING: Keeper = Keeper {
    food: "cake",
    plays: false,
    ..DEVOTED
};

impl Keeper {
    fn visit(self, tom: &mut PetDriver) {
        let count = |tom: &PetDriver, field: &str| tom.state()[field].as_u64().unwrap();
        let state = tom.state();
        if state["sick"] == true {
            tom.answer("medicine");
        }
        if self.cleans {
            tom.answer("clean");
        }
        let is_false_call =
            state["calling"] == true && state["mood"] != "hungry" && state["mood"] != "bored";
        if self.disciplines && is_false_call {
            tom.answer("discipline");
        }
        while count(tom, "hunger") < 5 {
            // A slimming keeper first fattens the pet up, so that there is weight to play off.
            let too_light = self
                .slims_to
                .is_some_and(|weight| count(tom, "weight") < weight);
            let food = if too_light { "cake" } else { self.food };
            tom.answer(&format!("feed {food}"));
        }
        let too_heavy = |tom: &PetDriver| {
            self.slims_to
                .is_some_and(|weight| count(tom, "weight") > weight)
        };
        while self.plays && (count(tom, "happiness") < 5 || too_heavy(tom)) {
            play_to_end(tom, "left or right");
        }
    }

    /// Returns the `evolved` events of so many hours.
    fn keep(self, tom: &mut PetDriver, hours: u32) -> Vec<Value> {
        let visits = (0..hours / self.visits_every).flat_map(|_| {
            self.visit(tom);
            named(
                &tom.answer(&format!("wait {}h", self.visits_every)),
                "evolved",
            )
        });
        visits.collect()
    }
}

/// Each upbringing is one keeper for two days, and another until the pet is grown.
fn forms_reached(kind: Kind, seed: u64) -> Vec<[String; 2]> {
    let half_hearted = Keeper {
        food: "rice bowl",
        ..SLOPPY
    };
    let upbringings = [
        (DEVOTED, DEVOTED),
        (STRICT, STRICT),
        (ATHLETIC, ATHLETIC),
        (half_hearted, half_hearted),
        (SLOPPY, DEVOTED),
        (OVERFEEDING, OVERFEEDING),
    ];
    let bring_up = |(first, second): (Keeper, Keeper)| {
        let mut tom = hatch(kind, seed);
        let growth = [first.keep(&mut tom, 48), second.keep(&mut tom, 60)].concat();
        let stages: Vec<&Value> = growth.iter().map(|event| &event["stage"]).collect();
        assert_eq!(stages, ["child", "teen", "adult"]);
        [1, 2].map(|n| growth[n]["to"].as_str().unwrap().to_owned())
    };
    upbringings.map(bring_up).into()
}

#[test]
fn each_upbringing_has_its_own_form_and_together_they_reach_all() {
    let blobs = forms_reached(Kind::Blob, 1);
    let adults: Vec<&str> = blobs.iter().map(|[_, adult]| adult.as_str()).collect();
    assert_eq!(
        adults,
        [
            "Blossom",
            "Sir Wobble",
            "Comet",
            "Sludge",
            "Jelly",
            "Dumpling"
        ]
    );

    let young = ["Drip", "Pudding", "Bean", "Kitten"].map(String::from);
    let grown = [blobs, forms_reached(Kind::Cat, 2)].concat().concat();
    let all = built_in::<Biology>().forms.ids().map(|id| id.to_string());
    let reached: BTreeSet<String> = grown.into_iter().chain(young).collect();
    assert_eq!(reached, all.collect());
}

#[test]
fn it_is_grown_after_four_and_a_half_days() {
    let mut tom = hatch(Kind::Cat, 1);
    DEVOTED.keep(&mut tom, 107);
    assert_eq!(tom.state()["stage"], "teen");
    DEVOTED.keep(&mut tom, 1);
    assert_eq!(tom.state()["stage"], "adult");
    assert_eq!(tom.state()["age_days"], 4);
}

#[test]
fn an_absent_keeper_loses_it_to_neglect_and_a_sweet_tooth_to_its_diet() {
    let cause = |events: Vec<Value>| named(&events, "died")[0]["cause"].clone();
    assert_eq!(cause(hatch(Kind::Blob, 1).answer("wait 14d")), "neglect");

    let mut tom = hatch(Kind::Cat, 1);
    for answer in ["feed chocolate", "feed chocolate", "wait 2h"] {
        tom.answer(answer);
    }
    assert_eq!(cause(tom.answer("feed chocolate")), "diet");
    assert_eq!(tom.state()["alive"], false);
}
