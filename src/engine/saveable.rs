//! What a game says about its saves. The runtime finds, locks, upgrades and writes them.

use std::{fmt::Display, marker::PhantomData, ops::RangeInclusive, time::Duration};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Game, Name, Sink};

/// Names a game in its `start` event, and is the folder of its saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct GameId(pub &'static str);

impl Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.0)
    }
}

/// Rewrites a stored state into the next format. `None` if it does not have the shape expected.
pub type Migration = fn(&mut serde_json::Value) -> Option<()>;

/// Everything needed to go on from this very prompt, dice included.
pub trait SaveState: Serialize + DeserializeOwned {
    const GAME: GameId;
    /// The first takes format 1 to 2, and so on. Keep a file of each in `tests/fixtures`.
    const MIGRATIONS: &[Migration] = &[];
    const FORMAT: u64 = Self::MIGRATIONS.len() as u64 + 1;

    /// Whether the clock alone can change it. A wrong clock is then kept from doing so for good.
    fn follows_clock(&self) -> bool {
        false
    }

    /// Takes from the backup whatever a clock that was ahead may have cost this save.
    fn recover_from(&mut self, _backup: Self) {}

    /// The longest that this save can be left and still be resumed, where there is a limit.
    fn max_absence(&self) -> Option<Duration> {
        None
    }
}

pub trait Saveable: Game {
    type Save: SaveState;

    /// The save that a choice asks for. Such a choice goes to `load`, in place of `apply`.
    fn save_to_load(_choice: &Self::Choice) -> Option<&Name> {
        None
    }

    /// Checks that a save read from disk is one that the rules could have produced.
    fn validate(&self, save: &Self::Save) -> Result<(), InvalidSave>;

    /// Goes on from the save, or starts afresh under that name.
    fn load(
        &mut self,
        name: Name,
        found: Option<Resumed<Self::Save>>,
        events: &mut impl Sink<Self::Event>,
    );

    /// What to store under the name last loaded, once there is something to store.
    fn save(&self) -> Option<&Self::Save>;

    fn seed(&self) -> SeedSource {
        SeedSource::Save
    }
}

/// A game that is never saved, and whose dice are its own affair.
pub trait Unsaved: Game {
    const GAME: GameId;

    fn fixed_seed(&self) -> u64;
}

#[derive(Serialize, Deserialize)]
pub struct NoSave<G>(PhantomData<G>);

impl<G: Unsaved> SaveState for NoSave<G> {
    const GAME: GameId = G::GAME;
}

impl<G: Unsaved> Saveable for G {
    type Save = NoSave<G>;

    fn validate(&self, _: &Self::Save) -> Result<(), InvalidSave> {
        Ok(())
    }

    fn load(&mut self, _: Name, _: Option<Resumed<Self::Save>>, events: &mut impl Sink<G::Event>) {
        self.open(events);
    }

    fn save(&self) -> Option<&Self::Save> {
        None
    }

    fn seed(&self) -> SeedSource {
        SeedSource::Date(self.fixed_seed())
    }
}

/// Where the dice in play come from.
#[derive(Clone, Copy)]
pub enum SeedSource {
    /// The seed that the save began with.
    Save,
    /// One of many runs under a name, each with its own.
    Run(u64),
    /// The date or a code, over which `--seed` has no say.
    Date(u64),
}

pub struct Resumed<S> {
    pub save: S,
    /// Wall-clock time since the save was written; zero if the clock went backwards.
    pub away: Duration,
}

/// Why a save cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidSave {
    #[error("it mentions {0:?}, which is not in the game's data")]
    UnknownId(String),
    #[error("{0}")]
    Impossible(String),
}

impl InvalidSave {
    pub fn unless(holds: bool, otherwise: &str) -> Result<(), Self> {
        holds
            .then_some(())
            .ok_or_else(|| Self::Impossible(otherwise.to_owned()))
    }

    pub fn unless_within<N: PartialOrd + Display>(
        what: &str,
        value: N,
        range: RangeInclusive<N>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (low, high) = range.into_inner();
        let reason = format!("{what} is {value}, outside {low} to {high}");
        Err(Self::Impossible(reason))
    }
}
