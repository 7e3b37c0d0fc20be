//! What a user sees of each thing that can be saved, as questions and their answers.
//!
//! The fixtures hold this text, so add a question rather than change how one is answered.

mod games;
mod letters;
mod matches;

pub use games::{ball, game, lane, pins, rules};
pub use letters::alphabet;
pub use matches::{event, night};

#[derive(Default)]
pub struct Answers(Vec<(String, String)>);

impl Answers {
    fn one(question: &str, answer: String) -> Self {
        Self(vec![(question.to_owned(), answer)])
    }

    fn add(&mut self, question: impl Into<String>, answer: impl ToString) {
        self.0.push((question.into(), answer.to_string().trim().to_owned()));
    }

    pub fn get(&self, question: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == question).map(|pair| pair.1.as_str())
    }
}

/// The items, with spaces between them.
fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".to_owned(), |value| value.to_string())
}
