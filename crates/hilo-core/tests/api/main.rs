//! The library as its users meet it. One test program keeps the build short.

mod advisor;
mod agent_files;
mod as_seen;
mod bad_input;
mod bounds;
mod builders;
mod casino_rules;
mod columns;
mod comparisons;
mod designers;
mod estimates;
mod infinite_shoes;
mod lab;
mod ladders;
mod large_shoes;
mod learning;
mod linear;
mod networks;
mod next_steps;
mod overlaps;
mod paytable_styles;
mod paytables;
mod planner;
mod players;
mod policies;
mod policy_gradient;
mod prices;
mod reference_values;
mod released_seeds;
mod stopping;
mod true_values;
mod workbooks;

use std::path::PathBuf;

use hilo_core::study::{ChanceOptions, Claim, Grade, GradeOptions, PriceOptions, grade, verdict};
use hilo_core::{Agent, Control, Language, Message, Observe, Result, Rules, Settings};

/// In English.
trait Said {
    fn said(&self) -> String;
}

impl Said for Message {
    fn said(&self) -> String {
        self.in_language(Language::English)
    }
}

impl Said for [Message] {
    fn said(&self) -> String {
        Message::sentences(self).said()
    }
}

impl Said for [Claim] {
    fn said(&self) -> String {
        verdict(self).said()
    }
}

fn against(observe: impl Into<Option<Observe>>) -> PriceOptions {
    PriceOptions { against: observe.into(), ..PriceOptions::default() }
}

fn showing(seen: &[&str], card: &str) -> ChanceOptions {
    ChanceOptions {
        seen: seen.iter().map(|&name| name.into()).collect(),
        card: Some(card.into()),
        ..Default::default()
    }
}

fn data(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/data", name].iter().collect()
}

/// Settings from flags as they are typed. A paytable's path is taken from the test data.
fn try_settings(flags: &str) -> Result<Settings> {
    flags.split("--").skip(1).try_fold(Settings::new(), |settings, flag| match flag.trim().split_once(' ') {
        Some(("rules", preset)) => Settings::load(preset),
        Some(("paytable", path)) if path.starts_with("paytables/") => settings.with("paytable", data(path).display()),
        Some((name, value)) => settings.with(name, value),
        None => settings.with(flag, true),
    })
}

fn settings(flags: &str) -> Settings {
    try_settings(flags).unwrap()
}

fn rules(flags: &str) -> Rules {
    settings(flags).rules().unwrap()
}

fn trained(flags: &str) -> Agent {
    let settings = settings(flags);
    let mut agent = settings.agent().unwrap();
    agent.train(settings.episodes(), &Control::default()).unwrap();
    agent
}

fn graded(agent: &Agent, rules: &Rules, simulate: Option<u64>) -> Grade {
    let options = GradeOptions { simulate, ..GradeOptions::default() };
    grade(rules, &agent.player_in(rules).unwrap(), options, &Control::default()).unwrap()
}

fn earns(agent: &Agent) -> f64 {
    graded(agent, agent.rules(), None).agent.per_episode
}

fn bytes(agent: &Agent) -> Vec<u8> {
    let mut bytes = Vec::new();
    agent.write(&mut bytes).unwrap();
    bytes
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    // PROPTEST_CASES raises the count, for a longer fuzz.
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let rng_seed = proptest::test_runner::RngSeed::Fixed(52);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

#[track_caller]
fn assert_close(got: f64, wanted: f64, tolerance: f64) {
    assert!((got - wanted).abs() <= tolerance, "{got} is not within {tolerance} of {wanted}");
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, causes: &[&str]) {
    let Err(error) = result else { panic!("it was not refused for {causes:?}") };
    assert!(matches!(error, hilo_core::Error::Input(_) | hilo_core::Error::TooLarge(_)), "{error:?}");
    assert!(causes.iter().all(|cause| error.to_string().contains(cause)), "{error} does not name {causes:?}");
}
