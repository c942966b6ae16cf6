//! What a price sets, and the game at each factor.

use super::bets::bets;
use crate::error::{Result, require};
use crate::game::{Call, Observe, Odds, Paytable, Rules, rounded_down};

/// The step to which odds are rounded down, and rungs unless another is given.
const CENT: f64 = 0.01;

/// Whose return is priced, and how the rungs of a ladder are rounded. Amounts are in stakes.
#[derive(Debug, Clone, Copy, Default)]
pub struct PriceOptions {
    /// What the player sees. By default the player counts cards, and in a streak plays perfectly.
    pub against: Option<Observe>,
    /// Rungs are rounded down to a multiple of this, or else of 0.01.
    pub ladder_step: Option<f64>,
    /// No rung is below this pot.
    pub min_pot: Option<f64>,
}

impl PriceOptions {
    fn check(self, rules: &Rules) -> Result<()> {
        for (name, amount) in [("ladder_step", self.ladder_step), ("min_pot", self.min_pot)] {
            let Some(value) = amount else { continue };
            require!(rules.ladder().is_some(), "needs-setting", name, needed = "ladder");
            require!((1e-6..=1e6).contains(&value), "amount-out-of-range", name, value, least = 1e-6, most = 1_000_000);
        }
        Ok(())
    }

    pub(super) fn step(self) -> f64 {
        self.ladder_step.unwrap_or(CENT)
    }

    pub(super) fn rounded(self, pot: f64) -> f64 {
        // A step such as 0.3 leaves float noise in its multiples.
        self.ladder_step.map_or(rounded_down(pot, CENT), |step| (rounded_down(pot, step) * 1e9).round() / 1e9)
    }

    fn rungs(self, shape: &[f64], factor: f64) -> Vec<f64> {
        shape.iter().map(|pot| self.rounded(pot * factor).clamp(self.min_pot.unwrap_or(0.0), 1e12)).collect()
    }
}

pub(super) enum Scale {
    /// The fair odds.
    Table(Odds),
    /// The ladder that was given, whose shape stays.
    Ladder(Vec<f64>, PriceOptions),
    /// The factor is the live odds' return.
    Live,
}

impl Scale {
    pub fn of(rules: &Rules, options: PriceOptions) -> Result<Self> {
        options.check(rules)?;
        require!(rules.ladder().is_none_or(|ladder| ladder.iter().any(|&pot| pot > 0.0)), "ladder-pays-nothing");
        Ok(match (&rules.spec().ladder, rules.spec().live_odds) {
            (Some(ladder), _) => Self::Ladder(ladder.clone(), options),
            (_, Some(_)) => Self::Live,
            _ => Self::Table(fair_odds(rules)),
        })
    }

    pub fn at(&self, rules: &Rules, factor: f64) -> Result<Rules> {
        match self {
            Self::Table(fair) => {
                rules.edited(|spec| (spec.paytable, spec.same_odds) = (Paytable::Custom(scaled(fair, factor)), None))
            }
            Self::Ladder(shape, options) => rules.edited(|spec| spec.ladder = Some(options.rungs(shape, factor))),
            Self::Live => rules.edited(|spec| spec.live_odds = Some(live(factor).max(spec.odds_step.unwrap_or(0.0)))),
        }
    }
}

/// The odds at which each call on each rank returns its stake off a fresh shoe; zero if it cannot win, or if
/// the game does not offer it.
fn fair_odds(rules: &Rules) -> Odds {
    let bets = bets(rules);
    let column = |call: Call| {
        // With a suit order a rank is four cards, which share one price.
        let mut sums = vec![(0.0, 0.0); rules.paytable().column(call).len()];
        for bet in bets.iter().filter(|bet| bet.action == call) {
            let (at_risk, won) = &mut sums[rules.rank_of(bet.level)];
            *at_risk += 1.0 - bet.push_chance;
            *won += bet.win_chance;
        }
        sums.into_iter().map(|(at_risk, won)| if won > 0.0 { at_risk / won } else { 0.0 }).collect()
    };
    Odds { high: column(Call::High), low: column(Call::Low), same: column(Call::Same) }
}

fn scaled(fair: &Odds, factor: f64) -> Odds {
    let priced = |&fair: &f64| if fair > 0.0 { rounded_down(fair * factor, CENT).clamp(1.0, Odds::MAX) } else { 0.0 };
    let column = |fair: &[f64]| fair.iter().map(priced).collect();
    Odds { high: column(&fair.high), low: column(&fair.low), same: column(&fair.same) }
}

fn live(factor: f64) -> f64 {
    rounded_down(factor, 1e-4).clamp(0.5, 2.0)
}
