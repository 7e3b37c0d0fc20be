//! Reads the fixtures, and compares their answers with today's.

use std::fmt::Debug;
use std::fs;

use crate::answers::Answers;

/// Answers that a release got wrong, since a fixture is never edited. Each has the case's title, the
/// question and the right answer. Say in a comment which rule makes it right.
const CORRECTIONS: &[(&str, &str, &str)] = &[
    // USBC 111d drops the fraction for each bowler.
    (SIX_FRAMES_AT_19, "points of seat 0", "81+19, series 81+19"),
    (SIX_FRAMES_AT_19, "points of team 0", "130+79, series 130+79"),
    (REPAIRS, "points of seat 0", "54+20, series 54+20"),
    (REPAIRS, "points of team 0", "108+80, series 108+80"),
    // A game that one person bowled whole counts for their average.
    (FINISHED_GAME, "seats that count for an average", "0 1"),
    // A blind frame keeps its score when another is entered.
    (BLIND_REGION, "running totals of seat 1", "15 30 39 48 57 66 75 75 75 75"),
    (BLIND_REGION, "points of seat 1", "75+60, series 75+60"),
    (BLIND_REGION, "points of team 0", "159+79, series 159+79"),
    (BLIND_UPDATES, "running totals of seat 1", "15 30 39 48 57 66 75 75 75 75"),
    (BLIND_UPDATES, "points of seat 1", "75+60, series 75+60"),
    (BLIND_UPDATES, "points of team 0", "136+79, series 136+79"),
];
const SIX_FRAMES_AT_19: &str = "1.2/matches: a substitute with 22 after six frames at 19";
const FINISHED_GAME: &str = "1.2/matches: a substitute with 10 after a finished game at 60";
const REPAIRS: &str = "1.2/updates: repairs among the events";
const BLIND_UPDATES: &str = "1.2/updates: marks for a blind frame, after two blind scores";
const BLIND_REGION: &str =
    "1.2/regions: RP2040, clean: marks for a blind frame, after two blind scores";

/// One thing that a release saved, with that release's answers about it.
pub struct Case {
    title: String,
    inputs: Vec<(String, String)>,
    answers: Vec<(String, String)>,
}

/// The cases in the file `kind`.txt of each of these releases.
pub fn cases(kind: &str, releases: &[&str]) -> Vec<Case> {
    let mut cases = Vec::new();
    for release in releases {
        let text = fs::read_to_string(format!("tests/fixtures/released/{release}/{kind}.txt"));
        let text = text.unwrap();
        assert!(text.contains("\n["), "{release}/{kind} has no case");
        for line in text.lines() {
            if let Some(name) = line.strip_prefix('[') {
                let title = format!("{release}/{kind}: {}", name.trim_end_matches(']'));
                cases.push(Case { title, inputs: Vec::new(), answers: Vec::new() });
            } else if !line.is_empty() && !line.starts_with('#') {
                cases.last_mut().unwrap().add(line);
            }
        }
    }
    cases
}

pub fn from_hex(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for start in (0..text.len()).step_by(2) {
        bytes.push(u8::from_str_radix(&text[start..start + 2], 16).unwrap());
    }
    bytes
}

impl Case {
    fn add(&mut self, line: &str) {
        let (name, value) = line.split_once(':').unwrap();
        let value = value.trim().to_owned();
        match name.strip_prefix("> ") {
            Some(name) => self.inputs.push((name.to_owned(), value)),
            None => self.answers.push((name.to_owned(), value)),
        }
    }

    /// The value of each input line that has this name.
    pub fn inputs(&self, name: &str) -> Vec<&str> {
        let named = self.inputs.iter().filter(|input| input.0 == name);
        named.map(|input| input.1.as_str()).collect()
    }

    pub fn input(&self, name: &str) -> &str {
        self.opened(self.inputs(name).first().copied().ok_or(name))
    }

    /// The hex of all the input lines that have this name, joined.
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        from_hex(&self.inputs(name).concat())
    }

    /// `unwrap`, with the case's title in the message.
    #[track_caller]
    pub fn opened<T>(&self, result: Result<T, impl Debug>) -> T {
        match result {
            Ok(value) => value,
            Err(error) => panic!("[{}] failed with {error:?}", self.title),
        }
    }

    /// Every answer of the release must be among today's. Today may answer more questions.
    #[track_caller]
    pub fn check(&self, today: Answers) {
        assert!(!self.answers.is_empty(), "[{}] has no answer", self.title);
        let mut differences = String::new();
        for (question, released) in &self.answers {
            let correction = CORRECTIONS.iter().find(|c| c.0 == self.title && c.1 == question);
            let right = correction.map_or(released.as_str(), |correction| correction.2);
            let given = today.get(question).unwrap_or("(no answer)");
            if given != right {
                differences += &format!("{question}\n  right: {right}\n  today: {given}\n");
            }
        }
        assert!(differences.is_empty(), "[{}] differs:\n{differences}", self.title);
    }
}
