//! Long division, because a Cortex-M0 would need a library routine to divide.

/// The quotient and the remainder. `divisor` must be 1 to 2³¹.
pub fn divide(dividend: u32, divisor: u32) -> (u32, u32) {
    let (mut quotient, mut remainder) = (0_u32, 0_u32);
    for bit in (0..u32::BITS).rev() {
        remainder = (remainder << 1) | ((dividend >> bit) & 1);
        if remainder >= divisor {
            remainder -= divisor;
            quotient |= 1 << bit;
        }
    }
    (quotient, remainder)
}

/// The items of a slice. Use it where the slice's own iterator would need a division, which it does
/// to find its length.
pub fn each<T>(items: &[T]) -> impl Iterator<Item = &T> + Clone {
    (0..items.len()).filter_map(|index| items.get(index))
}

#[test]
fn it_agrees_with_the_operators() {
    let edges = [1, 2, 3, 10, 100, 255, 4096, 65_535, (1 << 31) - 1, 1 << 31];
    for dividend in (0..300).chain(edges).chain([u32::MAX]) {
        for divisor in edges {
            assert_eq!(divide(dividend, divisor), (dividend / divisor, dividend % divisor));
        }
    }
}
