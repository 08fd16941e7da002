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

pub struct Controllers {
    /// `None` where the system has no support for them, and the game does without.
    system: Option<GameControllerSubsystem>,
    open: BTreeMap<u32, Controller>,
}

struct Controller {
    device: GameController,
    buttons: Vec<Key>,
    /// The position of each axis: the left stick's two, the right stick's two, and the triggers.
    axes: [i32; 6],
    /// The key that each stick and each trigger is holding.
    axis_keys: [Option<Key>; 4],
}

impl Controllers {
    /// Controllers that are already plugged in arrive as events, like later ones.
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
                if let Some(device) = self.system.as_ref().and_then(|system| system.open(which).ok()) {
                    let controller =
                        Controller { device, buttons: Vec::new(), axes: [0; 6], axis_keys: [None; 4] };
                    self.open.entry(controller.device.instance_id()).or_insert(controller);
                }
            }
            Event::ControllerDeviceRemoved { which, .. } => _ = self.open.remove(&which),
            Event::ControllerButtonDown { which, button, .. } => {
                self.open.entry(which).and_modify(|controller| controller.buttons.extend(key(button)));
            }
            Event::ControllerButtonUp { which, button, .. } => {
                self.open
                    .entry(which)
                    .and_modify(|controller| controller.buttons.retain(|&held| Some(held) != key(button)));
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                self.open.entry(which).and_modify(|controller| controller.move_axis(axis, value.into()));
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
        let controllers = self.open.values();
        controllers
            .flat_map(|controller| controller.buttons.iter().chain(controller.axis_keys.iter().flatten()))
            .copied()
            .collect()
    }
}

impl Controller {
    fn move_axis(&mut self, axis: Axis, value: i32) {
        self.axes[axis as usize] = value;
        let [left_x, left_y, right_x, right_y, left, right] = self.axes;
        let stick = |x: i32, y: i32, [left, right, up, down]: [Key; 4]| {
            vec![(left, -x), (right, x), (up, -y), (down, y)]
        };
        let directions = [
            stick(left_x, left_y, [Key::DpadLeft, Key::DpadRight, Key::DpadUp, Key::DpadDown]),
            stick(right_x, right_y, [Key::StickLeft, Key::StickRight, Key::StickUp, Key::StickDown]),
            vec![(Key::LeftTrigger, left)],
            vec![(Key::RightTrigger, right)],
        ];
        // A stick keeps its direction until it has clearly left it, so that a thumb near a diagonal does not zigzag.
        for (axis_keys, directions) in self.axis_keys.iter_mut().zip(directions) {
            let is_kept =
                directions.iter().any(|&(key, amount)| *axis_keys == Some(key) && amount > RELEASED);
            let furthest = directions
                .into_iter()
                .filter(|&(_, amount)| amount > PRESSED)
                .max_by_key(|&(_, amount)| amount);
            *axis_keys = axis_keys.filter(|_| is_kept).or(furthest.map(|(key, _)| key));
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
