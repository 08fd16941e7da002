//! Carrying out intents. Everything that changes the game goes to the session as a command.

use super::waiting::Errand;
use super::{App, Mode};
use crate::content::Occasion;
use crate::game::{Command, Denial, GameEvent};
use crate::grid::Pos;
use crate::rules::{self, Action, Event, Outcome, Refusal, Role};
use crate::session::{Advice, SendError};
use crate::ui::intent::{Intent, Screen, Tool};
use crate::ui::view::say;

impl App {
    pub(super) fn obey(&mut self, intent: Intent) {
        self.is_stale = true;
        match intent {
            Intent::Control(control) => self.control(control),
            Intent::Cell(pos) => self.go(pos),
            Intent::Row(row) => self.choose(row),
            Intent::Turn(row) => self.screens.last_mut().into_iter().for_each(|open| open.cursor = row),
            Intent::Open(screen) => self.open(screen),
            Intent::Become(screen) => {
                self.screens.last_mut().into_iter().for_each(|open| open.screen = screen.clone())
            }
            Intent::Back => {
                self.screens.pop();
                self.advance(false);
            }
            Intent::Resume => {
                self.screens.clear();
                self.reopen_question();
            }
            Intent::Send(command) => {
                self.screens.clear();
                self.mode = Mode::Walk;
                self.send(&command);
            }
            Intent::SendHere(command) => self.send(&command),
            Intent::Wield(tool) => self.wield(tool),
            Intent::Seed(digits) => self.take_seed(&digits),
            Intent::Dial(dial, way) => self.dial(dial, way),
            Intent::DismissLesson => self.dismiss_lesson(),
            Intent::SkipLessons => {
                self.screens.clear();
                self.change_settings(|settings| settings.lessons = false);
            }
            Intent::Replays => match self.session.replays() {
                Ok(recordings) => self.open(Screen::Replays(recordings)),
                Err(error) => self.open(Screen::Notice(say!(self.view(), "replay.title"), error.to_string())),
            },
            Intent::Watch(number) => self.watch_replay(number),
            Intent::ResetBindings(device) => self.reset_bindings(device),
            Intent::Strike(stroke) => self.strike(stroke),
            Intent::Saves(intent) => self.obey_saves(intent),
            Intent::NewGame => {
                self.screens.clear();
                let started = self.session.new_game();
                self.show_or_complain(&Command::Wait, started);
            }
            Intent::Quit => match self.session.close() {
                Ok(()) => self.has_quit = true,
                Err(error) => self.failed_save = Some(error.to_string()),
            },
        }
    }

    fn take_seed(&mut self, digits: &str) {
        let Ok(chosen) = (!digits.is_empty()).then(|| digits.parse()).transpose() else {
            return self.refuse_text(say!(self.view(), "door.seed-too-large", n = u64::MAX));
        };
        if let Some(open) = self.screens.last_mut()
            && let Screen::Door { seed, .. } = &mut open.screen
        {
            (*seed, open.cursor) = (chosen, 0);
        }
    }

    fn choose(&mut self, row: usize) {
        self.refresh();
        let intent = self.paging.intents.get(row).cloned();
        if let Some(open) = self.screens.last_mut().filter(|_| intent.is_some()) {
            open.cursor = row;
        }
        if let Some(intent) = intent.flatten() {
            // A row that stands for a key works as that key does on the map.
            if let Intent::Control(_) = intent {
                self.screens.clear();
            }
            self.obey(intent);
        }
    }

    fn go(&mut self, pos: Pos) {
        let Mode::Aim(tool) = std::mem::take(&mut self.mode) else { return self.attempt(Action::Goto(pos)) };
        let aimed = tool
            .targets(&self.playback.level, &self.playback.world)
            .into_iter()
            .find(|&(_, target)| target == pos);
        aimed.into_iter().for_each(|(dir, _)| self.send(&tool.action(Some(dir)).into()));
    }

