//! Random streams. A stream depends only on the seed, its purpose and the episode's number.
//!
//! The bounded draws are written out here because a library may change its own in a minor release,
//! and a seed must give the same agent for good.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Keeps streams apart, so that evaluation never meets training's shuffles.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Purpose {
    Training = 1,
    Simulation = 2,
    Play = 3,
    Network = 4,
    Check = 5,
    Survival = 6,
    Thinning = 7,
    Search = 8,
}

#[inline(always)]
fn mix(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

/// The streams of all the episodes of one seed and purpose.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Streams([u64; 2]);

impl Streams {
    #[inline]
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self([0, 1].map(|kind| mix(mix(seed) ^ (2 * purpose as u64 + kind))))
    }

    #[inline(always)]
    pub fn shuffler(self, episode: u64) -> Shuffler {
        Shuffler(SplitMix64::seed_from_u64(mix(self.0[0] ^ episode)))
    }

    #[inline(always)]
    pub fn dice(self, episode: u64) -> Dice {
        Dice(mix(self.0[1] ^ episode))
    }
}

/// The stream that orders the cards.
#[derive(Debug, Clone)]
pub(crate) struct Shuffler(SplitMix64);

impl Shuffler {
    #[inline]
    pub fn new(seed: u64, purpose: Purpose, episode: u64) -> Self {
        Streams::new(seed, purpose).shuffler(episode)
    }

    /// Four unbiased draws, each below its bound, nearly always from one random word
    /// (Brackett-Rozinsky and Lemire's batched method). No bound may pass 2^14.
    #[inline(always)]
    pub fn four_below(&mut self, bounds: [u64; 4]) -> [usize; 4] {
        let product = || bounds[0] * bounds[1] * bounds[2] * bounds[3];
        loop {
            let mut rest = self.0.next_u64();
            let mut draws = [0; 4];
            for (draw, bound) in draws.iter_mut().zip(bounds) {
                let wide = u128::from(rest) * u128::from(bound);
                (*draw, rest) = ((wide >> 64) as usize, wide as u64);
            }
            if rest >= 1 << 56 || rest >= product().wrapping_neg() % product() {
                return draws;
            }
        }
    }
}

/// SplitMix64's state moves by this for each word.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
/// Enough for 64 flags, fifteen times in sixteen.
const WORDS_AHEAD: usize = 10;

/// The stream behind a player's choices: the state of a SplitMix64.
#[derive(Debug, Clone)]
pub(crate) struct Dice(u64);

impl Dice {
    #[inline]
    pub fn new(seed: u64, purpose: Purpose, episode: u64) -> Self {
        Streams::new(seed, purpose).dice(episode)
    }

    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        let word = mix(self.0);
        self.0 = self.0.wrapping_add(STRIDE);
        word
    }

    /// 64 independent bits, each set with chance `share` / 2^64. Each bit's own random number is compared
    /// with `share` digit by digit, all 64 at once, which takes about eight words.
    #[inline]
    pub fn flags(&mut self, mut share: u64) -> u64 {
        let (mut flags, mut undecided) = (0, u64::MAX);
        // Words are drawn ahead from a copy, because a loop that ends by chance costs more than those not needed.
        let (mut ahead, mut used) = (self.clone(), 0_u64);
        while undecided != 0 && share != 0 {
            for _ in 0..WORDS_AHEAD {
                undecided &= u64::from(share != 0).wrapping_neg();
                used += u64::from(undecided != 0);
                let (digits, digit) = (ahead.word(), (share as i64 >> 63) as u64);
                flags |= undecided & digit & !digits;
                undecided &= !(digits ^ digit);
                share <<= 1;
            }
        }
        self.0 = self.0.wrapping_add(used.wrapping_mul(STRIDE));
        flags
    }

    /// A number below `count`. Its bias, at most `count` / 2^64, is far below what any run could show.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.word()) * count as u128) >> 64) as usize
    }

    /// Evenly from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A position in `chances`, each as likely as it says.
    pub fn pick(&mut self, chances: &[f64]) -> usize {
        let mut rest = self.fraction();
        let passes = |chance: &f64| {
            rest -= chance;
            rest < 0.0
        };
        // Rounding can leave the chances a hair short of 1.
        chances.iter().position(passes).or(chances.iter().rposition(|&chance| chance > 0.0)).unwrap_or(0)
    }
}
