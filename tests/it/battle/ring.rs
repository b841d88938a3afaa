//! Two made-up Pokémon, for playing single turns with fixed dice.
//!
//! Unless a test says otherwise they have 200 HP, an attack of 5 and no defence, never miss and
//! never land a critical hit, and the player is the faster. So a hit takes one roll.

use pocket_arcade::{
    content::{self, Id, Pack},
    engine::FixedDice,
    games::pokemon::{
        Outcome,
        battle::{Bout, Duel, Fighter, Order, Sides},
        data::{BattleData, RuleSet},
    },
};
use serde_json::{Value, json};

/// The move under test.
pub const TRIAL: Order = Order::Move(0);
/// A plain move with a power of 1.
pub const TAP: Order = Order::Move(1);
pub const WAIT: Order = Order::Nothing;

pub struct Ring {
    pub duel: Duel,
    pub bout: Bout,
}

impl Ring {
    pub fn classic(trial: &str) -> Self {
        Self::new(RuleSet::Classic, trial, json!({}), json!({}))
    }

    pub fn full(trial: &str) -> Self {
        Self::new(RuleSet::Full, trial, json!({}), json!({}))
    }

    /// `trial` is a move's YAML, which both know; `player` and `foe` replace their figures.
    pub fn new(rules: RuleSet, trial: &str, player: Value, foe: Value) -> Self {
        let species = |speed: u32, changes: Value| {
            let mut fields = json!({
                "types": ["normal"], "hp": 200, "attack": 5, "defence": 0, "speed": speed,
                "accuracy": 100, "critical": 0, "moves": ["Trial", "Tap"],
            });
            let changes = changes.as_object().unwrap().clone();
            fields.as_object_mut().unwrap().extend(changes);
            fields
        };
        let pokemon = json!({"Ace": species(100, player), "Rival": species(60, foe)});
        let moves = format!("Trial: {{{trial}}}\nTap: {{type: normal, power: 1}}");
        let pack = Pack::of(&[
            ("battle/pokemon.yaml", &pokemon.to_string()),
            ("battle/moves.yaml", &moves),
        ]);
        let loaded = content::load::<BattleData>(&pack).unwrap_or_else(|why| panic!("{why}"));
        let data: &'static BattleData = Box::leak(Box::new(loaded));
        let [player, foe] = ["Ace", "Rival"].map(|id| Fighter::new(data.kit(&Id::new(id)), None));
        let duel = Duel::new(data, rules, Sides { player, foe });
        let bout = duel.bout();
        Self { duel, bout }
    }

    pub fn with_hp(mut self, player: u32, foe: u32) -> Self {
        (self.bout.vitals.player.hp, self.bout.vitals.foe.hp) = (player, foe);
        self
    }

    /// Plays a turn that must use exactly these rolls. Each event comes back in a few words.
    #[track_caller]
    pub fn turn(&mut self, player: Order, foe: Order, rolls: &[u32]) -> Vec<String> {
        let (mut dice, mut events) = (FixedDice::new(rolls), Vec::new());
        let orders = Sides { player, foe };
        self.duel
            .play_turn(&mut self.bout, orders, &mut dice, &mut events);
        events.iter().map(|event| brief(&json!(event))).collect()
    }

    pub fn hp(&self) -> (u32, u32) {
        (self.bout.vitals.player.hp, self.bout.vitals.foe.hp)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.duel.outcome(&self.bout)
    }
}

/// Such as `player hit 30` or `foe sap poison 20`.
fn brief(event: &Value) -> String {
    let fields = [
        "side", "event", "cause", "status", "stat", "damage", "amount", "value", "speed",
    ];
    let present = fields.iter().filter_map(|field| event.get(field));
    let words = present.map(|value| value.to_string().replace('"', ""));
    words.collect::<Vec<_>>().join(" ")
}
