//! Bowling: a match, for a night at a real centre.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::deck::{pinsetter, put_next_ball, tally_next_ball};
use super::event::tally_event;
use super::failure::{report, require_valid, status};
use super::game::{put_card, tally_game};
use super::handicap::tally_totals;
use super::lane::{index, seat_or_none};
use super::pointers::{Room, array, given, put};
use super::state::{State, change, read, start};
use super::status::{tally_error, tally_status};
use crate::bowling::play::matches::{MatchLane, MatchState, Scorer};
use crate::bowling::saved::Saved;
use crate::bowling::{Error, Match, MatchTotals, Role};
use crate::status::Status;

/// The seats in a match. Seats 0 to 7 are team 0, and 8 to 15 team 1.
pub const TALLY_MATCH_SEATS: usize = 16;
/// The longest name, in bytes.
pub const TALLY_MATCH_MAX_NAME_LENGTH: usize = 24;
/// For a recap, in place of a game's number: all the games.
pub const TALLY_MATCH_SERIES: u32 = 0;
/// A buffer of this many bytes holds any saved match.
pub const TALLY_MATCH_MAX_SAVE_LENGTH: usize = 3072;

/// A seat that takes turns, and counts for its team.
pub const TALLY_ROLE_ACTIVE: u32 = 0;
/// A seat that takes no turns, and counts for its team with a blind score.
pub const TALLY_ROLE_BLIND: u32 = 1;
/// A seat that takes turns, and counts for no team.
pub const TALLY_ROLE_PACER: u32 = 2;

const _: () = assert!(
    TALLY_MATCH_SEATS == Match::SEATS
        && TALLY_MATCH_MAX_NAME_LENGTH == Match::MAX_NAME_LENGTH
        && TALLY_MATCH_SERIES == Match::SERIES
        && TALLY_MATCH_MAX_SAVE_LENGTH == Match::MAX_SAVE_LENGTH
        && TALLY_ROLE_ACTIVE == Role::Active as u32
        && TALLY_ROLE_BLIND == Role::Blind as u32
        && TALLY_ROLE_PACER == Role::Pacer as u32
);

/// Up to 16 bowlers in two teams, on one lane or a pair, over a series of games.
///
/// ```c
/// static tally_match match;
/// tally_match_init(&match, 2);
/// tally_match_apply(&match, &(tally_event){.kind = TALLY_EVENT_JOIN, .seat = 8}, NULL);
/// ```
#[repr(C)]
pub struct tally_match {
    /// Private. To keep a match, use `tally_match_save` or a `tally_store`.
    opaque: [u32; 768],
}

// SAFETY: a match is seats, lists and integers, with no padding.
unsafe impl State for tally_match {
    type Inner = MatchState;
    const COOKIE: [u8; 4] = *b"TKmt";
}

/// How far a match has come.
#[repr(C)]
pub struct tally_progress {
    /// How many lanes it is bowled on.
    pub lanes: u32,
    /// The number of this game, from 1.
    pub game_number: u32,
    /// Whether there are bowlers, and none has a ball left to bowl. A skipped bowler still has.
    pub is_game_over: i32,
}

/// Who is in a seat of a match.
#[repr(C)]
pub struct tally_bowler {
    /// The name, which may be empty, then NUL.
    pub name: [c_char; 28],
    /// A `TALLY_ROLE_` constant.
    pub role: u32,
    /// Whether the seat is being passed over.
    pub skipped: i32,
}

fn lane_of(state: &MatchState, lane: u32) -> Result<MatchLane, Status> {
    state.lane(lane as usize).ok_or(Status::NoSuchLane)
}

fn put_totals(
    out: Option<&mut MaybeUninit<tally_totals>>,
    state: &MatchState,
    scorer: Result<Scorer, Error>,
    game: u32,
) -> Result<(), Status> {
    put(out, totals_of(state.recap(scorer?, game).ok_or(Status::NoSuchGame)?.into()))
}

fn totals_of(MatchTotals { scratch, handicap, with_handicap }: MatchTotals) -> tally_totals {
    tally_totals { scratch, handicap, with_handicap }
}

