//! Large allocations, which must fail with an error and not abort.

use crate::error::{Result, too_large};

pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize(length, value);
    Ok(items)
}

/// Like [`filled`], for items that cannot be cloned.
pub(crate) fn filled_with<T>(make: impl FnMut() -> T, length: usize) -> Result<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize_with(length, make);
    Ok(items)
}

/// Its pages take no memory until they are written.
pub(crate) fn zeros(length: usize) -> Result<Vec<u64>> {
    reserved::<u64>(length).map(drop).map(|()| vec![0; length])
}

fn reserved<T>(length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).map_err(|_| {
        let megabytes = (length as u64 * size_of::<T>() as u64).div_ceil(1 << 20);
        too_large!("out-of-memory", megabytes)
    })?;
    Ok(items)
}
