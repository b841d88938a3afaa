//! The front end for pipes, script files and sheets: one answer a line, and no waiting.

use anyhow::Result;
use serde::Serialize;

use super::{
    CheckFailed, EMPTY_ANSWER, Lines, Output, common,
    front_end::{FrontEnd, Heard},
    lines::Line,
    report::Report,
    signals,
    stage::{EventOf, PromptOf, Stage},
};
use crate::{
    engine::{Game, text::printable},
    ui::{Look, View, banner, choices, layout},
};

/// So that `yes | pocket battle` ends.
const MOST_REJECTIONS_IN_A_ROW: u32 = 100;

pub struct Script<'a> {
    lines: Lines,
    output: Output<'a>,
    look: Look,
    strict: bool,
    asking: bool,
    last_answer: String,
    rejections: u32,
    last_warning: String,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "state")]
struct StateEvent<S> {
    #[serde(flatten)]
    summary: S,
}

/// The line that gives this answer. A backslash sends what would be a comment or `<enter>`.
pub fn script_line(answer: &str) -> String {
    match answer.trim() {
        "" => EMPTY_ANSWER.to_owned(),
        answer if is_special(answer) => format!("\\{answer}"),
        answer => answer.to_owned(),
    }
}

fn is_special(line: &str) -> bool {
    let bare = line.trim_start_matches('\\');
    bare.starts_with('#') || bare == EMPTY_ANSWER
}

impl<'a> Script<'a> {
    pub fn new(lines: Lines, output: Output<'a>, look: Look, strict: bool) -> Self {
        Self {
            lines,
            output,
            look,
            strict,
            asking: false,
            last_answer: String::new(),
            rejections: 0,
            last_warning: String::new(),
        }
    }

    /// The words are worked out only if somebody will read them.
    fn say(&mut self, words: impl FnOnce(Look) -> Vec<String>) -> Result<()> {
        if self.output.wants_text() {
            for row in layout::wrap_all(&words(self.look), self.look.width) {
                self.output.say(&row)?;
            }
        }
        Ok(())
    }

    fn ask<V: View>(&mut self, prompt: &PromptOf<V>) -> Result<()> {
        let is_common = |name: &str| common::WORDS.iter().any(|w| w.eq_ignore_ascii_case(name));
        let names = prompt.listed().map(|offer| offer.name.as_str());
        self.output.event(&Report::Prompt {
            id: prompt.id,
            kind: prompt.kind,
            choices: names.filter(|name| !is_common(name)).collect(),
        })?;
        self.output.begin_prompt();
        self.say(|look| [vec![String::new()], choices::draw(prompt, look)].concat())?;
        Ok(self.output.flush()?)
    }

    /// The next line, where blank lines and comments count as nothing heard.
    fn next_answer(&mut self) -> Result<Line> {
        // Bounded, so that an endless run of comments still lets the loop save and stop.
        for _ in 0..100_000 {
            match self.lines.next()? {
                Line::Text(line) if line.is_empty() || line.starts_with('#') => {}
                other => return Ok(other),
            }
        }
        Ok(Line::Pending)
    }

    fn failure(&self, message: &str) -> anyhow::Error {
        CheckFailed(format!("line {}: {message}", self.lines.number())).into()
    }
}

impl FrontEnd for Script<'_> {
    const LIVE: bool = false;

    fn open<V: View>(&mut self, stage: &mut Stage<V>, start: &Report, _: bool) -> Result<()> {
        self.say(|look| banner::full(look, stage.view.title(look), "Type quit"))?;
        self.say(|_| vec![String::new()])?;
        self.report(stage, start)
    }

    fn present<V: View>(&mut self, stage: &mut Stage<V>, events: &[EventOf<V>]) -> Result<()> {
        for event in events {
            stage.sound(event);
            stage.view.follow(&stage.game, event);
            self.output.event(event)?;
            self.say(|look| stage.view.tell(&stage.game, event, look))?;
        }
        Ok(())
    }

    fn report<V: View>(&mut self, _: &Stage<V>, report: &Report) -> Result<()> {
        self.output.event(report)?;
        self.say(|look| report.words(look))
    }

    fn warn(&mut self, warning: &str) {
        if warning != self.last_warning {
            warning.clone_into(&mut self.last_warning);
            self.output.warn(warning);
        }
    }

    fn listen<V: View>(&mut self, _: &mut Stage<V>, prompt: &PromptOf<V>) -> Result<Heard> {
        if !self.asking {
            self.ask::<V>(prompt)?;
            self.asking = true;
        }
        let line = match self.next_answer()? {
            Line::Text(line) => line,
            Line::Pending => return Ok(Heard::Nothing),
            Line::End => return Ok(Heard::EndOfInput),
        };
        self.asking = false;
        self.output.echo(&line)?;
        self.last_answer.clone_from(&line);
        Ok(match line.as_str() {
            EMPTY_ANSWER => Heard::Answer(String::new()),
            _ if line.starts_with('\\') && is_special(&line) => {
                Heard::from_line(line[1..].to_owned())
            }
            _ => Heard::from_line(line),
        })
    }

    fn judged(&mut self, rejection: Option<&str>) -> Result<()> {
        let Some(reason) = rejection else {
            self.rejections = 0;
            return Ok(());
        };
        self.rejections += 1;
        if self.strict {
            let answer = printable(&self.last_answer);
            return Err(self.failure(&format!("\"{answer}\" was rejected. {reason}")));
        }
        if self.rejections >= MOST_REJECTIONS_IN_A_ROW {
            return Err(self.failure(&format!(
                "stopped at the limit of {MOST_REJECTIONS_IN_A_ROW} rejected answers in a row"
            )));
        }
        Ok(())
    }

    fn expect_no_more(&mut self) -> Result<()> {
        self.output.flush()?;
        while self.strict && signals::caught().is_none() {
            match self.next_answer()? {
                Line::End => break,
                Line::Pending => {}
                Line::Text(line) => {
                    let answer = printable(&line);
                    let message = format!("\"{answer}\" is left over after the game's end");
                    return Err(self.failure(&message));
                }
            }
        }
        Ok(())
    }

    fn close<V: View>(&mut self, stage: &Stage<V>, end: &Report) -> Result<()> {
        self.report(stage, end)?;
        let summary = stage.game.summary();
        self.output.event(&StateEvent { summary })?;
        Ok(self.output.flush()?)
    }
}
