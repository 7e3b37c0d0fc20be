//! `letters`: migrating tables, and scoring words.

use tallykit::letters::Alphabet;

use crate::{Run, run};

fn letters(args: &[&str], input: &str) -> Run {
    run(&[&["letters"], args].concat(), input)
}

#[test]
fn what_it_prints_it_reads_back_equal() {
    let languages = Alphabet::languages().map(|code| Alphabet::for_language(code).unwrap());
    let own = ["1: İ I\n2: \"NG'\" \"'\"\n\"'N\" = \"'\" I", "1: A ×0, B\n2: க ம்", "1: İ A"];
    for alphabet in languages.chain(own.map(|text| Alphabet::parse(text).unwrap())) {
        let whole = alphabet.format_whole().to_string();
        let (text, json) =
            (run(&["letters", "-"], &whole), run(&["letters", "--json", "-"], &whole));
        assert_eq!(text.out, whole);
        let again = run(&["letters", "-"], &json.out);
        assert_eq!(Alphabet::parse(&again.out), Ok(alphabet), "{again:?} from {}", json.out);
    }
}

#[test]
fn the_new_form_has_counts_blanks_and_spellings() {
    let legacy = "1: E ×12, S\n0: ? ×2\nß = S S";
    assert_eq!(run(&["letters", "-"], legacy).out, "e: 1 ×12\ns: 1\n?: 0 ×2\nß = s s\n");
    let json = run(&["letters", "--json", "-"], legacy).out.replace([' ', '\n'], "");
    assert_eq!(
        json,
        r#"{"e":{"points":1,"count":12},"s":1,"?":{"points":0,"count":2},"ß":["s","s"]}"#
    );
}

#[test]
fn words_print_as_text_or_as_json() {
    assert_eq!(run(&["letters", "--language", "en", "cat"], "").out, "cat: 5 (c a t)\n");
    let run = run(&["letters", "--json", "--language=es", "--hand", "CH ?", "-ito", "cha"], "");
    assert_eq!(
        (run.code, &*run.out),
        (1, "{\"word\":\"cha\",\"score\":5,\"tiles\":[\"ch\",\"a\"],\"blanks\":[1]}\n")
    );
    assert!(run.err.starts_with("-ito: byte 0 of the word"), "{run:?}");
}

#[test]
fn columns_stand_in_for_a_header() {
    for (columns, text) in [
        ("letter,count,points", "A,7,1\nC,2,3"),
        ("Tile, Count, Value", "Tiles of 2026 edition\n# 2 rows\nA;7;1\r\nC;2;3\r\n"),
        ("-,points,letter,count", "1\t1\tA\t7\n2\t3\tC\t2"),
        ("letter,count,points,vowel", "A 7 1 yes\nC 2 3 no"),
    ] {
        let run = run(&["letters", "--columns", columns, "-"], text);
        assert_eq!((run.code, &*run.out), (0, "a: 1 ×7\nc: 3 ×2\n"), "{columns}: {run:?}");
        assert_eq!(run.err.contains("\"vowel\" is passed over"), columns.contains("vowel"));
    }
}

#[test]
fn bad_data_is_named_with_its_place() {
    let columns = &["--columns", "letter,count,points", "-"][..];
    for (args, input, message) in [
        (&["-"][..], "A,7,1", "give --columns"),
        (&["--columns", "letter,count", "-"], "A,7", "needs letter and points"),
        (&["--columns", "letter,points", "--language", "en"], "", "--columns is for a FILE"),
        (columns, "A,7,1\nC,2,300", "line 2: 300"),
        (columns, "A,7,\nC,2,", "line 1: "),
        (&["--columns", "count,letter,points", "-"], "7,A,\n2,C,", "line 1: "),
        (columns, "A,7,one\nC,2,3", "line 1: "),
        (columns, "{\"a\": 1}", "it is JSON"),
        (&["-"], "{\"a\": 1, \"A\": 2}", "key \"A\": \"a\" has two scores"),
        (&["-"], "{\"a\": 1, \"a\": 2}", "key \"a\": \"a\" has two scores"),
        (&["-"], "{\"name\": 1, \"a\": 2}", "key \"name\": "),
        (&["-"], "{\"a\": 1, \"#\": 2}", "'#' (U+0023) is not a letter"),
        (&["-"], "{\"a\": 1.5}", "key \"a\": "),
        (&["-"], "{\"a\": null}", "key \"a\": expected a whole number"),
        (&["-"], "{\"a\": 1, \"é\": [\"e\"]}", "key \"é\": 'e'"),
        (&["-"], "[1, 2]", "expected an object like"),
    ] {
        let run = run(&[&["letters"], args].concat(), input);
        assert!(run.code == 2 && run.err.contains(message), "{input}: {run:?}");
    }
}

