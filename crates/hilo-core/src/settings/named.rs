//! Settings by name, as people type them.

use std::path::PathBuf;

use super::declared::{LEARNING, LearningBuilder, RULES, RulesBuilder, Setting};
use super::table_file::TableFile;
use crate::error::{Result, bad_input};
use crate::game::{Paytable, RuleSpec, Rules, Ties};
use crate::learn::{Agent, Learning};
use crate::messages::{Message, say, suggestion};
use crate::words::quoted;

/// A ladder on which one random call loses everything, as a step off Sutton and Barto's cliff does.
const CLIFF: &[(&str, &str)] = &[
    ("mode", "streak"),
    ("decks", "infinite"),
    ("paytable", "even"),
    ("ties", "lose"),
    ("ladder", "1.8,2.6,3.8,5.5,8,12"),
];
/// Their gambler's problem. The only call is Same, which wins one time in three whatever the card, and pays even money.
const GAMBLER: &[(&str, &str)] = &[
    ("ranks", "3"),
    ("decks", "infinite"),
    ("paytable", "{high = [0, 0, 0], low = [0, 0, 0], same = [2, 2, 2]}"),
    ("stakes", "1,2,3,4,5"),
    ("bankroll", "5"),
    ("goal", "10"),
    ("max_hands", "30"),
];

/// Settings given by name, on top of a preset, a rules file or an agent.
///
/// ```
/// let rules = hilo_core::Settings::new().with("ties", "push")?.with("decks", 2)?.rules()?;
/// assert_eq!(rules.hands(), 103);
/// # Ok::<(), hilo_core::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub(crate) rules: RulesBuilder,
    pub(super) learning: LearningBuilder,
    /// The settings that were given more than once.
    pub(super) repeated: Vec<&'static str>,
    pub(crate) files_read: Vec<PathBuf>,
    /// The rules file, and what is wrong with its rules as they stand. Settings that are given later may put that right.
    pub(crate) fault_in_file: Option<(PathBuf, Message)>,
    pub(crate) language: Option<crate::messages::Language>,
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
        Self { rules: rules.to_builder(), ..Self::default() }
    }

    pub(crate) const PRESETS: [&str; 5] = ["classic", "even", "generous", "cliff", "gambler"];

    pub(crate) fn preset(name: &str) -> Option<Self> {
        let built = |settings: &[(&str, &str)]| {
            let settings = settings.iter().try_fold(Self::new(), |all, (name, value)| all.with(name, value));
            settings.and_then(|settings| settings.rules()).ok().map(|rules| Self::from_rules(&rules))
        };
        let (paytable, ties) = match name {
            "classic" => (Paytable::Classic, Ties::High),
            "even" => (Paytable::Even, Ties::Push),
            "generous" => (Paytable::generous(), Ties::Lose),
            "cliff" => return built(CLIFF),
            "gambler" => return built(GAMBLER),
            _ => return None,
        };
        Some(Self {
            rules: RulesBuilder::over(RuleSpec { paytable, ties, ..RuleSpec::default() }, None),
            ..Self::default()
        })
    }

    /// The name of any setting as the lists spell it.
    pub fn canonical_name(name: &str) -> Result<&'static str> {
        canonical(name, &[RULES, LEARNING].concat())
    }

    /// Gives a setting whose value is in the text itself.
    pub(crate) fn give(&mut self, name: &'static str, text: &str) -> Result<()> {
        if self.rules.has(name) || self.learning.has(name) {
            self.repeated.push(name);
        }
        self.rules.set(name, text).or_else(|| self.learning.set(name, text)).unwrap_or(Ok(()))
    }

    /// The names of the settings that were given.
    pub fn given(&self) -> Vec<&'static str> {
        let is_file = |name: &str| name == "paytable" && self.rules.given_table().is_some();
        let names = RULES.iter().chain(LEARNING).map(|setting| setting.name);
        names.filter(|name| self.rules.has(name) || self.learning.has(name) || is_file(name)).collect()
    }

    /// Every file that was read for them.
    pub fn files_read(&self) -> &[PathBuf] {
        &self.files_read
    }

    /// How the paytable file was understood, if there is one.
    pub fn table_file(&self) -> Result<Option<TableFile>> {
        Ok(self.rules.resolved()?.1)
    }

    /// Makes what was given the base for further settings. Rules are checked only once those are in.
    pub(crate) fn into_base(self) -> Result<Self> {
        let (spec, file) = self.rules.resolved()?;
        Ok(Self { rules: RulesBuilder::over(spec, file), files_read: self.files_read, ..Self::default() })
    }

    /// The rules, checked.
    pub fn rules(&self) -> Result<Rules> {
        self.rules.build().map_err(|error| match &self.fault_in_file {
            Some((path, fault)) if *fault == error.message() => error.within_file(path.as_path()),
            _ => error,
        })
    }

    /// How many episodes to train on.
    pub fn episodes(&self) -> u64 {
        self.learning.run_length()
    }

    /// The learner's settings for a game, checked.
    pub fn learning(&self, rules: &Rules) -> Result<Learning> {
        self.learning.build(rules)
    }

    /// A new agent with these rules and settings.
    pub fn agent(&self) -> Result<Agent> {
        let rules = self.rules()?;
        Agent::new(&rules, &self.learning(&rules)?)
    }
}

pub(crate) fn canonical(name: &str, known: &[Setting]) -> Result<&'static str> {
    let spelled = name.trim().replace('-', "_").replace("epochs", "episodes");
    let names: Vec<&'static str> = known.iter().map(|setting| setting.name).collect();
    let found = names.iter().copied().find(|known| *known == spelled);
    let next_step = || {
        setting_meant_by(&spelled)
            .map_or_else(|| suggestion(&spelled, &names), |meant| say!("did-you-mean", name = meant))
    };
    found.ok_or_else(|| bad_input!("unknown-setting", name = quoted(name), next_step = next_step()))
}

/// The setting that another word for the same thing stands for.
pub fn setting_meant_by(word: &str) -> Option<&'static str> {
    match word {
        "bet" | "wager" => Some("stake"),
        "bets" => Some("stakes"),
        "bust" | "balance" | "money" => Some("bankroll"),
        "same" => Some("same_odds"),
        "odds" | "odds_dict" => Some("paytable"),
        _ => None,
    }
}
