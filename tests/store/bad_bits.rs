//! One bit that goes bad after it was written loses nothing.

use tallykit::bowling::{Loaded, Store};

use crate::sample::sample;
use crate::scene::{HEADER, Scene, assert_goes_on};
use crate::{PARTS, load};

/// Each bit of each of these bytes.
fn bits_of(addresses: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
    addresses.into_iter().flat_map(|address| (0..8).map(move |bit| (address, bit))).collect()
}

fn load_with_a_flip(scene: &Scene, address: usize, bit: usize) -> Loaded {
    let chip = scene.chip.restarted();
    chip.flip(address, bit);
    let (loaded, found) = load(&chip);
    assert!(found.as_ref() == Some(&scene.night), "{scene}: bit {bit} at {address}: {loaded:?}");
    loaded
}

#[test]
fn any_bit_of_the_newest_chapter_is_mended() {
    for part in PARTS {
        for scene in [Scene::young(part), Scene::used(part)] {
            let at_most = if part.is_large() { 300 } else { 4000 };
            for (address, bit) in sample(bits_of(scene.live.clone()), at_most) {
                let loaded = load_with_a_flip(&scene, address, bit);
                assert_eq!(loaded, Loaded::Whole, "{scene}: bit {bit} at {address}");
            }
        }
    }
}

#[test]
fn a_bit_anywhere_else_leaves_the_latest_match() {
    for part in PARTS {
        for scene in [Scene::new(part), Scene::used(part)] {
            let (bytes, at_most) = (scene.chip.bytes(), if part.is_large() { 20 } else { 200 });
            for addresses in scene.other_bytes() {
                for (address, bit) in sample(bits_of(sample(addresses, at_most)), at_most) {
                    let loaded = load_with_a_flip(&scene, address, bit);
                    // At the start of a page with no header, it may look like the start of a save.
                    let offset = address % part.geometry.page_size as usize;
                    let may_warn = offset < HEADER && bytes[address - offset + 1] != b'S';
                    assert!(may_warn || loaded == Loaded::Whole, "{scene}: bit {bit} at {address}");
                }
            }
        }
    }
}

#[test]
fn saving_goes_on_after_a_bad_bit() {
    for part in PARTS {
        let (scene, at_most) = (Scene::used(part), if part.is_large() { 4 } else { 30 });
        let mut addresses = sample(scene.live.clone(), at_most);
        for others in scene.other_bytes() {
            addresses.extend(sample(others, at_most));
        }
        for address in addresses {
            let chip = scene.chip.restarted();
            chip.flip(address, address % 8);
            let mut store = Store::new(chip.clone()).unwrap();
            let (_, found) = store.load().unwrap();
            assert_goes_on(&chip, &mut store, found, &format!("{scene}: a bit at {address}"));
        }
    }
}
