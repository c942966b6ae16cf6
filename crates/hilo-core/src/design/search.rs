//! Looks for the tags that are worth most, by climbing from many starts.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::control::Control;
use crate::error::{Error, Result};
use crate::exact::Solver;
use crate::game::random::{Purpose, Rng};
use crate::game::{Observe, Rules};
use crate::threads;

/// The number of climbs in one round. Each starts from a variation of the best tags so far.
const STARTS: usize = 4;
const ROUNDS_PER_LEVEL: usize = 8;
const FINALISTS: usize = 4;

struct Search<'a> {
    rules: &'a Rules,
    level: i32,
    /// Whether only tags that sum to 0 are tried.
    is_balanced: bool,
    control: &'a Control<'a>,
    climbs: (AtomicU64, u64),
    tried: Mutex<FxHashMap<Vec<i32>, f64>>,
}

impl Search<'_> {
    fn tried(&self) -> MutexGuard<'_, FxHashMap<Vec<i32>, f64>> {
        self.tried.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn value(&self, tags: &[i32]) -> Result<f64> {
        if let Some(&value) = self.tried().get(tags) {
            return Ok(value);
        }
        let (rules, done) = (with_tags(self.rules, tags)?, || self.climbs.0.load(Ordering::Relaxed));
        self.control.check("searching", done(), self.climbs.1)?;
        let solve = |control: &Control| Solver::new(&rules, control).best_seeing(Observe::RunningCount, None);
        let value = self.control.as_part_of("searching", done, self.climbs.1, solve)?.unwrap_or(f64::MIN);
        self.tried().insert(tags.into(), value);
        Ok(value)
    }

    /// The steps of a climb: one tag up or down by one, or to keep the balance, one up and another down.
    fn steps(&self, ranks: usize) -> Vec<Vec<(usize, i32)>> {
        let pairs = |up: usize| (0..ranks).filter(move |&down| down != up).map(move |down| vec![(up, 1), (down, -1)]);
        match self.is_balanced {
            true => (0..ranks).flat_map(pairs).collect(),
            false => (0..ranks).flat_map(|rank| [vec![(rank, 1)], vec![(rank, -1)]]).collect(),
        }
    }

    /// Takes steps for as long as that helps.
    fn climb(&self, tags: Vec<i32>) -> Result<()> {
        let mut tags = if self.is_balanced { balanced(tags) } else { tags };
        let (mut best, mut has_risen, steps) = (self.value(&tags)?, true, self.steps(tags.len()));
        while std::mem::take(&mut has_risen) {
            for step in &steps {
                let mut next = tags.clone();
                step.iter().for_each(|&(rank, by)| next[rank] += by);
                if next.iter().any(|tag| tag.abs() > self.level) {
                    continue;
                }
                let value = self.value(&next)?;
                if value > best + 1e-12 {
                    (tags, best, has_risen) = (next, value, true);
                }
            }
        }
        self.climbs.0.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    /// The best tags so far. Of equally good ones, it gives the smallest.
    fn best(&self) -> Option<Vec<i32>> {
        let tried = self.tried();
        let most = tried.values().copied().fold(f64::MIN, f64::max);
        let equal = tried.iter().filter(|&(_, &value)| value >= most - 1e-12).map(|(tags, _)| tags);
        equal.min_by_key(|&tags| (tags.iter().map(|tag| tag.abs()).sum::<i32>(), tags)).cloned()
    }

    /// The tags that a climb starts from. In the first round they slope down from low cards to high ones. Later they
    /// are the best so far, with a run of ranks changed.
    fn start(&self, best: Option<&[i32]>, number: usize) -> Vec<i32> {
        let (ranks, mut rng) = (self.rules.spec().rank_count(), Rng::new(0, Purpose::Search, number as u64));
        let Some(best) = best else {
            let (middle, steepness) = ([0.5, 0.65, 0.35, 0.5][number], [2.0, 2.5, 2.5, 8.0][number]);
            let slope = |rank: usize| ((middle - rank as f64 / (ranks - 1) as f64) * steepness).clamp(-1.0, 1.0);
            return (0..ranks).map(|rank| (slope(rank) * f64::from(self.level)).round() as i32).collect();
        };
        let (first, length, tag) = (rng.below(ranks), 2 + rng.below(ranks / 2), rng.below(2 * self.level as usize + 1));
        let mut tags = best.to_vec();
        tags.iter_mut().skip(first).take(length).for_each(|changed| *changed = tag as i32 - self.level);
        tags
    }
}

pub(super) fn with_tags(rules: &Rules, tags: &[i32]) -> Result<Rules> {
    rules.edited(|spec| spec.tags = Some(tags.into()))
}

/// Shrinks the largest tags, from the middle ranks outward, until all sum to 0.
fn balanced(mut tags: Vec<i32>) -> Vec<i32> {
    while let sign @ (-1 | 1) = tags.iter().sum::<i32>().signum() {
        let order = |&rank: &usize| (-sign * tags[rank], (2 * rank + 1).abs_diff(tags.len()));
        let rank = (0..tags.len()).min_by_key(order).unwrap_or(0);
        tags[rank] -= sign;
    }
    tags
}

/// The best tags that were found from `-level` to `level`, and whether the search ran to its end. Balanced tags come
/// with a few runners-up, whose charts may be better.
pub(super) fn search(rules: &Rules, level: i32, is_balanced: bool, control: &Control) -> Result<(Vec<Vec<i32>>, bool)> {
    // A balanced climb has many more steps to try, and so needs fewer starts.
    let rounds = if is_balanced { 1 } else { ROUNDS_PER_LEVEL } * level.min(2) as usize;
    let search = Search {
        rules,
        level,
        is_balanced,
        control,
        climbs: (AtomicU64::new(0), (rounds * STARTS) as u64),
        tried: Mutex::default(),
    };
    let ending = (0..rounds).try_for_each(|round| {
        let best = search.best();
        threads::map(STARTS, |start| search.climb(search.start(best.as_deref(), round * STARTS + start))).map(drop)
    });
    let leaders = std::iter::from_fn(|| search.best().inspect(|tags| _ = search.tried().remove(tags)));
    let leaders: Vec<_> = leaders.take(if is_balanced { FINALISTS } else { 1 }).collect();
    match ending {
        Ok(()) => Ok((leaders, true)),
        Err(Error::Interrupted) if !leaders.is_empty() => Ok((leaders, false)),
        Err(error) => Err(error),
    }
}
