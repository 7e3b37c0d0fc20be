//! What a game does with an alphabet: deal, split and score words, and lay them from a hand.

mod bag;
mod hand;
mod lay;
mod numbers;
mod word;

pub use bag::Face;
pub use hand::Play;
pub use lay::LaidTile;
