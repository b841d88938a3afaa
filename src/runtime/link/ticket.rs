//! What a guest needs: where the host listens, and the secret that lets one in.

use std::{fmt, net::SocketAddr, str::FromStr};

use anyhow::{Result, anyhow};
use rand::{TryRng, rngs::SysRng};

use super::address::socket_address;

const SECRET_DIGITS: usize = 16;
/// What a chat window or a person may put round a ticket.
const WRAPPING: &str = "`'\"‘’“”<>*=\u{200B}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub(super) address: SocketAddr,
    pub(super) secret: Secret,
}

/// One number, so that comparing it takes no longer for a guess that is nearly right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Secret(u64);

impl Secret {
    /// Never from the game's seed, which is printed and can be chosen.
    pub fn draw() -> Result<Self> {
        let drawn = SysRng.try_next_u64().map(Self);
        drawn.map_err(|error| anyhow!("cannot draw a secret for the ticket ({error})"))
    }

    pub fn read(digits: &str) -> Option<Self> {
        let number = u64::from_str_radix(digits, 16).ok()?;
        (digits.len() == SECRET_DIGITS).then_some(Self(number))
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:0SECRET_DIGITS$x}", self.0)
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.address, self.secret)
    }
}

/// The address must come first, or straight after `--join`: a digit picked up from the words
/// before it would name another machine.
impl FromStr for Ticket {
    type Err = &'static str;

    fn from_str(pasted: &str) -> Result<Self, Self::Err> {
        let mut text = pasted.to_ascii_lowercase();
        text.retain(|c| !c.is_whitespace() && !WRAPPING.contains(c));
        let read = |text: &str| {
            let (address, rest) = text.split_once('/')?;
            Some(Self {
                address: socket_address(address)?,
                secret: Secret::read(rest.get(..SECRET_DIGITS)?)?,
            })
        };
        (text.split("join").find_map(read))
            .ok_or("That is not a whole ticket. Paste all of the line that the host was given.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TICKET: &str = "192.168.1.20:4100/00c0ffee12345678";

    #[test]
    fn a_ticket_survives_a_chat_window() {
        for pasted in [
            TICKET,
            " `192.168.1.20:4100/00C0FFEE12345678`. ",
            "19 2.168.1.20:41\r\n00/00c0ffee 12345678",
            "pocket battle team --join 192.168.1.20:4100/00c0ffee12345678",
            "[10:42] join me! ```pocket battle team —join=192.168.1.20:4100/00c0ffee12345678``` ace",
        ] {
            assert_eq!(pasted.parse::<Ticket>().unwrap().to_string(), TICKET);
        }
        let six = "[::1]:4100/00c0ffee12345678";
        assert_eq!(six.parse::<Ticket>().unwrap().to_string(), six);
    }

    #[test]
    fn a_part_of_one_or_a_name_to_look_up_is_refused() {
        for end in 0..TICKET.len() {
            assert!(TICKET[..end].parse::<Ticket>().is_err(), "{end}");
        }
        for text in [
            "example.invalid:4100/00c0ffee12345678",
            "127.0.0.1:4100/00c0ffee1234567é",
        ] {
            assert!(text.parse::<Ticket>().is_err(), "{text}");
        }
    }
}
