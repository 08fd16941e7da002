//! Scripts: one command a line, with `#` comments.

use std::path::Path;

use super::notice::SendError;
use crate::file::{FileError, SaveLoadFile, read_stdin};
use crate::game::{Command, CommandError};
use crate::rules::script_lines;
use crate::xdata::quoted;

/// The most bytes in a script.
pub const MAX_SCRIPT: u64 = 64 << 20;

#[derive(Clone, Debug, Default)]
pub struct Script {
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub command: Command,
}

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("line {0}: it is not UTF-8 text")]
    NotText(usize),
    #[error("line {line}: {text}: {cause}")]
    Unreadable { line: usize, text: String, cause: CommandError },
    #[error("line {line}: {text} is refused: {cause}")]
    Refused { line: usize, text: String, cause: Box<SendError> },
}

impl Script {
    /// Reads every line before any is played, so a misspelt one changes nothing.
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        Ok(Self { lines: parse_lines(text).collect::<Result<_, _>>()? })
    }

    pub fn read(path: &Path) -> Result<Self, ScriptError> {
        Self::parse(&decode(SaveLoadFile::default().read(path, MAX_SCRIPT)?)?)
    }

    pub fn from_stdin() -> Result<Self, ScriptError> {
        Self::parse(&decode(read_stdin(MAX_SCRIPT)?)?)
    }
}

/// A script whose lines have all been checked. It is kept as text, which takes far less memory than a [`Script`].
pub struct ScriptText(String);

impl ScriptText {
    /// With no path it reads standard input.
    pub fn read(path: Option<&Path>) -> Result<Self, ScriptError> {
        let text = decode(match path {
            Some(path) => SaveLoadFile::default().read(path, MAX_SCRIPT)?,
            None => read_stdin(MAX_SCRIPT)?,
        })?;
        parse_lines(&text).try_for_each(|line| line.map(drop))?;
        Ok(Self(text))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        parse_lines(&self.0).map(|line| line.expect("every line has been checked"))
    }
}

fn parse_lines(text: &str) -> impl Iterator<Item = Result<Line, ScriptError>> {
    script_lines(text).map(|(number, text)| match text.parse() {
        Ok(command) => Ok(Line { number, command }),
        Err(cause) => Err(ScriptError::Unreadable { line: number, text: quoted(text), cause }),
    })
}

/// UTF-8, or whatever a byte order mark says.
fn decode(bytes: Vec<u8>) -> Result<String, ScriptError> {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) if !text.starts_with('\u{feff}') => return Ok(text),
        Ok(text) => text.into_bytes(),
        Err(error) => error.into_bytes(),
    };
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let garbled =
        script_lines(&text).find(|(_, line)| is_malformed && line.contains(char::REPLACEMENT_CHARACTER));
    match garbled {
        Some((line, _)) => Err(ScriptError::NotText(line)),
        None => Ok(text.into_owned()),
    }
}
