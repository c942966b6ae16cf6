//! The exact value of each action, as an episode goes.

use rustc_hash::FxHashMap;

use super::backend::ByAction;
use super::budget::check_budget;
use super::flat;
use super::solver::Solver;
use super::streak::{Quantity, Question};
use crate::control::Control;
use crate::error::{Result, bad_input, require, unless_too_large};
use crate::game::{ActionSet, Episode, Observe, Position, Rules, Situation, View};

/// The cache is emptied when its keys and values hold this many numbers, which is about 100 MB.
const MOST_CACHED: usize = 10_000_000;

/// Where the values come from. A streak's are kept in a learner's rewards, so that they serve every pot.
#[derive(Debug, Clone)]
enum Source {
    /// The next card alone decides them.
    Hand,
    /// A row for each state of the view.
    Table(View, Vec<f64>),
    /// The positions solved so far, by the undealt cards, the shown card, the wins, the skips, the hands and the pot.
    Cache(FxHashMap<(Vec<usize>, u64), Vec<f64>>),
}

/// Knows what each action adds to an episode's profit, in money, if perfect play follows.
#[derive(Debug, Clone)]
pub struct Oracle(Source);

impl Oracle {
    /// Refuses a game whose perfect play is not known.
    pub fn new(rules: &Rules, control: &Control) -> Result<Self> {
        require!(rules.bankroll().is_none(), "oracle-with-bankroll");
        let (solver, view) = (Solver::new(rules, control), View::new(rules, Observe::Remaining));
        let Some(streak) = solver.streak() else { return Ok(Self(Source::Hand)) };
        streak.check_exact()?;
        if !streak.fits_a_table() {
            return Ok(Self(Source::Cache(FxHashMap::default())));
        }
        check_budget(view.all_states() * rules.actions().len() as u64 * 8, 0, control)?;
        let values = solver.q_star(&view, 1.0, 0.0)?;
        Ok(Self(Source::Table(view, values)))
    }

    /// An entry for each action, of which the allowed ones count. All are 0 once the episode is over.
    pub fn values(&mut self, episode: &Episode, control: &Control) -> Result<ByAction> {
        self.known_values(episode, control)?.ok_or_else(|| bad_input!("oracle-too-large"))
    }

    /// Like [`Self::values`], but `None` in a position that is too large to solve.
    pub(crate) fn known_values(&mut self, episode: &Episode, control: &Control) -> Result<Option<ByAction>> {
        let (rules, situation, mut values) = (episode.rules(), episode.situation(), ByAction::default());
        let (actions, Situation { card, wins, skips, pot, .. }) = (rules.actions().len(), situation);
        let rewards = match &mut self.0 {
            _ if episode.is_done() => return Ok(Some(values)),
            Source::Hand => return Ok(Some(flat::action_values(rules, &situation, situation.next_card()))),
            Source::Table(view, table) => &table[view.state(&situation) * actions..][..actions],
            Source::Cache(cache) => {
                // Where odds multiply the pot, only a cap makes its size matter.
                let pot = if rules.odds_multiply_pot() && rules.cap().is_none() { 1.0 } else { pot };
                let key = ([episode.undealt(), vec![card, wins, skips, episode.hands()]].concat(), pot.to_bits());
                if cache.len() * (key.0.len() + actions + 8) > MOST_CACHED {
                    cache.clear();
                }
                if !cache.contains_key(&key) {
                    let mut position = Position::of(episode)?;
                    position.situation.pot = pot;
                    let Some(paid) = unless_too_large(Question::at(&position, Quantity::Payout).exact(control))? else {
                        return Ok(None);
                    };
                    let gain = |action: usize| (paid[action] - pot) * rules.stakes()[0] / rules.money_per_reward(pot);
                    let reward = |action| if situation.allowed.contains(action) { gain(action) } else { 0.0 };
                    cache.insert(key.clone(), (0..actions).map(reward).collect());
                }
                &cache[&key]
            }
        };
        values.iter_mut().zip(rewards).for_each(|(value, reward)| *value = reward * rules.money_per_reward(pot));
        Ok(Some(values))
    }

    /// What an allowed action gives up against the best one.
    pub fn regret(allowed: ActionSet, values: &[f64], action: usize) -> f64 {
        if allowed.nearly_best(values).contains(action) { 0.0 } else { allowed.highest(values) - values[action] }
    }
}
