//! Keys and clicks, turned into intents. None is dropped: it cuts short whatever is still moving.

use super::{App, Mode};
use crate::content::{Control, Key};
use crate::game::{Command, Denial};
use crate::grid::Dir;
use crate::rules::Action;
use crate::ui::field::Stroke;
use crate::ui::gfx::Point;
use crate::ui::intent::{Intent, SLOTS, Screen, diagonal};
use crate::ui::pages::Dial;
use crate::ui::playback::Millis;
use crate::ui::prompt::Device;
use crate::ui::view::say;

/// What a window passes on. Points are in the game's own pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key or a controller's button went down. The interface does its own repeating.
    Press(Key),
    Release(Key),
    /// The mouse moved, or with `None` left the window.
    Point(Option<Point>),
    Click(Point),
    /// The other mouse button: back, or the menu.
    Cancel,
    /// Notches of the wheel, downwards.
    Scroll(i32),
    /// A control by a way that cannot be rebound, such as Alt+Enter.
    Shortcut(Control),
    /// Typed text, for the open text field.
    Text(String),
    /// What an input method has put together so far.
    Composing(String),
    Paste,
}

fn direction(control: Control) -> Option<Dir> {
    Dir::ALL.into_iter().find(|dir| dir.name() == control.name())
}

fn is_a_way(control: Control) -> bool {
    direction(control).is_some() || diagonal(control).is_some()
}

/// The keys that are down and repeat.
#[derive(Default)]
pub(super) struct Held {
    /// The latest is last.
    pub keys: Vec<Key>,
    /// When that one next counts.
    pub due: Millis,
}

impl App {
    pub fn input(&mut self, input: Input) {
        self.touched = self.playback.clock;
        self.device = match input {
            Input::Press(key) => Device::of(key),
            Input::Click(_) | Input::Cancel | Input::Scroll(_) => Device::Mouse,
            _ => self.device,
        };
        if self.put_by(&input) {
            return;
        }
        match input {
            Input::Release(key) => return self.held.keys.retain(|&held| held != key),
            Input::Point(pointer) => self.point(pointer),
            Input::Shortcut(Control::FullScreen) => self.toggle_full_screen(),
            _ if self.is_watching() => self.watch_input(&input),
            Input::Press(key) => self.press(key),
            Input::Click(point) => self.click(point),
            Input::Cancel => {
                self.hurry();
                self.control(Control::Menu);
            }
            Input::Shortcut(control) => {
                self.hurry();
                self.control(control);
            }
            Input::Text(text) => self.field().into_iter().for_each(|field| field.insert(&text)),
            Input::Composing(text) => {
                self.field().into_iter().for_each(|field| field.composing.clone_from(&text))
            }
            Input::Paste => self.strike(Stroke::Paste),
            Input::Scroll(notches) => {
                self.refresh();
                if let Some(open) = self.screens.last_mut() {
                    open.cursor = open
                        .cursor
                        .saturating_add_signed(notches as isize)
                        .min(self.paging.count.saturating_sub(1));
                }
            }
        }
        self.is_stale = true;
    }

    /// Ends what is moving, and says whether the player is still looking at the same floor and screen.
    fn hurry(&mut self) -> bool {
        let scene = |app: &Self| {
            (
                app.screens.len(),
                app.playback.world.at.floor,
                std::sync::Arc::as_ptr(&app.playback.level.layout),
            )
        };
        let before = scene(self);
        self.advance(true);
        before == scene(self)
    }

    fn point(&mut self, pointer: Option<Point>) {
        self.pointer = pointer;
        if let Mode::Look(_) = self.mode {
            self.mode = Mode::Walk;
        }
        if !self.screens.is_empty() {
            self.refresh();
        }
        if let Some((open, &Intent::Row(row))) =
            self.screens.last_mut().zip(pointer.and_then(|at| self.frame.intent_at(at)))
        {
            open.cursor = row;
        }
    }

    fn click(&mut self, point: Point) {
        self.refresh();
        let intent = self.frame.intent_at(point).cloned().or_else(|| self.cell_at(point).map(Intent::Cell));
        self.pointer = Some(point);
        // A click means the cell that was on show. On another floor it would mean something else.
        if self.hurry()
            && let Some(intent) = intent
        {
            self.obey(intent);
        }
    }

