//! Random streams. A stream depends only on the seed, its purpose and the episode's number.
//!
//! The bounded draws are written out here because a library may change its own in a minor release,
//! and a seed must give the same agent for good.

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

/// Vigna's SplitMix64. It is written out so that it is inlined, and can be moved on by many words at once.
#[derive(Debug, Clone)]
struct SplitMix(u64);

impl SplitMix {
    fn pass(&mut self, words: u64) {
        self.0 = self.0.wrapping_add(words.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    }

    fn word(&mut self) -> u64 {
        self.pass(1);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

fn mix(word: u64) -> u64 {
    SplitMix(word).word()
}

/// The streams of all the episodes of one seed and purpose.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Streams([u64; 2]);

impl Streams {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self([0, 1].map(|kind| mix(mix(seed) ^ (2 * purpose as u64 + kind))))
    }

    pub fn shuffler(self, episode: u64) -> Shuffler {
        Shuffler(SplitMix(mix(self.0[0] ^ episode)))
    }

    pub fn rng(self, episode: u64) -> Rng {
        Rng(SplitMix(mix(self.0[1] ^ episode)))
    }
}

/// The stream that orders the cards.
#[derive(Debug, Clone)]
pub(crate) struct Shuffler(SplitMix);

impl Shuffler {
    pub fn new(seed: u64, purpose: Purpose, episode: u64) -> Self {
        Streams::new(seed, purpose).shuffler(episode)
    }

    /// Four unbiased draws, each below its bound, nearly always from one random word
    /// (Brackett-Rozinsky and Lemire's batched method). No bound may pass 2^14.
    pub fn four_below(&mut self, bounds: [u64; 4]) -> [usize; 4] {
        loop {
            let mut rest = self.0.word();
            let mut draws = [0; 4];
            for (draw, bound) in draws.iter_mut().zip(bounds) {
                (*draw, rest) = product(rest, bound);
            }
            if rest >= 1 << 56 || rest >= biased_below(bounds[0], bounds[1], bounds[2], bounds[3]) {
                return draws;
            }
        }
    }
}

/// The high and the low word of a 128-bit product.
fn product(word: u64, bound: u64) -> (usize, u64) {
    // WebAssembly has no wide product, but there a bound has 32 bits.
    if usize::BITS == 32 {
        let high = ((word >> 32) * bound + ((u64::from(word as u32) * bound) >> 32)) >> 32;
        return (high as usize, word.wrapping_mul(bound));
    }
    let wide = u128::from(word) * u128::from(bound);
    ((wide >> 64) as usize, wide as u64)
}

/// Out of line, so that the usual draw does not multiply the bounds.
#[cold]
#[inline(never)]
fn biased_below(a: u64, b: u64, c: u64, d: u64) -> u64 {
    (a * b * c * d).wrapping_neg() % (a * b * c * d)
}

/// This number of words decides all 64 flags seven times in eight.
const WORDS_AHEAD: usize = 9;

/// The stream behind a player's choices.
#[derive(Debug, Clone)]
pub(crate) struct Rng(SplitMix);

impl Rng {
    pub fn new(seed: u64, purpose: Purpose, episode: u64) -> Self {
        Streams::new(seed, purpose).rng(episode)
    }

    pub fn word(&mut self) -> u64 {
        self.0.word()
    }

    /// 64 independent bits, each set with chance `share` / 2^64. Each bit's own random number is compared
    /// with `share` digit by digit, all 64 at once, which takes about eight words.
    #[inline(always)]
    pub fn flags(&mut self, mut share: u64) -> u64 {
        let (mut flags, mut undecided) = (0, u64::MAX);
        let mut compare = |rng: &mut Self, share: &mut u64, undecided: &mut u64| {
            let (digits, digit) = (rng.word(), (*share as i64 >> 63) as u64);
            flags |= *undecided & digit & !digits;
            (*undecided, *share) = (*undecided & !(digits ^ digit), *share << 1);
        };
        // A fixed number of words is drawn from a copy first. That avoids a mispredicted end, and trains 6% faster.
        if share << (WORDS_AHEAD - 1) != 0 {
            let (mut ahead, mut used) = (self.clone(), 0);
            for _ in 0..WORDS_AHEAD {
                used += u64::from(undecided != 0);
                compare(&mut ahead, &mut share, &mut undecided);
            }
            self.0.pass(used);
        }
        while undecided != 0 && share != 0 {
            compare(self, &mut share, &mut undecided);
        }
        flags
    }

    /// Seven in eight of the bits, which [`Self::flags`] leaves clear for any chance below an eighth.
    pub fn surely_clear(mut self) -> u64 {
        self.word() | self.word() | self.word()
    }

    /// A number below `count`. Its bias, at most `count` / 2^64, is far below what any run could show.
    pub fn below(&mut self, count: usize) -> usize {
        product(self.word(), count as u64).0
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
