//! The one vocabulary of headings. A column's heading, a name in `--columns` and a JSON key are all
//! read here, in any case, singular or plural, and with any punctuation.

pub mod games;
pub mod tiles;

/// What a word of a heading means.
#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Name,
    /// It says whose game it is, as a name does.
    Group,
    /// It numbers or places a row.
    Number,
    Total,
    /// It makes a total something other than one game's score.
    Qualifier,
    Statistic,
    Game,
    Score,
    Pins,
    Count,
    /// It goes with the words of games, and adds nothing.
    Filler,
    Frame,
    Ball,
    /// The `b` of `f1b2`.
    BallInitial,
    Line,
    Fill,
    Rules,
    Free,
    Letter,
    Tile,
    Points,
    Amount,
    Copies,
    Occurrence,
    Frequency,
    /// `freq`, which is never how many tiles a bag holds.
    Rate,
    Percent,
    Share,
    /// It is short for "number".
    Nr,
    Index,
    Of,
    Unknown,
}

impl Word {
    fn of_singular(word: &str) -> Self {
        match word {
            "name" | "bowler" | "player" | "label" => Self::Name,
            "team" | "date" => Self::Group,
            "id" | "no" | "number" | "lane" | "week" | "day" | "year" | "seat" => Self::Number,
            "total" | "final" => Self::Total,
            "handicap" | "hcp" | "hdcp" | "max" | "series" | "running" => Self::Qualifier,
            "strike" | "spare" | "split" | "open" | "foul" | "gutter" => Self::Statistic,
            "game" | "g" => Self::Game,
            "score" => Self::Score,
            "pin" | "pinfall" => Self::Pins,
            "count" => Self::Count,
            "result" | "data" | "per" | "by" | "down" | "knocked" => Self::Filler,
            "frame" | "fr" | "f" => Self::Frame,
            "ball" | "roll" | "throw" | "shot" => Self::Ball,
            "b" | "r" | "t" => Self::BallInitial,
            "line" | "mark" => Self::Line,
            "fill" | "bonus" => Self::Fill,
            "rules" | "ruleset" => Self::Rules,
            "free" => Self::Free,
            "letter" => Self::Letter,
            "tile" => Self::Tile,
            "point" | "value" => Self::Points,
            "amount" | "distribution" | "qty" | "quantity" | "quantities" => Self::Amount,
            "copies" => Self::Copies,
            "occurrence" | "occurence" => Self::Occurrence,
            "frequency" | "frequencies" => Self::Frequency,
            "freq" => Self::Rate,
            "percent" | "percentage" => Self::Percent,
            "share" => Self::Share,
            "nr" | "num" => Self::Nr,
            "index" | "rank" | "row" => Self::Index,
            "of" => Self::Of,
            _ => Self::Unknown,
        }
    }
}

/// A heading as its words and its numbers. `first`, `1st` and the `a` of `1a` are the number 1.
pub struct Heading {
    pub words: Vec<Word>,
    pub numbers: Vec<u8>,
    /// Whether some word that is known is in the plural.
    pub is_plural: bool,
    /// Whether it has `no` or `number`, which may say how many as well as which.
    pub may_be_a_count: bool,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        // A space goes between a letter and a digit, and before the capital in `FrameScore`.
        let (mut spaced, mut last) = (String::new(), ' ');
        for c in text.chars() {
            if c.is_numeric() != last.is_numeric() || c.is_uppercase() && last.is_lowercase() {
                spaced.push(' ');
            }
            spaced.extend(c.to_lowercase());
            last = c;
        }
        let mut heading = Self {
            words: Vec::new(),
            numbers: Vec::new(),
            is_plural: false,
            may_be_a_count: false,
        };
        let mut pieces =
            spaced.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).peekable();
        while let Some(piece) = pieces.next() {
            let ends_a_number = !heading.numbers.is_empty() && pieces.peek().is_none();
            let letter = ["a", "b", "c"].iter().position(|&it| it == piece && ends_a_number);
            let ordinal = ["first", "second", "third"].iter().position(|&it| it == piece);
            if let Some(index) = letter.or(ordinal) {
                heading.numbers.push(index as u8 + 1);
            } else if let Ok(number) = piece.parse() {
                heading.numbers.push(number);
            } else if !["st", "nd", "rd", "th"].contains(&piece) {
                heading.add_word(piece);
            }
        }
        heading
    }

    fn add_word(&mut self, text: &str) {
        let mut word = Word::of_singular(text);
        if word == Word::Unknown
            && let Some(singular) = text.strip_suffix('s').filter(|it| it.len() > 1)
        {
            word = Word::of_singular(singular);
            self.is_plural |= word != Word::Unknown;
        }
        self.may_be_a_count |= matches!(text, "no" | "nos" | "number" | "numbers");
        self.words.push(word);
    }

    /// Whether it has any of these words.
    pub fn has(&self, wanted: &[Word]) -> bool {
        self.words.iter().any(|word| wanted.contains(word))
    }

    /// Whether it has no word but these.
    pub fn has_only(&self, wanted: &[Word]) -> bool {
        self.words.iter().all(|word| wanted.contains(word))
    }
}
