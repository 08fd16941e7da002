//! The event loop: reads input, presents frames, and sleeps while nothing changes.

use std::time::{Duration, Instant};

use sdl2::EventPump;
use sdl2::event::{Event, WindowEvent};
use sporespire::ui::gfx::Canvas;
use sporespire::ui::{App, Device, Input};

use crate::audio::Audio;
use crate::controllers::Controllers;
use crate::display::{self, Display};
use crate::{Failure, keyboard};

/// The time between frames while something moves, and between checks for edited data while nothing does.
const FRAME: Duration = Duration::from_millis(16);
const IDLE_POLL: Duration = Duration::from_millis(25);
/// The time between those checks while the window is hidden and nothing is drawn.
const HIDDEN_POLL: Duration = Duration::from_millis(250);
/// How often a controller is read.
const CONTROLLER_POLL: Duration = Duration::from_millis(8);

/// Runs until the player quits or closes the window. SDL turns Ctrl-C and SIGTERM into the latter.
pub fn run(app: &mut App) -> Result<(), Failure> {
    let sdl = sdl2::init()?;
    let video = display::video(&sdl)?;
    let (mut display, mut pump, clipboard) =
        (Display::open(&video, app)?, sdl.event_pump()?, video.clipboard());
    let (textures, mut canvas) = (display.textures(), Canvas::default());
    let mut texture = None;
    app.load_in_background();
    app.set_key_labels(keyboard::label);
    app.set_clipboard(move || clipboard.clipboard_text().unwrap_or_default());
    app.paint(&mut canvas);
    display.present(&textures, &mut texture, &canvas)?;
    display.update(app);
    display.show();
    display.present(&textures, &mut texture, &canvas)?;
    // Looking for devices is slow, so it waits for the first frame.
    let (mut controllers, mut audio) = (Controllers::new(&sdl), Audio::open(&sdl, app));
    let (mut clock, mut is_exposed, mut is_hidden) = (Instant::now(), false, false);
    let mut is_closed = false;
    while !is_closed && !app.has_quit() {
        let started = Instant::now();
        if !is_hidden && (app.paint(&mut canvas) && !display.shows(&canvas)) | std::mem::take(&mut is_exposed)
        {
            display.present(&textures, &mut texture, &canvas)?;
        }
        let first = match () {
            () if is_hidden => {
                wait(&mut pump, started + HIDDEN_POLL, (!controllers.is_empty()).then_some(HIDDEN_POLL))
            }
            () if app.is_animating() => {
                wait(&mut pump, started + FRAME, (!controllers.is_empty()).then_some(CONTROLLER_POLL))
            }
            () => {
                wait(&mut pump, started + IDLE_POLL, (!controllers.is_empty()).then_some(2 * CONTROLLER_POLL))
            }
        };
        let mut inputs = Vec::new();
        for event in first.into_iter().chain(pump.poll_iter()) {
            match event {
                Event::Quit { .. } => is_closed = true,
                Event::Window { win_event, .. } => {
                    (is_exposed, is_hidden) = (true, is_hidden_after(win_event).unwrap_or(is_hidden));
                }
                Event::RenderTargetsReset { .. } | Event::RenderDeviceReset { .. } => {
                    (is_exposed, texture) = (true, None);
                }
                _ => {}
            }
            inputs.extend(
                keyboard::input(&event, display.is_typing()).into_iter().chain(controllers.inputs(&event)),
            );
        }
        // Only whole milliseconds pass, and the rest is kept for the next frame.
        let elapsed = Duration::from_millis(clock.elapsed().as_millis() as u64);
        clock += elapsed;
        // A key that came up during a slow frame must not count as held for all of it.
        for input in inputs.iter().filter(|input| matches!(input, Input::Release(_))) {
            app.input(input.clone());
        }
        app.tick(elapsed)?;
        for input in inputs {
            let is_pointed = matches!(input, Input::Point(_));
            app.input(input);
            sdl.mouse().show_cursor(is_pointed || app.device() != Device::Controller);
        }
        display.update(app);
        audio.update(app, is_hidden);
    }
    Ok(())
}

/// The first event before a deadline. With a controller open SDL's own wait would wake every millisecond.
fn wait(pump: &mut EventPump, deadline: Instant, poll: Option<Duration>) -> Option<Event> {
    let left = || deadline.saturating_duration_since(Instant::now());
    let Some(poll) = poll else { return pump.wait_event_timeout(left().as_millis().max(1) as u32) };
    loop {
        match pump.poll_event() {
            None if !left().is_zero() => std::thread::sleep(left().min(poll)),
            event => return event,
        }
    }
}

/// `Some(true)` if an event hides the window, and `Some(false)` if it shows it again.
fn is_hidden_after(event: WindowEvent) -> Option<bool> {
    match event {
        WindowEvent::Minimized | WindowEvent::Hidden => Some(true),
        WindowEvent::Restored | WindowEvent::Shown | WindowEvent::Maximized => Some(false),
        _ => None,
    }
}
