//! The position, speed and history of a script or a replay that is being played.

use std::collections::VecDeque;

use super::screen_stack::ScreenStack;
use crate::game::Game;
use crate::session::{Line, ScriptError, Session};
use crate::ui::scenes::hud::replay_bar::ReplayBar;
use crate::ui::state::log::Log;
use crate::ui::state::time::Millis;

/// In percent.
const SPEEDS: [u32; 6] = [50, 100, 200, 400, 800, 1600];
const NORMAL_SPEED: usize = 1;
/// How many lines of a replay can be stepped back.
const MAX_HISTORY: usize = 500;

/// The player's own game, put aside while a replay plays in a game of its own.
pub struct SuspendedGame {
    pub session: Session,
    pub screens: ScreenStack,
    pub log: Log,
}

pub struct ScriptPlayer {
    /// The lines still to play.
    pub lines: VecDeque<Line>,
    pub is_paused: bool,
    /// When the next line may be sent, so that each can be seen even with animation off.
    pub next_line_at: Millis,
    /// Set while a replay plays.
    pub suspended: Option<Box<SuspendedGame>>,
    /// The error of a line that the player stepped to, which the next tick reports.
    pub error: Option<ScriptError>,
    /// An index into [`SPEEDS`].
    speed: usize,
    played: usize,
    /// The latest lines, each with the game as it was before that line.
    history: VecDeque<(Game, Line)>,
}

impl Default for ScriptPlayer {
    fn default() -> Self {
        Self {
            lines: VecDeque::new(),
            is_paused: false,
            next_line_at: 0,
            suspended: None,
            error: None,
            speed: NORMAL_SPEED,
            played: 0,
            history: VecDeque::new(),
        }
    }
}

impl ScriptPlayer {
    /// Whether a script or a replay has control of the game, even if it is paused.
    pub fn is_active(&self) -> bool {
        !self.lines.is_empty() || self.suspended.is_some()
    }

    /// Whether lines are being played now.
    pub fn is_running(&self) -> bool {
        !self.lines.is_empty() && !self.is_paused
    }

    /// How much animation time passes in some real time.
    pub fn scale_time(&self, time: Millis) -> Millis {
        if self.is_active() { time * Millis::from(SPEEDS[self.speed]) / 100 } else { time }
    }

    pub fn speed_up(&mut self) {
        self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
    }

    pub fn slow_down(&mut self) {
        self.speed = self.speed.saturating_sub(1);
    }

    /// Counts a line as played. Given the game from `before` it, the line can be stepped back.
    pub fn record(&mut self, line: Line, before: Option<Game>) {
        self.played += 1;
        self.history.extend(before.map(|game| (game, line)));
        self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
    }

    /// Pauses before the last line played, and returns the game as it was then.
    pub fn step_back(&mut self) -> Option<Game> {
        let (game, line) = self.history.pop_back()?;
        (self.is_paused, self.played) = (true, self.played - 1);
        self.lines.push_front(line);
        Some(game)
    }

    pub fn bar(&self) -> Option<ReplayBar> {
        self.is_active().then_some(ReplayBar {
            is_paused: self.is_paused,
            speed: SPEEDS[self.speed],
            played: self.played,
            left: self.lines.len(),
            can_go_back: !self.history.is_empty(),
        })
    }
}
