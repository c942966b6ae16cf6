//! What the second release, e698831, added to the interface.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use hilo_core::study::{
    Advice, Audit, Band, Baseline, CashOutChart, Chance, Claim, Comparison, CurveMean, CurvePoint, Finding,
    FindingKind, Formula, Grade, GradeOptions, Group, Inspection, Kelly, MapCell, Move, NextStep, Oracle, PerStake,
    Plan, PolicyMap, Position, Price, Proportion, QError, Rating, Remedy, Review, Risk, Run, SideBetReturn, Situations,
    Solution, Stage, Strategy, System, Term, Unit, Value, Wager, Zone, audit_cashing_out, chance_after, grade_agent,
    grade_with_memory, next_step, q_star, situations, system,
};
use hilo_core::{
    Ace, ActionSet, Agent, Algorithm, Call, Column, Control, Decks, Episode, Error, Given, Learning, LearningBuilder,
    Mode, Observe, Odds, OddsFormat, Outcome, Paytable, Player, PolicyWithMemory, Progress, Result, Rules,
    RulesBuilder, Schedule, Setting, Settings, SideBets, Situation, StepSize, TableFile, Ties, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

/// A variant has at least these fields.
macro_rules! variant {
    ($enum:ident::$variant:ident; $($name:ident: $kind:ty,)+) => {
        const _: fn($enum) -> Option<($($kind,)+)> =
            |item| if let $enum::$variant { $($name,)+ .. } = item { Some(($($name,)+)) } else { None };
    };
}

/// A policy with memory needs these three methods and no more.
struct Outside;

impl PolicyWithMemory for Outside {
    fn observe(&self) -> Observe {
        Observe::Card
    }

    fn reset(&mut self, _: usize) -> Result<()> {
        Ok(())
    }

    fn decide(&mut self, _: &[Situation], _: &[bool], _: &mut [f64]) -> Result<()> {
        Ok(())
    }
}

const _: &dyn PolicyWithMemory = &Outside;

implements!(Ace: DeserializeOwned);

const _: fn(&Rules, &Learning, Given, &[f64]) -> Result<Agent> = Agent::from_rows;
const _: fn(&Agent) -> Option<Given> = Agent::given;
const _: fn(&Agent) -> bool = Agent::is_solved;

implements!(Algorithm: DeserializeOwned);
const _: fn(Algorithm) -> bool = Algorithm::is_linear;
const _: fn(Algorithm) -> bool = Algorithm::is_tabular;
const _: &[Algorithm] = &[Algorithm::LinearSarsa, Algorithm::LeastSquares];

implements!(Call: DeserializeOwned);

implements!(Column: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Column] = Column::ALL;
const _: &[&str] = Column::NAMES;
const _: fn(Column) -> &'static str = Column::name;
const _: &[Column] = &[Column::Card, Column::High, Column::Low, Column::Same, Column::Other];

implements!(Decks: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync + From<usize>);
const _: fn(usize) -> Decks = Decks::Finite;
const _: &[Decks] = &[Decks::Infinite];

const _: fn(&Episode) -> Option<usize> = Episode::previous_card;

implements!(Given: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
const _: &[Given] = &[Given::Values, Given::Chances];

const _: fn() -> LearningBuilder = Learning::builder;

implements!(LearningBuilder: Clone + Debug + Default + Send + Sync);
const _: fn(&LearningBuilder, &Rules) -> Result<Learning> = LearningBuilder::build;
const _: fn(LearningBuilder, Algorithm) -> LearningBuilder = LearningBuilder::algorithm;
const _: fn(LearningBuilder, Observe) -> LearningBuilder = LearningBuilder::observe;
const _: fn(LearningBuilder, u64) -> LearningBuilder = LearningBuilder::episodes;
const _: fn(LearningBuilder, StepSize) -> LearningBuilder = LearningBuilder::alpha;
const _: fn(LearningBuilder, f64) -> LearningBuilder = LearningBuilder::gamma;
const _: fn(LearningBuilder, Schedule) -> LearningBuilder = LearningBuilder::epsilon;
const _: fn(LearningBuilder, f64) -> LearningBuilder = LearningBuilder::initial_q;
const _: fn(LearningBuilder, f64) -> LearningBuilder = LearningBuilder::trace_decay;
const _: fn(LearningBuilder, u64) -> LearningBuilder = LearningBuilder::seed;
const _: fn(LearningBuilder, Vec<usize>) -> LearningBuilder = LearningBuilder::hidden;
const _: fn(LearningBuilder, Schedule) -> LearningBuilder = LearningBuilder::learning_rate;
const _: fn(LearningBuilder, usize) -> LearningBuilder = LearningBuilder::batch_size;
const _: fn(LearningBuilder, usize) -> LearningBuilder = LearningBuilder::replay_size;
const _: fn(LearningBuilder, usize) -> LearningBuilder = LearningBuilder::target_every;

implements!(Mode: DeserializeOwned);

implements!(Observe: DeserializeOwned);
const _: &[Observe] = &[Observe::RunningCount];

const _: fn(Vec<f64>, Vec<f64>) -> Odds = Odds::new;

implements!(OddsFormat: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[OddsFormat] = OddsFormat::ALL;
const _: &[&str] = OddsFormat::NAMES;
const _: fn(OddsFormat) -> &'static str = OddsFormat::name;
const _: &[OddsFormat] = &[OddsFormat::Decimal, OddsFormat::Net];

implements!(Outcome: DeserializeOwned);

implements!(Paytable: Clone + Debug + PartialEq + Send + Serialize + Sync + From<Odds>);
const _: fn(Odds) -> Paytable = Paytable::Custom;
const _: &[Paytable] = &[Paytable::Classic, Paytable::Even];

const _: fn(&Progress) -> f64 = Progress::share;
fields! { Progress; part: f64, }

const _: fn(&'static Rules) -> Option<&'static [i32]> = Rules::tags;
const _: fn(&Rules) -> i32 = Rules::lowest_count;
const _: fn(&Rules, i32, usize) -> i32 = Rules::true_count;
const _: fn(&Rules) -> Observe = Rules::default_observe;
const _: fn(&Rules, Observe) -> Result<()> = Rules::check_observe;
const _: fn(&Rules) -> Option<usize> = Rules::max_skips;
const _: fn(&Rules) -> Option<f64> = Rules::max_win;
const _: fn() -> RulesBuilder = Rules::builder;
const _: fn(&Rules) -> RulesBuilder = Rules::to_builder;

implements!(RulesBuilder: Clone + Debug + Default + Send + Sync);
const _: fn(RulesBuilder, &str, &[u8]) -> RulesBuilder = RulesBuilder::paytable_file;
const _: fn(&RulesBuilder) -> Result<Rules> = RulesBuilder::build;
const _: fn(RulesBuilder, Option<usize>) -> RulesBuilder = RulesBuilder::ranks;
const _: fn(RulesBuilder, Option<Vec<String>>) -> RulesBuilder = RulesBuilder::rank_names;
const _: fn(RulesBuilder, usize) -> RulesBuilder = RulesBuilder::suits;
const _: fn(RulesBuilder, Decks) -> RulesBuilder = RulesBuilder::decks;
const _: fn(RulesBuilder, Option<Ace>) -> RulesBuilder = RulesBuilder::ace;
const _: fn(RulesBuilder, Option<String>) -> RulesBuilder = RulesBuilder::suit_order;
const _: fn(RulesBuilder, Option<usize>) -> RulesBuilder = RulesBuilder::deal;
const _: fn(RulesBuilder, Ties) -> RulesBuilder = RulesBuilder::ties;
const _: fn(RulesBuilder, Option<f64>) -> RulesBuilder = RulesBuilder::same_odds;
const _: fn(RulesBuilder, bool) -> RulesBuilder = RulesBuilder::skip;
const _: fn(RulesBuilder, Paytable) -> RulesBuilder = RulesBuilder::paytable;
const _: fn(RulesBuilder, Option<f64>) -> RulesBuilder = RulesBuilder::live_odds;
const _: fn(RulesBuilder, Option<f64>) -> RulesBuilder = RulesBuilder::odds_step;
const _: fn(RulesBuilder, OddsFormat) -> RulesBuilder = RulesBuilder::odds_format;
const _: fn(RulesBuilder, Option<String>) -> RulesBuilder = RulesBuilder::sheet;
const _: fn(RulesBuilder, Option<Vec<Column>>) -> RulesBuilder = RulesBuilder::columns;
const _: fn(RulesBuilder, Option<SideBets>) -> RulesBuilder = RulesBuilder::side_bets;
const _: fn(RulesBuilder, Option<Vec<i32>>) -> RulesBuilder = RulesBuilder::tags;
const _: fn(RulesBuilder, f64) -> RulesBuilder = RulesBuilder::stake;
const _: fn(RulesBuilder, Option<Vec<f64>>) -> RulesBuilder = RulesBuilder::stakes;
const _: fn(RulesBuilder, Mode) -> RulesBuilder = RulesBuilder::mode;
const _: fn(RulesBuilder, Option<usize>) -> RulesBuilder = RulesBuilder::max_streak;
const _: fn(RulesBuilder, Option<Vec<f64>>) -> RulesBuilder = RulesBuilder::ladder;
const _: fn(RulesBuilder, Option<usize>) -> RulesBuilder = RulesBuilder::max_skips;
const _: fn(RulesBuilder, Option<f64>) -> RulesBuilder = RulesBuilder::max_win;
const _: fn(RulesBuilder, Option<f64>) -> RulesBuilder = RulesBuilder::bankroll;
const _: fn(RulesBuilder, Option<f64>) -> RulesBuilder = RulesBuilder::goal;
const _: fn(RulesBuilder, Option<usize>) -> RulesBuilder = RulesBuilder::max_hands;

implements!(Schedule: Clone + Copy + Debug + Display + PartialEq + Send + Serialize + Sync + From<f64>);
const _: fn(f64) -> Schedule = Schedule::constant;
const _: fn(f64, f64, u64) -> Schedule = Schedule::linear;
fields! { Schedule; from: f64, to: f64, episodes: u64, }

const _: fn(&'static Setting) -> &'static str = Setting::meaning;

const _: fn(Settings, &str, &[u8]) -> Settings = Settings::with_paytable_file;
const _: fn(&str, &[u8]) -> Result<Settings> = Settings::read;
const _: fn(&'static Settings) -> &'static [PathBuf] = Settings::files_read;

implements!(SideBets: Clone + Debug + FromStr<Err = Error> + PartialEq + Send + Serialize + Sync);

const _: fn(&Situation, &Rules, usize) -> f64 = Situation::odds;
fields! { Situation; count: i32, skips: usize, }

implements!(StepSize: Clone + Copy + Debug + Display + PartialEq + Send + Serialize + Sync);
const _: fn(Schedule) -> StepSize = StepSize::Scheduled;
const _: &[StepSize] = &[StepSize::Average];

fields! { TableFile; rank_names: Option<Vec<String>>, or_same: Vec<Call>, }

implements!(Ties: DeserializeOwned);
const _: &[Ties] = &[Ties::OrSame];

const _: fn(&View, &[usize]) -> Option<Situation> = View::situation_of;

fields! { Advice; pot: Option<f64>, kelly: Option<Kelly>, claims: Vec<Claim>, }

const _: fn(&Audit, &Rules) -> Option<Claim> = Audit::safe_deal_claim;
fields! { Audit;
    claims: Vec<Claim>, side_bets: Vec<SideBetReturn>, strategies: Vec<Strategy>, cash_out: Option<CashOutChart>,
    break_even_spread: Option<f64>, kelly_growth: Option<f64>,
}

const _: fn(&Rules, Option<RangeInclusive<usize>>, &Control) -> Result<Audit> = audit_cashing_out;

implements!(Band: Clone + Copy + Debug + Send + Serialize + Sync);
fields! { Band; from: f64, to: Option<f64>, chance: f64, exact: bool, std_error: Option<f64>, }

implements!(Baseline: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Baseline] = Baseline::ALL;
const _: &[&str] = Baseline::NAMES;
const _: fn(Baseline) -> &'static str = Baseline::name;
const _: fn(&Rules) -> Baseline = Baseline::chance;
const _: fn(&Rules) -> Baseline = Baseline::perfect;
const _: fn(Baseline) -> &'static str = Baseline::title;
const _: &[Baseline] =
    &[Baseline::CoinFlip, Baseline::Random, Baseline::SameView, Baseline::Counter, Baseline::Perfect];

implements!(CashOutChart: Clone + Debug + Send + Serialize + Sync);
fields! { CashOutChart; cards: Vec<String>, stages: Vec<Stage>, rtp: Option<f64>, exact: bool, std_error: Option<f64>, }

fields! { Chance; claims: Vec<Claim>, }

const _: fn(&Rules, usize, &[String], &str, &Control) -> Result<Chance> = chance_after;

implements!(Claim: Clone + Debug + DeserializeOwned + Display + PartialEq + Send + Serialize + Sync);
variant! { Claim::AgentEarns; agent: Value, unit: Unit, rating: Rating, chance: Baseline, random: Value, in_reach: Option<Value>, is_short: bool, }
variant! { Claim::PerfectEarns; player: Baseline, value: Value, }
variant! { Claim::GoesBust; chance: f64, exact: bool, }
variant! { Claim::CostliestMistake; situation: String, taken: Wager, best: Wager, is_streak: bool, }
variant! { Claim::Try; remedy: Remedy, }
variant! { Claim::Optimum; best: Value, unit: Unit, by_card: Option<Value>, chance: Baseline, random: Value, }
variant! { Claim::BestCallsEarn; value: Value, unit: Unit, ruin: f64, chance: Baseline, random: Value, }
variant! { Claim::PerfectGoesBust; chance: f64, }
variant! { Claim::ChanceOfRun; calls: usize, chance: f64, }
variant! { Claim::ChartEarns; value: Value, unit: Unit, by_card: Value, best: Option<Value>, efficiency: Option<f64>, }
variant! { Claim::NotBeatenByChart; count_wins: bool, perfect_wins: Option<bool>, }
variant! { Claim::PerfectPlayReturns; rtp: f64, has_edge: bool, can_skip: bool, }
variant! { Claim::BeatenBySittingOut; profit: f64, }
variant! { Claim::BeatenByCard; rtp: f64, }
variant! { Claim::BeatenByCounting; rtp: f64, card_rtp: Option<f64>, }
variant! { Claim::SafeFromCard; rtp: Option<f64>, stakes: [f64; 2], }
variant! { Claim::Safe; rtp: Option<f64>, stakes: [f64; 2], player: Baseline, }
variant! { Claim::BeatenBySpread; ratio: f64, }
variant! { Claim::CapTakes; cap: f64, share: f64, }
variant! { Claim::LooseBets; count: usize, is_game_safe: bool, }
variant! { Claim::SideBetBeaten; cards: String, rtp: f64, profit: f64, }
variant! { Claim::NothingToCount; stakes: [f64; 2], }
variant! { Claim::WholeShoeIsSafe; stakes: [f64; 2], }
variant! { Claim::SafeDeal; cards: usize, stakes: [f64; 2], }
variant! { Claim::Priced; rtp: f64, target: f64, factor: f64, player: Option<Baseline>, stakes: [f64; 2], }
variant! { Claim::LadderPriced; rtp: f64, target: f64, factor: f64, }
variant! { Claim::CounterGets; rtp: Option<f64>, }
variant! { Claim::PlayerEdge; call: Call, card: String, rtp: f64, odds: f64, mend: f64, }
variant! { Claim::CannotWin; call: Call, card: String, }
variant! { Claim::NotMonotonic; call: Call, card: String, win_chance: f64, odds: f64, rarer_card: String, rarer_chance: f64, mend: f64, }
variant! { Claim::NotMirrored; call: Call, card: String, odds: f64, mirror_call: Call, mirror_card: String, mirror_odds: f64, }
variant! { Claim::Leads; label: Option<String>, mean: f64, exact: bool, unit: Unit, seeds: usize, }
variant! { Claim::AlsoDiffer; settings: Vec<String>, }
variant! { Claim::ClearlyAhead; of: String, by: f64, }
variant! { Claim::Level; with: Vec<String>, }
variant! { Claim::KellyBet; call: Call, fraction: f64, stake: f64, ruin: f64, allowed_stake: Option<f64>, }
variant! { Claim::RichestBetRisks; call: Call, stake: f64, ruin: f64, }
variant! { Claim::NoBetIsBetter; next: Call, next_expected: f64, exact: bool, }
variant! { Claim::BestBet; call: Call, win_chance: f64, odds: Option<f64>, expected: f64, next: Call, next_expected: f64, exact: bool, }
const _: &[Claim] = &[
    Claim::TooLargeToAudit,
    Claim::NoGoodHand,
    Claim::SideBetsAside,
    Claim::NoSafeDeal,
    Claim::NoRunFinished,
    Claim::DifferentGames,
    Claim::OneSeed,
    Claim::NoKellyBet,
    Claim::OnlyChoice,
];

fields! { Comparison; claims: Vec<Claim>, }

fields! { CurveMean; exploring: Option<f64>, earned: Option<f64>, }

fields! { CurvePoint; exploring: Option<f64>, earned: Option<f64>, }

fields! { Finding; claim: Claim, }

implements!(FindingKind: DeserializeOwned);

implements!(Formula: Clone + Debug + Send + Serialize + Sync);
fields! { Formula; card: String, action: String, learned: Vec<Term>, exact: Option<Vec<Term>>, }

fields! { Grade; q_star_error: Option<QError>, claims: Vec<Claim>, }

const _: fn(&Player, GradeOptions, &Control) -> Result<Grade> = grade_agent;

const _: fn(&Rules, &mut dyn PolicyWithMemory, GradeOptions, &Control) -> Result<Grade> = grade_with_memory;

fields! { Group; other_settings: Map<String, Json>, game: usize, per_stake: PerStake, }

fields! { Inspection; q_error_is_of_gaps: bool, explanation: Option<Claim>, formulas: Vec<Formula>, }

implements!(Kelly: Clone + Debug + Send + Serialize + Sync);
fields! { Kelly;
    action: Option<Call>, fraction: f64, stake: f64, ruin: f64, allowed_stake: Option<f64>, best_action_ruin: f64,
    advice: String, claims: Vec<Claim>,
}

fields! { MapCell; fewest_visits: Option<u64>, }

implements!(Move: Clone + Copy + Debug + PartialEq + Send + Serialize + Sync);
fields! { Move; action: Call, otherwise: Option<Call>, }

const _: fn(&Agent, &Grade) -> Option<NextStep> = next_step;

implements!(NextStep: Clone + Debug + Send + Sync);
fields! { NextStep; why: Claim, changes: Vec<(&'static str, Option<String>)>, }

implements!(Oracle: Clone + Debug + Send + Sync);
const _: fn(&Rules, &Control) -> Result<Oracle> = Oracle::new;
const _: fn(&mut Oracle, &Episode, &Control) -> Result<[f64; 32]> = Oracle::values;
const _: fn(ActionSet, &[f64], usize) -> f64 = Oracle::regret;

implements!(PerStake: Clone + Copy + Debug + Default + DeserializeOwned + Send + Serialize + Sync);
fields! { PerStake; mean: f64, best: Option<f64>, regret: Option<f64>, }

const _: fn(&'static Plan) -> Vec<&'static Learning> = Plan::learners;
const _: fn(&Plan) -> Vec<PathBuf> = Plan::files_read;
const _: fn(&Plan, Option<usize>, &Control) -> Result<usize> = Plan::jobs_at_once;
const _: fn(&Plan, Option<usize>, &Control) -> Result<(Vec<Option<Run>>, Vec<Error>)> = Plan::run_past_failures;

fields! { PolicyMap; is_of_fresh_shoe: bool, }

const _: fn(&'static Position) -> &'static Situation = Position::situation;
const _: fn(Position, Option<usize>, Option<f64>) -> Result<Position> = Position::holding;

fields! { Price; counter_rtp: Option<f64>, ladder: Option<Vec<f64>>, live_odds: Option<f64>, claims: Vec<Claim>, }

fields! { Proportion; exact: bool, }

const _: fn(&View, f64, f64, &Control) -> Result<Vec<f64>> = q_star;

implements!(QError: Clone + Copy + Debug + Send + Serialize + Sync);
fields! { QError; rms: f64, gamma: f64, epsilon: f64, }

implements!(Rating: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Rating] = Rating::ALL;
const _: &[&str] = Rating::NAMES;
const _: fn(Rating) -> &'static str = Rating::name;
const _: &[Rating] =
    &[Rating::Worse, Rating::NoBetter, Rating::Unclear, Rating::LittleBetter, Rating::Better, Rating::FarBetter];

implements!(Remedy: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Remedy] = Remedy::ALL;
const _: &[&str] = Remedy::NAMES;
const _: fn(Remedy) -> &'static str = Remedy::name;
const _: &[Remedy] = &[
    Remedy::MendTheBug,
    Remedy::LookAhead,
    Remedy::Explore,
    Remedy::StartInScale,
    Remedy::Average,
    Remedy::IgnoreLaterHands,
    Remedy::Practise,
    Remedy::PractiseAndAverage,
    Remedy::Count,
    Remedy::Generalise,
];

fields! { Review; unjudged: usize, overbets: usize, }

fields! { Risk; sd_exact: bool, misses_rare_results: bool, }

implements!(SideBetReturn: Clone + Debug + Send + Serialize + Sync);
fields! { SideBetReturn; cards: String, odds: f64, win_chance: f64, rtp: f64, counter_profit: f64, }

implements!(Situations: Clone + Debug + Default + Send + Serialize + Sync);
fields! { Situations; situations: Vec<Situation>, weights: Vec<f64>, values: Vec<f64>, }

const _: fn(&Rules, Observe, &Control) -> Result<Situations> = situations;

fields! { Solution; best_ruin: Option<Proportion>, notes: Vec<String>, claims: Vec<Claim>, }

implements!(Stage: Clone + Debug + Send + Serialize + Sync);
fields! { Stage; wins: [usize; 2], moves: Vec<Move>, }

implements!(Strategy: Clone + Debug + Send + Serialize + Sync);
fields! { Strategy;
    name: String, rtp: f64, hit_rate: f64, sd: f64, max_win: Option<f64>, max_win_chance: Option<f64>, exact: bool,
    std_error: Option<f64>, rtp_without_cap: Option<f64>, payouts: Vec<Band>,
}

implements!(System: Clone + Debug + Send + Serialize + Sync);
const _: fn(&System, &Situation) -> usize = System::action;
const _: fn(&System) -> Result<Agent> = System::agent;
fields! { System;
    tags: Vec<i32>, cards: Vec<String>, chart: Vec<i32>, zones: Vec<Vec<Zone>>, value: Value, chart_value: Value,
    card_value: Value, best: Option<Value>, efficiency: Option<f64>, stopped: bool, verdict: String,
    claims: Vec<Claim>, notes: Vec<String>, rules: Rules,
}

const _: fn(&Rules, Option<usize>, &Control) -> Result<System> = system;

implements!(Term: Clone + Copy + Debug + Send + Serialize + Sync);
fields! { Term; factor: f64, share: Option<&'static str>, }

implements!(Unit: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Unit] = Unit::ALL;
const _: &[&str] = Unit::NAMES;
const _: fn(Unit) -> &'static str = Unit::name;
const _: fn(&Rules) -> Unit = Unit::of;
const _: &[Unit] = &[Unit::Deck, Unit::Shoe, Unit::Deal, Unit::Streak, Unit::Session];

implements!(Wager: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
fields! { Wager; action: String, win_chance: Option<f64>, odds: Option<f64>, expected: f64, }

implements!(Zone: Clone + Copy + Debug + PartialEq + Send + Serialize + Sync);
fields! { Zone; from: Option<i32>, action: Call, stake: Option<f64>, }
