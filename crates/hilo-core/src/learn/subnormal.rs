//! Multiplication for values that may have decayed to almost nothing.
//!
//! The value of cashing out decays toward 0, and sticks at about 2e-323. Intel's processors take over a hundred cycles
//! to multiply such a subnormal number, which would make a streak train three times as slowly.

/// `factor * value`, to the bit.
#[inline(always)]
pub(super) fn times(factor: f64, value: f64) -> f64 {
    times_by(factor, value, |a, b| a * b)
}

#[inline(always)]
fn times_by(factor: f64, value: f64, multiply: impl Fn(f64, f64) -> f64) -> f64 {
    if value.is_subnormal() { in_steps(factor, value, multiply) } else { multiply(factor, value) }
}

/// A subnormal number's bits count its steps of 5e-324, and that count is an ordinary number.
#[cold]
fn in_steps(factor: f64, value: f64, multiply: impl Fn(f64, f64) -> f64) -> f64 {
    // Adding this rounds a smaller number to a whole one, and leaves that in the lowest bits.
    const WHOLE: f64 = (1_u64 << 52) as f64;
    let steps = value.abs().to_bits() as i64 as f64;
    let product = multiply(factor.abs(), steps);
    if !(0.0..WHOLE / 2.0).contains(&product) {
        return multiply(factor, value);
    }
    // A product that looks like a tie may have been rounded to one, so it is rounded again from the start.
    let is_tie = (product + WHOLE - WHOLE - product).abs() == 0.5;
    let rounded = if is_tie { steps.mul_add(factor.abs(), WHOLE) } else { product + WHOLE };
    let size = f64::from_bits(rounded.to_bits() - WHOLE.to_bits());
    if factor.is_sign_negative() == value.is_sign_negative() { size } else { -size }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::random::{Purpose, Rng};

    #[test]
    fn a_stuck_value_is_updated_and_looked_ahead_to_without_multiplying_a_subnormal_number() {
        let multiply = |a: f64, b: f64| {
            assert!(![a, b, a * b].into_iter().any(f64::is_subnormal), "{a:e} × {b:e}");
            a * b
        };
        for alpha in [0.01, 0.1, 0.25, 0.5] {
            let stuck = (0..100_000).fold(1.0, |value: f64, _| value + alpha * (0.0 - value));
            assert!(stuck.is_subnormal());
            assert_eq!(stuck + times_by(alpha, 0.0 - stuck, multiply), stuck);
            assert_eq!(times_by(0.9 * 12.0, stuck, multiply), 0.9 * 12.0 * stuck);
        }
    }

    #[test]
    fn the_product_has_the_bits_of_plain_multiplication() {
        let mut rng = Rng::new(0, Purpose::Training, 0);
        for steps in (0..200).chain((8..52).flat_map(|power| [1 << power, (1 << power) * 2 - 1])) {
            let drawn: Vec<f64> = (0..50).map(|_| rng.fraction() * 13.0).collect();
            for factor in [0.0, 0.1, -0.1, 0.3, 0.5, 1.0, 1.5, 1e300].into_iter().chain(drawn) {
                for value in [f64::from_bits(steps), -f64::from_bits(steps)] {
                    assert_eq!(times(factor, value).to_bits(), (factor * value).to_bits(), "{factor} × {value:e}");
                }
            }
        }
    }
}
