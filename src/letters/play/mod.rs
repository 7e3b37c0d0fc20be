//! What a game does with an alphabet: deal, split and score words, lay them, and look them up.

mod bag;
mod best_play;
mod hand;
mod lay;
mod lexicon;
mod numbers;
mod word;

pub use bag::Face;
pub use best_play::BestPlay;
pub use hand::Play;
pub use lay::LaidTile;
pub use lexicon::Lexicon;
#[cfg(feature = "capi")]
pub(crate) use lexicon::LexiconFacts;
