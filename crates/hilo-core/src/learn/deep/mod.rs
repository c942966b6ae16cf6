//! Networks. Any build can open and play one; training needs the cargo feature `deep`.

#[cfg(feature = "deep")]
mod deep_sarsa;
#[cfg(feature = "deep")]
mod dqn;
#[cfg(feature = "deep")]
mod fit;
mod network;
#[cfg(feature = "deep")]
mod rounds;

pub(crate) use network::{Network, NetworkSettings};
#[cfg(feature = "deep")]
pub(super) use rounds::train;

use super::Algorithm;
use crate::error::{Result, require};

pub(super) fn require_feature(algorithm: Algorithm) -> Result<()> {
    require!(
        cfg!(feature = "deep") || !algorithm.is_deep(),
        "this build can play a network but not train one with {algorithm}. From the source folder, install it with the feature: \
         `cargo install --locked --path crates/hilo-cli --features deep`, or for Python \
         `MATURIN_PEP517_ARGS=\"--features deep\" pip install .`"
    );
    Ok(())
}

#[cfg(not(feature = "deep"))]
pub(super) fn train(
    _: &mut Network,
    _: &crate::game::View,
    learning: &super::Learning,
    _: std::ops::Range<u64>,
    _: Option<&mut super::Trace>,
) -> Result<()> {
    require_feature(learning.algorithm)
}
