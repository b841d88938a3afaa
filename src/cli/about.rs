//! The arguments of `pocket credits` and `pocket man`.

use std::path::PathBuf;

use clap::Args;

const MAN_EXAMPLES: &str = "\
Examples:
  pocket man | man -l -
  pocket man ~/.local/share/man/man1";

#[derive(Args)]
#[command(after_help = "Examples:\n  pocket credits")]
pub struct CreditsArgs {}

#[derive(Args)]
#[command(after_help = MAN_EXAMPLES)]
pub struct ManArgs {
    /// Write a page for every command there, in place of printing the main one
    pub dir: Option<PathBuf>,
}
