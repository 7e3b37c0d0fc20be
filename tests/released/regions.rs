//! Regions of flash that a release's store wrote.

use tallykit::bowling::{Error, Event, Flash, Geometry, Loaded, Match, Store};

use crate::answers;
use crate::fixture::{Case, cases, from_hex};

struct RamFlash {
    geometry: Geometry,
    bytes: Vec<u8>,
}

impl RamFlash {
    fn of(case: &Case) -> Self {
        let number = |name| case.input(name).parse().unwrap();
        let geometry = Geometry {
            page_size: number("page size"),
            page_count: number("page count"),
            write_size: number("write size"),
            erased_byte: case.bytes("erased byte")[0],
        };
        let size = geometry.page_size * geometry.page_count;
        let mut bytes = vec![geometry.erased_byte; size as usize];
        for line in case.inputs("at") {
            let (address, hex) = line.split_once(' ').unwrap();
            let (address, written) = (address.parse().unwrap(), from_hex(hex));
            bytes[address..][..written.len()].copy_from_slice(&written);
        }
        Self { geometry, bytes }
    }
}

impl Flash for RamFlash {
    type Error = ();

    fn geometry(&self) -> Geometry {
        self.geometry
    }

    fn read(&mut self, address: u32, bytes: &mut [u8]) -> Result<(), ()> {
        bytes.copy_from_slice(&self.bytes[address as usize..][..bytes.len()]);
        Ok(())
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), ()> {
        let unit = &mut self.bytes[address as usize..][..bytes.len()];
        assert!(unit.iter().all(|&byte| byte == self.geometry.erased_byte), "written twice");
        unit.copy_from_slice(bytes);
        Ok(())
    }

    fn erase(&mut self, page: u32) -> Result<(), ()> {
        let size = self.geometry.page_size as usize;
        self.bytes[page as usize * size..][..size].fill(self.geometry.erased_byte);
        Ok(())
    }
}

/// What firmware does when it starts.
fn start(flash: &mut RamFlash) -> Result<(Store<&mut RamFlash>, Loaded, Match), Error> {
    let mut store = Store::new(flash)?;
    let (loaded, night) = store.load()?;
    Ok((store, loaded, night.expect("the region holds a match")))
}

#[test]
fn a_region_loads_the_same_match() {
    for case in cases("regions", &["1.1", "1.2"]) {
        let (_, _, night) = case.opened(start(&mut RamFlash::of(&case)));
        case.check(answers::night(&night));
    }
}

#[test]
fn only_a_torn_ending_draws_a_warning() {
    for case in cases("regions", &["1.1", "1.2"]) {
        let (_, loaded, _) = case.opened(start(&mut RamFlash::of(&case)));
        let right = match case.input("ending") {
            "clean" | "clean, after an earlier torn save" => Loaded::Whole,
            "torn record" | "torn snapshot" => Loaded::Recovered,
            other => panic!("an unknown ending: {other}"),
        };
        case.opened(if loaded == right { Ok(()) } else { Err(loaded) });
    }
}

#[test]
fn a_region_takes_more_saves_and_then_loads_whole() {
    for case in cases("regions", &["1.1", "1.2"]) {
        for names in [&["Zed"][..], &["Zed", "Zoë"]] {
            let mut flash = RamFlash::of(&case);
            let (mut store, _, mut night) = case.opened(start(&mut flash));
            for name in names {
                case.opened(night.apply(Event::Name { seat: 0, name }));
                case.opened(store.save(&night));
            }
            let (_, loaded, found) = case.opened(start(&mut flash));
            assert_eq!((loaded, found), (Loaded::Whole, night));
        }
    }
}
