//! Input while a text field is on top.

use super::App;
use crate::content::{Control, Key};
use crate::grid::{Dir, Pos};
use crate::ui::field::{Complaint, Stroke, TextField};
use crate::ui::gfx::Rect;
use crate::ui::intent::{Intent, Screen};
use crate::ui::pages::field::SHORTCUTS;

impl App {
    /// Where the caret is, while a text field is open. Only then may the system's text input be on.
    pub fn caret(&mut self) -> Option<Rect> {
        self.field()?;
        self.refresh();
        self.paging.caret
    }

    /// Says how to read the system's clipboard.
    pub fn set_clipboard(&mut self, read: impl Fn() -> String + 'static) {
        self.clipboard = Box::new(read);
    }

    pub(super) fn field(&mut self) -> Option<&mut TextField> {
        match &mut self.screens.last_mut()?.screen {
            Screen::Field(field) => Some(field),
            _ => None,
        }
    }

    /// While a field's intent is being obeyed: brings the field back, with the reason.
    pub(super) fn refuse_text(&mut self, why: String) {
        if let Some(mut field) = self.finished_field.take() {
            field.complaint = Some(Complaint::Words(why));
            self.open(Screen::Field(field));
        }
    }

    /// Says whether the key was the field's. On a keyboard all are, whatever they are bound to.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        let Some(field) = self.field() else { return false };
        let stroke = match key {
            _ if key.is_button() => {
                let is_steering = self.art.look.control(key).is_some_and(|control| {
                    control == Control::Confirm || control == Control::Menu && key != Key::Start
                });
                let Some(&(_, stroke)) = SHORTCUTS.iter().find(|&&(button, _)| button == key && !is_steering)
                else {
                    return false;
                };
                stroke
            }
            // These keys are the input method's.
            _ if !field.composing.is_empty() => return true,
            Key::Backspace => Stroke::Erase,
            Key::Delete => Stroke::Delete,
            Key::Left => Stroke::Left,
            Key::Right => Stroke::Right,
            Key::Home => Stroke::Home,
            Key::End => Stroke::End,
            Key::Return | Key::PadEnter => Stroke::Done,
            Key::Escape => {
                self.obey(Intent::Back);
                return true;
            }
            _ => return true,
        };
        self.strike(stroke);
        true
    }

    /// A controller moves among the keys on the screen.
    pub(super) fn field_control(&mut self, control: Control, dir: Option<Dir>) {
        let Some(field) = self.field() else { return };
        match (control, dir.map(|dir| Pos::new(0, 0).step(dir))) {
            (_, Some(way)) => field.step(way.x.into(), way.y.into()),
            (Control::Confirm, _) => {
                let stroke = field.keys()[field.focus.0][field.focus.1];
                self.strike(stroke);
            }
            (Control::Menu, _) => self.obey(Intent::Back),
            _ => {}
        }
    }

    pub(super) fn strike(&mut self, stroke: Stroke) {
        let pasted = (stroke == Stroke::Paste).then(&self.clipboard);
        let Some(field) = self.field() else { return };
        match pasted {
            Some(text) if text.is_empty() => field.complaint = Some(Complaint::NothingToPaste),
            Some(text) => field.insert(&text),
            None if stroke == Stroke::Done => {
                let intent = field.finished();
                self.finished_field = Some(field.clone());
                self.screens.pop();
                self.obey(intent);
                self.finished_field = None;
            }
            None => field.strike(stroke),
        }
    }
}
