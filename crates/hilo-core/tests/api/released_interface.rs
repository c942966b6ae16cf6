//! The released interface, item by item. It is checked by being compiled: if this file does not build, a program
//! written against the release does not either. Lines are only ever added.

#![allow(clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Write};
use std::str::FromStr;

use hilo_core::study::{
    Advice, AgentCall, Audit, Bet, ByObservation, Chance, Choice, Comparison, CurveMean, CurvePoint, Depth, Difference,
    Finding, FindingKind, Frame, Grade, GradeOptions, Group, History, Inspection, Job, MapCell, Mistake, Plan,
    PlayerReturn, Players, PolicyMap, Position, Price, Proportion, Quantiles, Recording, Review, Risk, Row, Run,
    Solution, Standing, Sweep, SweepRow, Value, Variation, advise, audit, best_agent, chance, each_row, episode_name,
    fresh_deck_map, grade, inspect, price, risk, solve, solve_each, train_recording,
};
use hilo_core::{
    Ace, Action, ActionSet, Agent, Algorithm, Call, Control, Episode, Error, Learning, Mode, Observe, Odds, Outcome,
    Player, Policy, Progress, Result, Rules, Setting, Settings, Situation, Step, TableFile, Ties, Update, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: fn() = {
            fn check<T: $($traits)+>() {}
            check::<$type>
        };
    };
}

macro_rules! fields {
    ($type:ty; $($name:ident: $kind:ty,)+) => { $(const _: fn(&mut $type) -> &mut $kind = |item| &mut item.$name;)+ };
}

mod second;

/// A policy needs these two methods and no more.
struct Outside;

impl Policy for Outside {
    fn observe(&self) -> Observe {
        Observe::Card
    }

    fn decide(&self, _: &[Situation], _: &mut [f64]) -> Result<()> {
        Ok(())
    }
}

const _: &dyn Policy = &Outside;
const _: fn(&Outside) -> bool = Policy::sees_pot;

implements!(Ace: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Ace] = &[Ace::Low, Ace::High];
const _: &[Ace] = Ace::ALL;
const _: &[&str] = Ace::NAMES;
const _: fn(Ace) -> &'static str = Ace::name;

implements!(Action: Clone + Copy + Debug + PartialEq + Send + Sync);
fields! { Action; call: Call, stake: f64, }

implements!(ActionSet: Clone + Copy + Debug + Default + DeserializeOwned + Eq + FromIterator<usize> + PartialEq + Send + Serialize + Sync);
const _: fn(ActionSet, usize) -> bool = ActionSet::contains;
const _: fn(ActionSet) -> usize = ActionSet::len;
const _: fn(ActionSet) -> bool = ActionSet::is_empty;
const _: fn(ActionSet) -> Option<usize> = |a| ActionSet::iter(a).next();

