//! Making and proving new floors can take seconds, so it is done on another thread while frames go on.

use super::{App, Input};
use crate::content::Control;
use crate::game::Command;
use crate::session::{PregenerateJob, ScriptError};
use crate::ui::playback::Millis;

/// A shorter wait is not worth a word.
const NOTICED: Millis = 200;

pub struct Waiting {
    pregenerate: PregenerateJob,
    command: Command,
    errand: Errand,
    since: Millis,
    /// The keys pressed meanwhile, which count afterwards.
    inputs: Vec<Input>,
}

/// Whose command it is.
#[derive(Clone, Copy)]
pub enum Errand {
    Player,
    /// The script's next line.
    Line,
}

impl App {
    /// From now on a command that needs new floors takes effect in a later [`App::tick`], and not at once.
    pub fn never_stall(&mut self) {
        self.may_wait = true;
    }

    /// Says whether the command has to wait.
    pub(super) fn wait_for(&mut self, command: &Command, errand: Errand) -> bool {
        let (pregenerate, since) =
            (self.may_wait.then(|| self.session.rehearse(command)).flatten(), self.playback.clock);
        self.waiting = pregenerate.map(|pregenerate| Waiting {
            pregenerate,
            command: command.clone(),
            errand,
            since,
            inputs: Vec::new(),
        });
        self.waiting.is_some()
    }

    pub(super) fn is_kept_waiting(&self) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| self.playback.clock > waiting.since + NOTICED)
    }

    /// Says whether an input was put by. Going back gives up a long wait, with nothing changed.
    pub(super) fn put_by(&mut self, input: &Input) -> bool {
        let is_back = match *input {
            Input::Press(key) => self.art.look.control(key) == Some(Control::Menu),
            _ => *input == Input::Cancel,
        };
        if is_back && self.is_kept_waiting() {
            self.stop_watching();
            return true;
        }
        let Some(waiting) = &mut self.waiting else { return false };
        // A click means a cell of the floor that is being left.
        waiting.inputs.extend(matches!(input, Input::Press(_) | Input::Release(_)).then(|| input.clone()));
        !matches!(input, Input::Release(_) | Input::Point(_))
    }

    /// Sends the waiting command once its floors are ready.
    pub(super) fn end_wait(&mut self) -> Result<(), ScriptError> {
        self.is_stale |= self.waiting.is_some();
        let Some(Waiting { pregenerate, command, errand, since, inputs }) =
            self.waiting.take_if(|waiting| waiting.pregenerate.is_done())
        else {
            return Ok(());
        };
        if !self.session.learn_from(pregenerate) && self.wait_for(&command, errand) {
            self.waiting = self.waiting.take().map(|again| Waiting { since, inputs, ..again });
            return Ok(());
        }
        match errand {
            Errand::Player => self.send_now(&command),
            Errand::Line => self.send_line()?,
        }
        inputs.into_iter().for_each(|input| self.input(input));
        Ok(())
    }
}
