//! Playback through a PulseAudio or PipeWire server.
//!
//! This uses the `pulseaudio` crate's protocol and not its `Client`, which cannot time out and
//! clears a mebibyte of buffer for each message.

use std::{
    env,
    ffi::CString,
    fs,
    io::{self, BufRead, BufReader, ErrorKind, Read},
    time::Duration,
};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};
use rodio::Sample;

use super::{
    SharedSound,
    pulse_address::{Socket, addresses},
};
use crate::audio::format::{CHANNELS, SAMPLE_RATE, samples_in, to_16_bits};

/// Short enough for an effect to land on its blow, long enough to ride out a busy moment.
const LATENCY: Duration = Duration::from_millis(100);
const MIN_REQUEST: Duration = Duration::from_millis(25);
const TIMEOUT: Duration = Duration::from_secs(5);
/// A server that asks for nothing for this long is asked whether it is still there.
const PING_AFTER: Duration = Duration::from_millis(500);
const SAMPLE_BYTES: usize = size_of::<i16>();
const COOKIE_BYTES: usize = 256;
/// Pairs a reply with its command; only one is awaited at a time. PipeWire never answers a drain
/// that is tagged 0.
const TAG: u32 = 1;
const PING_TAG: u32 = 2;

#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[error("no PulseAudio or PipeWire server is running")]
    NotFound,
    #[error("the sound server does not answer")]
    Frozen,
    #[error("the sound server went away")]
    Lost,
    #[error("the sound server refused ({0})")]
    Refused(ProtocolError),
}

impl DeviceError {
    pub fn is_frozen(&self) -> bool {
        matches!(self, Self::Frozen)
    }
}

impl From<io::Error> for DeviceError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::WouldBlock | ErrorKind::TimedOut => Self::Frozen,
            _ => Self::Lost,
        }
    }
}

impl From<ProtocolError> for DeviceError {
    fn from(error: ProtocolError) -> Self {
        match error {
            ProtocolError::Io(error) => error.into(),
            refusal => Self::Refused(refusal),
        }
    }
}

pub struct Device {
    server: Server,
    stream: protocol::CreatePlaybackStreamReply,
}

impl Device {
    /// Of the first server that takes us. Failing that, the error of the first that was there.
    pub fn open() -> Result<Self, DeviceError> {
        let mut first_error = None;
        for socket in addresses().iter().filter_map(|at| at.connect(TIMEOUT)) {
            match Self::open_on(socket) {
                Ok(device) => return Ok(device),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(DeviceError::NotFound))
    }

    fn open_on(socket: Box<dyn Socket>) -> Result<Self, DeviceError> {
        let mut server = Server::log_in(socket)?;
        let stream = server.request(&new_stream())?;
        Ok(Self { server, stream })
    }

    pub(super) fn play<S>(self, sound: &SharedSound<S>) -> Result<(), DeviceError>
    where
        S: Iterator<Item = Sample>,
    {
        let Self { mut server, stream } = self;
        let mut wanted = stream.requested_bytes;
        let mut bytes = Vec::new();
        loop {
            let frames = wanted as usize / SAMPLE_BYTES / usize::from(CHANNELS.get());
            let samples = frames * usize::from(CHANNELS.get());
            bytes.clear();
            for sample in sound.lock().by_ref().take(samples) {
                bytes.extend_from_slice(&to_16_bits(sample).to_le_bytes());
            }
            if !bytes.is_empty() {
                protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
            }
            if bytes.len() < samples * SAMPLE_BYTES {
                return server.drain(stream.channel);
            }
            wanted = server.next_request()?;
        }
    }
}

fn new_stream() -> Command {
    let bytes_in = |time| (samples_in(time) * SAMPLE_BYTES) as u32;
    let sink = env::var("PULSE_SINK").ok().filter(|name| !name.is_empty());
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Music and effects");
    props.set(Prop::MediaRole, c"game");
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::S16Le,
            channels: CHANNELS.get() as u8,
            sample_rate: SAMPLE_RATE.get(),
        },
        channel_map: protocol::ChannelMap::stereo(),
        sink_name: sink.and_then(|name| CString::new(name).ok()),
        buffer_attr: BufferAttr {
            target_length: bytes_in(LATENCY),
            minimum_request_length: bytes_in(MIN_REQUEST),
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..StreamFlags::default()
        },
        props,
        ..Default::default()
    })
}

struct Server {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
}

impl Server {
    fn log_in(socket: Box<dyn Socket>) -> Result<Self, DeviceError> {
        socket.set_timeout(TIMEOUT)?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };

        // A server that knows us by our user id still wants a cookie of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let auth: protocol::AuthReply = server.request(&Command::Auth(protocol::AuthParams {
            version: protocol::MAX_VERSION,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]),
        }))?;
        server.version = server.version.min(auth.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Pocket Arcade");
        let _: protocol::SetClientNameReply = server.request(&Command::SetClientName(props))?;
        Ok(server)
    }

    fn send(&mut self, tag: u32, command: &Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), tag, command, self.version)
    }

    fn request<R: CommandReply>(&mut self, command: &Command) -> Result<R, DeviceError> {
        self.send(TAG, command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until the server wants more, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32, DeviceError> {
        loop {
            if let Command::Request(request) = self.next_message()? {
                return Ok(request.length);
            }
        }
    }

    /// Waits until all that was sent has been heard.
    fn drain(&mut self, channel: u32) -> Result<(), DeviceError> {
        self.send(TAG, &Command::DrainPlaybackStream(channel))?;
        while !matches!(self.next_message()?, Command::Reply | Command::Error(_)) {}
        Ok(())
    }

    /// A suspended device asks for nothing, and is waited for: its server still answers a ping.
    fn ping_if_quiet(&mut self) -> Result<(), DeviceError> {
        if !self.socket.buffer().is_empty() {
            return Ok(());
        }
        self.socket.get_ref().set_timeout(PING_AFTER)?;
        // Any error will do, even the interruption that follows Ctrl-Z: a ping does no harm.
        let is_quiet = self.socket.fill_buf().is_err();
        self.socket.get_ref().set_timeout(TIMEOUT)?;
        if is_quiet {
            self.send(PING_TAG, &Command::GetServerInfo)?;
        }
        Ok(())
    }

    /// Reads each message whole, so that one which is not understood can be passed over.
    fn next_message(&mut self) -> Result<Command, DeviceError> {
        loop {
            self.ping_if_quiet()?;
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = Vec::new();
            self.socket
                .by_ref()
                .take(length.into())
                .read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::PlaybackStreamKilled(_))) => return Err(DeviceError::Lost),
                Ok((PING_TAG, _)) => {}
                Ok((_, command)) => return Ok(command),
                Err(_) => {}
            }
        }
    }
}
