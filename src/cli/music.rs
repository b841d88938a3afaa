//! The arguments of `pocket music`.

use std::{ffi::OsString, path::PathBuf};

use clap::{Args, Subcommand};

const EXAMPLES: &str = "\
Examples:
  pocket music list
  pocket music play
  pocket music play town
  pocket music export battle battle.wav";

const PLAY_EXAMPLES: &str = "\
Examples:
  pocket music play
  pocket music play --music ~/my-tunes --shuffle
  pocket music play Porch Light
  pocket music play town --repeat --volume 40
  pocket music play battle --music ~/my-tunes
  pocket music play ~/Downloads/song.mp3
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
    /// Show the built-in loops, jingles and effects, or your own music
    #[command(
        after_help = "Examples:\n  pocket music list\n  pocket music list --json\n  pocket music list --music ~/my-tunes"
    )]
    List,
    /// Play a track once through, or be a jukebox
    #[command(after_help = PLAY_EXAMPLES)]
    Play {
        /// A name or title from the list, or files. A folder, or nothing, opens the jukebox
        track: Vec<OsString>,
        /// Go round until Ctrl-C
        #[arg(long)]
        repeat: bool,
        /// Start the jukebox in a random order
        #[arg(long)]
        shuffle: bool,
    },
    /// Write one loop of a track as a 16-bit WAV file
    #[command(after_help = EXPORT_EXAMPLES)]
    Export {
        /// A name or title from the list, or a .score file
        #[arg(required = true)]
        track: Vec<OsString>,
        /// The file to write: a new one, or an earlier export
        #[arg(value_name = "FILE.wav")]
        file: PathBuf,
    },
}
