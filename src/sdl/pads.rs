//! Game controllers, plugged in at any time. Their buttons, sticks and triggers all become keys.

use std::collections::BTreeMap;

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};
use sporespire::content::Key;
use sporespire::ui::Input;

/// How far a stick or a trigger goes to count as pressed, and how far back to count as released, of 32767.
const PRESSED: i32 = 18_000;
const RELEASED: i32 = 11_000;

pub struct Pads {
    /// `None` where the system has no support for them, and the game does without.
    system: Option<GameControllerSubsystem>,
    open: BTreeMap<u32, Pad>,
}

struct Pad {
    controller: GameController,
    buttons: Vec<Key>,
    /// Where each axis stands: the left stick's two, the right stick's two, and the triggers.
    axes: [i32; 6],
    /// The key that each stick and each trigger is holding.
    leaning: [Option<Key>; 4],
}

impl Pads {
    /// Those already plugged in arrive as events, like the rest.
    pub fn new(sdl: &Sdl) -> Self {
        Self { system: sdl.game_controller().ok(), open: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn inputs(&mut self, event: &Event) -> Vec<Input> {
        let before = self.held();
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                if let Some(controller) = self.system.as_ref().and_then(|system| system.open(which).ok()) {
                    let pad = Pad { controller, buttons: Vec::new(), axes: [0; 6], leaning: [None; 4] };
                    self.open.entry(pad.controller.instance_id()).or_insert(pad);
                }
            }
            Event::ControllerDeviceRemoved { which, .. } => _ = self.open.remove(&which),
            Event::ControllerButtonDown { which, button, .. } => {
                self.open.entry(which).and_modify(|pad| pad.buttons.extend(key(button)));
            }
            Event::ControllerButtonUp { which, button, .. } => {
                self.open
                    .entry(which)
                    .and_modify(|pad| pad.buttons.retain(|&held| Some(held) != key(button)));
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                self.open.entry(which).and_modify(|pad| pad.lean(axis, value.into()));
            }
            _ => {}
        }
        let after = self.held();
        let released = before.iter().filter(|key| !after.contains(key)).map(|&key| Input::Release(key));
        released
            .chain(after.iter().filter(|key| !before.contains(key)).map(|&key| Input::Press(key)))
            .collect()
    }

    fn held(&self) -> Vec<Key> {
        let pads = self.open.values();
        pads.flat_map(|pad| pad.buttons.iter().chain(pad.leaning.iter().flatten())).copied().collect()
    }
}

impl Pad {
    fn lean(&mut self, axis: Axis, value: i32) {
        self.axes[axis as usize] = value;
        let [left_x, left_y, right_x, right_y, left, right] = self.axes;
        let stick = |x: i32, y: i32, [left, right, up, down]: [Key; 4]| {
            vec![(left, -x), (right, x), (up, -y), (down, y)]
        };
        let ways = [
            stick(left_x, left_y, [Key::DpadLeft, Key::DpadRight, Key::DpadUp, Key::DpadDown]),
            stick(right_x, right_y, [Key::StickLeft, Key::StickRight, Key::StickUp, Key::StickDown]),
            vec![(Key::LeftTrigger, left)],
            vec![(Key::RightTrigger, right)],
        ];
        // A stick keeps its way until it has clearly left it, so that a thumb near a diagonal does not zigzag.
        for (leaning, ways) in self.leaning.iter_mut().zip(ways) {
            let is_kept = ways.iter().any(|&(key, far)| *leaning == Some(key) && far > RELEASED);
            let furthest = ways.into_iter().filter(|&(_, far)| far > PRESSED).max_by_key(|&(_, far)| far);
            *leaning = leaning.filter(|_| is_kept).or(furthest.map(|(key, _)| key));
        }
    }
}

fn key(button: Button) -> Option<Key> {
    Some(match button {
        Button::A => Key::ButtonA,
        Button::B => Key::ButtonB,
        Button::X => Key::ButtonX,
        Button::Y => Key::ButtonY,
        Button::Start => Key::Start,
        Button::Back => Key::Select,
        Button::DPadUp => Key::DpadUp,
        Button::DPadDown => Key::DpadDown,
        Button::DPadLeft => Key::DpadLeft,
        Button::DPadRight => Key::DpadRight,
        Button::LeftShoulder => Key::LeftShoulder,
        Button::RightShoulder => Key::RightShoulder,
        Button::LeftStick => Key::LeftStick,
        Button::RightStick => Key::RightStick,
        _ => return None,
    })
}
