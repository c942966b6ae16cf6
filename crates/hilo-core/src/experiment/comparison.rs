//! Ranks groups of runs, and says which can be told apart.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::group::{Difference, Group};
use super::job::{Run, Setup};
use super::plan::Plan;
use super::vary::{describe, own_learner_of};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::exact::Solver;
use crate::game::{Observe, Rules};
use crate::grade::Baselines;
use crate::verdict::{Claim, Unit};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Comparison {
    /// The highest mean first, which ranks only the groups of one game. Groups in which runs failed come last.
    pub groups: Vec<Group>,
    pub runs_planned: usize,
    pub runs_done: usize,
    /// Whether the groups play different games, each with its own optimum.
    pub rules_vary: bool,
    /// The rules and the learning settings that all groups share.
    pub rules: Map<String, Json>,
    pub settings: Map<String, Json>,
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict", deserialize_with = "crate::verdict::from_verdict")]
    pub claims: Vec<Claim>,
}

impl Plan {
    /// Sums up the runs, which are in the order of their numbers. If the solver is interrupted, the
    /// optima are left out and the runs are kept.
    ///
    /// `names` gives some built-in learners another name. `failed` has the numbers of the runs that failed. The other
    /// runs of their groups are no fair sample, so those groups are not ranked.
    pub fn summarise(
        &self,
        runs: &[Option<Run>],
        names: &Map<String, Json>,
        failed: &[usize],
        control: &Control,
    ) -> Result<Comparison> {
        let mut solved: Vec<(&Rules, Observe, Baselines)> = Vec::new();
        let (mut groups, mut failures, shared) = (Vec::new(), Vec::new(), self.shared());
        let seeds = self.run_count() / self.setups.len();
        for (number, (labels, setup @ Setup { rules, learning, .. })) in self.setups.iter().enumerate() {
            let own: Vec<Run> = runs.iter().skip(number).step_by(self.setups.len()).flatten().cloned().collect();
            let mut named = labels.clone();
            if let Some(name) = labels.get("algorithm").and_then(|learner| names.get(learner.as_str()?)) {
                named["algorithm"] = name.clone();
            }
            let failed = failed.iter().filter(|&run| run % self.setups.len() == number).count();
            if failed > 0 {
                let label = (self.setups.len() > 1).then(|| describe(&named));
                failures.push(Claim::RunsFailed { label, failed, seeds });
            }
            if own.is_empty() {
                continue;
            }
            let is_this_game = |known: &&(&Rules, Observe, Baselines)| known.0 == rules && known.1 == learning.observe;
            if !solved.iter().any(|known| is_this_game(&known)) {
                match Baselines::of(&Solver::new(rules, control), learning.observe, 0) {
                    Err(Error::Interrupted) => {}
                    baselines => solved.push((rules, learning.observe, baselines?)),
                }
            }
            let mut baselines = solved.iter().find(is_this_game).map(|known| known.2.clone());
            let mut described = setup.described();
            if own_learner_of(labels).is_some() {
                // Only its runs can say what the caller's own learner observes, and nothing says how it learns.
                let seen = own[0].best_for_observation;
                let seen = seen.filter(|_| own.iter().all(|run| run.best_for_observation == seen));
                baselines.iter_mut().for_each(|known| known.best_for_observation = seen);
                described[1].clear();
            }
            let mut other_settings: Map<String, Json> = described.into_iter().flatten().collect();
            other_settings
                .retain(|name, _| !labels.contains_key(name) && shared.iter().all(|part| !part.contains_key(name)));
            let game = self.setups.iter().position(|(_, other)| other.rules == *rules).unwrap_or(0);
            groups.push(Group { other_settings, game, failed, ..Group::of(&named, rules, own, baselines.as_ref()) });
        }
        let is_whole = |group: &Group| group.failed == 0;
        groups.sort_by(|a, b| is_whole(b).cmp(&is_whole(a)).then(b.mean.total_cmp(&a.mean)));
        for rank in 1..groups.len() {
            let (ahead, [group, ..]) = groups.split_at_mut(rank) else { break };
            let mut rivals =
                ahead.iter().filter(|rival| rival.game == group.game && is_whole(rival) && is_whole(group));
            let (first, previous) = (rivals.clone().next(), rivals.next_back());
            [group.behind_first, group.behind_previous] =
                [first, previous].map(|rival| Difference::between(rival?, group));
        }
        let whole: Vec<&Group> = groups.iter().filter(|group| is_whole(group)).collect();
        let unit = Unit::of(&self.setups[whole.first().map_or(0, |first| first.game)].1.rules);
        let claims = claims(failures, &whole, unit);
        let [rules, settings] = shared;
        Ok(Comparison {
            runs_planned: self.run_count(),
            runs_done: runs.iter().flatten().count(),
            rules_vary: self.setups.iter().any(|(_, setup)| setup.rules != self.setups[0].1.rules),
            rules,
            settings,
            claims,
            groups,
        })
    }

    /// The rules and the learning settings that all setups have alike.
    fn shared(&self) -> [Map<String, Json>; 2] {
        let ours = self.setups.iter().find(|(labels, _)| own_learner_of(labels).is_none());
        let mut shared = ours.unwrap_or(&self.setups[0]).1.described();
        shared[1].retain(|name, _| ours.is_some() || ["episodes", "seed"].contains(&name.as_str()));
        for (labels, setup) in &self.setups {
            let parts = if own_learner_of(labels).is_some() { 1 } else { 2 };
            for (shared, own) in shared.iter_mut().zip(setup.described()).take(parts) {
                shared.retain(|name, value| own.get(name) == Some(value));
            }
        }
        shared
    }
}

impl Setup {
    /// The rules that are set or follow from others, and the learning settings that have an effect.
    fn described(&self) -> [Map<String, Json>; 2] {
        let parts = [self.rules.to_resolved_json(), self.learning.to_json(self.episodes)];
        parts.map(|part| part.as_object().cloned().unwrap_or_default())
    }
}

/// `groups` are those in which no run failed.
fn claims(mut claims: Vec<Claim>, groups: &[&Group], unit: Unit) -> Vec<Claim> {
    let has_failures = !claims.is_empty();
    claims.extend(has_failures.then_some(Claim::FailuresNotRanked { has_others: !groups.is_empty() }));
    let Some(first) = groups.first() else { return if has_failures { claims } else { vec![Claim::NoRunFinished] } };
    let label = (groups.len() > 1 || has_failures).then(|| describe(&first.settings));
    let leads = Claim::Leads { label, mean: first.mean, exact: first.exact, unit, seeds: first.runs.len() };
    let is_level = |group: &&&Group| group.behind_first.as_ref().is_some_and(|gap| !gap.is_clear);
    let level: Vec<String> = groups.iter().filter(is_level).map(|group| describe(&group.settings)).collect();
    let margin = groups.get(1).map(|second| match &second.behind_first {
        None => Claim::OneSeed,
        Some(gap) if level.is_empty() => Claim::ClearlyAhead { of: describe(&second.settings), by: gap.mean },
        Some(_) => Claim::Level { with: level },
    });
    match groups.iter().all(|group| group.game == first.game) {
        true => claims.extend([leads].into_iter().chain(margin)),
        false => claims.push(Claim::DifferentGames),
    }
    let mut settings: Vec<String> = groups.iter().flat_map(|group| group.other_settings.keys().cloned()).collect();
    settings.sort();
    settings.dedup();
    claims.extend((!settings.is_empty()).then_some(Claim::AlsoDiffer { settings }));
    claims
}
