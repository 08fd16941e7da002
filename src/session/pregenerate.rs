//! A command tried on a copy of the game, on another thread, so that the floors it needs are ready for the real one.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::Session;
use crate::game::{Command, Game};
use crate::rules::{self, Outcome};

pub struct PregenerateJob(JoinHandle<Game>);

impl PregenerateJob {
    pub fn is_done(&self) -> bool {
        self.0.is_finished()
    }
}

impl Session {
    /// `None` if the command needs no new floors.
    pub fn rehearse(&self, command: &Command) -> Option<PregenerateJob> {
        let needs_floors = match *command {
            Command::Enter(_) => true,
            Command::Act(action) if self.game.run()?.par_progress().is_some() => {
                let mut after = self.game.world().clone();
                rules::act(self.game.level(), &mut after, action, None).is_ok()
                    && after.outcome == Some(Outcome::Cleared)
            }
            _ => false,
        };
        let (mut game, command) = needs_floors.then(|| (self.game.clone(), command.clone()))?;
        // A refusal comes again, and at once, when the command is really sent.
        Some(PregenerateJob(thread::spawn(move || {
            let _ = game.apply(&command);
            game
        })))
    }

    /// Takes the floors that a rehearsal made. They are of no use if the data has been reloaded since.
    pub fn learn_from(&mut self, PregenerateJob(thread): PregenerateJob) -> bool {
        let game = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.game.copy_segment_cache(&game);
        Arc::ptr_eq(game.data(), self.game.data())
    }
}
