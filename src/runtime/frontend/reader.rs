//! Reads a script's bytes without ever blocking for long, so that the loop can save and stop while
//! the input is silent.

use std::{
    io::{self, Read},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

const CHUNK_BYTES: usize = 8192;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

type Input = Arc<Mutex<dyn Read + Send>>;

pub struct Reader {
    input: Input,
    /// Whether a read is sure not to block.
    is_ready: fn() -> bool,
    /// It does the waiting. Starting it is a tenth of a piped battle, so that waits for a need.
    thread: Option<ReaderThread>,
}

impl Reader {
    pub fn of_stdin() -> Self {
        Self::new(io::stdin(), stdin_is_ready)
    }

    pub fn of(input: impl Read + Send + 'static) -> Self {
        Self::new(input, || false)
    }

    fn new(input: impl Read + Send + 'static, is_ready: fn() -> bool) -> Self {
        Self {
            input: Arc::new(Mutex::new(input)),
            is_ready,
            thread: None,
        }
    }

    /// `None` if nothing came in time. An empty chunk is the end.
    pub fn next_chunk(&mut self) -> io::Result<Option<Vec<u8>>> {
        match &mut self.thread {
            Some(thread) => thread.next_chunk(),
            None if (self.is_ready)() => read_chunk(&self.input).map(Some),
            none => none
                .insert(ReaderThread::start(self.input.clone())?)
                .next_chunk(),
        }
    }
}

#[cfg(target_os = "linux")]
fn stdin_is_ready() -> bool {
    use std::os::fd::AsFd;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

    let stdin = io::stdin();
    let watched = PollFd::new(stdin.as_fd(), PollFlags::POLLIN);
    poll(&mut [watched], PollTimeout::ZERO) == Ok(1)
}

/// Elsewhere `poll` is missing, or is wrong about terminals.
#[cfg(not(target_os = "linux"))]
fn stdin_is_ready() -> bool {
    false
}

fn read_chunk(input: &Input) -> io::Result<Vec<u8>> {
    let mut chunk = vec![0; CHUNK_BYTES];
    let mut input = input.lock().unwrap_or_else(PoisonError::into_inner);
    let length = input.read(&mut chunk)?;
    chunk.truncate(length);
    Ok(chunk)
}

struct ReaderThread {
    requests: Sender<()>,
    chunks: Receiver<io::Result<Vec<u8>>>,
    requested: bool,
}

impl ReaderThread {
    fn start(input: Input) -> io::Result<Self> {
        let (requests, requested) = mpsc::channel();
        let (send_chunk, chunks) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            for () in requested {
                let _ = send_chunk.send(read_chunk(&input));
            }
        })?;
        Ok(Self {
            requests,
            chunks,
            requested: false,
        })
    }

    fn next_chunk(&mut self) -> io::Result<Option<Vec<u8>>> {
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
