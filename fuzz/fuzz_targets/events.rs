//! Any bytes as a saved match, and any run of events: each state loads back equal, and reaches a follower.
#![no_main]

use tallykit::bowling::{Event, Match};

fn saved(night: &Match) -> Vec<u8> {
    let mut buffer = [0; Match::MAX_SAVE_LENGTH];
    let length = night.save(&mut buffer).unwrap();
    buffer[..length].to_vec()
}

fn loaded(body: &[u8]) -> Option<Match> {
    // The fuzzer would never guess a CRC, so it is given one.
    let mut bytes = [b"TM\x02", body].concat();
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    Match::load(&bytes).ok().inspect(|night| assert_eq!(saved(night), bytes))
}

fn assert_follows(mut follower: Match, leader: &Match) {
    let (mut mark, mut update) = (0, [0; Match::MAX_SAVE_LENGTH]);
    follower.update(&mut mark, &mut update).unwrap();
    let length = leader.update(&mut mark, &mut update).unwrap();
    follower.follow(&update[..length]).unwrap();
    assert_eq!(&follower, leader);
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut night = loaded(input).unwrap_or_else(|| Match::new(1 + input.len() % 2).unwrap());
    for piece in input.split(|&byte| byte == 0xFE) {
        let (bytes, before) = ([&[2], piece].concat(), night.clone());
        match Event::load(&bytes).map(|event| night.apply(event)) {
            Ok(Ok(())) => {
                assert_eq!(Match::load(&saved(&night)).as_ref(), Ok(&night));
                assert_follows(before, &night);
            }
            Ok(Err(_)) => assert_eq!(night, before),
            // What is no event alters a byte of the saved match, which goes on if it still loads.
            Err(_) => {
                if let &[low, high, byte] = piece {
                    let saved = saved(&night);
                    let mut body = saved[3..saved.len() - 4].to_vec();
                    let at = usize::from(u16::from_le_bytes([low, high])) % body.len();
                    body[at] = byte;
                    night = loaded(&body).unwrap_or(night);
                }
            }
        }
    }
});
