//! A match in the store's log. The store is a follower: it takes the whole match as a snapshot, and
//! an event as a record.

use super::envelope::{Saved, Source, read_version};
use super::matches::{LONGEST_PART, PARTS};
use crate::bowling::play::matches::{Change, Kind, MatchState, Packed, Update};
use crate::error::Error;
use crate::sink::Sink;
use crate::storage::chapter::MAX_RECORD;
use crate::storage::flash::{Flash, Geometry};
use crate::storage::log::Log;
use crate::storage::patient::PatientFlash;
use crate::storage::reader::Reader;
use crate::storage::survey::Current;
use crate::storage::writer::Snapshot;

const _: () = assert!(size_of::<Packed>() - size_of::<u32>() <= MAX_RECORD);

/// How often a load looks again, if a half-erased chapter reads well once and not twice.
const TRIES: usize = 8;

/// A load replays a chapter's events, so a chapter ends once they cost as much as this many balls.
const MAX_REPLAY_COST: u32 = 1500;

/// About how many balls take as long to replay as an event of this kind, at its slowest.
fn replay_cost(kind: Kind) -> u32 {
    match kind {
        Kind::Ball => 1,
        Kind::Join | Kind::Name | Kind::Handicap | Kind::Skip | Kind::GiveTurn => 2,
        Kind::NextGame => 125,
        // The others bowl one game again.
        _ => 18,
    }
}

impl Snapshot for MatchState {
    fn write(&self, sink: &mut Sink) {
        self.write_content(sink);
    }
}

/// A `Geometry` in whole words, for C to keep.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
struct Shape(u32, u32, u32, u32);

#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct StoreState {
    log: Log,
    /// The geometry that `log` was made for.
    shape: Shape,
    /// The mark of the match that was saved last.
    mark: u32,
    /// The cost of the events in the open chapter.
    replay_cost: u32,
}

impl StoreState {
    /// A store that has yet to be given a region.
    pub const EMPTY: Self =
        Self { log: Log::EMPTY, shape: Shape(0, 0, 0, 0), mark: 0, replay_cost: 0 };

    /// Starts afresh, unless it has a region of this shape already. C names its flash in every call.
    #[inline(never)]
    pub fn adopt(&mut self, geometry: &Geometry) -> Result<(), Error> {
        let &Geometry { page_size, page_count, write_size, erased_byte } = geometry;
        let shape = Shape(page_size, page_count, write_size, erased_byte.into());
        if shape != self.shape || page_size == 0 {
            self.log.start(geometry)?;
            self.shape = shape;
        }
        Ok(())
    }

    /// `Ok(false)`, with nothing written, if the match has been overwritten.
    pub fn save(&mut self, flash: &mut impl Flash, state: &MatchState) -> Result<bool, Error> {
        self.adopt(&flash.geometry())?;
        let is_saved = match state.update_since(self.mark) {
            Update::Nothing => self.log.is_open(),
            Update::Event(packed) => self.add_record(flash, packed),
            Update::Whole => false,
        };
        if !is_saved {
            if !state.is_sound() {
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
        let Some(change) = Change::unpack(packed) else { return false };
        self.replay_cost = self.replay_cost.saturating_add(replay_cost(change.kind));
        self.replay_cost <= MAX_REPLAY_COST && self.log.add_record::<MatchState>(flash, packed)
    }

    /// Loads the last match that was saved, and says whether there was one.
    ///
    /// A small stack has no room for a match, so it fills the one that `out` lends. It asks for that
    /// only once it has found a save that it can read. After an error, what it lent is of no use.
    pub fn load<'a>(
        &mut self,
        flash: &mut impl Flash,
        out: impl FnOnce() -> &'a mut MatchState,
    ) -> Result<bool, Error> {
        self.adopt(&flash.geometry())?;
        let Some(mut flash) = self.log.start_reading(flash)? else { return Ok(false) };
        let Some(mut current) = self.find(&mut flash)? else { return Ok(false) };
        let state = out();
        for _ in 0..TRIES {
            let outcome = replay(&mut flash, &current, state);
            flash.check()?;
            if let Some(outcome) = outcome {
                return outcome.map(|()| true);
            }
            current = self.find(&mut flash)?.ok_or(Error::FlashFailed)?;
        }
        Err(Error::FlashFailed)
    }

    /// The chapter to resume from. It refuses one that this release or this region cannot read.
    #[inline(never)]
    fn find(&mut self, flash: &mut PatientFlash<impl Flash>) -> Result<Option<Current>, Error> {
        let Some(current) = self.log.find(flash)? else { return Ok(None) };
        if !current.opening.suits(&flash.geometry) {
            return Err(Error::RegionChanged);
        }
        read_version(&mut Source(&current.first_bytes), MatchState::KIND, MatchState::NEWEST)?;
        Ok(Some(current))
    }
}

/// Makes `state` the match in a chapter. `None` if that no longer reads as it did when it was found.
fn replay(
    flash: &mut PatientFlash<impl Flash>,
    current: &Current,
    state: &mut MatchState,
) -> Option<Result<(), Error>> {
    let mut reader = Reader::new(flash, current.start);
    reader.begin_snapshot()?;
    *state = MatchState::EMPTY;
    let is_read = read_snapshot(&mut reader, state).is_some();
    reader.finish_snapshot()?;
    if !is_read || !state.is_sound() {
        return Some(Err(Error::InvalidSave));
    }
    let (mut buffer, mut records) = ([0; MAX_RECORD], 0);
    while let Some(record) = reader.next_record(&mut buffer) {
        let is_applied = |change| state.apply(&change).is_ok();
        if !record.is_empty() && !Change::unpack(record).is_some_and(is_applied) {
            return Some(Err(Error::InvalidSave));
        }
        records += 1;
    }
    (records >= current.sure_records).then_some(Ok(()))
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
        let used = length - unread.0.len();
        length -= used;
        for index in 0..length {
            *buffer.get_mut(index)? = *buffer.get(index + used)?;
        }
    }
    (length == 0 && reader.is_snapshot_read() && version == state.version()).then_some(())
}