    fn press(&mut self, key: Key) {
        self.pointer = None;
        self.hurry();
        if self.rebind(key) || self.type_key(key) {
            return;
        }
        if let (Some(Screen::Question), Some(digit @ 1..)) =
            (self.screens.last().map(|open| &open.screen), key.digit())
        {
            return self.obey(Intent::Row(usize::from(digit) - 1));
        }
        let Some(control) = self.art.look.control(key) else { return };
        if is_a_way(control) || matches!(control, Control::Undo | Control::Redo) {
            self.hold(key, control);
        }
        self.control(control);
    }

    fn walks(&self, control: Control) -> bool {
        is_a_way(control)
            && self.screens.is_empty()
            && !self.is_watching()
            && matches!(self.mode, Mode::Walk | Mode::TileMap)
    }

    /// Starts repeating a key.
    pub(super) fn hold(&mut self, key: Key, control: Control) {
        let time = self.art.look.time;
        self.held.keys.retain(|&held| held != key);
        self.held.keys.push(key);
        self.held.due =
            self.playback.clock + Millis::from(if self.walks(control) { time.tap } else { time.hold });
    }

    /// A held key takes each step from the moment that the last one ended, `overrun` ago, so the pace is even.
    pub(super) fn repeat_held(&mut self, overrun: Millis) {
        let (clock, time) = (self.playback.clock, self.art.look.time);
        let is_busy = self.waiting.is_some() || self.screens.is_empty() && self.playback.is_playing();
        let Some(late) = clock.checked_sub(self.held.due).filter(|_| !is_busy) else { return };
        let Some(control) = self.held.keys.last().and_then(|&key| self.art.look.control(key)) else { return };
        self.playback.head_start = overrun.min(late).min((time.step / 2).into());
        self.control(control);
        self.playback.head_start = 0;
        let gap = Millis::from(if self.walks(control) { time.tap } else { time.repeat });
        let is_paced = self.screens.is_empty() && self.playback.is_playing();
        self.held.due = clock + if is_paced { 0 } else { gap - late.min(gap / 2) };
        self.is_stale = true;
    }

    pub(super) fn control(&mut self, control: Control) {
        let is_typing = self.field().is_some();
        match (self.mode, direction(control)) {
            _ if control == Control::FullScreen => self.toggle_full_screen(),
            _ if self.is_watching() => self.watch_control(control),
            (_, dir) if is_typing => self.field_control(control, dir),
            _ if matches!(control, Control::Undo | Control::Redo) && self.is_in_conversation() => {
                self.undo_or_redo_in_conversation(control)
            }
            _ if !self.screens.is_empty() => self.page_control(control),
            (Mode::TileMap, None)
                if matches!(control, Control::Menu | Control::Floors | Control::Confirm) =>
            {
                self.mode = Mode::Walk
            }
            (Mode::Explore, _) => self.stop_exploring(),
            (Mode::Walk | Mode::TileMap, Some(dir)) => {
                self.playback.facing = dir;
                self.attempt(Action::Move(dir));
            }
            (Mode::Look(pos), Some(dir)) => {
                let next = self.playback.world.at.at(pos.step(dir));
                self.mode =
                    Mode::Look(if self.playback.level.layout.contains(next) { next.pos } else { pos });
            }
            (Mode::Aim(tool), Some(dir)) => self.obey(Intent::Send(tool.action(Some(dir)).into())),
            (Mode::Look(pos), None) if control == Control::Confirm => self.obey(Intent::Cell(pos)),
            (Mode::Look(_) | Mode::Aim(_), None) if matches!(control, Control::Menu | Control::Look) => {
                self.mode = Mode::Walk
            }
            (_, None) => {
                self.mode = Mode::Walk;
                self.study_control(control);
                if !self.cave_control(control) {
                    self.map_control(control);
                }
            }
        }
    }

    /// Whether all that is open is speech, a question, a shop or a choice that a move in a tower brought up.
    fn is_in_conversation(&self) -> bool {
        let is_from_move = |screen: &Screen| {
            matches!(
                screen,
                Screen::Talk { .. }
                    | Screen::Question
                    | Screen::Shop(_)
                    | Screen::OneOf(_)
                    | Screen::Depart(_)
            )
        };
        self.session.game().run().is_some_and(|run| !run.is_cave())
            && !self.screens.is_empty()
            && self.screens.iter().all(|open| is_from_move(&open.screen))
    }

