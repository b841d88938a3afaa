//! How a run ended, as the shell sees it.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    CheckFailed,
    CannotRun,
    Signal(u8),
}

/// An error that exits with 1: the command ran, and something that it checks did not hold.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CheckFailed(pub String);

impl Status {
    pub fn of(error: &anyhow::Error) -> Self {
        let io_kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if io_kind == Some(io::ErrorKind::BrokenPipe) {
            // The reader has seen all it wants, as with `| head`.
            Self::Done
        } else if error.is::<CheckFailed>() {
            Self::CheckFailed
        } else {
            Self::CannotRun
        }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::CheckFailed => 1,
            Self::CannotRun => 2,
            Self::Signal(number) => 128 + number,
        }
    }
}
