//! The things that a player can press, and what they can do.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::named_enum::named_enum;

/// The keys and buttons of one control. The first on the device in use is shown on the screen.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Binding {
    /// What they do.
    pub control: Control,
    /// Keys, named by their place on a US keyboard, and buttons, named as on an Xbox controller.
    pub keys: Vec<Key>,
}

named_enum! {
    /// Something that a key can do.
    Control: Up = "up", Down = "down", Left = "left", Right = "right", Confirm = "confirm", Menu = "menu",
    Explore = "explore", Undo = "undo", Redo = "redo", Restart = "restart", Hint = "hint", Look = "look",
    Book = "book", Floors = "floors", FloorUp = "floor-up", FloorDown = "floor-down", Bag = "bag",
    Messages = "messages", Help = "help", FullScreen = "full-screen",
    Slot1 = "slot-1", Slot2 = "slot-2", Slot3 = "slot-3", Slot4 = "slot-4", Slot5 = "slot-5",
    UpLeft = "up-left", UpRight = "up-right", DownLeft = "down-left", DownRight = "down-right",
}

named_enum! {
    /// A place on the keyboard, named as on a US layout, or on a controller. Its left stick works as the D-pad.
    Key: A = "a", B = "b", C = "c", D = "d", E = "e", F = "f", G = "g", H = "h", I = "i", J = "j", K = "k",
    L = "l", M = "m", N = "n", O = "o", P = "p", Q = "q", R = "r", S = "s", T = "t", U = "u", V = "v",
    W = "w", X = "x", Y = "y", Z = "z",
    N0 = "0", N1 = "1", N2 = "2", N3 = "3", N4 = "4", N5 = "5", N6 = "6", N7 = "7", N8 = "8", N9 = "9",
    Minus = "minus", Equals = "equals", LeftBracket = "left-bracket", RightBracket = "right-bracket",
    Backslash = "backslash", Semicolon = "semicolon", Apostrophe = "apostrophe", Grave = "grave",
    Comma = "comma", Period = "period", Slash = "slash",
    Pad0 = "keypad-0", Pad1 = "keypad-1", Pad2 = "keypad-2", Pad3 = "keypad-3", Pad4 = "keypad-4",
    Pad5 = "keypad-5", Pad6 = "keypad-6", Pad7 = "keypad-7", Pad8 = "keypad-8", Pad9 = "keypad-9",
    PadEnter = "keypad-enter", Up = "up", Down = "down", Left = "left", Right = "right", Return = "return",
    Space = "space", Escape = "escape", Tab = "tab", Backspace = "backspace", Delete = "delete",
    Insert = "insert", Home = "home", End = "end", PageUp = "pageup", PageDown = "pagedown",
    F1 = "f1", F2 = "f2", F3 = "f3", F4 = "f4", F5 = "f5", F6 = "f6", F7 = "f7", F8 = "f8", F9 = "f9",
    F10 = "f10", F11 = "f11", F12 = "f12",
    ButtonA = "button-a", ButtonB = "button-b", ButtonX = "button-x", ButtonY = "button-y",
    Start = "button-start", Select = "button-back",
    DpadUp = "dpad-up", DpadDown = "dpad-down", DpadLeft = "dpad-left", DpadRight = "dpad-right",
    LeftShoulder = "left-shoulder", RightShoulder = "right-shoulder",
    LeftTrigger = "left-trigger", RightTrigger = "right-trigger",
    LeftStick = "left-stick-press", RightStick = "right-stick-press",
    StickUp = "right-stick-up", StickDown = "right-stick-down",
    StickLeft = "right-stick-left", StickRight = "right-stick-right",
}

impl Key {
    /// The digit on it, on the top row or the keypad.
    pub fn digit(self) -> Option<u8> {
        self.name().trim_start_matches("keypad-").parse().ok()
    }

    /// Whether it is on a controller.
    pub fn is_button(self) -> bool {
        self >= Self::ButtonA
    }
}
