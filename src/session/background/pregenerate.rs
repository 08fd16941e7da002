//! A command tried on a copy of the game, on another thread, so that the floors it needs are ready for the real one.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::game::{Command, Game};
use crate::rules::{self, Outcome};

pub struct PregenerateJob(JoinHandle<Game>);

impl PregenerateJob {
    /// `None` if the command needs no new floors.
    pub fn start(game: &Game, command: &Command) -> Option<Self> {
        let needs_floors = match *command {
            Command::Enter(_) => true,
            Command::Act(action) if game.run()?.par_progress().is_some() => {
                let mut after = game.world().clone();
                rules::act(game.level(), &mut after, action, None).is_ok()
                    && after.outcome == Some(Outcome::Cleared)
            }
            _ => false,
        };
        let (mut game, command) = needs_floors.then(|| (game.clone(), command.clone()))?;
        // A refusal comes again, and at once, when the command is really sent.
        Some(Self(thread::spawn(move || {
            let _ = game.apply(&command);
            game
        })))
    }

    /// Gives the generated floors to the game. Returns false if the data has been reloaded since, which makes
    /// them useless.
    pub fn finish(self, game: &mut Game) -> bool {
        let copy = self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        game.copy_segment_cache(&copy);
        Arc::ptr_eq(copy.data(), game.data())
    }

    pub fn is_done(&self) -> bool {
        self.0.is_finished()
    }
}
