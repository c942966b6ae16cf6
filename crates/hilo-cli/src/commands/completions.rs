use anyhow::Result;
use clap_complete::Shell;

use crate::output;

/// Print tab completions for a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hilo completions bash > ~/.local/share/bash-completion/completions/hilo
  hilo completions fish > ~/.config/fish/completions/hilo.fish")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut hilo: clap::Command) -> Result<()> {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut hilo, "hilo", &mut script);
        output::print(&String::from_utf8_lossy(&script))
    }
}
