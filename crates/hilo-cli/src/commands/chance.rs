use anyhow::Result;
use hilo_core::internal::{Match, Start, Task};
use hilo_core::study::{ChanceOptions, chance};
use hilo_report::results;

use crate::flags::{self, Common, RuleFlags};
use crate::follow::Follow;
use crate::output;
use crate::watch::watched;

/// Find the chance of N right calls in a row with perfect play, and the best call toward it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo chance 5 --ties lose
  hilo chance 8 --ranks 9 --suits 1
  hilo chance 3 --ties lose --card 7 --seen 2,K
  hilo chance 4 --ties lose --max-skips 1 --card 8 --wins 1
  hilo chance 10 --ties both --follow")]
#[command(group = clap::ArgGroup::new("middle").multiple(true).args(["card", "follow"]))]
pub struct Chance {
    /// The number of right calls in a row
    #[arg(value_name = "N", value_parser = flags::size, allow_negative_numbers = true)]
    calls: usize,
    /// Start in the middle of a game, with this card showing
    #[arg(long)]
    card: Option<String>,
    /// The cards that came before it since the last shuffle
    #[arg(long, value_name = "CARDS", requires = "middle")]
    seen: Vec<String>,
    /// The number of wins so far, which count toward N
    #[arg(long, value_name = "W", value_parser = flags::size, requires = "middle")]
    wins: Option<usize>,
    /// The number of skips left [default: all]
    #[arg(long, value_name = "K", value_parser = flags::size, requires = "middle")]
    skips: Option<usize>,
    /// Follow a game: read one card after another, and answer each. A card alone means that you followed the advice. Otherwise say what you did before the card, as in "h K", or type undo, shuffle or quit
    #[arg(long)]
    follow: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Chance {
    pub fn run(self) -> Result<()> {
        let rules = self.rules.rules(None, Task::Chance, &[])?;
        let seen = flags::cards(&self.seen).into_iter().map(Into::into).collect();
        let (card, wins, skips) = (self.card, self.wins.unwrap_or(0), self.skips);
        if self.follow {
            let follow = Follow { agent: None, common: &self.common };
            let game = Match::typed_toward(&rules, self.calls)?.joining(Start { seen, wins, skips, pot: None })?;
            return follow.run(game, rules.label_without_money(), card.as_deref());
        }
        let options = ChanceOptions { card, seen, wins, skips };
        let chance = watched(self.common.memory, |control| chance(&rules, self.calls, options, control))?;
        output::show(self.common.json, &chance, &results::chance(&rules, &chance))
    }
}
