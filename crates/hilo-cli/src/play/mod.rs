//! `hilo play`: one session of the game, on a full screen or as plain lines.

mod plain;
mod screen;
mod session;
mod terminal;

#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use hilo_core::{Agent, Task};

use self::session::Session;
use crate::flags::{self, RuleFlags};
use crate::output;

/// Play in the terminal
///
/// Without a terminal it reads one call a line: h (High), l (Low), s (Same), k (Skip) or c (Cash out), with
/// a stake after it if there are several; ? asks for advice and q stops.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo play
  hilo play --agent agent.json --seed 7
  hilo play --mode streak --max-streak 5")]
pub struct Play {
    /// An agent that plays the same cards beside you
    #[arg(long)]
    agent: Option<PathBuf>,
    /// Fixes the deal [default: a new one each time]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    seed: Option<u64>,
    /// Read calls from standard input, and print only the result, as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let agent = self.agent.as_ref().map(Agent::load).transpose()?;
        let rules = self.rules.rules(agent.as_ref(), Task::Play)?;
        let player = agent.as_ref().map(|agent| agent.player_in(&rules)).transpose()?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let mut session = Session::new(&rules, player, seed)?;
        if self.json {
            plain::play(&mut session, io::stdin().lock(), &mut |_| Ok(()))?;
            return output::print_json(&session.result());
        }
        if io::stdin().is_terminal() && io::stdout().is_terminal() {
            terminal::play(&mut session)?;
        } else {
            plain::play(&mut session, io::stdin().lock(), &mut output::print)?;
        }
        output::print(&(session.summary().join("\n") + "\n"))
    }
}
