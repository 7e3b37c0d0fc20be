//! Updates, and a follower on a bad link.

use std::collections::HashSet;

use fastrand::Rng;
use tallykit::bowling::{Ball, Error, Event, Match, Rules};

use crate::desk::any_repair;
use crate::fixtures::{fixture, sealed};
use crate::operator::any_event;
use crate::{bowl, join, line, match_of, saved};

pub fn update(leader: &Match, mark: &mut u32) -> Vec<u8> {
    let mut buffer = [0; Match::MAX_SAVE_LENGTH];
    let length = leader.update(mark, &mut buffer).unwrap();
    buffer[..length].to_vec()
}

#[test]
fn an_update_is_nothing_one_event_or_the_whole_match() {
    let (mut leader, mut mark) = (match_of(2, &[0, 8]), 0);
    let mut follower = leader.clone();
    assert_eq!(update(&leader, &mut mark), saved(&leader));
    assert_eq!(update(&leader, &mut mark), []);

    leader.apply(Event::Ball { lane: 1, ball: Ball::Count(7) }).unwrap();
    let before = mark;
    assert_eq!(leader.update(&mut mark, &mut [0; 13]), Err(Error::BufferTooSmall { needed: 14 }));
    assert_eq!((mark, update(&leader, &mut mark)), (before, fixture("update")));
    assert_eq!((follower.follow(&fixture("update")), &follower), (Ok(()), &leader));

    bowl(&mut leader, 0, &[3, 4]);
    assert_eq!(update(&leader, &mut mark), saved(&leader));
}

#[test]
fn a_mark_tells_one_lane_from_a_pair() {
    let mut marks = HashSet::new();
    for lanes in 1..=2 {
        for seats in [&[][..], &[0], &[3], &[0, 1], &[0, 2], &[1, 0]] {
            let mut mark = 0;
            update(&match_of(lanes, seats), &mut mark);
            assert!(mark != 0 && marks.insert(mark), "{seats:?} on {lanes}");
        }
    }
}

#[test]
fn only_the_very_update_that_was_just_taken_may_come_again() {
    let (start, mut mark) = (match_of(1, &[0]), 0);
    update(&start, &mut mark);
    let [seven, eight] = [7, 8].map(|pins| {
        let mut leader = start.clone();
        leader.apply(Event::Ball { lane: 0, ball: Ball::Count(pins) }).unwrap();
        update(&leader, &mut mark.clone())
    });
    let mut follower = start;
    assert_eq!([&seven, &seven].map(|bytes| follower.follow(bytes)), [Ok(()); 2]);
    assert_eq!(follower.follow(&eight), Err(Error::OutOfStep));
    assert_eq!(follower.totals(0).unwrap().scratch, 7);
}

#[test]
fn bytes_that_are_no_update_are_refused() {
    let (mut follower, bytes) = (match_of(2, &[0, 8]), fixture("update"));
    for bit in 0..bytes.len() * 8 {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(follower.follow(&flipped), Err(Error::DamagedSave));
        assert_eq!(follower.follow(&bytes[..(bit / 8).max(1)]), Err(Error::DamagedSave));
    }
    assert_eq!(follower.follow(&sealed(b"TU\x04")), Err(Error::NewerVersion { version: 4 }));
    assert_eq!(follower.follow(&sealed(&bytes[..9])), Err(Error::InvalidSave));
    assert_eq!(follower.follow(&fixture("mixed lane")), Err(Error::InvalidSave));
    assert_eq!(follower, match_of(2, &[0, 8]));
}

/// Sends the follower an event as a leader of release 1.2 does, whatever `apply` makes of it.
fn follow_recorded(follower: &mut Match, event: Event) {
    let (mut mark, mut bytes) = (0, [0; Event::MAX_SAVE_LENGTH]);
    update(follower, &mut mark);
    let length = event.save(&mut bytes).unwrap();
    let content = [b"TU\x03", &mark.to_le_bytes()[..], &bytes[1..length]].concat();
    follower.follow(&sealed(&content)).unwrap();
}

