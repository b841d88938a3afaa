//! Decodes the player's own files, on a thread that keeps a little ahead of the device.

use std::{
    fs::File,
    io::ErrorKind,
    iter,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, SyncSender, TryRecvError},
    sync::{Once, OnceLock, Weak},
    thread,
    time::Duration,
    vec,
};

use anyhow::{Context, anyhow, ensure};
use rodio::{Decoder, Sample, Source, conversions::SampleRateConverter, decoder::DecoderError};

use super::{
    container::{self, Length, Stream},
    folder,
    format::{CHANNELS, SAMPLE_RATE, Sound, duration_of, samples_in},
    score::Score,
    synth::{Repeat, Synth},
};

const UNSUPPORTED: &str = "it is not FLAC, MP3, Ogg Vorbis or PCM WAV";
const DAMAGED: &str = "it is damaged or cut short";
const PANICKED: &str = "it is damaged";
const THREAD_NAME: &str = "music decoder";
const CHUNK_SAMPLES: usize = samples_in(Duration::from_millis(100));
const CHUNKS_AHEAD: usize = 4;
/// Anything shorter would be opened hundreds of times a second to loop it.
const MIN_SAMPLES: usize = samples_in(Duration::from_millis(10));
/// How far a recording may fall short of the length that it states, and still count as whole.
const MAX_SHORTFALL: Duration = Duration::from_millis(500);
/// Records are mastered much louder than the built-in music, and would drown the effects.
const RECORDING_GAIN: f32 = 0.5;

pub enum Sent {
    /// The whole sound, which was this long.
    Samples(usize),
    /// Its listener left first.
    Cancelled,
}

/// The decoding thread's end of a sound.
pub struct ChunkSender(SyncSender<Chunk>);

enum Chunk {
    Samples(Vec<Sample>),
    /// Is called when all that came before it has been played.
    Mark(Box<dyn FnOnce() + Send>),
}

struct Decoded {
    sound: Sound,
    stated_length: Option<Duration>,
}

/// The sound that `producer` makes. A slow disk gives a gap in it, and holds nothing else up.
pub fn spawn(producer: impl FnOnce(ChunkSender) + Send + 'static) -> std::io::Result<Sound> {
    let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
    decoder_thread().spawn(|| producer(ChunkSender(sender)))?;
    Ok(Box::new(ChunkSource {
        chunks,
        chunk: Vec::new().into_iter(),
    }))
}

/// How long a file says that it is, if it says. An error is why it cannot be played.
pub fn stated_length(path: &Path) -> anyhow::Result<Option<Duration>> {
    if Score::is_score_file(path) {
        return Ok(Some(Duration::from_secs_f64(Score::read(path)?.seconds)));
    }
    let read = || {
        let mut total = Some(Duration::ZERO);
        for stream in streams(path)? {
            let length = decode(path, stream)?.stated_length;
            total = total.zip(length).and_then(|(a, b)| a.checked_add(b));
        }
        Ok(total)
    };
    thread::scope(|scope| {
        let reader = decoder_thread().spawn_scoped(scope, read)?;
        reader.join().unwrap_or_else(|_| Err(anyhow!(PANICKED)))
    })
}

/// Fills `length` in the background, for as long as anyone holds it. A file that does not state
/// its length is decoded to find it.
pub fn measure(path: PathBuf, length: Weak<OnceLock<Duration>>) -> std::io::Result<()> {
    let measure = move || {
        let count = || {
            let mut samples = 0;
            for stream in streams(&path).ok()? {
                let sound = decode(&path, stream).ok()?.sound;
                samples += sound.take_while(|_| length.strong_count() > 0).count();
            }
            Some(duration_of(samples))
        };
        let found = stated_length(&path).ok()?.or_else(count)?;
        length.upgrade()?.set(found).ok()
    };
    decoder_thread().spawn(measure).map(drop)
}

impl ChunkSender {
    /// Calls `reached` when the listener has come this far, which is later than the decoder.
    pub fn mark(&self, reached: impl FnOnce() + Send + 'static) {
        self.0.send(Chunk::Mark(Box::new(reached))).ok();
    }

    pub fn send(&self, mut sound: impl Iterator<Item = Sample>) -> Sent {
        let mut samples = 0;
        loop {
            let chunk: Vec<_> = sound.by_ref().take(CHUNK_SAMPLES).collect();
            if chunk.is_empty() {
                return Sent::Samples(samples);
            }
            samples += chunk.len();
            if self.0.send(Chunk::Samples(chunk)).is_err() {
                return Sent::Cancelled;
            }
        }
    }

