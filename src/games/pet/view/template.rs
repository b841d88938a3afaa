//! The line of `pet status --format`.

use strum::{EnumString, VariantNames};

use super::stats::{face_and_mood, mess, status_line};
use crate::games::pet::{names::inert, state::Stats};
use crate::{engine::text::list, ui::RenderOptions};

#[derive(Clone, Debug)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Debug)]
enum Piece {
    Text(char),
    Field(Field),
}

#[derive(Clone, Copy, Debug, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
enum Field {
    Name,
    Face,
    Mood,
    Call,
    Mess,
    Line,
    Kind,
    Stage,
    Form,
    AgeDays,
    Hunger,
    Happiness,
    Discipline,
    Energy,
    Health,
    Weight,
    Money,
    Stars,
    Poops,
}

impl Template {
    /// `{{` and `}}` stand for one brace each.
    pub fn parse(mut text: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while let Some(first) = text.chars().next() {
            let (piece, length) = match first {
                _ if text.starts_with("{{") || text.starts_with("}}") => (Piece::Text(first), 2),
                '{' => {
                    let end = text
                        .find('}')
                        .ok_or("a { is never closed: write {{ for a brace")?;
                    let field = text[1..end].trim().parse().map_err(|_| {
                        let fields = list(Field::VARIANTS, "and");
                        format!(
                            "there is no field {}: the fields are {fields}",
                            &text[..=end]
                        )
                    })?;
                    (Piece::Field(field), end + 1)
                }
                _ => (Piece::Text(first), first.len_utf8()),
            };
            pieces.push(piece);
            text = &text[length..];
        }
        Ok(Self(pieces))
    }

    /// Never in colour, which a shell would count as part of its prompt's width.
    pub fn fill(&self, stats: &Stats) -> String {
        let pieces = self.0.iter().map(|piece| match piece {
            Piece::Text(c) => c.to_string(),
            Piece::Field(field) => field.value(stats),
        });
        pieces.collect()
    }
}

impl Field {
    fn value(self, stats: &Stats) -> String {
        let (face, _, mood) = face_and_mood(stats);
        let value: &dyn ToString = match self {
            Self::Name => &inert(&stats.name),
            Self::Face => &face,
            Self::Mood => &mood,
            Self::Call => &"!".repeat(stats.calling.into()),
            Self::Mess => &mess(stats),
            Self::Line => &status_line(stats, RenderOptions::scrolling(false, false)),
            Self::Kind => &stats.kind,
            Self::Stage => &stats.stage,
            Self::Form => &stats.form,
            Self::AgeDays => &stats.age_days,
            Self::Hunger => &stats.hunger,
            Self::Happiness => &stats.happiness,
            Self::Discipline => &stats.discipline,
            Self::Energy => &stats.energy,
            Self::Health => &stats.health,
            Self::Weight => &stats.weight,
            Self::Money => &stats.money,
            Self::Stars => &stats.stars,
            Self::Poops => &stats.poops,
        };
        value.to_string()
    }
}
