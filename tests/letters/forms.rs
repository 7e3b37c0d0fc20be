//! The entry form, rows under a header, counts, and what must never be dropped or invented.

use tallykit::letters::{Alphabet, Cause, Place, Skipped, Tile};

/// The whole alphabet on one line.
fn whole(text: &str) -> String {
    let alphabet = Alphabet::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let whole = alphabet.format_whole().to_string();
    assert_eq!(Alphabet::parse(&whole), Ok(alphabet), "{whole}");
    whole.trim_end().replace('\n', ", ")
}

fn refused(cases: &[(&str, Cause, u32)]) {
    for &(text, cause, line) in cases {
        let error = Alphabet::parse(text).expect_err(text);
        let found = if let Place::Line { line, .. } = error.place() { line } else { 0 };
        assert_eq!((error.cause(), found), (cause, line), "{text:?}");
    }
}

#[test]
fn every_form_of_points_means_the_same() {
    for text in [
        "d: 2\ng: 2",
        "Letter values, 2024\nD,2\r\nG;2;;",
        "\"d\"\t\"2\"\n- 'g': 2.0,",
        "D G: 2",
        "2 Points - D, G",
        "2 – D G",
        "2.0: D G",
        "\u{FEFF}Letter;Points\nD;2\nG;2,0\n;",
        "Buchstabe;Punkte\nD;2\nG;2",
        "Tile values\nLetters,Points,Note\nD G,2.0,\"common, or so\"",
        "SCORES,note,TILES\n2,,\"D, G\"\n5,none,",
        "Value,Letter,Vowel\n2,D,no\n2,G,no",
        ",tile,value\n0,D,2\n1,G,2",
        "Letter  Points\nD   2\nG 2",
        "\u{200F}2\u{200E}: \u{200E}D\u{200E} \u{61C} 'G'\u{200F}",
        "Rev: 3\n2: D G",
    ] {
        assert_eq!(whole(text), "d: 2, g: 2", "{text:?}");
    }
}

#[test]
fn every_form_of_counts_means_the_same() {
    for text in [
        "2 points: D ×4, X ×1\n0 points: blank ×2\nÐ = D",
        "2: D x4 X x1\n0: _×2\nÐ = D",
        "Ð = D\n2: \"D\" × 4, Xx1, D\n0: ? x2",
        "d: 2 ×4\nx,2 x1\n?: 0 ×2\nð = d",
        "Letter,Count,Points\nD,4,2\nX,1,2\n?,2,0\nÐ = D,,",
        "Quantities\tValues\tTiles\n4\t2\tD\n1.0\t2\tX\n2\t0\tBlank\nÐ = D",
        "tile score frequency\nD 2 4\nX 2 1\nblanks 0 2\nÐ = D",
    ] {
        assert_eq!(whole(text), "d: 2 ×4, x: 2 ×1, ?: 0 ×2, ð = d", "{text:?}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    refused(&[
        ("A,7,1\nC,2,3", Cause::NoHeader, 1),
        ("Tiles\nch 7 1", Cause::NoHeader, 2),
        ("1,7,A", Cause::NoHeader, 1),
        ("Lettre,Nombre,Points\nA,7,1", Cause::NoHeader, 2),
        ("Letter,Count,Frequency,Points\nA,7,8,1", Cause::TwoColumns, 1),
        ("Letter,Count\nA,9", Cause::NoHeader, 1),
        ("Frequency\tTile\n9\tA", Cause::NoHeader, 1),
        ("Letter,Points,,Letter 2,Points 2\nA,1,,N,1", Cause::TwoColumns, 1),
        ("Letter,Points\nA,1\n'',10", Cause::UnreadableLine, 3),
        ("a: 1\n'': 10", Cause::UnreadableLine, 2),
        ("Letter,Points,Notes\nA,1,\"see\nB,3\"", Cause::UnreadableLine, 2),
        ("1: A·x2", Cause::NotALetter, 1),
        ("1: A·ʼ", Cause::NotALetter, 1),
        ("a: 1\n2: D", Cause::MixedForms, 1),
        ("ch: 5\n2: D", Cause::MixedForms, 1),
        ("2: D\na,1", Cause::MixedForms, 2),
        ("Letter,Points\nA,1\n2: D", Cause::MixedForms, 3),
        ("1.5: A", Cause::NotWhole, 1),
        ("a: 1.5", Cause::NotWhole, 1),
        ("Letter;Points\nch;five\nA;1", Cause::NotWhole, 2),
        ("Letter;Points\nA;1\nB;", Cause::NotWhole, 3),
        ("Letter,Points,Count\nA,1,0.08", Cause::NotWhole, 2),
        ("Letter,Points\nA,1,5", Cause::UnreadableLine, 2),
        ("Letter,,Points\nA,E,1", Cause::UnreadableLine, 2),
        ("Letter,Points\n,10", Cause::UnreadableLine, 2),
        ("a: -1", Cause::ScoreOutOfRange, 1),
        ("1: A ×256", Cause::CountOutOfRange, 1),
        ("1: A ×2, A ×3", Cause::TwoCounts, 1),
        ("1: A\n0: ? ×2, _ ×1", Cause::TwoCounts, 2),
        ("1: ×2", Cause::NotALetter, 1),
        ("1: A×2B", Cause::NotALetter, 1),
        ("a: 1\n?: 2", Cause::NotALetter, 2),
        ("wildcard: 0\na: 1", Cause::RunTogether, 1),
        ("1: A ×0", Cause::NoTiles, 0),
    ]);
}

