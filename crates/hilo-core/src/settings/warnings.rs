//! Whatever was given and has no effect. The command and Python both warn from here.

use super::named::Settings;
use super::table_file::TableFile;
use crate::error::Result;
use crate::game::{Mode, Observe, Paytable};
use crate::learn::{Agent, Algorithm, Learning};
use crate::messages::{Message, Separator, say};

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
    fn ignores(self, name: &str) -> Option<Message> {
        let is_of_learning = Settings::LEARNING.iter().any(|setting| setting.name == name);
        let is_of_money =
            ["stake", "stakes", "mode", "max_streak", "ladder", "max_win"].contains(&name) || BANKROLL.contains(&name);
        match self {
            Self::Train(learners) if name == "tags" => learners
                .iter()
                .all(|learning| learning.observe != Observe::RunningCount)
                .then(|| say!("effect-running-count")),
            Self::Chance | Self::Price if name == "tags" => Some(say!("effect-this-question")),
            Self::Audit => None,
            _ if name == "side_bets" => Some(say!("effect-audit-only")),
            Self::Train(learners) if learners.iter().all(|learning| !learning.uses(name)) => {
                let mut names: Vec<_> = learners.iter().map(|learning| learning.algorithm.name()).collect();
                names.sort_unstable();
                names.dedup();
                let labels = names.into_iter().map(|name| say!(format!("choice-algorithm-{name}")));
                Some(say!("effect-learners", learners = Message::joined(labels, Separator::Or)))
            }
            Self::Solve if is_of_learning => Some(say!("effect-optimum")),
            Self::Chance if is_of_money => Some(say!("effect-run")),
            Self::Price if BANKROLL.contains(&name) => Some(say!("effect-price")),
            _ => None,
        }
    }

    /// Fills in the settings that this task does not need the user to give.
    pub fn complete(self, mut settings: Settings) -> Settings {
        if matches!(self, Task::Chance) && settings.rules.max_skips.flatten().is_some() {
            settings.rules.base.spec.mode = Mode::Streak;
        }
        // The odds play no part in these questions, so the even table stands in where the classic one does not fit.
        let named = settings.rules.rank_names.iter().flatten().map(Vec::len).next();
        if matches!(self, Task::Chance | Task::Price)
            && settings.rules.ranks.flatten().or(named).is_some_and(|ranks| ranks != 13)
            && settings.rules.base.spec.paytable == Paytable::Classic
        {
            settings.rules.base.spec.paytable = Paytable::Even;
        }
        settings
    }

    /// A sentence for each thing that this task ignores. `varied` names the settings that are given a list of values.
    pub fn warnings(self, settings: &Settings, varied: &[&'static str]) -> Result<Vec<Message>> {
        let (spec, file) = settings.rules.resolved()?;
        let of_file =
            |file: &TableFile| file.notes.iter().map(|cause| say!("within", place = file.name, cause)).collect();
        let mut warnings: Vec<Message> = file.as_ref().map(of_file).unwrap_or_default();
        let given = [&settings.given(), varied].concat();
        let is_given = |name: &str| given.contains(&name);
        warnings.extend(given.iter().filter_map(|name| Some(say!("no-effect", name, what = self.ignores(name)?))));
        warnings.extend(settings.repeated.iter().map(|name| say!("given-twice", name)));

        let is_pricing_a_table = matches!(self, Self::Price) && spec.ladder.is_none() && spec.live_odds.is_none();
        if matches!(self, Self::Chance) || is_pricing_a_table {
            if is_given("same_odds") && spec.same_odds.is_some() {
                warnings.push(say!("same-odds-only-offer"));
            }
        } else if spec.same_odds.is_some() && spec.paytable.offers_same() {
            warnings.push(say!("same-odds-override"));
        }
        if is_given("paytable") && matches!(spec.paytable, Paytable::Custom(_)) {
            match (self, &spec.ladder) {
                (Self::Price, None) => warnings.push(say!("table-gives-only-cards")),
                (Self::Chance, _) | (_, None) => {}
                (_, Some(_)) => warnings.push(say!("ladder-replaces-odds")),
            }
        }
        Ok(warnings)
    }
}

/// Says why `more` further episodes would teach an agent little or nothing, if that is so.
pub fn training_warning(agent: &Agent, more: u64) -> Option<Message> {
    let (rules, learning, done) = (agent.rules(), agent.learning(), agent.episodes());
    if more > 0 && learning.algorithm == Algorithm::LinearSarsa && learning.alpha.at(done) == Some(0.0) && done > 0 {
        return Some(say!("step-size-is-zero"));
    }
    let round = learning.network.as_ref()?.episodes_per_round(rules);
    if more > 0 && learning.has_wound_down(done) {
        return Some(say!("learning-rate-is-low"));
    }
    (more > 0 && done.saturating_add(more) < round).then(|| say!("round-not-finished", round))
}
