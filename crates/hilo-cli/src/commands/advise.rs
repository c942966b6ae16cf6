use std::path::PathBuf;

use anyhow::Result;
use hilo_core::study::{Advice, Choice, Position, advise};
use hilo_core::words::{figure, odds, percent, signed};
use hilo_core::{Agent, Call, Mode, Policy, Rules};

use crate::flags::{self, Common, RuleFlags};
use crate::output;
use crate::text::{self, or_dash, paragraph};
use crate::watch::watched;

/// The best call now, and why
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo advise --card 7 --seen 2,K,5
  hilo advise --card 9 --seen 4,J --wins 2 --mode streak --max-streak 5")]
pub struct Advise {
    /// The shown card
    #[arg(long)]
    card: String,
    /// The earlier cards since the shuffle
    #[arg(long, value_name = "CARDS", value_delimiter = ',')]
    seen: Vec<String>,
    /// Wins so far in a streak
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = flags::size)]
    wins: usize,
    /// Show this agent's call beside the best
    #[arg(long)]
    agent: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Advise {
    pub fn run(mut self) -> Result<()> {
        let agent = self.agent.as_ref().map(Agent::load).transpose()?;
        let rules = self.rules.rules(agent.as_ref())?;
        let player = agent.as_ref().map(|agent| agent.player_in(&rules)).transpose()?;
        self.seen.retain(|card| !card.trim().is_empty());
        let position = Position::after(&rules, &self.seen, &self.card, self.wins)?;
        let policy = player.as_ref().map(|player| player as &dyn Policy);
        let advice = watched(self.common.memory, |control| advise(&position, policy, control))?;
        output::report(self.common.json, &advice, || describe(&rules, &advice))
    }
}

fn describe(rules: &Rules, advice: &Advice) -> String {
    let has_stakes = rules.stakes().len() > 1;
    let title = |call: Call, stake: Option<f64>| {
        stake.filter(|_| has_stakes).map_or(call.title().into(), |stake| format!("{} for {stake}", call.title()))
    };
    let row = |choice: &Choice| {
        let expected = format!("{}{}", if advice.exact { "" } else { "≈ " }, signed(choice.expected));
        vec![
            title(choice.call, choice.stake),
            or_dash(choice.odds, odds),
            or_dash(choice.win_chance, percent),
            expected,
        ]
    };
    let mut text = text::bold(&format!("On {}: {}.", advice.card, title(advice.action, advice.stake)))
        + &paragraph(&advice.reason);
    text += &format!(
        "\n{}",
        text::table(&["action", "odds", "wins", "expected profit"], 1, advice.actions.iter().map(row))
    );
    let mut notes = Vec::new();
    if let Some(agent) = &advice.agent {
        let call = if agent.is_undecided {
            "is undecided".into()
        } else {
            format!("says {}", title(agent.action, agent.stake))
        };
        let cost =
            if agent.cost > 1e-11 { format!("which gives up {}", figure(agent.cost)) } else { "which is right".into() };
        text += &format!("\nThe agent {call}, {cost}.\n");
    }
    if rules.mode() == Mode::Streak {
        let unit = if rules.ladder().is_some() { "" } else { ", for a pot the size of the stake" };
        notes.push(format!("Profits are on top of the pot, with perfect play from here on{unit}."));
    }
    notes.extend(
        (!advice.exact)
            .then(|| "This streak is too large to solve, so it is valued as if drawn cards were put back.".into()),
    );
    notes.extend(
        rules
            .bankroll()
            .map(|_| "This is the best call for this hand alone; the risk of going bust is left out.".into()),
    );
    if notes.is_empty() { text } else { format!("{text}\n{}", text::notes(&notes)) }
}
