//! Reads a column of counts or percentages, with a decimal point or a decimal comma.

/// Whether `cell` is a number in either style.
pub fn is_number(cell: &str) -> bool {
    parse(cell, '.').or(parse(cell, ',')).is_some()
}

/// Reads cells that are each a number. The whole column decides whether `1,234` is over a thousand.
pub fn read_column(cells: &[&str]) -> Result<Vec<f64>, String> {
    let percentages = cells.iter().filter(|cell| cell.ends_with('%')).count();
    let is_bare =
        |cell: &&&str| !cell.ends_with('%') && cell.contains(|c| ('1'..='9').contains(&c));
    if let Some(bare) = cells.iter().find(is_bare).filter(|_| percentages > 0) {
        return Err(format!("{bare} has no % sign, and other numbers do; write them all alike"));
    }
    let all = |mark| cells.iter().map(|cell| parse(cell, mark)).collect::<Option<Vec<_>>>();
    match (all('.'), all(',')) {
        (Some(numbers), None) | (None, Some(numbers)) => Ok(numbers),
        (Some(a), Some(b)) if have_same_shares(&a, &b) => Ok(a),
        (Some(_), Some(_)) => {
            let cell = cells.iter().find(|cell| cell.contains(['.', ','])).unwrap_or(&"");
            Err(format!(
                "{cell} may have decimals or thousands; take out the marks between thousands, \
                 or give every number its decimals"
            ))
        }
        (None, None) => Err("some numbers have a decimal point and some a decimal comma".into()),
    }
}

fn have_same_shares(a: &[f64], b: &[f64]) -> bool {
    let (total_a, total_b) = (a.iter().sum::<f64>(), b.iter().sum::<f64>());
    a == b || a.iter().zip(b).all(|(a, b)| (a / total_a - b / total_b).abs() < 1e-9)
}

fn parse(cell: &str, decimal_mark: char) -> Option<f64> {
    let number = cell.strip_suffix('%').unwrap_or(cell).trim_end();
    let (whole, decimals) = number.split_once(decimal_mark).unwrap_or((number, ""));
    let groups: Vec<_> = whole.split(|c: char| ".,'’".contains(c) || c.is_whitespace()).collect();
    if let [first, thousands @ ..] = groups.as_slice()
        && !thousands.is_empty()
    {
        let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        if cell.ends_with('%') || !starts_well || thousands.iter().any(|it| it.len() != 3) {
            return None;
        }
    }
    let plain = match decimals {
        "" => groups.concat(),
        _ => format!("{}.{decimals}", groups.concat()),
    };
    // The upper limit keeps every sum finite.
    plain.parse().ok().filter(|number| (0.0..1e30).contains(number))
}
