//! Whether a game can be beaten.

use hilo_core::Message;
use hilo_core::internal::safety;
use hilo_core::study::{self, Bet, Claim, Finding, LeftOut, StrategyKind, verdict};
use hilo_report::{Table, results};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::{check_game, control};
use crate::reply::{Reply, reply};
use crate::typed::Typed;

/// Each cell is a list of stretches, and is empty if its figure is not known.
#[derive(Serialize, Tsify)]
pub struct Cells(#[tsify(type = "{ header: Figure[]; rows: { text: Figure }[][][] }")] Table);

#[derive(Serialize, Tsify)]
pub struct Audit {
    safety: Message,
    verdict: Message,
    /// Each bet, and whether it has the edge.
    bets: Vec<(Bet, bool)>,
    findings: Vec<Finding>,
    returns: Cells,
    has_estimates: bool,
    is_solved: bool,
    rungs: Cells,
    rungs_note: Message,
    notes: Vec<Message>,
    /// The whole sheet, as CSV.
    sheet: String,
}

/// `left_out` are the odds in the paytable's file that the settings do not have.
#[wasm_bindgen]
pub fn audit(settings: Ts<Typed>, left_out: Vec<Ts<LeftOut>>) -> Reply<Audit> {
    let rules = settings.to_rust()?.rules()?;
    check_game(&rules)?;
    let (mut audit, mut sheet) = (study::audit(&rules, Default::default(), &control())?, Vec::new());
    let parts: Vec<LeftOut> = left_out.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
    audit.claims.extend((!parts.is_empty()).then_some(Claim::OddsLeftOut { parts }));
    results::workbook(&rules, &audit).csv(&mut sheet).expect("memory takes any text");
    reply(Audit {
        safety: safety(&audit.claims),
        verdict: verdict(audit.claims.iter().chain(&audit.safe_deal_claim(&rules))),
        bets: audit.bets.iter().map(|bet| (bet.clone(), bet.has_edge())).collect(),
        returns: Cells(results::returns_table(&audit)),
        has_estimates: audit.strategies.iter().any(|line| !line.exact),
        is_solved: audit.strategies.iter().any(|line| line.kind == StrategyKind::Best && line.exact),
        rungs: Cells(results::rungs_table(&audit)),
        rungs_note: audit.rungs_note(),
        notes: audit.notes_without_payouts(),
        findings: audit.findings,
        sheet: String::from_utf8_lossy(&sheet).into(),
    })
}
