//! The `defmt` feature, through a logger that keeps the bytes it is given.

#![cfg(all(feature = "defmt", target_os = "linux"))]

use std::cell::RefCell;

use defmt::Format;
use tallykit::bowling::{self, Ball, Event, Game, Pins, Rules};
use tallykit::{letters, stealth};

thread_local! {
    static LOG: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[defmt::global_logger]
struct Logger;

// SAFETY: each thread has a log of its own.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        LOG.with_borrow_mut(|log| log.extend(bytes));
    }
}

defmt::timestamp!("");

fn logged(value: impl Format) -> Vec<u8> {
    defmt::println!("{}", value);
    LOG.take()
}

fn assert_logs(value: impl Format, part: impl AsRef<[u8]>) {
    let (log, part) = (logged(value), part.as_ref());
    assert!(log.windows(part.len()).any(|window| window == part), "{log:?} lacks {part:?}");
}

#[test]
fn errors_are_logged_as_their_sentences() {
    let error = Game::parse(Rules::TEN_PIN, "X 78").unwrap_err();
    assert_logs(error, error.to_string());
    let error = letters::Alphabet::parse("1: A E\n2: D A").unwrap_err();
    assert_logs(error, error.to_string());
}

#[test]
fn values_are_logged_with_their_contents() {
    assert_logs(Rules::FIVE_PIN.with_frames(3).unwrap(), "five-pin\x03");
    assert_logs(Ball::Standing(Pins::of(&[7, 10]).unwrap()), [0x40, 0x02]);
    assert_logs(Event::Leave { seat: 3 }, "Leave { seat: 3 }");
    assert_ne!(logged(Rules::TEN_PIN.with_free_strikes(&[2]).unwrap()), logged(Rules::TEN_PIN));
    assert_ne!(logged(Ball::Count(7)), logged(Ball::Count(8)));
    assert_ne!(logged(Ball::Count(7)), logged(Ball::FoulCount(7)));
}

#[test]
fn every_listed_type_can_be_logged() {
    fn has_format<T: Format>() {}
    has_format::<(bowling::Error, bowling::MarkFault)>();
    has_format::<(letters::Error, letters::Cause, letters::Place)>();
    has_format::<(Rules, Pins, Ball, Game, Event<'_>, bowling::Mark)>();
    has_format::<(bowling::FrameBall, bowling::FrameState, bowling::LastBall)>();
    has_format::<(bowling::NextBall, bowling::Pinsetter, bowling::Role, bowling::Geometry)>();
    has_format::<(bowling::Statistics, bowling::Totals, bowling::MatchTotals)>();
    has_format::<(letters::Tile, letters::Face, letters::Play, stealth::Actions)>();
}
