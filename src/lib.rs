//! Game rules for engines and firmware, with no allocation, no global state, no I/O and no panics.
//!
//! [`bowling`] scores a game, and runs a lane or a league night, which it can save in flash:
//!
//! ```
//! use tallykit::bowling::{Game, Rules};
//!
//! let mut game = Game::parse(Rules::TEN_PIN, "X 7/ 9- X -8 8/ -6 X X X8")?;
//! game.roll(1)?;
//! assert_eq!(game.score()?, 167);
//! # Ok::<(), tallykit::bowling::Error>(())
//! ```
//!
//! [`letters`] converts a word game's legacy letter values, and plays words in any language:
//!
//! ```
//! use tallykit::letters::{self, Alphabet};
//!
//! let table = letters::transform(&[(1, "AEIOU"), (10, "QZ")])?;
//! assert_eq!(table.get('q'), Some(10));
//! assert_eq!(Alphabet::for_language("de")?.score("Bär")?, 10);
//! # Ok::<(), letters::Error>(())
//! ```
//!
//! [`stealth`] has the four rules of Annalyn's raid:
//!
//! ```
//! let (knight_awake, archer_awake, prisoner_awake, dog_present) = (true, false, false, true);
//! assert!(tallykit::stealth::can_free_prisoner(knight_awake, archer_awake, prisoner_awake, dog_present));
//! ```
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `embedded-storage` | `bowling::NorFlashRegion`, which lets the store use a `NorFlash` driver |
//! | `serde` | `Serialize` and `Deserialize` for what a game saves or sends |
//! | `defmt` | `defmt::Format` for what firmware logs |
//! | `capi` | The C functions of `tallykit.h` |
//! | `standalone` | Those and a panic handler, for a library that is linked without Rust's `std` |
//! | `cli` | The `tallykit` command |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs, missing_debug_implementations)]
#![deny(unsafe_code, clippy::undocumented_unsafe_blocks)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

#[cfg(any(test, all(feature = "cli", feature = "standalone")))]
extern crate std;

pub mod bowling;
pub mod letters;
pub mod stealth;

#[cfg(feature = "capi")]
mod ffi;
mod storage;

// Other crates' traits. They are apart from the types, some of which `build.rs` compiles too.
#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "serde")]
mod serde;

// What the parts share.
mod checksum;
mod division;
mod error;
mod list;
mod sink;
mod source;
mod status;
mod text;

/// Each built-in language's codes, and its saved alphabet. It is here and not in `letters`, which
/// `build.rs` compiles too in order to make it.
const LANGUAGES: &[(&[&str], &[u8])] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The manual's Rust examples are tests too.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/bowling.md")]
#[doc = include_str!("../docs/letters.md")]
#[doc = include_str!("../docs/stealth.md")]
mod manual {}
