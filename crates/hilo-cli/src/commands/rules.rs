use anyhow::Result;
use hilo_core::internal::Task;
use hilo_core::say;
use serde_json::json;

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
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Rules {
    pub fn run(self) -> Result<()> {
        let settings = self.rules.settings(None)?;
        let (rules, file) = (flags::checked_rules(&settings, Task::Audit)?, settings.table_file()?);
        if self.json {
            let mut in_force = rules.to_resolved_json();
            in_force["odds"] = json!(rules.paytable());
            in_force["paytable_file"] = json!(file);
            return output::print_json(&in_force);
        }
        // A line break in a file's name must not end the comment.
        let comment = file.map_or(String::new(), |file| {
            let sentence = output::said(say!("table-was-read", name = file.name, how = file.read_as));
            format!("# {}\n", sentence.replace(char::is_control, "?"))
        });
        output::print(&(comment + &rules.to_toml_in(output::voice().language)))
    }
}
