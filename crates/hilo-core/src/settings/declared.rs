//! The list of settings. A line here gives a setting its builder method, its name, its help and its place.

use std::sync::Arc;

use super::parse::Parse;
use super::table_file::{Column, OddsFormat, ReadTable, Reading, TableFile};
use crate::error::Result;
use crate::game::{Ace, Decks, Mode, Observe, Paytable, RuleSpec, SideBets, Ties};
use crate::learn::{Algorithm, Learning, NetworkSettings, Schedule, StepSize};

/// A setting's name and help.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Setting {
    /// As in TOML and Python. A flag has dashes in place of the underscores.
    pub name: &'static str,
    /// A word for its value in help texts; empty for a switch.
    pub value: &'static str,
    pub help: &'static str,
    pub(crate) meaning: &'static str,
}

impl Setting {
    /// Its help, without what concerns only a command line.
    pub fn meaning(&self) -> &'static str {
        self.meaning
    }
}

/// What a builder's method takes. A whole number's type is spelled out, or a plain `2` would not be one.
macro_rules! argument {
    (usize) => { usize };
    (u64) => { u64 };
    ($($type:tt)+) => { impl Into<$($type)+> };
}

/// Declares a builder with a method for each setting, and their list. Each setting is a field of one of the
/// draft's parts, so none can be declared and then left out.
macro_rules! settings {
    (
        $(#[$doc:meta])* $builder:ident on $base:ty, $draft:ident, $list:ident:
        $($name:ident: $type:ident $(<$inner:ty>)? in $part:ident, $value:literal, $meaning:literal, $more:literal;)+
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Default)]
        #[must_use]
        pub struct $builder {
            pub(super) base: $base,
            $(pub(super) $name: Option<$type $(<$inner>)?>,)+
        }

        pub(super) const $list: &[Setting] =
            &[$(Setting { name: stringify!($name), value: $value, help: concat!($meaning, $more), meaning: $meaning }),+];

        impl $builder {
            $(
                #[doc = $meaning]
                pub fn $name(mut self, value: argument!($type $(<$inner>)?)) -> Self {
                    self.$name = Some(value.into());
                    self
                }
            )+

            /// Parses and gives one setting. It returns `None` if this builder has no setting of that name.
            pub(super) fn set(&mut self, name: &str, text: &str) -> Option<Result<()>> {
                match name {
                    $(stringify!($name) => Some(Parse::parse(text).map(|value| self.$name = Some(value))),)+
                    _ => None,
                }
            }

            pub(super) fn has(&self, name: &str) -> bool {
                $((name == stringify!($name) && self.$name.is_some()))||+
            }

            pub(super) fn lay_over(&self, mut draft: $draft) -> $draft {
                $(if let Some(value) = &self.$name { draft.$part.$name = Clone::clone(value); })+
                draft
            }
        }

        impl $draft {
            /// The names of the settings in which two drafts differ.
            pub(super) fn differences(&self, other: &Self) -> impl Iterator<Item = &'static str> {
                [$((self.$part.$name != other.$part.$name).then_some(stringify!($name))),+].into_iter().flatten()
            }
        }
    };
}

/// What the given rules are laid over.
#[derive(Debug, Clone, Default)]
pub(super) struct RulesBase {
    pub spec: RuleSpec,
    /// The file that the spec's paytable was read from.
    pub read_from: Option<TableFile>,
    /// A paytable file that was given, which is read once all its settings are known.
    pub unread: Option<Arc<dyn ReadTable>>,
}

pub(super) struct RulesDraft {
    pub spec: RuleSpec,
    pub reading: Reading,
}

pub(super) struct LearningDraft {
    pub learning: Learning,
    pub network: NetworkSettings,
    pub run: RunLength,
}

pub(super) struct RunLength {
    pub episodes: u64,
}

