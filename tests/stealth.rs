//! All 30 rows of the four truth tables.

use tallykit::stealth::{self, Actions};

/// The rows for which `rule` holds, each as its arguments in binary.
fn true_rows<const N: usize>(rule: impl Fn([bool; N]) -> bool) -> Vec<String> {
    (0..1 << N)
        .map(|row| format!("{row:0N$b}"))
        .filter(|row| rule(std::array::from_fn(|i| row.as_bytes()[i] == b'1')))
        .collect()
}

#[test]
fn each_rule_holds_in_exactly_its_rows() {
    assert_eq!(true_rows(|[k]| stealth::can_fast_attack(k)), ["0"]);
    assert_eq!(
        true_rows(|[k, a, p]| stealth::can_spy(k, a, p)),
        ["001", "010", "011", "100", "101", "110", "111"]
    );
    assert_eq!(true_rows(|[a, p]| stealth::can_signal_prisoner(a, p)), ["01"]);
    assert_eq!(
        true_rows(|[k, a, p, d]| stealth::can_free_prisoner(k, a, p, d)),
        ["0001", "0010", "0011", "1001", "1011"]
    );
}

#[test]
fn the_set_agrees_with_the_four_rules() {
    let rows = |action| true_rows(|[k, a, p, d]| stealth::actions(k, a, p, d).contains(action));
    assert_eq!(rows(Actions::FAST_ATTACK), true_rows(|[k, _, _, _]| stealth::can_fast_attack(k)));
    assert_eq!(rows(Actions::SPY), true_rows(|[k, a, p, _]| stealth::can_spy(k, a, p)));
    assert_eq!(
        rows(Actions::SIGNAL_PRISONER),
        true_rows(|[_, a, p, _]| stealth::can_signal_prisoner(a, p))
    );
    assert_eq!(
        rows(Actions::FREE_PRISONER),
        true_rows(|[k, a, p, d]| stealth::can_free_prisoner(k, a, p, d))
    );
    assert_eq!(rows(Actions::FAST_ATTACK | Actions::FREE_PRISONER), ["0001", "0010", "0011"]);
    assert_eq!(Actions::SPY | Actions::SPY, Actions::SPY);
}
