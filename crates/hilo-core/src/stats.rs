//! Means and their errors.

use statrs::distribution::{ContinuousCDF, StudentsT};

pub(crate) fn mean(sample: &[f64]) -> f64 {
    sample.iter().sum::<f64>() / sample.len() as f64
}

/// `None` for fewer than two values.
pub(crate) fn standard_deviation(sample: &[f64]) -> Option<f64> {
    let centre = mean(sample);
    let squares: f64 = sample.iter().map(|value| (value - centre).powi(2)).sum();
    (sample.len() > 1).then(|| (squares / (sample.len() - 1) as f64).sqrt())
}

pub(crate) fn standard_error(sample: &[f64]) -> Option<f64> {
    Some(standard_deviation(sample)? / (sample.len() as f64).sqrt())
}

/// Student's 95% interval for the mean, widened by a standard error that all the values share.
pub(crate) fn interval(sample: &[f64], shared_error: f64) -> Option<[f64; 2]> {
    let error = standard_error(sample)?;
    let t = StudentsT::new(0.0, 1.0, (sample.len() - 1) as f64).ok()?.inverse_cdf(0.975);
    let reach = (t * error).hypot(1.96 * shared_error);
    Some([mean(sample) - reach, mean(sample) + reach])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_uses_the_tabled_value_of_t() {
        // Five values have four degrees of freedom, for which tables give 2.776.
        let [low, high] = interval(&[1.0, 2.0, 3.0, 4.0, 5.0], 0.0).unwrap();
        assert!(((high - low) / 2.0 - 2.776 * 0.5_f64.sqrt()).abs() < 1e-3);
        assert_eq!(interval(&[1.0], 0.0), None);
    }
}
