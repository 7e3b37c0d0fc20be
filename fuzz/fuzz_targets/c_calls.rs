//! Sequences of C calls on state that is overwritten now and then, as `c-tests/chaos.c` makes them.
#![no_main]

use std::ffi::{CStr, c_char};

use tallykit as _;

unsafe extern "C" {
    fn run_chaos(script: *const u8, length: usize) -> *const c_char;
}

libfuzzer_sys::fuzz_target!(|script: &[u8]| unsafe {
    let failure = run_chaos(script.as_ptr(), script.len());
    assert!(failure.is_null(), "{:?}", CStr::from_ptr(failure));
});
