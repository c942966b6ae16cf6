//! An audit as the workbook that a test lab is given. Like every saved file, it is the same in every language.

use hilo_core::internal::Voice;
use hilo_core::internal::words::joined;
use hilo_core::study::{Audit, verdict};
use hilo_core::{Message, Rules, Settings};
use serde_json::{Value as Json, json};

use super::strategies::{band_name, cash_out_header, cash_out_rows};
use crate::table::unquoted;
use crate::workbook::{Sheet, Workbook};

/// Makes a sheet from rows that are JSON arrays.
fn sheet(name: &'static str, header: &[impl ToString], rows: impl IntoIterator<Item = Json>) -> Sheet {
    let rows = rows.into_iter().filter_map(|row| serde_json::from_value(row).ok()).collect();
    Sheet { name: name.into(), header: header.iter().map(ToString::to_string).collect(), rows, percentages: &[] }
}

fn english(message: &Message) -> String {
    message.text(Voice::OF_FILES)
}

fn settings(rules: &Rules) -> Sheet {
    let resolved = rules.to_resolved_json();
    let row = |setting: &hilo_core::internal::Setting| {
        let value = match &resolved[setting.name] {
            Json::Null => return None,
            _ if setting.name == "paytable" && (rules.ladder().is_some() || !resolved["live_odds"].is_null()) => {
                return None;
            }
            Json::Object(_) => "see the sheet Paytable".into(),
            Json::Array(items) => joined(items.iter().map(unquoted), ", ").into(),
            plain => plain.clone(),
        };
        Some(json!([setting.name, value, setting.meaning]))
    };
    let about = [
        json!(["game", english(&rules.label()), null]),
        json!(["made with", concat!("hilo-lab ", env!("CARGO_PKG_VERSION")), null]),
    ];
    sheet("Rules", &["rule", "value", "meaning"], about.into_iter().chain(Settings::RULES.iter().filter_map(row)))
}

fn paytable(rules: &Rules) -> Sheet {
    if let Some(ladder) = rules.ladder() {
        return sheet(
            "Paytable",
            &["wins", "pot, in stakes"],
            ladder.iter().zip(1..).map(|(pot, wins)| json!([wins, pot])),
        );
    }
    let (odds, names) = (rules.paytable(), rules.rank_names());
    let columns = [&odds.high, &odds.low, &odds.same];
    let calls = 2 + usize::from(!odds.same.is_empty());
    let row = |(rank, name): (usize, String)| {
        [json!(name)]
            .into_iter()
            .chain(columns[..calls].iter().map(|odds| json!(Some(odds[rank]).filter(|&odds| odds > 0.0))))
            .collect()
    };
    sheet("Paytable", &["card", "high", "low", "same"][..=calls], names.into_iter().enumerate().map(row))
}

pub fn workbook(rules: &Rules, audit: &Audit) -> Workbook {
    let bets = audit.bets.iter().map(|bet| {
        // A ladder pays by the wins, so no single bet has odds or a return.
        let [odds, rtp] = [bet.odds, bet.rtp].map(|figure| rules.ladder().is_none().then_some(figure));
        json!([bet.card, bet.action, odds, bet.win_chance, bet.push_chance, rtp])
    });
    let side_bets = audit
        .side_bets
        .iter()
        .map(|bet| json!([bet.cards, bet.odds, bet.win_chance, bet.rtp, bet.counter_profit, bet.exact]));
    let strategies = audit.strategies.iter().map(|line| {
        json!([
            line.name.replace('_', " "),
            line.rtp,
            line.hit_rate,
            line.sd,
            line.max_win,
            line.max_win_chance,
            line.exact,
            line.std_error,
            line.rtp_without_cap,
            line.rtp_bounds.and_then(|bounds| bounds.0),
            line.rtp_bounds.and_then(|bounds| bounds.1)
        ])
    });
    let payouts = audit.strategies.iter().flat_map(|line| {
        line.payouts.iter().map(|band| {
            json!([
                line.name.replace('_', " "),
                english(&band_name(band)),
                band.from,
                band.to,
                band.chance,
                band.exact,
                band.std_error
            ])
        })
    });
    let notes = audit.notes.iter().map(|note| ("note", english(note)));
    let said = [("verdict", english(&verdict(&audit.claims)))].into_iter().chain(notes);
    let findings = (said.map(|(kind, text)| json!([kind, null, null, null, text]))).chain(
        audit
            .findings
            .iter()
            .map(|found| json!([found.kind, found.card, found.action, found.mend, english(&found.message)])),
    );
    let mut sheets = vec![
        settings(rules),
        paytable(rules),
        sheet("Bets", &["card", "call", "odds", "win chance", "push chance", "RTP"], bets).with_percentages(&[5]),
    ];
    sheets.extend((!audit.side_bets.is_empty()).then(|| {
        sheet(
            "Side bets",
            &["cards", "odds", "win chance", "RTP", "counter's profit per deal", "exact (else the most it can be)"],
            side_bets,
        )
        .with_percentages(&[3])
    }));
    sheets.extend([
        sheet(
            "Strategies",
            &[
                "strategy",
                "RTP",
                "hit rate",
                "standard deviation",
                "largest win",
                "its chance",
                "exact",
                "RTP's standard error",
                "RTP without a cap",
                "RTP is at least",
                "RTP is at most",
            ],
            strategies,
        )
        .with_percentages(&[1, 2, 7, 8, 9, 10]),
        sheet(
            "Payouts",
            &["strategy", "payout, in stakes", "from", "below", "chance", "exact", "standard error"],
            payouts,
        ),
    ]);
    sheets.extend((!audit.rungs.is_empty()).then(|| {
        let rungs = audit.rungs.iter().map(|rung| json!([rung.wins, rung.pot, rung.chance, rung.rtp, rung.is_top]));
        let header = ["wins", "pot, in stakes", "best chance of reaching it", "RTP if cashed out here", "maximum win"];
        sheet("Rungs", &header, rungs).with_percentages(&[3])
    }));
    sheets.extend(audit.cash_out.as_ref().map(|chart| {
        let header: Vec<String> = cash_out_header(&chart.stages).iter().map(english).collect();
        let rows = cash_out_rows(&chart.cards, &chart.stages).map(|row| row.map(|cell| english(&cell)).collect());
        sheet("When to cash out", &header, rows)
    }));
    sheets.push(sheet("Findings", &["kind", "card", "call", "odds that would fix it", "message"], findings));
    Workbook(sheets)
}
