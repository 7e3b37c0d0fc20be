//! A saved match's body, and a saved event.

use super::envelope::{Saved, Source};
use crate::bowling::engine::Rules;
use crate::bowling::play::matches::{Change, MATCH_SEATS, MatchState, Packed, Record};
use crate::error::Error;
use crate::list::List;
use crate::sink::Sink;

/// The format that first had matches and events.
const FIRST: u8 = 2;

impl Saved for MatchState {
    const KIND: u8 = b'M';

    fn version(&self) -> u8 {
        FIRST
    }

    fn write_body(&self, version: u8, sink: &mut Sink) {
        sink.extend(&[self.lane_count as u8, self.begun as u8]);
        sink.long(self.games);
        for lane in &self.lanes {
            sink.extend(&[lane.up, lane.given, lane.told as u8]);
        }
        sink.long(self.history.earlier);
        sink.counted(&self.history.latest);
        for departed in &self.departed {
            write_words(&[departed.scratch, departed.handicap], sink);
        }
        self.seats.write_turns(sink);
        sink.word(self.seats.taken as u16);
        self.seats.for_each(|index, seat| {
            let Some(bowler) = self.bowlers.get(index) else { return };
            sink.word(seat.handicap as u16);
            seat.game.write_body(version, sink);
            sink.extend(&bowler.rules.to_bytes());
            sink.extend(&[bowler.role, bowler.skipped]);
            sink.word(bowler.blind);
            sink.counted(&bowler.name);
        });
        for (index, record) in self.records.iter().enumerate() {
            write_words(record.0.get(..self.words_saved(index)).unwrap_or_default(), sink);
        }
    }

    fn read_body(&mut self, version: u8, body: &mut impl Source) -> Option<()> {
        (self.lane_count, self.begun) = (body.next()?.into(), body.next()?.into());
        self.games = body.long()?;
        for lane in &mut self.lanes {
            (lane.up, lane.given, lane.told) = (body.next()?, body.next()?, body.next()?.into());
        }
        self.history.earlier = body.long()?;
        read_list(&mut self.history.latest, body)?;
        for departed in &mut self.departed {
            (departed.scratch, departed.handicap) =
                (body.long()?.cast_signed(), body.long()?.cast_signed());
        }
        self.seats.read_turns(body)?;
        self.seats.taken = body.word()?.into();
        for (index, bowler) in (0..MATCH_SEATS).zip(&mut self.bowlers) {
            let Ok(seat) = self.seats.get_mut(index) else { continue };
            seat.handicap = body.word()?.cast_signed().into();
            seat.game.read_body(version, body)?;
            bowler.rules = Rules::from_bytes(body.long()?.to_le_bytes())?;
            (bowler.role, bowler.skipped, bowler.blind) =
                (body.next()?, body.next()?, body.word()?);
            read_list(&mut bowler.name, body)?;
        }
        for index in 0..self.records.len() {
            let saved = self.words_saved(index);
            for word in self.records.get_mut(index)?.0.get_mut(..saved)? {
                *word = body.long()?.cast_signed();
            }
        }
        self.is_sound().then_some(())
    }
}

impl MatchState {
    /// How much of a record is saved. An empty seat has none.
    fn words_saved(&self, record: usize) -> usize {
        if matches!(self.seats.get(record), Err(Error::SeatEmpty)) {
            0
        } else {
            Record::words_used(self.games)
        }
    }
}

fn write_words(words: &[i32], sink: &mut Sink) {
    words.iter().for_each(|&word| sink.long(word.cast_unsigned()));
}

fn read_list<const N: usize>(list: &mut List<u8, N>, body: &mut impl Source) -> Option<()> {
    (0..body.next()?).try_for_each(|_| list.push(body.next()?).then_some(()))
}

impl<'a> Change<'a> {
    /// Writes an event that has been checked. It has no CRC, which is for whatever carries it.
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
