//! What Rust firmware writes to score a word. `tools/budgets.py` links each function alone, and
//! never runs it.
#![no_std]

use tallykit::letters::Alphabet;

#[unsafe(no_mangle)]
pub fn load_and_score(saved: &[u8], word: &[u8]) -> Option<u32> {
    Alphabet::load(saved).ok()?.score(word).ok()
}

#[unsafe(no_mangle)]
pub fn init_and_score(code: &[u8], word: &[u8]) -> Option<u32> {
    Alphabet::for_language(code).ok()?.score(word).ok()
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
