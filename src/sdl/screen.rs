//! Hands a painted picture to SDL, which enlarges it by a whole number.

use std::error::Error;
use std::path::Path;

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};
use sporespire::ui::gfx::Canvas;

/// With no GPU, X11 still offers OpenGL, in software that takes seven times as long over our one picture as SDL's own.
pub fn canvas(window: Window) -> Result<WindowCanvas, Box<dyn Error>> {
    let is_x11 = cfg!(target_os = "linux") && window.subsystem().current_video_driver() == "x11";
    let lacks_gpu = is_x11 && !Path::new("/dev/dri").exists();
    if lacks_gpu {
        // Or else the finished picture would go through OpenGL all the same.
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    let builder = window.into_canvas();
    let mut canvas = if lacks_gpu { builder.software() } else { builder }.build()?;
    canvas.set_integer_scale(true)?;
    Ok(canvas)
}

/// One upload and one copy. `texture` is kept from frame to frame.
pub fn present<'t>(
    window: &mut WindowCanvas,
    textures: &'t TextureCreator<WindowContext>,
    texture: &mut Option<Texture<'t>>,
    canvas: &Canvas,
) -> Result<(), Box<dyn Error>> {
    let (width, height) = (canvas.size().x as u32, canvas.size().y as u32);
    let texture = match texture {
        Some(texture) if window.logical_size() == (width, height) => texture,
        _ => {
            // With a logical size, SDL also gives the mouse's place in the game's pixels, at any scale or density.
            window.set_logical_size(width, height)?;
            window.window_mut().set_minimum_size(width, height)?;
            texture.insert(textures.create_texture_streaming(PixelFormatEnum::RGB888, width, height)?)
        }
    };
    texture.update(None, canvas.bytes(), 4 * width as usize)?;
    window.set_draw_color(Color::BLACK);
    window.clear();
    window.copy(texture, None, None)?;
    window.present();
    Ok(())
}
