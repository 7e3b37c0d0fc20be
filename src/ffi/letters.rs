//! Letters: the 26-entry table.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::failure::report;
use super::pointers::{array, given};
use super::status::{tally_error, tally_status};
use crate::letters::LetterTable;
use crate::status::Status;

/// The highest score of a letter or a tile. The lowest is 0.
pub const TALLY_LETTERS_MAX_POINTS: i32 = 255;
const _: () = assert!(TALLY_LETTERS_MAX_POINTS == u8::MAX as i32);

/// One group of legacy data: a score, and the letters that have it.
#[repr(C)]
pub struct tally_letter_group {
    /// The score.
    pub points: i32,
    /// For a table, letters with nothing between them: "DG". For an alphabet, tiles separated by
    /// spaces or commas, as in "D G CH", unless every group runs its letters together.
    pub letters: *const c_char,
    /// The length of `letters`, in bytes.
    pub length: usize,
}

impl tally_letter_group {
    pub(super) fn text(&self) -> Result<&[u8], Status> {
        // SAFETY: only C can make a group, and it vouches for `letters` and their `length`.
        unsafe { array(self.letters.cast(), self.length) }
    }
}

/// The points of each letter from a to z.
#[repr(C)]
pub struct tally_letter_table {
    /// Indexed by `letter - 'a'`. A letter that no group names has -1.
    pub points: [i16; 26],
}

/// Turns groups of the letters A to Z, in either case, into a table. `error` has the group at fault,
/// with its score or the letter's code point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_letters_transform(
    groups: *const tally_letter_group,
    count: usize,
    table: Option<&mut MaybeUninit<tally_letter_table>>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        let (table, mut made) = (given(table)?, LetterTable::EMPTY);
        // SAFETY: the caller vouches for `groups` and its `count`.
        let groups = unsafe { array(groups, count) }?;
        for (index, group) in groups.iter().enumerate() {
            let letters = group.text().map_err(|status| noted.note(status, index, 0))?;
            made.add_group(index, group.points, letters)
                .map_err(|error| noted.note_letters(error))?;
        }
        let table = table.write(tally_letter_table { points: [-1; 26] });
        for (slot, points) in table.points.iter_mut().zip(made.as_array()) {
            *slot = points.map_or(-1, i16::from);
        }
        Ok(())
    })
}
