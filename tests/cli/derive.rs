//! Working out a language from a word list or a sheet of frequencies.

use std::fs;

use tallykit::letters::Alphabet;

use crate::{Run, run};

/// Runs `letters`, with options that are split at spaces.
pub fn letters(options: &str, input: impl AsRef<[u8]>) -> Run {
    let args: Vec<_> = ["letters"].into_iter().chain(options.split_whitespace()).collect();
    run(&args, input)
}

pub fn tiles(run: &Run) -> String {
    let alphabet = Alphabet::parse(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    alphabet.tiles().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn points_and_counts_follow_the_shares() {
    let run = letters("--from-frequencies - --bag 103", "a,930\nb,55\nc,14\nd,1");
    assert_eq!(run.out, "a: 1 ×93\nb: 1 ×6\nc: 4 ×1\nd: 10 ×1\n?: 0 ×2\n");
    assert_eq!(run.err, "");
}

#[test]
fn words_that_are_left_out_are_counted_with_the_reason() {
    let list = format!(
        "ab\r\nba\n\naa\nbb\nab\nba\nCd\nc\nc's\nc-d\n{}\n{}",
        "c".repeat(14),
        "c".repeat(50_000)
    );
    let run = letters("--from-words - --bag 10 --blanks 0", list);
    assert_eq!(run.out, "a: 1 ×5\nb: 1 ×5\n?: 0 ×0\n");
    for note in [
        "counted 6 of 12 words",
        "1 with a capital, such as \"Cd\"",
        "2 with a character that has no tile",
        "1 with fewer than 2 tiles",
        "2 with more than 13 tiles",
    ] {
        assert!(run.err.contains(note), "{note}: {run:?}");
    }
    assert!(!run.err.contains(['█', '\r']), "{run:?}");
}

#[test]
fn an_example_that_is_cut_short_ends_in_an_ellipsis() {
    let whole = "c".repeat(30);
    for (length, example) in [(30, whole.clone()), (31, whole + "…")] {
        let run = letters("--from-words -", format!("ab\nba\naa\n{}", "c".repeat(length)));
        assert!(run.err.contains(&format!("13 tiles, such as \"{example}\"")), "{run:?}");
    }
}

#[test]
fn the_character_that_leaves_out_most_words_is_named() {
    for options in ["", "--language en"] {
        let run = letters(&format!("{options} --from-words -"), "ab\nba\naa\na-b\nb!a\nab!");
        assert!(run.err.contains("with no tile is \"!\", in 2 words"), "{run:?}");
    }
}

#[test]
fn the_tiles_are_the_letters_of_the_list_and_those_named() {
    for (options, list, expected) in [
        ("", "Haus\nHUT\nzu", "a h s t u z"),
        ("", "ét\ne\u{301}t\nσος", "t é ο σ"),
        ("", "KIR\nBİR", "b i k r ı"),
        ("", "kır\nbir", "b i k r ı"),
        ("", "e\u{323}\u{301}b", "b ẹ\u{301}"),
        ("--tiles ch,LL", "chall\nc|ha", "a c ch h ll"),
        ("--tiles ij", "IJS\nijs", "ij s"),
        ("--tiles c'h,l·l", "c’ha\nal·la", "a c'h l·l"),
        ("--tiles '", "a'b", "' a b"),
    ] {
        let run = letters(&format!("--from-words - {options}"), list);
        assert_eq!(tiles(&run), expected, "{run:?}");
    }
}

#[test]
fn a_rare_letter_is_named_and_has_no_tile_unless_asked_for() {
    let list = "abab\n".repeat(2000) + "añ\n";
    let run = letters("--from-words -", &list);
    assert!(tiles(&run) == "a b" && run.err.contains("in --tiles: ñ"), "{run:?}");
    assert!(letters("--from-words - --tiles ñ", &list).out.contains("ñ: 10 ×1"));
}

#[test]
fn every_language_keeps_its_tiles_and_spellings_and_reads_back() {
    for code in Alphabet::languages() {
        let old = Alphabet::for_language(code).unwrap();
        let list: String = old.tiles().map(|tile| format!("{tile}|{tile}\n")).collect();
        let options = format!("--language {code} --from-words - --bag 121 --blanks 3");
        let text = letters(&options, &list).out;
        let new = Alphabet::parse(&text).unwrap();
        assert_eq!((new.bag().unwrap().count(), new.blank_count()), (121, Some(3)), "{code}");
        assert_eq!(new.tiles().count(), old.tiles().count(), "{code}");
        for line in old.format_whole().to_string().lines() {
            let is_kept = line.contains('=') || line.ends_with("×0");
            assert!(!is_kept || text.lines().any(|it| it == line), "{code}: {line}");
        }
        assert_eq!(letters("-", letters(&(options + " --json"), &list).out).out, text, "{code}");
    }
}

#[test]
fn the_encoding_is_that_of_the_list_and_not_of_the_table() {
    let table = format!("{}/table-to-work-out.txt", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&table, "1: Å B\nÄ = Å").unwrap();
    let run =
        run(&["letters", &table, "--from-words", "-", "--encoding", "latin1"], b"b\xE5\nb\xE4");
    assert_eq!(run.out, "b: 1 ×49\nå: 1 ×49\n?: 0 ×2\nä = å\n");
    for option in ["--from-words -", "--from-frequencies -"] {
        let run = letters(option, b"ab\nb\xE5\n");
        assert!(run.code == 2 && run.err.contains("line 2: this is not UTF-8"), "{run:?}");
    }
}

#[test]
fn a_sheet_may_be_written_in_many_ways() {
    for sheet in [
        "a,875\nch,125",
        "Letter,Occurrences\nA,800\na,75\nCH,125\nTotal,1000",
        "My language\nTäht;Sagedus\na;87,5 %\nch;12,5 %",
        "a,\"87,5\"\nch,\"12,5\"",
        "a\t0.875\nch\t0.125",
        "a   87,5 %\nch  12,5 %",
        "a: 87,5\nch: 12,5",
        "7 000|a\n1 000|ch",
        "a;7.000.000\nch;1.000.000",
        "| Letter | Count |\n|:--|--:|\n| a | 7 |\n| ch | 1 |",
        "Letter,Note,Count\na,\"two\nlines\",7\nch,,1",
        "Letter,Word_Occurrences,Occurrences,Frequency\na,1,7,5\nch,1,1,5",
        r#"{"a": 6.125, "ch": 0.875}"#,
        r#"{"total": 8, "frequencies": {"a": {"rank": 1, "count": 7}, "ch": {"rank": 2, "count": 1}}}"#,
        r#"[{"letter": "a", "value": "87,5%"}, {"letter": "ch", "value": "12,5%"}]"#,
        r#"[["Letter", "Count"], ["a", 7], ["ch", 1]]"#,
        "Rank,Letter,Count,Percent\n1,a,7,88%\n2,ch,1,13%",
    ] {
        let run = letters("--from-frequencies - --bag 10", sheet);
        assert_eq!(run.out, "a: 1 ×7\nch: 1 ×1\n?: 0 ×2\n", "{sheet}: {run:?}");
    }
}

#[test]
fn columns_choose_among_a_sheets_numbers() {
    for sheet in
        ["Letter;North;South\na;1%;70%\nch;9%;10%", "a 1 7\nch 9 1", r#"[["a",1,7],["ch",9,1]]"#]
    {
        let run = letters("--columns letter,-,count --from-frequencies - --bag 10", sheet);
        assert_eq!(run.out, "a: 1 ×7\nch: 1 ×1\n?: 0 ×2\n", "{sheet}: {run:?}");
    }
}

#[test]
fn a_sheet_is_spelled_as_its_language_is() {
    let run = letters("--language fr --from-frequencies -", "e,1\né,1\na,2\nø,5");
    assert!(run.out.contains("a: 1 ×37\n") && run.out.contains("e: 1 ×37\n"), "{run:?}");
    assert!(run.err.contains("\"ø\" has no tile") && run.err.contains("rarest: b c d"), "{run:?}");
}

#[test]
fn what_cannot_be_worked_out_is_refused_with_the_cause() {
    for (options, input, cause) in [
        ("--from-words -", "\n", "it has no words"),
        ("--from-words -", "a1\nb", "most words are left out"),
        ("--from-words - --language en", "да\nнет\nok", "mainly for a character that has no tile"),
        ("--from-words -", "a\nb\nab", "mainly for fewer than 2 tiles"),
        ("--from-words - --keep-points", "ab", "needs a FILE"),
        ("--from-frequencies -", "cat\ndog\na", "--from-words"),
        ("--from-frequencies -", "a,9\nthe,8\nof,7", "--from-words"),
        ("--from-frequencies -", &"word 1\n".repeat(400_000), "--from-words"),
        ("--from-frequencies - --language en", "a,1\nя,9\nю,9", "most of its letters"),
        ("--from-words - --bag 4", "abc", "--bag must be 5 or more"),
        ("--from-words - --bag 600", "ab", "255 of \"a\"; --bag must be 512 or less"),
        ("--from-words - --bag x", "ab", "--bag x"),
        ("--from-words - --blanks 256", "ab", "0 to 255"),
        ("--from-words - --tiles abcd", "ab", "not a tile"),
        ("--from-words - --tiles ch --language en", "ab", "tiles are kept"),
        ("--from-words - --from-frequencies -", "", "not both"),
        ("--from-words - --columns letter,points", "", "is for a FILE"),
        ("- --from-words -", "", "only one file"),
        ("--language en --bag 90", "", "need --from-words"),
        ("--from-words -", &"a".repeat(2 << 20), "line 1: the line is over 1 MiB"),
        ("--from-frequencies - --columns letter,points", "a,1", "needs letter and count"),
        ("--from-frequencies -", "Letter,Rank\na,1\nb,2", "no column says how often"),
        ("--from-frequencies -", "Letter,Rank,Count\na,1,\nb,2,", "line 2: expected"),
        ("--from-frequencies -", "", "no row can be read"),
        ("--from-frequencies -", "a,0\nb,0", "above 0"),
        ("--from-frequencies -", "a,1O\nb,2", "line 1: expected"),
        ("--from-frequencies -", "a,1\nb,-2", "line 2: expected"),
        ("--from-frequencies -", "a,1\na,2", "comes twice"),
        ("--from-frequencies -", "Letter,Share\na,8,2\nb,1,5", "decimal comma or several"),
        ("--from-frequencies -", "a;1,234\nb;987", "decimals or thousands"),
        ("--from-frequencies -", "a;1,5\nb;2.5", "some a decimal comma"),
        ("--from-frequencies -", "a;5%\nb;200", "no % sign"),
        ("--from-frequencies -", "Letter,Old,New\na,1,2", "several columns"),
    ] {
        let run = letters(options, input);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{cause}: {run:?}");
    }
}
