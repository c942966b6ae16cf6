//! A comparison as a table with a row for each run.

use serde_json::{Value as Json, json};

use super::comparison::Comparison;
use super::group::Group;
use super::job::Run;
use crate::value::Value;

impl Comparison {
    /// The names of the columns of [`Comparison::tidy_rows`].
    pub fn tidy_header(&self) -> Vec<String> {
        const MEASURES: [&str; 10] = [
            "seed",
            "per_episode",
            "per_hand",
            "exact",
            "std_error",
            "exploring",
            "best",
            "best_for_observation",
            "regret",
            "observation_regret",
        ];
        let varied = self.groups.first().into_iter().flat_map(|group| group.settings.keys().cloned());
        varied.chain(MEASURES.map(String::from)).collect()
    }

    /// A row for each run, best group first.
    pub fn tidy_rows(&self) -> Vec<Vec<Json>> {
        let row = |group: &Group, run: &Run| {
            let Value { per_episode, per_hand, exact, std_error, .. } = run.agent;
            let exploring = run.exploring.map(|value| value.per_episode);
            let optima = [group.best.filter(Value::is_known), group.best_for_observation];
            let [best, seen] = optima.map(|best| best.map(|best| best.per_episode));
            let [regret, observation_regret] = optima.map(|best| best.map(|best| best.lead_over(per_episode, exact)));
            let measures = json!([
                run.seed,
                per_episode,
                per_hand,
                exact,
                std_error,
                exploring,
                best,
                seen,
                regret,
                observation_regret
            ]);
            group.settings.values().chain(measures.as_array().into_iter().flatten()).cloned().collect()
        };
        self.groups.iter().flat_map(|group| group.runs.iter().map(move |run| row(group, run))).collect()
    }
}
