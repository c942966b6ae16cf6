use std::path::PathBuf;

use anyhow::Result;
use hilo_core::internal::{
    AgentReport, FileKind, History, NextStep, Recording, Task, grade_agent, next_step, read_curve, save_curve,
    train_recording, training_warning,
};
use hilo_core::study::{Grade, GradeOptions, inspect};
use hilo_core::{Agent, Error, Message, Settings, say};
use hilo_report::results;
use serde_json::json;

use crate::checkpoint::{self, Checkpoint};
use crate::flags::{self, Common, LearningFlags, RuleFlags, as_flag};
use crate::output;
use crate::watch::{briefly, catch_signals, watched};

const CURVE_POINTS: u64 = 100;

/// Train an agent, then grade it against chance and perfect play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo train
  hilo train --observe counts --alpha 1/n -o counter.json
  hilo train --resume counter.json --episodes 1e6 -o counter.json")]
pub struct Train {
    /// Save the agent here, even if you stop with Ctrl-C. A long run also keeps AGENT.partial up to date, which --resume can continue from
    #[arg(short, long, value_name = "AGENT")]
    output: Option<PathBuf>,
    /// Continue training this saved agent, for another --episodes episodes
    #[arg(long, value_name = "AGENT")]
    resume: Option<PathBuf>,
    /// Print the first N updates with their arithmetic
    #[arg(long, value_name = "N", value_parser = flags::size)]
    trace: Option<usize>,
    /// Write the learning curve as CSV: the expected profit with and without exploring, and the money won so far. With --resume, the curve in the file is continued
    #[arg(long, value_name = "FILE.csv")]
    curve: Option<PathBuf>,
    /// Write an HTML report that shows what was learned
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Also play this number of episodes, and show how much the results vary
    #[arg(long, value_name = "EPISODES", value_parser = hilo_core::internal::parse_count)]
    simulate: Option<u64>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    learning: LearningFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Train {
    pub fn run(self, typed: &str) -> Result<()> {
        // On a busy machine, a signal can come before the files are even checked.
        catch_signals();
        let records = [(&self.curve, FileKind::Curve), (&self.report, FileKind::Report)];
        output::check_destinations(&records, self.resume.as_slice())?;
        let options = GradeOptions { simulate: self.simulate, ..GradeOptions::default() };
        options.check()?;
        let (mut agent, settings) = self.agent()?;
        let history = self.train(&mut agent, settings.episodes())?;

        let player = agent.player();
        let grade = watched(self.common.memory, |control| grade_agent(&player, options, control))?;
        output::write_page(&self.report, typed, || {
            let report = watched(self.common.memory, |control| AgentReport::of(&player, &grade, control))?;
            Ok(results::agent_page(&player, &grade, &report, &history))
        })?;
        if self.common.json {
            let trace = self.trace.map(|_| &history.trace[..]);
            return output::print_json(&super::eval::graded(&player, &grade, json!({ "trace": trace })));
        }
        let inspection = watched(self.common.memory, |control| inspect(&player, 1, control))?;
        let document = results::trained(&player, &grade, &inspection, &history, self.simulate.is_some());
        output::print(&format!("{}\n{}", hilo_report::text(&document, output::voice()), self.next_step(&agent, &grade)))
    }

    fn agent(&self) -> Result<(Agent, Settings)> {
        let saved = self.resume.as_ref().map(Agent::load).transpose()?;
        let settings = self.learning.lay_over(self.rules.settings(saved.as_ref())?)?;
        let partial = self.output.as_deref().map(checkpoint::path_beside);
        let paths = [&self.output, &partial, &self.curve, &self.report].into_iter().filter_map(Option::as_deref);
        output::check_places(paths, settings.files_read())?;
        output::check_destinations(&[(&self.output, FileKind::Agent)], &[])?;
        let agent = match saved {
            Some(mut agent) => settings.resume(&mut agent).map(|()| agent)?,
            None => settings.agent()?,
        };
        flags::warn(&settings, Task::Train(&[agent.learning()]), &[])?;
        output::warn_if(self.resume.is_some() && self.output.is_none(), say!("command-not-saved"));
        training_warning(&agent, settings.episodes()).into_iter().for_each(output::warn);
        Ok((agent, settings))
    }

    /// Trains, and writes the agent and the curve even if training was interrupted.
    fn train(&self, agent: &mut Agent, episodes: u64) -> Result<History> {
        let curve_points = if self.curve.is_some() || self.report.is_some() { CURVE_POINTS } else { 0 };
        let recording = Recording { trace: self.trace.unwrap_or(0), curve_points, frames: self.report.is_some() };
        let mut history = match self.curve.as_deref().filter(|_| self.resume.is_some()) {
            Some(path) => {
                let curve = read_curve(path)?;
                watched(self.common.memory, |control| History::continuing(agent, curve, control))
                    .map_err(|error| error.within(path))?
            }
            None => History::default(),
        };
        let end = agent.episodes().saturating_add(episodes);
        let mut checkpoint =
            self.output.as_deref().map(|path| Checkpoint::beside(path, self.resume.as_deref())).transpose()?;
        let mut keep = |agent: &Agent| checkpoint.iter_mut().for_each(|checkpoint| checkpoint.keep(agent));
        let ending = watched(self.common.memory, |control| {
            train_recording(agent, episodes, recording, &mut history, control, &mut keep)
        });
        if ending != Err(Error::Interrupted) {
            ending.clone()?;
        }
        output::save(&self.output, |path| agent.save(path))?;
        checkpoint.into_iter().for_each(Checkpoint::remove);
        if ending.is_err() && self.curve.is_some() {
            // A last point lets a resumed curve go on without a gap. It is left out if it takes long.
            let _ = briefly(self.common.memory, |control| {
                train_recording(agent, 0, recording, &mut history, control, &mut |_| {})
            });
        }
        output::save(&self.curve, |path| save_curve(path, &history.curve))?;
        let stopped = || {
            let episodes = agent.episodes();
            let Some(path) = self.output.as_ref().map(|path| path.to_string_lossy()) else {
                return say!("command-stopped-unsaved", episodes);
            };
            let rest = (end - agent.episodes()).to_string();
            let resume = ["train", "--resume", &path, "-o", &path, "--episodes", &rest].map(Into::into);
            let curve = self.curve.iter().flat_map(|path| ["--curve".into(), path.to_string_lossy()]);
            say!("command-stopped-saved", episodes, command = output::command_line(resume.into_iter().chain(curve)))
        };
        ending.map_err(|_| Error::Stopped(stopped()))?;
        Ok(history)
    }

    /// One thing to try next, as this command with a few settings changed.
    fn next_step(&self, agent: &Agent, grade: &Grade) -> String {
        if let Some(path) = &self.resume {
            let path = self.output.as_ref().unwrap_or(path).to_string_lossy();
            return suggested(say!("command-try-show"), &["show", &path]);
        }
        let Some(NextStep { why, changes, .. }) = next_step(agent, grade) else {
            return suggested(say!("command-try-play"), &self.with_settings("play", &[]));
        };
        suggested(say!(format!("remedy-{why}")), &self.with_settings("train", &changes))
    }

    /// A command with the settings of this one, and some changed. Only `train` gets the learning settings.
    fn with_settings(&self, command: &str, changes: &[(&'static str, Option<String>)]) -> Vec<String> {
        let learning = self.learning.given.iter().filter(|_| command == "train");
        let kept = self.rules.each.given.iter().chain(learning).map(|(name, value)| (*name, value.as_str()));
        let kept = kept.filter(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        let mut words = vec![command.to_owned()];
        words.extend(self.rules.rules.iter().flat_map(|source| ["--rules".into(), source.display().to_string()]));
        for (name, value) in kept.chain(changes.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?)))) {
            match name {
                "skip" => words.push(if value == "true" { "--skip".into() } else { format!("--skip={value}") }),
                // A value such as -1e-3 would be taken for a flag if it stood alone.
                _ if value.starts_with('-') && value != "-" => words.push(format!("{}={value}", as_flag(name))),
                _ => words.extend([as_flag(name), value.into()]),
            }
        }
        words
    }
}

fn suggested(what: Message, command: &[impl AsRef<str>]) -> String {
    format!(
        "{}  {}\n",
        hilo_report::paragraph(&output::said(say!("try-next", what))),
        output::command_line(command.iter())
    )
}
