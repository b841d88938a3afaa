//! The results of a run, row by row.

use serde::Serialize;

use super::{Outcome, text::clipped};

const MAX_TITLE_CHARS: usize = 100;

/// The rows of one worksheet that were played.
pub struct Suite {
    pub file: String,
    pub tab: String,
    /// Both, as messages name them.
    pub location: String,
    pub rows: Vec<RowResult>,
}

#[derive(Clone, Serialize)]
pub struct RowResult {
    pub row: u32,
    pub id: String,
    pub label: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub step: String,
    /// What is played and checked, where there is no ID or label to know the row by.
    #[serde(skip)]
    pub content: String,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl RowResult {
    /// `row 7 (B4: Two-word move)`
    pub fn title(&self) -> String {
        match self.content.is_empty() {
            true => format!("row {} ({})", self.row, self.name()),
            false => format!("row {}", self.row),
        }
    }

    /// Stays the same wherever the row is moved.
    pub fn name(&self) -> String {
        let name = match (self.id.as_str(), self.label.as_str()) {
            ("", "") => self.content.clone(),
            ("", name) | (name, "") => name.to_owned(),
            (id, label) => format!("{id}: {label}"),
        };
        let name = clipped(&name.replace('\n', " "), MAX_TITLE_CHARS);
        match self.step.to_lowercase().trim_start_matches("step").trim() {
            "" => name,
            step => format!("{name}, step {step}"),
        }
    }
}
