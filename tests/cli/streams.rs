//! Encodings, pipes, input with no end, and what reaches the terminal.

use std::io::{BufRead, BufReader, Write};
use std::thread;

use crate::{Run, command, finish, run, score};

/// Feeds `start`, and then `again` for as long as the command reads.
fn endless(args: &[&str], start: &'static str, again: &str, close_output: bool) -> Run {
    let (mut child, block) = (command(args).spawn().unwrap(), again.repeat(4096));
    let mut pipe = child.stdin.take().unwrap();
    if close_output {
        drop(child.stdout.take());
    }
    thread::spawn(move || {
        pipe.write_all(start.as_bytes()).unwrap();
        while pipe.write_all(block.as_bytes()).is_ok() {}
    });
    finish(child)
}

#[test]
fn text_is_utf_8_or_has_a_byte_order_mark_or_a_named_encoding() {
    let encode = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            score("", encode("\u{FEFF}Åse\tX 72\r\n[10,\r\n10]", order)).cards(),
            "Åse=28 30"
        );
        assert_eq!(run(&["letters", "-"], encode("\u{FEFF}{\"6\": [\"Æ\"]}", order)).out, "æ: 6\n");
    }
    for bytes in [&b"\xC5se: X"[..], b"1\0:\0 \0X\0", b"\xFF\xFE\0\0X\0\0\0", b"SQLite format 3\0"]
    {
        for command in ["score", "letters"] {
            let run = run(&[command, "-"], bytes);
            assert!(
                run.code > 0 && run.out.is_empty() && run.err.contains("--encoding"),
                "{run:?}"
            );
        }
    }
    assert_eq!(score("--encoding latin1", b"\xC5se: X").cards(), "Åse=10");
    assert_eq!(run(&["letters", "--encoding=windows-1251", "-"], b"1: \xC0").out, "а: 1\n");
    assert!(score("--encoding klingon", "").err.contains("no such encoding"));
}

#[test]
fn a_card_appears_as_its_line_arrives() {
    let mut child = command(&["score", "--json"]).spawn().unwrap();
    let (mut pipe, out) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut cards = BufReader::new(out).lines();
    for (arrives, line) in
        [("X\n", "X"), ("7/\r", "7/"), ("[[10,10],\n", "X X"), ("[9,0,1]", "9- 1")]
    {
        pipe.write_all(arrives.as_bytes()).unwrap();
        assert!(cards.next().unwrap().unwrap().contains(&format!("\"line\":\"{line}\"")));
    }
    pipe.write_all(b"]").unwrap();
    drop(pipe);
    assert_eq!(finish(child).code, 0);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for (start, again) in [("", "X 7/\n"), ("[", "[10,10],")] {
        let run = endless(&["score"], start, again, true);
        assert_eq!((run.code, &*run.err), (0, ""));
    }
    for args in [&["--help"][..], &["score", "--help"], &["letters", "--language", "en"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(command(args).stdout(writer).spawn().unwrap());
        assert_eq!((run.code, &*run.err), (0, ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_said() {
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    for args in [&["score", "X"][..], &["letters", "--help"], &["letters", "--language=en", "cat"]]
    {
        let run = finish(command(args).stdout(full()).spawn().unwrap());
        assert!(
            run.code == 2 && run.err.starts_with("tallykit: cannot write the output: "),
            "{run:?}"
        );
    }
    assert_eq!(finish(command(&["score", "56"]).stderr(full()).spawn().unwrap()).code, 2);
}

#[test]
fn input_with_no_end_is_given_up() {
    for (command, start, again, message) in [
        ("letters", "", "1: A\n", "far too long for an alphabet"),
        ("score", "", "X", "line 1 has not ended after"),
        ("score", "", "\0", "not UTF-8 text"),
        ("score", "[", "0,", "far too many for a game"),
        ("score", "{\"", "a", "over 64 MiB"),
        ("score", "", "[", "recursion limit"),
    ] {
        let run = endless(&[command, "-"], start, again, false);
        assert!(run.code == 2 && run.err.contains(message) && run.err.len() < 1000, "{run:?}");
    }
}

#[test]
fn a_long_bad_line_is_cut_short_and_the_next_is_scored() {
    for line in ["X".repeat(10 << 20), "X ".repeat(300) + "?", "word ".repeat(5000) + "X 56"] {
        let run = score("", line + "\n7/");
        assert!(run.code == 1 && run.cards() == "10" && run.err.len() < 1000, "{run:?}");
    }
    let err = score("", " ".repeat(500) + "56").err;
    let [_, text, caret] = err.lines().collect::<Vec<_>>()[..] else { panic!("{err}") };
    assert_eq!(text.chars().position(|c| c == '6'), caret.find('^'));
    assert!(run(&["letters", "--language=en", &"a".repeat(20_000)], "").err.len() < 1000);
}

#[test]
fn no_escape_code_reaches_the_terminal() {
    for code in ["\u{1B}[2J", "\u{9B}2J", "\u{7}", "\u{202E}", "\u{200F}", "\u{61C}", "\u{2028}"] {
        let (word, option) = (format!("some{code}thing"), format!("--some{code}thing"));
        let rows = format!("{word}\n# {word}\n{word}: X\nX {word}\n{{\"{word}\": [10, 10]}}");
        for args in [
            &[&*word][..],
            &["score", &word],
            &["score", &option],
            &["score", "--rules", &word],
            &["score"],
            &["score", "--json"],
            &["letters", &word],
            &["letters", "--language", &word],
            &["letters", "--language=en", &word],
            &["letters", "--columns", &word, "-"],
        ] {
            let run = run(args, &rows);
            let shown = run.out + &run.err;
            assert!(shown.contains("some") && !shown.contains(code), "{args:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf_8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let path =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(OsStr::from_bytes(b"caf\xE9"));
    for (name, text, result) in
        [("score", "XXXXXXXXXXXX", "Final score: 300"), ("letters", "1: A", "a: 1")]
    {
        std::fs::write(&path, text).unwrap();
        assert!(
            finish(command(&[name.as_ref(), path.as_os_str()]).spawn().unwrap())
                .out
                .contains(result)
        );
    }
}
