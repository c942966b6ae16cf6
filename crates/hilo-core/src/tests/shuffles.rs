//! The random streams are fair, and the same in every release.

use std::collections::HashMap;

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::settings;
use crate::game::Shoe;
use crate::game::random::{Purpose, Rng, Shuffler};

fn dealt(rules: &str, purpose: Purpose, episode: u64, count: usize) -> Vec<u16> {
    let mut shoe = Shoe::new(&settings(rules).rules().unwrap());
    shoe.start(Shuffler::new(7, purpose, episode));
    shoe.first(count).to_vec()
}

#[test]
fn every_order_is_as_likely_as_any_other() {
    for (ranks, orders) in [(3, 6), (5, 120), (6, 720)] {
        let mut shoe = Shoe::new(&settings(&format!("ranks={ranks} suits=1 paytable=even")).rules().unwrap());
        let mut counts: HashMap<Vec<u16>, f64> = HashMap::new();
        for episode in 0..orders * 100 {
            shoe.start(Shuffler::new(0, Purpose::Training, episode));
            *counts.entry(shoe.first(ranks).to_vec()).or_default() += 1.0;
        }
        let statistic: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        assert_eq!(counts.len() as u64, orders);
        assert!(ChiSquared::new(orders as f64 - 1.0).unwrap().cdf(statistic) < 0.999, "{ranks} cards: {statistic}");
    }
}

#[test]
fn dealing_card_by_card_gives_the_same_order_as_dealing_at_once() {
    let mut shoe = Shoe::new(&crate::Rules::default());
    shoe.start(Shuffler::new(7, Purpose::Training, 3));
    let one_by_one: Vec<u16> = (1..=52).map(|count| shoe.first(count)[count - 1]).collect();
    assert_eq!(one_by_one, dealt("", Purpose::Training, 3, 52));
    assert_ne!(one_by_one, dealt("", Purpose::Simulation, 3, 52));
}

#[test]
fn flags_are_set_as_often_as_asked() {
    let mut rng = Rng::new(0, Purpose::Training, 0);
    for chance in [0.0, 0.003, 0.1, 0.5, 0.97] {
        let set: u32 = (0..10_000).map(|_| rng.flags((chance * 2_f64.powi(64)) as u64).count_ones()).sum();
        let (share, error) = (f64::from(set) / 640_000.0, (chance * (1.0 - chance) / 640_000.0_f64).sqrt());
        assert!((share - chance).abs() <= 4.0 * error, "asked for {chance}, got {share}");
    }
}

/// The figures come from a separate program. If this fails, seeds no longer give the agents that they gave.
#[test]
fn the_streams_never_change() {
    assert_eq!(dealt("", Purpose::Training, 3, 8), [11, 12, 5, 9, 9, 11, 3, 12]);
    assert_eq!(dealt("decks=infinite", Purpose::Play, 0, 8), [9, 9, 12, 6, 7, 1, 8, 1]);
    assert_eq!(Rng::new(7, Purpose::Training, 3).flags(u64::MAX / 10), 0x8_0080_0040_0048);
}
