//! Lets in whoever has the secret. Nobody else is told anything, or waited for.

use std::{
    collections::VecDeque,
    io,
    net::{SocketAddr, TcpListener},
    time::{Duration, Instant},
};

use serde_json::Value;

use super::{ticket::Secret, wire::Wire};

const TIME_TO_KNOCK: Duration = Duration::from_secs(5);
/// The one who has waited longest makes room for another.
const MAX_CALLERS: usize = 64;
/// So that each caller is heard several times before a crowd pushes it out.
const NEW_CALLERS_AT_ONCE: usize = 8;

pub struct Door {
    listener: TcpListener,
    secret: Secret,
    callers: VecDeque<(Wire, Instant)>,
}

/// A guest's first line: the secret, and their greeting.
pub type Knock<G> = (String, G);

impl Door {
    pub fn open(address: SocketAddr, secret: Secret) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            listener,
            secret,
            callers: VecDeque::new(),
        })
    }

    pub fn port(&self) -> io::Result<u16> {
        Ok(self.listener.local_addr()?.port())
    }

    /// Somebody who has given the secret, with their greeting. It does not wait.
    pub fn poll(&mut self) -> Option<(Wire, Value)> {
        let calls = self.listener.incoming().take(NEW_CALLERS_AT_ONCE);
        for wire in calls.flatten().flat_map(Wire::new) {
            if self.callers.len() == MAX_CALLERS {
                self.callers.pop_front();
            }
            self.callers.push_back((wire, Instant::now()));
        }
        for _ in 0..self.callers.len() {
            let (mut wire, since) = self.callers.pop_front()?;
            match wire.receive::<Knock<Value>>() {
                Ok(Some((secret, greeting))) if Secret::read(&secret) == Some(self.secret) => {
                    return Some((wire, greeting));
                }
                Ok(None) if since.elapsed() < TIME_TO_KNOCK => {
                    self.callers.push_back((wire, since));
                }
                _ => {}
            }
        }
        None
    }
}
