//! Whether a game can be beaten.

use hilo_core::Call;
use hilo_core::study::{self, Bet, Players, SideBetReturn, StrategyKind};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::{check_game, control};
use crate::reply::{Reply, Said, reply};
use crate::setup::Typed;

#[derive(Serialize, Tsify)]
pub struct Audit {
    verdict: Said,
    /// Each bet, and whether it has the edge.
    bets: Vec<(Bet, bool)>,
    side_bets: Vec<SideBetReturn>,
    findings: Vec<Finding>,
    players: Players,
    strategies: Vec<Strategy>,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    card: String,
    action: Call,
    mend: f64,
    message: Said,
}

#[derive(Serialize, Tsify)]
pub struct Strategy {
    kind: StrategyKind,
    rtp: f64,
    hit_rate: f64,
    exact: bool,
    std_error: Option<f64>,
}

#[wasm_bindgen]
pub fn audit(settings: Ts<Typed>) -> Reply<Audit> {
    let rules = settings.to_rust()?.rules()?;
    check_game(&rules)?;
    let audit = study::audit(&rules, &control())?;
    let finding =
        |study::Finding { card, action, mend, claim, .. }| Finding { card, action, mend, message: Said::of([&claim]) };
    let strategy = |study::Strategy { kind, rtp, hit_rate, exact, std_error, .. }| Strategy {
        kind,
        rtp,
        hit_rate,
        exact,
        std_error,
    };
    reply(Audit {
        verdict: Said::of(audit.claims.iter().chain(&audit.safe_deal_claim(&rules))),
        bets: audit.bets.iter().map(|bet| (bet.clone(), bet.has_edge())).collect(),
        side_bets: audit.side_bets,
        findings: audit.findings.into_iter().map(finding).collect(),
        players: audit.players,
        strategies: audit.strategies.into_iter().map(strategy).collect(),
        notes: audit.notes,
    })
}
