//! The bytes in flash, and the regions that can hold them.

use tallykit::bowling::{Ball, Error, Event, Geometry, Lane, Match, Pins, Rules, Store};

use crate::chip::Chip;
use crate::fixtures::fixture;
use crate::{NRF51, PARTS, Part, STM32L0, holds, keep_eight_games, load, part};

#[test]
fn format_2_loads_for_ever() {
    let (chip, mut night) = (Chip::blank(STM32L0), Match::new(1).unwrap());
    let mut store = Store::new(chip.clone()).unwrap();
    store.save(&night).unwrap();
    let join = Event::Join { seat: 0, name: "Al", rules: Rules::TEN_PIN, handicap: 20 };
    for event in [
        join,
        Event::Ball { lane: 0, ball: Ball::Count(7) },
        Event::Ball { lane: 0, ball: Ball::Count(3) },
        Event::Skip { seat: 0 },
    ] {
        night.apply(event).unwrap();
        store.save(&night).unwrap();
    }
    assert!(holds(&Chip::holding(STM32L0, &fixture("store")), &night));
    let stored = fixture("store with its layout");
    assert_eq!(chip.bytes()[..stored.len()], stored);
    assert_eq!(load(&Chip::holding(STM32L0, &stored)).1.unwrap().bowler(0).unwrap().name, "Al");
}

#[test]
fn a_snapshot_of_a_later_format_is_named() {
    let mut stored = fixture("store");
    stored[24] = 5;
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = crc.digest_with_initial((!1_u32).reverse_bits());
    digest.update(&stored[12..77]);
    stored[77..81].copy_from_slice(&digest.clone().finalize().to_le_bytes());
    digest.update(&[1]);
    stored[85..89].copy_from_slice(&digest.finalize().to_le_bytes());
    assert_eq!(
        Store::new(Chip::holding(STM32L0, &stored)).unwrap().load(),
        Err(Error::NewerVersion { version: 5 })
    );
}

#[test]
fn a_region_is_checked_at_once() {
    let new = |part| Store::new(Chip::new(part)).map(drop);
    assert_eq!(PARTS.map(|part| part.smallest().geometry.page_count), [6, 4, 2, 2, 46, 14, 2, 2]);
    assert_eq!(new(NRF51.with_pages(5)), Err(Error::RegionTooSmall { pages: 6 }));
    for sizes in [[124, 99, 4], [262_148, 2, 4], [1024, 9, 0], [1024, 9, 1024], [1024, 9, 3]] {
        assert_eq!(new(part("", sizes, 0xFF)), Err(Error::BadGeometry), "{sizes:?}");
    }
    assert_eq!(
        new(Part { geometry: Geometry { erased_byte: 0xFE, ..NRF51.geometry }, ..NRF51 }),
        Err(Error::BadGeometry)
    );
}

#[test]
fn the_smallest_region_takes_the_fullest_match_again_and_again() {
    let (mut night, name) = (Match::new(1).unwrap(), "twenty-four bytes long..");
    (0..16).for_each(|seat| {
        night.apply(Event::Join { seat, name, rules: Rules::DUCKPIN, handicap: 1 }).unwrap()
    });
    keep_eight_games(&mut night);
    while night.apply(Event::Ball { lane: 0, ball: Ball::Standing(Pins::ALL) }).is_ok() {}
    night.apply(Event::Name { seat: 0, name }).unwrap();
    assert_eq!(night.save(&mut []), Err(Error::BufferTooSmall { needed: 2549 }));

    let sizes = [128, 132, 256, 512, 1300, 1536, 2048, 2600, 3072].into_iter();
    for (page, unit) in sizes
        .flat_map(|page| [1, 4, 128, 512].map(|unit| (page, unit)))
        .filter(|(page, unit)| page % unit == 0)
    {
        let chip = Chip::new(part("", [page, 0, unit], 0xFF).smallest());
        for _ in 0..4 {
            Store::new(chip.clone()).unwrap().save(&night).unwrap();
            assert!(holds(&chip, &night), "pages of {page}, units of {unit}");
        }
    }
}

#[test]
fn a_lane_from_a_journal_carries_over_as_the_manual_says() {
    let mut lane = Lane::new();
    (0..3).for_each(|seat| lane.join(seat, Rules::TEN_PIN, 20).unwrap());
    [10, 7, 3, 9, 0, 10, 8].into_iter().for_each(|pins| lane.roll(pins).unwrap());

    let mut night = Match::new(1).unwrap();
    for seat in 0..3 {
        night.apply(Event::Join { seat, name: "", rules: Rules::TEN_PIN, handicap: 20 }).unwrap();
        for (frame, marks) in (1..).zip(lane.game(seat).unwrap().to_string().split(' ')) {
            night.apply(Event::CorrectMarks { seat, frame, marks }).unwrap();
        }
        assert_eq!(night.game(seat).unwrap().to_string(), lane.game(seat).unwrap().to_string());
    }
    assert_eq!(night.turn(0), Ok(lane.turn()));
}
