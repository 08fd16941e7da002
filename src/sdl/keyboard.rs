//! The keyboard and the mouse: SDL's events as the interface's inputs.

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;
use sporespire::content::{Control, Key};
use sporespire::ui::Input;
use sporespire::ui::gfx::Point;

const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD);
const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const COMMAND: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD);

/// While `is_typing`, keys repeat as the system repeats them.
pub fn input(event: &Event, is_typing: bool) -> Option<Input> {
    let key = |scancode: Scancode| Key::ALL.iter().copied().find(|&key| scancode_of(key) == Some(scancode));
    Some(match *event {
        Event::KeyDown { keycode, scancode, keymod, repeat, .. } => match keycode {
            Some(Keycode::RETURN) if keymod.intersects(ALT) && !repeat => {
                Input::Shortcut(Control::FullScreen)
            }
            Some(Keycode::V) if is_typing && keymod.intersects(COMMAND) && !keymod.intersects(ALT) => {
                Input::Paste
            }
            Some(Keycode::INSERT) if is_typing && keymod.intersects(SHIFT) => Input::Paste,
            // Alt-Tab and similar shortcuts belong to the desktop.
            _ if keymod.intersects(ALT) => return None,
            Some(Keycode::RETURN | Keycode::KP_ENTER | Keycode::ESCAPE) if repeat => return None,
            _ if repeat && !is_typing => return None,
            _ => Input::Press(key(scancode?)?),
        },
        Event::KeyUp { scancode, .. } => Input::Release(key(scancode?)?),
        Event::TextInput { ref text, .. } => Input::Text(text.clone()),
        Event::TextEditing { ref text, .. } => Input::Composing(text.clone()),
        Event::MouseMotion { x, y, .. } => Input::Point(Some(Point::new(x, y))),
        Event::Window { win_event: WindowEvent::Leave, .. } => Input::Point(None),
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => Input::Click(Point::new(x, y)),
        Event::MouseButtonDown { mouse_btn: MouseButton::Right, .. } => Input::Cancel,
        Event::MouseButtonDown { mouse_btn: MouseButton::X1, .. } => Input::Shortcut(Control::Undo),
        Event::MouseButtonDown { mouse_btn: MouseButton::X2, .. } => Input::Shortcut(Control::Redo),
        Event::MouseWheel { y, .. } => Input::Scroll(y.saturating_neg()),
        _ => return None,
    })
}

/// A key's name in the data is SDL's name for its scancode, with `-` for a space. Punctuation is spelt out.
fn scancode_of(key: Key) -> Option<Scancode> {
    Some(match key {
        Key::Minus => Scancode::Minus,
        Key::Equals => Scancode::Equals,
        Key::LeftBracket => Scancode::LeftBracket,
        Key::RightBracket => Scancode::RightBracket,
        Key::Backslash => Scancode::Backslash,
        Key::Semicolon => Scancode::Semicolon,
        Key::Apostrophe => Scancode::Apostrophe,
        Key::Grave => Scancode::Grave,
        Key::Comma => Scancode::Comma,
        Key::Period => Scancode::Period,
        Key::Slash => Scancode::Slash,
        _ => return Scancode::from_name(&key.name().replace('-', " ")),
    })
}

/// The character that a key types under the player's keyboard layout.
pub fn label(key: Key) -> Option<char> {
    let printed = Keycode::from_scancode(scancode_of(key).filter(|_| key.digit().is_none())?)?;
    char::from_u32(printed.into_i32() as u32).filter(char::is_ascii_graphic)
}
