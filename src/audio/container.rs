//! Cuts a music file into the streams that rodio decodes well.
//!
//! Its decoders stop at the first link of a chained Ogg, refuse a file for an odd tag, and
//! allocate whatever length a damaged tag claims. No tag is of use here, so they get none unchecked.

use std::{
    fs::File,
    io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom},
    mem,
    ops::Range,
    path::Path,
};

/// `fLaC`, a block's header, and the block that describes the stream.
const FLAC_HEADER_BYTES: usize = 4 + 4 + 34;
const FLAC_LAST_BLOCK: u8 = 0x80;
const OGG_FIRST_PAGE: u8 = 0x02;
/// More than one page can hold, so a link that starts later was cut from a longer stream.
const OGG_LATE_START: u64 = 255 * 4096;
const VORBIS_COMMENTS: &[u8] = b"\x03vorbis";
/// Room for the tags that may follow an MP3's last frame.
const MP3_TRAILER_BYTES: u64 = 1024;

#[derive(Default)]
pub struct Stream {
    /// Is read before `range` of the file.
    header: Vec<u8>,
    range: Range<u64>,
    /// Whether the length that it states can be relied on to trim its encoder's padding.
    pub is_gapless: bool,
    /// Whether it must be damaged if it is shorter than it states.
    pub has_exact_length: bool,
    pub length: Length,
}

/// What says how long a stream is, short of decoding it.
#[derive(Clone, Copy, Default)]
pub enum Length {
    #[default]
    Unknown,
    InHeader,
    Frames(u64),
}

impl Stream {
    pub fn open(self, path: &Path) -> io::Result<impl Read + Seek + Send + Sync + use<>> {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(self.range.start))?;
        let body = file.take(self.range.end.saturating_sub(self.range.start));
        Ok(ForwardOnly(io::Cursor::new(self.header).chain(body)))
    }
}

pub fn streams(file: File) -> io::Result<Vec<Stream>> {
    let end = file.metadata()?.len();
    let mut file = BufReader::new(file);
    let mut start = 0;
    let mut head = bytes_at(&mut file, start, 64)?;
    while let [b'I', b'D', b'3', _, _, flags, a, b, c, d, ..] = head[..] {
        let size = [a, b, c, d]
            .into_iter()
            .fold(0, |size, byte| size << 7 | u64::from(byte));
        let footer = if flags & 0x10 == 0 { 0 } else { 10 };
        start += 10 + size + footer;
        head = bytes_at(&mut file, start, 64)?;
    }
    if head.starts_with(b"fLaC") {
        Ok(vec![flac_without_tags(&mut file, start..end)?])
    } else if head.starts_with(b"OggS") {
        ogg_links(&mut file, start..end)
    } else {
        let stated = mp3_stated_bytes(&head);
        let is_gapless = stated.is_some_and(|bytes| start + bytes + MP3_TRAILER_BYTES >= end);
        Ok(vec![Stream {
            range: start..end,
            is_gapless,
            length: match is_gapless || head.starts_with(b"RIFF") {
                true => Length::InHeader,
                false => Length::Unknown,
            },
            ..Stream::default()
        }])
    }
}

/// From the Xing header, which a joined MP3 has for its first part alone.
fn mp3_stated_bytes(frame: &[u8]) -> Option<u64> {
    const HAS_FRAMES_AND_BYTES: u8 = 0b11;
    let at = frame
        .windows(4)
        .position(|id| id == b"Xing" || id == b"Info")?;
    let [_, _, _, flags, _, _, _, _, bytes @ ..] = *frame[at + 4..].first_chunk::<12>()?;
    (flags & HAS_FRAMES_AND_BYTES == HAS_FRAMES_AND_BYTES).then(|| u32::from_be_bytes(bytes).into())
}

