//! Legacy text, clean and as people save it.

use tallykit::letters::{Alphabet, Cause, Place};

fn table(text: &str) -> String {
    Alphabet::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).to_string()
}

fn fault(text: impl AsRef<[u8]>) -> (Cause, u32) {
    let error = Alphabet::parse(text).unwrap_err();
    (error.cause(), if let Place::Line { line, .. } = error.place() { line } else { 0 })
}

/// `count` different names of two letters.
fn names(count: usize) -> String {
    let name = |n: usize| {
        format!("\"{}{}\" ", (b'A' + n as u8 / 26) as char, (b'A' + n as u8 % 26) as char)
    };
    (0..count).map(name).collect()
}

#[test]
fn every_way_of_writing_a_group_means_the_same() {
    for text in [
        "2: D G",
        "- 2 points: \"D\", \"G\",",
        "- 2 βαθμοί: \"D\", \"G\",",
        "• 2 pts. : ‘D’, ‘G’",
        "* 2pts:'d','g'",
        "2 p: D G",
        "2 очка: D G",
        "2 osumaa: D G",
        "#TODO: A E\n#Why? Who!\n#/\n2: D G",
        "2点：D G",
        "2;D;G;;;\r\n;;;;;\r\n",
        ",2,,G,D",
        "2\tD\tG",
        "\"2\",\"D G\"",
        "\"2: D G\"",
        "\u{FEFF}2\u{A0}:\u{A0}“D”\u{202F}„G“",
        "# 3: D\n\n02: D # not K\r2: G D\u{2028}5:",
    ] {
        assert_eq!(table(text), "d: 2\ng: 2\n", "{text:?}");
    }
}

#[test]
fn titles_are_skipped_above_the_first_group_only() {
    for title in [
        "Norwegian letter values",
        "Score;Letters",
        "\"Points\",\"Letter 1\",\"Letter 2\"",
        "Poeng: Bokstaver",
        "sep=;",
        "LEXICONIA 2024",
        "TABLE 1",
        "SCORE;LETTERS",
        "SCORE: LETTERS",
        "Version: 2",
        "Values for A to Z (v2)",
        "Exported from CRM on 2024-05-01",
        "25.12.2026",
        "注：字母的分值",
        "表 1：字母",
        "=======",
        "12",
    ] {
        assert_eq!(table(&format!("{title}\n\n1: A")), "a: 1\n");
        assert_eq!(fault(format!("1: A\n\n{title}")), (Cause::UnreadableLine, 3), "{title}");
    }
}

#[test]
fn a_mistyped_group_is_never_taken_for_a_title() {
    for line in [
        "l: A E",
        "A E: 1",
        "1 A E",
        "one: K",
        "five: CH LL",
        "one a e",
        "A E I",
        "K",
        ": A E",
        "l: AEIOU",
        "AEIOU: 1",
        "one: AEIOU",
        "1 AEIOU",
        "1 point;A",
        "1 point K",
        "1.5: A",
        "1. A E",
        "1 = A",
        "1O: Q Z",
        "1oo: Q",
        "#DIV/0!,A,E",
        "#N/A: A",
        "1;A;#NAME?;E",
        "1 A: E",
        "1 0: Q",
        "1 x2: A",
        "2\tD = G",
        "a;1",
        "K 5",
        "1|A|E",
        "+1: A",
        "l point: \"A\"",
        "A\u{30A}: 4",
        "L·L: 10",
        "{\"1\": [\"A\"]}",
        "1 :A:",
        "ten: L·L",
        "l：A E",
        "1O：Q Z",
        "一：CH",
        "א：five",
        "one：AEIOU",
        "AEIOU：1",
        "#N/A：A",
    ] {
        assert_eq!(fault(format!("Title\n{line}\n2: D")).1, 2, "{line}");
    }
}

