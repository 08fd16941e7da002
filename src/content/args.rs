//! The command-line options that both programs take.

use std::path::PathBuf;

use super::data::Data;
use super::text::FALLBACK_LANGUAGE;
use crate::xdata::{LookupError, Sources};

/// `--data`, `--mod` and `--lang`, before or after any subcommand.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Data options")]
pub struct DataArgs {
    /// The data folder [default: the data built into the program]
    #[arg(long, value_name = "DIR", env = "SPORESPIRE_DATA", global = true)]
    pub data: Option<PathBuf>,
    /// A mod folder to lay over the data; repeat it for more, and the later wins
    #[arg(long = "mod", value_name = "DIR", global = true)]
    pub mods: Vec<PathBuf>,
    /// The language of the game's texts, such as en or zh-CN
    #[arg(long, value_name = "CODE", global = true)]
    pub lang: Option<String>,
}

impl DataArgs {
    pub fn sources(&self) -> Sources {
        Sources { data: self.data.clone(), mods: self.mods.clone() }
    }

    /// The id of the language that `--lang` names; without it, English.
    pub fn language(&self, data: &Data) -> Result<&'static str, LookupError> {
        self.lang.as_ref().map_or(Ok(FALLBACK_LANGUAGE), |code| Ok(data.language(code)?.id.as_str()))
    }
}
