//! `lexicon`, and the library's reading of what it builds.

use std::collections::BTreeSet;
use std::fs;

use fastrand::Rng;
use tallykit::letters::{Alphabet, Cause, Lexicon, Place, Play};

use crate::{Run, run};

const FIXTURE: &[u8] = include_bytes!("../fixtures/lexicon.bin");

/// A path for the test that is running.
fn own_path(ending: &str) -> String {
    let test = std::thread::current().name().unwrap().replace(':', "-");
    format!("{}/{test}.{ending}", env!("CARGO_TARGET_TMPDIR"))
}

/// Builds a lexicon over a file that holds `old`, and returns what that file then holds.
fn build(table: &[&str], list: &str) -> (Run, Vec<u8>) {
    let path = own_path("lexicon");
    fs::write(&path, "old").unwrap();
    let run = run(&[&["lexicon", "--from-words", "-", "--output", &path], table].concat(), list);
    (run, fs::read(path).unwrap())
}

fn english(list: &str) -> (Run, Vec<u8>) {
    build(&["--language", "en"], list)
}

fn encode(alphabet: &Alphabet, text: &str) -> Vec<u8> {
    alphabet.encode(text).unwrap().collect()
}

fn reseal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    bytes
}

#[test]
fn the_same_words_give_the_same_bytes() {
    for list in [
        "at\ncat\ncats\nhat\nhats",
        "\u{FEFF}hats\r\nhat\r\ncat\r\n\r\ncats\r\ncat\r\nat\r\nhât",
        "hats 7\nhat 9\ncat\ta pet\ncats\nat",
        "Al\nAl\nAl\nat\ncat\ncats\nhat\nhats\na\nh at\nc?t",
        "AT\nCAT\nCATS\nHAT\nHATS",
    ] {
        let (run, bytes) = english(list);
        assert_eq!(bytes, FIXTURE, "{list}: {run:?}");
    }
}

#[test]
fn a_dictionary_with_no_flags_and_a_list_with_a_few_slashes_are_taken() {
    assert_eq!(english("5\nat\ncat\ncats\nhat\nhats").1, FIXTURE);
    let long = "at\ncat\ncats\nhat\nhats\n".repeat(40);
    assert_eq!(english(&format!("201\n{long}a/c")).1, FIXTURE);
    let plain = "at\ncat\ncats\nhat\nhats\nmat";
    let (run, bytes) = english(&format!("{plain}\nand/or\nkm/h"));
    assert_eq!((run.code, bytes), (0, english(&format!("{plain}\nand\nkm")).1));
}

#[test]
fn a_word_is_one_word_composed_and_decomposed() {
    let table = own_path("txt");
    fs::write(&table, "ব: 2\n\u{9C7}: 1\n\u{9BE}: 1\n\u{9CB}: 4").unwrap();
    let (run, bytes) = build(&[&table], "ব\u{9C7}\u{9BE}");
    let alphabet = Alphabet::parse(fs::read(table).unwrap()).unwrap();
    let lexicon = Lexicon::open(&alphabet, &bytes).unwrap();
    assert_eq!(lexicon.contains(&encode(&alphabet, "ব\u{9CB}")), Ok(true), "{run:?}");
}

#[test]
fn it_says_what_it_kept_and_why_it_left_out_the_rest() {
    let (run, _) = english(&format!("at\ncat\nhat\nmat\n{0}\n{0}b\nAl\nit's\nI", "a".repeat(32)));
    for note in [
        "kept 5 of 9",
        "1 with a capital",
        "1 with a character",
        "1 with fewer than 2",
        "1 with more than 32",
    ] {
        assert!(run.err.contains(note), "{note}: {run:?}");
    }
}

#[test]
fn a_failure_leaves_the_output_as_it_was() {
    for (list, cause) in [
        ("3\ncat/S\nhat/S\nat", "unmunch"),
        ("4\ncat/S\nhat\nat\nmat", "unmunch"),
        ("cat/S\nhat/S\nat", "unmunch"),
        ("", "no words"),
        ("да\nнет\nok", "most words are left out"),
        ("cat\nh\0t", "line 2"),
    ] {
        let (run, bytes) = english(list);
        assert!(run.code == 2 && run.err.contains(cause) && bytes == b"old", "{list}: {run:?}");
    }
    let list = own_path("txt");
    fs::write(&list, "cat").unwrap();
    for (output, cause) in
        [(&*list, "being read"), ("src", "ordinary file"), ("missing/words", "cannot write")]
    {
        let run =
            run(&["lexicon", "--language", "en", "--from-words", &list, "--output", output], "");
        assert!(run.code == 2 && run.err.contains(cause), "{run:?}");
    }
    assert_eq!(fs::read(list).unwrap(), b"cat");
}

