//! Whatever was given and has no effect. The command and Python both warn from here.

use super::named::Settings;
use crate::error::Result;
use crate::game::{Mode, Observe, Paytable};
use crate::learn::{Agent, Algorithm, Learning};
use crate::words::joined;

/// What settings are given for.
#[derive(Debug, Clone, Copy)]
pub enum Task<'a> {
    /// Anything that takes the whole game as it is.
    Audit,
    /// Anything that takes the whole game apart from its side bets.
    Play,
    Train(&'a [&'a Learning]),
    Solve,
    Chance,
    Price,
}

const BANKROLL: [&str; 3] = ["bankroll", "goal", "max_hands"];

impl Task<'_> {
    /// What a setting has no effect on, if it has none.
    fn ignores(self, name: &str) -> Option<String> {
        let is_of_learning = Settings::LEARNING.iter().any(|setting| setting.name == name);
        let is_of_money =
            ["stake", "stakes", "mode", "max_streak", "ladder", "max_win"].contains(&name) || BANKROLL.contains(&name);
        match self {
            Self::Train(learners) if name == "tags" => learners
                .iter()
                .all(|learning| learning.observe != Observe::RunningCount)
                .then(|| "an agent that does not observe running-count".into()),
            Self::Chance | Self::Price if name == "tags" => Some("this question".into()),
            Self::Audit => None,
            _ if name == "side_bets" => Some("anything but an audit".into()),
            Self::Train(learners) if learners.iter().all(|learning| !learning.uses(name)) => {
                let mut names: Vec<_> = learners.iter().map(|learning| learning.algorithm.name()).collect();
                names.sort_unstable();
                names.dedup();
                Some(joined(names, " or "))
            }
            Self::Solve if is_of_learning => Some("the optimum".into()),
            Self::Chance if is_of_money => Some("the chance of a run".into()),
            Self::Price if BANKROLL.contains(&name) => Some("a price".into()),
            _ => None,
        }
    }

    /// Fills in the settings that this task does not need the user to give.
    pub fn complete(self, mut settings: Settings) -> Settings {
        if matches!(self, Task::Chance) && settings.rules.max_skips.flatten().is_some() {
            settings.rules.base.spec.mode = Mode::Streak;
        }
        if matches!(self, Task::Chance | Task::Price) { settings.with_any_paytable() } else { settings }
    }

    /// A sentence for each thing that this task ignores. `varied` names the settings that are given a list of values,
    /// and `spell` writes a setting's name as the user does.
    pub fn warnings(
        self,
        settings: &Settings,
        varied: &[&'static str],
        spell: fn(&str) -> String,
    ) -> Result<Vec<String>> {
        let (task, (spec, file)) = (self, settings.rules.resolved()?);
        let mut warnings: Vec<String> =
            file.iter().flat_map(|file| file.notes.iter().map(|note| format!("{}: {note}", file.name))).collect();
        let given = [&settings.given(), varied].concat();
        let is_given = |name: &str| given.contains(&name);
        warnings.extend(
            given.iter().filter_map(|name| Some(format!("{} has no effect on {}.", spell(name), task.ignores(name)?))),
        );
        warnings.extend(
            settings.repeated.iter().map(|name| format!("{} is given twice, and the last counts.", spell(name))),
        );

        let table_has_same =
            matches!(&spec.paytable, Paytable::Custom(odds) if odds.same.iter().any(|&odds| odds > 0.0));
        let (same_odds, paytable) = (spell("same_odds"), spell("paytable"));
        let is_table = spec.ladder.is_none() && spec.live_odds.is_none();
        if matches!(task, Task::Chance) || matches!(task, Task::Price) && is_table {
            if is_given("same_odds") && spec.same_odds.is_some() {
                let rest = if matches!(task, Task::Price) {
                    " Same gets a column of its own, so leave it out with the new table."
                } else {
                    ""
                };
                warnings.push(format!("{same_odds} only offers Same here: its figure has no effect.{rest}"));
            }
        } else if spec.same_odds.is_some() && table_has_same {
            warnings
                .push(format!("{same_odds} overrides the paytable's Same column. Set it to none to use the column."));
        }
        let has_own_odds = is_given("paytable") && matches!(spec.paytable, Paytable::Custom(_));
        match task {
            Task::Price if has_own_odds && spec.ladder.is_none() => {
                warnings.push(format!("{paytable} gives only the cards here: its odds are replaced."))
            }
            Task::Chance => {}
            _ if spec.ladder.is_some() && has_own_odds => {
                warnings.push(format!(
                    "the ladder pays in place of the odds, so {paytable} only says which calls are offered."
                ));
            }
            _ => {}
        }
        Ok(warnings)
    }
}

/// Says why `more` further episodes would teach an agent little or nothing, if that is so.
pub fn training_warning(agent: &Agent, more: u64, spell: fn(&str) -> String) -> Option<String> {
    let (rules, learning, done) = (agent.rules(), agent.learning(), agent.episodes());
    if more > 0 && learning.algorithm == Algorithm::LinearSarsa && learning.alpha.at(done) == Some(0.0) && done > 0 {
        return Some(format!(
            "the step size has run down, so nothing more is learned. Give a new one with {}.",
            spell("alpha")
        ));
    }
    let round = learning.network.as_ref()?.episodes_per_round(rules);
    if more > 0 && learning.has_wound_down(done) {
        let name = spell("learning_rate");
        return Some(format!("the learning rate has run down, so little more is learned. Give a new one with {name}."));
    }
    (more > 0 && done.saturating_add(more) < round)
        .then(|| format!("this network learns in rounds of {round} episodes, so it has learned nothing yet."))
}
