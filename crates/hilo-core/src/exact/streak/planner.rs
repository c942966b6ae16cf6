//! Answers every question about a streak's value: exactly where that fits the budget, and else with proven bounds.

use super::capped::Capped;
use super::payout::{Payout, Pays};
use super::pot_grid::{PotGrid, Side};
use super::{best_bet, finite, recursion, value};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Error, Result, unless_too_large};
use crate::exact::budget::Share;
use crate::exact::measures::Play;
use crate::exact::state_value::Criterion;
use crate::game::{Observe, Position, Rules};
use crate::threads;

/// Bounds that are this close, as a share of the value, need no further work.
pub(super) const TIGHT: f64 = 1e-4;
/// Bounds that are this close differ only by rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quantity {
    /// What is paid in the end, in stakes. The player may sit the whole deal out.
    Payout,
    /// What is paid back for each stake that is really placed. With no win yet, the last hand may not be skipped.
    Rtp,
    /// The chance of reaching the limit of wins. The game must have no cap.
    Chance,
}

/// What is proven of the value of each action in a position, or of the one value of a whole episode.
type Proven = Vec<Bounds>;

fn exactly(values: Vec<f64>) -> Proven {
    values.into_iter().map(Bounds::exactly).collect()
}

#[derive(Clone)]
pub(crate) struct Question<'a> {
    rules: Rules,
    quantity: Quantity,
    play: Play<'a>,
    from: Option<Position>,
    /// The game's cap, unless the question leaves it out. Without it, the rules themselves may be past their limits.
    cap: Option<f64>,
}

impl<'a> Question<'a> {
    pub fn of_episode(rules: &Rules, quantity: Quantity, play: Play<'a>) -> Self {
        Self { rules: rules.clone(), quantity, play, from: None, cap: rules.cap() }
    }

    /// Asks for the value of each action, if perfect play follows.
    pub fn at(position: &Position, quantity: Quantity) -> Self {
        Self { from: Some(position.clone()), ..Self::of_episode(&position.rules, quantity, Play::Best) }
    }

    /// Takes what is proven cheaply, then the exact values if they fit, and then the tightest bounds.
    pub fn answer(&self, control: &Control) -> Result<Proven> {
        let (this, least) = (self.shortened(), &Share::Least.of(control));
        if let Some(values) = unless_too_large(this.exact(least))? {
            return Ok(exactly(values));
        }
        let known = this.bounded(Vec::new(), least)?;
        if !known.is_empty() && known.iter().all(|bounds| bounds.width() <= ROUNDING * bounds.0.unwrap_or(0.0)) {
            return Ok(exactly(known.into_iter().filter_map(Bounds::middle).collect()));
        }
        match this.exact(control) {
            Err(error @ Error::TooLarge(_)) => this.narrowed(known, control)?.ok_or(error),
            values => values.map(exactly),
        }
    }

    /// Narrows what is `known`, without trying for the exact values. It gives `None` if nothing can be proven.
    pub(super) fn narrowed(&self, mut known: Proven, control: &Control) -> Result<Option<Proven>> {
        // A player who skips at will goes deep into the shoe, so a horizon that is a few cards further narrows little.
        let waits = self.from.is_none() && self.rules.spec().skip && self.rules.max_skips().is_none();
        let is_wide = |gap: f64| gap > TIGHT && !(waits && gap.is_finite() && !self.rules.is_infinite());
        // Under a cap, worst play has a bound on one side only, and each further win moves that bound far.
        if matches!(self.play, Play::Worst) && self.cap.is_some() && !self.rules.is_infinite() {
            known = self.bounded(known, control)?;
        } else if is_wide(self.gap(&known)) {
            known = self.bounded(known, &Share::Small.of(control))?;
        }
        if is_wide(self.gap(&known)) && self.gap(&known).is_finite() {
            known = self.bounded(known, &Share::Large.of(control))?;
        }
        Ok(Some(known).filter(|known| !known.is_empty()))
    }

    /// The exact values. Past the memory limit they are refused.
    pub fn exact(&self, control: &Control) -> Result<Vec<f64>> {
        let Self { rules, from, play, .. } = &self.shortened();
        let values = |criterion| match (from, self.cap) {
            (Some(position), Some(_)) => {
                let solved = Capped::solve(rules, Some(position), criterion, control)?;
                Ok(self.by_action(|action| solved.value(position, action)))
            }
            (None, cap) if cap.is_some() || play.policy().is_some() => {
                Ok(vec![value::opening_value(&self.payout(rules, criterion), play.policy(), control)?])
            }
            _ => {
                let values: Vec<f64> = recursion::values(&self.payout(rules, criterion), None, from.as_ref(), control)?;
                Ok(self.by_action(|action| values[action] * self.unit()))
            }
        };
        if from.is_some() { values(Criterion::default()) } else { Ok(vec![self.settled(|it| Ok(values(it)?[0]))?]) }
    }

