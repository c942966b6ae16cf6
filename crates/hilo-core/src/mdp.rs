//! A game as a textbook Markov decision process. Every transition is found by playing it in an [`Episode`].

use rustc_hash::FxHashMap;

use crate::control::Control;
use crate::error::{Result, bad_input, require, too_large};
use crate::game::{Episode, Observe, Rules, Situation, Step, View};
use crate::learn::{Agent, Given, Learning, Schedule, check_share};

const MOST_TRANSITIONS: usize = 4_000_000;

/// A moment at which a call is made.
#[derive(Debug, Clone)]
pub struct State {
    pub situation: Situation,
    pub hands_left: usize,
    pub pot: Option<f64>,
    pub balance: Option<f64>,
    /// How many of each card are left, if the shoe is finite.
    pub undealt: Option<Vec<usize>>,
}

/// One way in which an action can turn out.
#[derive(Debug, Clone, Copy)]
pub struct Transition {
    pub state: usize,
    pub action: usize,
    pub probability: f64,
    pub next: usize,
    /// In money.
    pub reward: f64,
    /// What a learner is paid, and the factor on all that follows, as in [`Step`].
    pub unit_reward: f64,
    pub carry: f64,
    /// A cash-out turns no card.
    pub turned: Option<usize>,
}

/// States are numbered in the order of their hands. One more, the last, ends every episode and pays nothing.
#[derive(Debug, Clone)]
pub struct Mdp {
    pub rules: Rules,
    /// The first are the opening states, one for each card, which are equally likely.
    pub states: Vec<State>,
    /// In the order of their states and actions. An action that is not allowed has those of the one played in its place.
    pub transitions: Vec<Transition>,
}

impl Mdp {
    pub const MOST_STATES: usize = 50_000;

    pub fn new(rules: &Rules, control: &Control) -> Result<Self> {
        let mut mdp = Self { rules: rules.clone(), states: Vec::new(), transitions: Vec::new() };
        let mut episodes: Vec<Episode> = (0..rules.levels()).map(|card| Episode::opening_with(rules, card)).collect();
        // The states of one hand lead only to those of the next, so each hand is numbered on its own.
        while !episodes.is_empty() {
            let (first, mut numbers, mut later) = (mdp.states.len(), FxHashMap::default(), Vec::new());
            control.check("solving", episodes[0].hands() as u64, rules.hands() as u64)?;
            for (state, episode) in (first..).zip(&episodes) {
                mdp.states.push(mdp.state_of(episode));
                for action in 0..rules.actions().len() {
                    for (probability, next, step) in Self::outcomes(episode, action) {
                        let next = match next.is_done() {
                            true => usize::MAX,
                            false => *numbers.entry(key(&next)).or_insert_with(|| {
                                later.push(next);
                                first + episodes.len() + later.len() - 1
                            }),
                        };
                        let Step { profit: reward, reward: unit_reward, carry, turned, .. } = step;
                        mdp.transitions.push(Transition {
                            state,
                            action,
                            probability,
                            next,
                            reward,
                            unit_reward,
                            carry,
                            turned,
                        });
                    }
                }
                if first + episodes.len() + later.len() > Self::MOST_STATES || mdp.transitions.len() > MOST_TRANSITIONS
                {
                    return Err(too_large!("mdp-too-large", most = Self::MOST_STATES, infinite = rules.is_infinite()));
                }
            }
            episodes = later;
        }
        let last = mdp.states.len();
        mdp.transitions.iter_mut().for_each(|transition| transition.next = transition.next.min(last));
        let stay = |action| Transition {
            state: last,
            action,
            probability: 1.0,
            next: last,
            reward: 0.0,
            unit_reward: 0.0,
            carry: 1.0,
            turned: None,
        };
        mdp.transitions.extend((0..rules.actions().len()).map(stay));
        Ok(mdp)
    }

    fn state_of(&self, episode: &Episode) -> State {
        let (situation, undealt) = (episode.situation(), (!self.rules.is_infinite()).then(|| episode.undealt()));
        let hands_left = self.rules.hands() - episode.hands();
        State { situation, hands_left, pot: episode.pot(), balance: episode.balance(), undealt }
    }

