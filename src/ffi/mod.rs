//! The C ABI. Each function checks its pointers, converts, and calls the safe core.
//!
//! cbindgen turns this module into `include/tallykit.h`, so its doc comments are the C reference,
//! its names are C's, and its constants are literals. The order of the modules is the header's.
//!
//! # Safety
//! Every function has the one contract that opens the header: a pointer is NULL, or else aligned
//! and valid for its stated length, and no output overlaps another argument.

#![allow(non_camel_case_types, unsafe_code)]
#![allow(dead_code, reason = "to Rust 1.88, a constant that only C and assertions use is dead")]

mod status;

mod bowling;

mod game;

mod display;

mod lane;

mod journal;

mod letters;

mod alphabet;

mod stealth;

mod failure;
mod pointers;
mod state;

/// Nothing in the library can panic, so this is never linked. The compiler asks for it all the same.
#[cfg(all(feature = "standalone", panic = "abort"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
