//! What a cell of a workbook shows under its number format.

use ssfmt::FormatOptions;

/// Dates that each computer shows in its own way, and so are read as ISO 8601.
const LOCAL_DATE_FORMATS: [u32; 2] = [14, 22];
/// Takes the place of `General` and `@`, which `ssfmt` misplaces beside other text.
const VALUE: &str = "\u{E000}";

pub struct NumberFormat {
    format: ssfmt::NumberFormat,
    /// It is like `"TC-"@`.
    dresses_text: bool,
}

impl NumberFormat {
    /// `None` where the cell shows its value as it is.
    pub fn new(stored: &calamine::NumberFormat) -> Option<Self> {
        let code = &*stored.format_code;
        let is_local = stored
            .format_id
            .is_some_and(|id| LOCAL_DATE_FORMATS.contains(&id));
        if is_local || code == "@" || code.eq_ignore_ascii_case("General") {
            return None;
        }
        let (mut dresses_text, value) = (false, format!("\"{VALUE}\""));
        let mut pieces = Vec::from_iter(code.split('"').map(str::to_owned));
        for unquoted in pieces.iter_mut().step_by(2) {
            if unquoted.contains('@') && !code.contains(';') && !code.contains("\\@") {
                (dresses_text, *unquoted) = (true, unquoted.replace('@', &value));
            }
            for general in ["General", "GENERAL", "general"] {
                *unquoted = unquoted.replace(general, &value);
            }
        }
        let format = ssfmt::NumberFormat::parse(&pieces.join("\"")).ok()?;
        Some(Self {
            format,
            dresses_text,
        })
    }

    pub fn number(&self, number: f64, options: &FormatOptions) -> String {
        let shown = self.format.format(number, options);
        // The format has seen to the sign, unless it is nothing but words round the value.
        let is_signed = self.format.sections().len() > 1 || shown.starts_with('-');
        let value = if is_signed { number.abs() } else { number };
        shown.replace(VALUE, &value.to_string()).trim().to_owned()
    }

    pub fn text(&self, text: &str, options: &FormatOptions) -> Option<String> {
        let is_dressed = self.dresses_text && !text.trim().is_empty();
        is_dressed.then(|| self.format.format(0.0, options).replace(VALUE, text))
    }
}
