//! How a host and a guest find each other, before the game has the screen.

use std::{
    io::{self, Write},
    net::{SocketAddr, TcpStream},
    ops::ControlFlow::{self, Break, Continue},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Link, MAX_SILENCE, Place, Ticket,
    door::{Door, Knock},
    ticket::Secret,
    wire::{self, MAX_LINE_BYTES, Parting, Wire},
};
use crate::{
    engine::{GlobalVerb, Name, Prompt, Rejection},
    json,
    runtime::{
        IoTarget, Launcher, Status,
        frontend::{lines::Line, typed_lines::TypedLines},
        menu::{ask_line_with, with_signals_caught},
        signals,
    },
};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// For the connection, and again for the host's greeting.
const TIME_TO_ANSWER: Duration = Duration::from_secs(10);

/// What each program says of itself, once.
pub trait Greeting: Serialize + DeserializeOwned {
    /// What comes before a ticket on the guest's command line.
    const JOIN: &str;

    fn name(&self) -> &Name;

    /// Why the two cannot play. Each side finds that for itself, so no reason is ever sent.
    fn check(&self, theirs: &Self) -> Result<()>;
}

pub enum Way {
    Host(Place),
    /// Without a ticket, a terminal asks for it.
    Join(Option<Ticket>),
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "event", rename = "hosting")]
pub struct Hosting {
    ticket: String,
}

/// The friend and their greeting, or the status to leave with.
type Met<G> = Result<ControlFlow<Status, (Link, G)>>;

impl Launcher<'_> {
    pub fn meet<G: Greeting>(&self, way: Way, own: &G) -> Met<G> {
        ensure!(
            matches!(self.target, IoTarget::Process),
            "a sheet's row can neither host nor join: --versus plays both sides"
        );
        ensure!(
            wire::line(own).len() < MAX_LINE_BYTES * 3 / 4,
            "that name is too long to send: give another with --name"
        );
        let ticket = match way {
            Way::Host(place) => return with_signals_caught(|| self.host(place, own)),
            Way::Join(Some(ticket)) => ticket,
            Way::Join(None) => match self.ask_for_ticket()? {
                Continue(ticket) => ticket,
                Break(status) => return Ok(Break(status)),
            },
        };
        with_signals_caught(|| self.join(ticket, own))
    }

    fn host<G: Greeting>(&self, place: Place, own: &G) -> Result<Option<(Link, G)>> {
        let ((bound, shown), secret) = (place.addresses()?, Secret::draw()?);
        let mut door =
            Door::open(bound, secret).with_context(|| format!("cannot listen at {bound}"))?;
        let address = SocketAddr::new(shown, door.port()?);
        self.announce(Ticket { address, secret }, G::JOIN)?;
        self.wait_for(|| {
            let Some((wire, theirs)) = door.poll() else {
                return Ok(None);
            };
            wire::send(&wire.stream, own);
            Ok(admit(wire, own, theirs).inspect_err(turn_away).ok())
        })
    }

    /// `None` after a signal, or if a person quits. A script's lines are left for the game.
    fn wait_for<T>(&self, mut poll: impl FnMut() -> Result<Option<T>>) -> Result<Option<T>> {
        let mut typed = self.is_live().then(TypedLines::for_a_wait).transpose()?;
        while signals::caught().is_none() {
            if let found @ Some(_) = poll()? {
                return Ok(found);
            }
            match typed.as_mut().map(|it| it.next(false)).transpose()? {
                Some(Line::Text(line)) if line.parse() == Ok(GlobalVerb::Quit) => break,
                Some(Line::End) => break,
                Some(_) => {}
                None => thread::sleep(POLL_INTERVAL),
            }
        }
        Ok(None)
    }

    /// The line is not wrapped, so that a terminal copies it whole.
    fn announce(&self, ticket: Ticket, join: &str) -> Result<()> {
        let (look, ticket) = (self.look(), ticket.to_string());
        let text = match self.options.json {
            true => json::line(&Hosting { ticket })?,
            false => format!(
                "Send your friend this line:\n\n{}\n\nWaiting for your friend to join. Ctrl-C stops.",
                look.bold(format!("{join} {ticket}"))
            ),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    fn ask_for_ticket(&self) -> Result<ControlFlow<Status, Ticket>> {
        ensure!(self.is_live(), "--join needs the host's ticket");
        let prompt = Prompt::text("ticket", "Paste the line that your friend sent, or quit:");
        ask_line_with(self, &prompt, &|line| line.parse().map_err(Rejection::new))
    }

    fn join<G: Greeting>(&self, ticket: Ticket, own: &G) -> Result<Option<(Link, G)>> {
        let address = ticket.address;
        if self.is_live() {
            let text = format!("Waiting for the host at {address}. Ctrl-C stops.");
            writeln!(io::stdout(), "{text}")?;
        }
        let Some(mut wire) = call(self, address)? else {
            return Ok(None);
        };
        let knock: Knock<&G> = (ticket.secret.to_string(), own);
        wire::send(&wire.stream, &knock);
        let knocked = Instant::now();
        let theirs = self.wait_for(|| match wire.receive() {
            Ok(None) if knocked.elapsed() > TIME_TO_ANSWER => {
                bail!("the host at {address} does not answer")
            }
            Ok(greeting) => Ok(greeting),
            Err(Parting::Lost) => bail!(
                "the host at {address} did not take the ticket: it is mistyped, or was for another game"
            ),
            Err(_) => bail!("what answers at {address} is not Pocket Arcade"),
        })?;
        let met = theirs.map(|theirs| admit(wire, own, theirs));
        met.transpose().context("cannot join the host")
    }
}

fn call(launcher: &Launcher, address: SocketAddr) -> Result<Option<Wire>> {
    // No signal cuts a connection's timeout short, so a thread waits it out.
    let connect = move || TcpStream::connect_timeout(&address, TIME_TO_ANSWER);
    let calling = thread::Builder::new().spawn(connect)?;
    let Some(()) = launcher.wait_for(|| Ok(calling.is_finished().then_some(())))? else {
        return Ok(None);
    };
    let stream = calling.join().expect("connecting does not panic");
    stream.and_then(Wire::new).map(Some).map_err(|error| {
        anyhow!(
            "cannot reach a host at {address}: {error}. They must be waiting still, \
             on the same network, and let in by their firewall"
        )
    })
}

fn admit<G: Greeting>(wire: Wire, own: &G, theirs: Value) -> Result<(Link, G)> {
    let theirs = serde_json::from_value::<G>(theirs).ok();
    let theirs = theirs.context("their greeting is not one that this version can read")?;
    own.check(&theirs)?;
    let link = Link::open(wire, theirs.name().clone(), MAX_SILENCE)?;
    Ok((link, theirs))
}

/// The ticket stays good, for when they have put it right.
fn turn_away(why: &anyhow::Error) {
    let text = format!("pocket: a guest was turned away: {why:#}. Still waiting.");
    _ = writeln!(io::stderr(), "{text}");
}
