//! A word that is smashed or cannot be read may lose saves, but never in silence.

use std::collections::BTreeSet;

use tallykit::bowling::Store;

use crate::sample::sample;
use crate::scene::{Damage, Scene, assert_goes_on};
use crate::{PARTS, is_honest};

/// Where the words that hold these bytes start.
fn words_of(scene: &Scene, addresses: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
    let size = Damage::word_size(scene.part);
    addresses.into_iter().map(|address| address / size * size).collect()
}

fn damage_each_word(damage: Damage) {
    for part in PARTS {
        for scene in [Scene::new(part), Scene::young(part), Scene::used(part)] {
            let mut words = words_of(&scene, scene.live.clone());
            for others in scene.other_bytes() {
                let others = sample(others, if part.is_large() { 2 } else { 15 });
                words.extend(words_of(&scene, others));
            }
            for word in words {
                let (chip, context) = (scene.chip.restarted(), format!("{scene}, at {word}"));
                damage.apply(&chip, word);
                let mut store = Store::new(chip.clone()).unwrap();
                let loaded = store.load().expect(&context);
                let is_honest = is_honest(&loaded, &[Some(scene.night.clone())]);
                assert!(
                    is_honest || damage.leaves_no_trace(&chip, word),
                    "{context}: {:?}",
                    loaded.0
                );
                assert_goes_on(&chip, &mut store, loaded.1, &context);
            }
        }
    }
}

#[test]
fn each_word_unreadable() {
    damage_each_word(Damage::Unreadable);
}

#[test]
fn each_word_with_every_bit_programmed() {
    damage_each_word(Damage::Programmed);
}

#[test]
fn each_word_blank_again() {
    damage_each_word(Damage::Erased);
}

#[test]
fn each_word_as_rubbish() {
    damage_each_word(Damage::Rubbish);
}
