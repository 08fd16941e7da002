//! `sporetool completions`: the script that completes its commands in a shell.

use clap_complete::Shell;

use crate::common::{Outcome, print};

/// Prints a script that completes sporetool's commands in a shell
#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "sporetool", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}
