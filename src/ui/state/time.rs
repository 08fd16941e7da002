//! Time, as animations measure it.

/// Milliseconds since the interface opened.
pub type Millis = u64;

/// A stretch of time.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeSpan {
    pub start: Millis,
    pub length: Millis,
}

impl TimeSpan {
    pub fn new(start: Millis, length: u32) -> Self {
        Self { start, length: length.into() }
    }

    pub fn end(self) -> Millis {
        self.start + self.length
    }

    /// Whether the span has not ended yet.
    pub fn is_unfinished(self, clock: Millis) -> bool {
        self.length > 0 && clock < self.end()
    }

    /// How far through the span a moment is, from 0 up to 1; `None` before and after it.
    pub fn progress(self, clock: Millis) -> Option<f32> {
        (self.start..self.end()).contains(&clock).then(|| (clock - self.start) as f32 / self.length as f32)
    }
}
