//! Tile numbers, and the spellings that share them.

use tallykit::letters::{Alphabet, Place, Play, Tile};

fn encoded(alphabet: &Alphabet, text: &str) -> Vec<u8> {
    alphabet.encode(text).unwrap().collect()
}

fn joined(tiles: impl Iterator<Item = Tile>) -> String {
    tiles.map(|tile| format!("{tile} ")).collect()
}

/// Saved games and seeded deals rest on these. Never change them.
#[test]
fn the_order_of_the_numbers_and_of_the_bag_is_for_ever() {
    let alphabet = Alphabet::parse("1: É ×1, S ×2, C ×1\n5: CH ×1, Q ×0\n0: ? ×2\nB = C").unwrap();
    assert_eq!(encoded(&alphabet, "C CH Q S É ?"), [0, 1, 2, 3, 4, 255]);
    assert_eq!(joined(alphabet.bag().unwrap()), "c ch s s é ? ? ");

    let mut all = String::new();
    for code in "ca cs da de el en es eu fi fr hr hu it nl no pl pt ro ru sk sl sv tr uk".split(' ')
    {
        let alphabet = Alphabet::for_language(code).unwrap();
        let numbered =
            (0..Alphabet::ENCODED_BLANK).filter_map(|number| alphabet.decode_tile(number));
        assert!(numbered.clone().eq(alphabet.blank_choices()), "{code}");
        all.extend([joined(numbered), joined(alphabet.bag().unwrap())]);
    }
    assert_eq!(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(all.as_bytes()), 3_528_339_046);
}

#[test]
fn a_play_by_numbers_is_the_play_by_text() {
    let mut random = fastrand::Rng::with_seed(23);
    for code in Alphabet::languages() {
        let alphabet = Alphabet::for_language(code).unwrap();
        let (letters, mut bag): (Vec<_>, Vec<_>) =
            (alphabet.blank_choices().collect(), alphabet.bag().unwrap().collect());
        for _ in 0..200 {
            random.shuffle(&mut bag);
            let hand = joined(bag[..40].iter().copied());
            let word = joined((0..4).map(|_| *random.choice(&letters).unwrap())).replace(' ', "|");
            let by_numbers =
                alphabet.play_encoded(&encoded(&alphabet, &word), &encoded(&alphabet, &hand));
            let expected = match alphabet.play(&word, &hand).unwrap() {
                Play::Lacks { tile, index } => {
                    Play::Lacks { tile, index: word[..index].matches('|').count() }
                }
                scores => scores,
            };
            assert_eq!(by_numbers, Ok(expected), "{word} from {hand}");
        }
    }
}

#[test]
fn a_number_that_is_no_tile_is_refused_with_its_place() {
    let norwegian = Alphabet::for_language("no").unwrap();
    let place = |word: &[u8], hand: &[u8]| norwegian.play_encoded(word, hand).unwrap_err().place();
    let beyond = norwegian.blank_choices().count() as u8;
    assert_eq!([place(&[0, 255], &[]), place(&[0, beyond], &[])], [Place::WordTile(1); 2]);
    assert_eq!(place(&[0], &encoded(&norwegian, "A Z")), Place::HandTile(1));
    assert_eq!(place(&[0; 1025], &[]), Place::Whole);
}

#[test]
fn every_spelling_of_a_word_has_the_same_numbers() {
    let german = Alphabet::for_language("de").unwrap();
    assert_eq!(encoded(&german, "Süß"), encoded(&german, "SU\u{308}SS"));

    let yoruba = Alphabet::parse("1: E É Ẹ\n4: E\u{301}\u{323}").unwrap();
    for word in ["é\u{323}", "ẹ\u{301}", "E\u{323}\u{301}", "e\u{301}\u{323}", "e\u{341}\u{323}"]
    {
        assert_eq!((yoruba.score(word), encoded(&yoruba, word)), (Ok(4), vec![3]), "{word:?}");
    }
}

#[test]
fn a_spelling_may_stand_for_nothing() {
    let hebrew = Alphabet::parse("1: ש ל ו ם\n\u{5B8} \u{5B9} \u{5C1} =").unwrap();
    assert_eq!(encoded(&hebrew, "ש\u{5B8}\u{5C1}לו\u{5B9}ם"), encoded(&hebrew, "שלום"));
    let text = hebrew.format_whole().to_string();
    assert_eq!(Alphabet::parse(text), Ok(hebrew));

    let persian = Alphabet::parse("1: م ی ر\n\u{200C} =").unwrap();
    assert_eq!(persian.play("می\u{200C}ر", "م ی ر"), Ok(Play::Scores(3)));
    assert_eq!(Alphabet::parse("1: А\n\u{301} =").unwrap().score("а\u{301}"), Ok(1));
    assert!(Alphabet::parse("1: E\nÉ =").is_err());
}