    /// A tool that acts on a cell is always aimed, so that the player sees which.
    fn wield(&mut self, tool: Tool) {
        self.screens.clear();
        let (level, world) = (&self.playback.level, &self.playback.world);
        if tool.refusal(level, world).is_some() || tool.targets(level, world).is_empty() {
            self.send(&tool.action(None).into());
        } else {
            self.mode = Mode::Aim(tool);
        }
    }

    /// Takes a hint's step, meets whoever is faced, or closes a lesson.
    pub(super) fn confirm(&mut self) {
        let (level, world, facing) = (&self.playback.level, &self.playback.world, self.playback.facing);
        let is_met = |entity| matches!(level.role(entity), Role::Npc(_) | Role::Shop(_) | Role::Tower(_));
        match self.session.advice() {
            Some(&Advice::Winnable { next: Some(next), .. }) => self.attempt(next),
            _ if world.asking.is_some() => self.reopen_question(),
            _ if level.entities_at(world, world.at.at(world.at.pos.step(facing))).any(is_met) => {
                self.attempt(Action::Move(facing))
            }
            _ => self.dismiss_lesson(),
        }
    }

    /// The verdict is free. Where the next step would cost a medal, it takes a second press and a question.
    pub(super) fn hint(&mut self) {
        let is_for_medal = self.session.game().run().is_some_and(|run| run.is_for_medal() && !run.practice);
        match self.session.advice() {
            _ if !is_for_medal => self.send(&Command::Hint),
            Some(Advice::Winnable { .. }) => self.open(Screen::TakeHint),
            _ => self.session.ask_verdict(),
        }
    }

    /// Sends an action, unless it is one to ask about first.
    pub(super) fn attempt(&mut self, action: Action) {
        let (level, mut after, mut events) = (&self.playback.level, self.playback.world.clone(), Vec::new());
        let is_allowed = rules::act(level, &mut after, action, Some(&mut events)).is_ok();
        let chosen = events.iter().find_map(|event| match *event {
            Event::PickedUp(entity) if matches!(level.role(entity), Role::Item { one_of: true, .. }) => {
                Some(entity)
            }
            _ => None,
        });
        let departs = after.outcome.is_some_and(|outcome| outcome != Outcome::Lost)
            && level.layout.is_way_out(after.at);
        match chosen {
            Some(entity) if is_allowed => self.open(Screen::OneOf(entity)),
            _ if is_allowed && departs => self.open(Screen::Depart(action)),
            _ => self.send(&action.into()),
        }
    }

    pub(super) fn send(&mut self, command: &Command) {
        if !self.wait_for(command, Errand::Player) {
            self.send_now(command);
        }
    }

    pub(super) fn send_now(&mut self, command: &Command) {
        let sent = self.session.send(command);
        self.show_or_complain(command, sent);
    }

    fn show_or_complain(&mut self, command: &Command, sent: Result<Vec<GameEvent>, SendError>) {
        let view = self.view();
        let words = match sent {
            Ok(events) => return self.show(command, events),
            // Walking into a wall explains itself.
            Err(SendError::Denied(Denial::Rule(Refusal::Blocked)))
                if matches!(command, Command::Act(Action::Move(_))) =>
            {
                return;
            }
            Err(SendError::Denied(denial)) => view.denial_words(&denial),
            Err(SendError::Save(error)) => view.save_error_words(&error),
            Err(other) => other.to_string(),
        };
        self.complain(words);
    }

    pub(super) fn complain(&mut self, words: String) {
        self.playback.effects.sound(Occasion::Refuse);
        self.log.next_turn();
        self.log.add_once(words, self.art.look.color.warn, self.playback.clock);
        self.halt();
    }

    /// Stops a held key, and exploring.
    pub(super) fn halt(&mut self) {
        self.held.keys.clear();
        if self.mode == Mode::Explore {
            self.mode = Mode::Walk;
        }
    }

    pub(super) fn reopen_question(&mut self) {
        if self.screens.is_empty() && !self.playback.is_playing() && self.playback.world.asking.is_some() {
            self.open(Screen::Question);
        }
    }
}
