//! Messages for whoever typed the command.

use std::io::{self, Write};

use crate::{engine::text::printable, runtime::Status};

pub fn complain(message: &str, status: Status) -> Status {
    remark(message);
    status
}

/// Messages quote arguments and files, so they are made safe for the terminal here.
pub fn remark(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}
