//! A policy: the one thing that every agent is, and all that the solver needs to grade one.

use crate::error::Result;
use crate::game::{Observe, Situation};

/// Says what to do in a batch of situations.
pub trait Policy: Sync {
    /// What the policy looks at. It must give one answer for situations that look the same.
    fn observe(&self) -> Observe;

    /// Whether it also looks at the size of a streak's pot, which rules out an exact grade.
    fn sees_pot(&self) -> bool {
        false
    }

    /// Fills in the chance of each action: a row for each situation, all zero on entry. Only allowed
    /// actions may get a chance, and each row must add up to 1.
    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()>;

    /// Whether it is known to keep to the above, so that checking it can be spared.
    fn is_sound(&self) -> bool {
        false
    }

    /// [`Policy::decide`] on `size` situations at a time, for a policy that is costly to reach.
    fn decide_in_batches(&self, size: usize, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        let rows = chances.chunks_mut(size * chances.len() / situations.len());
        situations.chunks(size).zip(rows).try_for_each(|(situations, chances)| self.decide(situations, chances))
    }
}

/// A policy that remembers. It plays a number of games side by side, a hand of each at a time.
pub trait PolicyWithMemory {
    /// What it is shown of each hand.
    fn observe(&self) -> Observe;

    /// Forgets everything, to start `games` new games.
    fn reset(&mut self, games: usize) -> Result<()>;

    /// As [`Policy::decide`], with a situation for every game. Rows of games that are over are ignored.
    fn decide(&mut self, situations: &[Situation], is_over: &[bool], chances: &mut [f64]) -> Result<()>;
}

/// Asks a policy about a batch, reusing `chances`.
pub(crate) fn ask(policy: &dyn Policy, situations: &[Situation], actions: usize, chances: &mut Vec<f64>) -> Result<()> {
    chances.clear();
    chances.resize(situations.len() * actions, 0.0);
    if situations.is_empty() { Ok(()) } else { policy.decide(situations, chances) }
}

/// Pairs each situation with its row.
pub(crate) fn rows<'a>(
    situations: &'a [Situation],
    table: &'a mut [f64],
) -> impl Iterator<Item = (&'a Situation, &'a mut [f64])> {
    let width = table.len() / situations.len().max(1);
    situations.iter().zip(table.chunks_exact_mut(width.max(1)))
}

/// A policy that is one function, which fills in the row of one situation.
pub(crate) struct RowByRow<F>(pub Observe, pub F);

impl<F: Fn(&Situation, &mut [f64]) + Sync> Policy for RowByRow<F> {
    fn observe(&self) -> Observe {
        self.0
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        rows(situations, chances).for_each(|(situation, row)| (self.1)(situation, row));
        Ok(())
    }
}

/// Picks evenly among the allowed actions.
pub(crate) struct Random;

impl Policy for Random {
    fn observe(&self) -> Observe {
        Observe::Card
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        rows(situations, chances).for_each(|(situation, row)| situation.allowed.share(1.0, row));
        Ok(())
    }
}

/// Follows another policy, but picks at random with chance `epsilon`.
pub(crate) struct Exploring<'a> {
    pub policy: &'a dyn Policy,
    pub epsilon: f64,
}

impl Policy for Exploring<'_> {
    fn observe(&self) -> Observe {
        self.policy.observe()
    }

    fn sees_pot(&self) -> bool {
        self.policy.sees_pot()
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        self.policy.decide(situations, chances)?;
        if self.epsilon > 0.0 {
            for (situation, row) in rows(situations, chances) {
                situation.allowed.explore(self.epsilon, row);
            }
        }
        Ok(())
    }
}

/// The sum of products, such as of chances and values.
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a * b)
}
