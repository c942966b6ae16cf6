use std::io;
use std::path::PathBuf;

use anyhow::Result;
use hilo_core::study::{
    Grade, GradeOptions, History, Inspection, Row, episode_name, first_rows, grade, inspect, try_each_row,
};
use hilo_core::words::{counted, figure, grouped, signed};
use hilo_core::{Agent, Control, Player};
use serde_json::json;

use crate::flags::{self, Common, RuleFlags};
use crate::output::{self, Csv};
use crate::text::{self, or_dash, paragraph};
use crate::watch::watched;

/// More rows than this go only to CSV, which is written as it is made.
const MOST_JSON_ROWS: usize = 100_000;
/// A table with no more rows than this is shown whole.
const MOST_TEXT_ROWS: usize = 80;

/// An agent's policy, Q values, visits, and mistakes ranked by cost
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo show agent.json
  hilo show agent.json --csv > q.csv
  hilo show agent.json --report agent.html")]
pub struct Show {
    /// An agent file, from `hilo train -o` or `hilo solve -o`
    agent: PathBuf,
    /// Print the whole Q table as CSV, a row for each situation
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// How many mistakes to list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = flags::size)]
    top: usize,
    /// Write a page that shows what was learned
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Show {
    pub fn run(self, typed: &str) -> Result<()> {
        output::check_destinations(&[&self.report], &[self.rules.files(), vec![self.agent.clone()]].concat())?;
        let agent = Agent::load(&self.agent)?;
        let rules = self.rules.rules(Some(&agent))?;
        let player = agent.player_in(&rules)?;
        let memory = self.common.memory;
        if self.csv && self.report.is_none() {
            return watched(memory, |control| print_csv(&player, control));
        }
        let grade = watched(memory, |control| grade(&rules, &player, GradeOptions::default(), control))?;
        if let Some(path) = &self.report {
            output::write_text(
                path,
                &watched(memory, |control| hilo_report::agent(&player, &grade, &History::default(), typed, control))?,
            )?;
        }
        if self.csv {
            return watched(memory, |control| print_csv(&player, control));
        }
        let inspection = watched(memory, |control| inspect(&player, control))?;
        let limit = if self.common.json { MOST_JSON_ROWS } else { MOST_TEXT_ROWS };
        let (rows, is_whole) = watched(memory, |control| first_rows(&player, limit, control))?;
        if self.common.json {
            let table = json!({ "table": rows, "table_is_whole": is_whole });
            return output::print_json(&output::merged([
                json!(grade),
                super::eval::provenance(&agent, &rules),
                json!(inspection),
                table,
            ]));
        }
        let mut sections = vec![text::grade::heading(&agent, &rules), text::chart::policy(&inspection.policy, &rules)];
        if inspection.policy.has_best && inspection.mistake_count > 0 {
            sections
                .push(format!("The best policy with the same view\n{}", text::chart::best(&inspection.policy, &rules)));
        }
        sections.push(if is_whole { whole_table(&player, &rows) } else { table_by_card(&player, &inspection) });
        sections.push(self.mistakes(&player, &inspection, &grade));
        sections.push(text::bold(&paragraph(&grade.verdict)) + &text::notes(&grade.notes));
        output::print(&sections.join("\n"))
    }

    fn mistakes(&self, player: &Player, inspection: &Inspection, grade: &Grade) -> String {
        let Some(mistakes) = &inspection.mistakes else {
            return paragraph("Mistakes are not ranked: the best policy with this view of this game is not known.");
        };
        let error = inspection
            .q_error
            .map_or(String::new(), |error| format!(" Its Q values are typically off by {}.", figure(error)));
        if mistakes.is_empty() {
            return paragraph(&format!("It makes no mistake that it could see.{error}"));
        }
        let total = inspection.total_cost();
        let (shown, episode) = (&mistakes[..self.top.min(mistakes.len())], episode_name(player.view().rules()));
        let mut rows: Vec<Vec<String>> = (shown.iter())
            .map(|mistake| {
                vec![
                    mistake.situation.clone(),
                    mistake.action.clone(),
                    mistake.best.clone(),
                    or_dash(mistake.visits, grouped),
                    figure(mistake.cost),
                ]
            })
            .collect();
        if inspection.mistake_count > shown.len() {
            let rest = figure(total - shown.iter().map(|mistake| mistake.cost).sum::<f64>());
            rows.push(vec![
                format!("{} more", grouped((inspection.mistake_count - shown.len()) as u64)),
                "".into(),
                "".into(),
                "-".into(),
                rest,
            ]);
        }
        let regret =
            if grade.observation_regret.is_some() { ", its observation regret" } else { " without the bankroll" };
        let summary = format!(
            "The cost of its {} is {} a {episode}{regret}.{error}",
            counted(inspection.mistake_count as u64, "mistake"),
            figure(total)
        );
        paragraph(&summary) + &text::table(&["situation", "plays", "best", "visits", "cost"], 3, rows)
    }
}

fn print_csv(player: &Player, control: &Control) -> Result<()> {
    let mut csv = Csv::new(io::stdout().lock(), &Row::header(player))?;
    try_each_row(player, control, |row| anyhow::Ok(csv.row(&row.cells())?))?;
    Ok(csv.finish()?)
}

fn q_table(
    player: &Player,
    first: &str,
    rows: impl Iterator<Item = (String, Vec<Option<f64>>, Option<u64>)>,
) -> String {
    let rules = player.rules();
    let actions = (0..rules.actions().len()).map(|action| format!("Q {}", rules.action_title(action)));
    let header: Vec<String> = [first.into()].into_iter().chain(actions).chain(["visits".into()]).collect();
    let cells = |(name, q, visits): (String, Vec<Option<f64>>, Option<u64>)| {
        [name].into_iter().chain(q.into_iter().map(|q| or_dash(q, signed))).chain([or_dash(visits, grouped)]).collect()
    };
    text::table(&header, 1, rows.map(cells))
}

fn whole_table(player: &Player, rows: &[Row]) -> String {
    let line = |row: &Row| {
        (player.view().describe(&row.situation), row.q.clone(), row.visits.as_ref().map(|visits| visits.iter().sum()))
    };
    if rows.is_empty() {
        "The Q table is as it started.\n".into()
    } else {
        q_table(player, "situation", rows.iter().map(line))
    }
}

/// A large table at a glance: the middle column of the chart, for each card.
fn table_by_card(player: &Player, inspection: &Inspection) -> String {
    let map = &inspection.policy;
    let column = if player.rules().most_wins() > 0 { 1.min(map.columns.len() - 1) } else { map.columns.len() / 2 };
    let cells = map
        .rows
        .iter()
        .zip(&map.cells)
        .filter_map(|(card, row)| row[column].as_ref().map(|cell| (card.clone(), cell.q.clone(), cell.visits)));
    let place = if map.axis.is_empty() { String::new() } else { format!(" at {} ({})", map.columns[column], map.axis) };
    paragraph(&format!("Q values{place}; --csv prints the whole table")) + &q_table(player, "card", cells)
}
