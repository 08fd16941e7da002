//! `sporetool play`: a script with no window, and the final state as JSON.

use std::path::PathBuf;

use sporespire::content::DataArgs;
use sporespire::game::{Command, GameEvent, Options};
use sporespire::save::Secrets;
use sporespire::session::{Advice, DEFAULT_PROFILE, Line, Notice, ScriptText, Session, Setup, Store};

use crate::common::{Failure, Outcome, load, print};

/// Plays a script with no window, and prints the final state as JSON
#[derive(clap::Args)]
pub struct Args {
    /// One command a line, as in docs/scripts.md [default: standard input]
    script: Option<PathBuf>,
    /// Continue and write a profile in this folder [default: play a new profile in memory]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// The profile in --saves
    #[arg(long, value_name = "NAME", default_value = DEFAULT_PROFILE, requires = "saves")]
    profile: String,
    /// Enter every tower as its par hero
    #[arg(long, conflicts_with = "saves")]
    par: bool,
    /// The seed of every run that names none
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The result is always JSON
    #[arg(long, value_parser = ["json"], hide = true)]
    format: Option<String>,
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    let data = load(options)?;
    let path = args.script.as_deref().filter(|path| path.as_os_str() != "-");
    let script = ScriptText::read(path)?;
    let store = args
        .saves
        .clone()
        .map_or(Store::Memory, |saves| Store::Profile { saves, name: args.profile.clone() });
    let options = Options { seed: args.seed, par: args.par, ..Options::default() };
    let mut session =
        Session::with_data(data, Setup { store, options, secrets: Secrets::from_env(), ..Setup::default() })?;
    for warning in session.notices().iter().filter_map(Notice::warning) {
        anstream::eprintln!("warning: {warning}");
    }

    let mut ends_with_hint = false;
    let played = script.lines().try_for_each(|line| {
        ends_with_hint = line.command == Command::Hint;
        play(&mut session, &line)
    });
    if played.is_ok() && ends_with_hint {
        session.wait_for_background();
        tell_hint(session.advice());
    }
    // The lines before a refused one have been played, and are saved.
    let closed = session.close();
    match (played, closed) {
        (Err(Failure::Fault(refusal)), Err(unsaved)) => {
            Err(Failure::Fault(format!("{refusal}\nerror: {unsaved}")))
        }
        (played, closed) => played.and(closed.map_err(Failure::from)),
    }?;
    print(session.export())
}

fn play(session: &mut Session, line: &Line) -> Outcome {
    let warn = |warning: &str| anstream::eprintln!("warning: line {}: {warning}", line.number);
    for event in session.send_line(line)? {
        if let GameEvent::Unproven(failure) = event {
            warn(&format!("no route was found through this segment: {failure}"));
        }
    }
    for warning in session.notices().iter().filter_map(Notice::warning) {
        warn(&warning);
    }
    Ok(())
}

fn tell_hint(advice: Option<&Advice>) {
    match advice {
        Some(Advice::Winnable { next: Some(next), hp }) => {
            anstream::eprintln!("hint: `{next}` begins a route that ends the segment with {hp} HP");
        }
        Some(Advice::NoRoute(failure)) => anstream::eprintln!("hint: {failure}"),
        _ => {}
    }
}
