//! The journal, on simulated flash that loses power at every byte.

use fastrand::Rng;
use tallykit::bowling::{Error, Journal};

use crate::fixtures::sealed;

const PAGE: usize = 96;

/// How a cut leaves the operation that it interrupts.
#[derive(Clone, Copy, Debug)]
enum Tear {
    Forwards,
    Backwards,
    /// Forwards, with only some bits of the last byte changed.
    MidByte,
}

#[derive(Clone)]
struct Flash([[u8; PAGE]; 2]);

impl Flash {
    fn journal(&self) -> Journal<'_> {
        Journal::new([&self.0[0], &self.0[1]])
    }

    /// Saves `payload` with enough power to change `power` bytes. Returns whether that sufficed.
    fn save(&mut self, payload: &[u8], power: usize, tear: Tear) -> bool {
        let mut record = [0; PAGE];
        let write = self.journal().next_record(payload, &mut record).unwrap();
        assert!(write.offset.is_multiple_of(8) && write.length.is_multiple_of(8));
        let mut erase: Vec<_> = (0..PAGE).filter(|_| write.erase).map(|at| (at, None)).collect();
        let mut program: Vec<_> =
            (write.offset..).zip(record.map(Some)).take(write.length).collect();
        if let Tear::Backwards = tear {
            erase.reverse();
            program.reverse();
        }
        for (step, (at, value)) in erase.into_iter().chain(program).enumerate() {
            let cell = &mut self.0[write.page][at];
            assert!(value.is_none() || *cell == 0xFF, "written twice without an erase");
            let done = value.unwrap_or(0xFF);
            if step == power {
                if let Tear::MidByte = tear {
                    *cell = (*cell & 0xAA) | (done & 0x55);
                }
                return false;
            }
            *cell = done;
        }
        true
    }

    fn save_whole(&mut self, payload: &[u8]) {
        assert!(self.save(payload, usize::MAX, Tear::Forwards));
        assert_eq!(self.journal().newest(), Some(payload));
    }

    /// Every state that a cut while saving `payload` can leave. Each must read as old or new.
    fn cuts(&self, payload: &[u8], tear: Tear) -> Vec<Flash> {
        let cut = |power| {
            let mut flash = self.clone();
            let finished = flash.save(payload, power, tear);
            let found = flash.journal().newest();
            assert!(found == self.journal().newest() || found == Some(payload), "{tear:?} {power}");
            (!finished).then_some(flash)
        };
        (0..).map_while(cut).collect()
    }
}

#[test]
fn a_cut_at_any_byte_leaves_the_old_or_the_new_state_and_saving_goes_on() {
    let mut rng = Rng::with_seed(8);
    for (blank, tear) in [(0xFF, Tear::Forwards), (0x00, Tear::Backwards), (0x5A, Tear::MidByte)] {
        let mut flash = Flash([[blank; PAGE]; 2]);
        assert_eq!(flash.journal().newest(), None);
        let mut page_changes = 0;
        for round in 0..16 {
            let payload = vec![[round, 0xFF][rng.usize(..2)]; rng.usize(..30)];
            for mut after_cut in flash.cuts(&payload, tear) {
                // The power may fail again during the very next save.
                if round < 6 {
                    after_cut.cuts(b"again", tear);
                }
                (0..8).for_each(|later| after_cut.save_whole(&[later; 9]));
            }
            page_changes +=
                u8::from(flash.journal().next_record(&payload, &mut [0; PAGE]).unwrap().erase);
            flash.save_whole(&payload);
        }
        assert!(page_changes >= 4);
    }
}

#[test]
fn a_torn_record_that_reads_well_later_never_hides_an_acknowledged_one() {
    /// Saves `payload`, and returns the last byte of its record, which a cut leaves weak.
    fn save_weakly(flash: &mut Flash, payload: &[u8]) -> (usize, usize) {
        let write = flash.journal().next_record(payload, &mut [0; PAGE]).unwrap();
        flash.save_whole(payload);
        (write.page, write.offset + write.length - 1)
    }
    let flip = |flash: &mut Flash, (page, at): (usize, usize)| flash.0[page][at] ^= 1;

    for (earlier, long, second_cut) in
        (1..14).flat_map(|n| [1, 30].map(|long| [(n, long, false), (n, long, true)])).flatten()
    {
        let mut flash = Flash([[0xFF; PAGE]; 2]);
        (0..earlier).for_each(|round| flash.save_whole(&[round]));
        let mut weak = save_weakly(&mut flash, &vec![0x55; long]);
        flip(&mut flash, weak);
        if second_cut {
            // The next save is cut too. Then the first torn record reads well, and the second not.
            let (first, before) = (weak, flash.clone());
            weak = save_weakly(&mut flash, b"cut");
            flip(&mut flash, weak);
            if flash.0[first.0] == before.0[first.0] {
                flip(&mut flash, first);
            }
        }
        let was_erased = flash
            .journal()
            .next_record(b"ack", &mut [0; PAGE])
            .is_ok_and(|write| write.erase && write.page == weak.0);
        flash.save_whole(b"ack");
        if !was_erased {
            flip(&mut flash, weak);
        }
        assert_eq!(flash.journal().newest(), Some(&b"ack"[..]), "{earlier} {long} {second_cut}");
    }
}

