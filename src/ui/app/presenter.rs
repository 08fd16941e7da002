//! Sends commands to the session and shows what they did, as animations, log lines and screens.

use super::parts::input_state::{InputMode, InputState};
use super::parts::lessons::ActiveLesson;
use super::parts::loader::{CommandSource, Loader};
use super::parts::preferences::Preferences;
use super::parts::screen_stack::{OpenScreen, ScreenStack};
use super::parts::script_player::ScriptPlayer;
use crate::content::{Control, CueEvent, Timings};
use crate::game::{Command, Denial, GameEvent, HomeEvent};
use crate::rules::{Action, CaveEvent, Event, Refusal};
use crate::session::{SendError, Session};
use crate::settings::Settings;
use crate::ui::describe::occasions::{boss_met, hurts_hero, occasion_of};
use crate::ui::describe::words::cave::stop_words;
use crate::ui::describe::words::events::{floating_number, log_message};
use crate::ui::describe::words::refusals::denial_words;
use crate::ui::describe::words::saves::save_error_words;
use crate::ui::state::hotkeys::Hotkeys;
use crate::ui::state::log::Log;
use crate::ui::state::playback::Playback;
use crate::ui::state::queries::{alternatives, target_of, visited_floors};
use crate::ui::state::time::Millis;
use crate::ui::state::view::View;
use crate::ui::widgets::intent::{HomeScreen, Screen};
use crate::ui::widgets::text_field::FieldError;
use crate::xdata::Rgb;

/// The session, and all that the interface knows about it apart from the last frame.
pub struct Presenter {
    pub session: Session,
    pub preferences: Preferences,
    pub playback: Playback,
    pub screens: ScreenStack,
    pub input: InputState,
    pub log: Log,
    pub hotkeys: Hotkeys,
    pub lesson: Option<ActiveLesson>,
    pub script: ScriptPlayer,
    pub loader: Loader,
    pub status: Status,
}

#[derive(Default)]
pub struct Status {
    /// Something has changed since the last frame was built.
    pub needs_redraw: bool,
    /// Why the last save failed.
    pub save_error: Option<String>,
    /// Par's score for this segment, if the data has been edited since the segment began.
    pub par_after_reload: Option<i64>,
    pub has_quit: bool,
}

impl Presenter {
    pub fn new(session: Session, preferences: Preferences) -> Self {
        Self {
            playback: Playback::new(session.game()),
            session,
            preferences,
            screens: ScreenStack::default(),
            input: InputState::default(),
            log: Log::default(),
            hotkeys: Hotkeys::default(),
            lesson: None,
            script: ScriptPlayer::default(),
            loader: Loader::default(),
            status: Status { needs_redraw: true, ..Status::default() },
        }
    }

