//! The sounds that a game can ask for. Games name them; `audio` plays them.

use serde::Deserialize;
use strum::{Display, EnumIter, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Fades over to this loop. Asking for the loop that is playing changes nothing.
    Music(Track),
    /// Plays once, with the loop turned down beneath it.
    Jingle(Jingle),
    /// Plays once, over the loop.
    Effect(Effect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Track {
    Title,
    Battle,
    Boss,
    Route,
    Town,
    Dungeon,
    Pet,
    Lullaby,
    Duel,
    Draft,
    Gauntlet,
    League,
    Delve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Jingle {
    Victory,
    Defeat,
    Level,
    Catch,
    Evolution,
    Badge,
    Clear,
    Birthday,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Effect {
    Click,
    Hit,
    SuperHit,
    Faint,
    Eat,
    Call,
    Dice,
    Guard,
    Switch,
    Coin,
    Trap,
}
