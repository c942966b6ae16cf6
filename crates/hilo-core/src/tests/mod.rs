//! Tests that need to stack the deck or look at the random streams.

mod bankrolls;
mod brute_force;
mod matches;
mod planner;
mod sheets;
mod shortcuts;
mod shuffles;
mod verdicts;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{Observe, Rules, Settings, Ties};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Config::default() }
}

/// Settings from `name=value` words.
pub(crate) fn settings(words: &str) -> Settings {
    let pairs = words.split_whitespace().map(|word| word.split_once('=').unwrap());
    pairs.fold(Settings::new(), |settings, (name, value)| settings.with(name, value).unwrap())
}

/// Any flat game or streak whose orders of cards can all be played.
fn small_game(is_streak: bool) -> impl Strategy<Value = Rules> {
    let odds = || prop::collection::vec(prop_oneof![1 => Just(0.0), 6 => 1.0..4.0], 5);
    let shoes = prop::sample::select(vec![
        (2, "suits=3", 6),
        (2, "suits=2 decks=2", 7),
        (3, "suits=1", 3),
        (3, "suits=2", 6),
        (3, "suits=3", 6),
        (4, "suits=2", 6),
        (5, "suits=1", 5),
        (5, "suits=2", 5),
        (2, "suit_order=hcsd", 4),
        (3, "suits=2 decks=infinite", 5),
    ]);
    let table = (odds(), odds(), prop::option::weighted(0.3, 2.0..9.0), any::<bool>());
    let streak = (1..7_usize, prop::option::weighted(0.4, prop::collection::vec(0.0..6.0, 6)));
    let options = (prop::sample::select(Ties::ALL), prop::bool::weighted(0.3), any::<bool>(), 0..3_usize);
    let live = prop::option::weighted(
        0.3,
        (prop::sample::select(vec![0.4, 0.97, 1.2]), prop::sample::select(vec![0.0, 0.01, 0.25])),
    );
    let limits = (prop::option::weighted(0.3, 0..3_usize), prop::option::weighted(0.3, 1.5..8.0));
    (shoes, table, streak, options, live, limits, prop::collection::vec(-2..3, 5)).prop_filter_map(
        "no call is offered",
        move |(shoe, table, streak, options, live, (skips, cap), tags)| {
            let ((ranks, shoe, deepest), (high, low, same, is_even)) = (shoe, table);
            let ((wins, ladder), (ties, skip, has_more, shallower)) = (streak, options);
            let mut settings =
                settings(&format!("{shoe} ranks={ranks} ties={ties} deal={}", (deepest - shallower).max(2)));
            let table = if is_even {
                "even".into()
            } else {
                format!("{{high = {:?}, low = {:?}}}", &high[..ranks], &low[..ranks])
            };
            match live.filter(|_| !is_streak || ladder.is_none()) {
                Some((rtp, step)) => {
                    settings = settings.with("live_odds", rtp).unwrap().with("odds_step", step).unwrap();
                    // The tags play no part in the odds, so they can serve as a coin.
                    settings.set("edge", if is_streak && tags[0] >= 0 { "once" } else { "each" }).unwrap();
                }
                None => settings.set("paytable", table).unwrap(),
            }
            settings.set("skip", skip || is_streak && skips.is_some()).unwrap();
            settings.set("tags", format!("{:?}", &tags[..ranks])).unwrap();
            if is_streak {
                settings.set_json("max_skips", &skips.into()).unwrap();
                settings.set_json("max_win", &cap.into()).unwrap();
            }
            settings.set_json("same_odds", &same.into()).unwrap();
            let extras = match (is_streak, ladder) {
                (false, _) => vec![if has_more { ("stakes", "0.5,3".into()) } else { ("stake", "2".into()) }],
                (true, Some(ladder)) => {
                    vec![("mode", "streak".into()), ("stake", "2".into()), ("ladder", format!("{:?}", &ladder[..wins]))]
                }
                (true, None) => vec![
                    ("mode", "streak".into()),
                    ("stake", "2".into()),
                    ("max_streak", if has_more { "none".into() } else { wins.to_string() }),
                ],
            };
            extras.into_iter().for_each(|(name, value): (&str, String)| settings.set(name, value).unwrap());
            settings.rules().ok()
        },
    )
}

/// From a few bytes up to 64 kB, at which a small game gets every kind of bound.
fn too_little_memory() -> impl Strategy<Value = u64> {
    (4.0..16.0).prop_map(|power: f64| power.exp2() as u64)
}

/// The observation if the game has it, and else the nearest that it has.
fn possible(rules: &Rules, observe: Observe) -> Observe {
    if rules.check_observe(observe).is_ok() { observe } else { Observe::Counts }
}

fn any_game() -> impl Strategy<Value = Rules> {
    prop_oneof![small_game(false), small_game(true)]
}
