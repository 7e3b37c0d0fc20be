//! Files as people keep them. Each row of a `.tsv` in `tests/fixtures` names one, and its right result.

use serde_json::Value;

use crate::{Run, run};

/// Whether `run` is this result: each card's total, after its label if that matters, or each tile's
/// points as `a=1` or its count as `a×9`. After `+says` come words that standard error must have.
fn is_right(command: &str, run: &Run, right: &str) -> bool {
    let (result, says) = right.split_once(" +says ").unwrap_or((right, ""));
    let is_result = match (command, result) {
        (_, "refused") => run.code > 0 && run.out.is_empty(),
        ("score", _) if result.contains('=') => run.code == 0 && run.cards() == result,
        ("score", _) => run.code == 0 && members(run, "total") == result,
        _ => {
            let table = serde_json::from_str(&run.out).unwrap_or_default();
            result.split(' ').all(|fact| has_fact(&table, fact))
        }
    };
    is_result && run.err.contains(says)
}

fn has_fact(table: &Value, fact: &str) -> bool {
    let (tile, number) = fact.split_once(['=', '×']).unwrap();
    let found = match tile {
        "blanks" => &table["?"]["count"],
        _ if fact.contains('×') => &table[tile]["count"],
        _ => table[tile].get("points").unwrap_or(&table[tile]),
    };
    found.as_u64() == Some(number.parse().unwrap())
}

fn members(run: &Run, key: &str) -> String {
    run.objects().iter().map(|it| it[key].to_string()).collect::<Vec<_>>().join(" ")
}

/// The command, the file, the arguments and the right results of each of the `count` rows of `name.tsv`.
fn rows(name: &str, count: usize) -> Vec<[String; 4]> {
    let table = std::fs::read_to_string(format!("tests/fixtures/{name}.tsv")).unwrap();
    let mut rows = Vec::new();
    for row in table.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let file = format!("tests/fixtures/{name}/{}", cells[1]);
        rows.push([cells[0].into(), file, cells[2].into(), cells[3].into()]);
    }
    assert_eq!(rows.len(), count);
    rows
}

#[test]
fn tables_and_layouts_give_their_right_results() {
    let mut wrong = Vec::new();
    for [command, file, options, right] in [rows("tables", 36), rows("layouts", 39)].concat() {
        let mut args = vec![&*command, "--json"];
        args.extend(options.split_whitespace());
        args.push(&file);
        let run = run(&args, "");
        if !right.split(" or ").any(|right| is_right(&command, &run, right)) {
            wrong.push(format!("{file}: {run:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn small_files_give_their_right_scores() {
    for [command, file, argument, right] in rows("files", 23) {
        let args = [&*command, "--json", &file, &argument];
        let run = run(&args[..if argument.is_empty() { 3 } else { 4 }], "");
        let totals = members(&run, if command == "score" { "total" } else { "score" });
        let found = if run.code == 0 { totals } else { totals + "refused" };
        assert!(right.split(" or ").any(|right| right == found), "{file}: {run:?}");
    }
}
