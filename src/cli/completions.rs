//! `pocket completions`

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::play::Status;

const EXAMPLES: &str = "\
Examples:
  source <(pocket completions bash)
  pocket completions fish > ~/.config/fish/completions/pocket.fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    shell: Shell,
}

pub fn run(args: &CompletionsArgs) -> Result<Status> {
    // Through a buffer, because `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "pocket", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