/// Starts a match on 1 or 2 `lanes`, with every seat empty.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_init(
    r#match: Option<&mut MaybeUninit<tally_match>>,
    lanes: u32,
) -> tally_status {
    status(|| {
        let (out, lanes) = (given(r#match)?, MatchState::check_lane_count(lanes as usize)?);
        start(out, |empty| empty.lane_count = lanes);
        Ok(())
    })
}

/// Makes one change. Then ask `tally_match_pinsetter` what to do on each lane.
///
/// For an invalid roll, `error` has its index in the bowler's game and its value. For bad text, it
/// has the byte offset and the code point.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_apply(
    r#match: Option<&mut tally_match>,
    event: Option<&tally_event>,
    error: Option<&mut MaybeUninit<tally_error>>,
) -> tally_status {
    report(error, |noted| {
        change(r#match, |state| {
            let event = given(event)?;
            state.apply(&event.to_raw()?).map_err(|error| match error {
                Error::InvalidRoll { index, .. } => {
                    noted.note(Status::InvalidRoll, index, event.ball.value)
                }
                _ => noted.note_bowling(error),
            })
        })
    })
}

/// The number of lanes and of this game, and whether the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_progress(
    r#match: Option<&tally_match>,
    progress: Option<&mut MaybeUninit<tally_progress>>,
) -> tally_status {
    status(|| {
        let state = read(r#match)?;
        put(
            progress,
            tally_progress {
                lanes: state.lane_count.into(),
                game_number: state.game_number(),
                is_game_over: state.is_game_over().into(),
            },
        )
    })
}

/// The lane on which team 0 bowls frame 1 of this game, as `tally_match_set_lanes` takes it.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_first_lane(
    r#match: Option<&tally_match>,
    lane: Option<&mut MaybeUninit<u32>>,
) -> tally_status {
    status(|| put(lane, read(r#match)?.first_lane() as u32))
}

/// The seat that is up on `lane`, or `TALLY_NO_SEAT` if nobody is for now.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_turn(
    r#match: Option<&tally_match>,
    lane: u32,
    seat: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(seat, seat_or_none(lane_of(read(r#match)?, lane)?.seat())))
}

/// The ball that is due on `lane`. Its `frame` is 0 if nobody is up.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_next_ball(
    r#match: Option<&tally_match>,
    lane: u32,
    next: Option<&mut MaybeUninit<tally_next_ball>>,
) -> tally_status {
    status(|| {
        let state = read(r#match)?;
        put_next_ball(next, state.card_on(lane_of(state, lane)?))
    })
}

/// The `TALLY_PINSETTER_` action that `lane` needs because of the latest event or repair.
///
/// The match takes it that this is done after every event, and so knows what is on the deck. If that
/// still serves, the answer is to keep the pins, even a full rack. After an undo, a correction or a
/// skip that needs others, it is to respot those of the next ball.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_pinsetter(
    r#match: Option<&tally_match>,
    lane: u32,
    action: Option<&mut MaybeUninit<u32>>,
) -> tally_status {
    status(|| put(action, pinsetter(lane_of(read(r#match)?, lane)?.pinsetter())))
}

/// Who is in `seat`, or `TALLY_ERR_SEAT_EMPTY`.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_bowler(
    r#match: Option<&tally_match>,
    seat: i32,
    bowler: Option<&mut MaybeUninit<tally_bowler>>,
) -> tally_status {
    status(|| {
        let found = read(r#match)?.bowler(index(seat))?;
        let mut name = [0; 28];
        for (character, &byte) in name.iter_mut().zip(found.name.iter()) {
            *character = byte as c_char;
        }
        put(
            bowler,
            tally_bowler { name, role: found.role() as u32, skipped: (found.skipped != 0).into() },
        )
    })
}

/// A copy of this game of the bowler in `seat`, for its scoresheet and statistics.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_game(
    r#match: Option<&tally_match>,
    seat: i32,
    game: Option<&mut MaybeUninit<tally_game>>,
) -> tally_status {
    status(|| {
        let card = read(r#match)?.card(index(seat))?;
        put_card(given(game)?, card);
        Ok(())
    })
}

/// The points so far in this game of the bowler in `seat`. For other games, see the recap.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_totals(
    r#match: Option<&tally_match>,
    seat: i32,
    totals: Option<&mut MaybeUninit<tally_totals>>,
) -> tally_status {
    status(|| {
        let state = read(r#match)?;
        put_totals(totals, state, state.seat_scorer(index(seat)), state.game_number())
    })
}

/// The points so far in this game of `team`, 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_team_totals(
    r#match: Option<&tally_match>,
    team: u32,
    totals: Option<&mut MaybeUninit<tally_totals>>,
) -> tally_status {
    status(|| {
        let state = read(r#match)?;
        put_totals(totals, state, Scorer::team(team as usize), state.game_number())
    })
}

/// A team's totals for an overhead display. Unlike `tally_match_team_totals`, it counts a blind
/// seat only for the frames that its active team-mates have finished.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_team_display_totals(
    r#match: Option<&tally_match>,
    team: u32,
    totals: Option<&mut MaybeUninit<tally_totals>>,
) -> tally_status {
    status(|| put(totals, totals_of(read(r#match)?.display_points(team as usize)?.into())))
}

/// The own handicap of the present bowler in `seat`. The one in its totals may be shared with
/// those who had the seat earlier in this game.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_handicap(
    r#match: Option<&tally_match>,
    seat: i32,
    handicap: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(handicap, read(r#match)?.handicap(index(seat))?.into()))
}

/// The score that the blind frames of `seat` share. It is 0 until one is given.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_blind_score(
    r#match: Option<&tally_match>,
    seat: i32,
    score: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(score, read(r#match)?.bowler(index(seat))?.blind.into()))
}

/// Whether this game of `seat` counts for an average: it is finished, and one person bowled all of it,
/// and not as a pacer. It is theirs even if a substitute has been named since.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_counts_for_average(
    r#match: Option<&tally_match>,
    seat: i32,
    counts: Option<&mut MaybeUninit<i32>>,
) -> tally_status {
    status(|| put(counts, read(r#match)?.counts_for_average(index(seat))?.into()))
}

/// A bowler's points in a `game`, counted from 1, which is this one or one of the eight before. A
/// game before they joined has none. For `TALLY_MATCH_SERIES`, it is all their games, with this one
/// while it has a ball.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_recap(
    r#match: Option<&tally_match>,
    seat: i32,
    game: u32,
    totals: Option<&mut MaybeUninit<tally_totals>>,
) -> tally_status {
    status(|| {
        let state = read(r#match)?;
        put_totals(totals, state, state.seat_scorer(index(seat)), game)
    })
}

/// `tally_match_recap` for `team`, 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn tally_match_team_recap(
    r#match: Option<&tally_match>,
    team: u32,
    game: u32,
    totals: Option<&mut MaybeUninit<tally_totals>>,
) -> tally_status {
    status(|| put_totals(totals, read(r#match)?, Scorer::team(team as usize), game))
}

/// Saves the match as bytes that are the same on every target. See `TALLY_MATCH_MAX_SAVE_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_match_save(
    r#match: Option<&tally_match>,
    buffer: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> tally_status {
    // SAFETY: the caller vouches for `buffer` and its `capacity`.
    let room = unsafe { Room::new(buffer, capacity, length) };
    status(|| {
        let state = read(r#match)?;
        require_valid(state.is_valid())?;
        room.put_bytes(|sink| state.save(sink))
    })
}

/// Loads exactly the bytes that `tally_match_save` wrote, and checks them against the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tally_match_load(
    r#match: Option<&mut MaybeUninit<tally_match>>,
    bytes: *const u8,
    length: usize,
) -> tally_status {
    // SAFETY: the caller vouches for `bytes` and its `length`.
    status(|| load(given(r#match)?, unsafe { array(bytes, length) }?))
}

/// Writes `out` only if the bytes are a good match.
#[inline(never)]
pub(super) fn load(out: &mut MaybeUninit<tally_match>, bytes: &[u8]) -> Result<(), Status> {
    let mut loaded = MatchState::EMPTY;
    loaded.load(bytes)?;
    start(out, |state| *state = loaded);
    Ok(())
}
