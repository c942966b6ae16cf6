use std::path::PathBuf;

use anyhow::Result;
use hilo_core::study::{Solution, Sweep, Value, Variation, best_agent, solve, solve_each};
use hilo_core::{Mode, Observe, Rules};

use crate::flags::{Common, RuleFlags};
use crate::output;
use crate::text::{self, or_dash};
use crate::watch::watched;

/// The exact optimum of a game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo solve --ties push
  hilo solve --observe counts -o perfect.json
  hilo solve --vary decks=1..8")]
pub struct Solve {
    /// Save the best policy for --observe as an agent
    #[arg(short, long, value_name = "AGENT", conflicts_with = "vary")]
    output: Option<PathBuf>,
    /// What the saved agent sees: card, remaining or counts [default: all that perfect play needs]
    #[arg(long, value_name = "VIEW")]
    observe: Option<Observe>,
    /// Solve for each value of a rule: A,B or a range such as 2..52. May be repeated
    #[arg(long, value_name = "RULE=A,B")]
    vary: Vec<Variation>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        output::check_destinations(&[&self.output], &self.rules.files())?;
        let settings = self.rules.settings(None)?;
        if !self.vary.is_empty() {
            let sweep = watched(self.common.memory, |control| solve_each(&settings, &self.vary, control))?;
            return output::report(self.common.json, &sweep, || sweep_table(&sweep));
        }
        let rules = settings.rules()?;
        if let Some(path) = &self.output {
            watched(self.common.memory, |control| best_agent(&rules, self.observe, control))?.save(path)?;
        }
        let solution = watched(self.common.memory, |control| solve(&rules, control))?;
        output::report(self.common.json, &solution, || describe(&rules, &solution))
    }
}

fn describe(rules: &Rules, solution: &Solution) -> String {
    let flat = |value: Option<Value>| value.filter(|_| rules.mode() == Mode::Flat);
    let players = [
        ("random calls", Some(solution.random)),
        ("best, seeing the card", flat(solution.by_observation.card)),
        ("best, seeing how many are left too", flat(solution.by_observation.remaining)),
        ("the best call on every hand", solution.best_calls),
        ("perfect play", solution.best),
    ];
    let players: Vec<(&str, Value)> = players.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
    let ruin =
        solution.ruin.map_or(String::new(), |ruin| format!("\n  Chance of going bust with the best calls: {ruin}\n"));
    format!(
        "{}\n{}{ruin}\n{}",
        text::game(rules),
        text::grade::standings(rules, &players),
        text::bold(&text::paragraph(&solution.verdict))
    )
}

fn sweep_table(sweep: &Sweep) -> String {
    let varied = sweep.rows.first().into_iter().flat_map(|row| row.settings.keys().map(String::as_str));
    let header: Vec<&str> =
        varied.chain(["random", "best by card", "best calls", "perfect play", "perfect, a hand"]).collect();
    let rows = sweep.rows.iter().map(|row| {
        let Solution { random, best, by_observation, best_calls, .. } = &row.solution;
        let settings =
            row.settings.values().map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        let values = [Some(*random), by_observation.card, *best_calls, *best]
            .map(|value| or_dash(value, |value| value.to_string()));
        settings.chain(values).chain([or_dash(best.and_then(|best| best.per_hand), hilo_core::words::signed)]).collect()
    });
    format!("Expected profit of an episode, exact unless marked ≈\n{}", text::table(&header, header.len() - 5, rows))
}
