//! Where the sound server may be, by the rules that `pactl` follows.
//!
//! The `pulseaudio` crate's own search misreads `PULSE_RUNTIME_PATH`, takes only one `unix:`
//! address, and gives up at the first path that is missing.

use std::{
    env,
    ffi::OsString,
    fs,
    io::{self, Read, Write},
    net::{TcpStream, ToSocketAddrs},
    os::unix::net::UnixStream,
    path::{Path, PathBuf},
    time::Duration,
};

const DEFAULT_PORT: u16 = 4713;
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";
const SYSTEM_CONFIG: &str = "/etc/pulse/client.conf";

pub trait Socket: Read + Write {
    fn set_timeout(&self, timeout: Duration) -> io::Result<()>;
}

impl Socket for UnixStream {
    fn set_timeout(&self, timeout: Duration) -> io::Result<()> {
        self.set_read_timeout(Some(timeout))?;
        self.set_write_timeout(Some(timeout))
    }
}

impl Socket for TcpStream {
    fn set_timeout(&self, timeout: Duration) -> io::Result<()> {
        self.set_read_timeout(Some(timeout))?;
        self.set_write_timeout(Some(timeout))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Unix(PathBuf),
    Tcp(String, u16),
}

impl Address {
    /// `unix:PATH`, `/PATH`, or `HOST` with an optional `tcp:` before it and `:PORT` after it.
    fn parse(text: &str) -> Option<Self> {
        if text.starts_with('/') || text.starts_with("unix:") {
            return Some(Self::Unix(text.trim_start_matches("unix:").into()));
        }
        let text = ["tcp:", "tcp4:", "tcp6:"]
            .iter()
            .find_map(|scheme| text.strip_prefix(scheme))
            .unwrap_or(text);
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, port.parse().ok()?),
            _ => (text, DEFAULT_PORT),
        };
        Some(Self::Tcp(host.trim_matches(['[', ']']).into(), port))
    }

    pub fn connect(&self, timeout: Duration) -> Option<Box<dyn Socket>> {
        match self {
            Self::Unix(path) => Some(Box::new(UnixStream::connect(path).ok()?)),
            Self::Tcp(host, port) => {
                let mut resolved = (host.as_str(), *port).to_socket_addrs().ok()?;
                let socket =
                    resolved.find_map(|to| TcpStream::connect_timeout(&to, timeout).ok())?;
                socket.set_nodelay(true).ok()?;
                Some(Box::new(socket))
            }
        }
    }
}

/// In the order in which to try them.
pub fn addresses() -> Vec<Address> {
    let machine_names = ["/etc/machine-id", "/proc/sys/kernel/hostname"].map(|path| {
        fs::read_to_string(path)
            .unwrap_or_default()
            .trim()
            .to_owned()
    });
    addresses_in(|name| env::var_os(name), &machine_names)
}

fn addresses_in(
    variable: impl Fn(&str) -> Option<OsString>,
    machine_names @ [machine_id, _]: &[String; 2],
) -> Vec<Address> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    let path = |name| variable(name).map(PathBuf::from);
    let config_dir = path("XDG_CONFIG_HOME").or_else(|| Some(path("HOME")?.join(".config")));
    let in_config = |name: &str| Some(config_dir.as_ref()?.join("pulse").join(name));

    let configured = || {
        let files = [
            path("PULSE_CLIENTCONFIG"),
            in_config("client.conf"),
            Some(SYSTEM_CONFIG.into()),
        ];
        let file = files.into_iter().flatten().find(|file| file.is_file())?;
        default_server(&with_drop_ins(&file))
    };
    let named = variable("PULSE_SERVER").map(|list| list.to_string_lossy().into_owned());
    if let Some(list) = named.or_else(configured) {
        return parse_list(&list, machine_names);
    }
    let sockets = [
        path("PULSE_RUNTIME_PATH").map(|dir| dir.join("native")),
        path("XDG_RUNTIME_DIR").map(|dir| dir.join("pulse/native")),
        in_config(&format!("{machine_id}-runtime/native")),
        Some(SYSTEM_SOCKET.into()),
    ];
    sockets.into_iter().flatten().map(Address::Unix).collect()
}

