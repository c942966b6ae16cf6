use anyhow::Result;
use hilo_core::internal::{TableFile, Task};
use hilo_core::{Odds, say};

use crate::flags::{self, RuleFlags};
use crate::output;

/// Print the rules as a TOML file, which you can edit and load with --rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo rules --ties push > game.toml
  hilo rules --paytable table.xlsx")]
pub struct Rules {
    /// Print the rules as one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(serde::Serialize)]
struct InForce<'a> {
    #[serde(flatten)]
    rules: serde_json::Value,
    odds: &'a Odds,
    paytable_file: &'a Option<TableFile>,
}

impl Rules {
    pub fn run(self) -> Result<()> {
        let settings = self.rules.settings(None)?;
        let (rules, file) = (flags::checked_rules(&settings, Task::Audit)?, settings.table_file()?);
        let in_force = InForce { rules: rules.to_resolved_json(), odds: rules.paytable(), paytable_file: &file };
        output::report(self.json, &in_force, || {
            // A line break in a file's name must not end the comment.
            let read_as = file.iter().map(|file| {
                output::said(say!("table-was-read", name = file.name, how = file.read_as))
                    .replace(char::is_control, "?")
            });
            read_as.map(|sentence| format!("# {sentence}\n")).collect::<String>()
                + &rules.to_toml_in(output::voice().language)
        })
    }
}
