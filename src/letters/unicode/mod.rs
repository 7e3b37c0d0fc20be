//! All that the library knows of Unicode: case, accents, combining marks and Hangul.

mod accents;
mod case;
mod compositions;
mod hangul;
pub(super) mod letter;
mod marks;
