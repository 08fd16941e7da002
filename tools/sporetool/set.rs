//! `sporetool set`: changes one value in its source file.

use sporespire::check::{self, SetError, Written};
use sporespire::content::DataArgs;
use sporespire::xdata::Value;

use crate::common::{Failure, Outcome, print};

/// Changes one value in its source file, keeping comments and layout
#[derive(clap::Args)]
pub struct Args {
    /// The kind of definition, such as monster
    kind: String,
    /// Its id; the game's is main
    id: String,
    /// The field, such as hp, par.hp or trait.0.times
    field: String,
    /// The new value as XML would give it, such as 45, 150% or "one two"
    #[arg(allow_negative_numbers = true)]
    value: String,
}

pub fn run(Args { kind, id, field, value }: &Args, options: &DataArgs) -> Outcome {
    match check::set(&options.sources(), kind, id, field, value) {
        Ok(Written { old, new, location }) => {
            let [old, new] =
                [old, new].map(|value| value.as_ref().map_or("(not set)".into(), Value::to_string));
            print(format!(
                "{}:{}: {kind} {id}: {field} {old} > {new}",
                location.path().display(),
                location.line()
            ))
        }
        Err(SetError::Invalid(errors)) => {
            let _ = Failure::Data(errors.0).report();
            Err(Failure::Fault("nothing was written, as the data would not be valid".into()))
        }
        Err(error) => Err(error.into()),
    }
}
