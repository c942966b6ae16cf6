//! A paytable with a chosen return.

use serde::Serialize;

use super::bets::bets;
use super::returns::PlayerReturn;
use crate::control::Control;
use crate::error::{Result, require, unless_too_large};
use crate::exact::Solver;
use crate::game::{Call, Mode, Observe, Odds, Paytable, Rules, rounded_down};
use crate::verdict::{Baseline, Claim, sentences, stake_range};

/// Enough halvings to part any two tables.
const STEPS: u64 = 48;
/// It returns more than any target that is allowed.
const MOST_FACTOR: f64 = 4.0;

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Price {
    pub target: f64,
    /// What the player really gets.
    pub rtp: f64,
    /// What a counter gets. `None` if that is too large to solve.
    pub counter_rtp: Option<f64>,
    pub against: Observe,
    /// What the fair odds were multiplied by.
    pub factor: f64,
    /// The ranks, in the order of the odds.
    pub cards: Vec<String>,
    pub paytable: Odds,
    pub verdict: String,
    /// The verdict as data.
    pub claims: Vec<Claim>,
    /// The game with the new table.
    #[serde(skip)]
    pub rules: Rules,
}

/// The odds at which each call on each rank returns its stake off a fresh shoe; zero if it cannot win.
fn fair_odds(rules: &Rules) -> Result<Odds> {
    let ranks = rules.paytable().high.len();
    let same = vec![1.0; rules.paytable().same.len()];
    let offered = Odds { high: vec![1.0; ranks], low: vec![1.0; ranks], same };
    let bets = bets(&with_odds(rules, offered.clone())?);
    let column = |call: Call| {
        // With a suit order a rank is four cards, which share one price.
        let mut sums = vec![(0.0, 0.0); offered.column(call).len()];
        for bet in bets.iter().filter(|bet| bet.action == call) {
            let (at_risk, won) = &mut sums[rules.rank_of(bet.level)];
            *at_risk += 1.0 - bet.push_chance;
            *won += bet.win_chance;
        }
        sums.into_iter().map(|(at_risk, won)| if won > 0.0 { at_risk / won } else { 0.0 }).collect()
    };
    Ok(Odds { high: column(Call::High), low: column(Call::Low), same: column(Call::Same) })
}

fn with_odds(rules: &Rules, odds: Odds) -> Result<Rules> {
    rules.edited(|sheet| (sheet.paytable, sheet.same_odds) = (Paytable::Custom(odds), None))
}

fn scaled(fair: &Odds, factor: f64) -> Odds {
    let priced = |&fair: &f64| if fair > 0.0 { rounded_down(fair * factor, 0.01).clamp(1.0, Odds::MAX) } else { 0.0 };
    let column = |fair: &[f64]| fair.iter().map(priced).collect();
    Odds { high: column(&fair.high), low: column(&fair.low), same: column(&fair.same) }
}

/// Fair odds times one factor, rounded down to 0.01 and never below 1.00. It is the largest factor at which a
/// player who sees `against` gets no more than `target`. By default that player sees the card, and in a
/// streak plays perfectly.
pub fn price(rules: &Rules, target: f64, against: impl Into<Option<Observe>>, control: &Control) -> Result<Price> {
    let against = against.into().unwrap_or(if rules.mode() == Mode::Flat { Observe::Card } else { Observe::Counts });
    let hint = if (10.0..=200.0).contains(&target) {
        format!("Write {target}% or {}.", target / 100.0)
    } else {
        "Use a share such as 0.97.".into()
    };
    require!(target > 0.0 && target <= 2.0, "rtp is {target:?}, but it must be above 0 and at most 2. {hint}");
    require!(
        rules.ladder().is_none(),
        "a ladder pays in place of the odds, so there is nothing to price. Leave ladder out."
    );
    require!(
        rules.mode() == Mode::Flat || against == Observe::Counts,
        "in mode streak only perfect play is solved, but against is {against}. Price against counts."
    );
    require!(
        !rules.sheet().skip,
        "with skip a player bets only where there is an edge, so the return does not follow the odds. Price without skip, then audit with it."
    );
    let rules = &rules.without_bankroll();
    let fair = fair_odds(rules)?;
    // Each table that is solved halves the cents that the odds can still differ by.
    let halvings = |low: f64, high: f64| {
        let cents = |factor: f64| {
            Call::ALL.iter().map(|&call| scaled(&fair, factor).column(call).iter().sum::<f64>() * 100.0).sum::<f64>()
        };
        (cents(high) - cents(low)).max(1.0).log2().ceil() as u64
    };
    let (total, solved) = (halvings(0.0, MOST_FACTOR) + 2, std::cell::Cell::new(0));
    let rtp_at = |factor: f64, halvings_left: u64| {
        let done = solved.get().max(total - 1 - halvings_left).min(total - 1);
        solved.set(done + 1);
        control.check("pricing", done, total)?;
        let rules = with_odds(rules, scaled(&fair, factor))?;
        let player = control.as_part_of(
            "pricing",
            || done,
            total,
            |control| PlayerReturn::of(&Solver::new(&rules, control), against),
        )?;
        Ok(player.rtp.unwrap_or(1.0))
    };
    let player = (against == Observe::Counts).then(|| Baseline::perfect(rules));
    let mut rtp = rtp_at(0.0, total - 1)?;
    require!(
        rtp <= target,
        "no table gives that player as little as {target}: odds of 1.00 everywhere return {rtp:.4}. Ask for {} or more.",
        (rtp * 1e4).ceil() / 1e4
    );
    let (mut low, mut high) = (0.0, MOST_FACTOR);
    for _ in 0..STEPS {
        let middle = (low + high) / 2.0;
        let table = scaled(&fair, middle);
        let reached = match table {
            _ if table == scaled(&fair, low) => rtp,
            _ if table == scaled(&fair, high) => f64::INFINITY,
            _ => rtp_at(middle, halvings(low, high))?,
        };
        if reached <= target { (low, rtp) = (middle, reached) } else { high = middle }
    }
    let paytable = scaled(&fair, low);
    let priced = with_odds(rules, paytable.clone())?;
    let mut claims = vec![Claim::Priced { rtp, target, factor: low, player, stakes: stake_range(rules) }];
    let mut counter_rtp = Some(rtp);
    if player.is_none() && !rules.is_infinite() {
        let counter = unless_too_large(PlayerReturn::of(&Solver::new(&priced, control), Observe::Counts))?;
        counter_rtp = counter.and_then(|counter| counter.rtp);
        claims.push(Claim::CounterGets { rtp: counter_rtp });
    }
    Ok(Price {
        target,
        rtp,
        counter_rtp,
        against,
        factor: low,
        cards: rules.rank_names(),
        rules: priced,
        paytable,
        verdict: sentences(&claims),
        claims,
    })
}
