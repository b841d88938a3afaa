//! `pocket completions`

use std::io::{self, Write};

use anyhow::Result;

use crate::runtime::Status;
use crate::{
    cli::{self, completions::CompletionsArgs},
    runtime::Registry,
};

pub fn run(args: &CompletionsArgs, registry: Registry) -> Result<Status> {
    // Through a buffer, because `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut cli::command(registry),
        "pocket",
        &mut script,
    );
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
