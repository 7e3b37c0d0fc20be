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
    SubstituteAt { seat: usize, frame: u8, name: &'static str, handicap: i16 },
    Exchange { seat: usize, other: usize, first: u8, last: u8 },
    AmendTeam { team: usize, game: u32, scratch: i32, handicap: i32 },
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
            Self::SubstituteAt { seat, frame, name, handicap } => {
                night.substitute_at(seat, frame, name, handicap)
            }
            Self::Exchange { seat, other, first, last } => {
                night.exchange_frames(seat, other, first, last)
            }
            Self::AmendTeam { team, game, scratch, handicap } => {
                night.amend_team(team, game, scratch, handicap)
            }
            Self::Lanes { lanes, first_lane } => night.set_lanes(lanes, first_lane),
            Self::Amend { seat, game, team, scratch, handicap } => {
                night.amend(seat, game, team, scratch, handicap)
            }
        }
    }
}

pub fn any_repair(rng: &mut Rng, night: &Match) -> Repair {
    let (seat, handicap) = (any_seat(rng), rng.i16(..));
    let name = rng.choice(NAMES).unwrap();
    let game = night.game_number().saturating_sub(rng.u32(..=9));
    match rng.u8(..150) {
        0..20 => Repair::Arrive { seat, frame: None },
        20..40 => Repair::Arrive { seat, frame: Some(rng.u8(..=11)) },
        40..50 => Repair::BlindScore { seat, score: rng.u16(..=460) },
        50..62 => Repair::Swap { seat, other: any_seat(rng) },
        62..80 => Repair::Substitute { seat, name, handicap },
        // Mostly as many lanes as now, so that a run stays on one lane or a pair for a while.
        80..85 => Repair::Lanes { lanes: night.lanes(), first_lane: rng.usize(..2) },
        85..88 => Repair::Lanes { lanes: rng.usize(..4), first_lane: rng.usize(..3) },
        88..103 => {
            Repair::SubstituteAt { seat, frame: any_frame(rng, night, seat), name, handicap }
        }
        103..130 => any_exchange(rng, night, seat),
        130..136 => Repair::AmendTeam {
            team: rng.usize(..3),
            game,
            scratch: rng.choice([-1, 0, 640, 905, 8191, 8192]).unwrap(),
            handicap: rng.choice([-262_145, -262_144, 0, 85, 262_143, 262_144]).unwrap(),
        },
        _ => Repair::Amend {
            seat,
            game,
            team: rng.choice([None, Some(0), Some(0), Some(1), Some(1), Some(2)]).unwrap(),
            scratch: rng.choice([0, 0, 90, 187, 300, 450, 451]).unwrap(),
            handicap,
        },
    }
}

/// Mostly with a seat that has the same rules, so that it may be accepted.
fn any_exchange(rng: &mut Rng, night: &Match, seat: usize) -> Repair {
    let rules = |seat| night.game(seat).map(|game| game.rules());
    let mut alike = SEATS.to_vec();
    alike.retain(|&other| other != seat && rules(other) == rules(seat));
    let other = rng.choice(alike).filter(|_| rng.u8(..5) > 0).unwrap_or_else(|| any_seat(rng));
    let first = any_frame(rng, night, seat);
    let last = rng.choice([first, first, first + 1, first + 3, 10, 3]).unwrap();
    Repair::Exchange { seat, other, first, last }
}

/// Mostly the frame that the seat has reached, or one shortly before it.
fn any_frame(rng: &mut Rng, night: &Match, seat: usize) -> u8 {
    match night.game(seat).ok().and_then(|game| game.next_ball()) {
        Some(next) if rng.u8(..4) > 0 => next.frame.saturating_sub(rng.u8(..3)),
        _ => rng.u8(..=11),
    }
}

/// Now and then it is one that no match has.
fn any_seat(rng: &mut Rng) -> usize {
    if rng.u8(..40) == 0 { Match::SEATS } else { rng.choice(SEATS).unwrap() }
}
