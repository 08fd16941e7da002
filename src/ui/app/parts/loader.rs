//! Generating and proving new floors can take seconds, so a command that needs them waits for another thread.

use crate::game::Command;
use crate::session::{PregenerateJob, Session};
use crate::ui::state::device::Input;
use crate::ui::state::time::Millis;

/// A wait shorter than this shows no notice and cannot be cancelled.
const NOTICE_DELAY: Millis = 200;

#[derive(Clone, Copy)]
pub enum CommandSource {
    Player,
    /// The command is the script's next line.
    Script,
}

/// A command whose floors are being generated.
pub struct PendingCommand {
    pub job: PregenerateJob,
    pub command: Command,
    pub source: CommandSource,
    pub started_at: Millis,
    /// The keys pressed during the wait, which are handled after it.
    pub inputs: Vec<Input>,
}

#[derive(Default)]
pub struct Loader {
    /// While this is false, every command runs at once, however long it takes.
    pub is_enabled: bool,
    pub pending: Option<PendingCommand>,
}

impl Loader {
    /// Starts generating the floors that a command needs. Returns true if the command has to wait for them.
    pub fn start(
        &mut self,
        session: &mut Session,
        command: &Command,
        source: CommandSource,
        clock: Millis,
    ) -> bool {
        let job = self.is_enabled.then(|| session.pregenerate(command)).flatten();
        self.pending = job.map(|job| PendingCommand {
            job,
            command: command.clone(),
            source,
            started_at: clock,
            inputs: Vec::new(),
        });
        self.is_loading()
    }

    pub fn is_loading(&self) -> bool {
        self.pending.is_some()
    }

    pub fn shows_notice(&self, clock: Millis) -> bool {
        self.pending.as_ref().is_some_and(|pending| clock > pending.started_at + NOTICE_DELAY)
    }

    /// Returns true if loading intercepted the input. Keys are kept for later. Clicks are dropped, since
    /// they point at the floor that is being left.
    pub fn intercept(&mut self, input: &Input) -> bool {
        let Some(pending) = &mut self.pending else { return false };
        if matches!(input, Input::Press(_) | Input::Release(_)) {
            pending.inputs.push(input.clone());
        }
        !matches!(input, Input::Release(_) | Input::Point(_))
    }

    /// Once its floors are ready, returns the waiting command with its source and the inputs that were kept.
    pub fn take_ready(&mut self, session: &mut Session) -> Option<(Command, CommandSource, Vec<Input>)> {
        let PendingCommand { job, command, source, started_at, inputs } =
            self.pending.take_if(|pending| pending.job.is_done())?;
        // The result is of no use if the data was reloaded during the wait, and the job starts again.
        if !session.take_pregenerated(job) && self.start(session, &command, source, started_at) {
            self.pending.as_mut()?.inputs = inputs;
            return None;
        }
        Some((command, source, inputs))
    }
}
