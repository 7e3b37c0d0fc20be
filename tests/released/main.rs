//! What each release saved still opens, and gives the answers that it gave then.
//!
//! The fixtures are in `tests/fixtures/released`, whose README says how they are laid out.

mod answers;
mod fixture;
mod regions;

use serde::de::DeserializeOwned;
use tallykit::bowling::{Ball, Event, Game, Journal, Lane, Match, Pins, Rules};
use tallykit::letters::Alphabet;

use fixture::{Case, cases, from_hex};

#[test]
fn games() {
    for case in cases("games", &["1.0", "1.1", "1.2"]) {
        case.check(answers::game(&case.opened(Game::load(&case.bytes("saved")))));
    }
}

#[test]
fn lanes() {
    for case in cases("lanes", &["1.0", "1.1", "1.2"]) {
        case.check(answers::lane(&case.opened(Lane::load(&case.bytes("saved")))));
    }
}

#[test]
fn journals() {
    for case in cases("journals", &["1.0", "1.1", "1.2"]) {
        let pages = [case.bytes("page 0"), case.bytes("page 1")];
        let newest = Journal::new([&pages[0], &pages[1]]).newest();
        let payload = case.opened(newest.ok_or("no record"));
        case.check(answers::game(&case.opened(Game::load(payload))));
    }
}

#[test]
fn matches() {
    for case in cases("matches", &["1.1", "1.2"]) {
        case.check(answers::night(&case.opened(Match::load(&case.bytes("saved")))));
    }
}

#[test]
fn events() {
    for case in cases("events", &["1.1", "1.2"]) {
        case.check(answers::event(case.opened(Event::load(&case.bytes("saved")))));
    }
}

#[test]
fn updates() {
    for case in cases("updates", &["1.2"]) {
        let mut follower = Match::default();
        for update in case.inputs("update") {
            case.opened(follower.follow(&from_hex(update)));
        }
        case.check(answers::night(&follower));
    }
}

#[test]
fn alphabets() {
    for case in cases("alphabets", &["1.2"]) {
        let alphabet = case.opened(Alphabet::load(&case.bytes("saved")));
        case.check(answers::alphabet(&alphabet, &case.inputs("word")));
    }
}

/// A game may have saved only a language's code, and its tiles as numbers.
#[test]
fn built_in_languages() {
    for case in cases("alphabets", &["1.2"]) {
        for code in case.inputs("language") {
            let alphabet = case.opened(Alphabet::for_language(code));
            case.check(answers::alphabet(&alphabet, &case.inputs("word")));
        }
    }
}

fn from_both_forms<T: DeserializeOwned>(case: &Case) -> [T; 2] {
    let from_json = case.opened(serde_json::from_str(case.input("json")));
    let from_postcard = case.opened(postcard::from_bytes(&case.bytes("postcard")));
    [from_json, from_postcard]
}

#[test]
fn serde_forms() {
    for case in cases("serde", &["1.2"]) {
        let both = match case.input("type") {
            "Rules" => from_both_forms::<Rules>(&case).map(answers::rules),
            "Pins" => from_both_forms::<Pins>(&case).map(answers::pins),
            "Ball" => from_both_forms::<Ball>(&case).map(answers::ball),
            "Game" => from_both_forms(&case).map(|game| answers::game(&game)),
            "Lane" => from_both_forms(&case).map(|lane| answers::lane(&lane)),
            "Match" => from_both_forms(&case).map(|night| answers::night(&night)),
            "Alphabet" => from_both_forms(&case).map(|alphabet| answers::alphabet(&alphabet, &[])),
            other => panic!("unknown type {other}"),
        };
        for answers in both {
            case.check(answers);
        }
    }
}
