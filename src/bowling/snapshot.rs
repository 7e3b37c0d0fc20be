//! Saving and loading, in the format that `docs/saved-format.md` specifies.

use super::ball::Roll;
use super::checksum::{seal, unseal};
use super::lane::Bowler;
use super::turns::Turn;
use super::{Error, Game, Lane, Rules};
use crate::sink::Sink;

const MAGIC: u8 = b'T';
const GAME: u8 = b'G';
const LANE: u8 = b'L';
const VERSION: u8 = 1;

impl Game {
    /// A buffer of this many bytes holds any saved game.
    pub const MAX_SAVE_LENGTH: usize = 96;

    /// Saves the game at the start of `buffer`, and returns how many bytes it took.
    ///
    /// ```
    /// use tallykit::bowling::{Error, Game, Rules};
    ///
    /// let game = Game::parse(Rules::DUCKPIN, "X 721")?;
    /// let mut bytes = [0; Game::MAX_SAVE_LENGTH];
    /// let length = game.save(&mut bytes)?;
    /// assert_eq!(Game::load(&bytes[..length]), Ok(game));
    /// assert_eq!(Game::load(&bytes[..length - 1]), Err(Error::DamagedSave));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize, Error> {
        Sink::fill(buffer, |sink| self.write_save(sink)).map_err(too_small)
    }

    /// Loads exactly the bytes that [`save`](Self::save) wrote, and checks them against the rules.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut game = Self::default();
        game.read_save(bytes)?;
        Ok(game)
    }

    pub(crate) fn read_save(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let mut body = open(bytes, GAME)?;
        self.read_body(&mut body).filter(|()| body.is_empty()).ok_or(Error::InvalidSave)
    }

    pub(crate) fn write_save(&self, sink: &mut Sink) {
        sink.extend(&[MAGIC, GAME, VERSION]);
        self.write_body(sink);
        seal(sink);
    }

    fn write_body(&self, sink: &mut Sink) {
        sink.extend(&[self.rules().id, self.rolls.len() as u8]);
        self.rolls.iter().for_each(|roll| sink.extend(&roll.0.to_le_bytes()));
    }

    fn read_body(&mut self, body: &mut &[u8]) -> Option<()> {
        *self = Self::new(Rules::from_id(byte(body)?.into())?);
        for _ in 0..byte(body)? {
            self.push(Roll(word(body)?)).then_some(())?;
        }
        Some(())
    }
}

impl Lane {
    /// A buffer of this many bytes holds any saved lane.
    pub const MAX_SAVE_LENGTH: usize = 768;

    /// Saves the lane at the start of `buffer`, and returns how many bytes it took.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize, Error> {
        Sink::fill(buffer, |sink| self.write_save(sink)).map_err(too_small)
    }

    /// Loads exactly the bytes that [`save`](Self::save) wrote, and checks them against the rules.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut lane = Self::new();
        lane.read_save(bytes)?;
        Ok(lane)
    }

    pub(crate) fn write_save(&self, sink: &mut Sink) {
        sink.extend(&[MAGIC, LANE, VERSION]);
        self.write_body(sink);
        seal(sink);
    }

    /// Fills an empty lane in place, so that a small stack never holds two.
    pub(crate) fn read_save(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let mut body = open(bytes, LANE)?;
        self.read_body(&mut body).filter(|()| body.is_empty()).ok_or(Error::InvalidSave)
    }

    pub(crate) fn write_body(&self, sink: &mut Sink) {
        sink.push(self.turns.0.len() as u8);
        self.turns.0.iter().for_each(|turn| sink.push(turn.0));
        sink.push(self.seats.iter().rfold(0, |taken, seat| taken * 2 + u8::from(seat.is_some())));
        for bowler in self.seats.iter().flatten() {
            sink.extend(&bowler.handicap.to_le_bytes());
            bowler.game.write_body(sink);
        }
    }

    pub(crate) fn read_body(&mut self, body: &mut &[u8]) -> Option<()> {
        for _ in 0..byte(body)? {
            self.turns.0.push(Turn(byte(body)?)).ok()?;
        }
        let taken = byte(body)?;
        let is_taken = |seat: usize| (usize::from(taken) >> seat) & 1 == 1;
        for (seat, place) in self.seats.iter_mut().enumerate().filter(|&(seat, _)| is_taken(seat)) {
            let bowler = place.insert(Bowler { handicap: word(body)?, game: Game::default() });
            bowler.game.read_body(body)?;
            self.turns.account_for(seat, &bowler.game).then_some(())?;
        }
        self.turns.0.iter().all(|turn| is_taken(turn.seat())).then_some(())
    }
}

/// The body of a saved state, if it is intact and of this `kind`.
fn open(bytes: &[u8], kind: u8) -> Result<&[u8], Error> {
    match unseal(bytes) {
        Some(&[MAGIC, _, version, ..]) if version > VERSION => Err(Error::NewerVersion { version }),
        Some([MAGIC, found, VERSION, body @ ..]) if *found == kind => Ok(body),
        Some([MAGIC, ..]) => Err(Error::InvalidSave),
        // Eight erased bytes have a CRC that holds. Only the magic byte refuses them.
        _ => Err(Error::DamagedSave),
    }
}

fn byte(body: &mut &[u8]) -> Option<u8> {
    body.split_off_first().copied()
}

fn word(body: &mut &[u8]) -> Option<u16> {
    Some(u16::from_le_bytes([byte(body)?, byte(body)?]))
}

pub(super) fn too_small(needed: usize) -> Error {
    Error::BufferTooSmall { needed }
}
