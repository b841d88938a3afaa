//! Whose save a mode uses when the command line names nobody.

use crate::{
    engine::Name,
    runtime::{Launcher, Start},
};

pub fn unnamed() -> Name {
    Name::new("Trainer", Name::LONGEST).expect("it is a valid name")
}

/// A script that names nobody must neither depend on a person's save nor change it.
pub fn start(name: Option<Name>, launcher: &Launcher) -> Start {
    Start {
        direct: name.is_some(),
        name: name.or_else(|| launcher.is_live().then(unnamed)),
    }
}