    /// The same question in a shorter game, where that is proven to have the same answer.
    fn shortened(&self) -> Self {
        let may_stop = matches!(self.play, Play::Best) && self.quantity != Quantity::Chance;
        let shorter = may_stop.then(|| best_bet::until_next_win(&self.rules, self.wins())).flatten();
        self.in_game(shorter.as_ref().unwrap_or(&self.rules))
    }

    fn in_game(&self, rules: &Rules) -> Self {
        let from = self.from.clone().map(|position| Position { rules: rules.clone(), ..position });
        Self { rules: rules.clone(), from, cap: self.cap.and(rules.cap()), ..*self }
    }

    fn wins(&self) -> usize {
        self.from.as_ref().map_or(0, |position| position.situation.wins)
    }

    /// The stakes that a value of the recursion stands for.
    fn unit(&self) -> f64 {
        let is_per_pot = self.quantity == Quantity::Payout && self.rules.odds_multiply_pot();
        self.from.as_ref().filter(|_| is_per_pot).map_or(1.0, |position| position.situation.pot)
    }

    fn payout(&self, rules: &Rules, criterion: Criterion) -> Payout {
        match self.quantity {
            Quantity::Chance => Payout::new(rules, Pays::Limit, criterion),
            _ => Payout::for_play(rules, criterion, self.play.policy()),
        }
    }

    /// The value of each allowed action, or of the episode. An action that is not allowed gets 0.
    fn by_action(&self, value: impl Fn(usize) -> f64) -> Vec<f64> {
        let Some(Position { rules, situation, .. }) = &self.from else { return vec![value(0)] };
        (0..rules.actions().len()).map(|it| if situation.allowed.contains(it) { value(it) } else { 0.0 }).collect()
    }

    /// The value of an episode, given a way to value it under any criterion.
    fn settled(&self, value_of: impl Fn(Criterion) -> Result<f64>) -> Result<f64> {
        let mut last = (0.0, value_of(self.criterion())?);
        let mut guess = last.1;
        // A streak that ends without a bet must leave the return as it is, so it is worth the return itself.
        // The value is piecewise linear in that, and the secant method finds the fixed point in a few steps.
        for _ in (0..50).take_while(|_| self.quantity == Quantity::Rtp && self.rules.may_offer_nothing()) {
            let value = value_of(Criterion { unplayed: Some(guess), ..self.criterion() })?;
            let (gap, last_gap) = (value - guess, last.1 - last.0);
            if gap.abs() <= 1e-14 * value || gap == last_gap {
                break;
            }
            (last, guess) = ((guess, value), guess - gap * (guess - last.0) / (gap - last_gap));
        }
        Ok(guess)
    }

    fn criterion(&self) -> Criterion {
        if self.quantity == Quantity::Rtp { self.play.criterion() } else { Criterion::default() }
    }

    /// The widest gap between two bounds, as a share of the chance or of the money at stake.
    fn gap(&self, known: &Proven) -> f64 {
        let least = if self.quantity == Quantity::Chance { f64::MIN_POSITIVE } else { self.unit() };
        let scale = known.iter().filter_map(|bounds| bounds.0).fold(least, f64::max);
        known.iter().map(|bounds| bounds.width() / scale).reduce(f64::max).unwrap_or(f64::INFINITY)
    }

    /// Adds to what is `known` all that this much memory proves.
    fn bounded(&self, known: Proven, control: &Control) -> Result<Proven> {
        let (rules, is_best) = (&self.rules, matches!(self.play, Play::Best));
        let is_followed = self.play.policy().is_some_and(|policy| policy.observe() == Observe::RunningCount);
        let both_sides = match (rules.is_infinite(), self.cap, self.play.policy()) {
            (false, None, _) if !is_followed => {
                unless_too_large(self.by_horizon(|it| self.payout(rules, it), control))?
            }
            (true, Some(_), None) => unless_too_large(self.by_grid(control))?,
            _ => None,
        };
        let cap = self.cap.filter(|_| is_best && both_sides.is_none());
        let mut found = Vec::from_iter(both_sides);
        if found.is_empty() && self.play.policy().is_none() && self.quantity != Quantity::Chance {
            let shorter =
                self.in_shorter_games(control, |game, control| self.in_game(game).exact(control).map(exactly))?;
            found.extend(shorter.iter().map(|exact| exact.iter().map(|&value| self.play.shown_by(value)).collect()));
        }
        found.extend(cap.map_or(Ok(Vec::new()), |cap| self.around_cap(cap, control))?);
        let both = |a: Proven, b: Proven| a.into_iter().zip(b).map(|(a, b)| a.and(b)).collect();
        let all = found.into_iter().chain((!known.is_empty()).then_some(known)).reduce(both);
        Ok(all.unwrap_or_default())
    }