fn flac_without_tags(file: &mut BufReader<File>, range: Range<u64>) -> io::Result<Stream> {
    let mut header = bytes_at(file, range.start, FLAC_HEADER_BYTES)?;
    let mut position = range.start + 4;
    loop {
        let [kind, a, b, c] = bytes_at(file, position, 4)?[..] else {
            return Err(ErrorKind::InvalidData.into());
        };
        position += 4 + u64::from(u32::from_be_bytes([0, a, b, c]));
        if kind & FLAC_LAST_BLOCK != 0 {
            break;
        }
    }
    header[4] |= FLAC_LAST_BLOCK;
    Ok(Stream {
        header,
        range: position..range.end,
        has_exact_length: true,
        length: Length::InHeader,
        ..Stream::default()
    })
}

/// A recorded radio stream, or two files joined, has a link for each song.
fn ogg_links(file: &mut BufReader<File>, range: Range<u64>) -> io::Result<Vec<Stream>> {
    let link_from = |start| Stream {
        range: start..range.end,
        is_gapless: true,
        ..Stream::default()
    };
    let (mut links, mut link) = (Vec::new(), link_from(range.start));
    let mut position = range.start;
    let mut follows_first_page = true;
    let mut header_packets = Vec::new();
    // Whatever follows the last whole page is left to the decoder, which can find its feet again.
    while let [b'O', b'g', b'g', b'S', _, flags, ref rest @ .., segments] =
        bytes_at(file, position, 27)?[..]
        && let Some(&granule) = rest.first_chunk()
    {
        let is_first_page = flags & OGG_FIRST_PAGE != 0;
        if is_first_page && !follows_first_page {
            link.range.end = position;
            links.push(mem::replace(&mut link, link_from(position)));
        }
        follows_first_page = is_first_page;
        let lengths = bytes_at(file, position + 27, segments.into())?;
        let length: usize = lengths.into_iter().map(usize::from).sum();
        position += 27 + u64::from(segments);
        if i64::from_le_bytes(granule) <= 0 {
            header_packets.extend(bytes_at(file, position, length)?);
        } else {
            check_vorbis_comments(&header_packets).ok_or(ErrorKind::InvalidData)?;
            header_packets.clear();
            let frames = u64::from_le_bytes(granule);
            if frames <= OGG_LATE_START || matches!(link.length, Length::Frames(_)) {
                link.length = Length::Frames(frames);
            }
        }
        position += length as u64;
    }
    check_vorbis_comments(&header_packets).ok_or(ErrorKind::InvalidData)?;
    links.push(link);
    Ok(links)
}

/// `None` if a comment claims more bytes than there are.
fn check_vorbis_comments(packets: &[u8]) -> Option<()> {
    fn skip_string(bytes: &[u8]) -> Option<&[u8]> {
        let (length, rest) = bytes.split_first_chunk()?;
        rest.get(u32::from_le_bytes(*length) as usize..)
    }
    let mut windows = packets.windows(VORBIS_COMMENTS.len());
    let Some(at) = windows.position(|id| id == VORBIS_COMMENTS) else {
        return Some(());
    };
    let after_vendor = skip_string(&packets[at + VORBIS_COMMENTS.len()..])?;
    let (count, comments) = after_vendor.split_first_chunk()?;
    (0..u32::from_le_bytes(*count)).try_fold(comments, |rest, _| skip_string(rest))?;
    Some(())
}

/// Fewer than `count` at the end of the file.
fn bytes_at(file: &mut BufReader<File>, position: u64, count: usize) -> io::Result<Vec<u8>> {
    let ahead = position.wrapping_sub(file.stream_position()?);
    file.seek_relative(ahead.cast_signed())?;
    let mut bytes = Vec::new();
    file.take(count as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// rodio asks for `Seek` even of a stream that it is told not to seek in.
struct ForwardOnly<R>(R);

impl<R: Read> Read for ForwardOnly<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R> Seek for ForwardOnly<R> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(ErrorKind::Unsupported.into())
    }
}
