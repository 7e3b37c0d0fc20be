//! Words and hands in the built-in languages.

use fastrand::Rng;
use tallykit::letters::{Alphabet, Cause, Place, Play};
use unicode_normalization::UnicodeNormalization;

fn language(code: &str) -> Alphabet {
    Alphabet::for_language(code).unwrap()
}

fn tiles(alphabet: &Alphabet, word: &str) -> String {
    alphabet.split(word).unwrap().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_word_list_holds_in_every_normal_form() {
    let rows: Vec<_> = include_str!("../fixtures/words.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 21);
    for row in rows {
        let [code, word, expected, score, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let alphabet = language(code);
        let expected = if code == "tr" {
            expected.replace('I', "ı").replace('İ', "i")
        } else {
            expected.into()
        };
        for word in [word.to_owned(), word.nfc().collect(), word.nfd().collect()] {
            assert_eq!(alphabet.score(&word).ok(), score.parse().ok(), "{row}");
            if score != "error" {
                let expected: Vec<_> = expected.split(' ').map(str::to_lowercase).collect();
                assert_eq!(tiles(&alphabet, &word), expected.join(" ").replace('ς', "σ"));
            }
        }
    }
}

#[test]
fn each_language_has_its_tiles() {
    let size = |code| {
        format!(
            "{code} {}/{}",
            language(code).tiles().count(),
            language(code).bag().unwrap().count()
        )
    };
    let expected = "ca 26/100, cs 39/100, da 27/100, de 29/102, el 24/104, en 26/100, es 28/100, eu 25/100, \
        fi 24/100, fr 26/102, hr 30/103, hu 38/100, it 21/120, nl 26/102, no 26/100, pl 32/100, \
        pt 24/120, ro 22/100, ru 33/104, sk 41/100, sl 25/100, sv 27/100, tr 29/100, uk 34/104";
    assert_eq!(Alphabet::languages().map(size).collect::<Vec<_>>().join(", "), expected);
    for code in ["nb", "NO", "nb-NO", "nn", "nb_NO.UTF-8", "no.UTF-8"] {
        assert_eq!(language(code), language("no"));
    }
    for code in ["", "n", "nor", "xx-NO"] {
        assert_eq!(Alphabet::for_language(code).unwrap_err().cause(), Cause::UnknownLanguage);
    }
}

#[test]
fn spellings_follow_the_language() {
    for (code, word, expected) in [
        ("en", "Piñata", "p i n a t a"),
        ("fr", "ÇàŒæÿ", "c a o e a e y"),
        ("nl", "Ĳë", "i j e"),
        ("no", "éèóòôÅ", "e e o o o å"),
        ("sv", "Idéå", "i d e å"),
        ("de", "ẞß", "s s s s"),
        ("es", "áéíóúüLlrRc|h", "a e i o u u ll rr c h"),
        ("ca", "àèéíïòóúüQüqúç", "a e e i i o o u u qu qu ç"),
        ("ca", "l.lL-LĿLŀlll", "l·l l·l l·l l·l l l"),
        ("el", "ΆέήίϊΐόύϋΰώςΣ", "α ε η ι ι ι ο υ υ υ ω σ σ"),
        ("tr", "ILIK", "ı l ı k"),
        ("tr", "İIıiÂÎîû", "i ı ı i a i i u"),
        ("hu", "asszony", "a s sz o ny"),
        ("pl", "ŻÓŁĆ", "ż ó ł ć"),
        ("ru", "ЙЁ", "й ё"),
        ("da", "Idéø", "i d e ø"),
        ("eu", "txerri", "tx e rr i"),
        ("hr", "ǆǅǄdžǉǌ", "dž dž dž dž lj nj"),
        ("it", "àèéìíòóùú", "a e e i i o o u u"),
        ("pt", "çáàâãéêíóôõúü", "ç a a a a e e i o o o u u"),
        ("ro", "ăâîșțşţ", "a a i s t s t"),
        ("uk", "'’ʼЇҐ", "' ' ' ї ґ"),
    ] {
        let alphabet = language(code);
        for word in [word.to_owned(), word.nfd().collect()] {
            assert_eq!(tiles(&alphabet, &word), expected);
        }
    }
    assert_eq!(language("tr").score("ILIK"), Ok(6));
    assert_eq!(language("hu").score("házsor"), Ok(14));
}

#[test]
fn an_unknown_letter_is_an_error_with_its_position() {
    for (code, word, index, letter) in [
        ("no", "blåQ", 4, 'Q'),
        ("no", "ba\u{301}", 1, 'á'),
        ("el", "ΛOΓΟΣ", 2, 'O'),
        ("en", "it's", 2, '\''),
        ("en", "a b", 1, ' '),
        ("en", "q\u{301}", 1, '\u{301}'),
        ("ca", "aqa", 1, 'q'),
        ("ca", "n|y", 2, 'y'),
    ] {
        let error = language(code).score(word).unwrap_err();
        let expected = (Cause::UnknownLetter, Place::Word(index), Some(letter));
        assert_eq!((error.cause(), error.place(), error.letter()), expected, "{word}");
        assert_eq!(language(code).split(word).err(), Some(error));
    }
    let english = language("en");
    let error = english.score(b"ab\xE9").unwrap_err();
    assert_eq!((error.cause(), error.place()), (Cause::NotUtf8, Place::Word(2)));
    assert_eq!((english.score(""), english.score("z".repeat(1024))), (Ok(0), Ok(10_240)));
    assert_eq!(english.score("z".repeat(1025)).unwrap_err().cause(), Cause::TooLong);
}

#[test]
fn a_tile_is_looked_up_by_any_spelling() {
    let german = language("de");
    assert_eq!(
        german.get("A\u{308}").map(|tile| (format!("{tile:2}"), tile.points())),
        Some(("ä ".into(), 6))
    );
    assert_eq!([german.get(""), german.get("ab"), german.get("ß"), german.get("é")], [None; 4]);
    assert!(language("es").get("Ch").unwrap().letters().eq(['c', 'h']));
}

#[test]
fn a_word_scores_the_sum_of_a_naive_longest_match() {
    let mut rng = Rng::with_seed(9);
    for alphabet in Alphabet::languages().map(language) {
        let all: Vec<_> = alphabet.tiles().map(|tile| (tile.to_string(), tile.points())).collect();
        for _ in 0..500 {
            let word: String = (0..rng.usize(..8)).map(|_| &*rng.choice(&all).unwrap().0).collect();
            let (mut rest, mut expected) = (&*word, Some(0));
            while !rest.is_empty() && expected.is_some() {
                let found =
                    all.iter().filter(|(t, _)| rest.starts_with(t)).max_by_key(|(t, _)| t.len());
                expected = expected.zip(found).map(|(sum, (_, points))| sum + u32::from(*points));
                rest = &rest[found.map_or(0, |(tile, _)| tile.len())..];
            }
            assert_eq!(alphabet.score(&word).ok(), expected, "{word}");
        }
    }
}

#[test]
fn a_hand_spells_a_word_or_names_what_it_lacks() {
    let lacks =
        |code, letters, index| Play::Lacks { tile: language(code).get(letters).unwrap(), index };
    for (code, word, hand, expected) in [
        ("no", "blåbær", "B B L Å Æ R S T E I N D A", Play::Scores(20)),
        ("no", "blåbær", "bl?åær", Play::Scores(16)),
        ("no", "blåbær", "BLÅÆR", lacks("no", "b", 4)),
        ("en", "zoo", "_, ?; Z O O", Play::Scores(12)),
        ("en", "zoo", "? O", lacks("en", "o", 2)),
        ("en", "", "", Play::Scores(0)),
        ("es", "chao", "C H A O", lacks("es", "ch", 0)),
        ("es", "chao", "CHAO", Play::Scores(7)),
        ("es", "c|hao", "C|H|A|O", Play::Scores(9)),
        ("de", "Maß", "M A S", lacks("de", "s", 2)),
    ] {
        assert_eq!(language(code).play(word, hand), Ok(expected), "{word} from {hand}");
    }
    let place = |word: &str, hand: &str| language("no").play(word, hand).unwrap_err().place();
    assert_eq!(place("aç", "??"), Place::Word(1));
    assert_eq!(place("a", "A Q"), Place::Hand(2));
    assert_eq!(place("a", &"A".repeat(1025)), Place::Whole);
}

fn tiles_of(table: &str, word: &str) -> Result<String, Option<char>> {
    let alphabet = Alphabet::parse(table).unwrap();
    assert_eq!(Alphabet::parse(alphabet.format_whole().to_string()).as_ref(), Ok(&alphabet));
    let tiles = alphabet.split(word).map_err(|error| error.letter())?;
    Ok(tiles.map(|tile| tile.to_string()).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_mark_may_be_a_tile_or_be_spelled_even_on_a_composed_letter() {
    for (table, word, expected) in [
        ("1: क ष ्", "क्ष", Ok("क ् ष")),
        ("1: A \u{301}", "Áa\u{301}", Ok("a \u{301} a \u{301}")),
        ("1: A Á \u{301}", "á", Ok("á")),
        ("1: A Â \u{323} \u{302}", "ậa\u{302}\u{323}", Ok("â \u{323} â \u{323}")),
        ("1: A E\n\u{308} = E", "ä", Ok("a e")),
        ("1: A Â Й\n\u{301} =", "áấй\u{301}", Ok("a â й")),
        ("1: A\n\u{301} =", "à", Err(Some('à'))),
        ("1: A\n\u{301} =", "é", Err(Some('é'))),
    ] {
        assert_eq!(tiles_of(table, word), expected.map(String::from), "{word} in {table}");
    }
}

#[test]
fn a_hangul_syllable_with_no_tile_is_its_jamo() {
    let table = "1: ㄱ ㅜ 가\n\u{1100} \u{11A8} = ㄱ\n\u{116E} = ㅜ";
    assert_eq!(tiles_of(table, "국가구"), Ok("ㄱ ㅜ ㄱ 가 ㄱ ㅜ".into()));
    assert_eq!(tiles_of(table, "군"), Err(Some('군')));
    let korean = Alphabet::parse(table).unwrap();
    assert_eq!(korean.play("국", "ㄱ 구"), Ok(tallykit::letters::Play::Scores(3)));
    assert_eq!(korean.score("국군").unwrap_err().place(), tallykit::letters::Place::Word(3));
}
