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
fn slow_a_value_that_decays_to_almost_nothing_is_rounded_to_zero() {
    let agent = trained("--episodes 1e7 --mode streak --max-streak 5 --decks infinite");
    let values = agent.player().values(&agent.view().situations().collect::<Vec<_>>());
    assert!(values.contains(&0.0) && !values.iter().any(|value| value.is_subnormal()));
    assert_eq!(
        format!("{:x}", Sha256::digest(bytes(&agent))),
        "5d6bc8f20b58a8d69ed1767fee06497c7eb20813331a2d8e14d9621c8b08b041"
    );
}
