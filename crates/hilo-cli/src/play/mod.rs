//! `hilo play`: one session of the game, on a full screen or as plain lines.

mod drill;
mod plain;
mod screen;
mod session;
mod summary;
mod terminal;

#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::Task;
use hilo_core::study::system;
use hilo_core::{Agent, Control, Error, say};

use self::drill::Drill;
use self::session::Session;
use crate::flags::{self, RuleFlags};
use crate::output;
use crate::watch::watched;

/// Play the game yourself in the terminal
///
/// Without a terminal it reads one call per line: h (High), l (Low), s (Same), k (Skip) or c (Cash out). If
/// there are several stakes, a stake may follow the call. Type ? for hints, or q to stop.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo play
  hilo play --agent agent.json --seed 7
  hilo play --mode streak --max-streak 5
  hilo play --drill --tags 1,1,1,1,0,0,0,0,0,-1,-1,-1,-1")]
pub struct Play {
    /// An agent that plays the same cards beside you
    #[arg(long)]
    agent: Option<PathBuf>,
    /// The random seed, which fixes the cards [default: a new one each time]
    #[arg(long, value_name = "N", value_parser = hilo_core::internal::parse_count)]
    seed: Option<u64>,
    /// Practise a counting system: the one in --tags, or else the best with tags from -1 to 1
    #[arg(long)]
    drill: bool,
    /// Without a terminal, the number of deals to play in a row [default: 1]
    #[arg(long, value_name = "N", value_parser = flags::size)]
    deals: Option<usize>,
    /// Read calls from standard input, and print only the result, as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let agent = self.agent.as_ref().map(Agent::load).transpose()?;
        let mut rules = self.rules.rules(agent.as_ref(), Task::Play, &[])?;
        let system = self
            .drill
            .then(|| watched(Control::DEFAULT_MEMORY_MB, |control| system(&rules, Default::default(), control)))
            .transpose()?;
        if let Some(system) = &system {
            anyhow::ensure!(!system.stopped, Error::Interrupted);
            rules = rules.to_builder().tags(system.tags.clone()).build()?;
        }
        let player = agent.as_ref().map(|agent| agent.player_in(&rules)).transpose()?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let mut session = Session::new(&rules, player, seed)?;
        session.drill = system.map(Drill::new);
        let (deals, has_screen) =
            (self.deals.unwrap_or(1), !self.json && io::stdin().is_terminal() && io::stdout().is_terminal());
        output::warn_if(has_screen && self.deals.is_some(), say!("command-deals-on-a-screen"));
        if self.json {
            plain::play(&mut session, deals, io::stdin().lock(), &mut |_| Ok(()))?;
            return output::print_json(&session.result());
        }
        if has_screen {
            terminal::play(&mut session)?;
        } else {
            plain::play(&mut session, deals, io::stdin().lock(), &mut output::print)?;
        }
        output::print(&(session.summary().join("\n") + "\n"))
    }
}
