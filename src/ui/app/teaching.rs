//! Lessons: which one is due, what it points at, and when it has been learned.

use super::App;
use crate::content::{Control, LessonData, Subject, Venue};
use crate::game::GameEvent;
use crate::grid::Pos;
use crate::rules::{Action, Event, Role};
use crate::ui::intent::rehearse;
use crate::ui::playback::Millis;
use crate::ui::prompt::Device;
use crate::ui::view::View;
use crate::xdata::Id;

/// How many of the nearest entities a lesson tries to find a way to.
const TRIED: usize = 24;

/// The lesson on the screen.
#[derive(Clone, Copy)]
pub struct Teaching {
    lesson: Id<LessonData>,
    pub target: Option<Pos>,
    since: Millis,
    actions: u32,
}

impl App {
    /// Keeps the lesson on show while it is due, and else finds the next.
    pub(super) fn review_lesson(&mut self) {
        let (view, settings) = (self.view(), self.settings.get());
        let is_taught = settings.lessons && !self.session.is_jump_in() && !self.is_watching();
        let is_seen = |id: Id<LessonData>| settings.lessons_seen.contains(id.as_str());
        let is_open = |lesson: &&LessonData| {
            is_taught
                && lesson.place == view.venue()
                && !is_seen(lesson.id)
                && lesson.after.is_none_or(is_seen)
        };
        let shown = self.teaching.map(|teaching| teaching.lesson);
        let mut open: Vec<_> = view.data.lessons.iter().filter(is_open).collect();
        open.sort_by_key(|lesson| (Some(lesson.id) != shown, lesson.order));
        let due = open.into_iter().find_map(|lesson| match lesson.about {
            Some(subject) => Some((lesson.id, Some(view.nearest(subject, lesson)?))),
            None => Some((lesson.id, None)),
        });
        self.teaching = due.map(|(lesson, target)| match self.teaching.filter(|_| Some(lesson) == shown) {
            Some(old) => Teaching { target, ..old },
            None => Teaching { lesson, target, since: self.playback.clock, actions: 0 },
        });
    }

    /// Notes what a command did. A lesson whose subject went before it could be read comes up again.
    pub(super) fn study(&mut self, events: &[GameEvent]) {
        let Some((lesson, teaching)) = self.lesson().zip(self.teaching) else { return };
        let is_step = |event: &GameEvent| matches!(event, GameEvent::Rule(Event::Stepped { .. }));
        let actions = teaching.actions + u32::from(!events.iter().all(is_step));
        let is_done = events.iter().any(|event| match (event, lesson.about) {
            (GameEvent::Entered { .. }, _) => true,
            (GameEvent::Rule(Event::Fought { .. }), Some(Subject::Monster)) => true,
            (GameEvent::Rule(Event::Opened(_)), Some(Subject::Door)) => true,
            (GameEvent::Rule(Event::Arrived { first_time, .. }), Some(Subject::Stairs)) => *first_time,
            (GameEvent::Rule(Event::Got { item, .. }), Some(Subject::Item)) => {
                lesson.items.is_empty() || lesson.items.contains(item)
            }
            _ => false,
        });
        let is_read = self.playback.clock >= teaching.since + Millis::from(self.art.look.time.read / 4);
        if is_read && (is_done || actions >= lesson.patience) {
            self.end_lesson();
        } else {
            self.teaching =
                Some(Teaching { actions, target: teaching.target.filter(|_| !is_done), ..teaching });
        }
    }

    pub(super) fn study_control(&mut self, control: Control) {
        if self.lesson().is_some_and(|lesson| lesson.control == Some(control)) {
            self.dismiss_lesson();
        }
    }

    pub(super) fn dismiss_lesson(&mut self) {
        self.end_lesson();
        self.review_lesson();
    }

    fn end_lesson(&mut self) {
        if let Some(Teaching { lesson, .. }) = self.teaching.take() {
            self.settings.change(|settings| settings.lessons_seen.insert(lesson.to_string()));
        }
    }

    fn lesson(&self) -> Option<&LessonData> {
        self.session.game().data().get(self.teaching?.lesson)
    }

    /// The lesson on show, in words for the device in use.
    pub(super) fn lesson_words(&self) -> Option<String> {
        let (view, lesson) = (self.view(), self.lesson()?);
        let own = match self.device {
            Device::Keyboard => None,
            Device::Mouse => lesson.mouse.as_ref(),
            Device::Controller => lesson.controller.as_ref(),
        };
        let keys: Vec<_> =
            Control::ALL.iter().map(|&control| (control.name(), view.prompt(control))).collect();
        let values: Vec<_> = keys.iter().map(|(name, key)| (*name, key as _)).collect();
        Some(view.texts.format(view.texts.phrase(own.unwrap_or(&lesson.text)), &values))
    }
}

impl View<'_> {
    fn venue(&self) -> Venue {
        match self.game.run() {
            None => Venue::Village,
            Some(run) if run.layout.cloud => Venue::Cloud,
            Some(run) if run.is_cave() => Venue::Cave,
            Some(_) => Venue::Tower,
        }
    }

    /// The nearest entity that a lesson is about, of those that the hero can get to and deal with.
    fn nearest(&self, subject: Subject, lesson: &LessonData) -> Option<Pos> {
        let (level, world) = (self.level, self.world);
        let is_meant = |&entity: &usize| match (subject, level.role(entity)) {
            (Subject::Monster, Role::Monster(_)) | (Subject::Door, Role::Door(_)) => true,
            (Subject::Item, Role::Item { item, .. }) => {
                lesson.items.is_empty() || lesson.items.contains(item)
            }
            _ => false,
        };
        let entities = level
            .entities_on(world, world.at.floor)
            .filter(is_meant)
            .map(|entity| level.entity(entity).place.pos);
        let stairs = level.layout.floor(world.at.floor).exit.filter(|_| subject == Subject::Stairs);
        let mut cells: Vec<_> = entities.chain(stairs).collect();
        cells.sort_by_key(|pos| pos.x.abs_diff(world.at.pos.x) + pos.y.abs_diff(world.at.pos.y));
        cells.into_iter().take(TRIED).find(|&pos| rehearse(level, world, Action::Goto(pos)).is_ok())
    }
}
