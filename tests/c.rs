//! Runs the C harnesses that `build.rs` compiled, and keeps the committed header in step.

use std::ffi::{CStr, c_char};
use std::process::{self, Command};
use std::{env, fs};

use tallykit as _;

const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/tallykit.h"));

macro_rules! harnesses {
    ($($name:ident)*) => {
        const HARNESSES: &[&str] = &[$(stringify!($name)),*];

        mod harness {
            #[link(name = "harnesses", kind = "static")]
            unsafe extern "C" {
                $(pub safe fn $name() -> *const super::c_char;)*
            }
        }

        $(#[test]
        fn $name() {
            let failure = harness::$name();
            // SAFETY: a harness returns NULL or a string literal.
            assert!(failure.is_null(), "{}", unsafe { CStr::from_ptr(failure) }.to_string_lossy());
        })*
    };
}

harnesses! {
    test_alphabet test_bowling test_chaos test_conventions test_formats test_game
    test_journal test_lane test_letters test_lexicon test_match test_numbers test_repairs
    test_stealth test_store
}

#[test]
#[cfg(has_cpp)]
fn the_cpp_wrapper_works() {
    #[link(name = "wrapper", kind = "static")]
    unsafe extern "C" {
        safe fn wrapper_main() -> i32;
    }
    assert_eq!(wrapper_main(), 0, "it has printed the check that failed");
}

#[test]
fn the_committed_header_is_the_generated_one() {
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write("include/tallykit.h", HEADER).unwrap();
    }
    assert!(
        fs::read_to_string("include/tallykit.h").unwrap() == HEADER,
        "include/tallykit.h is stale. Run: UPDATE_HEADER=1 cargo test --test c"
    );
}

#[test]
fn the_committed_csharp_is_the_generated_one() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/tallykit.cs"));
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write("include/tallykit.cs", generated).unwrap();
    }
    assert!(
        fs::read_to_string("include/tallykit.cs").unwrap() == generated,
        "include/tallykit.cs is stale. Run: UPDATE_HEADER=1 cargo test --test c"
    );
}

#[test]
fn every_function_is_called_by_a_harness_that_runs() {
    let source = |name: &&str| fs::read_to_string(format!("c-tests/{}.c", &name[5..])).unwrap();
    let sources: String = HARNESSES.iter().map(source).collect();
    let declarations =
        HEADER.split("\nTALLY_API").skip(1).map(|rest| rest.split_once('(').unwrap().0);
    let functions: Vec<_> =
        declarations.map(|text| text.rsplit([' ', '*']).next().unwrap()).collect();
    assert!(functions.len() > 50 && functions.iter().all(|name| name.starts_with("tally_")));
    for function in functions {
        assert!(sources.contains(&format!("{function}(")), "no harness calls {function}");
    }
    let main = fs::read_to_string("c-tests/main.c").unwrap();
    assert!(HARNESSES.iter().all(|name| main.contains(name)), "c-tests/main.c omits a harness");
}

#[test]
fn the_harnesses_lexicon_is_the_fixture() {
    let numbers = include_str!("../c-tests/lexicon_bytes.h").split("0x").skip(1);
    let bytes = Vec::from_iter(numbers.map(|text| u8::from_str_radix(&text[..2], 16).unwrap()));
    assert_eq!(bytes, include_bytes!("fixtures/lexicon.bin"));
}

/// What a C program prints. That can be captured only from another process, so the `test` that
/// calls this is started again to run it.
fn printed_by(test: &str, main: extern "C" fn() -> i32) -> String {
    if env::var_os("RUN_C_MAIN").is_some() {
        process::exit(main());
    }
    let mut again = Command::new(env::current_exe().unwrap());
    let output = again.arg(test).env("RUN_C_MAIN", "1").output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap().replace('\r', "");
    assert!(output.status.success(), "{printed}");
    printed
}

#[test]
fn the_readmes_c_program_prints_167() {
    unsafe extern "C" {
        safe fn readme_main() -> i32;
    }
    assert_eq!(printed_by("readmes_c_program", readme_main).split_whitespace().last(), Some("167"));
}

#[test]
fn the_league_night_prints_what_the_manual_shows() {
    #[link(name = "league", kind = "static")]
    unsafe extern "C" {
        safe fn league_main() -> i32;
    }
    let shown = include_str!("../docs/matches.md")
        .split("```")
        .find_map(|block| block.strip_prefix("text\n"));
    let printed = printed_by("league_night", league_main);
    assert!(printed.ends_with(shown.unwrap()), "{printed}");
}
