//! The arguments of `pocket completions`.

use clap::Args;
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  source <(pocket completions bash)
  pocket completions fish > ~/.config/fish/completions/pocket.fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    pub shell: Shell,
}
