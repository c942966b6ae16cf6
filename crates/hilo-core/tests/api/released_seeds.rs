//! A seed gives the table that it gave in the release.

use sha2::{Digest, Sha256};

use crate::{bytes, data, trained};

/// Each line is the `sha256sum` of what the release's `hilo train -o` wrote, and its flags. Lines are only ever added.
#[test]
fn every_tabular_learner_trains_the_released_bytes() {
    let digests = std::fs::read_to_string(data("release/digests.txt")).unwrap();
    for (wanted, flags) in digests.lines().map(|line| line.split_once("  ").unwrap()) {
        let digest: String = Sha256::digest(bytes(&trained(flags))).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(digest, wanted, "{flags}");
    }
    assert_eq!(digests.lines().count(), 228);
}

#[test]
fn slow_ten_million_streaks_train_the_released_bytes_though_values_decay_to_almost_nothing() {
    let bytes = bytes(&trained("--episodes 1e7 --mode streak --max-streak 5 --decks infinite"));
    assert!(String::from_utf8_lossy(&bytes).contains("e-323"));
    let digest = format!("{:x}", Sha256::digest(bytes));
    assert_eq!(digest, "8974a6ec27b178fc4fc922d7d58854bcf18c3c423ccba770594db45503acb437");
}
