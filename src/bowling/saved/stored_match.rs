//! A match in the store's log. The store is a follower: it takes the whole match as a snapshot, and
//! an event as a record.

use super::envelope::{Saved, read_version};
use super::matches::{LONGEST_PART, PARTS};
use crate::bowling::play::matches::{EventKind, MatchState, Packed, RawEvent, Update};
use crate::error::Error;
use crate::sink::Sink;
use crate::source::Source;
use crate::storage::chapter::MAX_RECORD;
use crate::storage::current::Current;
use crate::storage::flash::{Flash, Geometry};
use crate::storage::log::Log;
use crate::storage::patient::PatientFlash;
use crate::storage::reader::Reader;
use crate::storage::writer::Snapshot;

const _: () = assert!(size_of::<Packed>() - size_of::<u32>() <= MAX_RECORD);

/// What a [`Store`](crate::bowling::Store) found when it loaded. Whichever it is, the next save works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "the operator must be told of a recovered or damaged match"]
pub enum Loaded {
    /// The match, with every save that succeeded.
    Whole,
    /// The best match that is left after damage, or after a save that was interrupted. Its latest
    /// changes may be missing, so have the operator check the scores.
    Recovered,
    /// No match, though the region has been in use.
    Damaged,
    /// No match, since nothing has been saved.
    NoRecord,
}

impl Loaded {
    /// Whether a match was found, whole or recovered.
    pub const fn has_match(self) -> bool {
        matches!(self, Self::Whole | Self::Recovered)
    }
}

/// How many times a load searches the region. A half-erased chapter can read correctly when it is
/// found and then fail when it is replayed, and the load must then search again.
const TRIES: usize = 8;

/// A load replays a chapter's events, so a chapter ends once they cost as much as this many balls.
const MAX_REPLAY_COST: u32 = 1500;

/// About how many balls take as long to replay as an event of this kind, at its slowest.
fn replay_cost(kind: EventKind) -> u32 {
    match kind {
        EventKind::Ball => 1,
        EventKind::Join
        | EventKind::Name
        | EventKind::Handicap
        | EventKind::Skip
        | EventKind::GiveTurn => 2,
        EventKind::NextGame => 125,
        // Each of the others replays one game.
        _ => 18,
    }
}

impl Snapshot for MatchState {
    fn write(&self, sink: &mut Sink) {
        self.write_content(sink);
    }
}

/// A `Geometry` with no padding, so that it can live in a C caller's memory.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
struct GeometryWords(u32, u32, u32, u32);

#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct StoreState {
    log: Log,
    /// The geometry that `log` was made for.
    geometry: GeometryWords,
    /// The mark of the match that was saved last.
    mark: u32,
    /// The cost of the events in the open chapter.
    replay_cost: u32,
}

impl StoreState {
    /// A store that has yet to be given a region.
    pub const EMPTY: Self =
        Self { log: Log::EMPTY, geometry: GeometryWords(0, 0, 0, 0), mark: 0, replay_cost: 0 };

    /// Starts afresh, unless it has a region of this geometry already. C passes its flash to every
    /// call, so the geometry can change between calls.
    #[inline(never)]
    pub fn set_region(&mut self, geometry: &Geometry) -> Result<(), Error> {
        let &Geometry { page_size, page_count, write_size, erased_byte } = geometry;
        let words = GeometryWords(page_size, page_count, write_size, erased_byte.into());
        if words != self.geometry || page_size == 0 {
            self.log.start(geometry)?;
            self.geometry = words;
        }
        Ok(())
    }

    /// `Ok(false)`, with nothing written, if the match has been overwritten.
    pub fn save(&mut self, flash: &mut impl Flash, state: &MatchState) -> Result<bool, Error> {
        self.set_region(&flash.geometry())?;
        let is_saved = match state.update_since(self.mark) {
            Update::Nothing => self.log.is_open(),
            Update::Event(packed) => self.add_record(flash, packed),
            Update::Whole => false,
        };
        if !is_saved {
            if !state.is_valid() {
                return Ok(false);
            }
            self.log.add_chapter(flash, state)?;
            self.replay_cost = 0;
        }
        self.mark = state.mark();
        Ok(true)
    }

