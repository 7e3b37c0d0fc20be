//! Checks against data that is not in this repository. `.ci/run` runs them where it finds the data.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tallykit::bowling::{self, Error, Game, Rules};
use tallykit::letters::{self, Alphabet, Cause};
use tallykit::stealth;
use unicode_normalization::UnicodeNormalization;

fn read(name: &str) -> String {
    fs::read_to_string(format!("{}/{name}", env::var("TALLYKIT_DATA").unwrap())).unwrap()
}

fn rows(name: &str, count: usize) -> Vec<Vec<String>> {
    let text = read(name);
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect();
    assert_eq!(rows.len(), count, "{name}");
    rows
}

fn cases(name: &str, count: usize) -> Vec<Value> {
    let cases =
        serde_json::from_str::<Value>(&read(name)).unwrap()["cases"].as_array().unwrap().clone();
    assert_eq!(cases.len(), count, "{name}");
    cases
}

#[test]
#[ignore = "needs outside data in TALLYKIT_DATA"]
fn exercism_bowling() {
    for case in cases("exercism/bowling.json", 31) {
        let rolls: Vec<i32> =
            serde_json::from_value(case["input"]["previousRolls"].clone()).unwrap();
        let mut game = Game::default();
        rolls.iter().for_each(|&pins| game.roll(pins).unwrap());
        if let Some(value) = case["input"]["roll"].as_i64().map(|pins| pins as i32) {
            assert!(case["expected"]["error"].is_string());
            assert_eq!(
                game.roll(value),
                Err(Error::InvalidRoll { index: rolls.len(), value }),
                "{case}"
            );
        } else {
            let expected =
                case["expected"].as_u64().map(|score| score as u16).ok_or(Error::IncompleteGame);
            assert_eq!([game.score(), bowling::score(&rolls)], [expected; 2], "{case}");
        }
    }
    for row in rows("exercism/bowling-errors.tsv", 30) {
        let rolls: Vec<i32> =
            row[0].split_terminator(',').map(|pins| pins.parse().unwrap()).collect();
        let result = match bowling::score(&rolls) {
            Ok(score) => score.to_string(),
            Err(Error::InvalidRoll { index, value }) => format!("InvalidRoll {index} {value}"),
            Err(error) => format!("{error:?}"),
        };
        assert_eq!(result, row[1], "{row:?}");
    }
}

#[test]
#[ignore = "needs outside data in TALLYKIT_DATA"]
fn published_games() {
    for row in rows("bowling/published-games.tsv", 18) {
        let score = Game::parse(Rules::TEN_PIN, &row[0]).and_then(|game| game.score());
        assert_eq!(score, Ok(row[1].parse().unwrap()), "{row:?}");
    }
}

#[test]
#[ignore = "needs outside data in TALLYKIT_DATA"]
fn exercism_letters() {
    for case in cases("exercism/etl.json", 4) {
        let legacy: BTreeMap<i32, Vec<String>> =
            serde_json::from_value(case["input"]["legacy"].clone()).unwrap();
        let legacy: Vec<_> =
            legacy.into_iter().map(|(score, list)| (score, list.concat())).collect();
        let groups: Vec<_> = legacy.iter().map(|(score, list)| (*score, list.as_str())).collect();
        let table: BTreeMap<_, _> = letters::transform(&groups).unwrap().iter().collect();
        assert_eq!(serde_json::json!(table), case["expected"]);
    }
    let english = Alphabet::for_language("en").unwrap();
    for case in cases("exercism/word-score.json", 11) {
        assert_eq!(
            english.score(case["input"]["word"].as_str().unwrap()).unwrap(),
            case["expected"]
        );
    }
}

#[test]
#[ignore = "needs outside data in TALLYKIT_DATA"]
fn exercism_stealth() {
    for row in rows("exercism/stealth.tsv", 30) {
        let [knight, archer, prisoner, dog, expected] = [1, 2, 3, 4, 5].map(|i| row[i] == "true");
        let possible = match &*row[0] {
            "canFastAttack" => stealth::can_fast_attack(knight),
            "canSpy" => stealth::can_spy(knight, archer, prisoner),
            "canSignalPrisoner" => stealth::can_signal_prisoner(archer, prisoner),
            "canFreePrisoner" => stealth::can_free_prisoner(knight, archer, prisoner, dog),
            other => panic!("{other}"),
        };
        assert_eq!(possible, expected, "{row:?}");
    }
}

#[test]
#[ignore = "needs outside data in TALLYKIT_DATA"]
fn the_built_in_values_and_the_fixtures_match_their_source() {
    for code in "ca de el en es fr hu nl no pl ru sv tr".split(' ') {
        let source = Alphabet::parse(read(&format!("letters/values/{code}.txt"))).unwrap();
        assert_eq!(Alphabet::for_language(code).unwrap().to_string(), source.to_string());
    }
    for code in Alphabet::languages() {
        let table = read("letters/tiles.tsv");
        let is_its = |row: &&str| ["language", code].contains(&row.split('\t').next().unwrap());
        let source = Alphabet::parse(table.lines().filter(is_its).collect::<Vec<_>>().join("\n"));
        let built_in = Alphabet::for_language(code).unwrap().format_whole().to_string();
        let tiles = built_in.lines().filter(|line| !line.contains('='));
        assert!(source.unwrap().format_whole().to_string().lines().eq(tiles), "{code}");
    }
    assert_eq!(read("letters/words.tsv"), include_str!("fixtures/words.tsv"));
    assert_eq!(read("bowling/formats.tsv"), include_str!("fixtures/formats.tsv"));
    assert_eq!(read("bowling/typed-lines.tsv"), include_str!("fixtures/typed-lines.tsv"));
}

