//! The arguments of `pocket music`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

const EXAMPLES: &str = "\
Examples:
  pocket music list
  pocket music play town
  pocket music export battle battle.wav";

const PLAY_EXAMPLES: &str = "\
Examples:
  pocket music play town --repeat --volume 40
  pocket music play battle --music ~/my-tunes
  pocket music play sketch.score";

const EXPORT_EXAMPLES: &str = "\
Examples:
  pocket music export battle battle.wav
  pocket music export sketch.score sketch.wav";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct MusicArgs {
    #[command(subcommand)]
    pub command: Option<MusicCommand>,
}

#[derive(Subcommand)]
pub enum MusicCommand {
    /// Show the built-in loops, jingles and effects
    #[command(after_help = "Examples:\n  pocket music list\n  pocket music list --json")]
    List,
    /// Play a track once through
    #[command(after_help = PLAY_EXAMPLES)]
    Play {
        /// A name from the list, or a .score file
        track: PathBuf,
        /// Go round until Ctrl-C
        #[arg(long)]
        repeat: bool,
    },
    /// Write one loop of a track as a 16-bit WAV file
    #[command(after_help = EXPORT_EXAMPLES)]
    Export {
        /// A name from the list, or a .score file
        track: PathBuf,
        /// The file to write, or to replace
        #[arg(value_name = "FILE.wav")]
        file: PathBuf,
    },
}
