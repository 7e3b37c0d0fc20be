//! Saved matches and events.

use tallykit::bowling::{Ball, Error, Event, Game, Lane, Match, Rules};

use crate::fixtures::{fixture, sealed};
use crate::{line, saved};

/// The events of the fixture, in its order.
pub const EVENTS: [Event; 17] = [
    Event::Join { seat: 0, name: "Al", rules: Rules::TEN_PIN, handicap: 20 },
    Event::Join { seat: 8, name: "", rules: Rules::DUCKPIN, handicap: 0 },
    Event::Name { seat: 8, name: "Bé" },
    Event::Handicap { seat: 8, handicap: -3 },
    Event::Rules { seat: 8, rules: Rules::TEN_PIN },
    Event::Ball { lane: 1, ball: Ball::Count(10) },
    Event::ChangePin { seat: 8, frame: 1, ball: 1, pin: 7, standing: true },
    Event::Undo { lane: 1 },
    Event::CorrectMarks { seat: 0, frame: 1, marks: "9/" },
    Event::NextGame,
    Event::Pacer { seat: 0 },
    Event::Skip { seat: 0 },
    Event::Resume { seat: 0 },
    Event::GiveTurn { seat: 0 },
    Event::Blind { seat: 8, score: 150 },
    Event::RemoveFrame { seat: 0, frame: 1 },
    Event::Leave { seat: 15 },
];

#[test]
fn events_of_format_2_load_for_ever() {
    let mut written: Vec<u8> = Vec::new();
    for event in EVENTS {
        let mut bytes = [0; Event::MAX_SAVE_LENGTH];
        let length = event.save(&mut bytes).unwrap();
        assert_eq!(Event::load(&bytes[..length]), Ok(event));
        assert!((0..length).all(|length| Event::load(&bytes[..length]) == Err(Error::InvalidSave)));
        assert_eq!(Event::load(&bytes[..=length]), Err(Error::InvalidSave));
        written.extend(&bytes[..length]);
    }
    assert_eq!(written, fixture("events"));
}

#[test]
fn bytes_that_are_no_event_are_refused() {
    assert_eq!(Event::load(b"\x03\xF0"), Err(Error::NewerVersion { version: 3 }));
    for bytes in [
        &b"\x01\xF0"[..],
        b"\x02\xF1",
        b"\x02\x62",
        b"\x02\x50\x0F\x60",
        b"\x02\x50\x00\x14",
        b"\x02\x20\x01\xFF",
        b"\x02\x40\x08\x0A\0\0",
    ] {
        assert_eq!(Event::load(bytes), Err(Error::InvalidSave), "{bytes:02X?}");
    }
    assert_eq!(Event::Skip { seat: 16 }.save(&mut [0; 9]), Err(Error::NoSuchMatchSeat));
    assert_eq!(Event::NextGame.save(&mut [0]), Err(Error::BufferTooSmall { needed: 2 }));
}

#[test]
fn a_match_of_format_2_loads_for_ever() {
    let mut night = Match::new(2).unwrap();
    EVENTS[..15].iter().for_each(|&event| night.apply(event).unwrap());
    night.apply(Event::Ball { lane: 1, ball: Ball::Count(7) }).unwrap();
    let loaded = Match::load(&fixture("match")).unwrap();
    assert_eq!(saved(&loaded), fixture("match"));
    for night in [&night, &loaded] {
        assert_eq!((line(night, 0), night.bowler(8).unwrap().name), ("7".into(), "Bé"));
        assert_eq!((night.turn(0), night.turn(1)), (Ok(None), Ok(Some(0))));
        assert_eq!(night.team_recap(1, Match::SERIES).unwrap().with_handicap, 144);
    }
    assert_eq!(loaded.game(8), night.game(8));
}

#[test]
fn a_game_of_format_2_may_be_amended_for_either_team() {
    for team in [None, Some(0), Some(1)] {
        let mut night = Match::load(&fixture("match")).unwrap();
        for scratch in [100, 120] {
            night.amend(0, 1, team, scratch, 20).unwrap();
            assert_eq!(night.recap(0, 1).unwrap().scratch, scratch.into());
            assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
        }
    }
}

#[test]
fn a_match_is_checked_as_it_loads() {
    let bytes = fixture("match");
    assert_eq!(
        (Game::load(&bytes), Lane::load(&bytes)),
        (Err(Error::InvalidSave), Err(Error::InvalidSave))
    );
    let (content, mut refused) = (&bytes[..bytes.len() - 4], 0);
    for bit in 0..content.len() * 8 {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Match::load(&flipped), Err(Error::DamagedSave));
        assert_eq!(Match::load(&bytes[..bit / 8]), Err(Error::DamagedSave));

        // With a CRC that holds, it is refused or is another match, which can be played on.
        let resealed = sealed(&flipped[..content.len()]);
        let Ok(mut night) = Match::load(&resealed).inspect_err(|_| refused += 1) else { continue };
        assert_eq!(saved(&night), resealed);
        for event in EVENTS {
            let _ = night.apply(event);
            assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
        }
    }
    assert!(refused > 400, "{refused}");
}

#[test]
fn a_blind_seats_game_saves_alone_but_not_on_a_lane() {
    let game = Match::load(&fixture("match")).unwrap().game(8).unwrap();
    let mut bytes = [0; Game::MAX_SAVE_LENGTH];
    let length = game.save(&mut bytes).unwrap();
    assert_eq!(Game::load(&bytes[..length]), Ok(game));
    let on_a_lane = sealed(&[b"TL\x02\x00\x01\0\0", &bytes[3..length - 4]].concat());
    assert_eq!(Lane::load(&on_a_lane), Err(Error::InvalidSave));
}
