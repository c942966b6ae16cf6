//! An audit's verdict in a few words.

use super::claim::Claim;
use crate::messages::{Message, say};

/// Whether the game is safe, safe only at its own stakes, or beatable. The worst news among the claims decides.
pub fn safety(claims: &[Claim]) -> Message {
    let has = |is_it: fn(&Claim) -> bool| claims.iter().any(is_it);
    let is_beaten = has(|claim| {
        matches!(
            claim,
            Claim::BeatenByCard { .. }
                | Claim::BeatenByCounting { .. }
                | Claim::SideBetBeaten { .. }
                | Claim::PerfectPlayReturns { has_edge: true, .. }
                | Claim::PerfectPlayBounded { has_edge: Some(true), .. }
        )
    });
    let is_open = has(|claim| {
        matches!(
            claim,
            Claim::TooLargeToAudit
                | Claim::SafeFromCard { .. }
                | Claim::OddsLeftOut { .. }
                | Claim::PerfectPlayBounded { has_edge: None, .. }
        )
    });
    match () {
        () if is_beaten => say!("safety-beatable"),
        () if is_open => say!("safety-unknown"),
        () if has(|claim| matches!(claim, Claim::BeatenBySittingOut { .. })) => say!("safety-must-bet"),
        () if has(|claim| matches!(claim, Claim::BeatenBySpread { .. })) => {
            let has_range = has(|claim| matches!(claim, Claim::Safe { stakes: [low, high], .. } if low < high));
            say!("safety-at-stakes", has_range)
        }
        () => say!("safety-safe"),
    }
}
