//! Every setting by name. Flags, TOML, agent files, `--vary` and Python keywords all come through here.

mod parse;

use std::path::Path;

use serde_json::Value as Json;

pub(crate) use self::parse::as_typed;
pub use self::parse::parse_count;
use self::parse::{Parse, PaytableSource};
use crate::error::{Result, bad_input, refuse, require};
use crate::files::{OddsFormat, TableFile, read_rules};
use crate::game::{Ace, Decks, Mode, Observe, Paytable, RuleSheet, Rules, Ties};
use crate::learn::{Agent, Algorithm, Learning, Schedule, StepSize};
use crate::words::{quoted, suggestion};

/// A setting's name and help.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Setting {
    /// As in TOML and Python. A flag has dashes in place of the underscores.
    pub name: &'static str,
    /// A word for its value in help texts; empty for a switch.
    pub value: &'static str,
    pub help: &'static str,
}

/// Declares a group of settings: a struct of those that were given, and their list.
macro_rules! settings {
    ($given:ident, $list:ident: $($name:ident: $type:ty, $value:literal, $help:literal;)+) => {
        #[derive(Debug, Clone, Default)]
        struct $given { $($name: Option<$type>,)+ }

        const $list: &[Setting] = &[$(Setting { name: stringify!($name), value: $value, help: $help }),+];

        impl $given {
            fn set(&mut self, name: &str, text: &str) -> Option<Result<()>> {
                match name {
                    $(stringify!($name) => Some(Parse::parse(text).map(|value| self.$name = Some(value))),)+
                    _ => None,
                }
            }

            fn names(&self) -> impl Iterator<Item = &'static str> {
                [$(self.$name.as_ref().map(|_| stringify!($name))),+].into_iter().flatten()
            }
        }
    };
}

/// Copies the named settings, where they were given.
macro_rules! lay_over {
    ($given:expr => $target:expr; $($name:ident),+) => {
        $(if let Some(value) = &$given.$name { $target.$name = Clone::clone(value); })+
    };
}

settings! { GivenRules, RULES:
    ranks: Option<usize>, "N", "Ranks in a deck [default: the paytable's rows, else 13]";
    suits: usize, "N", "Copies of each rank in a deck [default: 4]";
    decks: Decks, "N|infinite", "Decks in the shoe; infinite draws every card from a whole deck [default: 1]";
    ace: Option<Ace>, "low|high", "Where the ace ranks [default: low, or as the paytable's rows run]";
    suit_order: Option<String>, "cdhs", "The four suits from lowest; they rank cards of equal rank";
    deal: Option<usize>, "CARDS", "Cards shown before all are shuffled back [default: the whole shoe]";
    ties: Ties, "RULE", "What an equal card does: wins for high, low or both; lose; push [default: high]";
    same_odds: Option<f64>, "ODDS", "Offer a third call, Same, at these decimal odds";
    skip: bool, "", "Let the player sit a hand out";
    paytable: PaytableSource, "NAME|FILE", "classic, even, or a CSV, TSV, Markdown, text or xlsx file; - reads standard input [default: classic]";
    odds_format: OddsFormat, "decimal|net", "net if a paytable file's plain numbers leave out the stake [default: decimal]";
    stake: f64, "AMOUNT", "The amount of each bet [default: 1]";
    stakes: Option<Vec<f64>>, "A,B", "Amounts that the player picks from with each call";
    mode: Mode, "flat|streak", "flat settles each hand alone; in a streak the stake rides [default: flat]";
    max_streak: Option<usize>, "WINS", "A streak is paid at this many wins";
    ladder: Option<Vec<f64>>, "A,B", "The pot after each win of a streak, in stakes, whatever the odds";
    bankroll: Option<f64>, "AMOUNT", "Start with this much, and stop when it covers no stake";
    goal: Option<f64>, "AMOUNT", "Stop when the balance reaches this";
    max_hands: Option<usize>, "HANDS", "With a bankroll, stop after this many hands [default: one deal]";
}

settings! { GivenLearning, LEARNING:
    algorithm: Algorithm, "NAME", "The learner [default: sarsa]";
    observe: Observe, "VIEW", "What the agent sees: card, remaining or counts [default: remaining]";
    episodes: u64, "N", "Episodes to train on [default: 100000]";
    alpha: StepSize, "RATE", "Step size: a number, FROM:TO:EPISODES or 1/n [default: 0.1]";
    gamma: f64, "FACTOR", "Discount [default: 0.9; 1 in a streak or with a bankroll]";
    epsilon: Schedule, "CHANCE", "Chance of a random call: a number or FROM:TO:EPISODES [default: 0.1]";
    initial_q: f64, "VALUE", "The value that every cell starts with [default: 1]";
    trace_decay: f64, "LAMBDA", "sarsa-lambda: how much of a trace lasts to the next hand [default: 0.8]";
    seed: u64, "N", "Fixes the shuffles and the exploration [default: 0]";
    hidden: Vec<usize>, "A,B", "Networks: units in each hidden layer [default: 64,64]";
    learning_rate: Schedule, "RATE", "Networks: Adam's step, a number or FROM:TO:EPISODES [default: 0.003 down to 0.00001 over the run]";
    batch_size: usize, "HANDS", "Networks: hands in a gradient step [default: 256]";
    replay_size: usize, "HANDS", "dqn: hands in the replay buffer [default: 50000]";
    target_every: usize, "STEPS", "dqn: gradient steps between copies to the target network [default: 100]";
}

