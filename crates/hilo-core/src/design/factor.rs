//! The largest factor on the odds that keeps a player's return within a target.

use super::scale::Scale;
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Error, Result, require, too_large, unless_too_large};
use crate::exact::{CardReturns, Share, Solver};
use crate::game::{Mode, Observe, Rules};

/// This many steps of bisection are enough to tell any two tables apart.
const STEPS: u64 = 48;
/// Roughly the number of tables that are solved, for showing progress.
const SOLVES: u64 = 8;
/// Secants aim past the target by this share of the factor, so as to close in on it from both sides.
const OVERSHOOT: f64 = 5e-4;
/// The fair odds times this factor return more than any target that is allowed.
const MOST_FACTOR: f64 = 4.0;
/// Bounds on an RTP that are further apart than this are too loose to price by.
const WIDEST_BOUNDS: f64 = 0.005;
/// The middle of bounds that are this close is good enough to guide the search.
const WIDEST_GUIDE: f64 = 0.03;

pub(super) struct FactorSearch<'a> {
    pub rules: &'a Rules,
    pub scale: &'a Scale,
    pub target: f64,
    pub against: Observe,
    pub control: &'a Control<'a>,
    pub known: CardReturns,
    /// The games that have been asked about, the memory that each had, and what that proved.
    pub asked: Vec<(Rules, u64, Bounds)>,
}

impl FactorSearch<'_> {
    /// The factor, its RTP or a close upper bound on that, and what is proven of the RTP. If no factor passes, it is 0.
    pub fn run(mut self) -> Result<(f64, f64, Bounds)> {
        let most = MOST_FACTOR / self.rtp_of_shape()?;
        loop {
            // Quick bounds choose the two tables on either side of the target, and only those need a proof.
            let [passes, fails] = self.ends(most)?;
            let (asked, priced, next) =
                (self.asked.len(), self.scale.at(self.rules, passes)?, self.scale.at(self.rules, fails)?);
            let rtp = self.at_most(&priced)?;
            if rtp <= self.target && self.quickly(&next)?.0 <= Some(self.target) {
                self.at_most(&next)?;
            }
            if self.asked.len() == asked {
                (asked as u64..=SOLVES).try_for_each(|done| self.control.check("pricing", done, SOLVES))?;
                return Ok((passes, rtp, self.proven(&priced, *self.control)?));
            }
        }
    }

    /// Roughly the RTP at a factor of 1.
    fn rtp_of_shape(&mut self) -> Result<f64> {
        let Scale::Ladder(..) = self.scale else { return Ok(1.0) };
        let open = self.rules.without_max_win()?;
        let rtp = self.quickly(&open)?.middle().map_or_else(|| self.at_most(&open), Ok)?;
        require!(rtp > 0.0, "ladder-pays-nothing");
        Ok(rtp)
    }

    fn proven(&mut self, game: &Rules, control: Control) -> Result<Bounds> {
        let serves = |(asked, memory, bounds): &&(Rules, u64, Bounds)| {
            asked == game && (*memory >= control.memory || bounds.exact().is_some())
        };
        if let Some(&(.., bounds)) = self.asked.iter().rfind(serves) {
            return Ok(bounds);
        }
        // The first tables take the time: later ones differ in few cards.
        let done = (self.asked.len() as u64).min(SOLVES - 1);
        control.check("pricing", done, SOLVES)?;
        let solve = |control: &Control| Solver::new(game, control).best_rtp(self.against, &mut self.known);
        let bounds = match control.as_part_of("pricing", || done, SOLVES, solve) {
            Err(Error::TooLarge(cause)) if game.mode() == Mode::Flat => {
                Err(too_large!("price-without-counting", cause))
            }
            rtp => Ok(rtp?.unwrap_or(Bounds::exactly(1.0))),
        };
        bounds.inspect(|&bounds| self.asked.push((game.clone(), control.memory, bounds)))
    }

    /// The RTP, or where that cannot be solved a close upper bound, so that a price never passes its target.
    fn at_most(&mut self, game: &Rules) -> Result<f64> {
        let bounds = self.proven(game, *self.control)?;
        let high = bounds.1.filter(|_| bounds.width() <= WIDEST_BOUNDS);
        high.ok_or_else(|| too_large!("price-bounds-too-wide", rtp = bounds.as_percent(2)))
    }

    fn quickly(&mut self, game: &Rules) -> Result<Bounds> {
        Ok(unless_too_large(self.proven(game, Share::Small.of(self.control)))?.unwrap_or_default())
    }

    /// A figure near the RTP at a factor, by which the search steers.
    fn guide(&mut self, factor: f64) -> Result<f64> {
        let (game, target) = (self.scale.at(self.rules, factor)?, self.target);
        let bounds @ Bounds(low, high) = self.quickly(&game)?;
        let is_final = self.asked.iter().any(|(asked, memory, _)| *asked == game && *memory == self.control.memory);
        let guides = bounds.width() <= WIDEST_GUIDE || low > Some(target) || high.is_some_and(|high| high <= target);
        bounds.middle().filter(|_| guides && !is_final).map_or_else(|| self.at_most(&game), Ok)
    }

    /// The factors on either side of the target. Halving decides them, and secants only spare solving, which is four
    /// times as fast and changes no table.
    fn ends(&mut self, most: f64) -> Result<[f64; 2]> {
        let (target, mut passes, mut fails, mut last) = (self.target, 0.0, most, (0.0, 0.0));
        let mut factor = target * most / MOST_FACTOR;
        // With a choice of stakes, the RTP need not rise with the odds.
        for _ in 0..if self.rules.stakes().len() == 1 { SOLVES } else { 0 } {
            if !(passes < factor && factor < fails && fails - passes > 4.0 * OVERSHOOT * passes) {
                break;
            }
            let rtp = self.guide(factor)?;
            *(if rtp <= target { &mut passes } else { &mut fails }) = factor;
            let step =
                (target - rtp) * (factor - last.0) / (rtp - last.1) + (OVERSHOOT * factor).copysign(target - rtp);
            (last, factor) = ((factor, rtp), factor + step);
        }
        let mut ends = [0.0, most];
        for _ in 0..STEPS {
            let middle = (ends[0] + ends[1]) / 2.0;
            ends[usize::from(middle > passes && (middle >= fails || self.guide(middle)? > target))] = middle;
        }
        Ok(ends)
    }
}
