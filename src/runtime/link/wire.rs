//! JSON Lines of a bounded size over TCP, without ever blocking for long.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};

/// With its line feed.
pub const MAX_LINE_BYTES: usize = 1024;
const PATIENCE: Duration = Duration::from_millis(100);

/// Why nothing more will come. None of these quotes what was sent.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Parting {
    #[error("they left")]
    Left,
    #[error("the connection was lost")]
    Lost,
    #[error("nothing came for {0:?}")]
    Silent(Duration),
    #[error("their program sent something that is no part of the game")]
    Nonsense,
    #[error("their program sent too much")]
    Flood,
}

pub struct Wire {
    pub stream: TcpStream,
    unread: Vec<u8>,
}

impl Wire {
    /// It does not wait at all, so that one loop can serve many.
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        let unread = Vec::new();
        Ok(Self { stream, unread })
    }

    /// From now on it waits a short while.
    pub fn set_patient(&mut self) -> io::Result<()> {
        self.stream.set_nonblocking(false)?;
        self.stream.set_read_timeout(Some(PATIENCE))?;
        self.stream.set_write_timeout(Some(PATIENCE))
    }

    /// `None` until a whole line has come.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Parting> {
        use ErrorKind::{Interrupted, TimedOut, WouldBlock};
        loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line = Vec::from_iter(self.unread.drain(..=end));
                let read = serde_json::from_slice(&line);
                return read.map(Some).map_err(|_| Parting::Nonsense);
            }
            let mut chunk = [0; MAX_LINE_BYTES];
            let room = &mut chunk[self.unread.len()..];
            if room.is_empty() {
                return Err(Parting::Flood);
            }
            match self.stream.read(room) {
                Ok(length @ 1..) => self.unread.extend(&room[..length]),
                // After Ctrl-Z, what came meanwhile is read before any silence is counted.
                Err(error) if error.kind() == Interrupted => {}
                Err(error) if matches!(error.kind(), WouldBlock | TimedOut) => return Ok(None),
                _ => return Err(Parting::Lost),
            }
        }
    }
}

pub fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message is plain data") + "\n"
}

/// A connection that has failed is found by reading, after whatever was said before that.
pub fn send(mut stream: &TcpStream, message: &impl Serialize) {
    _ = stream.write_all(line(message).as_bytes());
}