    pub fn view(&self) -> View<'_> {
        self.preferences.view(&self.session, &self.playback)
    }

    /// The frame that idle animations are at.
    pub fn idle_frame(&self) -> usize {
        self.playback.clock.checked_div(self.preferences.timings().idle.into()).unwrap_or(0) as usize
    }

    pub fn redraw(&mut self) {
        self.status.needs_redraw = true;
    }

    pub fn open(&mut self, screen: Screen) {
        let view = &self.view();
        let cursor = match screen {
            Screen::Floors => visited_floors(view).iter().position(|&floor| floor == view.world.at.floor),
            Screen::OneOf(entity) => alternatives(view, entity).position(|other| other == entity),
            _ => None,
        };
        self.screens.push(OpenScreen { screen, cursor: cursor.unwrap_or(0), opened_at: self.playback.clock });
        self.input.mode = InputMode::Walk;
        self.input.held_keys.clear();
        self.redraw();
    }

    /// Opens the question that the rules are waiting on, if nothing else is open or playing.
    pub fn reopen_question(&mut self) {
        if self.screens.is_empty() && !self.playback.is_playing() && self.playback.world.asking.is_some() {
            self.open(Screen::Question);
        }
    }

    /// Opens the text field that was just submitted again, with the reason why its text was rejected.
    pub fn reject_text(&mut self, why: String) {
        if let Some(mut field) = self.screens.submitted_field.take() {
            field.error = Some(FieldError::Words(why));
            self.open(Screen::Field(field));
        }
    }

    pub fn add_message(&mut self, (text, color): (String, Rgb)) {
        self.log.add(text, color, self.playback.clock);
    }

    /// Tells the player why something cannot be done, and stops the hero.
    pub fn refuse(&mut self, why: String) {
        self.playback.effects.sound(CueEvent::Refuse);
        self.log.next_turn();
        self.log.add_once(why, self.preferences.art.interface.color.warn, self.playback.clock);
        self.input.stop_moving();
    }

    /// Sends a command now, or once the floors that it needs have been generated.
    pub fn send(&mut self, command: &Command) {
        if !self.loader.start(&mut self.session, command, CommandSource::Player, self.playback.clock) {
            self.send_now(command);
        }
    }

    pub fn send_now(&mut self, command: &Command) {
        let result = self.session.send(command);
        self.show_result(command, result);
    }

    pub fn show_result(&mut self, command: &Command, result: Result<Vec<GameEvent>, SendError>) {
        let view = &self.view();
        let why = match result {
            Ok(events) => return self.show_events(command, events),
            // Walking into a wall needs no message.
            Err(SendError::Denied(Denial::Rule(Refusal::Blocked)))
                if matches!(command, Command::Act(Action::Move(_))) =>
            {
                return;
            }
            Err(SendError::Denied(denial)) => denial_words(view, &denial),
            Err(SendError::Save(error)) => save_error_words(view, &error),
            Err(other) => other.to_string(),
        };
        self.refuse(why);
    }

    /// Starts playing the events of a command.
    pub fn show_events(&mut self, command: &Command, events: Vec<GameEvent>) {
        self.playback.target =
            if let Command::Act(action) = *command { target_of(&self.view(), action) } else { None };
        let (time, clock) = (self.preferences.timings(), self.playback.clock);
        let step = match command {
            Command::ExploreFor(_) => time.explore,
            // A key's first step lasts until the key starts to repeat, so that the hero never stops between steps.
            _ if time.step > 0 && !self.input.held_keys.is_empty() => {
                time.step.max(self.input.next_repeat.saturating_sub(clock) as u32)
            }
            _ => time.step,
        };
        if self
            .lesson
            .as_mut()
            .is_some_and(|lesson| lesson.observe(self.session.game().data(), &events, clock, &time))
        {
            self.mark_lesson_seen();
        }
        self.playback.enqueue(events, &Timings { step, ..time });
        self.log.next_turn();
        self.redraw();
        self.play_due_events();
    }

    pub fn play_due_events(&mut self) {
        self.play_events(false);
    }

    /// Plays the remaining events at once, up to the next speech.
    pub fn skip_animations(&mut self) {
        self.play_events(true);
    }

    fn play_events(&mut self, skip: bool) {
        let (was_playing, time) = (self.playback.is_playing(), self.preferences.timings());
        while !self.screens.iter().any(Screen::is_speech)
            && let Some(event) = self.playback.next(self.session.game(), &time, skip)
        {
            self.redraw();
            self.start_effects(&event);
            self.report(&event);
            self.react(event);
        }
        self.hotkeys.update(&self.playback.level, &self.playback.world);
        if was_playing && !self.playback.is_playing() {
            self.redraw();
            self.reopen_question();
            self.choose_lesson();
        }
    }

    /// Starts an event's sound, particles and screen shake.
    fn start_effects(&mut self, event: &GameEvent) {
        let (view, time, clock) = (&self.view(), &self.preferences.timings(), self.playback.clock);
        let boss =
            boss_met(view, &self.playback, event).filter(|&boss| !self.playback.effects.has_introduced(boss));
        let occasions =
            [occasion_of(view, &self.playback, event), boss.map(|_| (CueEvent::Boss, view.world.at.pos))];
        // A tower's fight shows the hero's attack first, and its result halfway through.
        let delay = if let GameEvent::Rule(Event::Fought { .. }) = event { time.fight / 2 } else { 0 };
        let (effects, start) = (&mut self.playback.effects, clock + Millis::from(delay));
        for (occasion, pos) in occasions.into_iter().flatten() {
            if let Some(cue) =
                self.session.game().data().feedback.iter().find_map(|feedback| feedback.cue(occasion))
            {
                effects.add_cue(cue, pos, start, time);
            }
        }
        if let Some(boss) = boss {
            effects.introduce(boss, clock, time);
        }
        if hurts_hero(event) {
            effects.flash_hero(start, time);
        }
    }

    /// Shows an event's line in the log and its floating number.
    fn report(&mut self, event: &GameEvent) {
        let view = &self.view();
        let (message, number) = (log_message(view, event), floating_number(view, event));
        match (message, event) {
            (Some((text, color)), GameEvent::Undone | GameEvent::Redone) => {
                self.log.add_once(text, color, self.playback.clock)
            }
            (Some(message), _) => self.add_message(message),
            (None, _) => {}
        }
        if let Some((text, color)) = number {
            self.playback.add_floating_number(text, color, &self.preferences.timings());
        }
    }

    /// Opens the screen that an event calls for, or stops the hero.
    fn react(&mut self, event: GameEvent) {
        match event {
            GameEvent::Entered { .. } => self.hotkeys = Hotkeys::default(),
            GameEvent::Rule(Event::Cave(CaveEvent::Seen(_))) => {}
            GameEvent::Rule(Event::Cave(CaveEvent::Stopped(stop))) => {
                let (text, color) = stop_words(&self.view(), stop);
                self.log.add_once(text, color, self.playback.clock);
                self.input.stop_moving();
            }
            GameEvent::Rule(Event::Said { who, text }) => self.open(Screen::Talk { who, text }),
            GameEvent::Rule(Event::AtShop(entity)) => self.open(Screen::Shop(entity)),
            GameEvent::Rule(Event::AtTowerDoor(tower)) => self.open(Screen::Door { tower, seed: None }),
            GameEvent::Home(HomeEvent::Met(_)) => self.open(Screen::Home(HomeScreen::Encounter)),
            GameEvent::Home(HomeEvent::Stowed { first, .. })
                if matches!(self.screens.top_screen(), Some(Screen::Shop(_))) =>
            {
                self.open(Screen::Home(HomeScreen::NewPiece(first.id)))
            }
            GameEvent::RunEnded(result) => {
                self.log = Log::default();
                self.open(Screen::Result(result));
            }
            // A held key must not carry the hero on after stairs or a fight.
            GameEvent::Rule(Event::Jumped { .. } | Event::Fought { .. } | Event::Cave(_)) => {
                self.input.held_keys.clear()
            }
            GameEvent::LevelChanged => {
                self.input.held_keys.clear();
                self.status.par_after_reload = None;
            }
            _ => {}
        }
    }

    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let result = self.preferences.file.change(change);
        self.apply_settings();
        result
    }

    pub fn apply_settings(&mut self) {
        self.preferences.apply(self.session.game().data());
        self.choose_lesson();
        self.redraw();
    }

    pub fn choose_lesson(&mut self) {
        let settings = self.preferences.settings();
        let is_enabled = settings.lessons && !self.session.is_jump_in() && !self.script.is_active();
        self.lesson = is_enabled
            .then(|| ActiveLesson::choose(&self.view(), settings, self.lesson, self.playback.clock))
            .flatten();
    }

    pub fn dismiss_lesson(&mut self) {
        self.mark_lesson_seen();
        self.choose_lesson();
    }

    /// Dismisses the lesson on the screen if it teaches this control.
    pub fn dismiss_lesson_about(&mut self, control: Control) {
        let lesson = self.lesson.and_then(|lesson| self.session.game().data().get(lesson.id));
        if lesson.is_some_and(|lesson| lesson.control == Some(control)) {
            self.dismiss_lesson();
        }
    }

    fn mark_lesson_seen(&mut self) {
        if let Some(lesson) = self.lesson.take() {
            self.preferences.file.change(|settings| settings.lessons_seen.insert(lesson.id.to_string()));
        }
    }
}
