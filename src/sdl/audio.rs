//! The audio device: passes the interface's sounds to the mixer, and the mixer's samples to SDL.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sporespire::audio::{Mixer, RATE};
use sporespire::ui::App;

/// The frames that SDL asks for at a time, which is 23 ms of delay.
const BUFFER: u16 = 1024;

struct Source(Mixer);

impl AudioCallback for Source {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.fill(samples.as_chunks_mut().0);
    }
}

pub struct Audio {
    /// `None` if there is no audio device, and the game is silent.
    device: Option<AudioDevice<Source>>,
}

impl Audio {
    pub fn open(sdl: &Sdl, app: &App) -> Self {
        // SDL converts to whatever the hardware takes.
        let wanted = AudioSpecDesired { freq: Some(RATE as i32), channels: Some(2), samples: Some(BUFFER) };
        let source = |_| Source(Mixer::new(app.volumes()));
        // Opening a device where there is none makes ALSA fill the terminal with errors.
        let is_chosen = std::env::var_os("SDL_AUDIODRIVER").is_some();
        let audio =
            sdl.audio().ok().filter(|audio| is_chosen || audio.num_audio_playback_devices() != Some(0));
        Self { device: audio.and_then(|audio| audio.open_playback(None, &wanted, source).ok()) }
    }

    /// Plays the sounds since the last call. The device is paused while there is nothing to hear.
    pub fn update(&mut self, app: &mut App, is_hidden: bool) {
        let Some(device) = &mut self.device else { return };
        let sounds = app.take_sounds(is_hidden);
        let is_silent = {
            let mixer = &mut device.lock().0;
            sounds.play(mixer);
            mixer.is_silent()
        };
        if is_silent { device.pause() } else { device.resume() }
    }
}