const DEFAULT_EPISODES: u64 = 100_000;
const PRESETS: [&str; 3] = ["classic", "even", "generous"];

/// Settings given by name, on top of a preset, a rules file or an agent.
///
/// ```
/// let rules = hilo_core::Settings::new().with("ties", "push")?.with("decks", 2)?.rules()?;
/// assert_eq!(rules.hands(), 103);
/// # Ok::<(), hilo_core::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Settings {
    base: RuleSheet,
    /// The file that the base's paytable was read from.
    base_file: Option<TableFile>,
    rules: GivenRules,
    learning: GivenLearning,
}

impl Settings {
    /// The settings that make the rules.
    pub const RULES: &[Setting] = RULES;
    /// The settings of a learner.
    pub const LEARNING: &[Setting] = LEARNING;

    /// The classic game and the default learner.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from these rules.
    pub fn from_rules(rules: &Rules) -> Self {
        Self { base: rules.sheet().clone(), ..Self::default() }
    }

    /// Starts from a preset (`classic`, `even`, `generous`) or a TOML file.
    pub fn load(source: impl AsRef<Path>) -> Result<Self> {
        let source = source.as_ref();
        let base = match source.to_str().unwrap_or("") {
            "classic" => RuleSheet::default(),
            "even" => RuleSheet { paytable: Paytable::Even, ties: Ties::Push, ..RuleSheet::default() },
            "generous" => RuleSheet { paytable: Paytable::generous(), ties: Ties::Lose, ..RuleSheet::default() },
            name if source.extension().is_none() && !source.exists() => {
                refuse!("rules: {} is neither a preset nor a file. {}", quoted(name), suggestion(name, &PRESETS))
            }
            _ => return read_rules(source),
        };
        Ok(Self { base, ..Self::default() })
    }

    /// Gives one setting, as it would be typed. `none` takes back an optional rule.
    pub fn set(&mut self, name: &str, value: impl ToString) -> Result<()> {
        self.set_from(Path::new(""), name, &value.to_string())
    }

    /// [`Settings::set`] for chaining.
    pub fn with(mut self, name: &str, value: impl ToString) -> Result<Self> {
        self.set(name, value).map(|()| self)
    }

    /// Gives one setting from a JSON value: a number, text, a list, null, or an inline paytable.
    pub fn set_json(&mut self, name: &str, value: &Json) -> Result<()> {
        self.set(name, parse::as_typed(value))
    }

    /// Sets every key of a file's table. Paths are taken from `folder`.
    pub(crate) fn set_all(
        &mut self,
        folder: &Path,
        known: &[Setting],
        table: &serde_json::Map<String, Json>,
    ) -> Result<()> {
        table
            .iter()
            .try_for_each(|(name, value)| self.set_from(folder, canonical(name, known)?, &parse::as_typed(value)))
    }