/// A table of `count` letters with random points, of which the first has no tile.
fn any_table(random: &mut Rng, count: usize) -> String {
    let line = |(index, letter): (usize, char)| {
        format!("{letter}: {} ×{}\n", random.u8(..=10), index.min(2))
    };
    ('一'..).take(count).enumerate().map(line).collect()
}

#[test]
fn seeded_hands_agree_with_trying_every_word() {
    let mut random = Rng::with_seed(33);
    for (count, longest) in [(3, 32), (8, 9), (40, 4), (64, 4)] {
        let (table, path) = (any_table(&mut random, count), own_path("txt"));
        fs::write(&path, &table).unwrap();
        let alphabet = Alphabet::parse(&table).unwrap();
        let mut any_word =
            || Vec::from_iter((0..random.usize(2..=longest)).map(|_| random.u8(..count as u8)));
        let words: BTreeSet<_> = (0..1500).map(|_| any_word()).collect();
        let others: Vec<_> = (0..1500).map(|_| any_word()).collect();
        let spell = |word: &Vec<u8>| {
            String::from_iter(word.iter().map(|&it| alphabet.decode_tile(it).unwrap().to_string()))
        };
        let (_, mut bytes) = build(&[&path], &Vec::from_iter(words.iter().map(spell)).join("\n"));
        bytes.insert(0, 0);
        // The points have changed since it was built, and its bytes are at an odd address.
        let alphabet = Alphabet::parse(any_table(&mut random, count)).unwrap();
        let lexicon = Lexicon::open(&alphabet, &bytes[1..]).unwrap();

        for word in words.iter().chain(&others) {
            assert_eq!(lexicon.contains(word), Ok(words.contains(word)));
        }
        for _ in 0..300 {
            let size = random.usize(..=32);
            let any_tile = |_| {
                if random.u8(..12) == 0 {
                    Alphabet::ENCODED_BLANK
                } else {
                    random.u8(1..count as u8)
                }
            };
            let hand: Vec<_> = (0..size).map(any_tile).collect();
            let mut expected = None;
            for word in &words {
                if let Ok(Play::Scores(score)) = alphabet.play_encoded(word, &hand)
                    && expected.is_none_or(|(_, best)| score > best)
                {
                    expected = Some((&word[..], score));
                }
            }
            let best = lexicon.best_play(&hand).unwrap();
            assert_eq!(best.as_ref().map(|best| (best.word(), best.score())), expected, "{hand:?}");
        }
    }
}

#[test]
fn opening_checks_the_crc_the_version_and_the_tiles() {
    let english = Alphabet::for_language("en").unwrap();
    let cause =
        |alphabet: &Alphabet, bytes: &[u8]| Lexicon::open(alphabet, bytes).unwrap_err().cause();
    for index in 0..FIXTURE.len() {
        let mut bytes = FIXTURE.to_vec();
        bytes[index] ^= 1;
        assert_eq!(
            [cause(&english, &bytes), cause(&english, &FIXTURE[..index])],
            [Cause::DamagedSave; 2]
        );
    }
    assert_eq!(cause(&english, &reseal([b"TW\x05", &FIXTURE[3..]].concat())), Cause::NewerVersion);
    assert_eq!(cause(&Alphabet::for_language("de").unwrap(), FIXTURE), Cause::OtherTiles);
    let mut saved = [0; Alphabet::MAX_SAVE_LENGTH];
    let length = english.save(&mut saved).unwrap();
    assert_eq!(cause(&english, &saved[..length]), Cause::InvalidSave);
    assert_eq!(Alphabet::load(FIXTURE).unwrap_err().cause(), Cause::InvalidSave);
}

#[test]
fn a_bad_word_or_hand_is_refused_with_its_place() {
    let english = Alphabet::for_language("en").unwrap();
    let lexicon = Lexicon::open(&english, FIXTURE).unwrap();
    assert_eq!(lexicon.contains(&encode(&english, "c?t")).unwrap_err().place(), Place::WordTile(1));
    assert_eq!(lexicon.best_play(&[0, 26]).unwrap_err().place(), Place::HandTile(1));
    assert_eq!(lexicon.best_play(&[0; 33]).unwrap_err().cause(), Cause::TooLong);
    assert_eq!([lexicon.contains(&[]), lexicon.contains(&encode(&english, "ca"))], [Ok(false); 2]);
}

#[test]
fn a_graph_that_loops_is_refused_and_not_followed() {
    let english = Alphabet::for_language("en").unwrap();
    // Every tile leads back to the root, and no word ends.
    let edges = (0..26).map(|tile| 2 << 8 | tile | if tile == 25 { 0x80 } else { 0 });
    let words = [2, 100_000, 0, u32::MAX].into_iter().chain(edges).chain([0]);
    let bytes =
        reseal(FIXTURE[..8].iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect());
    let lexicon = Lexicon::open(&english, &bytes).unwrap();
    let error = lexicon.best_play(&[Alphabet::ENCODED_BLANK; 32]).unwrap_err();
    assert_eq!(error.cause(), Cause::InvalidSave);
}