#[test]
fn a_word_never_becomes_a_tile() {
    let lists = ["D and G", "d and g", "D AND G", "D, K, und G", "D y G", "Д и Г", "D, G etc"];
    lists.iter().for_each(|list| refused(&[(&format!("2: {list}"), Cause::StrayWord, 1)]));
    refused(&[("Rev: 2\na: 1", Cause::StrayWord, 1)]);
    for label in ["Sum", "SUM", "tot", "Totals", "合計", "Avg"] {
        refused(&[(&format!("Tile,Points\nA,1\n{label},1"), Cause::StrayWord, 3)]);
    }
    assert_eq!(whole("5: C ch"), "c: 5, ch: 5");
    assert_eq!(whole("1: AND Dzs D ß X e"), "and: 1, d: 1, dzs: 1, e: 1, x: 1, ß: 1");
}

#[test]
fn an_apostrophe_is_a_tile_unless_it_has_a_partner() {
    for (text, expected) in [
        ("10: Ґ '", "': 10, ґ: 10"),
        ("10\t’", "': 10"),
        ("10;ʼ ×1", "': 10 ×1"),
        ("': 10", "': 10"),
        ("Tile,Value\n',10", "': 10"),
        ("6: NG' C’H K'", "c'h: 6, k': 6, ng': 6"),
        ("6: 'N A", "'n: 6, a: 6"),
        ("1: 'A', \"'\", \"NG'\", '''", "': 1, a: 1, ng': 1"),
        ("'1','A E','I'", "a: 1, e: 1, i: 1"),
        ("'1: A E'", "a: 1, e: 1"),
        ("1: \"'N\" \"N'\"\nÑ = ʼN Nʼ", "'n: 1, n': 1, ñ = ʼn nʼ"),
    ] {
        assert_eq!(whole(text), expected, "{text:?}");
    }
    for list in ["'A', T'", "'A', 'T", "'A', '", "' A '", "NG' 'N", "A 'N NG' B", "‘ A", "ʼAʼ"]
    {
        refused(&[(&format!("1: {list}"), Cause::UnclearApostrophe, 1)]);
    }
}

#[test]
fn marks_of_any_script_belong_to_their_tile() {
    for (text, word, score) in [
        ("1: க\n2: ம்", "கம்", 3),
        ("1: ก\n2: ก่", "ก่ก", 3),
        ("2: \u{200E}א\u{200E}\n4: ב", "\u{200F}א\u{200F}ב\u{61C}", 6),
        ("1: C H\n5: C\u{200E}H", "c\u{200F}h", 5),
    ] {
        assert_eq!(Alphabet::parse(text).unwrap().score(word), Ok(score), "{text:?}");
    }
}

#[test]
fn the_turkish_pairing_survives_without_a_dotless_tile() {
    assert_eq!(whole("1: İ A"), "A: 1, İ: 1");
}

#[test]
fn the_fullest_alphabet_is_written_whole() {
    let name = |n: u32| char::from_u32(0x2_0000 + n).unwrap().to_string().repeat(3);
    let tiles = (0..64).map(|n| format!("{}: 255 ×255\n", name(n)));
    let spellings = (64..160).map(|n| format!("{} = {1} {1} {1}\n", name(n), name(0)));
    let text: String = tiles.chain(["?: 0 ×255\n".into()]).chain(spellings).collect();
    assert_eq!(Alphabet::parse(&text).unwrap().format_whole().to_string(), text);
}

