//! Seeded samples, for sweeps that would take minutes in full.

use fastrand::Rng;

/// `count`, times the number in `TALLYKIT_SWEEP`.
pub fn scaled(count: usize) -> usize {
    count * std::env::var("TALLYKIT_SWEEP").map_or(1, |times| times.parse().unwrap())
}

/// All of `items` if there are no more than `at_most`. Otherwise it divides them into that many
/// runs, and takes one item from each.
pub fn sample<T: Clone>(items: impl IntoIterator<Item = T>, at_most: usize) -> Vec<T> {
    let items: Vec<T> = items.into_iter().collect();
    let (runs, mut rng) = (scaled(at_most).min(items.len()), Rng::with_seed(items.len() as u64));
    let mut taken = Vec::new();
    for run in 0..runs {
        let (start, end) = (run * items.len() / runs, (run + 1) * items.len() / runs);
        taken.push(items[rng.usize(start..end)].clone());
    }
    taken
}
