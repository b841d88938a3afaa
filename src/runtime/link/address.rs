//! Where a host listens. Addresses are numbers: no name is looked up, and nothing is sent.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
};

use anyhow::{Context, Result};

/// The starts of the names of networks that end inside this machine.
const INNER_NETWORKS: [&str; 12] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "virbr",
    "vmnet",
    // Windows calls a virtual switch on a real network `vEthernet` too, so only two are listed.
    "vEthernet (Default",
    "vEthernet (WSL",
    "VMware",
];

/// The value of `--host`. Either part may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    address: Option<IpAddr>,
    /// The system picks a free one for 0.
    port: u16,
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let whole = socket_address(text).or_else(|| socket_address(&format!("{text}:0")));
        let (address, port) = match whole {
            Some(it) => (Some(it.ip()), Ok(it.port())),
            None => (None, text.strip_prefix(':').unwrap_or(text).parse()),
        };
        let port = port.map_err(|_| "give an address in numbers and a port, as 192.168.1.20:4100");
        port.map(|port| Self { address, port })
    }
}

impl Place {
    /// Where to listen, and the address for the ticket. They differ only for `0.0.0.0`.
    pub(super) fn addresses(self) -> Result<(SocketAddr, IpAddr)> {
        let shown = match self.address {
            Some(address) if !address.is_unspecified() => address,
            _ => nearest(&interfaces()?).map(IpAddr::V4).context(
                "this machine is on no local network. Give its address, as --host ADDRESS:PORT; \
                 --host 127.0.0.1:4100 serves this machine and ssh tunnels",
            )?,
        };
        let bound = SocketAddr::new(self.address.unwrap_or(shown), self.port);
        Ok((bound, shown))
    }
}

pub(super) fn socket_address(text: &str) -> Option<SocketAddr> {
    text.replace("localhost", "127.0.0.1").parse().ok()
}

struct Interface {
    name: String,
    address: Ipv4Addr,
    /// A VPN's, which the next desk is less likely to share.
    is_tunnel: bool,
}

/// The address that a friend nearby can most likely reach. One that the whole internet can reach
/// is used only when it is named.
fn nearest(interfaces: &[Interface]) -> Option<Ipv4Addr> {
    let is_local = |it: &&Interface| {
        let is_carriers = matches!(it.address.octets(), [100, 64..128, ..]);
        (it.address.is_private() || it.address.is_link_local() || is_carriers)
            && !INNER_NETWORKS.iter().any(|name| it.name.starts_with(name))
    };
    let local = interfaces.iter().filter(is_local);
    let best = local.min_by_key(|it| (it.address.is_link_local(), it.is_tunnel));
    best.map(|it| it.address)
}

/// Those that are connected.
#[cfg(unix)]
fn interfaces() -> Result<Vec<Interface>> {
    use nix::{ifaddrs, net::if_::InterfaceFlags as Flags};
    let all = ifaddrs::getifaddrs().context("cannot list this machine's addresses")?;
    let connected = all.filter(|it| {
        it.flags.contains(Flags::IFF_UP | Flags::IFF_RUNNING)
            && !it.flags.contains(Flags::IFF_LOOPBACK)
    });
    let read = |it: ifaddrs::InterfaceAddress| {
        Some(Interface {
            address: it.address?.as_sockaddr_in()?.ip(),
            is_tunnel: it.flags.contains(Flags::IFF_POINTOPOINT),
            name: it.interface_name,
        })
    };
    Ok(connected.filter_map(read).collect())
}

#[cfg(windows)]
fn interfaces() -> Result<Vec<Interface>> {
    /// VirtualBox's own network, whose adapter has a name like any other.
    const HOST_ONLY: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);
    let all = if_addrs::get_if_addrs().context("cannot list this machine's addresses")?;
    let read = |it: if_addrs::Interface| match it.ip() {
        IpAddr::V4(address) if it.is_oper_up() && address != HOST_ONLY => Some(Interface {
            address,
            is_tunnel: it.is_p2p(),
            name: it.name,
        }),
        _ => None,
    };
    Ok(all.into_iter().filter_map(read).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_the_local_network_and_never_the_internet() {
        let all = [
            ("eth1", "203.0.113.5"),
            ("docker0", "172.17.0.1"),
            ("eth2", "169.254.3.4"),
            ("tun0", "100.101.1.2"),
            ("wlan0", "192.168.1.20"),
        ];
        let all = all.map(|(name, address)| Interface {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            is_tunnel: name == "tun0",
        });
        assert_eq!(nearest(&all[..2]), None);
        for last in 2..all.len() {
            assert_eq!(nearest(&all[..=last]), Some(all[last].address));
        }
    }

    #[test]
    fn either_part_of_a_place_may_be_left_out() {
        let home = Some(Ipv4Addr::LOCALHOST.into());
        for (text, address, port) in [
            ("127.0.0.1:4100", home, 4100),
            ("localhost:4100", home, 4100),
            ("127.0.0.1", home, 0),
            (":4100", None, 4100),
            ("4100", None, 4100),
        ] {
            assert_eq!(text.parse(), Ok(Place { address, port }));
        }
        for text in ["", "example.invalid:4100", "127.0.0.1:65536", "pikachu"] {
            assert!(text.parse::<Place>().is_err(), "{text}");
        }
    }
}
