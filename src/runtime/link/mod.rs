//! The connection to a friend's program: the only code that listens or connects.

mod address;
mod door;
mod meeting;
mod ticket;
mod wire;

use std::{
    io,
    net::{Shutdown, TcpStream},
    sync::{
        Arc, OnceLock,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use self::wire::{Parting, Wire};
pub use self::{
    address::Place,
    meeting::{Greeting, Hosting, Way},
    ticket::Ticket,
};
use crate::engine::Name;

/// So that a friend who is thinking can be told from one who has gone.
const PING_EVERY: Duration = Duration::from_secs(2);
const MAX_SILENCE: Duration = Duration::from_secs(20);
/// Besides one for each second so far. A count, as a slow network delivers them in bunches.
const SPARE_PINGS: u64 = 10;
/// A game that is played in step is never more than a few ahead.
const MAX_ANSWERS_AHEAD: usize = 32;

/// All that can be said after the greetings.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Message {
    Answer(String),
    Ping,
    Bye,
}

pub struct Link {
    friend: Name,
    stream: TcpStream,
    answers: Receiver<String>,
    parting: Arc<OnceLock<Parting>>,
}

pub(super) enum Heard {
    Nothing,
    Answer(String),
    Goodbye,
}

impl Link {
    /// A thread listens from here on, whatever the game is busy with.
    fn open(mut wire: Wire, friend: Name, max_silence: Duration) -> io::Result<Self> {
        wire.set_patient()?;
        let (sender, answers) = mpsc::sync_channel(MAX_ANSWERS_AHEAD);
        let link = Self {
            friend,
            stream: wire.stream.try_clone()?,
            answers,
            parting: Arc::default(),
        };
        let parting = Arc::clone(&link.parting);
        thread::Builder::new().spawn(move || {
            _ = parting.set(listen(&mut wire, &sender, max_silence));
            _ = wire.stream.shutdown(Shutdown::Both);
        })?;
        Ok(link)
    }

    pub(super) fn send(&self, answer: String) {
        wire::send(&self.stream, &Message::Answer(answer));
    }

    /// Answers that came before the connection ended are still given.
    pub(super) fn next(&self, patience: Duration) -> anyhow::Result<Heard> {
        match self.answers.recv_timeout(patience) {
            Ok(answer) => Ok(Heard::Answer(answer)),
            Err(RecvTimeoutError::Timeout) => Ok(Heard::Nothing),
            Err(RecvTimeoutError::Disconnected) => self.check(),
        }
    }

    /// Only whether the friend is still there.
    pub(super) fn check(&self) -> anyhow::Result<Heard> {
        match self.parting.get() {
            None => Ok(Heard::Nothing),
            Some(Parting::Left) => Ok(Heard::Goodbye),
            Some(&parting) => Err(self.failure(parting)),
        }
    }

    pub(super) fn bad_answer(&self) -> anyhow::Error {
        self.failure(Parting::Nonsense)
    }

    fn failure(&self, parting: Parting) -> anyhow::Error {
        anyhow::anyhow!("the game with {} is over: {parting}", self.friend)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        wire::send(&self.stream, &Message::Bye);
        _ = self.stream.shutdown(Shutdown::Write);
    }
}

fn listen(wire: &mut Wire, answers: &SyncSender<String>, max_silence: Duration) -> Parting {
    let opened = Instant::now();
    let (mut heard, mut pinged, mut pings) = (opened, opened, 0);
    loop {
        if pinged.elapsed() >= PING_EVERY {
            wire::send(&wire.stream, &Message::Ping);
            pinged = Instant::now();
        }
        let is_in_bounds = match wire.receive() {
            Ok(Some(Message::Answer(answer))) => answers.try_send(answer).is_ok(),
            Ok(Some(Message::Ping)) => {
                pings += 1;
                pings <= SPARE_PINGS + opened.elapsed().as_secs()
            }
            Ok(Some(Message::Bye)) => return Parting::Left,
            Ok(None) if heard.elapsed() < max_silence => continue,
            Ok(None) => return Parting::Silent(max_silence),
            Err(parting) => return parting,
        };
        if !is_in_bounds {
            return Parting::Flood;
        }
        heard = Instant::now();
    }
}

#[cfg(test)]
mod tests {
    use std::{io::Write, net::TcpListener};

    use super::*;

    #[test]
    fn a_friend_who_falls_silent_even_in_mid_line_is_given_up() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut friend = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        friend.write_all(br#"{"answer":"gu"#).unwrap();
        let wire = Wire::new(listener.accept().unwrap().0).unwrap();
        let link = Link::open(wire, Name::new("Sam", 3).unwrap(), Duration::from_secs(1));
        let error = link.unwrap().next(Duration::MAX).err().unwrap().to_string();
        assert_eq!(error, "the game with Sam is over: nothing came for 1s");
    }
}