#[test]
fn a_recorded_next_game_is_followed_though_the_game_has_no_ball() {
    let mut follower = match_of(2, &[0, 8]);
    follower.apply(Event::Handicap { seat: 0, handicap: 20 }).unwrap();
    assert_eq!(follower.apply(Event::NextGame), Err(Error::GameNotBegun));
    follow_recorded(&mut follower, Event::NextGame);
    assert_eq!((follower.game_number(), follower.turn(0)), (2, Ok(Some(8))));
    assert_eq!(follower.team_recap(0, Match::SERIES).unwrap().handicap, 20);
}

#[test]
fn a_recorded_resume_starts_a_blind_seat_at_its_team_mates_next_frame() {
    let mut follower = match_of(1, &[0, 1]);
    follower.apply(Event::Blind { seat: 1, score: 150 }).unwrap();
    bowl(&mut follower, 0, &[10]);
    let mut live = follower.clone();
    live.apply(Event::Resume { seat: 1 }).unwrap();
    assert_eq!((line(&live, 1), live.turn(0)), ("".into(), Ok(Some(1))));
    follow_recorded(&mut follower, Event::Resume { seat: 1 });
    assert_eq!((line(&follower, 1), follower.turn(0)), ("BB".into(), Ok(Some(0))));
}

/// Drops, repeats, reorders or damages some of the updates that are on their way.
fn disturb(link: &mut Vec<Vec<u8>>, rng: &mut Rng) {
    let index = rng.usize(..link.len());
    match rng.u8(..20) {
        0 => drop(link.remove(index)),
        1 => link.push(link[index].clone()),
        2 => rng.shuffle(link),
        3 => link[index].truncate(rng.usize(..20)),
        4 if !link[index].is_empty() => {
            let byte = rng.usize(..link[index].len());
            link[index][byte] ^= rng.u8(1..);
        }
        _ => {}
    }
}

#[test]
fn a_follower_on_a_bad_link_only_holds_what_its_leader_held() {
    let (mut rng, mut link, mut mark) = (Rng::with_seed(20), Vec::new(), 0);
    let (mut leader, mut follower) = (Match::new(2).unwrap(), Match::default());
    let (mut held, mut copy) = (HashSet::from([follower.clone()]), leader.clone());
    let (mut events, mut repairs, mut out_of_step) = (0, 0, 0);
    for step in 1..=8000 {
        match rng.u16(..400) {
            0 => leader = match_of(rng.usize(1..=2), &[0]),
            1 => leader = copy.clone(),
            2..9 => copy = leader.clone(),
            9 => follower = Match::default(),
            10 => _ = leader.apply(join(3, Rules::TEN_PIN)),
            11..50 => {
                repairs += usize::from(any_repair(&mut rng, &leader).apply_to(&mut leader).is_ok())
            }
            _ => _ = leader.apply(any_event(&mut rng, &leader)),
        }
        held.insert(leader.clone());
        link.push(update(&leader, &mut mark));
        disturb(&mut link, &mut rng);

        let delayed = rng.usize(..3).min(link.len());
        for bytes in link.drain(..link.len() - delayed) {
            let before = follower.clone();
            match follower.follow(&bytes) {
                Ok(()) => events += usize::from(bytes.starts_with(b"TU")),
                Err(error) => {
                    assert!(follower == before, "{error} changed the follower");
                    out_of_step += usize::from(error == Error::OutOfStep);
                    mark = 0;
                }
            }
            assert!(held.contains(&follower), "the follower drifted at step {step}");
        }

        // Once the link is good, the next update brings it level, or tells it to ask for all.
        if step % 50 == 0 {
            link.clear();
            // A seat that no other step uses makes sure that there is a change to send.
            leader
                .apply(join(4, Rules::TEN_PIN))
                .or_else(|_| leader.apply(Event::Leave { seat: 4 }))
                .unwrap();
            if follower.follow(&update(&leader, &mut mark)).is_err() {
                follower.follow(&update(&leader, &mut 0)).unwrap();
            }
            assert_eq!(follower, leader);
            held.insert(leader.clone());
        }
    }
    assert!(events > 1000 && out_of_step > 100, "{events} and {out_of_step}");
    assert!(repairs > 100, "{repairs}");
}
