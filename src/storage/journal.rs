//! Records appended to two pages of flash, so that a power cut never loses the last good one.

use crate::checksum::{crc, seal, unseal};
use crate::error::Error;
use crate::sink::Sink;

const MAGIC: [u8; 2] = *b"TR";
const HEADER: usize = 8;
const CRC: usize = 4;
/// Records start and end on this boundary, which suits flash written 4 or 8 bytes at a time.
const WORD: usize = 8;
const ERASED: u8 = 0xFF;

/// A read-only view of two flash pages. It says what to erase and write, and the caller does it.
///
/// New firmware should use a [`Store`](crate::bowling::Store), which wears flash far less, and
/// reports a newest save that has gone bad.
///
/// It keeps no state: each call reads the pages, so it is right after any failed write or erase.
///
/// ```
/// use tallykit::bowling::Journal;
///
/// let mut flash = [[0xFF; 64]; 2];
/// for payload in ["first", "second", "third"] {
///     let mut record = [0; 32];
///     let write = Journal::new([&flash[0], &flash[1]]).next_record(payload.as_bytes(), &mut record)?;
///     if write.erase {
///         flash[write.page].fill(0xFF);
///     }
///     flash[write.page][write.offset..][..write.length].copy_from_slice(&record[..write.length]);
/// }
/// assert_eq!(Journal::new([&flash[0], &flash[1]]).newest(), Some(&b"third"[..]));
///
/// // When there is no record, ask whether there has been one.
/// flash[0][8] ^= 1;
/// flash[0][32] ^= 1;
/// flash[1][8] ^= 1;
/// let journal = Journal::new([&flash[0], &flash[1]]);
/// assert!(journal.newest().is_none() && journal.is_damaged());
/// assert!(!Journal::new([&[0xFF; 64], &[0xFF; 64]]).is_damaged());
/// # Ok::<(), tallykit::bowling::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Journal<'a> {
    pages: [&'a [u8]; 2],
}

/// Where a record goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FlashWrite {
    /// The page, 0 or 1.
    pub page: usize,
    /// Whether to erase that page first.
    pub erase: bool,
    /// The record's offset in the page, a multiple of 8.
    pub offset: usize,
    /// The record's length, a multiple of 8.
    pub length: usize,
}

struct Record<'a> {
    sequence: u32,
    payload: &'a [u8],
}

struct Newest<'a> {
    record: Record<'a>,
    page: usize,
    /// Where it ends in its page, and what follows it there.
    end: usize,
    rest: &'a [u8],
}

impl<'a> Journal<'a> {
    /// The most bytes that a record adds to its payload.
    pub const MAX_OVERHEAD: usize = HEADER + CRC + WORD - 1;

    /// A view of two pages that erase to 0xFF, each on its own. They may hold anything at first.
    pub const fn new(pages: [&'a [u8]; 2]) -> Self {
        Self { pages }
    }

    /// The payload of the newest good record, if there is one. If there is none,
    /// [`is_damaged`](Self::is_damaged) says whether a save has been lost.
    pub fn newest(&self) -> Option<&'a [u8]> {
        self.newest_record().map(|newest| newest.record.payload)
    }

    /// Whether the pages have been in use and hold no good record, as after damage or a cut in the
    /// very first save. Pages that are blank, or hold other data, are not damaged.
    pub fn is_damaged(&self) -> bool {
        self.pages.iter().any(|page| has_been_used(page)) && self.newest_record().is_none()
    }

    /// Wraps `payload` as the next record at the start of `record`, and says where that goes.
    /// Nothing is saved until the caller writes it there.
    pub fn next_record(&self, payload: &[u8], record: &mut [u8]) -> Result<FlashWrite, Error> {
        let (write, sequence) = self.plan(payload)?;
        Sink::fill(record, |sink| write_record(sink, sequence, payload))
            .map_err(Error::too_small)?;
        Ok(write)
    }

    /// Where the next record goes, and its sequence number.
    pub(crate) fn plan(&self, payload: &[u8]) -> Result<(FlashWrite, u32), Error> {
        let length = record_length(u16::try_from(payload.len()).or(Err(Error::RecordTooLong))?);
        if self.pages.iter().any(|page| length > page.len()) {
            return Err(Error::RecordTooLong);
        }
        // A page is erased even if it looks blank, since an erase that was cut can look so too.
        let start = |page| FlashWrite { page, erase: true, offset: 0, length };
        let Some(newest) = self.newest_record() else { return Ok((start(0), 0)) };
        // A torn record may read correctly after a later restart, and must not then count as newer
        // than this one. So a torn record at the start of the other page is erased. After a torn
        // record that follows the newest, this one skips a sequence number.
        let is_torn_here = newest.rest.iter().any(|&byte| byte != ERASED);
        let other = if newest.page == 0 { self.pages[1] } else { self.pages[0] };
        let is_torn_there =
            other.first() == MAGIC.first() && read_record(other, &mut other.len()).is_none();
        let write = if length <= newest.rest.len() && !is_torn_here && !is_torn_there {
            FlashWrite { page: newest.page, erase: false, offset: newest.end, length }
        } else {
            start(1 - newest.page)
        };
        Ok((write, newest.record.sequence.wrapping_add(1 + u32::from(is_torn_here))))
    }

