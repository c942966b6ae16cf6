//! `FILE.partial`: the agent as it stood a moment ago, for a run that is killed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use hilo_core::{Agent, say};

use crate::output;

const INTERVAL: Duration = Duration::from_secs(10);
/// The wait between two saves is at least this multiple of the time that a save takes.
const PARTS: u32 = 20;

pub struct Checkpoint {
    path: PathBuf,
    due: Option<Instant>,
}

pub fn path_beside(output: &Path) -> PathBuf {
    output.with_added_extension("partial")
}

impl Checkpoint {
    /// A checkpoint that another run left behind is moved aside, unless this run resumes from it.
    pub fn beside(output: &Path, resumed: Option<&Path>) -> Result<Self> {
        let path = path_beside(output);
        if path.exists() && resumed.and_then(|resumed| resumed.canonicalize().ok()) != path.canonicalize().ok() {
            let aside =
                (1_u32..).map(|number| path.with_added_extension(number.to_string())).find(|aside| !aside.exists());
            let aside = aside.unwrap_or_default();
            fs::rename(&path, &aside)?;
            output::tell(
                say!("command-note"),
                say!("command-checkpoint-moved", old = path.as_path(), new = aside.as_path()),
            );
        }
        Ok(Self { path, due: Some(Instant::now() + INTERVAL) })
    }

    /// Saves if it is time to. A failure does not stop the run, which may still be saved at its end.
    pub fn keep(&mut self, agent: &Agent) {
        let started = Instant::now();
        if self.due.is_some_and(|due| started >= due) {
            let saved = agent.save(&self.path).inspect_err(|error| output::warn(error.message()));
            self.due = saved.ok().map(|()| started + INTERVAL.max(started.elapsed() * PARTS));
        }
    }

    /// Removes the file, once the agent itself is saved.
    pub fn remove(self) {
        let _ = fs::remove_file(self.path);
    }
}
