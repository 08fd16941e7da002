//! Hands a painted picture to SDL, which enlarges it to the window with sharp pixels.

use std::error::Error;
use std::path::Path;

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};
use sporespire::ui::gfx::Canvas;

/// With no GPU, SDL still picks OpenGL under X11. That is then emulated, and takes over three times the CPU time and memory
/// of SDL's software renderer. SDL reports it as accelerated, so we look for the GPU's device files.
pub fn canvas(window: Window) -> Result<WindowCanvas, Box<dyn Error>> {
    let is_x11 = cfg!(target_os = "linux") && window.subsystem().current_video_driver() == "x11";
    let lacks_gpu = is_x11 && !Path::new("/dev/dri").exists();
    if lacks_gpu {
        // Without this, SDL would still copy the finished picture to the window through OpenGL.
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    let builder = window.into_canvas();
    Ok(if lacks_gpu { builder.software() } else { builder }.build()?)
}

/// What is kept from frame to frame.
pub struct Textures<'t> {
    picture: Texture<'t>,
    /// The picture enlarged by a whole number, on its way to a size that is no whole multiple.
    enlarged: Option<Texture<'t>>,
}

/// Shows a picture as large as fits the window, or as the largest whole multiple if the window is set to that.
pub fn present<'t>(
    window: &mut WindowCanvas,
    creator: &'t TextureCreator<WindowContext>,
    textures: &mut Option<Textures<'t>>,
    canvas: &Canvas,
) -> Result<(), Box<dyn Error>> {
    let (width, height) = (canvas.size().x as u32, canvas.size().y as u32);
    let Textures { picture, enlarged } = match textures {
        Some(textures) if window.logical_size() == (width, height) => textures,
        _ => {
            // With a logical size, SDL also gives the mouse's place in the game's pixels, at any scale or density.
            window.set_logical_size(width, height)?;
            window.window_mut().set_minimum_size(width, height)?;
            let picture = creator.create_texture_streaming(PixelFormatEnum::RGB888, width, height)?;
            textures.insert(Textures { picture, enlarged: None })
        }
    };
    picture.update(None, canvas.bytes(), 4 * width as usize)?;
    let scale = window.scale().0;
    let shown = if scale.fract() == 0.0 {
        picture
    } else {
        // Nearest-pixel scaling alone would make some pixels wider than others, and smoothing alone would blur them all.
        // Enlarging past the final size and smoothing on the way back blends only the line between two pixels.
        let size = (width * scale.ceil() as u32, height * scale.ceil() as u32);
        let enlarged = match enlarged {
            Some(texture) if (texture.query().width, texture.query().height) == size => texture,
            _ => {
                let mut texture = creator.create_texture_target(PixelFormatEnum::RGB888, size.0, size.1)?;
                texture.set_scale_mode(ScaleMode::Linear);
                enlarged.insert(texture)
            }
        };
        let mut copied = Ok(());
        window.with_texture_canvas(enlarged, |target| copied = target.copy(picture, None, None))?;
        copied?;
        enlarged
    };
    window.set_draw_color(Color::BLACK);
    window.clear();
    window.copy(shown, None, None)?;
    window.present();
    Ok(())
}
