//! The front end for pipes, script files and sheets: one answer a line, and no waiting.

use anyhow::Result;
use serde::Serialize;

use super::{
    FrontEnd, Input,
    lines::{EMPTY_ANSWER, Line, Lines},
    output::Output,
};
use crate::{
    engine::{Game, GlobalVerb, text::printable},
    runtime::{
        CheckFailed,
        report::Report,
        running_game::{EventOf, PromptOf, RunningGame},
        signals,
    },
    ui::{RenderOptions, View, banner, choices, layout},
};

/// So that `yes | pocket battle` ends.
const MAX_REJECTIONS_IN_A_ROW: u32 = 100;

pub struct Script<'a> {
    lines: Lines,
    output: Output<'a>,
    look: RenderOptions,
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
    pub fn new(lines: Lines, output: Output<'a>, look: RenderOptions, strict: bool) -> Self {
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
    fn say(&mut self, words: &dyn Fn(RenderOptions) -> Vec<String>) -> Result<()> {
        if self.output.wants_text() {
            for line in layout::wrap_but_commands(&words(self.look), self.look.width) {
                self.output.say(&line)?;
            }
        }
        Ok(())
    }

    fn ask<V: View>(&mut self, prompt: &PromptOf<V>) -> Result<()> {
        let is_global = |name: &str| {
            GlobalVerb::whole_answers()
                .iter()
                .any(|w| w.eq_ignore_ascii_case(name))
        };
        let names = prompt.listed().map(|item| &*item.name);
        if self.output.wants_events() {
            self.output.event(&Report::Prompt {
                id: prompt.id,
                kind: prompt.kind,
                side: prompt.side,
                choices: names.filter(|name| !is_global(name)).collect(),
            })?;
        }
        self.output.begin_prompt();
        self.output.say("")?;
        self.say(&|look| choices::draw(prompt, look))?;
        self.output.end_prompt();
        Ok(self.output.flush()?)
    }

    /// The next line that is neither blank nor a comment.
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

impl<V: View> FrontEnd<V> for Script<'_> {
    fn is_live(&self) -> bool {
        false
    }

    fn open(&mut self, running: &mut RunningGame<V>, start: &Report, _: bool) -> Result<()> {
        let view = &running.view;
        self.say(&|look| banner::full(look, view.rating(), view.title(look), "Type quit"))?;
        self.output.say("")?;
        self.report(running, start)?;
        self.output.end_banner();
        Ok(())
    }

    fn present(&mut self, running: &mut RunningGame<V>, events: &[EventOf<V>]) -> Result<()> {
        for event in events {
            running.sound(event);
            running.view.follow(&running.game, event);
            self.output.event(event)?;
            self.say(&|look| running.view.tell(&running.game, event, look))?;
        }
        Ok(())
    }

    fn report(&mut self, _: &RunningGame<V>, report: &Report) -> Result<()> {
        self.output.event(report)?;
        match self.output {
            Output::Captured(_) => self.say(&|look| report.own_words(look)),
            _ => self.say(&|look| report.words(look)),
        }
    }

    fn warn(&mut self, warning: &str) {
        if warning != self.last_warning {
            warning.clone_into(&mut self.last_warning);
            self.output.warn(warning);
        }
    }

    fn read_input(&mut self, _: &mut RunningGame<V>, prompt: &PromptOf<V>) -> Result<Input> {
        if !self.asking {
            self.ask::<V>(prompt)?;
            self.asking = true;
        }
        let line = match self.next_answer()? {
            Line::Text(line) => line,
            Line::Pending => return Ok(Input::Nothing),
            Line::End => match self.output.stand_in(prompt.listed().map(|it| &*it.name)) {
                Some(line) => line,
                None => return Ok(Input::End),
            },
        };
        self.asking = false;
        self.output.echo(&line)?;
        self.last_answer.clone_from(&line);
        Ok(match line.as_str() {
            EMPTY_ANSWER => Input::Answer(String::new()),
            _ if line.starts_with('\\') && is_special(&line) => {
                Input::from_line(line[1..].to_owned())
            }
            _ => Input::from_line(line),
        })
    }

    fn begin_wait(&mut self, prompt: &PromptOf<V>) -> Result<()> {
        self.say(&|_| vec![prompt.question.clone()])?;
        Ok(self.output.flush()?)
    }

    fn answer_result(&mut self, rejection: Option<&str>) -> Result<()> {
        let Some(reason) = rejection else {
            self.rejections = 0;
            return Ok(());
        };
        self.output.end_rejection();
        self.rejections += 1;
        if self.strict {
            let answer = printable(&self.last_answer);
            return Err(self.failure(&format!("\"{answer}\" was rejected. {reason}")));
        }
        if self.rejections >= MAX_REJECTIONS_IN_A_ROW {
            return Err(self.failure(&format!(
                "stopped at the limit of {MAX_REJECTIONS_IN_A_ROW} rejected answers in a row"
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

    fn close(&mut self, running: &RunningGame<V>, end: &Report) -> Result<()> {
        self.report(running, end)?;
        let summary = running.game.summary();
        self.output.event(&StateEvent { summary })?;
        Ok(self.output.flush()?)
    }
}
