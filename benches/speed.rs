//! Times the library beside plain C. Run it with `cargo bench`.
//!
//! Rivals take turns in one process, each over the same 20,000 seeded inputs, which is more than a
//! branch predictor can learn. A figure is the median of its rounds.

use std::ffi::c_void;
use std::hint::black_box;
use std::ptr::null_mut;
use std::time::Instant;

use fastrand::Rng;
use tallykit::bowling::{Game, Rules};
use tallykit::letters::Alphabet;

const INPUTS: usize = 20_000;
const ROUNDS: usize = 101;

#[link(name = "yardsticks", kind = "static")]
unsafe extern "C" {
    fn plain_score(rolls: *const i32, count: usize, bad_index: *mut usize) -> i32;
    fn plain_word(points: *const u8, word: *const u8, length: usize) -> i32;
}

type CAlphabet = [u32; 768];

unsafe extern "C" {
    fn tally_bowling_score(
        rolls: *const i32,
        count: usize,
        score: *mut i32,
        error: *mut c_void,
    ) -> i32;
    fn tally_alphabet_init(alphabet: *mut CAlphabet, language: *const u8, length: usize) -> i32;
    fn tally_alphabet_score(
        alphabet: *const CAlphabet,
        word: *const u8,
        length: usize,
        score: *mut i32,
        error: *mut c_void,
    ) -> i32;
}

/// One pass over all the inputs, which returns the sum of their scores.
type Rival<'a> = (&'a str, &'a dyn Fn() -> i32);

