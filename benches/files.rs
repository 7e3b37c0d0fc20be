//! Times the command on files of one, ten and a hundred times a usual size, to show that its time
//! grows no faster than its input. Run it with `cargo bench --bench files`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const LINE: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const ROLLS: &str = "[10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1]";
const ROUNDS: usize = 5;

/// `count` items, each made from its number, with this text `between` them.
fn many(count: usize, between: &str, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(between)
}

/// Prints the command's least time for each byte of the file that `make` gives at each scale.
fn time(title: &str, args: &str, make: impl Fn(usize) -> String) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("timed.txt");
    print!("| {title} |");
    for scale in [1, 10, 100] {
        let text = make(scale);
        std::fs::write(&path, &text).unwrap();
        let mut least = f64::MAX;
        for _ in 0..ROUNDS {
            let mut command = Command::new(env!("CARGO_BIN_EXE_tallykit"));
            command.args(args.split(' ')).arg(&path).stdout(Stdio::null()).stderr(Stdio::null());
            let start = Instant::now();
            assert!(command.status().unwrap().success(), "{title} was refused");
            least = least.min(start.elapsed().as_secs_f64());
        }
        print!(" {:.0} |", least * 1e9 / text.len() as f64);
    }
    println!();
}

fn main() {
    println!("| Nanoseconds a byte | 1× | 10× | 100× |\n|---|--:|--:|--:|");
    time("1,000 rows with no header", "score", |scale| {
        format!("Ann,{LINE}\n").repeat(1000 * scale)
    });
    time("1,000 rows with a quoted note of 20 lines", "score", |scale| {
        let row = format!("Ann,{LINE},\"{}\"\n", "a \"\"note\"\"\n".repeat(20));
        "Name,Line,Notes\n".to_owned() + &row.repeat(1000 * scale)
    });
    time("200 rows of 160 columns", "score", |scale| {
        let padding = ",".repeat(160 * scale);
        format!("Name,Line{padding}Notes\n") + &format!("Ann,{LINE}{padding}fine\n").repeat(200)
    });
    time("A log of 10,000 balls", "score --rolls", |scale| {
        many(10_000 * scale, "\n", |ball| format!("Lane {}\t4", ball % 40))
    });
    time("1,000 games under one JSON key", "score", |scale| {
        let game = format!(r#"{{"name":"Ann","rolls":{ROLLS}}}"#);
        format!(r#"{{"games":[{}]}}"#, many(1000 * scale, ",", |_| game.clone()))
    });
    time("1,000 names as JSON keys", "score", |scale| {
        format!("{{{}}}", many(1000 * scale, ",", |name| format!(r#""Ann {name}":{ROLLS}"#)))
    });
    time("A sheet of 500 frequencies", "letters --language en --from-frequencies", |scale| {
        let letter = |number| char::from_u32(0x20000 + number as u32).unwrap();
        let rare = many(500 * scale, "\n", |number| format!("{},1", letter(number)));
        format!("e,1000000\nt,900000\n{rare}")
    });
}