/// The file, and then the `.conf` files of its `.d` folder, by name.
fn with_drop_ins(file: &Path) -> String {
    let folder = fs::read_dir(file.with_added_extension("d"))
        .into_iter()
        .flatten();
    let mut files = Vec::from_iter(folder.flatten().map(|entry| entry.path()));
    files.retain(|file| file.extension().is_some_and(|ending| ending == "conf"));
    files.sort();
    files.insert(0, file.to_owned());
    Vec::from_iter(files.iter().flat_map(fs::read_to_string)).join("\n")
}

fn default_server(config: &str) -> Option<String> {
    let value = config.lines().rev().find_map(|line| {
        let (key, value) = line.split([';', '#']).next()?.split_once('=')?;
        (key.trim() == "default-server").then(|| value.trim())
    });
    value.filter(|value| !value.is_empty()).map(str::to_owned)
}

/// Spaces part the addresses, and `{NAME}` before one keeps it to the machine of that name.
fn parse_list(list: &str, machine_names: &[String]) -> Vec<Address> {
    let parse = |text: &str| match text.strip_prefix('{').and_then(|text| text.split_once('}')) {
        Some((name, text)) if machine_names.iter().any(|ours| ours == name) => Address::parse(text),
        Some(_) => None,
        None => Address::parse(text),
    };
    // A path with a space in it is one address, and no host is made of its second half.
    match parse(list) {
        Some(Address::Unix(path)) if path.exists() => vec![Address::Unix(path)],
        _ => list.split_whitespace().filter_map(parse).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Nothing is connected to. `config` stands in for every `client.conf`.
    fn found(variables: &[(&str, &str)], config: &str) -> Vec<Address> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, config).unwrap();
        let variable = |name: &str| match variables.iter().find(|(key, _)| *key == name) {
            Some((_, value)) => Some(value.into()),
            None => (name == "PULSE_CLIENTCONFIG").then(|| file.path().into()),
        };
        addresses_in(variable, &["id".into(), "laptop".into()])
    }

    fn unix(path: &str) -> Address {
        Address::Unix(path.into())
    }

    #[test]
    fn a_named_server_is_a_list_and_nothing_else_is_tried() {
        let list =
            "/a unix:/b {id}unix:/c {laptop}/d {other}/e den tcp:den:9 tcp6:[::1] [::1]:9 x:y";
        let tcp = |host: &str, port| Address::Tcp(host.into(), port);
        let variables = [("PULSE_SERVER", list), ("XDG_RUNTIME_DIR", "/x")];
        let all = found(&variables, "default-server = /f");
        assert_eq!(all[..4], ["/a", "/b", "/c", "/d"].map(unix));
        let hosts = [("den", 4713), ("den", 9), ("::1", 4713), ("::1", 9)];
        assert_eq!(all[4..], hosts.map(|(host, port)| tcp(host, port)));
    }

    #[test]
    fn the_configuration_names_the_server_when_the_environment_does_not() {
        let config = "; default-server = /a\ndefault-server = unix:/b # mine\nautospawn = no";
        assert_eq!(found(&[("PULSE_SERVER", "")], config), [unix("/b")]);
    }

    #[test]
    fn the_last_drop_in_has_the_last_word() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("c.conf.d")).unwrap();
        for name in [
            "c.conf",
            "c.conf.d/2.conf",
            "c.conf.d/1.conf",
            "c.conf.d/3.off",
        ] {
            fs::write(
                folder.path().join(name),
                format!("default-server = /{name}"),
            )
            .unwrap();
        }
        let file = folder.path().join("c.conf");
        let variables = [("PULSE_CLIENTCONFIG", file.to_str().unwrap())];
        assert_eq!(found(&variables, ""), [unix("/c.conf.d/2.conf")]);
    }

    #[test]
    fn without_a_name_each_usual_place_is_tried() {
        let variables = [
            ("PULSE_RUNTIME_PATH", "/r"),
            ("XDG_RUNTIME_DIR", "/x"),
            ("HOME", "/h"),
        ];
        let places = [
            "/r/native",
            "/x/pulse/native",
            "/h/.config/pulse/id-runtime/native",
            SYSTEM_SOCKET,
        ];
        assert_eq!(found(&variables, "default-server ="), places.map(unix));
    }
}
