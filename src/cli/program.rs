//! The programs that are built from this code.

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Tallykit,
    ScorecardExample,
    LettersExample,
}

impl Program {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tallykit => "tallykit",
            Self::ScorecardExample => "scorecard",
            Self::LettersExample => "letters",
        }
    }

    /// What a user types to run `subcommand`.
    pub fn command(self, subcommand: &str) -> String {
        if self == Self::Tallykit { format!("tallykit {subcommand}") } else { self.name().into() }
    }
}
