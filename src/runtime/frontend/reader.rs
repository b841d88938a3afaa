//! Reads a script's bytes without ever blocking for long, so that the loop can save and stop while
//! the input is silent.

use std::{
    io::{self, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

const CHUNK_BYTES: usize = 8192;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// A thread does the waiting. It reads only when asked, so a game that needs no answer leaves the
/// input to whatever reads it next.
pub struct Reader {
    requests: Sender<()>,
    chunks: Receiver<io::Result<Vec<u8>>>,
    requested: bool,
}

impl Reader {
    pub fn start(mut input: Box<dyn Read + Send>) -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        let (send_chunk, chunks) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; CHUNK_BYTES];
            for () in requested {
                let read = input.read(&mut chunk);
                let _ = send_chunk.send(read.map(|length| chunk[..length].to_vec()));
            }
        })?;
        Ok(Self {
            requests,
            chunks,
            requested: false,
        })
    }

    /// `None` if nothing came in time. An empty chunk is the end.
    pub fn next_chunk(&mut self) -> io::Result<Option<Vec<u8>>> {
        if !self.requested {
            let _ = self.requests.send(());
        }
        let received = self.chunks.recv_timeout(POLL_INTERVAL);
        self.requested = received.is_err();
        match received {
            Ok(chunk) => chunk.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Vec::new())),
        }
    }
}
