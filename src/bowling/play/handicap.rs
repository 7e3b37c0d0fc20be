//! The league formula for a handicap.

use crate::division::divide;
use crate::error::Error;

/// `percent` of the difference between `basis` and `average`: rounded down, never below zero, and at most `cap`.
///
/// ```
/// assert_eq!(tallykit::bowling::handicap(220, 153, 90, None), Ok(60));
/// ```
pub fn handicap(basis: u16, average: u16, percent: u8, cap: Option<u16>) -> Result<u16, Error> {
    if percent > 100 {
        return Err(Error::PercentOutOfRange);
    }
    let hundredths = u32::from(basis.saturating_sub(average)) * u32::from(percent);
    let pins = divide(hundredths, 100).0 as u16;
    Ok(cap.map_or(pins, |cap| pins.min(cap)))
}
