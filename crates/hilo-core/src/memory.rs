//! Large allocations, which must fail with an error and not abort.

use crate::error::{Result, too_large};

/// If the value is 0, its pages take no memory until they are written, and the threads that write them share that work.
pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    reserved::<T>(length).map(drop).map(|()| vec![value; length])
}

/// Like [`filled`], for items that cannot be cloned.
pub(crate) fn filled_with<T>(make: impl FnMut() -> T, length: usize) -> Result<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize_with(length, make);
    Ok(items)
}

fn reserved<T>(length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).map_err(|_| {
        let megabytes = (length as u64 * size_of::<T>() as u64).div_ceil(1 << 20);
        too_large!("out-of-memory", megabytes)
    })?;
    Ok(items)
}
