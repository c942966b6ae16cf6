//! A grade holds only for a policy that is a function of its observation. This checks that one from outside is.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::{Result, require};
use crate::game::random::{Purpose, Rng};
use crate::game::{Observe, Rules, Situation, View};
use crate::policy::{Policy, rows};

/// The number of small batches in which a policy is asked again. One that explores 1% of the time gets through them
/// once in 500 million tries if it draws once for each batch, and far less often if it draws for each row.
const SMALL_BATCHES: usize = 2_000;
const SMALL_BATCH: usize = 6;
const MOST_KEPT: usize = 32_768;
/// A network's sums round differently in batches of another size.
const TOLERANCE: f64 = 1e-4;

pub(super) struct Checked<'a> {
    policy: &'a dyn Policy,
    view: View,
    kept: Mutex<Kept>,
}

/// An even sample of the answers that were used.
struct Kept {
    answers: Vec<(Situation, Vec<f64>)>,
    asked: usize,
    rng: Rng,
}

impl<'a> Checked<'a> {
    pub fn new(rules: &Rules, policy: &'a dyn Policy) -> Self {
        let kept = Kept { answers: Vec::new(), asked: 0, rng: Rng::new(0, Purpose::Check, 0) };
        Self { policy, view: View::new(rules, policy.observe()), kept: Mutex::new(kept) }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks again in other orders and batches, and refuses a policy that now answers otherwise.
    pub fn confirm(&self) -> Result<()> {
        let Kept { answers, rng, .. } = &mut *self.kept();
        if answers.is_empty() {
            return Ok(());
        }
        let backward: Vec<usize> = (0..answers.len()).rev().collect();
        let shuffled: Vec<usize> = (0..SMALL_BATCHES * SMALL_BATCH).map(|_| rng.below(answers.len())).collect();
        let actions = self.view.rules().actions().len();
        for (order, size) in [(backward, 2048), (shuffled, SMALL_BATCH)] {
            let situations: Vec<Situation> = order.iter().map(|&number| answers[number].0).collect();
            let mut chances = vec![0.0; order.len() * actions];
            self.policy.decide_in_batches(size, &situations, &mut chances)?;
            for (&number, now) in order.iter().zip(chances.chunks(actions)) {
                let (situation, before) = &answers[number];
                require!(
                    now.iter().zip(before).all(|(now, before)| (now - before).abs() <= TOLERANCE),
                    "policy-is-not-a-function",
                    situation = self.view.situation_label(situation)
                );
            }
        }
        Ok(())
    }
}

impl Policy for Checked<'_> {
    fn observe(&self) -> Observe {
        self.policy.observe()
    }

    fn sees_pot(&self) -> bool {
        self.policy.sees_pot()
    }

    fn decide(&self, situations: &[Situation], chances: &mut [f64]) -> Result<()> {
        self.policy.decide(situations, chances)?;
        if self.policy.is_sound() {
            return Ok(());
        }
        let Kept { answers, asked, rng } = &mut *self.kept();
        for (situation, row) in rows(situations, chances) {
            let may_have = |(action, &chance): (usize, &f64)| {
                chance == 0.0 || (chance > 0.0 && situation.allowed.contains(action))
            };
            require!(
                row.iter().enumerate().all(may_have) && (row.iter().sum::<f64>() - 1.0).abs() <= 1e-6,
                "policy-wrong-chances",
                chances = format!("{row:?}"),
                situation = self.view.situation_label(situation)
            );
            *asked = asked.saturating_add(1);
            if answers.len() < MOST_KEPT {
                answers.push((*situation, row.to_vec()));
            } else if let Some(replaced) = answers.get_mut(rng.below(*asked)) {
                *replaced = (*situation, row.to_vec());
            }
        }
        Ok(())
    }
}
