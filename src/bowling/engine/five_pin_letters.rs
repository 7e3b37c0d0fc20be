//! Five-pin's letters for a first ball.

use super::ball::Roll;

/// The masks that a split and a chop-off leave, on one side and on the other.
const SPLIT: [u16; 2] = [0b11001, 0b10011];
const CHOP_OFF: [u16; 2] = [0b11000, 0b00011];

/// Those four masks as a set, in which bit n stands for mask n.
pub(super) const SPLITS_AND_CHOP_OFFS: u32 =
    1 << SPLIT[0] | 1 << SPLIT[1] | 1 << CHOP_OFF[0] | 1 << CHOP_OFF[1];

/// The letter for each mask of standing pins, or 0.
#[expect(clippy::indexing_slicing, reason = "the compiler runs this")]
const BY_MASK: &[u8; 32] = &{
    let mut letters = [0; 32];
    letters[0b11011] = b'H';
    letters[SPLIT[0] as usize] = b'S';
    letters[SPLIT[1] as usize] = b'S';
    letters[CHOP_OFF[0] as usize] = b'C';
    letters[CHOP_OFF[1] as usize] = b'C';
    letters[0b10001] = b'A';
    letters[0b00001] = b'L';
    letters[0b10000] = b'R';
    letters
};

/// The letter for a first ball that was given as pins, or as a split.
pub(super) fn letter_of(roll: Roll) -> Option<u8> {
    match (roll.pins_kind(), roll.value()) {
        (Roll::SPLIT, 8) => Some(b'S'),
        (Roll::SPLIT, _) => Some(b'C'),
        (_, mask) => BY_MASK.get(usize::from(mask)).copied().filter(|&letter| letter != 0),
    }
}

/// The ball that a letter in either case stands for. `S` and `C` do not say on which side they fell.
pub(crate) fn roll_of_letter(letter: char) -> Option<Roll> {
    match letter.to_ascii_uppercase() {
        'S' => Some(Roll::new(Roll::SPLIT, 8)),
        'C' => Some(Roll::new(Roll::SPLIT, 10)),
        '\0' => None,
        letter => {
            let mask = BY_MASK.iter().position(|&known| char::from(known) == letter)?;
            Some(Roll::new(Roll::STANDING, mask as u16))
        }
    }
}
