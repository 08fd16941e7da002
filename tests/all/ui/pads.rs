//! A virtual controller, through SDL and the game's own reading of it.

#![expect(unsafe_code, reason = "the sdl2 crate has no safe way to make a virtual controller")]

#[path = "../../../src/sdl/controllers.rs"]
mod reader;

use sdl2::controller::{Axis, Button};
use sdl2::sys;
use sporespire::settings::SettingsFile;

use super::{newcomer, porch};
use crate::support::player::Player;

struct ControllerPlayer {
    player: Player,
    pads: reader::Controllers,
    pump: sdl2::EventPump,
    /// The virtual controller's index and handle.
    pad: (i32, *mut sys::SDL_Joystick),
}

impl ControllerPlayer {
    fn pump(&mut self) {
        for event in self.pump.poll_iter() {
            for input in self.pads.inputs(&event) {
                self.player.app.input(input);
            }
        }
    }

    fn plug(&mut self) {
        // SAFETY: SDL's joysticks are initialised, on this thread.
        self.pad = unsafe {
            let index = sys::SDL_JoystickAttachVirtual(
                sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                6,
                15,
                0,
            );
            (index, sys::SDL_JoystickOpen(index))
        };
        self.lean(Axis::TriggerLeft, i16::MIN);
        self.lean(Axis::TriggerRight, i16::MIN);
    }

    fn unplug(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe {
            sys::SDL_JoystickClose(self.pad.1);
            sys::SDL_JoystickDetachVirtual(self.pad.0);
        }
        self.pump();
    }

    fn tap(&mut self, buttons: &[Button]) -> &mut Player {
        for (&button, state) in buttons.iter().flat_map(|button| [(button, 1), (button, 0)]) {
            // SAFETY: the handle is open.
            assert_eq!(unsafe { sys::SDL_JoystickSetVirtualButton(self.pad.1, button as i32, state) }, 0);
            self.pump();
        }
        &mut self.player
    }

    fn lean(&mut self, axis: Axis, value: i16) -> &mut Player {
        // SAFETY: the handle is open.
        assert_eq!(unsafe { sys::SDL_JoystickSetVirtualAxis(self.pad.1, axis as i32, value) }, 0);
        self.pump();
        &mut self.player
    }
}

#[test]
fn a_controller_plugged_in_late_plays_and_one_pulled_out_lets_go() {
    let sdl = sdl2::init().unwrap();
    let (pads, pump) = (reader::Controllers::new(&sdl), sdl.event_pump().unwrap());
    let player = newcomer(porch(&format!("@r{}>", ".".repeat(60))), SettingsFile::default());
    let mut gamer = ControllerPlayer { player, pads, pump, pad: (0, std::ptr::null_mut()) };
    gamer.plug();
    assert!(!gamer.pads.is_empty());
    gamer
        .tap(&[Button::A, Button::DPadRight, Button::DPadRight, Button::A, Button::DPadRight])
        .sees("LB Undo");
    assert_eq!(gamer.tap(&[Button::LeftShoulder, Button::RightShoulder]).cell(), (1, 0));
    gamer.lean(Axis::TriggerLeft, i16::MAX).sees("Go to a floor");
    gamer.tap(&[Button::B]);

    assert_eq!(gamer.lean(Axis::LeftX, 9000).wait(500).cell(), (1, 0), "a stick at rest drifts");
    gamer.lean(Axis::LeftX, 30_000).wait(500);
    let walked = gamer.lean(Axis::LeftY, 31_000).cell().0;
    assert!(walked > 3 && gamer.player.wait(500).cell().0 > walked, "a diagonal keeps the way");
    gamer.unplug();
    let stopped = gamer.player.cell();
    assert_eq!(gamer.player.wait(1000).cell(), stopped);
    gamer.plug();
    assert_eq!(gamer.tap(&[Button::DPadLeft]).cell().0, stopped.0 - 1);
}
