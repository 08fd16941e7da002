//! `sporetool check`: reports everything that is wrong with the data.

use std::path::PathBuf;
use std::sync::mpsc;

use sporespire::check;
use sporespire::content::{Data, DataArgs, Loaded};
use sporespire::xdata::{self, Overlay, Sources, Watcher};

use crate::common::{Failure, Format, Outcome, print, print_to_reader};

/// Checks the data and any mods, and says what is wrong and where
#[derive(clap::Args)]
pub struct Args {
    /// The data folder, in place of --data. To check a mod, use --mod
    dir: Option<PathBuf>,
    /// Report errors only, and skip the tower proofs
    #[arg(long)]
    quick: bool,
    /// Check again whenever a file changes
    #[arg(long)]
    watch: bool,
    /// Fail on warnings too
    #[arg(long, conflicts_with = "quick")]
    deny_warnings: bool,
    /// JSON is a list of {severity, code, file, line, column, message, help}; with --watch, one list a line
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    let sources = Sources { data: args.dir.clone().or(options.data.clone()), ..options.sources() };
    if args.watch {
        return watch(args, options, &sources);
    }
    let loaded = load(args, &sources);
    print(report(args, options, &loaded)?)?;
    let has_failed = loaded.diagnostics.iter().any(|fault| fault.is_error() || args.deny_warnings);
    // The process is about to end. Dropping 100,000 monsters first would add about 15 ms to 220.
    std::mem::forget(loaded);
    if has_failed { Err(Failure::Reported) } else { Ok(()) }
}

fn load(args: &Args, sources: &Sources) -> Loaded {
    if args.quick { check::quick(sources) } else { check::full(sources, &Overlay::default()) }
}

fn watch(args: &Args, options: &DataArgs, sources: &Sources) -> Outcome {
    if *sources == Sources::default() {
        return Err(Failure::Usage("there is nothing to watch: name a data folder or a --mod".into()));
    }
    let (sender, changes) = mpsc::sync_channel(1);
    let _watcher = Watcher::start(sources, move || sender.try_send(()).unwrap_or_default())?;
    while print_to_reader(report(args, options, &load(args, sources))?)? {
        changes.recv()?;
    }
    Ok(())
}

fn report(args: &Args, options: &DataArgs, Loaded { data, diagnostics }: &Loaded) -> Outcome<String> {
    if let Some(Err(error)) = data.as_ref().map(|data| options.language(data)) {
        return Err(Failure::Usage(error.to_string()));
    }
    let errors = diagnostics.iter().filter(|fault| fault.is_error()).count();
    let warnings = diagnostics.len() - errors;
    Ok(match args.format {
        Format::Json => xdata::render_json(diagnostics),
        Format::Text => xdata::render(diagnostics, true) + &summary(data.as_ref(), errors, warnings),
    })
}

fn summary(data: Option<&Data>, errors: usize, warnings: usize) -> String {
    let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let found = format!("{}, {}", count(errors, "error"), count(warnings, "warning"));
    let Some(data) = data else { return found };
    let definitions = data.tables().map(|table| table.entries.len()).sum();
    format!("{} in {}: {found}", count(definitions, "definition"), count(data.files().iter().count(), "file"))
}
