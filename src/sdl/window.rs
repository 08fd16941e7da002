//! The window: it passes keys and clicks to the interface, and shows its picture enlarged by a whole number.

use std::time::{Duration, Instant};

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::mouse::MouseButton;
use sdl2::render::WindowCanvas;
use sdl2::{Sdl, VideoSubsystem};
use sporespire::ui::gfx::{Canvas, Point};
use sporespire::ui::{App, Input};
use sporespire::xdata::defs::Key;

use crate::Failure;
use crate::screen::present;

/// The time between frames while something moves, and between looks for edited data while nothing does.
const FRAME: Duration = Duration::from_millis(16);
const REST: Duration = Duration::from_millis(20);
/// The drivers that SDL falls back to with no display, on which the game would run unseen.
const BLIND: [&str; 3] = ["offscreen", "dummy", "evdev"];

/// Runs until the player quits or closes the window. SDL turns Ctrl-C and SIGTERM into the latter.
pub fn run(app: &mut App) -> Result<(), Failure> {
    let sdl = sdl2::init()?;
    let mut window = open(&video(&sdl)?, app)?;
    let (textures, mut pump) = (window.texture_creator(), sdl.event_pump()?);
    let (mut canvas, mut texture) = (Canvas::default(), None);
    let (mut clock, mut is_exposed) = (Instant::now(), true);
    app.set_key_labels(key_label);
    while !app.has_quit() {
        let started = Instant::now();
        if app.paint(&mut canvas) | std::mem::take(&mut is_exposed) {
            present(&mut window, &textures, &mut texture, &canvas)?;
        }
        let wait = if app.is_lively() { FRAME.saturating_sub(started.elapsed()) } else { REST };
        let first = pump.wait_event_timeout(wait.as_millis().max(1) as u32);
        // Only whole milliseconds pass, and the rest is kept for the next frame.
        let elapsed = Duration::from_millis(clock.elapsed().as_millis() as u64);
        clock += elapsed;
        app.tick(elapsed)?;
        for event in first.into_iter().chain(pump.poll_iter()) {
            if let Event::Quit { .. } = event {
                return Ok(());
            }
            is_exposed |= matches!(event, Event::Window { .. } | Event::RenderTargetsReset { .. });
            input(&event).into_iter().for_each(|input| app.input(input));
        }
    }
    Ok(())
}

fn video(sdl: &Sdl) -> Result<VideoSubsystem, Failure> {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // Wayland cannot work without that folder, and its library would print a complaint of its own.
        sdl2::hint::set("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
    let advice = "run it on a desktop, or play without a window with --screenshot or `sporetool play`";
    let video = sdl
        .video()
        .map_err(|cause| format!("there is no display to open a window on ({cause}): {advice}"))?;
    if BLIND.contains(&video.current_video_driver()) && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        return Err(format!("there is no display to open a window on: {advice}").into());
    }
    // While it is on, a Chinese input method swallows the keys.
    video.text_input().stop();
    Ok(video)
}

/// As large as fits comfortably on the desktop.
fn open(video: &VideoSubsystem, app: &App) -> Result<WindowCanvas, Failure> {
    let (width, height) = (app.art().look.width as u32, app.art().look.height as u32);
    let desktop = video.display_usable_bounds(0)?;
    let scale = (desktop.width() / width).min(desktop.height() / height).max(1);
    let scale = if scale > 2 && scale * height > desktop.height() * 9 / 10 { scale - 1 } else { scale };
    let mut builder = video.window(&app.title(), width * scale, height * scale);
    let mut window =
        builder.position_centered().resizable().allow_highdpi().build()?.into_canvas().build()?;
    window.set_integer_scale(true)?;
    Ok(window)
}

fn input(event: &Event) -> Option<Input> {
    let key = |scancode: Scancode| Key::ALL.iter().copied().find(|&key| place(key) == Some(scancode));
    Some(match *event {
        Event::KeyDown { scancode, repeat: false, .. } => Input::Press(key(scancode?)?),
        Event::KeyUp { scancode, .. } => Input::Release(key(scancode?)?),
        Event::MouseMotion { x, y, .. } => Input::Point(Some(Point::new(x, y))),
        Event::Window { win_event: WindowEvent::Leave, .. } => Input::Point(None),
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => Input::Click(Point::new(x, y)),
        Event::MouseButtonDown { mouse_btn: MouseButton::Right, .. } => Input::Cancel,
        Event::MouseWheel { y, .. } => Input::Scroll(y.saturating_neg()),
        _ => return None,
    })
}

/// Keys are spelt in data as SDL names their places, with `-` for a space.
fn place(key: Key) -> Option<Scancode> {
    Scancode::from_name(&key.name().replace('-', " "))
}

/// The letter that the player's layout has in a letter key's place.
fn key_label(key: Key) -> Option<char> {
    let printed = Keycode::from_scancode(place(key).filter(|_| key.digit().is_none())?)?;
    char::from_u32(printed.into_i32() as u32).filter(char::is_ascii_graphic)
}
