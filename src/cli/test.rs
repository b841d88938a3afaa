//! The arguments of `pocket test`.

use std::path::PathBuf;

use clap::Args;

const EXAMPLES: &str = "\
A sheet needs two columns: Input holds the answers, and Expected Result the checks, one a line:
  \"fainted\"                        the game said it
  The battle starts                checked if it can be, and else MANUAL
  not: fainted                     it did not
  regex: \\d+ damage                the pattern matches
  event: hit side=player roll>=2   some event has those fields (--fields lists them)
  not event: rejected              none has
  state: wins=1                    the final state has them
  then: fainted                    it came after the match of the line above
  last: fainted                    it is in the reply to the last answer
  2 times: used Tackle             also: at least 2 times, at most 2 times
  count: hit=2 miss=0              so many events of each kind
  known bug: why                   the row is expected to fail
  exit: 2                          the exit status, which must otherwise be 0
Answers stand one a line, or between bars: Choose Mew | pound x3 | <restart>
With --strict, a pass that may be hollow fails.

Examples:
  pocket test --init plan.csv --command dungeon
  pocket test bugs.csv
  pocket test bugs.xlsx --out results.xlsx --junit report.xml
  pocket test bugs.csv --only 12
  pocket test plan.xlsx --column Keys=Input --strict
  pocket test --fields battle adventure
  pocket test new.csv --command 'pet --name Tom' --bless --out blessed.csv";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct TestArgs {
    /// CSV, TSV, Markdown, XLSX or ODS
    #[arg(required_unless_present_any = ["fields", "init"], value_name = "SHEET")]
    pub sheets: Vec<PathBuf>,
    /// Explore the game of --command, and write a first sheet for it
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["sheets", "fields", "out", "junit", "only", "bless"])]
    pub init: Option<PathBuf>,
    /// Write the filled-in sheet, as .csv, .tsv, .xlsx or .md
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Write a JUnit report, for CI
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Play only the rows with this ID, or else with this in their ID or label
    #[arg(long, value_name = "TEXT")]
    pub only: Option<String>,
    /// The command of rows that have none
    #[arg(
        long,
        value_name = "ARGS",
        default_value = "battle",
        allow_hyphen_values = true
    )]
    pub command: String,
    /// Fill the empty Expected cells from what happens
    #[arg(long, requires = "out")]
    pub bless: bool,
    /// Also rewrite the blessed checks that fail, and print what changed
    #[arg(long, requires = "bless")]
    pub update: bool,
    /// Read a heading as that column, such as Keys=Input; or leave it alone, with Keys=ignore
    #[arg(long, value_name = "HEADING=COLUMN")]
    pub column: Vec<String>,
    /// Leave out the workbook's tab of this name
    #[arg(long, value_name = "NAME")]
    pub skip_tab: Vec<String>,
    /// List the events and fields that checks on this game can name
    #[arg(long, value_name = "GAME", num_args = 1.., conflicts_with = "sheets")]
    pub fields: Vec<String>,
}
