//! `Store`: every method that Rust has for keeping a match in flash.

use super::matches::Match;
use super::saved::stored_match::StoreState;
use crate::error::Error;
use crate::storage::flash::Flash;

/// Keeps a [`Match`] in a region of flash, through power cuts and worn pages.
///
/// Make one after every start and [`load_into`](Self::load_into) a match. Then
/// [`save`](Self::save) after each change.
///
/// ```
/// use tallykit::bowling::{Error, Event, Flash, Match, Store};
///
/// fn run(flash: impl Flash, events: &[Event]) -> Result<(), Error> {
///     let mut store = Store::new(flash)?;
///     let mut night = Match::default();
///     if !store.load_into(&mut night)? {
///         night.reset(2)?;
///     }
///     for &event in events {
///         night.apply(event)?;
///         if let Err(warning) = store.save(&night) {
///             eprintln!("{warning}"); // Scoring goes on.
///         }
///     }
///     Ok(())
/// }
/// ```
#[derive(Debug)]
pub struct Store<F> {
    flash: F,
    state: StoreState,
}

impl<F: Flash> Store<F> {
    /// A store on `flash`, or a `&mut` to one, which may hold anything. It touches none of it yet.
    ///
    /// A region that is too small for the fullest match is [`Error::RegionTooSmall`].
    pub fn new(flash: F) -> Result<Self, Error> {
        let mut state = StoreState::EMPTY;
        state.set_region(&flash.geometry())?;
        Ok(Self { flash, state })
    }

    /// The last match that was saved, if there is one. After a power cut in a save, it is the one
    /// before that save or the one after. On a small stack, use [`load_into`](Self::load_into).
    pub fn load(&mut self) -> Result<Option<Match>, Error> {
        let mut night = Match::default();
        Ok(self.load_into(&mut night)?.then_some(night))
    }

    /// [`load`](Self::load), straight into `night`. If nothing was saved, it returns false and
    /// leaves `night` as it is.
    ///
    /// After [`Error::FlashFailed`] or [`Error::InvalidSave`], `night`
    /// may have become a new match on as many lanes as it had.
    pub fn load_into(&mut self, night: &mut Match) -> Result<bool, Error> {
        let (lanes, mut is_overwritten) = (night.lanes(), false);
        let is_found = self.state.load(&mut self.flash, || {
            is_overwritten = true;
            &mut night.0
        });
        if is_overwritten && is_found.is_err() {
            night.reset(lanes)?;
        }
        is_found
    }

    /// Saves any match. Once this has succeeded, a power cut cannot lose it. The firmware page of the
    /// manual says what several cuts in a row can do to a small region.
    ///
    /// One that is a single event on from the last takes a few bytes. After [`Error::FlashFailed`]
    /// the last good save is still there, and each later call tries again.
    pub fn save(&mut self, night: &Match) -> Result<(), Error> {
        self.state.save(&mut self.flash, &night.0).map(drop)
    }
}
