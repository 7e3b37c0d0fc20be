//! The 26-entry table.

use tallykit::letters::{self, Cause, LetterTable, Place};

const ENGLISH: LetterTable = match letters::transform(&[
    (1, "AEIOULNRST"),
    (2, "DG"),
    (3, "BCMP"),
    (4, "FHVWY"),
    (5, "K"),
    (8, "JX"),
    (10, "QZ"),
]) {
    Ok(table) => table,
    Err(_) => panic!(),
};

#[test]
fn a_table_made_at_compile_time_is_indexed_by_lower_case_letter() {
    let points = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
    assert_eq!(*ENGLISH.as_array(), points.map(Some));
    assert!(ENGLISH.iter().eq(('a'..='z').zip(points)));
    assert_eq!([ENGLISH.get('k'), ENGLISH.get('K')], [Some(5); 2]);
    assert!(('\0'..'\u{500}').all(|c| ENGLISH.get(c).is_some() == c.is_ascii_alphabetic()));
}

#[test]
fn no_value_is_not_zero_and_a_repeat_is_harmless() {
    let table = letters::transform(&[(0, "a"), (255, "Zz"), (7, ""), (0, "A")]).unwrap();
    assert!(table.iter().eq([('a', 0), ('z', 255)]));
    assert_eq!(letters::transform(&[]).unwrap().iter().count(), 0);
}

#[test]
fn each_fault_names_its_group() {
    let fault = |second| {
        let error = letters::transform(&[(1, "AE"), second]).unwrap_err();
        assert_eq!(error.place(), Place::Group(1));
        (error.cause(), error.letter(), error.score())
    };
    assert_eq!(fault((2, "De")), (Cause::TwoScores, Some('e'), None));
    assert_eq!(fault((256, "D")), (Cause::ScoreOutOfRange, None, Some(256)));
    assert_eq!(fault((-1, "")), (Cause::ScoreOutOfRange, None, Some(-1)));
    assert_eq!(fault((2, "D G")), (Cause::OutsideAToZ, Some(' '), None));
    assert_eq!(
        letters::transform(&[(6, "YÆ")]).unwrap_err().to_string(),
        "group 0: 'Æ' (U+00C6) is outside A to Z: use an alphabet for other letters"
    );
}
