//! Counts every game of ten-pin through `Game::roll`, and holds the fast scorer against it.
//!
//! A roll reads nothing of a game but its rules, its position and its tally. Two games in which
//! those are equal have the same futures, and are counted as one with a weight.

use std::collections::HashMap;
use std::string::String;
use std::vec::Vec;
use std::{env, format, fs};

use super::card::HoldsCard;
use super::score::{by_engine, by_look_ahead};
use super::{Game, Rules};
use crate::checksum::crc;

fn rolls_of(game: &Game) -> Vec<i32> {
    game.balls().map(|ball| ball.value()).collect()
}

/// How many games end in each score. `visit` sees one game for each state and each ball from it.
fn census(mut visit: impl FnMut(&Game)) -> [u64; 301] {
    let mut counts = [0; 301];
    let mut open = Vec::from([(Game::new(Rules::TEN_PIN), 1)]);
    while !open.is_empty() {
        let mut merged = HashMap::new();
        for (game, weight) in &open {
            for pins in -1..=11 {
                let mut next = game.clone();
                if next.roll(pins).is_ok() {
                    visit(&next);
                    match next.score() {
                        Ok(score) => counts[usize::from(score)] += weight,
                        Err(_) => {
                            merged
                                .entry((next.card().position, next.card().tally))
                                .or_insert((next, 0))
                                .1 += weight
                        }
                    }
                }
            }
        }
        open = merged.into_values().collect();
        // A hash map's order would choose different games to stand for a state on each run.
        open.sort_by_cached_key(|(game, _)| rolls_of(game));
    }
    counts
}

#[test]
fn all_games_have_the_published_total_mode_and_mean() {
    let counts = census(|_| {});
    let games: u64 = counts.iter().sum();
    assert_eq!(games, 5_726_805_883_325_784_576);
    let mode = (0..).zip(counts).max_by_key(|&(_, count)| count);
    assert_eq!(mode, Some((77, 172_542_309_343_731_946)));
    let points: u128 = (0..).zip(counts).map(|(score, count)| score * u128::from(count)).sum();
    assert_eq!(format!("{:.4}", points as f64 / games as f64), "79.7439");
}

/// The CRC-32 of OEIS A060853 as text: a line "score count" for each score from 0 to 300.
const PUBLISHED_CRC: u32 = 0xB461_FE93;

#[test]
fn all_301_counts_are_the_published_ones() {
    let lines = (0..).zip(census(|_| {})).map(|(score, count)| format!("{score} {count}\n"));
    assert_eq!(crc(0, lines.collect::<String>().as_bytes()), PUBLISHED_CRC);
}

#[test]
#[ignore = "needs outside data in TALLYKIT_DATA"]
fn the_checksum_is_that_of_the_published_counts() {
    let path = env::var("TALLYKIT_DATA").unwrap() + "/bowling/score-distribution.txt";
    assert_eq!(crc(0, &fs::read(path).unwrap()), PUBLISHED_CRC);
}

#[test]
fn the_fast_scorer_agrees_on_a_game_through_every_ball_from_every_state() {
    census(|game| {
        let mut rolls = rolls_of(game);
        assert_eq!(by_look_ahead(&rolls), game.score().ok(), "{rolls:?}");
        // Taking a pin with each later ball makes every bonus show.
        let mut game = game.clone();
        while game.roll(1).is_ok() {
            rolls.push(1);
        }
        assert_eq!(by_look_ahead(&rolls), Some(game.total()), "{rolls:?}");
    });
}

#[test]
fn the_fast_scorer_agrees_on_every_ending_valid_or_not() {
    // Up to five rolls, from -1 to 11, after eight frames: each ninth and tenth, and each fault.
    for length in 0..=5 {
        for ending in 0..13_i32.pow(length) {
            let ending = (0..length).map(|digit| ending / 13_i32.pow(digit) % 13 - 1);
            let rolls: Vec<_> = [10; 8].into_iter().chain(ending).collect();
            assert_eq!(by_look_ahead(&rolls), by_engine(&rolls).ok(), "{rolls:?}");
        }
    }
}
