use std::path::PathBuf;

use anyhow::Result;
use hilo_core::Observe;
use hilo_core::internal::Task;
use hilo_core::study::price;

use crate::flags::{Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// A paytable or a ladder with a chosen return to the player
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo price --rtp 0.97
  hilo price --rtp 0.97 --against counts --ties lose -o table.csv
  hilo price --rtp 0.97 --against counts --stakes 1,10 --deal 27
  hilo price --rtp 0.96 --mode streak --ladder 1,2,4,8")]
pub struct Price {
    /// The return to reach, as a share of the stakes: 0.97 or 97%
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true, value_parser = hilo_core::internal::parse_share)]
    rtp: f64,
    /// Whose return: a player who sees the card, or one who counts [default: card; counts in a streak]
    #[arg(long, value_name = "card|counts")]
    against: Option<Observe>,
    /// Write the table here, in place of standard output; for a ladder or live odds, the rules as TOML
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Price {
    pub fn run(self) -> Result<()> {
        let path = self.output.filter(|path| path.as_os_str() != "-");
        let rules = self.rules.rules_beside(&[&path], None, Task::Price)?;
        let price = watched(self.common.memory, |control| price(&rules, self.rtp, self.against, control))?;
        path.iter().try_for_each(|path| output::write_text(path, &price.file()))?;
        let table = match (&price.ladder, price.live_odds) {
            (Some(ladder), _) => format!("ladder = {ladder:?}\n"),
            (_, Some(rtp)) => format!("live_odds = {rtp}\n"),
            _ => price.file(),
        };
        // The verdict stands as a note below the table, so what is printed can be read back as it is.
        let shown = if path.is_some() { String::new() } else { table + "\n" };
        output::report(self.common.json, &price, || shown + &hilo_report::paragraph(&price.verdict))
    }
}
