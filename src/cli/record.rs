//! `--record`: takes down a game, as a script or as a new row of a bug-test sheet.

use std::{env, path::Path, time::Duration};

use anyhow::{Context, Result, bail, ensure};

use super::{
    options::Options,
    remark,
    row::{self, FRESH_SAVES, RowPlayer},
};
use crate::{
    data::Library,
    engine::{GameKind, Name, text::printable},
    play::{Recorder, script_line},
    sheet::{self, Recorded, command, write},
};

pub struct Recording<'a> {
    path: &'a Path,
    form: Form,
    game: GameKind,
    lines: Vec<String>,
    /// What the last line waits for, if the clock gave that line.
    waited: Option<Duration>,
    refused: bool,
}

#[derive(Clone, Copy)]
enum Form {
    Script,
    Row,
}

impl<'a> Recording<'a> {
    /// Whatever could stop the recording from being kept is found now, before the game.
    pub fn start(path: &'a Path, options: &Options, game: GameKind) -> Result<Self> {
        let shown = path.display();
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let form = match ending.to_str() {
            Some("csv" | "tsv") => Form::Row,
            Some("xlsx" | "xlsm" | "xls" | "ods") => {
                bail!("a row cannot be added to the workbook {shown}: record to a .csv file")
            }
            _ => Form::Script,
        };
        let is_script = |script: &Path| write::is_same_file(script, path);
        ensure!(
            !options.script.as_deref().is_some_and(is_script),
            "{shown} is the script being played: record to another file"
        );
        write::check_destination(path)?;
        if let Form::Row = form {
            sheet::can_append(path).with_context(|| format!("cannot add a row to {shown}"))?;
        }
        Ok(Self {
            path,
            form,
            game,
            lines: Vec::new(),
            waited: None,
            refused: false,
        })
    }

    pub fn finish(self, options: &Options, library: &Library, seed: u64) -> Result<()> {
        if self.refused {
            return Ok(());
        }
        let shown = self.path.display();
        let done = match self.form {
            Form::Script => {
                write::save(self.path, self.script(options, seed).as_bytes())?;
                format!("Recorded in {shown}. The command at its top plays it again.")
            }
            Form::Row => {
                let recorded = Recorded {
                    label: &format!("Recorded {}", self.game),
                    command: &command::join(self.arguments().iter().map(String::as_str)),
                    seed,
                    lines: &self.lines,
                };
                sheet::append(self.path, &recorded, RowPlayer::new(options, library))?;
                let pack = options
                    .data
                    .as_ref()
                    .map(|_| " Test it with the same --data.");
                format!(
                    "Recorded as the last row of {shown}.{}",
                    pack.unwrap_or_default()
                )
            }
        };
        remark(&done);
        Ok(())
    }

    fn script(&self, options: &Options, seed: u64) -> String {
        let mut words = self.arguments();
        words.extend(row::surroundings(seed, options));
        words.extend(["--script".to_owned(), self.path.display().to_string()]);
        let command = printable(&command::join(words.iter().map(String::as_str)));
        let header = format!("# pocket {command} {FRESH_SAVES}\n");
        let lines = self.lines.iter().map(|line| format!("{line}\n"));
        [header].into_iter().chain(lines).collect()
    }

    /// This process's own, and the game's name where it was picked from the menu.
    fn arguments(&self) -> Vec<String> {
        let typed = env::args_os().map(|word| word.to_string_lossy().into_owned());
        let typed: Vec<String> = typed.collect();
        let game: &[&str] = match self.game {
            _ if row::names_a_game(&typed) => &[],
            GameKind::Battle => &["battle"],
            GameKind::Adventure => &["battle", "adventure"],
            GameKind::Dungeon => &["dungeon"],
            GameKind::Pet => &["pet"],
        };
        let game = game.iter().map(ToString::to_string);
        row::playing_words(game.chain(typed.into_iter().skip(1)))
    }
}

impl Recorder for Recording<'_> {
    fn answer(&mut self, answer: &str, timed: bool) -> Result<()> {
        let wait = timed.then(|| wait_in(answer)).flatten();
        if let Some((before, more)) = self.waited.zip(wait) {
            let total = before.saturating_add(more);
            self.lines.pop();
            self.lines
                .push(format!("wait {}", humantime::format_duration(total)));
            self.waited = Some(total);
        } else {
            self.lines.push(script_line(answer));
            self.waited = wait;
        }
        Ok(())
    }

    fn resuming(&mut self, name: &Name) -> Result<()> {
        self.refused = true;
        bail!(
            "{name} has a saved game, which cannot be recorded: a recording is played again from \
             a fresh start. Use a new name, or an empty --save-dir"
        )
    }
}

fn wait_in(answer: &str) -> Option<Duration> {
    humantime::parse_duration(answer.strip_prefix("wait ")?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_clocks_consecutive_waits_are_merged() {
        let mut recording = Recording {
            path: Path::new("unused"),
            form: Form::Script,
            game: GameKind::Pet,
            lines: Vec::new(),
            waited: None,
            refused: false,
        };
        for (answer, timed) in [
            ("wait 5s", false),
            ("wait 36s", true),
            ("wait 36s", true),
            ("wait 3m", true),
            ("clean", false),
            ("wait 1s", true),
            ("wait 2s", false),
        ] {
            recording.answer(answer, timed).unwrap();
        }
        let lines = ["wait 5s", "wait 4m 12s", "clean", "wait 1s", "wait 2s"];
        assert_eq!(recording.lines, lines);
    }
}
