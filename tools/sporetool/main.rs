//! The designer's and modder's tool. Each subcommand has a file of its own.

mod balance;
mod campaign;
mod check;
mod common;
mod completions;
mod fight;
mod get;
mod new;
mod play;
mod save;
mod schema;
mod set;
mod solve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use common::Outcome;
use sporespire::content::DataArgs;

/// Large data is a great many small allocations on several threads, which the system allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Checks, inspects and edits Sporespire's data, and plays it without a window.
///
/// Exit status: 0 fine, 1 the data, save or script is at fault, 2 wrong usage.
#[derive(Parser)]
#[command(name = "sporetool", version, propagate_version = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data: DataArgs,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Solve(solve::Args),
    Balance(balance::Args),
    Campaign(campaign::Args),
    Get(get::Args),
    Set(set::Args),
    Schema(schema::Args),
    New(new::Args),
    Fight(fight::Args),
    Play(play::Args),
    Save(save::Args),
    Completions(completions::Args),
}

fn run(Cli { command, data }: Cli) -> Outcome {
    match command {
        Command::Solve(args) => solve::run(&args, &data),
        Command::Balance(args) => balance::run(&args, &data),
        Command::Campaign(args) => campaign::run(&args, &data),
        Command::Check(args) => check::run(&args, &data),
        Command::Fight(args) => fight::run(&args, &data),
        Command::Play(args) => play::run(&args, &data),
        Command::Save(args) => save::run(&args, &data),
        Command::Get(args) => get::run(&args, &data),
        Command::Set(args) => set::run(&args, &data),
        Command::Schema(args) => schema::run(&args, &data),
        Command::New(args) => new::run(&args, &data),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    }
}

/// Of a global option clap keeps only the innermost values, but every `--mod` counts wherever it
/// stands. So each subcommand gets its own, and they are gathered afterwards.
fn parse() -> Cli {
    const MODS: &str = "mods";
    fn spread(command: clap::Command, option: &Arg) -> clap::Command {
        command.mut_subcommands(|inner| spread(inner.arg(option), option))
    }
    let command = Cli::command().mut_arg(MODS, |option| option.global(false));
    let option =
        command.get_arguments().find(|option| option.get_id() == MODS).expect("DataArgs has it").clone();
    let matches = spread(command, &option).get_matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let levels = std::iter::successors(Some(&matches), |outer| Some(outer.subcommand()?.1));
    cli.data.mods = levels.filter_map(|level| level.get_many::<PathBuf>(MODS)).flatten().cloned().collect();
    cli
}

fn main() -> ExitCode {
    match run(parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