settings! {
    /// Builds [`Rules`](crate::Rules). What is not given keeps its default.
    ///
    /// ```
    /// use hilo_core::{Rules, Ties};
    ///
    /// let rules = Rules::builder().decks(2).ties(Ties::Push).stakes(vec![1.0, 5.0]).build()?;
    /// assert_eq!(rules.hands(), 103);
    /// # Ok::<(), hilo_core::Error>(())
    /// ```
    RulesBuilder on RulesBase, RulesDraft, RULES:
    ranks: Option<usize> in spec, "N", "Ranks in a deck", " [default: the paytable's rows, else 13]";
    rank_names: Option<Vec<String>> in spec, "A,B", "The ranks by name, lowest first", " [default: A to K, or numbers from 1]";
    suits: usize in spec, "N", "Copies of each rank in a deck", " [default: 4]";
    decks: Decks in spec, "N|infinite", "Decks in the shoe; infinite draws every card from a whole deck", " [default: 1]";
    ace: Option<Ace> in spec, "low|high", "Where the ace ranks", " [default: low, or as the paytable's rows run]";
    suit_order: Option<String> in spec, "cdhs", "The four suits from lowest; they rank cards of equal rank", "";
    deal: Option<usize> in spec, "CARDS", "Cards shown before all are shuffled back", " [default: the whole shoe]";
    ties: Ties in spec, "RULE", "What an equal card does: wins for high, low or both; or-same (both, if no call is then certain); lose; push", " [default: high]";
    same_odds: Option<f64> in spec, "ODDS", "Offer a third call, Same, at these decimal odds", "";
    skip: bool in spec, "", "Let the player sit a hand out", "";
    paytable: Paytable in spec, "NAME|FILE", "classic, even, or a CSV, TSV, Markdown, text, xlsx, ods or xls file", "; - reads standard input [default: classic]";
    live_odds: Option<f64> in spec, "RTP", "In place of a paytable: odds that return this share on every hand, from the cards left", "";
    odds_step: Option<f64> in spec, "STEP", "Live odds are rounded down to a multiple of this; 0 for no rounding", " [default: 0.01]";
    odds_format: OddsFormat in reading, "decimal|net", "net if a paytable file's plain numbers leave out the stake", " [default: decimal]";
    sheet: Option<String> in reading, "NAME", "The sheet of a workbook that holds the paytable", " [default: the only one that does]";
    columns: Option<Vec<Column>> in reading, "card,-,high,low", "What each column of a paytable file is; - passes over one", " [default: as its header says]";
    side_bets: Option<SideBets> in spec, "CARDS=ODDS", "Wagers on the next card that the audit prices: red=1.95, hearts=3.9, J,Q,K=4.2 or 2-9=1.55", ". May be repeated";
    tags: Option<Vec<i32>> in spec, "1,0,-1", "What each rank adds to the running count, lowest rank first", "";
    stake: f64 in spec, "AMOUNT", "The amount of each bet", " [default: 1]";
    stakes: Option<Vec<f64>> in spec, "A,B", "Amounts that the player picks from with each call", "";
    mode: Mode in spec, "flat|streak", "flat settles each hand alone; in a streak the stake rides", " [default: flat]";
    max_streak: Option<usize> in spec, "WINS", "A streak is paid at this many wins", "";
    ladder: Option<Vec<f64>> in spec, "A,B", "The pot after each win of a streak, in stakes, whatever the odds", "";
    max_skips: Option<usize> in spec, "N", "A streak allows this many skips", "";
    max_win: Option<f64> in spec, "STAKES", "A streak's pot is capped at this many stakes, and paid when it gets there", "";
    bankroll: Option<f64> in spec, "AMOUNT", "Start with this much, and stop when it covers no stake", "";
    goal: Option<f64> in spec, "AMOUNT", "Stop when the balance reaches this", "";
    max_hands: Option<usize> in spec, "HANDS", "With a bankroll, stop after this many hands", " [default: one deal]";
}

settings! {
    /// Builds [`Learning`]. What is not given takes the algorithm's default for the game.
    ///
    /// ```
    /// use hilo_core::{Agent, Learning, Observe, Rules, StepSize};
    ///
    /// let rules = Rules::default();
    /// let learning = Learning::builder().observe(Observe::Counts).alpha(StepSize::Average).seed(7).build(&rules)?;
    /// assert_eq!(Agent::new(&rules, &learning)?.learning().seed(), 7);
    /// # Ok::<(), hilo_core::Error>(())
    /// ```
    LearningBuilder on Option<Learning>, LearningDraft, LEARNING:
    algorithm: Algorithm in learning, "NAME", "The learner", " [default: sarsa]";
    observe: Observe in learning, "VIEW", "What the agent sees: card, remaining, counts or running-count", " [default: remaining for a table, else counts]";
    episodes: u64 in run, "N", "Episodes to train on", " [default: 100000]";
    alpha: StepSize in learning, "RATE", "Step size: a number, FROM:TO:EPISODES or 1/n", " [default: 0.1; for linear-sarsa it falls to 0 over the run]";
    gamma: f64 in learning, "FACTOR", "Discount", " [default: 0.9; 1 in a streak or with a bankroll]";
    epsilon: Schedule in learning, "CHANCE", "Chance of a random call: a number or FROM:TO:EPISODES", " [default: 0.1]";
    initial_q: f64 in learning, "VALUE", "The value that every cell starts with", " [default: 1]";
    trace_decay: f64 in learning, "LAMBDA", "sarsa-lambda: how much of a trace lasts to the next hand", " [default: 0.8]";
    seed: u64 in learning, "N", "Fixes the shuffles and the exploration", " [default: 0]";
    hidden: Vec<usize> in network, "A,B", "Networks: units in each hidden layer", " [default: 64,64]";
    learning_rate: Schedule in network, "RATE", "Networks: Adam's step, a number or FROM:TO:EPISODES", " [default: 0.003 down to 0.00001 over the run]";
    batch_size: usize in network, "HANDS", "Networks: hands in a gradient step", " [default: 256]";
    replay_size: usize in network, "HANDS", "dqn: hands in the replay buffer", " [default: 50000]";
    target_every: usize in network, "STEPS", "dqn: gradient steps between copies to the target network", " [default: 100]";
}
