use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::Result;
use hilo_core::Observe;
use hilo_core::internal::{Task, kind_of_priced, save_priced};
use hilo_core::study::{PriceOptions, price};
use hilo_report::Document;

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Find the odds or the ladder that give the player a chosen return
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo price --rtp 0.97
  hilo price --rtp 0.97 --ties lose -o game.toml
  hilo price --rtp 0.97 --stakes 1,10 --deal 27
  hilo price --rtp 0.96 --mode streak --ladder 1,2,4,8 --ladder-step 0.1 --min-pot 1")]
pub struct Price {
    /// The return to reach, as a share of the money bet: 0.97 or 97%
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true, value_parser = hilo_core::internal::parse_share)]
    rtp: f64,
    /// Whose return it is: that of a player who sees only the card, or of one who counts cards [default: counts, unless flat play has infinite decks]
    #[arg(long, value_name = "card|counts")]
    against: Option<Observe>,
    /// Round a ladder's rungs down to a multiple of this [default: 0.01]
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    ladder_step: Option<f64>,
    /// Let no rung of a ladder pay less than this, in stakes
    #[arg(long, value_name = "POT", allow_negative_numbers = true)]
    min_pot: Option<f64>,
    /// Save the whole priced game as a rules file, for --rules. A name that does not end in .toml gets only the paytable as CSV, if the game has one
    #[arg(short, long, value_name = "FILE.toml")]
    output: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Price {
    pub fn run(self) -> Result<()> {
        let path = self.output.filter(|path| path.as_os_str() != "-");
        let settings = Task::Price.complete(self.rules.settings(None)?);
        let rules = flags::checked_rules(&settings, Task::Price)?;
        let destination = path.as_deref().map(|name| (&path, kind_of_priced(&rules, name)));
        output::check_destinations(destination.as_slice(), settings.files_read())?;
        let options = PriceOptions { against: self.against, ladder_step: self.ladder_step, min_pot: self.min_pot };
        let price = watched(self.common.memory, |control| price(&rules, self.rtp, options, control))?;
        output::save(&path, |path| save_priced(&price.rules, path))?;
        let table = match (&price.ladder, price.live_odds) {
            (Some(ladder), _) => format!("ladder = {ladder:?}\n"),
            (_, Some(rtp)) => format!("live_odds = {rtp}\n"),
            _ => price.rules.paytable_csv(),
        };
        let answer = Document::answer(price.rules.label(), &price.claims);
        if self.common.json || path.is_some() {
            return output::show(self.common.json, &price, &answer);
        }
        // A pipe or a file gets the table alone, so that it can be read back as it is.
        let answer = hilo_report::text(&answer, output::voice()) + "\n";
        if std::io::stdout().is_terminal() {
            output::print(&answer)?
        } else {
            output::print_aside(&answer)
        }
        output::print(&table)
    }
}
