//! Repairs as values, and random ones of which most make sense. The store's tests use them too.

use fastrand::Rng;
use tallykit::bowling::{Error, Match};

/// The seats that random runs use: neighbours, and both ends of each team.
pub const SEATS: [usize; 7] = [0, 1, 2, 7, 8, 9, 15];

const NAMES: [&str; 4] = ["", "Sub", "twenty-four bytes long..", "twenty-five bytes long..."];

#[derive(Clone, Copy, Debug)]
pub enum Repair {
    Arrive { seat: usize, frame: Option<u8> },
    BlindScore { seat: usize, score: u16 },
    Swap { seat: usize, other: usize },
    Substitute { seat: usize, name: &'static str, handicap: i16 },
    Lanes { lanes: usize, first_lane: usize },
    Amend { seat: usize, game: u32, team: Option<usize>, scratch: u16, handicap: i16 },
}

impl Repair {
    pub fn apply_to(self, night: &mut Match) -> Result<(), Error> {
        match self {
            Self::Arrive { seat, frame } => night.arrive(seat, frame),
            Self::BlindScore { seat, score } => night.set_blind_score(seat, score),
            Self::Swap { seat, other } => night.swap(seat, other),
            Self::Substitute { seat, name, handicap } => night.substitute(seat, name, handicap),
            Self::Lanes { lanes, first_lane } => night.set_lanes(lanes, first_lane),
            Self::Amend { seat, game, team, scratch, handicap } => {
                night.amend(seat, game, team, scratch, handicap)
            }
        }
    }
}

pub fn any_repair(rng: &mut Rng, night: &Match) -> Repair {
    let (seat, handicap) = (any_seat(rng), rng.i16(..));
    match rng.u8(..100) {
        0..20 => Repair::Arrive { seat, frame: None },
        20..40 => Repair::Arrive { seat, frame: Some(rng.u8(..=11)) },
        40..50 => Repair::BlindScore { seat, score: rng.u16(..=460) },
        50..62 => Repair::Swap { seat, other: any_seat(rng) },
        62..80 => Repair::Substitute { seat, name: rng.choice(NAMES).unwrap(), handicap },
        // Mostly as many lanes as now, so that a run stays on one lane or a pair for a while.
        80..85 => Repair::Lanes { lanes: night.lanes(), first_lane: rng.usize(..2) },
        85..88 => Repair::Lanes { lanes: rng.usize(..4), first_lane: rng.usize(..3) },
        _ => Repair::Amend {
            seat,
            game: night.game_number().saturating_sub(rng.u32(..=9)),
            team: rng.choice([None, Some(0), Some(0), Some(1), Some(1), Some(2)]).unwrap(),
            scratch: rng.choice([0, 0, 90, 187, 300, 450, 451]).unwrap(),
            handicap,
        },
    }
}

/// Now and then it is one that no match has.
fn any_seat(rng: &mut Rng) -> usize {
    if rng.u8(..40) == 0 { Match::SEATS } else { rng.choice(SEATS).unwrap() }
}
