//! Keeping bytes in flash through power cuts. Nothing here knows bowling's rules.
//!
//! The store's log is a ring of chapters, which `docs/saved-format.md` specifies. `chapter` says
//! what one is, `reader` reads one, and `current` finds the one to resume from. `survey` decides
//! whether anything was written after that, and `log` writes more.

pub mod chapter;
pub mod current;
pub mod flash;
pub mod journal;
mod life;
pub mod log;
#[cfg(feature = "embedded-storage")]
pub mod nor_flash;
mod page;
pub mod patient;
pub mod reader;
pub mod survey;
pub mod writer;
