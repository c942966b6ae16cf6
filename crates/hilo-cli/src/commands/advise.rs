use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{Match, Start, Task};
use hilo_core::study::advise;
use hilo_core::{Agent, Policy};
use hilo_report::results;

use crate::flags::{self, Common, RuleFlags};
use crate::follow::Follow;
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
    /// Follow a game: read one card after another, and answer each. A card alone means that you followed the advice. Otherwise say what you did before the card, as in "h K", or type cash, undo, shuffle or quit
    #[arg(long)]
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
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Advise {
    pub fn run(self) -> Result<()> {
        let agent = self.agent.as_ref().map(Agent::load).transpose()?;
        let rules = self.rules.rules(agent.as_ref(), Task::Play, &[])?;
        let player = agent.as_ref().map(|agent| agent.player_in(&rules)).transpose()?;

        let policy = player.as_ref().map(|player| player as &dyn Policy);
        let (seen, card) = (flags::cards(&self.seen).into_iter().map(Into::into).collect(), self.card.as_deref());
        let start = Start { seen, wins: self.wins, skips: self.skips, pot: self.pot };
        if self.follow {
            let follow = Follow { agent: policy, common: &self.common };
            return follow.run(Match::typed(&rules).joining(start)?, rules.label(), card);
        }
        let position = start.position(&rules, card.unwrap_or_default())?;
        let advice = watched(self.common.memory, |control| advise(&position, policy, control))?;
        output::show(self.common.json, &advice, &results::advice(&rules, &advice))
    }
}
