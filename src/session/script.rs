//! Scripts: one command a line, with `#` comments.

use std::path::Path;

use super::{SendError, Session};
use crate::file::{FileError, SaveLoadFile, read_stdin};
use crate::game::{Command, CommandError, GameEvent};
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
        let line = |(number, text): (usize, &str)| match text.parse() {
            Ok(command) => Ok(Line { number, command }),
            Err(cause) => Err(ScriptError::Unreadable { line: number, text: quoted(text), cause }),
        };
        Ok(Self { lines: script_lines(text).map(line).collect::<Result<_, _>>()? })
    }

    pub fn read(path: &Path) -> Result<Self, ScriptError> {
        Self::decode(&SaveLoadFile::default().read(path, MAX_SCRIPT)?)
    }

    pub fn from_stdin() -> Result<Self, ScriptError> {
        Self::decode(&read_stdin(MAX_SCRIPT)?)
    }

    /// UTF-8, or whatever a byte order mark says.
    fn decode(bytes: &[u8]) -> Result<Self, ScriptError> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let garbled =
            script_lines(&text).find(|(_, line)| is_malformed && line.contains(char::REPLACEMENT_CHARACTER));
        garbled.map_or_else(|| Self::parse(&text), |(line, _)| Err(ScriptError::NotText(line)))
    }
}

impl Session {
    pub fn send_line(&mut self, Line { number, command }: &Line) -> Result<Vec<GameEvent>, ScriptError> {
        self.send(command).map_err(|cause| ScriptError::Refused {
            line: *number,
            text: quoted(&command.to_string()),
            cause: cause.into(),
        })
    }

    /// Plays a script up to its first refused line.
    pub fn run(&mut self, script: &Script) -> Result<(), ScriptError> {
        script.lines.iter().try_for_each(|line| self.send_line(line).map(drop))
    }
}
