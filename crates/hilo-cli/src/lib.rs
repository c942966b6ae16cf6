//! The `hilo` command. Internal to hilo-lab: it is a library only so that the Python wheel can ship it.

mod checkpoint;
mod commands;
mod flags;
mod follow;
mod output;
mod play;
mod usage;
mod watch;

use std::ffi::OsString;
use std::io::{ErrorKind, IsTerminal};
use std::path::PathBuf;

use clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use hilo_core::{Error, Language, Message, say};

/// Train agents on the card game Hi-Lo, and grade them exactly against chance and perfect play.
#[derive(Parser)]
#[command(name = "hilo", bin_name = "hilo", version, max_term_width = 100)]
#[command(after_help = "Start with `hilo train`. Each command's --help has examples.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of results and errors [default: HILO_LANG, or else the system's language]
    #[arg(long, global = true, value_name = "en|ja", display_order = 100)]
    lang: Option<String>,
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

/// Whether a command's standard output is for a program, or is a file to be saved.
fn prints_data((command, flags): (&str, &ArgMatches)) -> bool {
    let is_given = |flag: &str| matches!(flags.try_get_one::<bool>(flag), Ok(Some(&true)));
    is_given("json") || is_given("csv") || (command == "rules" && !std::io::stdout().is_terminal())
}

/// Runs a command line and gives its exit status.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let (result, saved) = (parse_and_run(&arguments), output::take_saved());
    result.unwrap_or_else(|error| exit_status(&error, &saved))
}

fn parse_and_run(arguments: &[OsString]) -> anyhow::Result<u8> {
    // A wrong `--lang` is itself refused in the user's own language.
    hilo_core::internal::language_of_user().into_iter().for_each(|own| output::set_languages(own, own));
    let language = usage::language(arguments)?;
    output::set_languages(language, language);
    let matches = match Cli::command().try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() || help.kind() == DisplayHelpOnMissingArgumentOrSubcommand => {
            // There is nobody to tell if this fails.
            let _ = help.print();
            return Ok(help.exit_code() as u8);
        }
        Err(error) => {
            let hilo = Cli::command();
            let command = arguments.iter().find_map(|word| hilo.find_subcommand(word));
            let command = output::command_line(command.into_iter().map(|command| command.get_name()));
            return Err(usage::refusal(&error, &command).into());
        }
    };
    let cli = Cli::from_arg_matches(&matches)?;
    if matches.subcommand().is_some_and(prints_data) && cli.lang.is_none() {
        output::set_languages(language, Language::English);
    }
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
    result.map(|()| 0)
}

fn exit_status(error: &anyhow::Error, saved: &[PathBuf]) -> u8 {
    let io_error = match error.downcast_ref::<csv::Error>().map(csv::Error::kind) {
        Some(csv::ErrorKind::Io(cause)) => Some(cause),
        _ => error.downcast_ref::<std::io::Error>(),
    };
    if io_error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return 0;
    }
    let status = match error.downcast_ref::<Error>() {
        Some(Error::Interrupted | Error::Stopped(_)) => 130,
        Some(Error::Input(_) | Error::TooLarge(_)) => 2,
        _ => 1,
    };
    let message = match error.downcast_ref::<Error>() {
        Some(Error::Interrupted) => say!("command-stopped-early", has_saved = !saved.is_empty()),
        Some(error) => error.message(),
        None => say!("io-other", cause = error.to_string()),
    };
    let names = Message::list(saved.iter().map(PathBuf::as_path));
    let message =
        Message::sentences([message].into_iter().chain((!saved.is_empty()).then(|| say!("command-saved", names))));
    output::tell(if status == 130 { say!("command-stopped") } else { say!("command-error") }, message);
    status
}
