//! `--host` and `--join`: what the two programs agree on, before they play.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::{Duel, DuelView};
use crate::{
    engine::Name,
    games::pokemon::{
        battle::{MAX_TEAM, Side},
        data::BattleData,
        edition::Edition,
        trainer,
    },
    runtime::{Greeting, Launcher, Status, Way},
};

/// The host's `seed` and `size` are the ones that count.
#[derive(Serialize, Deserialize)]
struct Hello {
    edition: Edition,
    name: Name,
    seed: u64,
    size: usize,
    /// Of the two, it is the guest who is told to change.
    #[serde(skip)]
    is_guest: bool,
}

impl Greeting for Hello {
    const JOIN: &str = "pocket battle team --join";

    fn name(&self) -> &Name {
        &self.name
    }

    fn check(&self, theirs: &Self) -> Result<()> {
        let same = self.edition.check(theirs.edition);
        same.map_err(|difference| {
            let advice = if self.is_guest {
                difference.advice()
            } else {
                ""
            };
            anyhow!("they have {difference}{advice}")
        })?;
        ensure!(
            (1..=MAX_TEAM).contains(&theirs.size),
            "they ask for a size that no team has"
        );
        Ok(())
    }
}

pub fn play(way: Way, size: usize, name: Option<Name>, launcher: Launcher) -> Result<Status> {
    let data = launcher.data_cache.get::<BattleData>()?;
    let (side, role) = match way {
        Way::Host(_) => (Side::Player, "Host"),
        Way::Join(_) => (Side::Foe, "Guest"),
    };
    let known = || launcher.is_live().then(|| trainer::current(&launcher));
    let name = name.or_else(|| known().filter(|it| *it != trainer::unnamed()));
    let own = Hello {
        edition: data.edition(),
        name: name.unwrap_or_else(|| Name::new(role, Name::LONGEST).expect("it is a valid name")),
        seed: launcher.seed,
        size,
        is_guest: side == Side::Foe,
    };
    let (link, theirs) = match launcher.meet(way, &own)? {
        ControlFlow::Continue(met) => met,
        ControlFlow::Break(status) => return Ok(status),
    };
    let &Hello { seed, size, .. } = if side == Side::Player { &own } else { &theirs };
    let duel = Duel::new(data, size, seed, side, theirs.name);
    Launcher { seed, ..launcher }.play_shared(duel, DuelView::new(data, own.name), link)
}
