//! Upgrades the stored JSON of an older format, before it is read.

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    engine::{Migration, SaveState},
    json,
};

pub(super) fn upgrade<S: SaveState, File: DeserializeOwned>(text: &str, from: u64) -> Result<File> {
    let mut file: Value = serde_json::from_str(text)?;
    let steps: &[Migration] = &S::MIGRATIONS[from as usize - 1..];
    let state = file.get_mut("state").context("it has no state")?;
    for step in steps {
        step(state).context("a part of its state is missing")?;
    }
    // As text, so that each save's reader is compiled for text alone.
    serde_json::from_str(&file.to_string()).map_err(|error| anyhow!(json::without_place(&error)))
}
