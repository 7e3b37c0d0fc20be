//! Game rules for engines and firmware, with no allocation, no global state, no I/O and no panics.
//!
//! - [`bowling`] scores a game, and keeps the live scoresheet of a whole lane.
//! - [`letters`] converts a word game's letter values, and scores words in 24 languages.
//! - [`stealth`] holds the four rules of Annalyn's raid.

#![no_std]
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
#[doc = include_str!("../docs/matches.md")]
#[doc = include_str!("../docs/letters.md")]
mod manual {}