#[test]
fn of_two_records_that_release_1_0_gave_one_number_the_acknowledged_one_wins() {
    let [old, torn, acknowledged] = [&b"\x06\0\0\0old."[..], b"\x07\0\0\0torn", b"\x07\0\0\0ack."]
        .map(|rest| sealed(&[b"TR\x04\0", rest].concat()));
    let first = [old, torn].concat();
    for pages in [[&first[..], &acknowledged], [&acknowledged, &first]] {
        assert_eq!(Journal::new(pages).newest(), Some(&b"ack."[..]));
    }
}

#[test]
fn a_page_is_filled_before_the_other_is_erased() {
    let mut flash = Flash([[0xFF; PAGE]; 2]);
    for round in 0..20 {
        let write = flash.journal().next_record(&[round; 12], &mut [0; 24]).unwrap();
        let count = usize::from(round);
        assert_eq!((write.page, write.offset, write.length), (count / 4 % 2, count % 4 * 24, 24));
        assert_eq!(write.erase, write.offset == 0);
        flash.save_whole(&[round; 12]);
    }
}

#[test]
fn a_rotten_record_does_not_hide_later_ones() {
    let mut flash = Flash([[0xFF; PAGE]; 2]);
    [b"one", b"two", b"end"].iter().for_each(|payload| flash.save_whole(*payload));
    flash.0[0][18] ^= 0x40;
    assert_eq!(flash.journal().newest(), Some(&b"end"[..]));
    flash.0[0][41] ^= 1;
    assert_eq!(flash.journal().newest(), Some(&b"one"[..]));
    flash.save_whole(b"more");
}

#[test]
fn a_lone_record_with_any_bit_flipped_is_damage_and_saving_goes_on() {
    for (length, page) in [0, 5, 84].into_iter().flat_map(|length| [(length, 0), (length, 1)]) {
        let mut flash = Flash([[0xFF; PAGE]; 2]);
        flash.save_whole(&vec![7; length]);
        flash.0.swap(0, page);
        assert!(!flash.journal().is_damaged());
        for bit in 0..8 * (length + 12).next_multiple_of(8) {
            let mut flash = flash.clone();
            flash.0[page][bit / 8] ^= 1 << (bit % 8);
            assert_eq!(flash.journal().newest(), None);
            assert!(flash.journal().is_damaged(), "bit {bit}, with a payload of {length}");
            flash.save_whole(b"again");
            assert!(!flash.journal().is_damaged());
        }
    }
}

#[test]
fn a_bad_record_shows_damage_even_behind_one_that_is_wiped() {
    let mut flash = Flash([[0xFF; PAGE]; 2]);
    [b"one", b"two"].iter().for_each(|payload| flash.save_whole(*payload));
    flash.0[0][..16].fill(0);
    flash.0[0][25] ^= 1;
    assert!(flash.journal().is_damaged());
}

#[test]
fn blank_pages_and_other_data_are_not_damage() {
    for size in [0, 1, 7, PAGE, 70_000] {
        for byte in [0xFF, 0, b'T'] {
            let page = vec![byte; size];
            assert!(!Journal::new([&page, &page]).is_damaged());
        }
    }
    let (mut rng, mut pages) = (Rng::with_seed(9), [[0; 2048]; 2]);
    for _ in 0..500 {
        rng.fill(pages.as_flattened_mut());
        let journal = Journal::new([&pages[0], &pages[1]]);
        assert!(journal.newest().is_none() && !journal.is_damaged());
    }
}

#[test]
fn the_sequence_number_may_wrap() {
    let mut flash = Flash([[0xFF; PAGE]; 2]);
    flash.0[1][..16].copy_from_slice(&sealed(b"TR\x04\x00\xFD\xFF\xFF\xFFlate"));
    assert_eq!(flash.journal().newest(), Some(&b"late"[..]));
    (0..20).for_each(|round| flash.save_whole(&[round]));
}

#[test]
fn a_record_must_fit_its_buffer_and_a_page() {
    let flash = Flash([[0xFF; PAGE]; 2]);
    let append = |length, room| flash.journal().next_record(&vec![0; length], &mut vec![0; room]);
    assert_eq!(append(84, 96).unwrap().length, 96);
    assert_eq!(append(85, 200), Err(Error::RecordTooLong));
    assert_eq!(append(5, 23), Err(Error::BufferTooSmall { needed: 24 }));
    let overheads = (0..=84).map(|length| append(length, 96).unwrap().length - length);
    assert_eq!(overheads.max(), Some(Journal::MAX_OVERHEAD));

    let big = vec![0xFF; 70_000];
    let result = Journal::new([&big, &big]).next_record(&big[..65_536], &mut big.clone());
    assert_eq!(result, Err(Error::RecordTooLong));
}