    /// Ends the conversation first, unless there is nothing to undo or redo. What was still to be said goes to the log.
    fn undo_or_redo_in_conversation(&mut self, control: Control) {
        let Some(history) = self.session.game().run().map(|run| &run.history) else { return };
        let (command, is_possible) = match control {
            Control::Undo => (Command::Undo, history.can_undo()),
            _ => (Command::Redo, history.can_redo()),
        };
        if is_possible {
            while self.playback.is_playing() {
                self.screens.clear();
                self.advance(true);
            }
            self.screens.clear();
            self.study_control(control);
        }
        self.send(&command);
    }

    fn map_control(&mut self, control: Control) {
        let (view, world) = (self.view(), &self.playback.world);
        let (floor, here) = (view.level.layout.number(world.at.floor), world.at.pos);
        let screen = match control {
            Control::Menu => Screen::Menu,
            Control::Bag => Screen::Bag,
            Control::Help => Screen::Help,
            Control::Messages => Screen::Messages,
            Control::Look => return self.mode = Mode::Look(here),
            Control::Confirm => return self.confirm(),
            _ if diagonal(control).is_some() => return self.complain(say!(view, "refuse.no-diagonal")),
            _ if view.is_village() => return self.complain(view.denial_words(&Denial::NotInTower)),
            Control::Book => Screen::Book,
            Control::Floors => Screen::Floors,
            Control::FloorUp => return self.attempt(Action::Floor(floor.saturating_add(1))),
            Control::FloorDown => return self.attempt(Action::Floor(floor.saturating_sub(1))),
            Control::Hint => return self.hint(),
            Control::Explore => return self.send(&Command::Explore),
            Control::Undo => return self.send(&Command::Undo),
            Control::Redo => return self.send(&Command::Redo),
            Control::Restart => return self.send(&Command::Restart),
            _ => {
                let slot = SLOTS.into_iter().position(|slot| slot == control);
                return match slot.and_then(|slot| self.hotkeys.tool(slot)) {
                    Some(tool) => self.obey(Intent::Wield(tool)),
                    None => self.complain(say!(view, "refuse.empty-slot")),
                };
            }
        };
        self.open(screen);
    }

    fn page_control(&mut self, control: Control) {
        self.refresh();
        let (paging, Some(open)) = (&self.paging, self.screens.last_mut()) else { return };
        let (count, cursor) = (paging.count.max(1), open.cursor.min(paging.count.saturating_sub(1)));
        let (is_text, last) = (paging.intents.is_empty(), count - 1);
        let closes = matches!(
            (control, &open.screen),
            (Control::Book, Screen::Book)
                | (Control::Floors, Screen::Floors)
                | (Control::Bag, Screen::Bag)
                | (Control::Help, Screen::Help)
                | (Control::Messages, Screen::Messages)
        );
        if let (Some(&Some(Intent::Dial(dial, _))), Control::Left | Control::Right) =
            (paging.intents.get(cursor), control)
        {
            // Only a volume is worth holding a key on.
            self.held.keys.retain(|_| matches!(dial, Dial::Music | Dial::Effects));
            return self.dial(dial, if control == Control::Left { -1 } else { 1 });
        }
        open.cursor = match control {
            Control::Up if cursor == 0 && !is_text => last,
            Control::Down if cursor == last && !is_text => 0,
            Control::Up => cursor.saturating_sub(1),
            Control::Down => (cursor + 1).min(last),
            Control::Left | Control::FloorUp if paging.across < count => cursor.saturating_sub(paging.across),
            Control::Right | Control::FloorDown if paging.across < count => {
                (cursor + paging.across).min(last)
            }
            Control::Confirm if !is_text => return self.obey(Intent::Row(cursor)),
            Control::Confirm if cursor < last => cursor + 1,
            Control::Menu if open.screen == Screen::Title => cursor,
            _ if closes || matches!(control, Control::Confirm | Control::Menu) => {
                return self.obey(Intent::Back);
            }
            _ => cursor,
        };
    }
}