#[test]
#[ignore = "needs Debian's wnorwegian, wngerman, wfrench and wspanish"]
fn debian_word_lists_are_refused_only_for_letters_without_a_tile() {
    for (code, list, playable) in [
        ("no", "bokmaal", "abcdefghijklmnoprstuvwyæøåéèóòô"),
        ("no", "nynorsk", "abcdefghijklmnoprstuvwyæøåéèóòô"),
        ("de", "ngerman", "abcdefghijklmnopqrstuvwxyzäöüß"),
        ("fr", "french", "abcdefghijklmnopqrstuvwxyzàâäçéèêëîïôöùúûüÿæœ"),
        ("es", "spanish", "abcdefghijlmnopqrstuvxyzñáéíóúü"),
    ] {
        let bytes = fs::read(format!("/usr/share/dict/{list}")).unwrap();
        // The Norwegian lists are Latin-1.
        let latin_1 = || bytes.iter().map(|&byte| char::from(byte)).collect();
        let text = str::from_utf8(&bytes).map_or_else(|_| latin_1(), String::from);
        let alphabet = Alphabet::for_language(code).unwrap();
        let (mut refused, mut culprits) = (0, BTreeSet::new());
        for word in text.lines() {
            let culprit = word.chars().find(|c| !playable.contains(&c.to_lowercase().to_string()));
            let score = alphabet.score(word);
            let expected = culprit.map(|letter| (Cause::UnknownLetter, Some(letter)));
            assert_eq!(
                score.err().map(|error| (error.cause(), error.letter())),
                expected,
                "{word}"
            );
            assert_eq!(
                alphabet.score(word.to_uppercase().nfd().collect::<String>()).ok(),
                score.ok()
            );
            refused += usize::from(culprit.is_some());
            culprits.extend(culprit.into_iter().flat_map(char::to_lowercase));
        }
        assert!(text.lines().count() > 50_000);
        println!("{list}: {} words, {refused} refused, for {culprits:?}", text.lines().count());
    }
}

#[test]
#[ignore = "needs Debian's wamerican, wngerman, wfrench, wspanish and wnorwegian"]
fn debian_word_lists_give_values_near_the_built_in_ones() {
    let lists = [
        ("en", "american-english", "utf-8"),
        ("de", "ngerman", "utf-8"),
        ("fr", "french", "utf-8"),
        ("es", "spanish", "utf-8"),
        ("no", "bokmaal", "latin1"),
    ];
    let (mut mean_points, mut mean_counts) = (0.0, 0.0);
    for (code, list, encoding) in lists {
        let built_in = Alphabet::for_language(code).unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_tallykit"))
            .args(["letters", "--language", code, "--encoding", encoding])
            .args(["--from-words", &format!("/usr/share/dict/{list}")])
            .args(["--bag", &built_in.bag().unwrap().count().to_string()])
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        let worked_out = Alphabet::parse(output.stdout).unwrap();
        let tiles = built_in.tiles().count() as f64;
        let (mut points, mut counts) = (0.0, 0.0);
        for old in built_in.tiles() {
            let new = worked_out.get(old.to_string()).unwrap();
            let (old_count, new_count) = (built_in.count_of(old), worked_out.count_of(new));
            points += f64::from(old.points().abs_diff(new.points())) / tiles;
            counts += f64::from(old_count.unwrap().abs_diff(new_count.unwrap())) / tiles;
        }
        println!("{code}: within {points:.2} points and {counts:.2} tiles");
        mean_points += points / lists.len() as f64;
        mean_counts += counts / lists.len() as f64;
    }
    let figure = format!("{mean_points:.2} points and {mean_counts:.2} tiles");
    assert!(mean_points <= 0.85 && mean_counts <= 1.0, "{figure}");
    assert!(include_str!("../docs/letters.md").contains(&figure), "the manual should say {figure}");
}

#[test]
#[ignore = "needs Debian's hunspell-hi, -th, -ko, -vi and -ru, and myspell-fa"]
fn debian_dictionaries_give_tables_that_score_their_words() {
    for name in ["hi_IN", "th_TH", "ko", "vi_VN", "fa_IR", "ru_RU"] {
        let path = format!("/usr/share/hunspell/{name}.dic");
        let mut command = Command::new(env!("CARGO_BIN_EXE_tallykit"));
        let output = command.args(["letters", "--from-words", &path]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let mut saved = [0; Alphabet::MAX_SAVE_LENGTH];
        let length = Alphabet::parse(output.stdout).unwrap().save(&mut saved).unwrap();
        let alphabet = Alphabet::load(&saved[..length]).unwrap();
        let tiles = |word: String| alphabet.split(&word).ok().map(Vec::from_iter);

        let (mut words, mut scored) = (0, 0);
        for line in fs::read_to_string(path).unwrap().lines().skip(1) {
            let word = line.split(['/', '\t']).next().unwrap();
            if (2..=13).contains(&word.nfc().count()) {
                let composed = tiles(word.nfc().collect());
                assert_eq!(composed, tiles(word.nfd().collect()), "{word}");
                words += 1;
                scored += usize::from(composed.is_some());
            }
        }
        let (count, share) = (alphabet.tiles().count(), 100.0 * scored as f64 / words as f64);
        let row = format!("| `{name}` | {count} | {share:.1}% |");
        println!("{row}");
        assert!(share >= 97.0 && include_str!("../docs/letters.md").contains(&row), "{row}");
    }
}
