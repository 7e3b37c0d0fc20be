//! Flash that has never held a store has no record, and healthy flash draws no warning.

use fastrand::Rng;
use tallykit::bowling::{Loaded, Store};

use crate::chip::Chip;
use crate::{PARTS, Part, holds, league, play};

/// What a region may hold before its first save. The rest of it is blank.
fn images(part: Part) -> Vec<(&'static str, Vec<u8>)> {
    let page = part.geometry.page_size as usize;
    let size = page * part.geometry.page_count as usize;
    let mut random = vec![0; size];
    Rng::with_seed(17).fill(&mut random);
    let text = b"TS is how another program's text might start. ".repeat(page / 30);
    vec![
        ("blank", Vec::new()),
        ("zeros", vec![0; size]),
        ("ones", vec![0xFF; size]),
        ("text", text),
        ("a few bytes", random[..40].to_vec()),
        ("a short image", random[..page * 3 / 2].to_vec()),
        ("an image that starts with zeros", [&[0; 64], &random[..100]].concat()),
        ("random bytes", random),
    ]
}

#[test]
fn any_first_contents_are_no_record_and_then_never_draw_a_warning() {
    let mut rng = Rng::with_seed(18);
    for part in PARTS {
        for (name, image) in images(part) {
            let (chip, mut night) = (Chip::holding(part, &image), league(2));
            let mut store = Store::new(chip.clone()).unwrap();
            assert_eq!(store.load(), Ok((Loaded::NoRecord, None)), "{}, {name}", part.name);
            // This goes once round the region, even if each page is erased twice.
            while chip.total_erases() <= 2 * part.geometry.page_count + 2 {
                play(&mut night, &mut rng);
                assert_eq!(store.save(&night), Ok(()), "{}, {name}", part.name);
                assert!(holds(&chip, &night), "{}, {name}", part.name);
                if rng.u8(..4) == 0 {
                    store = Store::new(chip.clone()).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_long_night_with_no_restart_never_draws_a_warning() {
    for part in PARTS {
        let (chip, mut night, mut rng) = (Chip::new(part), league(10), Rng::with_seed(19));
        let mut store = Store::new(chip.clone()).unwrap();
        for event in 0..600 {
            play(&mut night, &mut rng);
            store.save(&night).unwrap();
            let is_checked = !part.is_large() || event % 20 == 0;
            assert!(!is_checked || holds(&chip, &night), "{}, event {event}", part.name);
        }
    }
}