#[test]
fn faults_are_refused_with_their_line_and_cause() {
    for (text, expected) in [
        ("1: A\r\n2: D\r3: a", (Cause::TwoScores, 3)),
        ("1: A\r\r2: A", (Cause::TwoScores, 3)),
        ("1: A\r\n\r\n2: A", (Cause::TwoScores, 3)),
        ("1: Å\n2: A\u{30A}", (Cause::TwoScores, 2)),
        ("1: A\n256: B", (Cause::ScoreOutOfRange, 2)),
        ("-1: A", (Cause::ScoreOutOfRange, 1)),
        ("- −1 point: A", (Cause::ScoreOutOfRange, 1)),
        ("99999999999999999999: A", (Cause::ScoreOutOfRange, 1)),
        ("1: AEIOU Y", (Cause::RunTogether, 1)),
        ("1: AEIO\n2: D G", (Cause::RunTogether, 1)),
        ("1: A-E", (Cause::NotALetter, 1)),
        ("1: A 2: D", (Cause::NotALetter, 1)),
        ("1,5: A", (Cause::NotALetter, 1)),
        ("1: ·A", (Cause::NotALetter, 1)),
        ("1: A· B", (Cause::NotALetter, 1)),
        ("1: A\nÉ = E", (Cause::UnknownLetter, 2)),
        ("1: E\nÉ = E\nÈ = É", (Cause::UnknownLetter, 3)),
        ("1: A E\nA = E", (Cause::BadSpelling, 2)),
        ("1: A E\nÆ = A\nÆ = E", (Cause::BadSpelling, 3)),
        ("1: A\nÆ = A A A A", (Cause::BadSpelling, 2)),
        ("1: A\nÆ =", (Cause::UnreadableLine, 2)),
        ("1: A\nÆ = A 1", (Cause::UnreadableLine, 2)),
        ("", (Cause::NoTiles, 0)),
        ("Letter values\n1:", (Cause::NoTiles, 0)),
        ("1\0:\0 \0A\0", (Cause::NotUtf8, 1)),
    ] {
        assert_eq!(fault(text), expected, "{text:?}");
    }
    assert_eq!(fault(b"1: A\n6: \xC6"), (Cause::NotUtf8, 2));
    let message = Alphabet::parse("5: CH\n2: ch").unwrap_err().to_string();
    assert_eq!(message, "line 2: \"ch\" has two scores: it is already worth 5");
    assert_eq!(Alphabet::parse("-12: A").unwrap_err().score(), Some(-12));
    assert_eq!(
        Alphabet::parse("1: A\n 2: ?").unwrap_err().place(),
        Place::Line { line: 2, index: 9 }
    );
}

#[test]
fn limits_are_exact() {
    assert!(size_of::<Alphabet>() <= 3072);
    let full = format!("1: {}", names(64));
    assert_eq!(Alphabet::parse(format!("{full}\n1: \"AA\"")).unwrap().tiles().count(), 64);
    assert_eq!(fault(format!("{full}\n1: Z")), (Cause::TooManyTiles, 2));

    let full = format!("{full}\n{} = CL", &names(160)[64 * 5..]);
    assert_eq!(Alphabet::parse(&full).unwrap().score("aaGD"), Ok(2));
    assert_eq!(fault(format!("{full}\nZ = AA")), (Cause::TooManySpellings, 3));

    assert_eq!(table(&format!("1: A{}", " ".repeat(65_532))), "a: 1\n");
    assert_eq!(fault(format!("1: A{}", " ".repeat(65_533))), (Cause::TooLong, 0));
}

#[test]
fn tiles_are_keyed_in_lower_case_and_listed_in_one_order() {
    let text = "8: JX\n10: L·L C’H\n0: Ω\n255: Ё\n1: J\n3: Ẹ\u{301}";
    let expected = "c'h: 10\nj: 1\njx: 8\nl·l: 10\nω: 0\nё: 255\nẹ\u{301}: 3\n";
    assert_eq!(table(text), expected);
    assert_eq!(table(&text.lines().rev().collect::<Vec<_>>().join("\n")), expected);
    assert_eq!(format!("{:?}", Alphabet::parse("ch: 5").unwrap()), "{ch: 5}");
}

#[test]
fn a_dotted_capital_i_takes_further_marks_as_a_small_i_does() {
    for tile in ["İ\u{306}", "I\u{307}\u{306}", "i\u{306}"] {
        assert_eq!(table(&format!("1: ı\n7: {tile}")), "ĭ: 7\nı: 1\n");
    }
}

#[test]
fn text_gets_only_the_spellings_that_it_lists() {
    let alphabet = Alphabet::parse("ß = S S\nÉ È = E\n1: E\n2: S\né = e\nE = E").unwrap();
    assert_eq!(alphabet.score("ẞe\u{301}È"), Ok(6));
    assert_eq!(alphabet.score("ê").unwrap_err().cause(), Cause::UnknownLetter);
    assert_eq!(alphabet.tiles().count(), 2);
}

#[test]
fn groups_go_through_the_same_checks() {
    let groups = Alphabet::from_groups(&[(2, "I"), (1, "A, İ \"CH\"")]);
    assert_eq!(groups, Alphabet::parse("1: a i \"ch\"\n2: ı"));
    for (second, cause) in [
        ((2, "A"), Cause::TwoScores),
        ((300, "B"), Cause::ScoreOutOfRange),
        ((2, "BCDF G"), Cause::RunTogether),
        ((2, "B\0"), Cause::NotUtf8),
    ] {
        let error = Alphabet::from_groups(&[(1, "A"), second]).unwrap_err();
        assert_eq!((error.cause(), error.place()), (cause, Place::Group(1)));
    }
    assert_eq!(Alphabet::from_groups(&[]).unwrap_err().cause(), Cause::NoTiles);
}
