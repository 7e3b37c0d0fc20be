//! Working out a language in any script, from a list as it is installed.

use tallykit::letters::Alphabet;
use unicode_normalization::UnicodeNormalization;

use crate::derive::{letters, tiles};

fn split(alphabet: &Alphabet, word: String) -> String {
    alphabet.split(&word).unwrap().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_word_ends_where_its_flags_its_definition_or_its_count_begin() {
    let plain = letters("--from-words -", "ab\nba\naa");
    for list in ["3\nab/XY\nba/Z\nba/Q\naa", "ab\tcd ef\nba\tc\naa\t", "ab 900\nba  40 x\naa 0.5"] {
        let run = letters("--from-words -", list);
        assert!(run.out == plain.out && run.err.contains("left off what follows"), "{run:?}");
    }
}

#[test]
fn a_word_has_the_same_tiles_however_it_is_typed() {
    for (word, expected) in [
        ("국가", "ㄱ ㅜ ㄱ ㄱ ㅏ"),
        ("닭과", "ㄷ ㅏ ㄺ ㄱ ㅘ"),
        ("क्\u{200D}ष", "क ् ष"),
        ("\u{958}\u{929}", "क ़ न ़"),
        ("ก่อน", "ก ่ อ น"),
        ("கொடு", "க ெ ா ட ு"),
        ("がっこう", "か \u{3099} っ こ う"),
        ("آب\u{200C}ها", "آ ب ه ا"),
        ("ёжий", "ё ж и й"),
    ] {
        let forms = [word.into(), word.nfc().collect::<String>(), word.nfd().collect()];
        for list in &forms {
            let run = letters("--from-words -", list);
            let alphabet =
                Alphabet::parse(&run.out).unwrap_or_else(|error| panic!("{error}: {run:?}"));
            assert_eq!(letters("-", letters("--json -", &run.out).out).out, run.out);
            for form in forms.clone() {
                assert_eq!(split(&alphabet, form), expected);
            }
        }
    }
}

#[test]
fn too_many_letters_are_taken_apart_into_bases_and_marks() {
    let mut list = String::new();
    for vowel in "aăâeêioôơuưy".chars() {
        for tone in ["", "\u{300}", "\u{301}", "\u{303}", "\u{309}", "\u{323}"] {
            list.extend(format!("t{vowel}{tone}\n").nfc());
        }
    }
    let alphabet = Alphabet::parse(letters("--from-words -", &list).out).unwrap();
    assert_eq!(split(&alphabet, "TẤ".into()), "t a \u{302} \u{301}");
    let alphabet = Alphabet::parse(letters("--from-words - --tiles â,ơ", &list).out).unwrap();
    assert_eq!(split(&alphabet, "ậớ".into()), "â \u{323} ơ \u{301}");
}

#[test]
fn of_still_too_many_letters_the_commonest_are_kept_and_the_rest_named() {
    let list: String = ('一'..)
        .take(65)
        .map(|c| format!("{c}{c}\n").repeat(if c == '一' { 1 } else { 2 }))
        .collect();
    let run = letters("--from-words -", list);
    assert_eq!(tiles(&run).split(' ').count(), 64);
    assert!(run.err.contains("left without one: 一\n"), "{run:?}");
}

#[test]
fn a_migrated_table_keeps_its_points_and_gets_a_bag() {
    let legacy = "1: AEIOULNRST\n2: DG\n3: BCMP\n4: FHVWY\n5: K\n8: JX\n10: QZ";
    let path = format!("{}/legacy-english.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, legacy).unwrap();
    let run =
        crate::run(&["letters", &path, "--keep-points", "--from-words", "-"], "quiz\njazz\nthe");
    let new = Alphabet::parse(&run.out).unwrap();
    assert_eq!(new.to_string(), Alphabet::for_language("en").unwrap().to_string());
    assert_eq!(new.bag().unwrap().count(), 100);
}

#[test]
fn a_table_gets_the_spellings_that_it_lacks_and_a_note_names_them() {
    for (table, word, score) in [
        ("ব: 2\nন: 2\n\u{9C7}: 1\n\u{9BE}: 1\n\u{9CB}: 4\n", "ব\u{9CB}ন", 8),
        ("\u{9C7}: 1\n\u{9BE}: 1\n\u{9C7}\u{9BE}: 4\n", "\u{9CB}", 4),
        ("\u{9C7}: 1\n\u{9BE}: 2\n", "\u{9CB}", 3),
        ("ড: 1\n\u{9BC}: 1\n\u{9DC}: 5\n", "\u{9DC}", 5),
        ("ড: 1\n\u{9BC}: 1\nর: 3\n\u{9DC} = র\n", "\u{9DC}", 3),
        ("\u{CC6}: 1\n\u{CC2}: 1\n\u{CD5}: 1\n\u{CCA}: 5\n", "\u{CCB}", 6),
    ] {
        let run = letters("-", table);
        let lines = run.err.lines().map(|note| note.split_once("add this line: ").unwrap().1);
        let mended = Alphabet::parse(table.to_owned() + &Vec::from_iter(lines).join("\n")).unwrap();
        assert_eq!(Alphabet::parse(&run.out).unwrap(), mended);
        for form in [word.to_owned(), word.nfd().collect()] {
            assert_eq!(mended.score(&form), Ok(score), "{run:?}");
            assert_eq!(letters(&format!("--json - {form}"), table).objects()[0]["score"], score);
        }
        let again = letters("-", &run.out);
        assert_eq!((again.out, &*again.err), (run.out, ""));
    }
}

#[test]
fn an_edited_draft_counts_a_decomposed_letter_as_its_tile() {
    let path = format!("{}/edited-draft.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "ব: 1\n\u{9C7}: 1\n\u{9BE}: 1\n\u{9CB}: 1").unwrap();
    let run = crate::run(&["letters", &path, "--from-words", "-"], "ব\u{9C7}\u{9BE}");
    assert!(run.out.contains("\u{9CB}: 1 ×48\n"), "{run:?}");
}

#[test]
fn two_tiles_that_are_the_same_text_are_noted() {
    let run = letters("-", "\u{9CB}: 4\n\u{9C7}\u{9BE}: 2");
    assert!(run.code == 0 && run.err.contains("differently typed as U+09C7 U+09BE"), "{run:?}");
}

#[test]
fn a_table_that_needs_no_spelling_is_unchanged() {
    let built_in = |code| Alphabet::for_language(code).unwrap().format_whole().to_string();
    for table in Alphabet::languages().map(built_in).chain(["מ: 1\nם = מ\n".into()]) {
        let run = letters("-", &table);
        assert_eq!((run.out, &*run.err), (table, ""));
    }
}