#[test]
fn every_language_round_trips_through_each_form() {
    type Form = fn(String, u8, u8) -> String;
    let forms: [(&str, Form); 3] = [
        ("", |face, points, count| format!("{points} points: {face} ×{count}\n")),
        ("", |face, points, count| format!("{face};{points} x{count}\n")),
        ("Letter,Count,Points\n", |face, points, count| format!("{face},{count},{points}\n")),
    ];
    for code in Alphabet::languages() {
        let alphabet = Alphabet::for_language(code).unwrap();
        let whole = alphabet.format_whole().to_string();
        assert_eq!(Alphabet::parse(&whole).as_ref(), Ok(&alphabet), "{code}");
        assert!(Alphabet::parse(alphabet.to_string()).unwrap().tiles().eq(alphabet.tiles()));
        for (header, form) in forms {
            let row = |tile: Tile| {
                form(
                    alphabet.face(tile).to_string(),
                    tile.points(),
                    alphabet.count_of(tile).unwrap(),
                )
            };
            let rows: String = alphabet.blank_choices().chain([Tile::BLANK]).map(row).collect();
            let spellings: Vec<_> = whole.lines().filter(|line| line.contains('=')).collect();
            let text = format!("{header}{rows}{}", spellings.join("\n"));
            assert_eq!(Alphabet::parse(&text).as_ref(), Ok(&alphabet), "{text}");
        }
    }
}

#[test]
fn the_blanks_are_counted_however_they_are_written() {
    for text in [
        "Blank tiles: 2\nEnglish\n1: A ×9",
        "Blank tiles：2\n1：A ×9",
        "1: A ×9\n2 jokers (0 points)",
        "1: A ×9\n0: # ×2",
        "\" \": 0 ×2\na: 1 ×9",
        "blank 0 2\na 1 x9",
        "Blanks: 2\nLetter,Count,Points\nA,9,1",
        "Letter,Count,Points\n#,2,0\nA,9,1",
        "Letter,Count,Points,Vowel\nA,9,1,yes\n\"#\",2,0,no",
        "Points,Count,Letter\n0,2,#\n1,9,A",
        "Letter,Count,Points\nA,9,1\n\" \",2,0",
        "Letter,Small,Points,Count\nA,a,1,9\nblank,2,0",
        "Letter,Number,Points\nA,9,1\n?,2,0",
        "No,Letter,No.,Points\n1,A,9,1\n2,?,2,0",
    ] {
        assert_eq!(whole(text), "a: 1 ×9, ?: 0 ×2", "{text:?}");
    }
}

#[test]
fn no_count_is_made_up() {
    for text in [
        "blank: 0\n1: A B",
        "# Blank tiles: 2\n1: A B",
        "Joker 2024\nBlanks: 2 points\n1: A B",
        "Set 1\na: 1\nb: 1",
        "1: A B\n7: # 0 tiles",
        "Number;Letters\n1;A;B",
        "No,Letter,Points\n2,A,1\n1,B,1",
        "Letter,Number,Points\nA,1040,1\nB,1040,1",
        "Letter,Weight,Points\nA,9,1\nB,2,1\n?,2,0",
    ] {
        assert_eq!(whole(text), "a: 1, b: 1", "{text:?}");
    }
}

#[test]
fn other_numbers_never_become_points() {
    for text in ["No,Letter\n1,A", "Letter;Number\nA;9", "Tile,Use (%)\nA,8", "Letter Count\nA 9"] {
        refused(&[(text, Cause::NoHeader, 1)]);
    }
}

#[test]
fn what_is_passed_over_is_told_once() {
    let text = "Our tiles\r\n\r\n,Letter,Points,\"Note, long\",\r\n# vowels\r\n1,A,1,x,\r\n";
    let mut skipped = Vec::new();
    Alphabet::parse_with(text, &[], |it| skipped.push(it)).unwrap();
    let expected = [
        Skipped::Line { line: 1, text: "Our tiles" },
        Skipped::Line { line: 4, text: "# vowels" },
        Skipped::Column { index: 0, name: "" },
        Skipped::Column { index: 3, name: "Note, long" },
    ];
    assert_eq!(skipped, expected);
}
