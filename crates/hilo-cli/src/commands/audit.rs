use std::path::PathBuf;

use anyhow::Result;
use hilo_core::study::{self, Bet, PlayerReturn, audit};
use hilo_core::words::{figure, odds, percent};
use hilo_core::{Call, Mode, Rules};

use crate::flags::{Common, RuleFlags};
use crate::output;
use crate::text::{self, labelled, or_dash, paragraph};
use crate::watch::watched;

const MOST_FINDINGS: usize = 30;

/// Can this game be beaten, and where?
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo audit
  hilo audit --paytable table.csv --decks infinite --ties lose
  hilo audit --mode streak --max-streak 5")]
pub struct Audit {
    /// Write the audit as a page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Audit {
    pub fn run(self, typed: &str) -> Result<()> {
        output::check_destinations(&[&self.report], &self.rules.files())?;
        let rules = self.rules.rules(None)?;
        let audit = watched(self.common.memory, |control| audit(&rules, control))?;
        if let Some(path) = &self.report {
            output::write_text(path, &hilo_report::audit(&rules, &audit, typed))?;
        }
        output::report(self.common.json, &audit, || {
            let verdict = text::bold(&paragraph(&audit.verdict));
            let closing = audit
                .safe_deal_sentence(&rules)
                .map_or(String::new(), |sentence| format!("\n{}", paragraph(&sentence)));
            [verdict, text::game(&rules), bets(&rules, &audit.bets), findings(&audit), players(&rules, &audit)]
                .join("\n")
                + &closing
                + &text::notes(&audit.notes)
        })
    }
}

fn bets(rules: &Rules, bets: &[Bet]) -> String {
    const CALLS: [Call; 3] = [Call::High, Call::Low, Call::Same];
    let columns = CALLS
        .iter()
        .flat_map(|call| [format!("{} odds", call.title()), format!("{} wins", call.title()), "RTP ".into()]);
    let header: Vec<String> = ["card".into()].into_iter().chain(columns).collect();
    let cells = |bet: Option<&Bet>| {
        let rtp = or_dash(bet.and_then(|bet| bet.rtp), |rtp| {
            format!("{}{}", percent(rtp), if bet.is_some_and(Bet::has_edge) { "!" } else { " " })
        });
        [or_dash(bet.and_then(|bet| bet.odds), odds), or_dash(bet, |bet| percent(bet.win_chance)), rtp]
    };
    let row = |card: String| {
        let calls = CALLS.map(|call| cells(bets.iter().find(|bet| bet.card == card && bet.action == call)));
        [card].into_iter().chain(calls.into_iter().flatten()).collect()
    };
    format!(
        "Each bet off a fresh shoe (! is an edge for the player)\n{}",
        text::table(&header, 1, (0..rules.levels()).map(|card| row(rules.card_name(card))))
    )
}

fn findings(audit: &study::Audit) -> String {
    if audit.findings.is_empty() {
        return "No findings.\n".into();
    }
    let listed: String =
        audit.findings.iter().take(MOST_FINDINGS).map(|finding| labelled("  - ", &finding.message)).collect();
    let rest = audit.findings.len().saturating_sub(MOST_FINDINGS);
    format!(
        "Findings\n{listed}{}",
        if rest > 0 { format!("  and {rest} more, which --json lists\n") } else { String::new() }
    )
}

fn players(rules: &Rules, audit: &study::Audit) -> String {
    let counter = if rules.mode() == Mode::Flat { "counts cards" } else { "plays perfectly" };
    let row = |(name, player): (&str, PlayerReturn)| {
        let rtp = or_dash(player.rtp, |rtp| format!("{:.2}%", rtp * 100.0));
        player
            .per_episode
            .map(|_| vec![name.into(), rtp, or_dash(player.hit_rate, percent), or_dash(player.sd_per_hand, figure)])
    };
    let rows =
        [("sees only the card", audit.players.card), (counter, audit.players.counts)].into_iter().filter_map(row);
    text::table(&["The best player who", "RTP", "hit rate", "spread a hand"], 1, rows)
}
