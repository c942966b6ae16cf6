//! Large allocations, which must fail with an error and not abort.

use crate::error::{Error, Result};
use crate::words::grouped;

pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).map_err(|_| {
        let megabytes = grouped((length as u64 * size_of::<T>() as u64).div_ceil(1 << 20));
        Error::TooLarge(format!(
            "this machine has no further {megabytes} MB to give. Use a smaller game, or fewer jobs."
        ))
    })?;
    items.resize(length, value);
    Ok(items)
}
