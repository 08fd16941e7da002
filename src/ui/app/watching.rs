//! Playing a script or a replay, with pause, step and speed. A replay has a game of its own, which is thrown away.

use std::collections::VecDeque;

use super::waiting::Errand;
use super::{App, Input, Open};
use crate::content::Control;
use crate::game::Game;
use crate::session::{Line, Script, ScriptError, Session, Setup};
use crate::ui::hud::Transport;
use crate::ui::intent::{Intent, Screen};
use crate::ui::log::Log;
use crate::ui::playback::{Millis, Playback};
use crate::ui::view::say;

/// In percent.
const SPEEDS: [u32; 6] = [50, 100, 200, 400, 800, 1600];
/// How many lines can be stepped back.
const REWIND: usize = 500;

pub struct Viewer {
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    played: usize,
    /// The latest lines, each with the game before it.
    behind: VecDeque<(Game, Line)>,
    /// When the next line may be sent, so that each can be seen even with no animation.
    due: Millis,
    /// While a replay plays: the player's own game, and the screens and messages to go back to.
    home: Option<Box<(Session, Vec<Open>, Log)>>,
}

impl Default for Viewer {
    fn default() -> Self {
        Self { is_paused: false, speed: 1, played: 0, behind: VecDeque::new(), due: 0, home: None }
    }
}

impl App {
    /// Plays a script as time passes, with its animations.
    pub fn play(&mut self, script: Script) {
        self.screens.retain(|open| open.screen != Screen::Title);
        (self.script, self.teaching, self.is_stale) = (script.lines.into(), None, true);
    }

    /// Ends a script, or leaves a replay for the player's own game.
    pub fn stop_watching(&mut self) {
        self.script.clear();
        (self.waiting, self.is_stale) = (None, true);
        if let Some(home) = std::mem::take(&mut self.viewer).home {
            (self.session, self.screens, self.log) = *home;
            self.cut_to_game();
        }
        self.review_lesson();
    }

    pub(super) fn is_watching(&self) -> bool {
        !self.script.is_empty() || self.viewer.home.is_some()
    }

    /// Whether lines are being played now.
    pub(super) fn is_running(&self) -> bool {
        !self.script.is_empty() && !self.viewer.is_paused
    }

    /// How much of the animations' time passes in some real time.
    pub(super) fn sped(&self, time: Millis) -> Millis {
        if self.is_watching() { time * Millis::from(SPEEDS[self.viewer.speed]) / 100 } else { time }
    }

    pub(super) fn transport(&self) -> Option<Transport> {
        let Viewer { is_paused, speed, played, ref behind, .. } = self.viewer;
        let (speed, left, can_go_back) = (SPEEDS[speed], self.script.len(), !behind.is_empty());
        self.is_watching().then_some(Transport { is_paused, speed, played, left, can_go_back })
    }

    pub(super) fn watch_replay(&mut self, number: u32) {
        let opened = self.session.replay(number).map_err(|error| error.to_string()).and_then(|script| {
            let session = Session::with_data(self.session.game().data().clone(), Setup::default());
            Ok((script, session.map_err(|error| error.to_string())?))
        });
        match opened {
            Ok((script, session)) => {
                let session = std::mem::replace(&mut self.session, session);
                let home = (session, std::mem::take(&mut self.screens), std::mem::take(&mut self.log));
                self.viewer = Viewer { home: Some(home.into()), ..Viewer::default() };
                self.cut_to_game();
                self.play(script);
            }
            Err(why) => self.open(Screen::Notice(say!(self.view(), "replay.unreadable"), why)),
        }
    }

    fn cut_to_game(&mut self) {
        let clock = self.playback.clock;
        self.playback = Playback::new(self.session.game());
        self.playback.clock = clock;
    }

    /// Goes on once the last line has played out and what it opened has been read.
    pub(super) fn run_script(&mut self) -> Result<(), ScriptError> {
        let (time, clock) = (self.given_look.time, self.playback.clock);
        let is_due = match self.screens.last() {
            Some(open) => {
                clock >= open.since + Millis::from(time.read / if open.screen.is_speech() { 1 } else { 4 })
            }
            None => !self.playback.is_playing() && clock >= self.viewer.due,
        };
        let is_speech = self.screens.last().is_some_and(|open| open.screen.is_speech());
        let goes_on = self.is_running() || is_speech && self.is_watching() && !self.viewer.is_paused;
        if goes_on && is_due && self.waiting.is_none() { self.next_in_script() } else { Ok(()) }
    }

    /// Closes what the last line opened, or else sends the next.
    pub(super) fn next_in_script(&mut self) -> Result<(), ScriptError> {
        self.is_stale = true;
        if self.screens.pop().is_none()
            && !self.playback.is_playing()
            && self.script.front().cloned().is_some_and(|line| !self.wait_for(&line.command, Errand::Line))
        {
            self.send_line()?;
        }
        Ok(())
    }

    /// A refused line ends a script with an error. A replay only stops there.
    pub(super) fn send_line(&mut self) -> Result<(), ScriptError> {
        let Some(line) = self.script.pop_front() else { return Ok(()) };
        let before =
            self.session.game().run().and(self.viewer.home.as_ref()).map(|_| self.session.game().clone());
        match self.session.send_line(&line) {
            Ok(events) => {
                let pause = if events.is_empty() { 0 } else { self.given_look.time.step.into() };
                (self.viewer.played, self.viewer.due) = (self.viewer.played + 1, self.playback.clock + pause);
                self.show(&line.command, events);
                self.viewer.behind.extend(before.map(|game| (game, line)));
                self.viewer.behind.drain(..self.viewer.behind.len().saturating_sub(REWIND));
            }
            Err(error) if self.viewer.home.is_some() => {
                self.script.clear();
                self.open(Screen::Notice(say!(self.view(), "replay.diverged"), error.to_string()));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub(super) fn watch_input(&mut self, input: &Input) {
        self.refresh();
        let control = match *input {
            Input::Press(key) => self.art.look.control(key),
            Input::Shortcut(control) => Some(control),
            Input::Cancel => Some(Control::Menu),
            Input::Click(point) => match self.frame.intent_at(point) {
                Some(&Intent::Control(control)) => Some(control),
                _ => None,
            },
            _ => None,
        };
        if let (&Input::Press(key), Some(way @ (Control::Left | Control::Right))) = (input, control) {
            self.hold(key, way);
        }
        control.into_iter().for_each(|control| self.watch_control(control));
    }

    pub(super) fn watch_control(&mut self, control: Control) {
        let viewer = &mut self.viewer;
        match control {
            Control::Menu => self.stop_watching(),
            Control::Confirm if self.script.is_empty() && !self.playback.is_playing() => self.stop_watching(),
            Control::Confirm => viewer.is_paused ^= true,
            Control::Up => viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1),
            Control::Down => viewer.speed = viewer.speed.saturating_sub(1),
            Control::Right | Control::Redo if !self.script.is_empty() => {
                viewer.is_paused = true;
                self.advance(true);
                self.screens.pop_if(|open| !open.screen.is_speech());
                self.script_fault = self.next_in_script().err();
            }
            Control::Left | Control::Undo => {
                let Some((game, line)) = viewer.behind.pop_back() else { return };
                (viewer.is_paused, viewer.played) = (true, viewer.played - 1);
                self.session.rewind(game);
                self.script.push_front(line);
                self.screens.clear();
                self.log = Log::default();
                self.cut_to_game();
            }
            Control::FullScreen => self.toggle_full_screen(),
            _ => {}
        }
    }
}
