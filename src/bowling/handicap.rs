//! The league formula for a handicap.

use super::Error;

/// `percent` of what `average` lacks of `basis`: rounded down, never below zero, and at most `cap`.
///
/// ```
/// assert_eq!(tallykit::bowling::handicap(220, 153, 90, None), Ok(60));
/// ```
pub fn handicap(basis: u16, average: u16, percent: u8, cap: Option<u16>) -> Result<u16, Error> {
    if percent > 100 {
        return Err(Error::PercentOutOfRange);
    }
    let hundredths = u32::from(basis.saturating_sub(average)) * u32::from(percent);
    // Long division, because a Cortex-M0 would need a library routine to divide.
    let mut pins = 0_u16;
    for bit in (0..u16::BITS).rev() {
        let trial = pins + (1 << bit);
        if u32::from(trial) * 100 <= hundredths {
            pins = trial;
        }
    }
    Ok(cap.map_or(pins, |cap| pins.min(cap)))
}
