//! The window itself: its size, name and icon, and the picture in it.

use sdl2::hint::{self, Hint};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{TextureCreator, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowContext};
use sdl2::{Sdl, VideoSubsystem};
use sporespire::ui::App;
use sporespire::ui::gfx::{Canvas, Rect};

use crate::{Failure, scaling};

/// The side of the icon in pixels.
const ICON: u32 = 64;
/// The width and the height left free on the desktop for the window's borders and title bar.
const DECORATION: (u32, u32) = (16, 48);

pub fn video(sdl: &Sdl) -> Result<VideoSubsystem, Failure> {
    hint::set_with_priority("SDL_RENDER_SCALE_QUALITY", "nearest", &Hint::Override);
    // Without this, Windows stretches the window on a high-DPI screen and blurs it.
    hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    hint::set("SDL_IME_SHOW_UI", "1");
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    let advice = "run it on a desktop, or play without a window with --screenshot or `sporetool play`";
    let video = sdl
        .video()
        .map_err(|cause| format!("there is no display to open a window on ({cause}): {advice}"))?;
    // With no display SDL does not fail. It falls back to this driver, on which the game would run unseen.
    if video.current_video_driver() == "offscreen" && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        return Err(format!("there is no display to open a window on: {advice}").into());
    }
    // While text input is on, a Chinese input method swallows the keys.
    video.text_input().stop();
    Ok(video)
}

/// A whole multiple of the picture on a large desktop. On a small desktop the window takes all the room instead.
fn opening_size(app: &App, desktop: (u32, u32)) -> (u32, u32) {
    let (width, height) = (app.art().interface.width as u32, app.art().interface.height as u32);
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
    /// Opens the window at a size that fits the desktop. It stays hidden until its first frame is ready.
    pub fn open(video: &VideoSubsystem, app: &App) -> Result<Self, Failure> {
        let (width, height) = opening_size(app, video.display_usable_bounds(0)?.size());
        let mut builder = video.window(&app.title(), width, height);
        let mut window = builder.position_centered().resizable().allow_highdpi().hidden().build()?;
        let mut icon = app.art().window_icon(ICON as i32);
        window.set_icon(Surface::from_data(&mut icon, ICON, ICON, 4 * ICON, PixelFormatEnum::RGBA32)?);
        Ok(Self { window: scaling::canvas(window)?, is_full_screen: false, shown: Vec::new(), caret: None })
    }

    pub fn show(&mut self) {
        self.window.window_mut().show();
    }

    pub fn textures(&self) -> TextureCreator<WindowContext> {
        self.window.texture_creator()
    }

    /// Converts an area of the picture to the window's units, which on a high-DPI screen are not pixels.
    fn to_window_units(&self, Rect { x, y, w, h }: Rect) -> sdl2::rect::Rect {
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

    /// Updates the title, scaling, full-screen mode and text input to match the app.
    pub fn update(&mut self, app: &mut App) {
        if self.window.integer_scale() != app.settings().whole_number_scaling {
            let scaled = self.window.set_integer_scale(app.settings().whole_number_scaling);
            scaled.unwrap_or_else(|cause| app.warn(cause));
        }
        let (caret, window) =
            (app.caret().map(|caret| self.to_window_units(caret)), self.window.window_mut());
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
        texture: &mut Option<scaling::Textures<'t>>,
        canvas: &Canvas,
    ) -> Result<(), Failure> {
        canvas.bytes().clone_into(&mut self.shown);
        scaling::present(&mut self.window, textures, texture, canvas)
    }
}