    /// Returns false if the event needs a new chapter.
    fn add_record(&mut self, flash: &mut impl Flash, packed: &[u8]) -> bool {
        let Some(event) = RawEvent::unpack(packed) else { return false };
        self.replay_cost = self.replay_cost.saturating_add(replay_cost(event.kind));
        self.replay_cost <= MAX_REPLAY_COST && self.log.add_record::<MatchState>(flash, packed)
    }

    /// Loads the best match in the region.
    ///
    /// A small stack has no room for a match, so this fills the caller's, which it gets by calling
    /// `out`. It does that only once it has found a save. If it ends with no match, that one is spoilt.
    pub fn load<'a>(
        &mut self,
        flash: &mut impl Flash,
        out: impl FnOnce() -> &'a mut MatchState,
    ) -> Result<Loaded, Error> {
        self.set_region(&flash.geometry())?;
        let (mut out, mut state) = (Some(out), None);
        for _ in 0..TRIES {
            let found = self.log.find(flash)?;
            let Some(current) = &found.current else {
                return Ok(if found.is_in_use { Loaded::Damaged } else { Loaded::NoRecord });
            };
            let first_bytes = &mut Source(&current.snapshot.first_bytes);
            read_version(first_bytes, MatchState::KIND, MatchState::NEWEST)?;
            state = state.or_else(|| out.take().map(|out| out()));
            if let Some(outcome) = state.as_mut().and_then(|state| replay(flash, current, state)) {
                outcome?;
                return Ok(if found.is_clean { Loaded::Whole } else { Loaded::Recovered });
            }
            self.log.await_load();
        }
        Err(Error::FlashFailed)
    }
}

/// Makes `state` the match in a chapter. `None` if the chapter no longer reads as it did when it
/// was found.
#[inline(never)]
fn replay(
    flash: &mut impl Flash,
    current: &Current,
    state: &mut MatchState,
) -> Option<Result<(), Error>> {
    let mut flash = PatientFlash::new(flash).ok()?;
    let mut reader = Reader::new(&mut flash, current.start);
    reader.begin_snapshot(&current.snapshot)?;
    *state = MatchState::EMPTY;
    let is_read = read_snapshot(&mut reader, state).is_some();
    reader.finish_snapshot()?;
    if !is_read || !state.is_valid() {
        return Some(Err(Error::InvalidSave));
    }
    let mut buffer = [0; MAX_RECORD];
    while !current.is_read_by(&reader) {
        let record = reader.next_record(&mut buffer)?;
        let is_applied = |event| state.replay(&event).is_ok();
        if !record.is_empty() && !RawEvent::unpack(record).is_some_and(is_applied) {
            return Some(Err(Error::InvalidSave));
        }
    }
    Some(Ok(()))
}

/// Fills an empty `state` from a snapshot, through a buffer that is topped up before each part.
#[inline(never)]
fn read_snapshot(reader: &mut Reader<impl Flash>, state: &mut MatchState) -> Option<()> {
    let mut buffer = [0; LONGEST_PART];
    let &[_, _, version] = reader.read_snapshot(buffer.get_mut(..3)?)? else { return None };
    let mut length = 0;
    for part in 0..PARTS {
        length += reader.read_snapshot(buffer.get_mut(length..)?)?.len();
        let mut unread = Source(buffer.get(..length)?);
        state.read_part(part, version, &mut unread)?;
        // Move the bytes that are left over to the front. `copy_within` would link `memmove`.
        let used = length - unread.0.len();
        length -= used;
        for index in 0..length {
            *buffer.get_mut(index)? = *buffer.get(index + used)?;
        }
    }
    (length == 0 && reader.is_snapshot_read() && version == state.version()).then_some(())
}
