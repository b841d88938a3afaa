//! The arguments of `pocket today`.

use clap::Args;

use crate::{engine::Name, runtime::parse_name};

const EXAMPLES: &str = "\
Examples:
  pocket today
  echo 'pocket today --short' >> ~/.bashrc";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct TodayArgs {
    /// Whose streak to show [default: whoever is playing]
    #[arg(long, value_name = "TRAINER", value_parser = parse_name::<{ Name::LONGEST }>)]
    pub name: Option<Name>,
    /// One line, for people who open many shells
    #[arg(long)]
    pub short: bool,
}