    /// The name of any setting as the lists spell it.
    pub fn canonical_name(name: &str) -> Result<&'static str> {
        canonical(name, &[RULES, LEARNING].concat())
    }

    fn set_from(&mut self, folder: &Path, name: &str, text: &str) -> Result<()> {
        let name = Self::canonical_name(name)?;
        let result = match name {
            "paytable" => PaytableSource::parse_from(folder, text).map(|source| self.rules.paytable = Some(source)),
            _ => self.rules.set(name, text).or_else(|| self.learning.set(name, text)).unwrap_or(Ok(())),
        };
        result.map_err(|error| error.within(name))
    }

    /// The names of the settings that were given.
    pub fn given(&self) -> Vec<&'static str> {
        self.rules.names().chain(self.learning.names()).collect()
    }

    /// How the paytable file was understood, if there is one.
    pub fn table_file(&self) -> Result<Option<TableFile>> {
        let format = self.rules.odds_format.unwrap_or(OddsFormat::Decimal);
        match &self.rules.paytable {
            Some(PaytableSource::File(file)) => file.read(format).map(Some),
            None if format == OddsFormat::Decimal => Ok(self.base_file.clone()),
            _ if format == OddsFormat::Decimal => Ok(None),
            _ => refuse!("odds_format is net, but paytable names no file. Give it beside the file, or leave it out."),
        }
    }

    /// For questions in which the odds play no part: takes the even table if the classic one does not fit.
    #[must_use]
    pub fn with_any_paytable(mut self) -> Self {
        let has_other_ranks = self.rules.ranks.flatten().is_some_and(|ranks| ranks != 13);
        if has_other_ranks && self.base.paytable == Paytable::Classic {
            self.base.paytable = Paytable::Even;
        }
        self
    }

    /// Makes what was given the base for further settings. Rules are checked only once those are in.
    pub(crate) fn into_base(self) -> Result<Self> {
        Ok(Self { base: self.sheet()?, base_file: self.table_file()?, ..Self::default() })
    }

    /// The rules, checked.
    pub fn rules(&self) -> Result<Rules> {
        Rules::new(self.sheet()?)
    }

    fn sheet(&self) -> Result<RuleSheet> {
        let mut sheet = self.base.clone();
        // One way of betting replaces the other that it is laid over.
        if self.rules.stakes.is_some() || self.rules.stake.is_some() {
            (sheet.stake, sheet.stakes) = (1.0, None);
        }
        lay_over!(self.rules => sheet; ranks, suits, decks, ace, suit_order, deal, ties, same_odds, skip);
        lay_over!(self.rules => sheet; stake, stakes, mode, max_streak, ladder, bankroll, goal, max_hands);
        if let Some(PaytableSource::Known(paytable)) = &self.rules.paytable {
            sheet.paytable = paytable.clone();
        }
        if let Some(file) = self.table_file()?.filter(|_| self.rules.paytable.is_some()) {
            if let (Some(set), Some(rows)) = (sheet.ace, file.ace) {
                require!(
                    set == rows,
                    "ace is {set}, but the rows of the paytable {} have the ace {rows}. Leave ace out, or reorder the rows.",
                    file.name
                );
            }
            sheet.ace = sheet.ace.or(file.ace);
            sheet.paytable = Paytable::Custom(file.odds);
        }
        Ok(sheet)
    }

    /// How many episodes to train on.
    pub fn episodes(&self) -> u64 {
        self.learning.episodes.unwrap_or(DEFAULT_EPISODES)
    }

    /// The learner's settings for a game, checked.
    pub fn learning(&self, rules: &Rules) -> Result<Learning> {
        Agent::check_episodes(self.episodes())?;
        let algorithm = self.learning.algorithm.unwrap_or(Algorithm::Sarsa);
        self.learning_over(Learning::defaults(algorithm, rules, self.episodes()), rules)
    }

    fn learning_over(&self, mut learning: Learning, rules: &Rules) -> Result<Learning> {
        lay_over!(self.learning => learning; observe, alpha, gamma, epsilon, initial_q, trace_decay, seed);
        if let Some(network) = &mut learning.network {
            lay_over!(self.learning => network; hidden, learning_rate, batch_size, replay_size, target_every);
        }
        learning.check(rules)?;
        Ok(learning)
    }

    /// A new agent with these rules and settings.
    pub fn agent(&self) -> Result<Agent> {
        let rules = self.rules()?;
        Agent::new(&rules, &self.learning(&rules)?)
    }

    /// Gives a saved agent the learning settings that were given, to train on. What made the agent what it
    /// is cannot change.
    pub fn resume(&self, agent: &mut Agent) -> Result<()> {
        const NEXT_STEP: &str = "Leave it out, or train a new agent.";
        let rules = self.rules()?;
        let (now, saved) = (serde_json::json!(rules.sheet()), serde_json::json!(agent.rules().sheet()));
        if let Some(Setting { name, .. }) = RULES.iter().find(|setting| now[setting.name] != saved[setting.name]) {
            refuse!("{name} differs from the saved agent's, and resuming cannot change the rules. {NEXT_STEP}");
        }
        let mut learning = agent.learning.clone();
        lay_over!(self.learning => learning; algorithm);
        let (now, saved) =
            (serde_json::json!(self.learning_over(learning.clone(), &rules)?), serde_json::json!(agent.learning));
        if let Some(name) =
            ["algorithm", "observe", "seed", "initial_q", "hidden"].iter().find(|name| now[name] != saved[name])
        {
            refuse!(
                "{name} is {}, but the saved agent has {}, and resuming cannot change that. {NEXT_STEP}",
                now[name],
                saved[name]
            );
        }
        agent.learning = self.learning_over(learning, &rules)?;
        Ok(())
    }
}

fn canonical(name: &str, known: &[Setting]) -> Result<&'static str> {
    let spelled = name.trim().replace('-', "_").replace("epochs", "episodes");
    let names: Vec<&'static str> = known.iter().map(|setting| setting.name).collect();
    let found = names.iter().copied().find(|known| *known == spelled);
    found.ok_or_else(|| bad_input!("{} is no setting here. {}", quoted(name), suggestion(&spelled, &names)))
}
