//! Lessons: which one to show, what it points at, and when the player has learned it.

use crate::content::{Control, Data, LessonData, PlaceKind, Subject, Timings};
use crate::game::GameEvent;
use crate::grid::Pos;
use crate::rules::{Action, EntityId, Event, Role};
use crate::settings::Settings;
use crate::ui::state::device::Device;
use crate::ui::state::queries::{known_entities, known_exit};
use crate::ui::state::time::Millis;
use crate::ui::state::tool::simulate;
use crate::ui::state::view::View;
use crate::xdata::Id;

/// A lesson looks for a path to at most this many of the nearest entities.
const MAX_TARGETS: usize = 24;

/// The lesson on the screen.
#[derive(Clone, Copy)]
pub struct ActiveLesson {
    pub id: Id<LessonData>,
    /// The cell that it points at.
    pub target: Option<Pos>,
    shown_at: Millis,
    /// How many commands, other than plain steps, the player has given since it appeared.
    actions: u32,
}

impl ActiveLesson {
    /// The lesson to show now. The `current` one stays for as long as it applies.
    pub fn choose(view: &View, settings: &Settings, current: Option<Self>, clock: Millis) -> Option<Self> {
        let is_seen = |id: Id<LessonData>| settings.lessons_seen.contains(id.as_str());
        let applies = |lesson: &&LessonData| {
            lesson.place == place_kind(view) && !is_seen(lesson.id) && lesson.after.is_none_or(is_seen)
        };
        let mut lessons: Vec<_> = view.data.lessons.iter().filter(applies).collect();
        lessons.sort_by_key(|lesson| (current.is_none_or(|current| current.id != lesson.id), lesson.order));
        let (id, target) = lessons.into_iter().find_map(|lesson| match lesson.about {
            Some(subject) => Some((lesson.id, Some(nearest_target(view, subject, lesson)?))),
            None => Some((lesson.id, None)),
        })?;
        Some(match current {
            Some(current) if current.id == id => Self { target, ..current },
            _ => Self { id, target, shown_at: clock, actions: 0 },
        })
    }

    /// Takes note of a command's events, and returns true if the lesson is now finished.
    /// It never finishes before the player has had time to read it.
    pub fn observe(&mut self, data: &Data, events: &[GameEvent], clock: Millis, time: &Timings) -> bool {
        let Some(lesson) = data.get(self.id) else { return false };
        let is_step = |event: &GameEvent| matches!(event, GameEvent::Rule(Event::Stepped { .. }));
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
        self.actions += u32::from(!events.iter().all(is_step));
        self.target = self.target.filter(|_| !is_done);
        let is_read = clock >= self.shown_at + Millis::from(time.read / 4);
        is_read && (is_done || self.actions >= lesson.patience)
    }

    /// The lesson's text, worded for the device in use.
    pub fn text(&self, view: &View) -> Option<String> {
        let lesson = view.data.get(self.id)?;
        let for_device = match view.device {
            Device::Keyboard => None,
            Device::Mouse => lesson.mouse.as_ref(),
            Device::Controller => lesson.controller.as_ref(),
        };
        let keys: Vec<_> =
            Control::ALL.iter().map(|&control| (control.name(), view.prompt(control))).collect();
        let values: Vec<_> = keys.iter().map(|(name, key)| (*name, key as _)).collect();
        Some(view.texts.format(view.texts.phrase(for_device.unwrap_or(&lesson.text)), &values))
    }
}

fn place_kind(view: &View) -> PlaceKind {
    match view.game.run() {
        None => PlaceKind::Village,
        Some(run) if run.layout.cloud => PlaceKind::Cloud,
        Some(run) if run.is_cave() => PlaceKind::Cave,
        Some(_) => PlaceKind::Tower,
    }
}

/// The nearest cell that a lesson is about, among those that the hero knows of and can go to.
fn nearest_target(view: &View, subject: Subject, lesson: &LessonData) -> Option<Pos> {
    let (level, world) = (view.level, view.world);
    let is_subject = |&(entity, _): &(EntityId, Pos)| match (subject, level.role(entity)) {
        (Subject::Monster, Role::Monster(_)) | (Subject::Door, Role::Door(_)) => true,
        (Subject::Item, Role::Item { item, .. }) => lesson.items.is_empty() || lesson.items.contains(item),
        _ => false,
    };
    let stairs = known_exit(view).filter(|_| subject == Subject::Stairs);
    let mut cells: Vec<_> =
        known_entities(view).filter(is_subject).map(|(_, pos)| pos).chain(stairs).collect();
    cells.sort_by_key(|pos| pos.x.abs_diff(world.at.pos.x) + pos.y.abs_diff(world.at.pos.y));
    cells.into_iter().take(MAX_TARGETS).find(|&pos| simulate(level, world, Action::Goto(pos)).is_ok())
}
