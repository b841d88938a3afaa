//! Brings older saves up to date.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Creature, State, data::AdventureData, state::Battle};
use crate::{
    engine::{InvalidSave, NullSink},
    games::pokemon::battle::{BattleState, Fighter, FighterState, migrate},
};

/// What is left to do of format 2, since it takes the game's data. That format had less HP and
/// other PP outside a trainer's battle, and hidden dice in a wild one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Format2 {
    encounter: Option<Encounter>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Encounter {
    foe: Creature,
    boss: bool,
    battle: BattleState,
}

/// Format 2 has the whole party in the battle's state.
pub fn add_teams(state: &mut Value) -> Option<()> {
    let party = state.get("party")?.as_array()?.iter();
    let party = party.map(|it| it["vitals"].clone()).collect();
    let encounter = state.get_mut("encounter").filter(|it| !it.is_null());
    encounter.map_or(Some(()), |encounter| {
        let active = encounter.as_object_mut()?.shift_remove("active")?;
        migrate::to_teams(encounter, Some((party, active)))
    })
}

/// Format 3 has one kind of battle, and belongings. [`State::upgraded`] finishes the work.
pub fn to_one_battle(state: &mut Value) -> Option<()> {
    let fields = state.as_object_mut()?;
    let (encounter, duel) = (
        fields.shift_remove("encounter"),
        fields.shift_remove("duel"),
    );
    let battle = duel.filter(|it| !it.is_null()).map(
        |it| json!({"against": {"trainer": it["trainer"]}, "fight": it["fight"], "dice": it["dice"]}),
    );
    let added = json!({
        "battle": battle, "format_2": {"encounter": encounter},
        "coins": 0, "charms": [], "setbacks": 0, "is_capped": false,
    });
    fields.extend(added.as_object()?.clone());
    Some(())
}

impl State {
    /// Everyone keeps their share of HP and PP, and trainers already beaten pay up.
    pub(super) fn upgraded(mut self, world: &'static AdventureData) -> Result<Self, InvalidSave> {
        let Some(old) = self.format_2.take() else {
            return Ok(self);
        };
        for creature in self.party.iter_mut().chain(&mut self.boxed) {
            creature.vitals = rescaled(world, creature, creature.vitals)?;
        }
        self.coins = world.rules.money.start.get();
        for id in &self.beaten {
            let team = &world.trainers.validate(id)?.team;
            let levels: u32 = team.iter().map(|it| it.level.get()).sum();
            self.coins += levels * world.rules.money.per_level.get();
        }
        if let Some(Encounter {
            foe,
            boss,
            mut battle,
        }) = old.encounter
        {
            let teams = &mut battle.teams;
            InvalidSave::unless(!self.party.is_empty(), "nobody in the party can battle")?;
            teams.player.members = self.party.iter().map(|it| it.vitals).collect();
            teams.foe.members[0] = rescaled(world, &foe, teams.foe.members[0])?;
            let mut wild = Battle::wild_one(world, &self, &foe, boss);
            wild.fight.battle = battle;
            let setup = wild.fight.setup(&world.battle);
            setup.validate(&battle)?;
            setup.roll_dice(&mut wild.fight.battle, &mut wild.dice, &mut NullSink);
            self.battle = Some(Box::new(wild));
        }
        self.copy_vitals();
        Ok(self)
    }
}

/// Rounded up, so that nothing is lost.
fn rescaled(
    world: &'static AdventureData,
    creature: &Creature,
    mut vitals: FighterState,
) -> Result<FighterState, InvalidSave> {
    creature.validate_ids(world)?;
    let (data, entrant) = (&world.battle, creature.entrant(world));
    let mut old = Fighter::new(data.species(&entrant.species), entrant.scaling);
    old.moves = entrant.moves.iter().map(|id| data.known(id)).collect();
    vitals.validate(&old)?;
    let (old, new) = (old.fresh(), entrant.fighter(data).fresh());
    let share = |left: u32, old: u32, new: u32| {
        (u64::from(left) * u64::from(new)).div_ceil(old.max(1).into())
    };
    vitals.hp = share(vitals.hp, old.hp, new.hp) as u32;
    for ((pp, old), new) in vitals.pp.iter_mut().zip(old.pp).zip(new.pp) {
        *pp = share((*pp).into(), old.into(), new.into()) as u8;
    }
    Ok(vitals)
}
