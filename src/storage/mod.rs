//! Keeping bytes in flash through power cuts. Nothing here knows bowling's rules.
//!
//! The store's log is a ring of chapters, which `docs/saved-format.md` specifies. `chapter` says
//! what one is, `reader` reads one, `survey` finds the one to resume from, and `log` writes them.

pub mod chapter;
pub mod flash;
pub mod journal;
pub mod log;
#[cfg(feature = "embedded-storage")]
pub mod nor_flash;
pub mod patient;
pub mod reader;
pub mod survey;
pub mod writer;
