//! Choosing among actions while learning.

use std::hint::{cold_path, select_unpredictable};

use crate::game::ActionSet;
use crate::game::random::{Purpose, Rng};

/// ε-greedy choice. Whether to explore, and a coin, are drawn ahead for 64 choices at a time.
pub(super) struct Explorer {
    rng: Rng,
    epsilon: f64,
    explores: u64,
    coins: u64,
    drawn_ahead: u32,
}

impl Explorer {
    pub fn new(seed: u64, episode: u64, epsilon: f64) -> Self {
        Self::with(Rng::new(seed, Purpose::Training, episode), epsilon)
    }

    #[inline(always)]
    pub fn with(mut rng: Rng, epsilon: f64) -> Self {
        let explores = if epsilon < 1.0 { rng.flags((epsilon * 2_f64.powi(64)) as u64) } else { u64::MAX };
        let coins = rng.word();
        Self { rng, epsilon, explores, coins, drawn_ahead: u64::BITS }
    }

    /// As it stands after this many choices. It takes no reference, so that its caller's state can stay in registers.
    #[inline(never)]
    fn after(choices: u32, rng: Rng, epsilon: f64) -> Self {
        let mut explorer = Self::with(rng, epsilon);
        (0..choices).for_each(|_| _ = explorer.roll());
        explorer
    }

    /// Whether to explore, and a coin.
    #[inline(always)]
    fn roll(&mut self) -> (bool, usize) {
        if self.drawn_ahead == 0 {
            cold_path();
            *self = Self::with(self.rng.clone(), self.epsilon);
        }
        let roll = (self.explores & 1 == 1, self.coins as usize & 1);
        (self.explores, self.coins, self.drawn_ahead) = (self.explores >> 1, self.coins >> 1, self.drawn_ahead - 1);
        roll
    }

    /// With chance ε any allowed action, else one of the greedy ones, which are worked out only then.
    pub fn pick(&mut self, allowed: ActionSet, greedy: impl FnOnce() -> ActionSet) -> usize {
        let (explores, coin) = self.roll();
        let candidates = if explores { allowed } else { greedy() };
        self.among(candidates, coin)
    }

    /// [`Self::pick`] where the values are in hand.
    #[inline(always)]
    pub fn pick_by(&mut self, allowed: ActionSet, values: &[f64]) -> usize {
        let (explores, coin) = self.roll();
        self.among(select_unpredictable(explores, allowed, allowed.best(values)), coin)
    }

    #[inline]
    pub fn pick_greedily(&mut self, best: ActionSet) -> usize {
        let (_, coin) = self.roll();
        self.among(best, coin)
    }

    fn among(&mut self, candidates: ActionSet, coin: usize) -> usize {
        let rest = candidates.without_first();
        if rest.without_first().is_empty() {
            return select_unpredictable((coin == 1) & !rest.is_empty(), rest, candidates).first();
        }
        candidates.nth(self.rng.below(candidates.len()))
    }

    /// [`Self::pick`] for two allowed actions, without a branch that could be mispredicted.
    #[inline(always)]
    pub fn pick_of_two(&mut self, values: &[f64], may_explore: bool) -> usize {
        let (explores, coin) = self.roll();
        let high_leads = values[1] > values[0];
        if cfg!(target_family = "wasm") {
            // Browsers turn a choice by a comparison of floats into a branch, so there it is arithmetic.
            let [high, low] = [high_leads, values[1] < values[0]].map(usize::from);
            let is_greedy = (high | low) & usize::from(!(explores & may_explore));
            return coin ^ ((coin ^ high) & is_greedy);
        }
        let greedy = select_unpredictable(high_leads | (values[1] < values[0]), usize::from(high_leads), coin);
        select_unpredictable(explores & may_explore, coin, greedy)
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.roll().1 == 1
    }
}

/// An [`Explorer`] that draws nothing until a choice needs it. With ε below an eighth, most
/// streaks end before one does, so they train 28% faster.
pub(super) struct LazyExplorer {
    rng: Rng,
    epsilon: f64,
    /// A bit for each coming choice that is known not to explore.
    greedy_ahead: u64,
    choices_made: u32,
    drawn: Option<Explorer>,
}

impl LazyExplorer {
    #[inline(always)]
    pub fn with(rng: Rng, epsilon: f64) -> Self {
        let greedy_ahead = if epsilon < 0.125 { rng.clone().surely_clear() } else { 0 };
        Self { rng, epsilon, greedy_ahead, choices_made: 0, drawn: None }
    }

    #[inline(always)]
    pub fn drawn(&mut self) -> &mut Explorer {
        self.greedy_ahead = 0;
        match &mut self.drawn {
            Some(explorer) => explorer,
            none => none.insert(Explorer::after(self.choices_made, self.rng.clone(), self.epsilon)),
        }
    }

    #[inline(always)]
    pub fn pick_by(&mut self, allowed: ActionSet, values: &[f64]) -> usize {
        if self.greedy_ahead & 1 == 1
            && let Some(action) = allowed.leader(values)
        {
            (self.greedy_ahead, self.choices_made) = (self.greedy_ahead >> 1, self.choices_made + 1);
            return action;
        }
        self.drawn().pick_by(allowed, values)
    }
}
