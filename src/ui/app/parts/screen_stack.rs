//! The screens that are open over the map.

use crate::ui::state::time::Millis;
use crate::ui::widgets::intent::{Intent, Screen};
use crate::ui::widgets::text_field::TextField;

pub struct OpenScreen {
    pub screen: Screen,
    /// The selected row, or the subpage of a screen that has only text.
    pub cursor: usize,
    pub opened_at: Millis,
}

/// The last screen is on top, and takes the input.
#[derive(Default)]
pub struct ScreenStack {
    open: Vec<OpenScreen>,
    /// The text field whose text is being acted on. It is opened again if that text is rejected.
    pub submitted_field: Option<TextField<Intent>>,
}

impl ScreenStack {
    pub fn push(&mut self, screen: OpenScreen) {
        self.open.push(screen);
    }

    pub fn pop(&mut self) -> Option<Screen> {
        self.open.pop().map(|open| open.screen)
    }

    pub fn clear(&mut self) {
        self.open.clear();
    }

    pub fn retain(&mut self, keep: impl Fn(&Screen) -> bool) {
        self.open.retain(|open| keep(&open.screen));
    }

    pub fn len(&self) -> usize {
        self.open.len()
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    /// From the bottom to the top.
    pub fn iter(&self) -> impl Iterator<Item = &Screen> {
        self.open.iter().map(|open| &open.screen)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.open.iter_mut().map(|open| &mut open.screen)
    }

    pub fn top(&self) -> Option<&OpenScreen> {
        self.open.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut OpenScreen> {
        self.open.last_mut()
    }

    pub fn top_screen(&self) -> Option<&Screen> {
        self.top().map(|open| &open.screen)
    }

    /// Moves the cursor of the top screen.
    pub fn set_cursor(&mut self, cursor: usize) {
        if let Some(open) = self.top_mut() {
            open.cursor = cursor;
        }
    }

    /// The top screen, if it is a text field.
    pub fn text_field(&mut self) -> Option<&mut TextField<Intent>> {
        if let Screen::Field(field) = &mut self.top_mut()?.screen { Some(field) } else { None }
    }

    pub fn is_at_title(&self) -> bool {
        self.iter().any(|screen| *screen == Screen::Title)
    }
}
