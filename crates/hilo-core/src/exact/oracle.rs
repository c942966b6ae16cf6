//! The exact value of each action, as an episode goes.

use rustc_hash::FxHashMap;

use super::flat;
use super::solver::Solver;
use crate::control::Control;
use crate::error::{Result, require};
use crate::game::{ActionSet, Episode, Mode, Observe, Position, Rules, Situation, View};

/// In numbers, of keys and values together: about 100 MB.
const MOST_KEPT: usize = 10_000_000;

type Values = [f64; ActionSet::CAPACITY];

#[derive(Debug, Clone)]
enum Source {
    Hand,
    /// A row for each state.
    Table(View, Vec<f64>),
    /// Positions that were solved: the undealt cards, then the shown one, the wins, the skips, the hands, and a capped pot.
    Kept(FxHashMap<(Vec<usize>, u64), Vec<f64>>),
}

/// Knows what each action adds to an episode's profit, in money, if perfect play follows.
#[derive(Debug, Clone)]
pub struct Oracle(Source);

impl Oracle {
    /// Refuses a game whose perfect play is not known.
    pub fn new(rules: &Rules, control: &Control) -> Result<Self> {
        require!(
            rules.bankroll().is_none(),
            "the oracle does not know the value of each action with a bankroll. Leave the bankroll out."
        );
        if rules.mode() == Mode::Flat {
            return Ok(Self(Source::Hand));
        }
        let (solver, view) = (Solver::new(rules, control), View::new(rules, Observe::Remaining));
        solver.check_size()?;
        if !rules.is_infinite() || rules.cap().is_some() {
            return Ok(Self(Source::Kept(FxHashMap::default())));
        }
        super::budget::check_budget(view.all_states() * rules.actions().len() as u64 * 8, 0, control)?;
        let values = solver.q_star(&view, 1.0, 0.0)?;
        Ok(Self(Source::Table(view, values)))
    }

    /// An entry for each action, of which the allowed ones count. All are 0 once the episode is over.
    pub fn values(&mut self, episode: &Episode, control: &Control) -> Result<Values> {
        let (rules, situation, mut values) = (episode.rules(), episode.situation(), [0.0; ActionSet::CAPACITY]);
        let (actions, Situation { card, wins, skips, pot, .. }) = (rules.actions().len(), situation);
        let money = if rules.ladder().is_some() { 1.0 } else { rules.stakes()[0] };
        let gains = match &mut self.0 {
            _ if episode.is_done() => return Ok(values),
            Source::Hand => return Ok(flat::action_values(rules, &situation)),
            Source::Table(view, table) => &table[view.state(&situation) * actions..][..actions],
            Source::Kept(kept) => {
                let kept_pot = rules.cap().map_or(1.0, |_| pot);
                let key = ([episode.undealt(), vec![card, wins, skips, episode.hands()]].concat(), kept_pot.to_bits());
                if kept.len() * (key.0.len() + actions + 8) > MOST_KEPT {
                    kept.clear();
                }
                if !kept.contains_key(&key) {
                    let mut position = Position::of(episode)?;
                    position.situation.pot = kept_pot;
                    let (solved, is_exact) = Solver::new(rules, control).action_values(&position)?;
                    require!(is_exact, "this streak is too large to solve. Shorten it, or use infinite decks.");
                    kept.insert(key.clone(), solved[..actions].iter().map(|value| value / money / kept_pot).collect());
                }
                &kept[&key]
            }
        };
        let riding = if rules.ladder().is_some() { 1.0 } else { pot };
        values.iter_mut().zip(gains).for_each(|(value, gain)| *value = gain * riding * money);
        Ok(values)
    }

    /// What an allowed action gives up against the best one.
    pub fn regret(allowed: ActionSet, values: &[f64], action: usize) -> f64 {
        if allowed.nearly_best(values).contains(action) { 0.0 } else { allowed.highest(values) - values[action] }
    }
}
