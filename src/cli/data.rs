//! The arguments of `pocket data`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

const EXAMPLES: &str = "\
Examples:
  pocket data export my-pack               the built-in YAML, to read and edit
  pocket data import creatures.csv my-pack a spreadsheet of creatures
  pocket data check my-pack                every problem at once
  pocket battle --data my-pack             play it";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct DataArgs {
    #[command(subcommand)]
    pub action: Action,
}

#[derive(Subcommand)]
pub enum Action {
    /// Write the built-in YAML of all three games
    #[command(after_help = "Examples:\n  pocket data export my-pack")]
    Export {
        /// The folder to write; a file that was changed there is never overwritten
        dir: PathBuf,
    },
    /// List every problem in a pack
    #[command(after_help = "Examples:\n  pocket data check my-pack")]
    Check {
        /// The pack's folder
        dir: PathBuf,
    },
    /// Make a pack from a spreadsheet with one creature a row
    #[command(after_help = "Examples:\n  pocket data import creatures.xlsx my-pack")]
    Import {
        /// CSV, TSV, Markdown, XLSX or ODS, with Name, Type 1, HP, Attack and Move 1 to Move 4
        sheet: PathBuf,
        /// The pack's folder, new or not
        dir: PathBuf,
    },
}
