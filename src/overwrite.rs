//! The one rule for every command that writes a file: it replaces only an earlier output of its
//! own kind.

use std::{fs, ops::Range, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{encoding, files};

/// More than any output that is sealed.
const MAX_SEALED_BYTES: u64 = 512 << 20;

/// Asked before any work is done. `is_own` says why a file that is there is not an earlier output.
/// An empty file has nothing to lose, and neither has a pipe or a device.
pub fn check(path: &Path, is_own: &dyn Fn(&Path) -> Result<()>) -> Result<()> {
    if !fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Ok(());
    }
    is_own(path).with_context(|| format!("{} is not overwritten", path.display()))
}

/// For an output that nobody edits, which its first bytes tell.
pub fn check_start(path: &Path, start: &str, what: &str) -> Result<()> {
    check(path, &|path| {
        let is_own = files::read_start(path, start.len() as u64)? == start.as_bytes();
        ensure!(is_own, "it is not {what}. Name another place, or move it");
        Ok(())
    })
}

/// A line that names the command which wrote a file, with a checksum of all the rest.
/// Once somebody has changed the file, it is theirs.
pub struct Seal {
    pub command: &'static str,
    /// What goes round the line, to make it a comment.
    pub comment: (&'static str, &'static str),
}

impl Seal {
    pub fn on(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        let line = self.line(&bytes);
        match bytes.ends_with(b"\r\n") {
            true => bytes.extend(line.replace('\n', "\r\n").bytes()),
            false => bytes.extend(line.bytes()),
        }
        bytes
    }

    /// Marks the place of a seal that cannot come last.
    pub fn blank(&self) -> String {
        self.line(&[]).trim_end().to_owned()
    }

    /// Makes the last seal in a text that of all the rest.
    pub fn within(&self, mut text: String) -> String {
        if let Some(place) = self.place_in(&text) {
            let rest = [&text[..place.start], &text[place.end..]].concat();
            text.replace_range(place, self.line(rest.as_bytes()).trim_end());
        }
        text
    }

    fn place_in(&self, text: &str) -> Option<Range<usize>> {
        let blank = self.blank();
        let (words, _checksum) = blank.rsplit_once(". ")?;
        let start = text.rfind(words)?;
        Some(start..start + blank.len()).filter(|it| text.is_char_boundary(it.end))
    }

    /// A text that is about to be sealed again, without the seal that it may end in.
    pub fn off<'a>(&self, text: &'a str) -> &'a str {
        match self.place_in(text) {
            Some(place) if text[place.end..].trim().is_empty() => &text[..place.start],
            _ => text,
        }
    }

    /// Its length never varies.
    pub fn line(&self, body: &[u8]) -> String {
        let sum = checksum(body);
        let (command, (open, close)) = (self.command, self.comment);
        format!(
            "{open}Made by `{command}`, which replaces it unless it is edited. {sum:08x}{close}\n"
        )
    }

    pub fn check(&self, path: &Path) -> Result<()> {
        self.check_by(path, &|mut bytes| {
            bytes.retain(|byte| is_kept(&byte));
            let (body, last) = bytes.split_at(bytes.len().saturating_sub(self.line(&[]).len()));
            self.line(body).as_bytes() == last
        })
    }

    pub fn check_within(&self, path: &Path) -> Result<()> {
        self.check_by(path, &|bytes| {
            let text = encoding::decode(&bytes).text;
            self.place_in(&text).is_some() && self.within(text.to_string()) == text
        })
    }

    fn check_by(&self, path: &Path, is_sealed: &dyn Fn(Vec<u8>) -> bool) -> Result<()> {
        check(path, &|path| {
            ensure!(
                is_sealed(files::read(path, MAX_SEALED_BYTES)?),
                "it was not made by `{}`, or was edited since. Name another place, or move it",
                self.command
            );
            Ok(())
        })
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every build.
pub fn checksum(bytes: &[u8]) -> u32 {
    let step = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().filter(is_kept).fold(0x811C_9DC5, step)
}

/// Git may change a file's line endings, which is no edit.
fn is_kept(byte: &&u8) -> bool {
    **byte != b'\r'
}
