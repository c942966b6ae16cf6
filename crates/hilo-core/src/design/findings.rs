//! What is wrong with a paytable, and the odds that would fix it.

use serde::Serialize;

use super::bets::Bet;
use crate::game::{Call, Rules, Ties, rounded_down};
use crate::verdict::Claim;
use crate::words::named_enum;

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
#[non_exhaustive]
pub struct Finding {
    pub kind: FindingKind,
    pub card: String,
    pub action: Call,
    pub message: String,
    /// Odds for this bet that would end the finding; 0 for not offering it. Of two mirror images that differ, either
    /// may be the wrong one.
    pub mend: f64,
    /// The message as data.
    #[serde(skip)]
    pub claim: Claim,
}

impl Bet {
    fn finding(&self, kind: FindingKind, mend: f64, claim: Claim) -> Finding {
        Finding { kind, card: self.card.clone(), action: self.action, message: claim.to_string(), mend, claim }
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
    let (rtp, odds) = bet.rtp.filter(|_| bet.has_edge()).zip(bet.odds)?;
    let mend = rounded_down((1.0 - bet.push_chance) / bet.win_chance, 0.01);
    let claim = Claim::PlayerEdge { call: bet.action, card: bet.card.clone(), rtp, odds, mend };
    Some(bet.finding(FindingKind::PlayerEdge, mend, claim))
}

fn cannot_win(bet: &Bet) -> Finding {
    bet.finding(FindingKind::CannotWin, 0.0, Claim::CannotWin { call: bet.action, card: bet.card.clone() })
}

fn not_monotonic(a: &Bet, b: &Bet) -> Option<Finding> {
    let (likelier, rarer) = if a.win_chance > b.win_chance { (a, b) } else { (b, a) };
    let (odds, mend) = likelier
        .odds
        .zip(rarer.odds)
        .filter(|&(pays, rarer_pays)| is_above(pays, rarer_pays) && is_above(likelier.win_chance, rarer.win_chance))?;
    let claim = Claim::NotMonotonic {
        call: likelier.action,
        card: likelier.card.clone(),
        win_chance: likelier.win_chance,
        odds,
        rarer_card: rarer.card.clone(),
        rarer_chance: rarer.win_chance,
        mend,
    };
    Some(likelier.finding(FindingKind::NotMonotonic, mend, claim))
}

fn not_mirrored(high: &Bet, low: &Bet) -> Option<Finding> {
    let (richer, poorer) = if high.odds > low.odds { (high, low) } else { (low, high) };
    let (odds, mirror_odds) = richer.odds.zip(poorer.odds).filter(|&(more, less)| is_above(more, less))?;
    let (call, card, mirror_card) = (richer.action, richer.card.clone(), poorer.card.clone());
    let claim = Claim::NotMirrored { call, card, odds, mirror_call: poorer.action, mirror_card, mirror_odds };
    Some(richer.finding(FindingKind::NotMirrored, mirror_odds, claim))
}
