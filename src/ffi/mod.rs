//! The C ABI. Each function checks its pointers, converts, and calls the safe core.
//!
//! Each topic below becomes a section of `include/tallykit.h`, so its doc comments are the C
//! reference, its names are C's, and its constants are literals.
//!
//! # Safety
//! Every function has the one contract that opens the header: a pointer is NULL, or else aligned
//! and valid for its stated length, and no output overlaps another argument. So a pointer to one
//! value is an `Option` of a reference, and only arrays and state need `unsafe`.

#![allow(non_camel_case_types, unsafe_code)]
#![allow(dead_code, reason = "to Rust 1.88, a constant that only C and assertions use is dead")]

// What the topics share.
mod failure;
mod pointers;
mod state;

// The topics. `tools/build-script/tallykit.h.in` gives their order in the header.
mod alphabet;
mod balls;
mod correction;
mod deck;
mod event;
mod game;
mod handicap;
mod journal;
mod lane;
mod letters;
mod lexicon;
mod matches;
mod numbers;
mod repairs;
mod rules;
mod score;
mod score_line;
mod scoresheet;
mod status;
mod stealth;
mod store;
mod tiles;
mod update;

/// Nothing in the library can panic, so this is never linked. The compiler asks for it all the same.
/// Beside the command, the handler is that of `std`.
#[cfg(all(feature = "standalone", not(feature = "cli"), panic = "abort"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