    fn newest_record(&self) -> Option<Newest<'a>> {
        let mut newest: Option<Newest> = None;
        for (page, bytes) in self.pages.iter().enumerate() {
            let (mut end, mut allowance) = (0, 2 * bytes.len());
            while let Some(rest @ [_, ..]) = bytes.get(end..) {
                // Stepping over damage finds the good records behind it.
                let Some(record) = read_record(rest, &mut allowance) else {
                    (end, allowance) = (end + WORD, allowance + WORD);
                    continue;
                };
                // Release 1.0 reused a torn record's number for the next record, which it put at
                // the start of the other page. So a record at the start of a page wins a tie.
                let rank = record.sequence.wrapping_add((end == 0).into());
                end += record_length(record.payload.len() as u16);
                if newest.as_ref().is_none_or(|old| is_after(rank, old.record.sequence)) {
                    newest = Some(Newest {
                        record,
                        page,
                        end,
                        rest: bytes.get(end..).unwrap_or_default(),
                    });
                }
            }
        }
        newest
    }
}

/// Whether `page` shows a trace of a record. Random bytes pass for one about once in 30,000 pages
/// of 2 KiB.
fn has_been_used(page: &[u8]) -> bool {
    // A sequence number's top byte is 0 for the first sixteen million records.
    let is_header = |&[t, r, .., top]: &[u8; WORD]| [t, r] == MAGIC && top == 0;
    page.starts_with(&MAGIC) || page.as_chunks().0.iter().any(is_header) || lacks_only_magic(page)
}

/// Whether `bytes` would start with a good record, if its magic were put back.
fn lacks_only_magic(bytes: &[u8]) -> bool {
    let &[_, _, low, high, ..] = bytes else { return false };
    let after_magic = bytes.get(MAGIC.len()..record_length(u16::from_le_bytes([low, high])));
    after_magic
        .and_then(<[u8]>::split_last_chunk)
        .is_some_and(|(rest, stored)| crc(crc(0, &MAGIC), rest) == u32::from_le_bytes(*stored))
}

/// Compares sequence numbers, which wrap.
fn is_after(sequence: u32, other: u32) -> bool {
    sequence.wrapping_sub(other).cast_signed() > 0
}

fn record_length(payload: u16) -> usize {
    (HEADER + usize::from(payload) + CRC).div_ceil(WORD) * WORD
}

pub(crate) fn write_record(sink: &mut Sink, sequence: u32, payload: &[u8]) {
    let length = payload.len() as u16;
    sink.extend(&MAGIC);
    sink.push_u16(length);
    sink.push_u32(sequence);
    sink.extend(payload);
    for _ in HEADER + payload.len() + CRC..record_length(length) {
        sink.push(0);
    }
    seal(sink);
}

/// The record that `bytes` start with, if it is good. Checking a bad one uses up an `allowance` of
/// bytes, so that a page full of false headers takes time only in proportion to its size.
fn read_record<'a>(bytes: &'a [u8], allowance: &mut usize) -> Option<Record<'a>> {
    let [t, r, low, high, sequence @ ..] = *bytes.first_chunk::<HEADER>()?;
    if [t, r] != MAGIC {
        return None;
    }
    let length = u16::from_le_bytes([low, high]);
    let record = bytes.get(..record_length(length))?;
    *allowance = allowance.checked_sub(record.len())?;
    let payload = unseal(record)?.get(HEADER..HEADER + usize::from(length))?;
    *allowance += record.len();
    Some(Record { sequence: u32::from_le_bytes(sequence), payload })
}

#[test]
fn false_headers_cost_no_more_than_three_readings_of_a_page() {
    use crate::checksum::BYTES_CHECKED;

    let mut page = [0; 1 << 16];
    page.as_chunks_mut().0.fill(MAGIC);
    write_record(&mut Sink::new(&mut page[50_000..]), 7, b"good");
    BYTES_CHECKED.set(0);
    assert_eq!(Journal::new([&page, &[]]).newest(), Some(&b"good"[..]));
    assert!((page.len()..=3 * page.len()).contains(&BYTES_CHECKED.get()));
}
