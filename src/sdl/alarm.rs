//! When the game cannot go on: what is kept after a panic, and a message box for a player with no terminal.

use std::io::IsTerminal;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sporespire::ui::App;
use sporespire::ui::gfx::Font;

use crate::Failure;

/// A box that nobody closes ends the program after this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// SDL neither wraps nor scrolls, so a box holds this many lines, each this wide in the game's own font.
const LINES: usize = 24;
const WIDTH: i32 = 560;

/// A panic, in the words that the player is left with.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Crash(String);

/// Runs `play`. After a panic the game in memory cannot be trusted, so it is not saved.
pub fn guard(app: &mut App, play: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
    catch_unwind(AssertUnwindSafe(|| play(app))).unwrap_or_else(|_| Err(Crash(app.abandon()).into()))
}

/// Shows a failure in a box, unless somebody reads stderr. With no display it does nothing.
pub fn show(failure: &Failure) {
    if is_read() {
        return;
    }
    let words = anstream::adapter::strip_str(&failure.to_string()).to_string();
    let lines: Vec<_> = Font::default().wrap(&words, WIDTH).into_iter().take(LINES).collect();
    std::thread::spawn(|| {
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    });
    drop(show_simple_message_box(MessageBoxFlag::ERROR, env!("CARGO_PKG_NAME"), &lines.join("\n"), None));
}

/// Whether stderr goes to a person or to a program. On Windows a terminal may be one that closes with the game.
fn is_read() -> bool {
    #[cfg(unix)]
    let is_piped = std::fs::metadata("/dev/stderr")
        .is_ok_and(|it| std::os::unix::fs::FileTypeExt::is_fifo(&it.file_type()));
    #[cfg(not(unix))]
    let is_piped = false;
    is_piped || cfg!(unix) && std::io::stderr().is_terminal()
}
