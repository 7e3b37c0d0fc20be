//! Any bytes as a saved match, and any run of events and repairs: each state loads back equal,
//! answers every question, and reaches a follower.
#![no_main]

use tallykit::bowling::{Error, Event, Match};

fn saved(night: &Match) -> Vec<u8> {
    let mut buffer = [0; Match::MAX_SAVE_LENGTH];
    let length = night.save(&mut buffer).unwrap();
    buffer[..length].to_vec()
}

fn loaded(version: u8, body: &[u8]) -> Option<Match> {
    // The fuzzer would never guess a CRC, so it is given one.
    let mut bytes = [b"TM", &[version][..], body].concat();
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    let night = Match::load(&bytes).ok()?;
    // Format 3 can hold a sum of handicaps that loads as one bowler's, and is saved as theirs.
    assert!(version == 3 || saved(&night) == bytes);
    assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
    Some(night)
}

fn loaded_in_any_format(body: &[u8]) -> Option<Match> {
    (2..=4).find_map(|version| loaded(version, body))
}

fn assert_follows(mut follower: Match, leader: &Match) {
    let (mut mark, mut update) = (0, [0; Match::MAX_SAVE_LENGTH]);
    follower.update(&mut mark, &mut update).unwrap();
    let length = leader.update(&mut mark, &mut update).unwrap();
    follower.follow(&update[..length]).unwrap();
    assert_eq!(&follower, leader);
}

fn assert_answers(night: &Match) {
    for seat in 0..Match::SEATS {
        let is_taken = night.bowler(seat).is_ok();
        assert_eq!(night.recap(seat, Match::SERIES).is_ok(), is_taken);
        assert_eq!(night.handicap(seat).is_ok(), is_taken);
        assert_eq!(night.blind_score(seat).is_ok(), is_taken);
        assert_eq!(night.counts_for_average(seat).is_ok(), is_taken);
    }
    assert!(night.first_lane() < night.lanes());
    night.team_display_totals(0).unwrap();
    night.team_display_totals(1).unwrap();
}

/// Makes the repair that four or more bytes stand for. Each argument is folded into a little more
/// than its range, so that the fuzzer soon finds repairs that are accepted.
fn repair(night: &mut Match, piece: &[u8]) -> Option<Result<(), Error>> {
    let &[kind, seat, low, high, ref rest @ ..] = piece else { return None };
    let (seat, small) = (usize::from(seat % 17), usize::from(low));
    let (score, handicap) = (2 * u16::from(low), i16::from_le_bytes([low, high]));
    let game = night.game_number().saturating_sub(u32::from(high % 10));
    Some(match kind % 10 {
        0 => night.arrive(seat, None),
        1 => night.arrive(seat, Some(low % 12)),
        2 => night.set_blind_score(seat, score),
        3 => night.swap(seat, small % 17),
        4 => night.set_lanes(small % 4, usize::from(high % 3)),
        5 => night.substitute(seat, str::from_utf8(rest).ok()?, handicap),
        6 => night.amend(seat, game, (rest.len() % 4).checked_sub(1), score, handicap),
        7 => night.substitute_at(seat, high % 12, str::from_utf8(rest).ok()?, handicap),
        8 => night.exchange_frames(seat, small % 17, high % 12, high / 12 % 12),
        _ => night.amend_team(seat % 3, game, 33 * i32::from(low) - 33, 9 * i32::from(handicap)),
    })
}

/// The match whose save differs in one byte of the body, if that loads in any format.
fn altered(night: &Match, position: u16, byte: u8) -> Option<Match> {
    let saved = saved(night);
    let mut body = saved[3..saved.len() - 4].to_vec();
    let position = usize::from(position) % body.len();
    body[position] = byte;
    loaded_in_any_format(&body)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let start = loaded_in_any_format(input);
    let mut night = start.unwrap_or_else(|| Match::new(1 + input.len() % 2).unwrap());
    assert_answers(&night);
    for piece in input.split(|&byte| byte == 0xFE) {
        let (bytes, before) = ([&[2], piece].concat(), night.clone());
        let result = match Event::load(&bytes) {
            Ok(event) => Some(night.apply(event)),
            Err(_) => repair(&mut night, piece),
        };
        match result {
            Some(Ok(())) => {
                assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
                assert_answers(&night);
                assert_follows(before, &night);
            }
            Some(Err(_)) => assert_eq!(night, before),
            // Three other bytes alter the saved match, which goes on if it still loads.
            None => {
                if let &[low, high, byte] = piece {
                    night = altered(&night, u16::from_le_bytes([low, high]), byte).unwrap_or(night);
                    assert_answers(&night);
                }
            }
        }
    }
});
