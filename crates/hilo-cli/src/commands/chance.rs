use anyhow::Result;
use hilo_core::internal::Task;
use hilo_core::study::{chance, chance_after};
use hilo_report::Document;

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Find the chance of N right calls in a row with perfect play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo chance 5 --ties lose
  hilo chance 8 --ranks 9 --suits 1
  hilo chance 3 --ties lose --card 7 --seen 2,K")]
pub struct Chance {
    /// The number of right calls in a row
    #[arg(value_name = "N", value_parser = flags::size, allow_negative_numbers = true)]
    calls: usize,
    /// Start in the middle of a game, with this card showing
    #[arg(long)]
    card: Option<String>,
    /// The cards that came before it since the last shuffle
    #[arg(long, value_name = "CARDS", requires = "card")]
    seen: Vec<String>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Chance {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.rules(None, Task::Chance)?;
        let chance = watched(self.common.memory, |control| match &self.card {
            Some(card) => chance_after(&rules, self.calls, &flags::cards(&self.seen), card, control),
            None => chance(&rules, self.calls, control),
        })?;
        output::show(self.common.json, &chance, &Document::answer(rules.label_without_money(), &chance.claims))
    }
}
