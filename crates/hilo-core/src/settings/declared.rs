//! The list of settings. A line here gives a setting its builder method, its name, its help and its place.

use std::sync::Arc;

use super::parse::Parse;
use super::table_file::{Column, OddsFormat, ReadTable, Reading, TableFile};
use crate::error::Result;
use crate::game::{Ace, Decks, Edge, Mode, Observe, Paytable, RuleSpec, SideBets, Ties};
use crate::learn::{Algorithm, Learning, NetworkSettings, Schedule, StepSize};

/// A setting's name and help.
#[derive(Debug, Clone, Copy)]
pub struct Setting {
    /// As in TOML and Python. A flag has dashes in place of the underscores.
    pub name: &'static str,
    /// A word for its value in help texts; empty for a switch.
    pub value: &'static str,
    pub help: &'static str,
    /// Its help, without what concerns only a command line.
    pub meaning: &'static str,
    /// The names that it takes, if it is a choice among them.
    pub choices: &'static [&'static str],
    /// Whether it says how to read a paytable file, and is no rule of the game.
    pub reads_a_file: bool,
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
            &[$(Setting { name: stringify!($name), value: $value, help: concat!($meaning, $more), meaning: $meaning,
                choices: <$type $(<$inner>)? as Parse>::CHOICES, reads_a_file: matches!(stringify!($part).as_bytes(), b"reading") }),+];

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
    /// The odds that were ignored when the spec's paytable was read.
    pub left_out: Vec<crate::game::LeftOut>,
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
    ranks: Option<usize> in spec, "N", "The number of ranks in a deck", " [default: the paytable's rows, else 13]";
    rank_names: Option<Vec<String>> in spec, "A,B", "The ranks by name, lowest first", " [default: A to K, or numbers from 1]";
    suits: usize in spec, "N", "The number of cards of each rank in a deck", " [default: 4]";
    decks: Decks in spec, "N|infinite", "The number of decks that are shuffled together (the shoe). With infinite, each card is put back", " [default: 1]";
    ace: Option<Ace> in spec, "low|high", "Whether the ace is the lowest card or the highest", " [default: low, or as in the paytable's rows]";
    suit_order: Option<String> in spec, "cdhs", "The four suits, lowest first. They decide between cards of equal rank", "";
    deal: Option<usize> in spec, "CARDS", "The number of cards that are shown before a shuffle", " [default: all; with infinite decks, one deck or as many as a streak needs]";
    ties: Ties in spec, "RULE", "What an equal card does. It wins for high, low or both; it wins unless the call could not lose (or-same); it loses (lose); or it returns the stake (push)", " [default: high]";
    same_odds: Option<f64> in spec, "ODDS", "Offer a third call, Same, at these odds, which include the stake", "";
    skip: bool in spec, "", "Let the player skip a hand", "";
    paytable: Paytable in spec, "NAME|FILE", "The odds of each call on each card: classic, even, or a CSV, TSV, Markdown, text, xlsx, ods or xls file", ". A dash reads standard input [default: classic]";
    live_odds: Option<f64> in spec, "RTP", "In place of a paytable, set the odds from the cards left so that every bet returns this share of its stake, such as 0.97", "";
    odds_step: Option<f64> in spec, "STEP", "Round live odds down to a multiple of this. With 0 they are not rounded", " [default: 0.01]";
    edge: Option<Edge> in spec, "each|once", "In a streak with live odds, whether each win's odds carry the house edge, or only those of the first win", " [default: each]";
    odds_format: OddsFormat in reading, "decimal|net", "Whether the plain numbers in a paytable file include the stake (decimal) or exclude it (net)", " [default: decimal]";
    sheet: Option<String> in reading, "NAME", "The sheet of a workbook that holds the paytable", " [default: the only one that does]";
    columns: Option<Vec<Column>> in reading, "card,-,high,low", "What each column of a paytable file holds. A column named - is ignored", " [default: as its header says]";
    side_bets: Option<SideBets> in spec, "CARDS=ODDS", "Extra bets on the next card, for an audit to check, such as red=1.95, hearts=3.9, J,Q,K=4.2 or 2-9=1.55", ". May be repeated";
    tags: Option<Vec<i32>> in spec, "1,0,-1", "What each rank adds to the running count, lowest rank first", "";
    stake: f64 in spec, "AMOUNT", "The amount of each bet", " [default: 1]";
    stakes: Option<Vec<f64>> in spec, "A,B", "The amounts that the player may choose from for each bet", "";
    mode: Mode in spec, "flat|streak", "In flat play each hand is paid on its own. In a streak the winnings ride on the next call, until the player loses or cashes out", " [default: flat]";
    max_streak: Option<usize> in spec, "WINS", "A streak ends, and is paid, after this number of wins", "";
    ladder: Option<Vec<f64>> in spec, "A,B", "The pot after each win of a streak, as multiples of the stake. It replaces the odds", "";
    max_skips: Option<usize> in spec, "N", "The number of skips that a streak allows", "";
    max_win: Option<f64> in spec, "STAKES", "The largest pot of a streak, as a multiple of the stake. A pot that reaches it is paid", "";
    bankroll: Option<f64> in spec, "AMOUNT", "Start with this much money, and stop when no stake can be afforded", "";
    goal: Option<f64> in spec, "AMOUNT", "Stop when the balance reaches this", "";
    max_hands: Option<usize> in spec, "HANDS", "With a bankroll, stop after this number of hands", " [default: one pass through the cards]";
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
    algorithm: Algorithm in learning, "NAME", "The learning algorithm", " [default: sarsa]";
    observe: Observe in learning, "VIEW", "What the agent sees besides the card: nothing (card), the number of cards left (remaining), how many are lower, equal and higher (counts), or the count of the tags (running-count)", " [default: remaining for a table or policy gradient; counts for linear learners and networks, and with live odds on finite decks]";
    episodes: u64 in run, "N", "The number of episodes to train on. Each starts from a fresh shuffle", " [default: 100000]";
    alpha: StepSize in learning, "RATE", "The step size: a number, a schedule FROM:TO:EPISODES, or 1/n to average all results", " [default: 0.1 for a Q table; for policy gradient, 0.01 divided by a stake above 1; for linear-sarsa, 0.0005 (0.003 in a streak) falling to 0 over the run]";
    gamma: f64 in learning, "FACTOR", "The discount on later rewards", " [default: 0.9 for a table or policy gradient, 0 for linear learners and networks; 1 for all in a streak or with a bankroll]";
    epsilon: Schedule in learning, "CHANCE", "The chance of a random action while learning: a number, or a schedule FROM:TO:EPISODES. Policy gradient explores by its own probabilities", " [default: 0.1 for a table; 1 for linear learners and networks, falling to 0.1 over half the run in a streak or with a bankroll]";
    initial_q: f64 in learning, "VALUE", "Q tables: the value that every cell starts with", " [default: 1]";
    trace_decay: f64 in learning, "LAMBDA", "sarsa-lambda: the share of an eligibility trace that lasts to the next hand", " [default: 0.8]";
    seed: u64 in learning, "N", "The random seed, which fixes the shuffles and the exploration", " [default: 0]";
    hidden: Vec<usize> in network, "A,B", "Networks: the number of units in each hidden layer", " [default: 64,64]";
    learning_rate: Schedule in network, "RATE", "Networks: Adam's learning rate, a number or a schedule FROM:TO:EPISODES", " [default: 0.003, falling to 0.00001 over the run]";
    batch_size: usize in network, "HANDS", "Networks: the number of hands in a gradient step", " [default: 256]";
    replay_size: usize in network, "HANDS", "dqn: the number of hands in the replay buffer", " [default: 50000]";
    target_every: usize in network, "STEPS", "dqn: the number of gradient steps between copies to the target network", " [default: 100]";
}
