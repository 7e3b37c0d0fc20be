//! Letters that run together, alphabets made from items, and cells that must not be lost.

use tallykit::letters::{Alphabet, Cause, Item, Place, Skipped};

fn whole(alphabet: Alphabet) -> String {
    let whole = alphabet.format_whole().to_string();
    assert_eq!(Alphabet::parse(&whole), Ok(alphabet), "{whole}");
    whole.trim_end().replace('\n', ", ")
}

fn read(text: &str) -> String {
    whole(Alphabet::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")))
}

#[test]
fn each_letter_is_a_tile_if_no_group_separates_them() {
    let expected = "a: 1, d: 2, e: 1, g: 2, i: 1, o: 1";
    for text in [
        "1: AEIO\n2: DG",
        "2 points - dg\n1 point - aeio # vowels",
        "Score;Letters\n1;AEIO;\n2;DG;",
        "\"1\",\"AEIO\"\n\"2\",\"DG\"",
        "\"1\"\t\"AEIO\"\n\"2\"\t\"DG\"",
        "1: 'AEIO'\n2: 'DG'\n0: blank",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    assert_eq!(whole(Alphabet::from_groups(&[(1, "AEIO"), (2, "DG")]).unwrap()), expected);
    assert_eq!(read("1: AE\u{301}ıİ\n0: ? ×2"), "a: 1, i: 1, é: 1, ı: 1, ?: 0 ×2");
    assert_eq!(read("1: ABDE\n5: \"CH\""), "a: 1, b: 1, ch: 5, d: 1, e: 1");
}

#[test]
fn letters_that_may_be_one_tile_or_several_are_refused() {
    for text in ["1: A E\n8: JX", "1: AE\n2: DG", "1: A\n8: 'JXZ'", "1: AEIO\n2: D G", "1: AEIO ×2"]
    {
        assert_eq!(Alphabet::parse(text).unwrap_err().cause(), Cause::RunTogether, "{text:?}");
    }
    let error = Alphabet::from_groups(&[(1, "A E"), (8, "Q JX")]).unwrap_err();
    assert_eq!((error.place(), error.letter()), (Place::Group(1), Some('J')));
}

#[test]
fn a_tile_of_several_letters_is_kept_when_it_is_clear() {
    for text in ["5: \"CH\"", "5\t\"CH\"", "5 - “CH”", "ch: 5", "Letter,Points\nCH,5"] {
        assert_eq!(read(text), "ch: 5", "{text:?}");
    }
    assert_eq!(read("8: QU\n1: U\n4: DŽ"), "dž: 4, qu: 8, u: 1");
}

#[test]
fn items_make_an_alphabet_or_name_the_one_at_fault() {
    let tile = |letters, points, count| Item::Tile { letters, points, count };
    let spelling = |letters, tiles| Item::Spelling { letters, tiles };
    let items = [spelling("'N", &["N'", "JX"]), tile("JX", 8, Some(1)), tile("N'", 1, None)];
    assert_eq!(whole(Alphabet::from_items(&items).unwrap()), "jx: 8 ×1, n': 1, ʼn = nʼ jx");
    for (item, cause) in [
        (tile("", 1, None), Cause::NotALetter),
        (tile("B#", 1, None), Cause::NotALetter),
        (tile("BCDF", 1, None), Cause::RunTogether),
        (tile("a", 2, None), Cause::TwoScores),
        (tile("B", 256, None), Cause::ScoreOutOfRange),
        (tile("B", 1, Some(-1)), Cause::CountOutOfRange),
        (Item::Group { letters: "JX", points: 8 }, Cause::RunTogether),
        (spelling("", &["A"]), Cause::NotALetter),
        (spelling("É", &[]), Cause::BadSpelling),
        (spelling("É", &["E"]), Cause::UnknownLetter),
        (spelling("É", &["A"; 4]), Cause::BadSpelling),
    ] {
        let error = Alphabet::from_items(&[tile("A", 1, None), item]).unwrap_err();
        assert_eq!((error.cause(), error.place()), (cause, Place::Group(1)), "{item:?}");
    }
}

#[test]
fn a_hash_in_a_quoted_cell_hides_nothing() {
    for text in [
        "Letter,Note,Points\nA,\"the #1 vowel\",1 # first\nB,,3",
        "Note,Letter,Points\n\"#1\",A,1\n,B,3",
        "\"#\",Letter,Points,Note\n1,A,1,\"#1\"\n2,B,3",
        "\"# note\",\n\"1: A # vowel\",\n3: B",
    ] {
        assert_eq!(read(text), "a: 1, b: 3", "{text:?}");
    }
    assert!(Alphabet::parse("1,\"A #1\",\"E\"").is_err());
}

#[test]
fn counts_are_read_or_their_loss_is_told() {
    let rows = "A,9,1\nB,2,3\nD,4,2\nE,12,1\nI,8,1\nN,6,1\nQ,1,10\nG,3,2";
    let numbered = Alphabet::parse(format!("Letter,Number,Points\n{rows}")).unwrap();
    assert_eq!(numbered.bag().unwrap().count(), 45);
    assert_eq!(read("Letter,Copies,Points\nA,1,1\nB,2,3"), "a: 1 ×1, b: 3 ×2");

    let mut skipped = Vec::new();
    Alphabet::parse_with("Letter,Count,Points\nA,,1\nB,2,3", &[], |it| skipped.push(it)).unwrap();
    assert_eq!(skipped, [Skipped::EmptyCount { line: 2 }]);
}
