//! Paints a draw list into pixels, with no window.

use super::{Art, Draw, Picture, Point, Rect};
use crate::grid::Pos;
use crate::xdata::Rgb;

/// The order in which the pixels of a 4×4 square turn to the next colour.
const DITHER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// A picture of the whole screen.
#[derive(Default)]
pub struct Canvas {
    size: Point,
    pixels: Vec<[u8; 3]>,
    clip: Rect,
}

impl Canvas {
    pub fn size(&self) -> Point {
        self.size
    }

    /// Red, green and blue for each pixel, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Replaces the picture.
    pub fn paint(&mut self, art: &Art, draws: &[Draw]) {
        self.size = Point::new(art.look.width, art.look.height);
        let screen = Rect::at(Point::default(), self.size);
        self.clip = screen;
        self.pixels.clear();
        self.pixels.resize((screen.w * screen.h) as usize, art.look.color.ink.0);
        for draw in draws {
            match *draw {
                Draw::Clip(area) => self.clip = area.clip(screen),
                Draw::Fill { area, color, alpha } => self.fill(area, color, alpha),
                Draw::Gradient { area, ref colors } => self.gradient(area, colors),
                Draw::Sprite(picture) => self.sprite(art, picture),
                Draw::Text { at, ref text, color, scale } => {
                    self.text(art, at.by(scale, scale), text, art.look.color.ink, scale);
                    self.text(art, at, text, color, scale);
                }
                Draw::Digits { at, ref text, color } => {
                    self.digits(art, at, text, art.look.color.ink, 1);
                    self.digits(art, at, text, color, 0);
                }
                Draw::Light { centre, radius, color, strength } => {
                    self.light(centre, radius, color, strength)
                }
            }
        }
    }

    /// The picture as a PNG file, enlarged `scale` times.
    pub fn png(&self, scale: usize) -> Result<Vec<u8>, png::EncodingError> {
        let (width, height) = (self.size.x as usize, self.size.y as usize);
        let rows = self.pixels.chunks(width.max(1)).flat_map(|row| std::iter::repeat_n(row, scale));
        let enlarged: Vec<_> = rows.flatten().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, (width * scale) as u32, (height * scale) as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(enlarged.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }

    /// Visits the pixels of an area that are inside the clip.
    #[inline]
    fn each(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut [u8; 3])) {
        let area = area.clip(self.clip);
        for y in (area.y..area.bottom()).filter(|_| area.w > 0) {
            let row = &mut self.pixels[(y * self.size.x + area.x) as usize..][..area.w as usize];
            (area.x..).zip(row).for_each(|(x, pixel)| visit(Point::new(x, y), pixel));
        }
    }

    fn fill(&mut self, area: Rect, color: Rgb, alpha: u8) {
        self.each(area, |_, pixel| blend(pixel, color, alpha));
    }

    fn gradient(&mut self, area: Rect, colors: &[Rgb]) {
        let bands = colors.len() as i32 - 1;
        self.each(area, |at, pixel| {
            let sixteenths =
                (at.y - area.y) * bands * 16 / area.h + DITHER[at.y as usize % 4][at.x as usize % 4];
            *pixel = colors.get((sixteenths / 16) as usize).map_or(*pixel, |color| color.0);
        });
    }

    fn sprite(&mut self, art: &Art, Picture { sprite, foot, frame, scale, mirrored, alpha, flash }: Picture) {
        let frames = art.frames(sprite);
        let Some(image) = frames.get(frame % frames.len().max(1)) else { return };
        let (width, height) = (i32::from(image.width()), i32::from(image.height()));
        let area = Rect::standing(foot.by(0, scale), Point::new(width * scale, height * scale));
        let shrink = |length: i32| if scale == 1 { length } else { length / scale };
        self.each(area, |at, pixel| {
            let (x, y) = (shrink(at.x - area.x), shrink(at.y - area.y));
            if let Some(color) =
                image.cells()[(y * width + if mirrored { width - 1 - x } else { x }) as usize]
            {
                blend(pixel, flash.unwrap_or(color), alpha);
            }
        });
    }

    fn text(&mut self, art: &Art, mut at: Point, text: &str, color: Rgb, scale: i32) {
        for glyph in text.chars().map(|letter| art.font.glyph(letter)) {
            for dot in &glyph.dots {
                self.fill(
                    Rect::new(at.x + dot.x * scale, at.y + dot.y * scale, scale, scale),
                    color,
                    u8::MAX,
                );
            }
            at.x += glyph.advance * scale;
        }
    }

    /// Each pixel of the characters is grown by `spread`, which makes their outline.
    fn digits(&mut self, art: &Art, at: Point, text: &str, color: Rgb, spread: i32) {
        let (frames, size) = (art.frames(art.look.icon.digits), art.digit_size());
        let Some(strip) = frames.first() else { return };
        for (place, letter) in (0..).zip(text.chars()) {
            let Some(index) = art.look.digits.chars().position(|digit| digit == letter) else { continue };
            for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
                let source = Pos::new((index as i32 * size.x + x + 1) as i16, y as i16 + 1);
                if strip.get(source).is_some_and(Option::is_some) {
                    let dot = Rect::new(at.x + place * size.x + x, at.y + y, 1, 1);
                    self.fill(dot.inset(-spread, -spread), color, u8::MAX);
                }
            }
        }
    }

    fn light(&mut self, centre: Point, radius: i32, color: Rgb, strength: u8) {
        let reach = (radius * radius).max(1);
        self.each(Rect::at(centre, Point::default()).inset(-radius, -radius), |at, pixel| {
            let Point { x, y } = at - centre;
            let nearness = (reach - x * x - y * y).max(0) * 256 / reach;
            let glow = (((nearness * nearness) >> 8) * nearness * i32::from(strength)) >> 16;
            for (channel, tint) in pixel.iter_mut().zip(color.0) {
                // Pale surfaces catch more of it than dark ones, and none goes past white.
                let (old, caught) = (i32::from(*channel), i32::from(*channel) + 64);
                *channel =
                    (old + ((((caught * i32::from(tint) * glow) >> 16) * (255 - old)) >> 8)).min(255) as u8;
            }
        });
    }
}

#[inline]
fn blend(pixel: &mut [u8; 3], color: Rgb, alpha: u8) {
    if alpha == u8::MAX {
        *pixel = color.0;
        return;
    }
    let alpha = u32::from(alpha);
    for (under, over) in pixel.iter_mut().zip(color.0) {
        *under = ((u32::from(*under) * (255 - alpha) + u32::from(over) * alpha) / 255) as u8;
    }
}
