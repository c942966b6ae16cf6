//! What is wrong with a paytable, and the odds that would mend it.

use serde::Serialize;

use super::bets::Bet;
use crate::game::{Call, Rules, Ties};
use crate::words::{named_enum, odds, percent, precise_percent};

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
    /// Odds for this bet that would end the finding; 0 for not offering it.
    pub mend: f64,
}

/// Rounds down to 0.01. A product that is a hair short of a whole cent counts as reaching it.
pub(super) fn down_to_cents(odds: f64) -> f64 {
    (odds * 100.0 * (1.0 + 1e-13)).floor() / 100.0
}

impl Bet {
    fn title(&self) -> String {
        format!("{} on {}", self.action.title(), self.card)
    }

    fn finding(&self, kind: FindingKind, mend: f64, message: &str) -> Finding {
        Finding {
            kind,
            card: self.card.clone(),
            action: self.action,
            message: format!("{} {message}", self.title()),
            mend,
        }
    }
}

pub(super) fn findings(rules: &Rules, bets: &[Bet]) -> Vec<Finding> {
    let mut findings: Vec<Finding> = bets.iter().filter_map(player_edge).collect();
    let cannot_win = |bet: &Bet| bet.finding(FindingKind::CannotWin, 0.0, "cannot win. Do not offer it.");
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

fn player_edge(bet: &Bet) -> Option<Finding> {
    let rtp = bet.rtp.filter(|_| bet.has_edge())?;
    let fair = down_to_cents((1.0 - bet.push_chance) / bet.win_chance);
    let message = format!(
        "returns {} at {}. Odds of {} or less end the edge.",
        precise_percent(rtp),
        odds(bet.odds?),
        odds(fair)
    );
    Some(bet.finding(FindingKind::PlayerEdge, fair, &message))
}

fn not_monotonic(a: &Bet, b: &Bet) -> Option<Finding> {
    let (likelier, rarer) = if a.win_chance > b.win_chance { (a, b) } else { (b, a) };
    let (pays, rarer_pays) = likelier.odds.zip(rarer.odds).filter(|(likelier, rarer)| likelier > rarer)?;
    let message = format!(
        "wins more often than on {} ({} against {}) and yet pays more ({}). Odds of {} or less put it in order.",
        rarer.card,
        percent(likelier.win_chance),
        percent(rarer.win_chance),
        odds(pays),
        odds(rarer_pays)
    );
    Some(likelier.finding(FindingKind::NotMonotonic, rarer_pays, &message))
}

fn not_mirrored(high: &Bet, low: &Bet) -> Option<Finding> {
    let (richer, poorer) = if high.odds > low.odds { (high, low) } else { (low, high) };
    let (more, less) = richer.odds.zip(poorer.odds).filter(|(more, less)| more != less)?;
    let message =
        format!("wins as often as {} but pays {}. Odds of {} make them alike.", poorer.title(), odds(more), odds(less));
    Some(richer.finding(FindingKind::NotMirrored, less, &message))
}