#[test]
fn a_column_that_is_not_read_is_named() {
    let run =
        run(&["letters", "-"], "Letter,Distribution,Points,Also spelled\nA,10,1,Â\nJoker,2,0,");
    assert_eq!(run.out, "a: 1 ×10\n?: 0 ×2\n");
    assert_eq!(run.err, "tallykit: note: the column \"Also spelled\" is passed over\n");
}

const WITH_BLANKS: &str = "a: 1 ×9\nb: 3 ×2\n?: 0 ×2\n";

#[test]
fn tables_as_people_save_them_give_the_right_values() {
    let columns = &["--columns", "letter,-,points,count,-"][..];
    for (file, options, out, says) in [
        ("tile-objects.json", &[][..], WITH_BLANKS, "the member \"rack\" is passed over"),
        ("blank-as-space.csv", &[], WITH_BLANKS, ""),
        ("letter-space-value.txt", &[], "a: 1\nb: 3\nč: 4\n", ""),
        ("short-blank-row-first.tsv", columns, WITH_BLANKS, ""),
        ("short-blank-row.tsv", columns, WITH_BLANKS, ""),
        ("blanks-line.txt", &[], "a: 1\nb: 3\n?: 0 ×2\n", ""),
        ("row-numbers.csv", &[], "", "no column is named as the points"),
        ("occurrences.csv", &[], "", "--from-frequencies"),
        ("unknown-header.csv", &[], "a: 120\nb: 30\n", "line 1 is passed over: Täht;Sagedus"),
        ("quoted-heading.csv", &[], "a: 1\nb: 3\n", "the column \"Note, long\" is passed over"),
    ] {
        let path = format!("{}/tests/fixtures/tables/{file}", env!("CARGO_MANIFEST_DIR"));
        let run = run(&[&["letters", &path], options].concat(), "");
        assert_eq!((run.code, &*run.out), (if out.is_empty() { 2 } else { 0 }, out), "{run:?}");
        assert!(run.err.contains(says), "{file}: {run:?}");
        assert_eq!(run.err.lines().count(), usize::from(!says.is_empty()), "{file}: {run:?}");
    }
}

#[test]
fn the_blank_in_a_list_of_tiles_needs_no_letter() {
    for blank in ["", r#""tile": "","#, r#""tile": " ","#, r#""tile": null,"#, r#""tile": "?","#] {
        let list = format!(
            r##"[{{{blank} "value": 0, "amount": 2}},
                {{"amount": 9, "tile": "A", "value": 1, "note": "#1 = \"a\"\nB"}},
                {{"tile": "B", "value": "3", "amount": 2, "note": {{}}}}]"##
        );
        for json in [format!(r#"{{"en": {{"tiles": {list}}}}}"#), list] {
            let run = run(&["letters", "-"], &json);
            assert_eq!(run.out, WITH_BLANKS, "{json}: {run:?}");
            assert_eq!(run.err, "tallykit: note: the member \"note\" is passed over\n");
        }
    }
}

