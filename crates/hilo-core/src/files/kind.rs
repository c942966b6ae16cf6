//! The kinds of file that are saved, and how each is known again. A save replaces only a file of its own kind.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::paytable::sheet_names;
use super::{agent_file, text};
use crate::settings::Settings;
use crate::words::{named_enum, whole_odds};

named_enum! {
    FileKind {
        Agent = "agent",
        Rules = "rules",
        Paytable = "paytable",
        Curve = "curve",
        Report = "report",
        /// An audit's figures, as a workbook or as CSV.
        Sheet = "sheet",
        Marks = "marks",
    }
}

/// A workbook with any other sheet holds someone's own work.
const AUDIT_SHEETS: [&str; 9] =
    ["Rules", "Paytable", "Bets", "Side bets", "Strategies", "Payouts", "Rungs", "When to cash out", "Findings"];
const MARKS_SHEETS: [&str; 2] = ["Marks", "採点結果"];
/// This is enough for a whole rules file or an audit's workbook. Every other kind shows in its first lines.
const MOST_BYTES: u64 = 4 << 20;

impl FileKind {
    /// Whether the file is empty or of this kind.
    pub(super) fn may_replace(self, path: &Path) -> io::Result<bool> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        if let Some(names) = sheet_names(&bytes) {
            let is_audit = |name: &String| AUDIT_SHEETS.contains(&name.as_str());
            return Ok(match self {
                Self::Sheet => names.iter().any(|name| name == "Findings") && names.iter().all(is_audit),
                Self::Marks => names.iter().any(|name| MARKS_SHEETS.contains(&name.as_str())),
                _ => false,
            });
        }
        let text = text::decode(&bytes);
        let header = text.lines().next().unwrap_or_default();
        Ok(match self {
            _ if text.trim().is_empty() => true,
            Self::Agent => text.trim_start().starts_with('{') && text.contains(&format!("\"{}\"", agent_file::FORMAT)),
            Self::Rules => text.parse::<toml::Table>().is_ok_and(|table| {
                !table.is_empty() && table.keys().all(|name| Settings::canonical_name(name).is_ok())
            }),
            Self::Paytable => {
                let is_priced = |cell: &str| cell.is_empty() || cell.parse().is_ok_and(|odds| whole_odds(odds) == cell);
                ["card,high,low", "card,high,low,same"].contains(&header)
                    && text.lines().skip(1).all(|row| row.split(',').skip(1).all(is_priced))
            }
            Self::Curve => header.replace(['"', ' '], "").to_lowercase().starts_with("episodes,per_episode,"),
            Self::Report => header.contains(" · hilo-lab</title>"),
            Self::Sheet => header.starts_with("Rules,") && text.contains("\nmade with,hilo-lab "),
            // A teacher may have edited it, so `mark` keeps a copy first.
            Self::Marks => header.contains("passed"),
        })
    }
}
