//! A saved match's body, and a saved event.

use super::bowler::{FIRST, WITH_REPAIRS, WITH_SIDES};
use super::envelope::Saved;
use crate::bowling::play::matches::{
    MATCH_SEATS, MatchLane, MatchState, Packed, Points, RawEvent, TEAMS,
};
use crate::error::Error;
use crate::list::List;
use crate::sink::Sink;
use crate::source::Source;

/// A body is read in parts, so that the store needs room for only one: the progress of the match,
/// then each seat, and then each seat's and each team's earlier games.
pub(super) const PARTS: usize = 1 + MATCH_SEATS + MATCH_SEATS + TEAMS;

/// The longest part is the progress of a match that has the longest event and the most turns.
pub(super) const LONGEST_PART: usize = 228;

impl Saved for MatchState {
    const KIND: u8 = b'M';
    const NEWEST: u8 = WITH_SIDES;

    fn version(&self) -> u8 {
        let mut version = if self.crossed != 0 { WITH_REPAIRS } else { FIRST };
        self.seats.for_each(|index, seat| {
            if self.series.get(index).is_some_and(|series| series.has_sides()) {
                version = WITH_SIDES;
            } else if let Some(bowler) = self.bowlers.get(index) {
                version = version.max(bowler.version(&seat.game));
            }
        });
        version
    }

    fn write_body(&self, version: u8, sink: &mut Sink) {
        self.write_progress(sink);
        for seat in 0..MATCH_SEATS {
            self.write_seat(seat, version, sink);
        }
        for index in 0..self.series.len() {
            self.write_series(index, sink);
        }
    }

    fn read_body(&mut self, version: u8, body: &mut Source) -> Option<()> {
        for part in 0..PARTS {
            self.read_part(part, version, body)?;
        }
        self.is_valid().then_some(())
    }
}

impl MatchState {
    fn write_progress(&self, sink: &mut Sink) {
        sink.push(self.lane_count as u8);
        sink.push(self.begun | self.crossed << 1);
        sink.push_u32(self.games);
        for lane in &self.lanes {
            sink.extend(&[lane.up, lane.given, lane.action as u8]);
        }
        sink.push_u32(self.history.earlier);
        sink.counted(&self.history.latest);
        for &departed in &self.departed {
            write_points(departed, sink);
        }
        self.seats.write_turns(sink);
        sink.push_u16(self.seats.taken as u16);
    }

    #[inline(never)]
    fn write_seat(&self, index: usize, version: u8, sink: &mut Sink) {
        let (Ok(seat), Some(bowler)) = (self.seats.get(index), self.bowlers.get(index)) else {
            return;
        };
        sink.push_u16(seat.handicap as u16);
        seat.game.write_body(version, sink);
        bowler.write_details(version, sink);
        sink.counted(&bowler.name);
    }

    fn write_series(&self, index: usize, sink: &mut Sink) {
        if self.has_series(index)
            && let Some(series) = self.series.get(index)
        {
            write_points(series.total, sink);
            for game in series.games.iter().take(self.games as usize) {
                sink.push_u32(game.cast_unsigned());
            }
        }
    }

    pub(super) fn read_part(&mut self, part: usize, version: u8, body: &mut Source) -> Option<()> {
        match part {
            0 => self.read_progress(body),
            1..=MATCH_SEATS => self.read_seat(part - 1, version, body),
            _ => self.read_series(part - 1 - MATCH_SEATS, body),
        }
    }

    fn read_progress(&mut self, body: &mut Source) -> Option<()> {
        self.lane_count = body.byte()?.into();
        let flags = body.byte()?;
        (self.begun, self.crossed) = (flags & 1, flags >> 1);
        self.games = body.u32()?;
        for lane in &mut self.lanes {
            let &[up, given, action] = body.bytes(3)? else { return None };
            *lane = MatchLane { up, given, action: action.into() };
        }
        self.history.earlier = body.u32()?;
        read_list(&mut self.history.latest, body)?;
        for departed in &mut self.departed {
            *departed = read_points(body)?;
        }
        self.seats.read_turns(body)?;
        self.seats.taken = body.u16()?.into();
        Some(())
    }

    fn read_seat(&mut self, index: usize, version: u8, body: &mut Source) -> Option<()> {
        let Ok(seat) = self.seats.get_mut(index) else { return Some(()) };
        let bowler = self.bowlers.get_mut(index)?;
        seat.handicap = body.u16()?.cast_signed().into();
        seat.game.read_body(version, body)?;
        bowler.read_details(version, &seat.game, body)?;
        read_list(&mut bowler.name, body)
    }

    fn read_series(&mut self, index: usize, body: &mut Source) -> Option<()> {
        if self.has_series(index) {
            let series = self.series.get_mut(index)?;
            series.total = read_points(body)?;
            for game in series.games.iter_mut().take(self.games as usize) {
                *game = body.u32()?.cast_signed();
            }
        }
        Some(())
    }

    /// Both teams have a series to save, and so has each seat that is taken.
    fn has_series(&self, index: usize) -> bool {
        index >= MATCH_SEATS || self.seats.get(index).is_ok()
    }
}

fn write_points(points: Points, sink: &mut Sink) {
    sink.push_u32(points.scratch.cast_unsigned());
    sink.push_u32(points.handicap.cast_unsigned());
}

fn read_points(body: &mut Source) -> Option<Points> {
    Some(Points { scratch: body.u32()?.cast_signed(), handicap: body.u32()?.cast_signed() })
}

fn read_list<const N: usize>(list: &mut List<u8, N>, body: &mut Source) -> Option<()> {
    let bytes = body.counted()?;
    list.extend(bytes);
    (bytes.len() <= N).then_some(())
}

impl<'a> RawEvent<'a> {
    /// Writes an event that has been checked. It has no CRC: whatever carries it adds one.
    pub fn save(&self, sink: &mut Sink) {
        let mut packed = Packed::EMPTY;
        self.pack(&mut packed);
        sink.push(FIRST);
        sink.extend(&packed);
    }

    pub fn load(bytes: &'a [u8]) -> Result<Self, Error> {
        match bytes {
            [FIRST, packed @ ..] => Self::unpack(packed).ok_or(Error::InvalidSave),
            &[version, ..] if version > FIRST => Err(Error::NewerVersion { version }),
            _ => Err(Error::InvalidSave),
        }
    }
}
