//! Paints a draw list into pixels, with no window.

use super::image::{blend, channels};
use super::{Art, Draw, Image, Picture, Pixel, Point, Rect, pixel};
use crate::xdata::Rgb;

/// The order in which the pixels of a 4×4 square turn to the next colour.
const DITHER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// A picture of the whole screen.
#[derive(Default)]
pub struct Canvas {
    image: Image,
    clip: Rect,
}

impl Canvas {
    pub fn size(&self) -> Point {
        self.image.size()
    }

    /// Each pixel as `0xAARRGGBB` in the machine's byte order, row by row.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.image.pixels)
    }

    /// Red, green and blue.
    pub fn pixel(&self, at: Point) -> [u8; 3] {
        channels(self.image.get(at))
    }

    /// Replaces the picture.
    pub fn paint(&mut self, art: &Art, draws: &[Draw]) {
        let (size, ink) = (Point::new(art.interface.width, art.interface.height), art.interface.color.ink);
        if self.size() == size {
            self.image.pixels.fill(pixel(ink, u8::MAX));
        } else {
            self.image = Image::filled(size, ink);
        }
        self.draw(art, draws);
    }

    /// Paints a draw list over a colour, into a picture that later frames can copy.
    pub fn bake(art: &Art, size: Point, backdrop: Rgb, draws: &[Draw]) -> Image {
        let mut canvas = Self { image: Image::filled(size, backdrop), ..Self::default() };
        canvas.draw(art, draws);
        canvas.image
    }

    fn draw(&mut self, art: &Art, draws: &[Draw]) {
        let screen = self.image.area();
        self.clip = screen;
        for draw in draws {
            match *draw {
                Draw::Clip(area) => self.clip = area.clip(screen),
                Draw::Fill { area, color, alpha } => self.fill(area, color, alpha),
                Draw::Gradient { area, ref colors } => self.gradient(area, colors),
                Draw::Sprite(picture) => self.sprite(art, picture),
                Draw::Image { ref image, part, at, alpha } => self.copy(image, part, at, alpha),
                Draw::Text { at, ref text, color, scale } => {
                    self.text(art, at.by(scale, scale), text, art.interface.color.ink, scale);
                    self.text(art, at, text, color, scale);
                }
                Draw::Digits { at, ref text, color } => {
                    self.digits(art, at, text, art.interface.color.ink, 1);
                    self.digits(art, at, text, color, 0);
                }
                Draw::Grey { area, tint } => self.grey(area, tint),
                Draw::Light { centre, radius, color, strength } => {
                    self.light(centre, radius, color, strength)
                }
            }
        }
    }

    /// The picture as a PNG file, enlarged `scale` times.
    pub fn png(&self, scale: usize) -> Result<Vec<u8>, png::EncodingError> {
        let (width, height) = (self.size().x as usize, self.size().y as usize);
        let rows = self.image.pixels.chunks(width.max(1)).flat_map(|row| std::iter::repeat_n(row, scale));
        let enlarged: Vec<_> =
            rows.flatten().flat_map(|&pixel| std::iter::repeat_n(channels(pixel), scale)).collect();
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
    fn each(&mut self, area: Rect, mut visit: impl FnMut(Point, &mut Pixel)) {
        let area = area.clip(self.clip);
        for y in (area.y..area.bottom()).filter(|_| area.w > 0) {
            let row = self.image.run_mut(Point::new(area.x, y), area.w);
            for (x, pixel) in (area.x..).zip(row) {
                visit(Point::new(x, y), pixel);
            }
        }
    }

    fn fill(&mut self, area: Rect, color: Rgb, alpha: u8) {
        let over = pixel(color, u8::MAX);
        if alpha == u8::MAX {
            self.each(area, |_, pixel| *pixel = over);
        } else {
            self.each(area, |_, pixel| blend(pixel, over, alpha));
        }
    }

    fn copy(&mut self, image: &Image, part: Rect, at: Point, alpha: u8) {
        let shift = at - part.corner();
        let part = part.clip(image.area());
        let area = Rect { x: part.x + shift.x, y: part.y + shift.y, ..part }.clip(self.clip);
        for start in (area.y..area.bottom()).filter(|_| area.w > 0).map(|y| Point::new(area.x, y)) {
            let (to, from) = (self.image.run_mut(start, area.w), image.run(start - shift, area.w));
            if image.is_opaque && alpha == u8::MAX {
                to.copy_from_slice(from);
            } else {
                for (under, &over) in to.iter_mut().zip(from) {
                    blend(under, over, alpha);
                }
            }
        }
    }

    fn gradient(&mut self, area: Rect, colors: &[Rgb]) {
        let bands = colors.len() as i32 - 1;
        self.each(area, |at, under| {
            let sixteenths =
                (at.y - area.y) * bands * 16 / area.h + DITHER[at.y as usize % 4][at.x as usize % 4];
            *under = colors.get((sixteenths / 16) as usize).map_or(*under, |&color| pixel(color, u8::MAX));
        });
    }

    fn sprite(&mut self, art: &Art, Picture { sprite, foot, frame, scale, mirrored, alpha, flash }: Picture) {
        let frames = art.frames(sprite);
        let Some(image) = frames.get(frame % frames.len().max(1)) else { return };
        let Point { x: width, y: height } = image.size();
        let area = Rect::standing(foot.by(0, scale), Point::new(width * scale, height * scale));
        if scale == 1 && !mirrored && flash.is_none() {
            return self.copy(image, image.area(), area.corner(), alpha);
        }
        self.each(area, |at, under| {
            let (x, y) = ((at.x - area.x) / scale, (at.y - area.y) / scale);
            let over = image.get(Point::new(if mirrored { width - 1 - x } else { x }, y));
            blend(under, flash.map_or(over, |color| pixel(color, (over >> 24) as u8)), alpha);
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
        let (frames, size) = (art.frames(art.interface.icon.digits), art.digit_size());
        let Some(strip) = frames.first() else { return };
        for (place, letter) in (0..).zip(text.chars()) {
            let Some(index) = art.interface.digits.chars().position(|digit| digit == letter) else {
                continue;
            };
            for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
                let source = Point::new(index as i32 * size.x + x + 1, y + 1);
                if strip.get(source) != 0 {
                    let dot = Rect::new(at.x + place * size.x + x, at.y + y, 1, 1);
                    self.fill(dot.inset(-spread, -spread), color, u8::MAX);
                }
            }
        }
    }

    fn grey(&mut self, area: Rect, tint: Rgb) {
        self.each(area, |_, under| {
            let [red, green, blue] = channels(*under).map(u32::from);
            let light = (red * 5 + green * 9 + blue * 2) / 16;
            *under = pixel(Rgb(tint.0.map(|most| ((u32::from(most) * light) >> 8) as u8)), u8::MAX);
        });
    }

    fn light(&mut self, centre: Point, radius: i32, color: Rgb, strength: u8) {
        let reach = (radius * radius).max(1);
        self.each(Rect::at(centre, Point::default()).inset(-radius, -radius), |at, under| {
            let Point { x, y } = at - centre;
            let nearness = (reach - x * x - y * y).max(0) * 256 / reach;
            let glow = (((nearness * nearness) >> 8) * nearness * i32::from(strength)) >> 16;
            let mut lit = channels(*under);
            for (channel, tint) in lit.iter_mut().zip(color.0) {
                // Pale surfaces catch more of it than dark ones, and none goes past white.
                let (old, caught) = (i32::from(*channel), i32::from(*channel) + 64);
                *channel =
                    (old + ((((caught * i32::from(tint) * glow) >> 16) * (255 - old)) >> 8)).min(255) as u8;
            }
            *under = pixel(Rgb(lit), u8::MAX);
        });
    }
}
