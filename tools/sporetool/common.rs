//! What the subcommands share: loading, printing and failing.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

use clap::ValueEnum;
use sporespire::check;
use sporespire::content::{Data, DataArgs};
use sporespire::xdata::{self, Diagnostic};

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a subcommand stopped. `?` turns any error into a `Fault`.
pub enum Failure {
    /// The data, save or script is at fault: exit status 1.
    Fault(String),
    /// The data has these errors: exit status 1.
    Data(Vec<Diagnostic>),
    /// The fault is in the results already printed: exit status 1.
    Reported,
    /// Wrong usage: exit status 2.
    Usage(String),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.to_string())
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match &self {
            Self::Fault(message) | Self::Usage(message) => anstream::eprintln!("error: {message}"),
            Self::Data(diagnostics) => anstream::eprintln!("{}", xdata::render(diagnostics, true).trim_end()),
            Self::Reported => {}
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// The data that the options name, if it has no errors.
pub fn load(options: &DataArgs) -> Outcome<Arc<Data>> {
    let data = check::quick(&options.sources()).into_result().map_err(|error| Failure::Data(error.0))?;
    options.language(&data).map_err(|error| Failure::Usage(error.to_string()))?;
    Ok(Arc::new(data))
}

/// Prints a result and a line break. A reader that stops early, as `head` does, is no fault.
pub fn print(result: impl Display) -> Outcome {
    print_to_reader(result).map(drop)
}

/// As [`print`], and says whether the reader is still there.
pub fn print_to_reader(result: impl Display) -> Outcome<bool> {
    match writeln!(anstream::stdout().lock(), "{result}") {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Failure::Fault(format!("cannot print: {error}"))),
    }
}
