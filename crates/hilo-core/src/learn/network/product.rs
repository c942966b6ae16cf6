//! The matrix products of a gradient step.

use ndarray::linalg::general_mat_mul;
use ndarray::{ArrayView2, ArrayViewMut2};

/// Writes a × b into `product`, row by row.
pub(super) fn multiply(a: ArrayView2<f32>, b: ArrayView2<f32>, product: &mut Vec<f32>) {
    product.resize(a.nrows() * b.ncols(), 0.0);
    if cfg!(target_family = "wasm") {
        return skipping_zeros(a, b, product);
    }
    let mut product = ArrayViewMut2::from_shape((a.nrows(), b.ncols()), product).expect("the rows are whole");
    general_mat_mul(1.0, &a, &b, 0.0, &mut product);
}

/// Half of the units are off, and all but one of the cards' flags. WebAssembly's vectors are so narrow that leaving
/// those out trains about twice as fast as the library's product does.
fn skipping_zeros(a: ArrayView2<f32>, b: ArrayView2<f32>, product: &mut [f32]) {
    let (width, b) = (b.ncols(), b.as_standard_layout());
    let (b, mut terms) = (b.as_slice().expect("it is in standard layout"), vec![(0, 0.0); a.ncols()]);
    for (factors, row) in a.rows().into_iter().zip(product.chunks_exact_mut(width)) {
        let mut count = 0;
        for place in 0..factors.len() {
            terms[count] = (place * width, factors[place]);
            // Every bit but the sign is 0 in a zero, and comparing bits is quicker than comparing floats.
            count += usize::from(factors[place].to_bits() << 1 != 0);
        }
        let done = sum_columns::<32>(&terms[..count], b, row, 0);
        let done = sum_columns::<24>(&terms[..count], b, row, done);
        let done = sum_columns::<16>(&terms[..count], b, row, done);
        let done = sum_columns::<8>(&terms[..count], b, row, done);
        sum_columns::<1>(&terms[..count], b, row, done);
    }
}

/// Fills in a row from column `first` on, in groups whose sums fit in registers, and gives the first column that is
/// left. Each term is where a row of `b` starts, and its factor.
fn sum_columns<const GROUP: usize>(terms: &[(usize, f32)], b: &[f32], row: &mut [f32], mut first: usize) -> usize {
    for group in row[first..].as_chunks_mut::<GROUP>().0 {
        let (mut sums, b) = ([0.0; GROUP], &b[first..]);
        // No term starts later than this. Saying so lets the compiler drop two bounds checks from the loop.
        let last = b.len().checked_sub(GROUP).expect("the last row of b has this group");
        for &(start, factor) in terms {
            sums.iter_mut().zip(&b[start.min(last)..][..GROUP]).for_each(|(sum, entry)| *sum += factor * entry);
        }
        (*group, first) = (sums, first + GROUP);
    }
    first
}

#[cfg(test)]
mod tests {
    use ndarray::Array2;

    #[test]
    fn skipping_zeros_gives_the_librarys_product() {
        // Small whole numbers make both sums exact. These widths take a group of each size.
        let a = Array2::from_shape_fn((5, 7), |(row, column)| ((row * 3 + column) % 4) as f32 - 1.0);
        for width in [1, 43, 50, 91] {
            let b = Array2::from_shape_fn((width, 5), |(row, column)| ((row * 5 + column * 2) % 7) as f32);
            let mut product = vec![f32::NAN; 7 * width];
            super::skipping_zeros(a.t(), b.t(), &mut product);
            assert_eq!(product, a.t().dot(&b.t()).iter().copied().collect::<Vec<_>>());
        }
    }
}
