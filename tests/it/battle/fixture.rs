//! Two made-up Pokémon, for playing single turns with fixed dice.
//!
//! Unless a test says otherwise they have 200 HP, an attack of 5 and no defence, never miss and
//! never land a critical hit, and the player is the faster. So a hit takes one roll.

use pocket_arcade::{
    content::{self, Id, Pack},
    engine::FixedDice,
    games::pokemon::{
        Outcome,
        battle::{Action, BattleSetup, BattleState, Fighter, Scaling, Side, Sides},
        data::{BattleData, RuleSet},
    },
};
use serde_json::{Value, json};

/// The move under test.
pub const TRIAL: Action = Action::Move(0);
/// A plain move with a power of 1.
pub const TAP: Action = Action::Move(1);
pub const WAIT: Action = Action::Pass;

pub struct TestBattle {
    pub setup: BattleSetup,
    pub battle: BattleState,
}

impl TestBattle {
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
        let [player, foe] =
            ["Ace", "Rival"].map(|id| Fighter::new(data.species(&Id::new(id)), Scaling::default()));
        let setup = BattleSetup::one_on_one(data, rules, Sides { player, foe });
        let battle = setup.start();
        Self { setup, battle }
    }

    pub fn with_hp(mut self, player: u32, foe: u32) -> Self {
        self.battle.active_mut(Side::Player).hp = player;
        self.battle.active_mut(Side::Foe).hp = foe;
        self
    }

    /// Plays a turn that must use exactly these rolls. Each event comes back in a few words.
    #[track_caller]
    pub fn turn(&mut self, player: Action, foe: Action, rolls: &[u32]) -> Vec<String> {
        let (mut dice, mut events) = (FixedDice::new(rolls), Vec::new());
        let orders = Sides { player, foe };
        self.setup
            .step(&mut self.battle, orders, &mut dice, &mut events);
        events[1..]
            .iter()
            .map(|event| brief(&json!(event)))
            .collect()
    }

    pub fn hp(&self) -> (u32, u32) {
        (
            self.battle.active(Side::Player).hp,
            self.battle.active(Side::Foe).hp,
        )
    }

    pub fn forced_action(&self) -> Option<Action> {
        self.setup.forced_action(&self.battle, Side::Player)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.setup.outcome(&self.battle)
    }
}

/// Such as `player hit 30` or `foe sap poison 20`.
pub fn brief(event: &Value) -> String {
    let fields = [
        "side", "event", "cause", "status", "stat", "damage", "amount", "value", "speed",
    ];
    let present = fields.iter().filter_map(|field| event.get(field));
    let words = present.map(|value| value.to_string().replace('"', ""));
    words.collect::<Vec<_>>().join(" ")
}
