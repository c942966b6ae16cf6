use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{Match, Task};
use hilo_core::study::{Position, advise};
use hilo_core::{Agent, Policy};
use hilo_report::results;

use crate::flags::{self, Common, RuleFlags};
use crate::follow::{self, Follow};
use crate::output;
use crate::watch::watched;

/// Find the best call on a card, and explain why it is best
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo advise --card 7 --seen 2,K,5
  hilo advise --card 9 --seen 4,J --wins 2 --mode streak --max-streak 5 --pot 3.5
  hilo advise --follow --bankroll 100")]
pub struct Advise {
    /// The card that is showing
    #[arg(long, required_unless_present = "follow")]
    card: Option<String>,
    /// Follow a game: read one card after another, and answer each. Say what you did before a card, as in "h K", or type cash, undo, shuffle or quit
    #[arg(long, conflicts_with_all = ["wins", "skips", "pot"])]
    follow: bool,
    /// The cards that came before it since the last shuffle
    #[arg(long, value_name = "CARDS")]
    seen: Vec<String>,
    /// In a streak, the number of wins so far
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = flags::size)]
    wins: usize,
    /// In a streak, the number of skips left [default: all]
    #[arg(long, value_name = "N", value_parser = flags::size)]
    skips: Option<usize>,
    /// In a streak, the money that is at stake now [default: the stake]
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true)]
    pot: Option<f64>,
    /// Show this agent's call beside the best
    #[arg(long)]
    agent: Option<PathBuf>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Advise {
    pub fn run(self) -> Result<()> {
        let agent = self.agent.as_ref().map(Agent::load).transpose()?;
        let rules = self.rules.rules(agent.as_ref(), Task::Play)?;
        let player = agent.as_ref().map(|agent| agent.player_in(&rules)).transpose()?;

        let policy = player.as_ref().map(|player| player as &dyn Policy);
        let (seen, card) = (flags::cards(&self.seen), self.card.as_deref());
        if self.follow {
            let follow =
                Follow { agent: policy, memory_mb: follow::memory_mb(&self.common), as_json: self.common.json };
            let given = [&seen, card.as_slice()].concat();
            return follow.run(Match::typed(&rules), rules.label(), &given, std::io::stdin().lock());
        }
        let position =
            Position::after(&rules, &seen, card.unwrap_or_default(), self.wins)?.holding(self.skips, self.pot)?;
        let advice = watched(self.common.memory, |control| advise(&position, policy, control))?;
        output::show(self.common.json, &advice, &results::advice(&rules, &advice))
    }
}
