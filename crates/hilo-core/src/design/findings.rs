//! What is wrong with a paytable, and the odds that would fix it.

use serde::Serialize;

use super::bets::Bet;
use crate::game::{Call, Rules, Ties, rounded_down};
use crate::messages::{Message, say};
use crate::words::{self, decimals_apart, named_enum, odds, percent, percent_fixed, whole_odds};

named_enum! {
    FindingKind {
        /// A bet returns more than it costs off a fresh shoe.
        PlayerEdge = "player-edge",
        CannotWin = "cannot-win",
        /// A likelier win pays more.
        NotMonotonic = "not-monotonic",
        /// Two bets that are mirror images pay differently.
        NotMirrored = "not-mirrored",
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Finding {
    pub kind: FindingKind,
    pub card: String,
    pub action: Call,
    pub message: Message,
    /// Odds for this bet that would end the finding; 0 for not offering it. Of two mirror images that differ, either
    /// may be the wrong one.
    pub mend: f64,
}

impl Bet {
    fn finding(&self, kind: FindingKind, mend: f64, message: Message) -> Finding {
        Finding { kind, card: self.card.clone(), action: self.action, message, mend }
    }
}

pub(super) fn findings(rules: &Rules, bets: &[Bet]) -> Vec<Finding> {
    let mut findings: Vec<Finding> = bets.iter().filter_map(player_edge).collect();
    findings.extend(bets.iter().filter(|bet| bet.win_chance == 0.0).map(cannot_win));

    let winnable = |call: Call| bets.iter().filter(move |bet| bet.action == call && bet.win_chance > 0.0);
    for call in [Call::High, Call::Low] {
        findings.extend(winnable(call).zip(winnable(call).skip(1)).filter_map(|(a, b)| not_monotonic(a, b)));
    }
    if !matches!(rules.ties(), Ties::High | Ties::Low) {
        for high in winnable(Call::High) {
            let low = winnable(Call::Low).find(|low| low.level + high.level + 1 == rules.levels());
            findings.extend(low.and_then(|low| not_mirrored(high, low)));
        }
    }
    findings
}

/// A spreadsheet's formulas can give one figure in two roundings.
fn is_above(a: f64, b: f64) -> bool {
    a > b * (1.0 + 1e-12)
}

fn player_edge(bet: &Bet) -> Option<Finding> {
    let (rtp, pays) = bet.rtp.filter(|_| bet.has_edge()).zip(bet.odds)?;
    let (call, mend) = (bet.action.label(), rounded_down((1.0 - bet.push_chance) / bet.win_chance, 0.01));
    let message =
        say!("finding-player-edge", call, card = bet.card, rtp = percent(rtp), odds = odds(pays), fix = odds(mend));
    Some(bet.finding(FindingKind::PlayerEdge, mend, message))
}

fn cannot_win(bet: &Bet) -> Finding {
    bet.finding(FindingKind::CannotWin, 0.0, say!("finding-cannot-win", call = bet.action.label(), card = bet.card))
}

fn not_monotonic(a: &Bet, b: &Bet) -> Option<Finding> {
    let (likelier, rarer) = if a.win_chance > b.win_chance { (a, b) } else { (b, a) };
    let (pays, mend) = likelier.odds.zip(rarer.odds)?;
    let digits = decimals_apart(likelier.win_chance * 100.0, rarer.win_chance * 100.0, 1);
    let [chance, rarer_chance] = [likelier, rarer].map(|bet| percent_fixed(bet.win_chance, digits));
    let ([card, rarer_card], [odds, fix]) =
        ([&likelier.card, &rarer.card], [pays, words::rounded_down(mend)].map(odds));
    let message =
        say!("finding-not-monotonic", call = a.action.label(), card, rarer_card, chance, rarer_chance, odds, fix);
    (is_above(pays, mend) && is_above(likelier.win_chance, rarer.win_chance))
        .then(|| likelier.finding(FindingKind::NotMonotonic, mend, message))
}

fn not_mirrored(high: &Bet, low: &Bet) -> Option<Finding> {
    let (richer, poorer) = if high.odds > low.odds { (high, low) } else { (low, high) };
    let (more, less) = richer.odds.zip(poorer.odds).filter(|&(more, less)| is_above(more, less))?;
    let [odds, mirror_odds] = [more, less].map(if odds(more) == odds(less) { whole_odds } else { odds });
    let [(call, card), (mirror_call, mirror_card)] = [richer, poorer].map(|bet| (bet.action.label(), &bet.card));
    let message = say!("finding-not-mirrored", call, card, odds, mirror_call, mirror_card, mirror_odds);
    Some(richer.finding(FindingKind::NotMirrored, less, message))
}
