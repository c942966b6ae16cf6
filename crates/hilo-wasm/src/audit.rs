//! Whether a game can be beaten.

use hilo_core::internal::verdict;
use hilo_core::study::{self, Bet, Players, Rung, SideBetReturn, StrategyKind};
use hilo_core::{Call, Message};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::{check_game, control};
use crate::reply::{Reply, reply};
use crate::typed::Typed;

#[derive(Serialize, Tsify)]
pub struct Audit {
    verdict: Message,
    /// Each bet, and whether it has the edge.
    bets: Vec<(Bet, bool)>,
    side_bets: Vec<SideBetReturn>,
    findings: Vec<Finding>,
    players: Players,
    strategies: Vec<Strategy>,
    rungs: Vec<Rung>,
    rungs_note: Message,
    notes: Vec<Message>,
    /// The whole sheet, as CSV.
    sheet: String,
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    card: String,
    action: Call,
    mend: f64,
    message: Message,
}

#[derive(Serialize, Tsify)]
pub struct Strategy {
    kind: StrategyKind,
    name: Message,
    rtp: f64,
    hit_rate: Option<f64>,
    exact: bool,
    std_error: Option<f64>,
    /// What is proven of an RTP that is not exact.
    bounded: Option<Message>,
}

#[wasm_bindgen]
pub fn audit(settings: Ts<Typed>) -> Reply<Audit> {
    let rules = settings.to_rust()?.rules()?;
    check_game(&rules)?;
    let audit = study::audit(&rules, &control())?;
    let finding =
        |study::Finding { card, action, mend, claim, .. }| Finding { card, action, mend, message: claim.message() };
    let strategy =
        |line @ &study::Strategy { kind, rtp, hit_rate, exact, std_error, rtp_bounds, .. }: &study::Strategy| {
            Strategy {
                kind,
                name: kind.label(),
                rtp,
                hit_rate: line.is_well_known().then_some(hit_rate),
                exact,
                std_error,
                bounded: rtp_bounds.map(|bounds| bounds.as_percent(2)),
            }
        };
    let notes = audit.notes_without_payouts();
    let mut sheet = Vec::new();
    hilo_report::results::workbook(&rules, &audit).csv(&mut sheet).expect("memory takes any text");
    reply(Audit {
        sheet: String::from_utf8_lossy(&sheet).into(),
        rungs_note: audit.rungs_note(),
        verdict: verdict(audit.claims.iter().chain(&audit.safe_deal_claim(&rules))),
        bets: audit.bets.iter().map(|bet| (bet.clone(), bet.has_edge())).collect(),
        side_bets: audit.side_bets,
        findings: audit.findings.into_iter().map(finding).collect(),
        players: audit.players,
        strategies: audit.strategies.iter().map(strategy).collect(),
        rungs: audit.rungs,
        notes,
    })
}
