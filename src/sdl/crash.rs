//! Handles a panic, and shows fatal errors in a message box for a player who has no terminal.

use std::io::IsTerminal;
use std::panic::{AssertUnwindSafe, catch_unwind};

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sporespire::ui::App;
use sporespire::ui::gfx::Font;

use crate::Failure;

/// SDL neither wraps nor scrolls a message box, so its text is limited to this many lines, of this width in pixels.
const MAX_LINES: usize = 24;
const WIDTH: i32 = 560;

/// The message for the player after a panic.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Crash(String);

/// Runs `play`. After a panic the game in memory cannot be trusted, so it is not saved.
pub fn catch_panic(app: &mut App, play: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
    catch_unwind(AssertUnwindSafe(|| play(app))).unwrap_or_else(|_| Err(Crash(app.abandon()).into()))
}

/// Shows a failure in a message box, unless stderr is a terminal. With no display it does nothing.
pub fn show_message_box(failure: &Failure) {
    // On Windows the terminal may be one that closes with the game.
    if cfg!(unix) && std::io::stderr().is_terminal() {
        return;
    }
    let words = anstream::adapter::strip_str(&failure.to_string()).to_string();
    let lines: Vec<_> = Font::default().wrap(&words, WIDTH).into_iter().take(MAX_LINES).collect();
    drop(show_simple_message_box(MessageBoxFlag::ERROR, env!("CARGO_PKG_NAME"), &lines.join("\n"), None));
}
