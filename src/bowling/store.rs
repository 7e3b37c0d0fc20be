//! `Store`: every method that Rust has for keeping a match in flash.

use super::matches::Match;
use super::saved::stored_match::{Loaded, StoreState};
use crate::error::Error;
use crate::storage::flash::Flash;

/// Keeps a [`Match`] in a region of flash, through power cuts and worn pages.
///
/// Make one after every start and [`load_into`](Self::load_into) a match. Then
/// [`save`](Self::save) after each change.
///
/// ```
/// use tallykit::bowling::{Error, Event, Flash, Loaded, Match, Store};
///
/// fn run(flash: impl Flash, events: &[Event]) -> Result<(), Error> {
///     let mut store = Store::new(flash)?;
///     let mut night = Match::default();
///     match store.load_into(&mut night)? {
///         Loaded::Whole => {}
///         Loaded::Recovered => eprintln!("Check the scores: the latest may be missing."),
///         Loaded::Damaged => {
///             eprintln!("The saved match is lost.");
///             night.reset(2)?;
///         }
///         Loaded::NoRecord => night.reset(2)?,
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

    /// [`load_into`](Self::load_into) a new match, for a program with stack to spare.
    pub fn load(&mut self) -> Result<(Loaded, Option<Match>), Error> {
        let mut night = Match::default();
        let loaded = self.load_into(&mut night)?;
        Ok((loaded, loaded.has_match().then_some(night)))
    }

    /// Puts the last match that was saved in `night`. It says [`Loaded::Whole`] only if every save
    /// that succeeded is there. It never writes to flash.
    ///
    /// If it finds no match or fails, `night` is as it was, or is a new match on as many lanes.
    pub fn load_into(&mut self, night: &mut Match) -> Result<Loaded, Error> {
        let (lanes, mut is_overwritten) = (night.lanes(), false);
        let loaded = self.state.load(&mut self.flash, || {
            is_overwritten = true;
            &mut night.0
        });
        if is_overwritten && !loaded.is_ok_and(Loaded::has_match) {
            night.reset(lanes)?;
        }
        loaded
    }

    /// Saves any match. If the first load failed or found no record, a match that turns up in flash is
    /// [`Error::NotLoaded`].
    ///
    /// A match that is a single event on from the last takes a few bytes. After [`Error::FlashFailed`]
    /// the last good save is still there, and each later call tries again.
    pub fn save(&mut self, night: &Match) -> Result<(), Error> {
        self.state.save(&mut self.flash, &night.0).map(drop)
    }
}
