//! Work on another thread, of which only the latest request counts.

use std::thread::{self, JoinHandle};

type Work<T> = Box<dyn FnOnce() -> T + Send>;

/// At most one piece of work runs and one waits, however fast they are asked for.
pub struct Job<T> {
    running: Option<JoinHandle<T>>,
    /// A later request has replaced the running one, so its result will be dropped.
    stale: bool,
    waiting: Option<Work<T>>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None, stale: false, waiting: None }
    }
}

impl<T: Send + 'static> Job<T> {
    /// The work begins at the next [`Job::poll`], so a script that never looks costs nothing.
    pub fn request(&mut self, work: impl FnOnce() -> T + Send + 'static) {
        self.stale = true;
        self.waiting = Some(Box::new(work));
    }

    pub fn cancel(&mut self) {
        (self.stale, self.waiting) = (true, None);
    }

    /// The result of the latest request, once.
    pub fn poll(&mut self, wait: bool) -> Option<T> {
        loop {
            if let Some(done) = self.running.take_if(|running| wait || running.is_finished()) {
                let result = done.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                if !self.stale {
                    return Some(result);
                }
            }
            let work = self.waiting.take_if(|_| self.running.is_none())?;
            (self.running, self.stale) = (Some(thread::spawn(work)), false);
        }
    }
}
