//! What each control and key does while a screen is open. A function here may return an intent for its caller to carry out.

use crate::content::{Control, Key};
use crate::game::Command;
use crate::grid::Pos;
use crate::ui::app::presenter::Presenter;
use crate::ui::screens::layout::PageLayout;
use crate::ui::screens::text_field::SHORTCUTS;
use crate::ui::state::device::direction;
use crate::ui::widgets::intent::{Intent, Screen, Setting};
use crate::ui::widgets::text_field::{EditKey, TextField};

/// Moves the cursor of the top screen, chooses its row or closes it.
pub fn page_control(presenter: &mut Presenter, layout: &PageLayout, control: Control) -> Option<Intent> {
    let open = presenter.screens.top_mut()?;
    let (count, across) = (layout.count.max(1), layout.across);
    let (is_text, last) = (layout.intents.is_empty(), count - 1);
    let cursor = open.cursor.min(last);
    let is_own_key = matches!(
        (control, &open.screen),
        (Control::Book, Screen::Book)
            | (Control::Floors, Screen::Floors)
            | (Control::Bag, Screen::Bag)
            | (Control::Help, Screen::Help)
            | (Control::Messages, Screen::Messages)
    );
    if let (Some(&Some(Intent::Adjust(setting, _))), Control::Left | Control::Right) =
        (layout.intents.get(cursor), control)
    {
        // A held key repeats only on a volume.
        if !matches!(setting, Setting::Music | Setting::Effects) {
            presenter.input.held_keys.clear();
        }
        return Some(Intent::Adjust(setting, if control == Control::Left { -1 } else { 1 }));
    }
    open.cursor = match control {
        Control::Up if cursor == 0 && !is_text => last,
        Control::Down if cursor == last && !is_text => 0,
        Control::Up => cursor.saturating_sub(1),
        Control::Down => (cursor + 1).min(last),
        Control::Left | Control::FloorUp if across < count => cursor.saturating_sub(across),
        Control::Right | Control::FloorDown if across < count => (cursor + across).min(last),
        Control::Confirm if !is_text => return Some(Intent::Row(cursor)),
        Control::Confirm if cursor < last => cursor + 1,
        Control::Menu if open.screen == Screen::Title => cursor,
        _ if is_own_key || matches!(control, Control::Confirm | Control::Menu) => return Some(Intent::Back),
        _ => cursor,
    };
    None
}

/// Whether a control is an undo or a redo that reaches the game through the open screens. It does when a move
/// in a tower opened them all: speech, a question, a shop, a choice, or the result of a loss that can be undone.
pub fn is_undo_through_screens(presenter: &Presenter, control: Control) -> bool {
    let game = presenter.session.game();
    let is_from_move = |screen: &Screen| match screen {
        Screen::Talk { .. } | Screen::Question | Screen::Shop(_) | Screen::OneOf(_) | Screen::Depart(_) => {
            true
        }
        Screen::Result(_) => game.can_undo_loss(),
        _ => false,
    };
    let has_history = match game.run() {
        Some(run) => !run.is_cave() && matches!(control, Control::Undo | Control::Redo),
        None => game.can_undo_loss() && control == Control::Undo,
    };
    has_history && !presenter.screens.is_empty() && presenter.screens.iter().all(is_from_move)
}

/// Closes the screens first, unless there is nothing to undo or redo. Speech that was still to come goes to the log.
pub fn undo_through_screens(presenter: &mut Presenter, control: Control) {
    let game = presenter.session.game();
    let history = game.run().map(|run| &run.history);
    let (command, is_possible) = match control {
        Control::Undo => {
            (Command::Undo, game.can_undo_loss() || history.is_some_and(|history| history.can_undo()))
        }
        _ => (Command::Redo, history.is_some_and(|history| history.can_redo())),
    };
    if is_possible {
        while presenter.playback.is_playing() {
            presenter.screens.clear();
            presenter.skip_animations();
        }
        presenter.screens.clear();
        presenter.dismiss_lesson_about(control);
    }
    presenter.send(&command);
}

/// What a key means to a text field.
pub enum FieldKey {
    Intent(Intent),
    Ignored,
    /// A controller's button that acts as the control that it is bound to.
    Control,
}

/// A text field takes every key of the keyboard, whatever it is bound to.
pub fn field_key(field: &TextField<Intent>, key: Key, control: Option<Control>) -> FieldKey {
    let edit = match key {
        _ if key.is_button() => {
            let is_navigation =
                control == Some(Control::Confirm) || control == Some(Control::Menu) && key != Key::Start;
            match SHORTCUTS.iter().find(|&&(button, _)| button == key && !is_navigation) {
                Some(&(_, edit)) => edit,
                None => return FieldKey::Control,
            }
        }
        // While an input method is composing, the keys belong to it.
        _ if !field.composing.is_empty() => return FieldKey::Ignored,
        Key::Backspace => EditKey::Erase,
        Key::Delete => EditKey::Delete,
        Key::Left => EditKey::Left,
        Key::Right => EditKey::Right,
        Key::Home => EditKey::Home,
        Key::End => EditKey::End,
        Key::Return | Key::PadEnter => EditKey::Done,
        Key::Escape => return FieldKey::Intent(Intent::Back),
        _ => return FieldKey::Ignored,
    };
    FieldKey::Intent(Intent::Edit(edit))
}

/// A controller moves over the on-screen keyboard, and presses its keys.
pub fn field_control(field: &mut TextField<Intent>, control: Control) -> Option<Intent> {
    if let Some(dir) = direction(control) {
        let offset = Pos::new(0, 0).step(dir);
        field.move_focus(offset.x.into(), offset.y.into());
    }
    match control {
        Control::Confirm => Some(Intent::Edit(field.keys()[field.focus.0][field.focus.1])),
        Control::Menu => Some(Intent::Back),
        _ => None,
    }
}
