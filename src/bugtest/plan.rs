//! `--init`: for each prompt of a game, rows with good answers, a wrong one and the edges.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use indexmap::IndexMap;

use super::{
    BugSheet, Player, Verdict, answers,
    append::COLUMNS,
    check::LOOP_EVENTS,
    columns::BugColumn,
    explore::{Asked, Explorer, Reached, prompts_in},
    keyword::Scope,
    outcome::RowChecker,
    repertoire::Repertoires,
    run_output::RunOutput,
};
use crate::{
    engine::Name,
    runtime::{AnswerStatus, Capture, script_line},
    spreadsheet::{Column, Row},
};

const MAX_CHECKS: usize = 2;
const MAX_GOOD_ANSWERS: usize = 8;
/// So many of a reply's sentences are tried as checks.
const MAX_SENTENCES: usize = 4;

pub struct Plan {
    pub sheet: BugSheet,
    pub rows: usize,
    pub prompts: usize,
}

/// Every row has been played, and passed without a doubt.
pub fn plan<P: Player>(command: &str, seed: u64, new_player: impl Fn() -> P) -> Result<Plan> {
    let mut explorer = Explorer {
        player: new_player(),
        command,
        seed,
    };
    let prompts = explorer.prompts().map_err(|reason| anyhow!(reason))?;
    ensure!(
        !prompts.is_empty(),
        "\"{command}\" asks nothing, so there is nothing to plan: --bless checks what it prints"
    );
    let repertoires = Repertoires::default();
    let mut checker = RowChecker::new(new_player(), &repertoires, false, true);
    let mut rows = vec![Row::new(1, COLUMNS.map(|it| it.name()))];
    for (place, Reached { prompt, way }) in prompts.iter().enumerate() {
        for (answer, what) in answers_for(prompt, place == 0) {
            let lines = [&way[..], &[script_line(&answer)]].concat();
            let Ok(output) = explorer.play(&lines, Capture::default()) else {
                continue;
            };
            let mut checks = Vec::new();
            for check in possible_checks(&output) {
                if checks.len() == MAX_CHECKS {
                    break;
                }
                checks.push(check);
                let mut case = explorer.case(&lines);
                case.expected = checks.join("\n");
                let outcome = checker.check(case);
                if !outcome.is_ok_and(|it| it.verdict == Verdict::Pass) {
                    checks.pop();
                }
            }
            if checks.is_empty() {
                continue;
            }
            let cells = COLUMNS.map(|column| match column {
                BugColumn::Id => rows.len().to_string(),
                BugColumn::Label => label(prompt, &what, &output),
                BugColumn::Command => command.to_owned(),
                BugColumn::Seed => seed.to_string(),
                BugColumn::Input => answers::write(&lines),
                BugColumn::Expected => checks.join("\n"),
                _ => String::new(),
            });
            let number = rows.len() as u32 + 1;
            rows.push(Row::new(number, cells.iter().map(String::as_str)));
        }
    }
    Ok(Plan {
        rows: rows.len() - 1,
        prompts: prompts.len(),
        sheet: BugSheet::of_rows(Path::new("Plan"), rows),
    })
}

/// Each with the words that its label has for it.
fn answers_for(prompt: &Asked, is_first: bool) -> IndexMap<String, String> {
    let good = prompt.good_answers().into_iter().take(MAX_GOOD_ANSWERS);
    let mut all = IndexMap::from_iter(good.map(|it| (it.clone(), format!("\"{it}\""))));
    let first = all.keys().next().cloned().unwrap_or_default();
    let mut add = |answer: &str, what: &str| {
        all.entry(answer.to_owned()).or_insert(what.to_owned());
    };
    if prompt.kind == "text" {
        add("X", "a single letter");
        add("Zoë Ann", "an accent and a space");
        add(&"x".repeat(Name::LONGEST + 1), "a text that is too long");
    } else {
        add(&first.to_uppercase(), "capital letters");
        add("xyzzy", "a word that is no choice");
        add("1", "the number 1");
        add("0", "the number 0");
        add("999", "the number 999");
    }
    add("", "an empty answer");
    if is_first {
        add("help", "\"help\"");
        add("quit", "\"quit\"");
    }
    all
}

/// `The move prompt rejects an empty answer`
fn label(prompt: &Asked, what: &str, output: &RunOutput) -> String {
    let verb = match output.statuses.last() {
        Some(AnswerStatus::Accepted) => "takes",
        _ => "rejects",
    };
    format!("The {} prompt {verb} {what}", prompt.id.replace('_', " "))
}

/// The best first: the reply's own sentences, what happened, and what is asked next.
fn possible_checks(output: &RunOutput) -> Vec<String> {
    let span = output.span(Scope::LastReply);
    let is_sentence = |line: &&str| {
        line.starts_with(char::is_uppercase)
            && line.ends_with(['.', '!', '?'])
            && !line.contains(['"', '“', '”'])
            && !line.contains("  ")
    };
    let lines = output.text[span.start.text..output.reply_end()].lines();
    let sentences = lines.map(str::trim).filter(is_sentence).take(MAX_SENTENCES);
    let mut checks = Vec::from_iter(sentences.map(|it| format!("last: \"{it}\"")));
    checks.dedup();
    let mut names = (span.start.event..span.end.event).map(|index| output.name(index));
    let happened = names.find(|name| !LOOP_EVENTS.contains(&&**name));
    checks.extend(happened.map(|name| format!("last event: {name}")));
    checks.push(match prompts_in(output).get(output.statuses.len()) {
        Some(next) => format!("last event: prompt id={}", next.id),
        None => "last not event: prompt".to_owned(),
    });
    checks
}
