//! The settings of a learner.

use serde::Serialize;

use super::algorithm::{Algorithm, Family};
use super::network_settings::NetworkSettings;
use super::schedule::{Schedule, StepSize, check_share};
use crate::error::{Result, check_range, require};
use crate::game::{Observe, Rules};
use crate::messages::{Message, say};

/// How an agent learns. Build it with [`Learning::builder`], or by name with [`Settings`](crate::Settings).
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Learning {
    pub(crate) algorithm: Algorithm,
    pub(crate) observe: Observe,
    pub(crate) alpha: StepSize,
    pub(crate) gamma: f64,
    pub(crate) epsilon: Schedule,
    pub(crate) initial_q: f64,
    pub(crate) trace_decay: f64,
    pub(crate) seed: u64,
    #[serde(flatten)]
    pub(crate) network: Option<NetworkSettings>,
}

impl Learning {
    /// The defaults of an algorithm in a game, for a run of `episodes` episodes.
    pub(crate) fn defaults(algorithm: Algorithm, rules: &Rules, episodes: u64) -> Self {
        let table = Self {
            algorithm,
            observe: rules.default_observe(),
            alpha: StepSize::Scheduled(Schedule::constant(0.1)),
            // Where calls decide how long play lasts, discounting would change the goal.
            gamma: if rules.has_fixed_length() { 0.9 } else { 1.0 },
            epsilon: Schedule::constant(0.1),
            initial_q: 1.0,
            trace_decay: 0.8,
            seed: 0,
            network: None,
        };
        // In flat play later hands only add noise to a target, and exploring costs a learner nothing.
        let (gamma, epsilon) = match rules.has_fixed_length() {
            true => (0.0, Schedule::constant(1.0)),
            false => (1.0, Schedule { from: 1.0, to: 0.1, episodes: (episodes / 2).max(1) }),
        };
        let counter = Self { observe: Observe::Counts, gamma, epsilon, ..table.clone() };
        match algorithm.family() {
            Family::Table => table,
            // With a larger step, a few lucky results settle the policy too early. A step moves it by α times a reward.
            Family::PolicyGradient => {
                Self { alpha: Schedule::constant(0.01 / rules.reward_scale().max(1.0)).into(), ..table }
            }
            Family::Linear if algorithm == Algorithm::LinearSarsa => {
                // A streak is a few hands long, so each must teach more.
                let alpha = Schedule::linear(if rules.most_wins() > 0 { 0.003 } else { 0.0005 }, 0.0, episodes.max(1));
                Self { alpha: alpha.into(), ..counter }
            }
            Family::Linear => counter,
            Family::Network => Self { network: Some(NetworkSettings::defaults(episodes)), ..counter },
        }
    }

    /// The settings of its network, or the defaults for a learner that has none.
    pub(crate) fn network_settings(&self) -> NetworkSettings {
        self.network.clone().unwrap_or_else(|| NetworkSettings::defaults(0))
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub fn observe(&self) -> Observe {
        self.observe
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the learning setting with this name has any effect on this algorithm.
    pub fn uses(&self, setting: &str) -> bool {
        match setting {
            "alpha" => self.algorithm.is_tabular() || self.algorithm == Algorithm::LinearSarsa,
            "initial_q" => self.algorithm.family() == Family::Table,
            "epsilon" => !self.algorithm.is_policy_gradient(),
            "trace_decay" => self.algorithm == Algorithm::SarsaLambda,
            "hidden" | "learning_rate" | "batch_size" => self.algorithm.is_deep(),
            "replay_size" | "target_every" => self.algorithm == Algorithm::Dqn,
            _ => true,
        }
    }

    /// What every cell of its table starts with.
    pub(crate) fn initial_value(&self) -> f64 {
        if self.uses("initial_q") { self.initial_q } else { 0.0 }
    }

    /// Whether a network's learning rate has come to the end of its fall after `episodes` episodes.
    pub fn has_wound_down(&self, episodes: u64) -> bool {
        self.network
            .as_ref()
            .is_some_and(|network| network.learning_rate.at(episodes) < network.learning_rate.from / 100.0)
    }

    /// Stretches a default step size or learning rate over `more` further episodes, if it has run out after those that
    /// are `done`. They would otherwise teach next to nothing.
    pub(crate) fn prolong(&mut self, rules: &Rules, done: u64, more: u64) {
        let longer = Self::defaults(self.algorithm, rules, done.saturating_add(more));
        let stretch = |own: &mut Schedule, default: Schedule| {
            if (own.from, own.to) == (default.from, default.to) && (1..=done).contains(&own.episodes) && more > 0 {
                *own = default;
            }
        };
        if let (StepSize::Scheduled(own), StepSize::Scheduled(default)) = (&mut self.alpha, longer.alpha) {
            stretch(own, default);
        }
        if let (Some(own), Some(default)) = (&mut self.network, longer.network) {
            stretch(&mut own.learning_rate, default.learning_rate);
        }
    }

    /// The settings that have an effect, and a number of episodes, as a JSON object.
    pub fn to_json(&self, episodes: u64) -> serde_json::Value {
        self.in_use().chain([("episodes".into(), episodes.into())]).collect()
    }

    /// The settings that have an effect, by name.
    pub(crate) fn in_use(&self) -> impl Iterator<Item = (String, serde_json::Value)> {
        let settings = serde_json::json!(self).as_object().cloned().unwrap_or_default();
        settings.into_iter().filter(|(name, _)| self.uses(name))
    }

    /// The settings in one line.
    pub(super) fn label(&self, sees: Message) -> Message {
        let Self { algorithm, alpha, gamma, epsilon, trace_decay, seed, network, .. } = self;
        let settings = [
            network.as_ref().map(|network| say!("learner-layers", layers = crate::words::joined(&network.hidden, "×"))),
            self.uses("alpha").then(|| say!("learner-alpha", alpha = alpha.label())),
            Some(say!("learner-gamma", gamma)),
            self.uses("epsilon").then(|| say!("learner-epsilon", epsilon = epsilon.label())),
            self.uses("trace_decay").then(|| say!("learner-trace-decay", decay = trace_decay)),
            Some(say!("learner-seed", seed = seed.to_string())),
        ];
        let algorithm = say!(format!("choice-algorithm-{algorithm}"));
        say!("learner", algorithm, sees, settings = Message::list(settings.into_iter().flatten()))
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        let (algorithm, observe) = (self.algorithm, self.observe);
        rules.check_observe(observe)?;
        if let StepSize::Scheduled(alpha) = self.alpha {
            check_share("alpha", alpha)?;
            require!(alpha.from > 0.0 || alpha.to > 0.0, "alpha-is-zero");
        }
        check_share("gamma", Schedule::constant(self.gamma))?;
        check_share("epsilon", self.epsilon)?;
        check_share("trace_decay", Schedule::constant(self.trace_decay))?;
        check_range("initial_q", self.initial_q, -1e18..=1e18)?;
        require!(
            algorithm != Algorithm::LaggedSarsa || (rules.has_fixed_length() && rules.actions().len() == 2),
            "lagged-sarsa-is-limited"
        );
        require!(algorithm != Algorithm::LinearSarsa || self.alpha != StepSize::Average, "average-needs-a-table");
        require!(!algorithm.is_policy_gradient() || self.alpha != StepSize::Average, "average-needs-values", algorithm);
        require!(algorithm.is_tabular() || observe == Observe::Counts, "learner-sees-counts", algorithm, observe);
        self.network.as_ref().map_or(Ok(()), NetworkSettings::check)
    }
}
