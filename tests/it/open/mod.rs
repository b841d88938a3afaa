//! The open rules, and the team battle.

mod balance;
mod board;
mod charms;
mod flow;
mod foes;
mod house_rules;
mod rules;
#[cfg(unix)]
mod terminal;

use pocket_arcade::{
    content::{self, Id, Pack},
    engine::{FixedDice, NullSink},
    games::pokemon::{
        battle::{Action, BattleSetup, BattleState, Scaling, Side, Sides},
        data::{BattleData, HouseRule},
        open::Roster,
    },
};
use serde_json::{Value, json};

use crate::battle::fixture::brief;

/// The move under test, and a plain one with a power of 1.
const TRIAL: Action = Action::Move(0);
const TAP: Action = Action::Move(1);

/// Two made-up teams of two. Each has 200 HP, an attack of 10 and no defence, and no move of its
/// own type unless the trial is. The player's are the faster, and are Normal; the foe's bench is Ground.
struct Table {
    setup: BattleSetup,
    battle: BattleState,
}

/// `trial` and `charm` are YAML fields.
fn made_up(trial: &str, charm: &str) -> &'static BattleData {
    let species = |kind, speed| json!({"types": [kind], "hp": 200, "attack": 10, "defence": 0, "speed": speed, "moves": ["Trial", "Tap"]});
    let pokemon = json!({
        "Ace": species("normal", 100), "Deuce": species("normal", 100),
        "Rival": species("normal", 60), "Mole": species("ground", 60),
    });
    let pack = Pack::of(&[
        ("battle/pokemon.yaml", &pokemon.to_string()),
        (
            "battle/moves.yaml",
            &format!("Trial: {{{trial}}}\nTap: {{type: dragon, power: 1}}"),
        ),
        (
            "battle/charms.yaml",
            &format!("Token: {{about: A test., {charm}}}"),
        ),
        ("battle/open_rules.yaml", "hp: 100"),
    ]);
    Box::leak(Box::new(content::load(&pack).unwrap()))
}

impl Table {
    /// The player holds the charm.
    fn with_charm(trial: &str, charm: &str, rolls: [u32; 2]) -> Self {
        Self::set(made_up(trial, charm), &[], &rolls)
    }

    fn set(data: &'static BattleData, rules: &[Id<HouseRule>], rolls: &[u32]) -> Self {
        let roster = |names: [&str; 2]| {
            Roster::of(
                data,
                &names.map(|it| data.species(&Id::new(it))),
                Scaling::default(),
            )
        };
        let mut rosters = Sides {
            player: roster(["Ace", "Deuce"]),
            foe: roster(["Rival", "Mole"]),
        };
        rosters.player.charms.push(Id::new("Token"));
        let setup = Roster::setup(&rosters, data).with_rules(rules);
        let mut battle = setup.start();
        setup.roll_dice(&mut battle, &mut FixedDice::new(rolls), &mut NullSink);
        Self { setup, battle }
    }

    fn new(trial: &str, rolls: [u32; 2]) -> Self {
        Self::with_charm(trial, "", rolls)
    }

    /// `rolls` are all that the turn may use, the next turn's two dice last.
    #[track_caller]
    fn turn(&mut self, player: Action, foe: Action, rolls: &[u32]) -> Vec<String> {
        let mut events = Vec::new();
        self.setup.step(
            &mut self.battle,
            Sides { player, foe },
            &mut FixedDice::new(rolls),
            &mut events,
        );
        let told = events.iter().map(|event| json!(event));
        told.filter(|it| it["event"] != "turn" && it["event"] != "dice")
            .map(|it| brief(&it))
            .collect()
    }

    fn dice(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.battle.teams[side].roll)
    }

    fn actions(&self, side: Side) -> Vec<Action> {
        self.setup.actions(&self.battle, side).collect()
    }

    fn position(&self, side: Side) -> Value {
        json!(self.setup.position(&self.battle, side))
    }
}