    /// `repeat` is for a score, which loops more smoothly by itself than by being opened again.
    pub fn send_file(&self, path: &Path, repeat: Repeat) -> anyhow::Result<Sent> {
        let send = || match Score::is_score_file(path) {
            true => Ok(self.send(Synth::new(Score::read(path)?, repeat))),
            false => self.send_recording(path),
        };
        let sent = panic::catch_unwind(AssertUnwindSafe(send))
            .unwrap_or_else(|_| Err(anyhow!(PANICKED)))?;
        ensure!(
            !matches!(sent, Sent::Samples(..MIN_SAMPLES)),
            "it holds no sound"
        );
        Ok(sent)
    }

    fn send_recording(&self, path: &Path) -> anyhow::Result<Sent> {
        let mut total = 0;
        for stream in streams(path)? {
            let has_exact_length = stream.has_exact_length;
            let Decoded {
                sound,
                stated_length,
            } = decode(path, stream)?;
            let Sent::Samples(samples) = self.send(sound) else {
                return Ok(Sent::Cancelled);
            };
            let missing = stated_length
                .unwrap_or_default()
                .saturating_sub(duration_of(samples));
            ensure!(!has_exact_length || missing < MAX_SHORTFALL, DAMAGED);
            total += samples;
        }
        Ok(Sent::Samples(total))
    }
}

fn streams(path: &Path) -> anyhow::Result<Vec<Stream>> {
    // The MP3 decoder would take some of these for its own, and call them damaged.
    ensure!(!folder::is_unsupported(path), UNSUPPORTED);
    let streams = File::open(path).and_then(container::streams);
    streams.map_err(|error| match error.kind() {
        ErrorKind::InvalidData => anyhow!(DAMAGED),
        _ => anyhow!("cannot read it: {error}"),
    })
}

fn decode(path: &Path, stream: Stream) -> anyhow::Result<Decoded> {
    let length = stream.length;
    let builder = Decoder::builder()
        .with_seekable(false)
        .with_gapless(stream.is_gapless)
        .with_data(stream.open(path).context("cannot read it")?);
    let mut decoder = builder.build().map_err(|error| match error {
        DecoderError::UnrecognizedFormat => anyhow!(UNSUPPORTED),
        _ => anyhow!(DAMAGED),
    })?;
    let (channels, rate) = (decoder.channels().get(), decoder.sample_rate());
    ensure!(
        (1000..=768_000).contains(&rate.get()),
        "its sample rate of {rate} Hz is out of range"
    );
    let stated_length = match length {
        Length::Unknown => None,
        Length::InHeader => decoder.total_duration().filter(|length| !length.is_zero()),
        Length::Frames(frames) => Some(Duration::from_secs(frames) / rate.get()),
    };
    let mut next = move || {
        let sample = decoder.next()?;
        Some(if sample.is_nan() {
            0.0
        } else {
            sample.clamp(-1.0, 1.0) * RECORDING_GAIN
        })
    };
    let frames = iter::from_fn(move || {
        if channels == 2 {
            return Some([next()?, next()?]);
        }
        // Surround sound is folded to mono, or its centre channel, and the singer, would be lost.
        let sum = (0..channels).map(|_| next()).sum::<Option<Sample>>()?;
        Some([sum / f32::from(channels); 2])
    });
    let sound = SampleRateConverter::new(frames.flatten(), rate, SAMPLE_RATE, CHANNELS);
    Ok(Decoded {
        sound: Box::new(sound),
        stated_length,
    })
}

/// The decoders panic on some damaged files, such as a WAV with a sample rate of 0. That is
/// reported in our own words, so the usual report must not land on the game's screen.
fn decoder_thread() -> thread::Builder {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD_NAME) {
                report(panic);
            }
        }));
    });
    thread::Builder::new().name(THREAD_NAME.into())
}

struct ChunkSource {
    chunks: Receiver<Chunk>,
    chunk: vec::IntoIter<Sample>,
}

impl Iterator for ChunkSource {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        while self.chunk.as_slice().is_empty() {
            match self.chunks.try_recv() {
                Ok(Chunk::Samples(chunk)) => self.chunk = chunk.into_iter(),
                Ok(Chunk::Mark(reached)) => reached(),
                Err(TryRecvError::Empty) => self.chunk = vec![0.0; MIN_SAMPLES].into_iter(),
                Err(TryRecvError::Disconnected) => return None,
            }
        }
        self.chunk.next()
    }
}