#[test]
fn an_unclear_list_of_tiles_is_refused() {
    let a = r#"{"letter": "A", "points": 1}"#;
    for (json, message) in [
        (r#"[{"letter": "A", "points": 1, "points": 2}]"#.into(), "\"points\" comes twice"),
        (r#"[{"letter": "A", "points": 1, "score": 2}]"#.into(), "the same thing"),
        (r#"[{"letter": "A", "count": 9}]"#.into(), "a list like"),
        (format!(r#"[{{"points": 3}}, {a}]"#), "item 1: "),
        (format!(r#"[{{"letter": "B"}}, {a}]"#), "item 1: "),
        (format!("[{a}, {{}}]"), "item 2: "),
        (format!("[{a}, 7]"), "item 2: "),
        (format!(r#"{{"en": [{a}], "fr": [{a}]}}"#), "both list tiles"),
        (format!(r#"{{"en": [{a}], "en": 1}}"#), "\"en\" comes twice"),
    ] {
        let run = run(&["letters", "-"], &json);
        assert!(run.code == 2 && run.err.contains(message), "{json}: {run:?}");
    }
}

#[test]
fn converts_text_and_json_to_text_and_json() {
    for legacy in
        ["Values\n1: E A\n6: Æ", "\u{FEFF}{\"1\": [\"A\"], \"6\": [\"Æ\"], \"1\": [\"E\"]}"]
    {
        let run = letters(&["-"], legacy);
        assert_eq!((run.code, &*run.out), (0, "a: 1\ne: 1\næ: 6\n"));
        let json = letters(&["--json", "-"], legacy).out;
        assert_eq!(json, "{\n  \"a\": 1,\n  \"e\": 1,\n  \"æ\": 6\n}\n");
    }
}

#[test]
fn every_layout_of_a_table_gives_the_same_tiles() {
    for text in [
        "# Tiles\n\n| # | Letter | Count | Points |\n|--|:-:|--|--|\n| 1 | A | 9 | 1 |\n| 2 | B | 2 | 3 |\n| 3 | ? | 2 | 0 |",
        "Letter | Tiles | Value\n---|---|---\nA | 9 | 1\nB | 2 | 3\n2 jokers (0 points)",
        "Points | Letters\n---|---\n1 | A ×9\n3 | B ×2\n0 | ? ×2",
        "Letter,Note,Points,Count\nA,\"two\nlines, #1\",1,9\nB,the #2,3,2 # rare, too\n#,,0,2",
        "Blanks: 2\nsep=;\nTile;Points;Copies\n# vowels\nA;1,0;9\n;;\nB;3;2",
        "Letter values\nletter points number\nA  1  9\nB  3  2\nblank 0 2",
        r#"{"version": 1, "letters": {"A": {"tiles": 9, "score": 1}, "B": {"tiles": 2, "score": 3}, "": {"tiles": 2, "score": 0}}}"#,
        r#"[["Letter", "Count", "Points"], ["a", 9, 1], ["b", 2, 3], [null, 2, 0]]"#,
    ] {
        let run = letters(&["-"], text);
        assert_eq!(run.out, WITH_BLANKS, "{text}: {run:?}");
    }
    let arrays = r#"{"bag": [["a", 9, 1], ["b", 2, 3], ["?", 2, 0]]}"#;
    assert_eq!(letters(&["--columns", "letter,count,points", "-"], arrays).out, WITH_BLANKS);
    assert_eq!(letters(&["-"], "Letter,Points\nS,1\nß = S S,").out, "s: 1\nß = s s\n");
}

#[test]
fn a_row_that_does_not_suit_its_header_is_refused() {
    let numbered = "Letter,Number,Points\nA,9,1\nB,2,3\nD,4,2\nE,12,1\nI,8,1\nN,6,1\nQ,1,10\nG,3,2";
    for (text, message) in [
        ("Letter,Points\nA,1\nB,3,5", "line 3: \"5\" is under no heading"),
        ("Letter,Points\nA,1\nSum,1", "line 3: \"Sum\" labels a row such as a total"),
        ("Letter,Points\nA,1\nRev,2", "line 3: \"Rev\" labels a row"),
        ("Letter,Count,Points\nA,9,1\n?,,2", "line 3: "),
        ("Letter,Points\nA,1\n,3", "line 3: it has no letter"),
        ("Letter,Points,Count\nA,1,9\nB,3,#REF!", "line 3: expected a whole number for the count"),
        ("Letter,Points,Note\nA,1\nB,3,\"open\nC,3", "line 3: a quote is not closed"),
        ("B,3\nLetter,Points\nA,1", "line 1: B,3 may have tiles"),
        ("| Letter | Count |\n|--|--|\n| A | 9 |", "needs columns named Letter and Points"),
        (numbered, "call it Count or Row"),
    ] {
        let run = letters(&["-"], text);
        assert!(run.code == 2 && run.err.contains(message), "{text}: {run:?}");
    }
    let run = letters(&["-"], "Letter,Count,Points\nA,,1\nB,2,3");
    assert!(run.code == 0 && run.err.contains("line 2 has no count"), "{run:?}");
}

#[test]
fn letters_run_together_in_json_and_markdown() {
    for text in [
        r#"{"1": "AEIO", "2": "DG"}"#,
        r#"{"1": ["AEIO"], "2": ["DG"]}"#,
        "| Score | Letters |\n|--|--|\n| 1 | AEIO |\n| 2 | DG |",
    ] {
        assert_eq!(letters(&["-", "dog"], text).out, "dog: 5 (d o g)\n", "{text}");
    }
    assert_eq!(letters(&["-"], r#"{"1": ["A"], "8": ["JX"]}"#).out, "a: 1\njx: 8\n");
}

#[test]
fn json_escapes_a_direction_mark() {
    let run = letters(&["--json", "--language=en", "a\u{200F}t"], "");
    assert!(run.out.starts_with(r#"{"word":"a\u200ft","#), "{run:?}");
}

#[test]
fn no_message_advises_an_option_that_was_given() {
    for (args, text) in [
        (&["--columns", "letter,points", "-"][..], &b"A,7,1"[..]),
        (&["--columns", "points,letter", "-"], b"1,7,A"),
        (&["--from-frequencies", "sheet.csv", "-"], b"Letter,Count\nA,7"),
        (&["--encoding", "latin1", "--from-words", "words.txt", "-"], b"1: \xC6"),
    ] {
        let run = run(&[&["letters"], args].concat(), text);
        assert!(run.code == 2 && !run.err.contains(args[0]), "{run:?}");
    }
}

#[test]
fn scores_every_word_that_it_can() {
    let run = letters(&["--language", "nb-NO", "quiz", "blåbær"], "");
    assert_eq!((run.code, &*run.out), (1, "blåbær: 20 (b l å b æ r)\n"));
    assert_eq!(run.err, "quiz: byte 0 of the word: 'q' (U+0071) has no tile\n");

    let run = letters(&["--language=es", "--hand", "C H O A ?", "ocho", "cha"], "");
    assert_eq!((&*run.out, &*run.err), ("cha: 1 (ch a)\n", "ocho: the hand lacks \"o\"\n"));
    let run = letters(&["--language=no", "--hand", "P I ? ? A", "pizza"], "");
    assert_eq!(run.out, "pizza: 6 (p i z z a)\n");
}

#[test]
fn bad_data_and_options_are_named() {
    for (args, input, message) in [
        (&["-"][..], "1: B C\n2: AEIOU", "line 2: 'A' (U+0041) starts letters that run together"),
        (&["-"], "{\"1\": [\"A\"], \"2\": [\"a\"]}", "key \"2\": \"a\" has two scores"),
        (&["-"], "{\"one\": [\"A\"]}", "\"one\" is not a score"),
        (&["-"], "1: A E\n8: JX", "found JX"),
        (&["-"], r#"{"1": "A E", "8": "JX"}"#, "key \"8\": \"jx\" starts letters that run"),
        (&["-"], "{\"1\": null}", "key \"1\": expected a list"),
        (&["-"], "{\"1\": [\"A\"]} {}", "trailing characters"),
        (&["--language", "tlh"], "", "choose from ca cs da de"),
        (&["missing.txt"], "", "missing.txt: "),
        (&[], "", "give a FILE"),
    ] {
        let run = letters(args, input);
        assert!(run.code == 2 && run.err.contains(message), "{args:?}: {}", run.err);
    }
}
