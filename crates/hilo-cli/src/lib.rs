//! The `hilo` command. Internal to hilo-lab: it is a library only so that the Python wheel can ship it.

mod checkpoint;
mod commands;
mod flags;
mod follow;
mod output;
mod play;
mod watch;

use std::ffi::OsString;
use std::io::ErrorKind;

use clap::{CommandFactory, Parser, Subcommand};
use hilo_core::Error;

/// Train agents on the card game Hi-Lo, and grade them exactly against chance and perfect play.
#[derive(Parser)]
#[command(name = "hilo", bin_name = "hilo", version, max_term_width = 100)]
#[command(after_help = "Start with `hilo train`. Each command's --help has examples.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Train(commands::train::Train),
    Eval(commands::eval::Eval),
    Show(commands::show::Show),
    Solve(commands::solve::Solve),
    Chance(commands::chance::Chance),
    Compare(commands::compare::Compare),
    Audit(commands::audit::Audit),
    Price(commands::price::Price),
    System(commands::system::System),
    Advise(commands::advise::Advise),
    Play(play::Play),
    Rules(commands::rules::Rules),
    Completions(commands::completions::Completions),
}

/// Runs a command line and gives its exit status.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(usage) => {
            if let Some(error) = flags::misnamed(&usage) {
                return exit_status(&error.into());
            }
            // There is nobody to tell if this fails.
            let _ = usage.print();
            return usage.exit_code() as u8;
        }
    };
    let typed = output::command_line(arguments.iter().skip(1).map(|word| word.to_string_lossy()));
    let result = match cli.command {
        Command::Train(command) => command.run(&typed),
        Command::Eval(command) => command.run(),
        Command::Show(command) => command.run(&typed),
        Command::Solve(command) => command.run(),
        Command::Chance(command) => command.run(),
        Command::Compare(command) => command.run(&typed),
        Command::Audit(command) => command.run(&typed),
        Command::Price(command) => command.run(),
        Command::System(command) => command.run(&typed),
        Command::Advise(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Rules(command) => command.run(),
        Command::Completions(command) => command.run(Cli::command()),
    };
    result.map_or_else(|error| exit_status(&error), |()| 0)
}

fn exit_status(error: &anyhow::Error) -> u8 {
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return 0;
    }
    let status = match error.downcast_ref::<Error>() {
        Some(Error::Interrupted) => 130,
        Some(Error::Input(_) | Error::TooLarge(_)) => 2,
        _ => 1,
    };
    let is_bare_interruption = status == 130 && error.chain().len() == 1;
    output::tell(
        if status == 130 { "stopped" } else { "error" },
        if is_bare_interruption { "before the end".into() } else { error.to_string() },
    );
    status
}