    /// The chance of each episode that an action leads to, and the step that leads there.
    fn outcomes(episode: &Episode, action: usize) -> Vec<(f64, Episode, Step)> {
        let left = episode.undealt();
        let (total, levels, mut outcomes) = (left.iter().sum::<usize>() as f64, left.len(), Vec::new());
        for (card, count) in left.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            let (mut next, chance) = (episode.clone(), count as f64 / total);
            next.turn_next(card);
            let Some(step) = next.step_nearest(action) else { continue };
            if step.turned.is_none() {
                return vec![(1.0, next, step)];
            }
            let is_shuffled = !step.done && next.previous_card().is_none();
            for opening in (0..levels).filter(|_| is_shuffled) {
                next.reopen_with(&[opening]);
                outcomes.push((chance / levels as f64, next.clone(), step));
            }
            outcomes.extend((!is_shuffled).then_some((chance, next, step)));
        }
        outcomes
    }

    /// The true V of each state, and Q of each state and action, for a policy with a row of chances for each state.
    /// Without a policy they are the optimal ones.
    pub fn values(&self, policy: Option<&[f64]>, gamma: f64) -> Result<(Vec<f64>, Vec<f64>)> {
        let (states, actions) = (self.states.len(), self.rules.actions().len());
        check_share("gamma", Schedule::constant(gamma))?;
        for (state, row) in policy.map(|policy| self.rows(policy)).transpose()?.into_iter().flatten().enumerate() {
            let adds_up = row.iter().all(|&chance| chance >= 0.0) && (row.iter().sum::<f64>() - 1.0).abs() < 1e-6;
            require!(adds_up, "mdp-policy-rows", state = state.to_string());
        }
        let (mut v, mut q) = (vec![0.0; states + 1], vec![0.0; (states + 1) * actions]);
        for from_state in self.transitions.chunk_by(|a, b| a.state == b.state).rev().skip(1) {
            let (state, first) = (from_state[0].state, from_state[0].state * actions);
            from_state.iter().for_each(|it| q[first + it.action] += it.probability * (it.reward + gamma * v[it.next]));
            let row = &q[first..first + actions];
            v[state] = match policy {
                Some(policy) => crate::policy::dot(row, &policy[first..first + actions]),
                None => row.iter().copied().fold(f64::MIN, f64::max),
            };
        }
        Ok((v, q))
    }

    /// The rows of a table, without that of the final state.
    fn rows<'a>(&self, table: &'a [f64]) -> Result<std::slice::Chunks<'a, f64>> {
        let (states, actions) = (self.states.len(), self.rules.actions().len());
        let rows = table.get(..states * actions).filter(|rows| rows.iter().all(|number| number.is_finite()));
        let rows = rows.filter(|_| table.len() == (states + 1) * actions);
        Ok(rows.ok_or_else(|| bad_input!("mdp-table-size", states = states + 1, actions))?.chunks(actions))
    }

    /// The simplest observation that tells all states apart.
    pub fn observe(&self) -> Result<Observe> {
        let holds_state = |&observe: &Observe| {
            let (view, mut seen) = (View::new(&self.rules, observe), rustc_hash::FxHashSet::default());
            self.rules.check_observe(observe).is_ok()
                && self.states.iter().all(|state| seen.insert(view.state(&state.situation)))
        };
        let found = [Observe::Card, Observe::Remaining, Observe::Counts].into_iter().find(holds_state);
        found.ok_or_else(|| bad_input!("mdp-no-observation"))
    }

    /// An agent with this table, which has a row for each state: Q values in money, or the chance of each action.
    pub fn agent(&self, table: &[f64], given: Given, learning: &Learning) -> Result<Agent> {
        let learning = &Learning { observe: self.observe()?, ..learning.clone() };
        Agent::check(&self.rules, learning)?;
        let view = View::new(&self.rules, learning.observe);
        let known: FxHashMap<usize, _> =
            self.states.iter().zip(self.rows(table)?).map(|row| (view.state(&row.0.situation), row)).collect();
        let row = |situation: Situation| {
            let (rules, mut row) = (&self.rules, vec![0.0; self.rules.actions().len()]);
            match (known.get(&view.state(&situation)), given) {
                (Some((state, values)), Given::Values) => {
                    row = values.iter().map(|value| value / rules.money_per_reward(state.situation.pot)).collect();
                }
                (Some((_, chances)), Given::Chances) => rules.among_allowed(situation.allowed, chances, &mut row),
                (None, Given::Values) => {}
                (None, Given::Chances) => situation.allowed.share(1.0, &mut row),
            }
            row
        };
        let rows: Vec<f64> = view.situations().filter(|situation| view.is_open(situation)).flat_map(row).collect();
        Agent::from_rows(&self.rules, learning, given, &rows)
    }
}

/// All that tells two states of one hand apart. Money is rounded, since its sums depend on their order.
fn key(episode: &Episode) -> (Vec<usize>, [usize; 3], u64) {
    let Situation { card, wins, skips, .. } = episode.situation();
    let money = match episode.balance() {
        Some(balance) => (balance / episode.rules().stakes()[0] * 1e8).round().to_bits(),
        None => episode.pot().map_or(0, |pot| (pot.to_bits() + 0x200) >> 10),
    };
    (if episode.rules().is_infinite() { Vec::new() } else { episode.undealt() }, [card, wins, skips], money)
}