/// Prints each rival's time for one of `items`, and that time over the first rival's.
fn race(title: &str, items: usize, rivals: &[Rival]) {
    let mut times = vec![Vec::new(); rivals.len()];
    let expected = rivals[0].1();
    for _ in 0..ROUNDS {
        for ((name, pass), times) in rivals.iter().zip(&mut times) {
            let start = Instant::now();
            assert_eq!(pass(), expected, "{name} disagrees");
            times.push(start.elapsed().as_secs_f64() * 1e9 / items as f64);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    for ((name, _), own) in rivals.iter().zip(&times) {
        let (median, first) = (own[ROUNDS / 2], times[0][ROUNDS / 2]);
        println!("{title:<32} {name:<22} {median:7.2} ns {:6.2}x", median / first);
    }
}

/// A game in which each ball clears the rack with this chance, and is otherwise uniform.
fn game(rng: &mut Rng, clears: f64) -> Vec<i32> {
    let (mut game, mut rolls) = (Game::default(), Vec::new());
    while let Some(next) = game.next_ball() {
        let pins =
            if rng.f64() < clears { next.standing_count } else { rng.u8(..=next.standing_count) };
        game.roll(pins.into()).unwrap();
        rolls.push(pins.into());
    }
    rolls
}

fn bowling(title: &str, clears: f64) {
    let mut rng = Rng::with_seed(1);
    let games: Vec<_> = (0..INPUTS).map(|_| game(&mut rng, clears)).collect();
    // Through a pointer, so that link-time inlining cannot favour the library.
    let tally: unsafe extern "C" fn(_, _, _, _) -> _ = black_box(tally_bowling_score);
    let one_call = |rolls: &Vec<i32>| {
        let mut score = 0;
        unsafe { tally(rolls.as_ptr(), rolls.len(), &raw mut score, null_mut()) };
        score
    };
    let plain = |rolls: &Vec<i32>| unsafe { plain_score(rolls.as_ptr(), rolls.len(), &mut 0) };
    let ball_by_ball = |rolls: &Vec<i32>| {
        let mut game = Game::new(black_box(Rules::TEN_PIN));
        rolls.iter().for_each(|&pins| game.roll(pins).unwrap());
        i32::from(black_box(&game).score().unwrap())
    };
    race(
        title,
        INPUTS,
        &[
            ("tally_bowling_score", &|| games.iter().map(one_call).sum()),
            ("plain C", &|| games.iter().map(plain).sum()),
            ("Game::roll", &|| games.iter().map(ball_by_ball).sum()),
        ],
    );
}

/// Random tiles in a row.
fn word(rng: &mut Rng, tiles: &[String], count: usize) -> String {
    (0..count).map(|_| rng.choice(tiles).unwrap().as_str()).collect()
}

fn tiles(code: &str) -> Vec<String> {
    Alphabet::for_language(code).unwrap().tiles().map(|tile| tile.to_string()).collect()
}

fn c_alphabet(code: &str) -> CAlphabet {
    let mut alphabet = [0; 768];
    assert_eq!(unsafe { tally_alphabet_init(&raw mut alphabet, code.as_ptr(), code.len()) }, 0);
    alphabet
}

fn scorer(code: &str) -> impl Fn(&String) -> i32 {
    let alphabet = c_alphabet(code);
    let tally: unsafe extern "C" fn(_, _, _, _, _) -> _ = black_box(tally_alphabet_score);
    move |word| {
        let mut score = 0;
        assert_eq!(
            unsafe {
                tally(&raw const alphabet, word.as_ptr(), word.len(), &raw mut score, null_mut())
            },
            0
        );
        score
    }
}

fn words(title: &str, code: &str) {
    let (mut rng, tiles, score) = (Rng::with_seed(2), tiles(code), scorer(code));
    let counts: Vec<_> = (0..INPUTS).map(|_| rng.usize(2..=13)).collect();
    let words: Vec<_> = counts.into_iter().map(|count| word(&mut rng, &tiles, count)).collect();
    let points: [u8; 256] = std::array::from_fn({
        let english = Alphabet::for_language("en").unwrap();
        move |byte| english.get([byte as u8]).map_or(0, |tile| tile.points())
    });
    let plain = |word: &String| unsafe { plain_word(points.as_ptr(), word.as_ptr(), word.len()) };
    let rivals: [Rival; 2] = [
        ("unchecked table", &|| words.iter().map(plain).sum()),
        ("tally_alphabet_score", &|| words.iter().map(&score).sum()),
    ];
    race(title, INPUTS, &rivals[usize::from(code != "en")..]);
}

/// The time for each byte must not rise with the input's length.
fn growth() {
    let (mut rng, tiles, score) = (Rng::with_seed(3), tiles("hu"), scorer("hu"));
    for size in [64, 256, 1024] {
        // No Hungarian tile has more than two bytes.
        let words: Vec<_> = (0..131_072 / size).map(|_| word(&mut rng, &tiles, size / 2)).collect();
        let bytes = words.iter().map(String::len).sum();
        race(
            &format!("a byte of a {}-tile word", size / 2),
            bytes,
            &[("Hungarian", &|| words.iter().map(&score).sum())],
        );

        let line = "X".to_owned() + &" ,".repeat(size / 2 - 1);
        let parse = |_| i32::from(Game::parse(Rules::TEN_PIN, black_box(&line)).unwrap().total());
        race(
            &format!("a byte of a {size} B line"),
            100 * size,
            &[("Game::parse", &|| (0..100).map(parse).sum())],
        );
    }
    for kib in [1, 8, 64] {
        let text = "- 1 point: \"A\", \"É\", \"CH\"\nÀ=A\n".repeat(32 * kib);
        let parse = || Alphabet::parse(black_box(&text)).unwrap().tiles().count() as i32;
        race(
            &format!("a byte of {kib} KiB of legacy text"),
            text.len(),
            &[("Alphabet::parse", &parse)],
        );
    }
}

fn main() {
    bowling("a game, 40% of balls clear", 0.4);
    bowling("a game, uniform balls", 0.0);
    words("an English word", "en");
    words("a Greek word", "el");
    words("a Russian word", "ru");
    words("a Hungarian word", "hu");
    growth();
}
