//! A paytable with a chosen return.

use serde::Serialize;

use super::factor::FactorSearch;
use super::returns::PlayerReturn;
use super::scale::{PriceOptions, Scale};
use crate::bounds::Bounds;
use crate::control::Control;
use crate::error::{Result, require, unless_too_large};
use crate::exact::Solver;
use crate::game::{Mode, Observe, Odds, Rules};
use crate::messages::say;
use crate::verdict::{Baseline, Claim, stake_range};
use crate::words::{plain, plain_percent};

/// A gap between two RTPs that rounding the odds down to 0.01 cannot swallow.
const WIDE_GAP: f64 = 0.01;

#[derive(Debug, Clone, Serialize)]
pub struct Price {
    pub target: f64,
    /// What the player really gets.
    pub rtp: f64,
    /// What is proven of the RTP of a streak that is too large to solve. `rtp` is then the higher bound.
    pub rtp_bounds: Option<Bounds>,
    /// What a counter gets. `None` if that is too large to solve.
    pub counter_rtp: Option<f64>,
    /// What a player gets who sees only the card. It is `None` in a streak, and where live odds show the cards left.
    pub card_rtp: Option<f64>,
    pub against: Observe,
    /// What the fair odds, or the ladder that was given, were multiplied by.
    pub factor: f64,
    /// The ranks, in the order of the odds.
    pub cards: Vec<String>,
    pub paytable: Odds,
    /// The priced ladder, in a game where a ladder pays in place of the table.
    pub ladder: Option<Vec<f64>>,
    pub live_odds: Option<f64>,
    #[serde(flatten, serialize_with = "crate::verdict::as_verdict")]
    pub claims: Vec<Claim>,
    /// The game with the new table.
    #[serde(skip)]
    pub rules: Rules,
}

/// Fair odds times one factor, rounded down to 0.01 and never below 1.00. It is the largest factor at which a
/// player gets no more than `target`. A ladder keeps its shape, and live odds get another return.
pub fn price(rules: &Rules, target: f64, options: PriceOptions, control: &Control) -> Result<Price> {
    let has_nothing_to_count = rules.mode() == Mode::Flat && rules.is_infinite();
    let against = options.against.unwrap_or(if has_nothing_to_count { Observe::Card } else { Observe::Counts });
    let hint = if (10.0..=200.0).contains(&target) {
        say!("rtp-as-percent", percent = target, share = target / 100.0)
    } else {
        say!("rtp-as-share")
    };
    require!(target > 0.0 && target <= 2.0, "rtp-out-of-range", target, next_step = hint);
    require!(rules.mode() == Mode::Flat || against == Observe::Counts, "streak-priced-against-counts", against);
    require!(!rules.spec().skip || rules.max_skips().is_some(), "price-with-skips");
    let (whole_game, rules) = (rules, &rules.without_bankroll());
    let scale = Scale::of(rules, options)?;
    let search =
        FactorSearch { rules, scale: &scale, target, against, control, known: Default::default(), asked: Vec::new() };
    let (low, rtp, proven) = search.run()?;
    let (priced, player) = (scale.at(rules, low)?, (against == Observe::Counts).then(|| Baseline::perfect(rules)));
    if let Some(pot) = options.min_pot {
        require!(rtp <= target, "min-pot-too-high", pot, rtp = crate::words::percent(rtp));
    }
    require!(
        rtp <= target,
        "rtp-too-low",
        target,
        is_live = matches!(scale, Scale::Live),
        least = (rtp * 1e4).ceil() / 1e4
    );
    let (paytable, ladder, live_odds) =
        (priced.paytable().clone(), priced.spec().ladder.clone(), priced.spec().live_odds);
    let mut claims = vec![match scale {
        Scale::Ladder(..) => Claim::LadderPriced { rtp, target, factor: low },
        _ => Claim::Priced { rtp, target, factor: low, player, stakes: stake_range(rules) },
    }];
    if let (Scale::Ladder(shape, _), Some(pots)) = (&scale, &ladder) {
        let raised = options.min_pot.filter(|&least| shape.iter().any(|pot| options.rounded(pot * low) < least));
        // A rung of 0 that was asked for is meant to pay nothing.
        let short = (0..pots.len())
            .filter(|&rung| pots[rung] < 1.0 && shape[rung] > 0.0)
            .min_by(|&a, &b| pots[a].total_cmp(&pots[b]));
        require!(
            pots.iter().any(|&pot| pot > 0.0),
            "ladder-step-too-large",
            step = plain(options.step()),
            target = plain_percent(target)
        );
        claims.extend(raised.map(|pot| Claim::RungsRaised { pot }));
        claims.extend(short.map(|rung| Claim::WinPaysLessThanStake { wins: rung + 1, pot: pots[rung] }));
    }
    let rtp_bounds = Some(proven).filter(|proven| proven.exact().is_none());
    claims.extend(rtp_bounds.map(|rtp_bounds| Claim::PricedByBounds { rtp_bounds }));
    let gets = |observe: Observe| match observe == against || has_nothing_to_count {
        true => Ok(Some(rtp)),
        false => unless_too_large(PlayerReturn::of(&Solver::new(&priced, control), observe)).map(|known| known?.rtp),
    };
    let (counter_rtp, card_rtp) =
        (gets(Observe::Counts)?, if rules.has_moving_odds() { None } else { gets(Observe::Card)? });
    if !rules.is_infinite() {
        claims.extend(match against {
            Observe::Counts => card_rtp.map(|own| Claim::CardPlayerGets { rtp: own, is_less: own < rtp - WIDE_GAP }),
            _ => Some(Claim::CounterGets { rtp: counter_rtp }),
        });
    }
    let is_raised =
        matches!(scale, Scale::Table(_)) && paytable.high.iter().chain(&paytable.low).any(|&odds| odds == 1.0);
    claims.extend(is_raised.then_some(Claim::OddsAtFloor).into_iter().chain(Claim::odds_left_out(rules)));
    Ok(Price {
        target,
        rtp,
        rtp_bounds,
        counter_rtp,
        card_rtp,
        against,
        factor: low,
        cards: rules.rank_names(),
        rules: scale.at(whole_game, low)?,
        paytable,
        ladder,
        live_odds,
        claims,
    })
}
