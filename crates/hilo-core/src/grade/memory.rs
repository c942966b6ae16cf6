//! Grades a policy with memory: perfect play's value, minus the exact cost of each call that it made.

use super::baselines::Baselines;
use super::grading::{Grade, GradeOptions};
use super::simulate::{Sample, summarise};
use crate::control::Control;
use crate::error::{Result, require, unless_too_large};
use crate::exact::{Oracle, Share, Solver};
use crate::game::{Episode, Mode, Rules, Situation};
use crate::messages::say;
use crate::policy::{PolicyWithMemory, rows};
use crate::stats;
use crate::value::Value;
use crate::verdict::{Claim, stake_range};

const EPISODES: u64 = 10_000;
const GAMES_AT_ONCE: usize = 2_500;

/// Plays `options.simulate` episodes, or 10,000. The value is an estimate, and `simulated` is their raw mean.
pub fn grade_with_memory(
    rules: &Rules,
    policy: &mut dyn PolicyWithMemory,
    options: GradeOptions,
    control: &Control,
) -> Result<Grade> {
    options.check()?;
    rules.check_observe(policy.observe())?;
    let mut baselines = Baselines::of(&Solver::new(rules, control), policy.observe(), options.seed)?;
    // With memory, any view can come to hold the counts, so the best for its observation is no limit to it.
    let without_memory = baselines.best_for_observation.take();
    let best = baselines.best.filter(|best| best.exact && rules.bankroll().is_none());
    let mut oracle = unless_too_large(best.map(|_| Oracle::new(rules, control)).transpose())?.flatten();
    let (sample, costs) = play(rules, policy, &mut oracle, options, control)?;
    let (mut played, episodes) = (summarise(rules, sample), costs.len());
    let root = (costs.len() as f64).sqrt();
    // A streak that was lost every time may still win a fortune now and then, as perfect play does.
    let unseen = best.filter(|_| played.risk.sd == 0.0 && rules.mode() == Mode::Streak);
    played.value.std_error =
        Some(unseen.map_or(played.risk.sd / root, |best| (best.per_episode - played.value.per_episode) / 2.0));
    let (agent, method) = match oracle.and(best) {
        Some(best) => {
            let value = Value::exact(rules, best.per_episode - stats::mean(&costs));
            // A mistake may be too rare to have come up, so the error is at least that of one which costs a whole bet.
            let floor = stake_range(rules)[1] / episodes as f64;
            let std_error = stats::standard_deviation(&costs).map(|sd| floor.max(sd / root));
            let value = Value { exact: false, std_error, ..value };
            (value, say!("note-memory-by-cost", episodes))
        }
        None => (played.value, say!("note-memory-by-mean", episodes)),
    };
    baselines.notes.push(method);
    if rules.mode() == Mode::Streak {
        baselines.notes.push(say!("note-long-streaks"));
    }
    let mut grade = Grade { best_without_memory: without_memory, ..Grade::of(rules, agent, Some(played), baselines) };
    grade.claims.extend(without_memory.map(|value| Claim::BestWithoutMemory { value }));
    Ok(grade)
}

/// Plays the episodes. It gives their results, and what the calls of each cost against perfect play. The oracle is
/// dropped if a position turns out to be too large, and the costs then mean nothing.
fn play(
    rules: &Rules,
    policy: &mut dyn PolicyWithMemory,
    oracle: &mut Option<Oracle>,
    GradeOptions { epsilon, simulate, seed }: GradeOptions,
    control: &Control,
) -> Result<(Sample, Vec<f64>)> {
    let episodes = simulate.unwrap_or(EPISODES);
    // Thousands of positions must be solved.
    let solving = Share::Small.of(control);
    let (mut sample, mut costs, observe) = (Sample::default(), vec![0.0; episodes as usize], policy.observe());
    for (batch, costs) in costs.chunks_mut(GAMES_AT_ONCE).enumerate() {
        let mut lanes: Vec<_> = costs.iter().map(|_| sample.open(Episode::new(rules, 0), seed)).collect();
        policy.reset(lanes.len())?;
        while lanes.iter().any(|lane| !lane.episode.is_done()) {
            control.check("playing", (batch * GAMES_AT_ONCE) as u64, episodes)?;
            let (situations, is_over): (Vec<Situation>, Vec<bool>) =
                lanes.iter().map(|lane| (lane.episode.observed(observe), lane.episode.is_done())).unzip();
            let mut chances = vec![0.0; lanes.len() * rules.actions().len()];
            policy.decide(&situations, &is_over, &mut chances)?;
            let games = rows(&situations, &mut chances).zip(&mut lanes).zip(costs.iter_mut());
            for (((Situation { allowed, .. }, row), lane), cost) in
                games.filter(|((_, lane), _)| !lane.episode.is_done())
            {
                let total: f64 = allowed.iter().map(|action| row[action]).sum();
                require!(
                    row.iter().all(|&chance| chance >= 0.0)
                        && (total - 1.0).abs().max(row.iter().sum::<f64>() - total) < 1e-6,
                    "policy-chances-do-not-add-up"
                );
                allowed.explore(epsilon, row);
                match oracle.as_mut().map(|oracle| oracle.known_values(&lane.episode, &solving)).transpose()?.flatten()
                {
                    Some(values) => {
                        *cost += allowed
                            .iter()
                            .map(|action| row[action] * Oracle::regret(*allowed, &values, action))
                            .sum::<f64>();
                    }
                    None => *oracle = None,
                }
                sample.play(lane, row);
            }
        }
    }
    Ok((sample, costs))
}