implements!(Agent: Clone + Debug + Send + Sync);
const _: fn(&Agent, String) -> Result<()> = Agent::save;
const _: fn(&Agent, &mut dyn Write) -> io::Result<()> = Agent::write;
const _: fn(String) -> Result<Agent> = Agent::load;
const _: fn(&[u8]) -> Result<Agent> = Agent::read;
const _: fn(&Rules, &Learning) -> Result<Agent> = Agent::new;
const _: fn(&'static Agent) -> &'static Rules = Agent::rules;
const _: fn(&'static Agent) -> &'static Learning = Agent::learning;
const _: fn(&'static Agent) -> &'static View = Agent::view;
const _: fn(&Agent) -> u64 = Agent::episodes;
const _: fn(&Agent) -> String = Agent::summary;
const _: fn(&'static Agent) -> Player<'static> = Agent::player;
const _: fn(&'static Agent, &'static Rules) -> Result<Player<'static>> = Agent::player_in;
const _: fn(&mut Agent, u64, &Control) -> Result<()> = Agent::train;

implements!(Algorithm: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Algorithm] = &[
    Algorithm::Sarsa,
    Algorithm::QLearning,
    Algorithm::ExpectedSarsa,
    Algorithm::DoubleQ,
    Algorithm::SarsaLambda,
    Algorithm::MonteCarlo,
    Algorithm::LaggedSarsa,
    Algorithm::DeepSarsa,
    Algorithm::Dqn,
];
const _: &[Algorithm] = Algorithm::ALL;
const _: &[&str] = Algorithm::NAMES;
const _: fn(Algorithm) -> &'static str = Algorithm::name;
const _: fn(Algorithm) -> bool = Algorithm::is_deep;

implements!(Call: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Call] = &[Call::Low, Call::High, Call::Same, Call::Skip, Call::CashOut];
const _: &[Call] = Call::ALL;
const _: &[&str] = Call::NAMES;
const _: fn(Call) -> &'static str = Call::name;
const _: fn(Call) -> bool = Call::is_bet;
const _: fn(Call) -> &'static str = Call::title;

implements!(Control<'static>: Clone + Copy + Default + Send + Sync);
const _: u64 = Control::DEFAULT_MEMORY_MB;
const _: fn(&'static (dyn Fn(Progress) -> bool + Sync)) -> Control<'static> = Control::new;
const _: fn(Control<'static>, u64) -> Control<'static> = Control::with_memory_mb;

implements!(Episode: Clone + Debug + Send + Sync);
const _: fn(&Rules, u64) -> Episode = Episode::new;
const _: fn(&mut Episode, u64, u64) = Episode::restart;
const _: fn(&'static Episode) -> &'static Rules = Episode::rules;
const _: fn(&Episode) -> bool = Episode::is_done;
const _: fn(&Episode) -> usize = Episode::hands;
const _: fn(&Episode) -> f64 = Episode::profit;
const _: fn(&Episode) -> Option<f64> = Episode::pot;
const _: fn(&Episode) -> Option<f64> = Episode::balance;
const _: fn(&Episode) -> bool = Episode::is_bust;
const _: fn(&Episode) -> bool = Episode::has_reached_goal;
const _: fn(&Episode) -> Vec<usize> = Episode::undealt;
const _: fn(&Episode) -> Situation = Episode::situation;
const _: fn(&Episode, Observe) -> Situation = Episode::observed;
const _: fn(&mut Episode, usize) -> Result<Step> = Episode::step;
const _: fn(&mut Episode, usize) -> Option<Step> = Episode::step_nearest;

implements!(Error: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error);
const _: &[Error] = &[Error::Interrupted];
const _: fn(String) -> Error = Error::Input;
const _: fn(String) -> Error = Error::TooLarge;
const _: fn(String) -> Error = Error::Diverged;
const _: fn(String) -> Error = Error::System;

implements!(Learning: Clone + Debug + PartialEq + Send + Serialize + Sync);
const _: fn(&Learning) -> Algorithm = Learning::algorithm;
const _: fn(&Learning) -> Observe = Learning::observe;
const _: fn(&Learning) -> u64 = Learning::seed;
const _: fn(&Learning, &str) -> bool = Learning::uses;
const _: fn(&Learning, u64) -> bool = Learning::has_wound_down;
const _: fn(&Learning, u64) -> Json = Learning::to_json;
const _: fn(&Learning) -> String = Learning::summary;

implements!(Mode: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Mode] = &[Mode::Flat, Mode::Streak];
const _: &[Mode] = Mode::ALL;
const _: &[&str] = Mode::NAMES;
const _: fn(Mode) -> &'static str = Mode::name;

implements!(Observe: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Observe] = &[Observe::Card, Observe::Remaining, Observe::Counts];
const _: &[Observe] = Observe::ALL;
const _: &[&str] = Observe::NAMES;
const _: fn(Observe) -> &'static str = Observe::name;

implements!(Odds: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
fields! { Odds; high: Vec<f64>, low: Vec<f64>, same: Vec<f64>, }

implements!(Outcome: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Outcome] = &[Outcome::Win, Outcome::Loss, Outcome::Push];
const _: &[Outcome] = Outcome::ALL;
const _: &[&str] = Outcome::NAMES;
const _: fn(Outcome) -> &'static str = Outcome::name;

implements!(Player<'static>: Clone + Debug + Policy + Send + Sync);
const _: fn(&'static Player<'static>) -> &'static Agent = Player::agent;
const _: fn(&'static Player<'static>) -> &'static Rules = Player::rules;
const _: fn(&'static Player<'static>) -> &'static View = Player::view;
const _: fn(&'static Player<'static>, &'static [Situation]) -> Vec<f64> = Player::values;
const _: fn(&'static Player<'static>, &'static Situation) -> Option<u64> = |a, b| Player::visits(a, b)?.next();

implements!(Progress: Clone + Copy + Debug + Send + Sync);
fields! { Progress; task: &'static str, done: u64, total: u64, }

implements!(Rules: Clone + Debug + Default + PartialEq + Send + Sync);
const _: fn(&Rules) -> String = Rules::paytable_csv;
const _: fn(&Rules) -> Json = Rules::to_json;
const _: fn(&Rules) -> Json = Rules::to_resolved_json;
const _: fn(&Json) -> Result<Rules> = Rules::from_json;
const _: fn(&Rules) -> String = Rules::to_toml;
const _: fn(&Rules) -> Mode = Rules::mode;
const _: fn(&Rules) -> Ties = Rules::ties;
const _: fn(&Rules) -> usize = Rules::levels;
const _: fn(&Rules) -> usize = Rules::copies;
const _: fn(&Rules) -> bool = Rules::is_infinite;
const _: fn(&Rules) -> usize = Rules::deal;
const _: fn(&Rules) -> usize = Rules::hands;
const _: fn(&Rules) -> bool = Rules::has_fixed_length;
const _: fn(&Rules) -> usize = Rules::most_wins;
const _: fn(&'static Rules) -> Option<&'static [f64]> = Rules::ladder;
const _: fn(&Rules) -> Option<f64> = Rules::bankroll;
const _: fn(&Rules) -> Option<f64> = Rules::goal;
const _: fn(&'static Rules) -> &'static [f64] = Rules::stakes;
const _: fn(&'static Rules) -> &'static [Action] = Rules::actions;
const _: fn(&'static Rules) -> &'static Odds = Rules::paytable;
const _: fn(&Rules, usize, usize) -> f64 = Rules::odds;
const _: fn(&Rules, usize, ActionSet) -> usize = Rules::nearest_allowed;
const _: fn(&Rules, usize) -> String = Rules::action_title;
const _: fn(&Rules, usize) -> String = Rules::action_name;
const _: fn(&Rules) -> Vec<String> = Rules::rank_names;
const _: fn(&Rules, usize) -> String = Rules::card_name;
const _: fn(&Rules, &str) -> Result<usize> = Rules::card_named;
const _: fn(&Rules) -> String = Rules::summary;

implements!(Setting: Clone + Copy + Debug + Send + Sync);
fields! { Setting; name: &'static str, value: &'static str, help: &'static str, }

implements!(Settings: Clone + Debug + Default + Send + Sync);
const _: &[Setting] = Settings::RULES;
const _: &[Setting] = Settings::LEARNING;
const _: fn() -> Settings = Settings::new;
const _: fn(&Rules) -> Settings = Settings::from_rules;
const _: fn(String) -> Result<Settings> = Settings::load;
const _: fn(&mut Settings, &str, u64) -> Result<()> = Settings::set;
const _: fn(Settings, &str, u64) -> Result<Settings> = Settings::with;
const _: fn(&mut Settings, &str, &Json) -> Result<()> = Settings::set_json;
const _: fn(&'static str) -> Result<&'static str> = Settings::canonical_name;
const _: fn(&'static Settings) -> Vec<&'static str> = Settings::given;
const _: fn(&Settings) -> Result<Option<TableFile>> = Settings::table_file;
const _: fn(Settings) -> Settings = Settings::with_any_paytable;
const _: fn(&Settings) -> Result<Rules> = Settings::rules;
const _: fn(&Settings) -> u64 = Settings::episodes;
const _: fn(&Settings, &Rules) -> Result<Learning> = Settings::learning;
const _: fn(&Settings) -> Result<Agent> = Settings::agent;
const _: fn(&Settings, &mut Agent) -> Result<()> = Settings::resume;

implements!(Situation: Clone + Copy + Debug + Default + DeserializeOwned + PartialEq + Send + Serialize + Sync);
fields! { Situation;
    card: usize, remaining: usize, counts: [usize; 3], wins: usize, balance: usize, pot: f64, allowed: ActionSet,
}
const _: fn(&Situation) -> [f64; 3] = Situation::next_card;

implements!(Step: Clone + Copy + Debug + PartialEq + Send + Sync);
fields! { Step; reward: f64, carry: f64, profit: f64, outcome: Outcome, turned: Option<usize>, done: bool, }

implements!(TableFile: Clone + Debug + PartialEq + Send + Serialize + Sync);
fields! { TableFile; name: String, odds: Odds, ace: Option<Ace>, read_as: String, notes: Vec<String>, }

implements!(Ties: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[Ties] = &[Ties::High, Ties::Low, Ties::Both, Ties::Lose, Ties::Push];
const _: &[Ties] = Ties::ALL;
const _: &[&str] = Ties::NAMES;
const _: fn(Ties) -> &'static str = Ties::name;

implements!(Update: Clone + Debug + Send + Serialize + Sync);
fields! { Update;
    episode: u64, situation: String, action: String, played: String, turned: Option<String>, outcome: Outcome,
    reward: f64, gamma: f64, carry: f64, next: Option<f64>, next_is: Option<&'static str>, target: f64, before: f64,
    alpha: Option<f64>, after: Option<f64>, table: Option<usize>, earlier_calls: usize,
}

implements!(View: Clone + Debug + Send + Sync);
const _: fn(&Rules, Observe) -> View = View::new;
const _: fn(&'static View) -> &'static Rules = View::rules;
const _: fn(&View) -> Observe = View::observe;
const _: fn(&View) -> usize = View::states;
const _: fn(&'static View) -> Vec<(&'static str, usize)> = View::parts;
const _: fn(&View, &Situation, fn(usize)) = View::read;
const _: fn(&View, &Situation) -> String = View::describe;
const _: fn(&View) -> Option<Situation> = |a| View::situations(a).next();
const _: fn(&View, &Situation) -> bool = View::is_open;
const _: fn(&View) -> usize = View::feature_count;
const _: fn(&View, &Situation, &mut [f32]) = View::features;

implements!(Advice: Clone + Debug + Send + Serialize + Sync);
fields! { Advice;
    card: String, action: Call, stake: Option<f64>, actions: Vec<Choice>, exact: bool, reason: String,
    agent: Option<AgentCall>, best_action: usize,
}
const _: fn(&Advice, usize) -> Option<f64> = Advice::expected;

const _: fn(&Position, Option<&dyn Policy>, &Control) -> Result<Advice> = advise;

implements!(AgentCall: Clone + Debug + Send + Serialize + Sync);
fields! { AgentCall; action: Call, stake: Option<f64>, is_undecided: bool, cost: f64, }

implements!(Audit: Clone + Debug + Send + Serialize + Sync);
fields! { Audit;
    verdict: String, bets: Vec<Bet>, findings: Vec<Finding>, players: Players, safe_deal: Option<usize>,
    depths: Vec<Depth>, notes: Vec<String>,
}
const _: fn(&Audit, &Rules) -> Option<String> = Audit::safe_deal_sentence;

const _: fn(&Rules, &Control) -> Result<Audit> = audit;

const _: fn(&Rules, Observe, &Control) -> Result<Agent> = best_agent;

implements!(Bet: Clone + Debug + Send + Serialize + Sync);
fields! { Bet; card: String, action: Call, odds: Option<f64>, win_chance: f64, push_chance: f64, rtp: Option<f64>, }
const _: fn(&Bet) -> bool = Bet::has_edge;

implements!(ByObservation: Clone + Debug + Send + Serialize + Sync);
fields! { ByObservation; card: Option<Value>, remaining: Option<Value>, counts: Option<Value>, }

implements!(Chance: Clone + Debug + Send + Serialize + Sync);
fields! { Chance; calls: usize, chance: f64, one_in: Option<f64>, verdict: String, }

const _: fn(&Rules, usize, &Control) -> Result<Chance> = chance;

implements!(Choice: Clone + Debug + Send + Serialize + Sync);
fields! { Choice; call: Call, win_chance: Option<f64>, expected: f64, stake: Option<f64>, odds: Option<f64>, }

implements!(Comparison: Clone + Debug + DeserializeOwned + Send + Serialize + Sync);
fields! { Comparison;
    groups: Vec<Group>, runs_planned: usize, runs_done: usize, rules_vary: bool, rules: Map<String, Json>,
    settings: Map<String, Json>, verdict: String,
}
const _: fn(&Comparison) -> Vec<String> = Comparison::tidy_header;
const _: fn(&Comparison) -> Vec<Vec<Json>> = Comparison::tidy_rows;

implements!(CurveMean: Clone + Debug + DeserializeOwned + Send + Serialize + Sync);
fields! { CurveMean; episodes: u64, mean: f64, ci95: Option<[f64; 2]>, }

implements!(CurvePoint: Clone + Copy + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
fields! { CurvePoint; episodes: u64, value: Value, }

implements!(Depth: Clone + Copy + Debug + Send + Serialize + Sync);
fields! { Depth; deal: usize, per_episode: f64, rtp: Option<f64>, }

implements!(Difference: Clone + Debug + DeserializeOwned + Send + Serialize + Sync);
fields! { Difference; mean: f64, ci95: [f64; 2], is_clear: bool, }

const _: fn(&Player, &Control, fn(Row) -> Result<()>) -> Result<()> = each_row;

const _: fn(&'static Rules) -> &'static str = episode_name;

implements!(Finding: Clone + Debug + Send + Serialize + Sync);
fields! { Finding; kind: FindingKind, card: String, action: Call, message: String, mend: f64, }

implements!(FindingKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = Error> + Hash + PartialEq + Send + Serialize + Sync);
const _: &[FindingKind] =
    &[FindingKind::PlayerEdge, FindingKind::CannotWin, FindingKind::NotMonotonic, FindingKind::NotMirrored];
const _: &[FindingKind] = FindingKind::ALL;
const _: &[&str] = FindingKind::NAMES;
const _: fn(FindingKind) -> &'static str = FindingKind::name;

implements!(Frame: Clone + Debug + Send + Sync);
fields! { Frame; point: CurvePoint, map: PolicyMap, }

const _: fn(&Rules, &Control) -> Result<Option<PolicyMap>> = fresh_deck_map;

implements!(Grade: Clone + Debug + Send + Serialize + Sync);
fields! { Grade;
    agent: Value, random: Value, best: Option<Value>, best_for_observation: Option<Value>, regret: Option<f64>,
    observation_regret: Option<f64>, regret_exact: bool, simulated: Option<Value>, risk: Option<Risk>,
    ruin: Option<Proportion>, goal_reached: Option<Proportion>, verdict: String, notes: Vec<String>,
}
const _: fn(&Grade, &Rules) -> Vec<Standing> = Grade::standings;

const _: fn(&Rules, &dyn Policy, GradeOptions, &Control) -> Result<Grade> = grade;

implements!(GradeOptions: Clone + Copy + Debug + Default + Send + Sync);
fields! { GradeOptions; epsilon: f64, simulate: Option<u64>, seed: u64, }
const _: fn(&GradeOptions) -> Result<()> = GradeOptions::check;

implements!(Group: Clone + Debug + DeserializeOwned + Send + Serialize + Sync);
fields! { Group;
    settings: Map<String, Json>, label: String, runs: Vec<Run>, mean: f64, ci95: Option<[f64; 2]>, exact: bool,
    exploring_mean: Option<f64>, random: Option<Value>, best: Option<Value>, best_for_observation: Option<Value>,
    regret: Option<f64>, observation_regret: Option<f64>, curve: Vec<CurveMean>, behind_first: Option<Difference>,
    behind_previous: Option<Difference>,
}
const _: fn(&Group) -> String = Group::shown_mean;

implements!(History: Clone + Debug + Default + Send + Sync);
fields! { History; trace: Vec<Update>, curve: Vec<CurvePoint>, frames: Vec<Frame>, }

const _: fn(&Player, &Control) -> Result<Inspection> = inspect;

implements!(Inspection: Clone + Debug + Send + Serialize + Sync);
fields! { Inspection;
    policy: PolicyMap, mistakes: Option<Vec<Mistake>>, mistake_count: usize, unlisted_cost: f64,
    q_error: Option<f64>,
}
const _: fn(&Inspection) -> f64 = Inspection::total_cost;

implements!(Job: Clone + Debug + DeserializeOwned + Send + Serialize + Sync);
const _: fn(&Job, &Control) -> Result<Run> = Job::run;

implements!(MapCell: Clone + Debug + Send + Serialize + Sync);
fields! { MapCell;
    action: Option<usize>, best: Option<usize>, is_mistake: bool, is_boundary: bool, cost: f64, q: Vec<Option<f64>>,
    visits: Option<u64>,
}

implements!(Mistake: Clone + Debug + Send + Serialize + Sync);
fields! { Mistake;
    situation: String, parts: Map<String, Json>, action: String, best: String, cost: f64, visits: Option<u64>,
}

implements!(Plan: Clone + Debug + Send + Sync);
const _: fn(&Plan, &[Option<Run>], &Control) -> Result<Comparison> = Plan::summarise;
const _: fn(&Settings, &[Variation], u64) -> Result<Plan> = Plan::new;
const _: fn(&Plan) -> usize = Plan::run_count;
const _: fn(&Plan, usize) -> Job = Plan::job;
const _: fn(&Plan, Option<usize>, &Control) -> Result<Vec<Option<Run>>> = Plan::run;

implements!(PlayerReturn: Clone + Copy + Debug + Default + Send + Serialize + Sync);
fields! { PlayerReturn; rtp: Option<f64>, hit_rate: Option<f64>, sd_per_hand: Option<f64>, per_episode: Option<f64>, }

implements!(Players: Clone + Copy + Debug + Default + Send + Serialize + Sync);
fields! { Players; card: PlayerReturn, counts: PlayerReturn, }

implements!(PolicyMap: Clone + Debug + Send + Serialize + Sync);
fields! { PolicyMap;
    rows: Vec<String>, axis: &'static str, columns: Vec<String>, actions: Vec<String>,
    cells: Vec<Vec<Option<MapCell>>>, has_best: bool, is_summary: bool,
}
const _: fn(&PolicyMap) -> bool = PolicyMap::has_boundary;
const _: fn(&Player, &Control) -> Result<PolicyMap> = PolicyMap::of;

implements!(Position: Clone + Debug + Send + Sync);
const _: fn(&Episode) -> Result<Position> = Position::of;
const _: fn(&Rules, &[String], &str, usize) -> Result<Position> = Position::after;

implements!(Price: Clone + Debug + Send + Serialize + Sync);
fields! { Price;
    target: f64, rtp: f64, against: Observe, factor: f64, cards: Vec<String>, paytable: Odds, verdict: String,
    rules: Rules,
}

const _: fn(&Rules, f64, Observe, &Control) -> Result<Price> = price;

implements!(Proportion: Clone + Copy + Debug + DeserializeOwned + Display + PartialEq + Send + Serialize + Sync);
fields! { Proportion; chance: f64, std_error: f64, }

implements!(Quantiles: Clone + Copy + Debug + Send + Serialize + Sync);
fields! { Quantiles; p1: f64, p5: f64, p25: f64, p50: f64, p75: f64, p95: f64, p99: f64, }

implements!(Recording: Clone + Copy + Debug + Default + Send + Sync);
fields! { Recording; trace: usize, curve_points: u64, frames: bool, }

implements!(Review: Clone + Debug + Send + Serialize + Sync);
fields! { Review; par: f64, skill: f64, calls: usize, mistakes: usize, exact: bool, }
const _: fn(&Rules) -> Review = Review::new;
const _: fn(&mut Review, &Advice, usize) = Review::add;
const _: fn(&Review, f64) -> f64 = Review::luck;

implements!(Risk: Clone + Debug + Send + Serialize + Sync);
fields! { Risk;
    episodes: u64, sd: f64, losing: Proportion, quantiles: Quantiles, deepest_drawdown: f64, mean_drawdown: f64,
    histogram: Vec<(f64, f64)>, paths: Vec<Vec<f64>>,
}

const _: fn(&Rules, &dyn Policy, &Control) -> Result<Risk> = risk;

implements!(Row: Clone + Debug + Send + Serialize + Sync);
fields! { Row;
    situation: Situation, parts: Map<String, Json>, q: Vec<Option<f64>>, visits: Option<Vec<u64>>, action: String,
    best: Option<String>, cost: Option<f64>,
}
const _: fn(&Player) -> Vec<String> = Row::header;
const _: fn(Row) -> Vec<Json> = Row::cells;

implements!(Run: Clone + Debug + DeserializeOwned + PartialEq + Send + Serialize + Sync);
fields! { Run; seed: u64, agent: Value, exploring: Option<Value>, curve: Vec<CurvePoint>, }

implements!(Solution: Clone + Debug + Send + Serialize + Sync);
fields! { Solution;
    random: Value, best: Option<Value>, by_observation: ByObservation, best_calls: Option<Value>,
    ruin: Option<Proportion>, verdict: String,
}

const _: fn(&Rules, &Control) -> Result<Solution> = solve;

const _: fn(&Settings, &[Variation], &Control) -> Result<Sweep> = solve_each;

implements!(Standing: Clone + Copy + Debug + Send + Sync);
fields! { Standing; key: &'static str, name: &'static str, value: Value, }

implements!(Sweep: Clone + Debug + Send + Serialize + Sync);
fields! { Sweep; rows: Vec<SweepRow>, }

implements!(SweepRow: Clone + Debug + Send + Serialize + Sync);
fields! { SweepRow; settings: Map<String, Json>, solution: Solution, }

const _: fn(&mut Agent, u64, Recording, &mut History, &Control) -> Result<()> = train_recording;

implements!(Value: Clone + Copy + Debug + DeserializeOwned + Display + PartialEq + Send + Serialize + Sync);
fields! { Value; per_episode: f64, per_hand: Option<f64>, exact: bool, std_error: Option<f64>, }

implements!(Variation: Clone + Debug + FromStr<Err = Error> + Send + Sync);
const _: fn(&str, &[Json]) -> Result<Variation> = Variation::new;
const _: fn(&'static Variation) -> &'static str = Variation::name;
