//! Whatever loads saves to the same bytes, and can be played on and undone.
#![no_main]

use tallykit::bowling::{Game, Journal, Lane};

fn sealed(header: &[u8], body: &[u8]) -> Vec<u8> {
    let mut bytes = [header, body].concat();
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    bytes
}

fn saved(lane: &Lane) -> Vec<u8> {
    let mut buffer = [0; Lane::MAX_SAVE_LENGTH];
    let length = lane.save(&mut buffer).unwrap();
    buffer[..length].to_vec()
}

/// What the lane's games are worth before their first ball. Only free strikes make it more than 0.
fn points_with_no_ball(lane: &Lane) -> u32 {
    let mut points = 0;
    for seat in 0..Lane::SEATS {
        if let Ok(game) = lane.game(seat) {
            points += u32::from(Game::new(game.rules()).total());
        }
    }
    points
}

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    // The fuzzer would never guess a CRC, so it is given one too.
    let headers = [b"TG\x01", b"TL\x01", b"TG\x02", b"TL\x02"];
    for bytes in headers.map(|header| sealed(header, body)).into_iter().chain([body.to_vec()]) {
        if let Ok(game) = Game::load(&bytes) {
            let mut buffer = [0; Game::MAX_SAVE_LENGTH];
            let length = game.save(&mut buffer).unwrap();
            assert_eq!(buffer[..length], bytes);
        }
        if let Ok(mut lane) = Lane::load(&bytes) {
            assert_eq!(saved(&lane), bytes);
            let rolled = (0..9).take_while(|_| lane.roll(0).is_ok()).count();
            assert_eq!(Lane::load(&saved(&lane)).as_ref(), Ok(&lane));
            (0..rolled).for_each(|_| lane.undo().unwrap());
            assert_eq!(saved(&lane), bytes);
            while lane.undo().is_ok() {}
            assert_eq!(lane.team_totals().scratch, points_with_no_ball(&lane));
        }
    }

    let mut pages = [sealed(b"TR", body), body.to_vec()];
    if let Ok(write) = Journal::new([&pages[0], &pages[1]]).next_record(b"new", &mut [0; 16]) {
        assert!(write.offset + write.length <= pages[write.page].len());
        // The newest record is never on the page that is to be erased.
        let newest = Journal::new([&pages[0], &pages[1]]).newest().map(<[u8]>::to_vec);
        if write.erase {
            pages[write.page].fill(0xFF);
        }
        assert_eq!(Journal::new([&pages[0], &pages[1]]).newest().is_some(), newest.is_some());
    }
});
