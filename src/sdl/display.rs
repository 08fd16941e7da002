//! The window itself: its size, name and icon, and the picture in it.

use sdl2::hint::{self, Hint};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{TextureCreator, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowContext};
use sdl2::{Sdl, VideoSubsystem};
use sporespire::ui::App;
use sporespire::ui::gfx::{Canvas, Rect};

use crate::{Failure, screen};

/// The drivers that SDL falls back to with no display, on which the game would run unseen.
const BLIND: [&str; 3] = ["offscreen", "dummy", "evdev"];
/// The side of the icon in pixels.
const ICON: u32 = 64;
/// The width and the height left free on the desktop for the window's borders and title bar.
const DECORATION: (u32, u32) = (16, 48);

pub fn video(sdl: &Sdl) -> Result<VideoSubsystem, Failure> {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // Wayland cannot work without that folder, and its library would print a complaint of its own.
        hint::set("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
    hint::set_with_priority("SDL_RENDER_SCALE_QUALITY", "nearest", &Hint::Override);
    // Else Windows stretches the window on a dense screen, and blurs it.
    hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    hint::set("SDL_IME_SHOW_UI", "1");
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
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

/// A whole multiple of the picture on a large desktop. On a small one that would waste too much, so it takes all the room.
fn opening_size(app: &App, desktop: (u32, u32)) -> (u32, u32) {
    let (width, height) = (app.art().look.width as u32, app.art().look.height as u32);
    let scale = (desktop.0 / width).min(desktop.1 / height).max(1);
    let scale = if scale > 2 && scale * height > desktop.1 * 9 / 10 { scale - 1 } else { scale };
    let whole = (width * scale, height * scale);
    if scale > 2 || app.settings().whole_number_scaling {
        return whole;
    }
    let room = (desktop.0.saturating_sub(DECORATION.0), desktop.1.saturating_sub(DECORATION.1));
    let fitted_height = room.1.min(room.0 * height / width);
    whole.max(((fitted_height * width).div_ceil(height), fitted_height))
}

pub struct Display {
    window: WindowCanvas,
    is_full_screen: bool,
    /// The pixels last presented.
    shown: Vec<u8>,
    /// Where the input method was last told that the caret is.
    caret: Option<sdl2::rect::Rect>,
}

impl Display {
    /// As large as fits comfortably on the desktop. It is hidden until all is ready for its first frame.
    pub fn open(video: &VideoSubsystem, app: &App) -> Result<Self, Failure> {
        let (width, height) = opening_size(app, video.display_usable_bounds(0)?.size());
        let mut builder = video.window(&app.title(), width, height);
        let mut window = builder.position_centered().resizable().allow_highdpi().hidden().build()?;
        let mut icon = app.icon(ICON as i32);
        window.set_icon(Surface::from_data(&mut icon, ICON, ICON, 4 * ICON, PixelFormatEnum::RGBA32)?);
        Ok(Self { window: screen::canvas(window)?, is_full_screen: false, shown: Vec::new(), caret: None })
    }

    pub fn show(&mut self) {
        self.window.window_mut().show();
    }

    pub fn textures(&self) -> TextureCreator<WindowContext> {
        self.window.texture_creator()
    }

    /// A part of the picture, in the window's own units, which on a dense screen are not pixels.
    fn place_of(&self, Rect { x, y, w, h }: Rect) -> sdl2::rect::Rect {
        let (units, border) = (self.window.window().size().0, self.window.viewport());
        let pixels = self.window.output_size().map_or(units, |(width, _)| width);
        let scaled = |length: i32| length as f32 * self.window.scale().0 * units as f32 / pixels as f32;
        let [x, y, w, h] = [x + border.x(), y + border.y(), w, h].map(scaled);
        sdl2::rect::Rect::new(x as i32, y as i32, w as u32, h as u32)
    }

    /// Whether text input is on.
    pub fn is_typing(&self) -> bool {
        self.caret.is_some()
    }

    /// Follows the language, the settings of the screen and the text field.
    pub fn follow(&mut self, app: &mut App) {
        if self.window.integer_scale() != app.settings().whole_number_scaling {
            let scaled = self.window.set_integer_scale(app.settings().whole_number_scaling);
            scaled.unwrap_or_else(|cause| app.warn(cause));
        }
        let (caret, window) = (app.caret().map(|caret| self.place_of(caret)), self.window.window_mut());
        if window.title() != app.title() {
            // It fails only for a name with a NUL in it, and then the old name stays.
            let _ = window.set_title(&app.title());
        }
        if self.is_full_screen != app.settings().full_screen {
            self.is_full_screen ^= true;
            let mode = if self.is_full_screen { FullscreenType::Desktop } else { FullscreenType::Off };
            window.set_fullscreen(mode).unwrap_or_else(|cause| app.warn(cause));
        }
        let text_input = window.subsystem().text_input();
        match (std::mem::replace(&mut self.caret, caret), caret) {
            (None, Some(caret)) => {
                text_input.set_rect(caret);
                text_input.start();
            }
            (Some(old), Some(caret)) if old != caret => text_input.set_rect(caret),
            (Some(_), None) => text_input.stop(),
            _ => {}
        }
    }

    pub fn shows(&self, canvas: &Canvas) -> bool {
        self.shown == canvas.bytes()
    }

    pub fn present<'t>(
        &mut self,
        textures: &'t TextureCreator<WindowContext>,
        texture: &mut Option<screen::Textures<'t>>,
        canvas: &Canvas,
    ) -> Result<(), Failure> {
        canvas.bytes().clone_into(&mut self.shown);
        screen::present(&mut self.window, textures, texture, canvas)
    }
}
