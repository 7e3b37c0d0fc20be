//! `defmt::Format`, for the `defmt` feature.
//!
//! What is logged for every ball is left for the host to format. The rest goes through `Display` or
//! `Debug`, so that each message is written in one place.

use defmt::{Debug2Format, Display2Format, Format, Formatter, write};

use crate::bowling::{self, Ball, Pins, Rules};
use crate::{letters, stealth};

impl Format for Pins {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Pins({=u16:#012b})", self.mask());
    }
}

impl Format for Ball {
    fn format(&self, f: Formatter<'_>) {
        match *self {
            Self::Count(pins) => write!(f, "Count({=u8})", pins),
            Self::Standing(pins) => write!(f, "Standing({})", pins),
            Self::Foul => write!(f, "Foul"),
            Self::Split(pins) => write!(f, "Split({=u8})", pins),
            Self::FoulStanding(pins) => write!(f, "FoulStanding({})", pins),
            Self::FoulCount(pins) => write!(f, "FoulCount({=u8})", pins),
            Self::FoulSplit(pins) => write!(f, "FoulSplit({=u8})", pins),
        }
    }
}

impl Format for Rules {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "{=str} of {=u8} frames", self.name(), self.frames());
        for frame in self.free_strikes() {
            write!(f, ", frame {=u8} free", frame);
        }
    }
}

/// Logs each type as the text that `$adapter` makes of it.
macro_rules! through {
    ($adapter:ident: $($type:ty,)*) => {$(
        impl Format for $type {
            fn format(&self, f: Formatter<'_>) {
                write!(f, "{}", $adapter(self));
            }
        }
    )*};
}

through! { Display2Format:
    bowling::Error,
    bowling::Game,
    bowling::Mark,
    bowling::MarkFault,
    letters::Error,
    letters::Face,
    letters::Tile,
}

through! { Debug2Format:
    bowling::Event<'_>,
    bowling::FrameBall,
    bowling::FrameState,
    bowling::Geometry,
    bowling::Loaded,
    bowling::LastBall,
    bowling::MatchTotals,
    bowling::NextBall,
    bowling::Pinsetter,
    bowling::Role,
    bowling::Statistics,
    bowling::Totals,
    letters::Cause,
    letters::Place,
    letters::Play,
    stealth::Actions,
}
