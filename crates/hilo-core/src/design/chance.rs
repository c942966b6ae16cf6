//! The chance of N right calls in a row.

use serde::Serialize;

use crate::control::Control;
use crate::error::{Result, require};
use crate::exact::StreakSolver;
use crate::game::{Mode, Odds, Paytable, Position, RuleSpec, Rules};
use crate::verdict::{Claim, sentences};

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Chance {
    pub calls: usize,
    pub chance: f64,
    /// One over the chance; `None` if it cannot happen.
    pub one_in: Option<f64>,
    pub verdict: String,
    /// The verdict as data.
    pub claims: Vec<Claim>,
}

/// The exact chance of `calls` right calls in a row from a fresh shuffle, for a player who wants nothing
/// else. Odds play no part, but which calls are offered does; a push or a skip neither counts nor breaks.
pub fn chance(rules: &Rules, calls: usize, control: &Control) -> Result<Chance> {
    Ok(Chance::of(calls, StreakSolver { rules: &run_of(rules, calls)?, control }.chance_of_limit(None)?))
}

/// The chance of `calls` more right calls in a row, when `card` is shown after the cards `seen` since the shuffle.
pub fn chance_after(
    rules: &Rules,
    calls: usize,
    seen: &[impl AsRef<str>],
    card: &str,
    control: &Control,
) -> Result<Chance> {
    let game = run_of(rules, calls)?;
    let position = Position::after(&game, seen, card, 0)?;
    require!(calls <= position.hands_left, "calls-do-not-fit-now", calls, hands = position.hands_left);
    Ok(Chance::of(calls, StreakSolver { rules: &game, control }.chance_of_limit(Some(&position))?))
}

impl Chance {
    fn of(calls: usize, chance: f64) -> Self {
        let (one_in, claims) =
            (Some(1.0 / chance).filter(|one_in| one_in.is_finite()), vec![Claim::ChanceOfRun { calls, chance }]);
        Self { calls, chance, one_in, verdict: sentences(&claims), claims }
    }
}

/// The streak that ends at `calls` right calls.
fn run_of(rules: &Rules, calls: usize) -> Result<Rules> {
    let hands = rules.deal() - 1;
    require!(calls > 0, "no-calls");
    require!(calls <= hands, "calls-do-not-fit", calls, cards = rules.deal(), hands);
    let offered = |odds: &[f64]| odds.iter().map(|&odds| f64::from(odds > 0.0)).collect();
    let Odds { high, low, same } = rules.paytable();
    let plain = RuleSpec {
        mode: Mode::Streak,
        max_streak: Some(calls),
        paytable: Paytable::Custom(Odds { high: offered(high), low: offered(low), same: offered(same) }),
        same_odds: None,
        live_odds: None,
        odds_step: None,
        max_win: None,
        stakes: None,
        ladder: None,
        ..rules.without_bankroll().spec().clone()
    };
    if rules.spec().live_odds.is_none() {
        return Rules::new(plain);
    }
    // Live odds decide which calls are offered.
    let RuleSpec { same_odds, live_odds, odds_step, .. } = *rules.spec();
    Rules::new(RuleSpec { ranks: Some(high.len()), same_odds, live_odds, odds_step, paytable: Paytable::Even, ..plain })
}
