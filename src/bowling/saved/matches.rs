//! A saved match's body, and a saved event.

use super::envelope::Saved;
use crate::bowling::engine::Rules;
use crate::bowling::play::matches::{
    BowlerState, MATCH_SEATS, MatchLane, MatchState, Packed, Points, Predecessors, RawEvent, TEAMS,
};
use crate::error::Error;
use crate::list::List;
use crate::sink::Sink;
use crate::source::Source;

/// The format that first had matches and events.
const FIRST: u8 = 2;

/// The format that adds substitutes and crossed lanes. It takes no more bytes than format 2, since
/// every region of flash that could hold the fullest match must still be able to.
const WITH_REPAIRS: u8 = 3;

/// A body is read in parts, so that the store needs room for only one: the progress of the match,
/// then each seat, and then each seat's and each team's earlier games.
pub(super) const PARTS: usize = 1 + MATCH_SEATS + MATCH_SEATS + TEAMS;

/// The longest part is the progress of a match that has the longest event and the most turns.
pub(super) const LONGEST_PART: usize = 228;

impl Saved for MatchState {
    const KIND: u8 = b'M';
    const NEWEST: u8 = WITH_REPAIRS;

    fn version(&self) -> u8 {
        let has_substitute = self.bowlers.iter().any(|bowler| bowler.predecessors.have_bowled != 0);
        if has_substitute || self.crossed != 0 { WITH_REPAIRS } else { FIRST }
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

impl BowlerState {
    /// Writes its own rules, its role and its predecessors, in six bytes.
    fn write_details(&self, version: u8, sink: &mut Sink) {
        if version == FIRST {
            sink.extend(&self.rules.to_bytes());
            sink.extend(&[self.role, self.skipped]);
        } else {
            let Predecessors { have_bowled, frames, handicap_sum } = self.predecessors;
            // Bits 0 and 1 are the role, and then come the skip, `have_bowled`, four bits of frames
            // and 24 of the sum.
            let flags = u32::from(self.role | self.skipped << 2) | u32::from(have_bowled) << 3;
            sink.push_u32(flags | u32::from(frames) << 4 | handicap_sum.cast_unsigned() << 8);
            sink.push_u16(self.rules.free_mask());
        }
    }

    /// Reads those six bytes. Its own rules differ from its `game_rules` only in their free strikes.
    fn read_details(
        &mut self,
        version: u8,
        game_rules: Rules,
        first: u32,
        second: u16,
    ) -> Option<()> {
        if version == FIRST {
            self.rules = Rules::from_bytes(first.to_le_bytes())?;
            [self.role, self.skipped] = second.to_le_bytes();
        } else {
            self.rules = game_rules.with_free_mask(second);
            (self.role, self.skipped) = (first as u8 & 3, first as u8 >> 2 & 1);
            self.predecessors = Predecessors {
                have_bowled: first as u16 >> 3 & 1,
                frames: first as u16 >> 4 & 15,
                handicap_sum: first.cast_signed() >> 8,
            };
        }
        Some(())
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
        sink.push_u16(bowler.blind);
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
        bowler.read_details(version, seat.game.rules, body.u32()?, body.u16()?)?;
        bowler.blind = body.u16()?;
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
