//! What the player is left with if the game panics: the last save, and the replay that led there.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sporespire::ui::App;

use crate::Failure;

/// Runs `play`. After a panic the game in memory cannot be trusted, so it is not saved.
pub fn guard(app: &mut App, play: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
    catch_unwind(AssertUnwindSafe(|| play(app))).unwrap_or_else(|_| {
        let words = app.abandon();
        // A player who started the game from an icon has no terminal to read.
        drop(show_simple_message_box(MessageBoxFlag::ERROR, &app.title(), &words, None));
        Err(words.into())
    })
}
