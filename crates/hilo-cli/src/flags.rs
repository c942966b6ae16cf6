//! Flags that several commands share. Those for settings are made from the core's list.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use hilo_core::internal::{Setting, Task, Variation, parse_count};
use hilo_core::{Agent, Algorithm, Error, Rules, Settings};

use crate::output::{self, Destination};

/// A flag for each setting of learning, or else for each rule, and the values that were typed.
pub struct SettingFlags<const OF_LEARNING: bool> {
    pub given: Vec<(&'static str, String)>,
}

pub type LearningFlags = SettingFlags<true>;

fn flag_name(setting: &str) -> String {
    setting.replace('_', "-")
}

pub fn as_flag(setting: &str) -> String {
    format!("--{}", flag_name(setting))
}

fn flag(setting: &Setting) -> Arg {
    let flag = Arg::new(setting.name).long(flag_name(setting.name)).help(setting.help);
    let flag = match setting.value {
        "" => flag.num_args(0..=1).require_equals(true).default_missing_value("true").value_name("false"),
        value => flag.value_name(value).allow_negative_numbers(true),
    };
    match setting.name {
        "columns" | "tags" => flag.allow_hyphen_values(true),
        "side_bets" => flag.visible_alias("side-bet").action(ArgAction::Append),
        "episodes" => flag.visible_alias("epochs"),
        "algorithm" => flag.help(format!("The learning algorithm: {} [default: sarsa]", Algorithm::NAMES.join(", "))),
        _ => flag,
    }
}

impl<const OF_LEARNING: bool> Args for SettingFlags<OF_LEARNING> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::SETTINGS.iter().map(|setting| flag(setting).help_heading(Self::HEADING)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const OF_LEARNING: bool> FromArgMatches for SettingFlags<OF_LEARNING> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed = |setting: &Setting| {
            Some((setting.name, hilo_core::internal::words::joined(matches.get_many::<String>(setting.name)?, ",")))
        };
        Ok(Self { given: Self::SETTINGS.iter().filter_map(typed).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl<const OF_LEARNING: bool> SettingFlags<OF_LEARNING> {
    const HEADING: &str = if OF_LEARNING { "Learning" } else { "Rules" };
    const SETTINGS: &[Setting] = if OF_LEARNING { Settings::LEARNING } else { Settings::RULES };

    pub fn lay_over(&self, settings: Settings) -> Result<Settings> {
        Ok(self.given.iter().try_fold(settings, |settings, (name, value)| settings.with(name, value))?)
    }
}

#[derive(Args)]
pub struct RuleFlags {
    /// Start from a preset (classic, even, generous, cliff or gambler) or a TOML file. The flags below override it
    #[arg(long, value_name = "PRESET|FILE", help_heading = "Rules")]
    pub rules: Option<PathBuf>,
    #[command(flatten)]
    pub each: SettingFlags<false>,
}

impl RuleFlags {
    /// The flags laid over `--rules`, or else over the agent's rules, or else over the defaults.
    pub fn settings(&self, agent: Option<&Agent>) -> Result<Settings> {
        let base = match (&self.rules, agent) {
            (Some(source), _) => Settings::load(source)?,
            (None, Some(agent)) => Settings::from_rules(agent.rules()),
            (None, None) => Settings::new(),
        };
        self.each.lay_over(base.with_language(output::reader().language))
    }

    /// The rules for a task, after a warning of whatever it ignores. No destination may be a file that was read.
    pub fn rules(&self, agent: Option<&Agent>, task: Task, destinations: &[Destination]) -> Result<Rules> {
        let settings = self.settings(agent)?;
        output::check_destinations(destinations, settings.files_read())?;
        checked_rules(&task.complete(settings), task)
    }
}

pub fn checked_rules(settings: &Settings, task: Task) -> Result<Rules> {
    warn(settings, task, &[])?;
    Ok(settings.rules()?)
}

pub fn warn(settings: &Settings, task: Task, varied: &[Variation]) -> Result<()> {
    let varied: Vec<_> = varied.iter().map(Variation::name).collect();
    task.warnings(settings, &varied)?.into_iter().for_each(output::warn);
    Ok(())
}

/// The cards in lists that are separated by commas or spaces.
pub fn cards(lists: &[String]) -> Vec<&str> {
    lists
        .iter()
        .flat_map(|list| list.split(|letter: char| ",、，".contains(letter) || letter.is_whitespace()))
        .filter(|card| !card.is_empty())
        .collect()
}

/// Reads a whole number as settings do, so that `1e6` works everywhere.
pub fn size(text: &str) -> Result<usize, Error> {
    parse_count(text).map(|count| usize::try_from(count).unwrap_or(usize::MAX))
}

#[derive(Args)]
pub struct Common {
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    /// The memory limit for solving a game, and for the runs that compare does at the same time
    #[arg(long, value_name = "MB", value_parser = parse_count, default_value_t = hilo_core::Control::DEFAULT_MEMORY_MB)]
    pub memory: u64,
}