    /// Bounds on best play under a cap, from games in which the pot need not be part of the state.
    fn around_cap(&self, cap: f64, control: &Control) -> Result<Vec<Proven>> {
        // A cap cannot raise the value of best play, and no play gets more than the cap.
        let open = unless_too_large(Self { cap: None, ..self.clone() }.answer(control))?;
        let capped = |open: &Bounds| Bounds(None, open.1.map(|high| high.min(cap)));
        let mut found = Vec::from_iter(open.map(|open| open.iter().map(capped).collect()));
        // A player who stops after n more wins gets at least what they pay if none counts for more than an nth root of the cap.
        for more in [1, 2, 4].into_iter().filter(|more| self.wins() + more <= self.rules.most_wins()) {
            let game = self.rules.stopping_at(self.wins() + more, self.rules.spec().skip)?;
            let clipped =
                |criterion| Payout::new(&game, Pays::Clipped((cap / self.unit()).powf(1.0 / more as f64)), criterion);
            let applies = !game.is_infinite() && game.actions() == self.rules.actions();
            let lower =
                applies.then(|| unless_too_large(self.by_horizon(clipped, &Share::Large.of(control)))).transpose()?;
            found.extend(lower.flatten().map(|lower| lower.iter().map(|&it| self.play.shown_by(it)).collect()));
        }
        Ok(found)
    }

    fn by_horizon(&self, payout: impl Fn(Criterion) -> Payout, control: &Control) -> Result<Proven> {
        self.by_sides(|criterion| {
            let values = finite::bounds(&payout(criterion), self.play.policy(), self.from.as_ref(), control)?;
            Ok([0, 1].map(|side| self.by_action(|action| values[action].0[side] * self.unit())))
        })
    }

    fn by_grid(&self, control: &Control) -> Result<Proven> {
        self.by_sides(|criterion| {
            let sides = threads::map(2, |side| {
                let (side, from) = ([Side::Lower, Side::Upper][side], self.from.as_ref());
                let grid = PotGrid::solve(&self.rules, criterion, side, from, control)?;
                Ok(self.by_action(|action| from.map_or_else(|| grid.opening_value(), |from| grid.value(from, action))))
            })?;
            Ok([0, 1].map(|side| sides[side].clone()))
        })
    }

    /// Bounds, given a way to find the lower and the upper ones under any criterion.
    fn by_sides(&self, sides: impl Fn(Criterion) -> Result<[Vec<f64>; 2]>) -> Result<Proven> {
        let side = |side: usize| self.settled(|criterion| Ok(sides(criterion)?[side][0])).map(|value| vec![value]);
        let [low, high] = match self.quantity {
            Quantity::Rtp if self.rules.may_offer_nothing() => [side(0)?, side(1)?],
            _ => sides(self.criterion())?,
        };
        // An upper bound that is many times the lower one says nothing.
        let most = 10.0 * low.iter().copied().fold(self.unit(), f64::max);
        Ok(low.into_iter().zip(high).map(|(low, high)| Bounds(Some(low), (high <= most).then_some(high))).collect())
    }

    /// Solves ever longer streaks, each of which is a strategy in the real game, until one is too large.
    pub(super) fn in_shorter_games<T: Send>(
        &self,
        control: &Control,
        solve: impl Fn(&Rules, &Control) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let Self { rules, from, .. } = &self.shortened();
        let lengths = std::iter::successors(Some(self.wins() + 1), |wins| Some(wins + 1 + (wins - self.wins()) / 8));
        // Skips multiply the states, so a player who does without them may get further. That changes the actions.
        let chains = if rules.spec().skip && from.is_none() { vec![true, false] } else { vec![rules.spec().skip] };
        let chain = |number: usize| -> Result<Vec<T>> {
            let games = lengths.clone().take_while(|&wins| wins <= rules.most_wins());
            let games = games.flat_map(|wins| rules.stopping_at(wins, chains[number]));
            let mut found = Vec::new();
            for game in games.filter(|game| from.is_none() || game.actions() == rules.actions()) {
                // After a streak that needs more than a quarter of the budget, a longer one would only waste time.
                let Some(solved) = unless_too_large(solve(&game, &Share::Large.of(control)))? else {
                    return Ok(found.into_iter().chain(unless_too_large(solve(&game, control))?).collect());
                };
                found.push(solved);
            }
            Ok(found)
        };
        Ok(threads::map(chains.len(), chain)?.into_iter().flatten().collect())
    }
}
