//! Pictures in the form that the screen takes, so that showing one is a copy.

use super::{Point, Rect};
use crate::xdata::Rgb;

/// `0xAARRGGBB`.
pub type Pixel = u32;

/// Pixels, row by row.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Image {
    size: Point,
    pub(super) pixels: Vec<Pixel>,
    /// True if no pixel is transparent.
    pub(super) is_opaque: bool,
}

pub fn pixel(Rgb([red, green, blue]): Rgb, alpha: u8) -> Pixel {
    Pixel::from_be_bytes([alpha, red, green, blue])
}

pub fn channels(pixel: Pixel) -> [u8; 3] {
    let [_, channels @ ..] = pixel.to_be_bytes();
    channels
}

/// Blends a pixel onto an opaque one, by its own alpha multiplied by `alpha`.
#[inline]
pub fn blend(under: &mut Pixel, over: Pixel, alpha: u8) {
    match (over >> 24) * u32::from(alpha) / 255 {
        0 => {}
        255 => *under = over,
        share => {
            let mix = |shift: u32| {
                let [under, over] = [*under, over].map(|pixel| pixel >> shift & 255);
                ((under * (255 - share) + over * share) / 255) << shift
            };
            *under = 0xff00_0000 | mix(16) | mix(8) | mix(0);
        }
    }
}

impl Image {
    pub fn from_fn(size: Point, mut pixel: impl FnMut(Point) -> Pixel) -> Self {
        let points = (0..size.y).flat_map(|y| (0..size.x).map(move |x| Point::new(x, y)));
        let pixels: Vec<_> = points.map(&mut pixel).collect();
        Self { size, is_opaque: pixels.iter().all(|pixel| pixel >> 24 == 255), pixels }
    }

    pub fn filled(size: Point, color: Rgb) -> Self {
        Self { size, pixels: vec![pixel(color, u8::MAX); (size.x * size.y) as usize], is_opaque: true }
    }

    pub fn size(&self) -> Point {
        self.size
    }

    pub fn area(&self) -> Rect {
        Rect::at(Point::default(), self.size)
    }

    /// Returns a transparent pixel outside the picture.
    #[inline]
    pub fn get(&self, at: Point) -> Pixel {
        if self.area().contains(at) { self.pixels[(at.y * self.size.x + at.x) as usize] } else { 0 }
    }

    /// `length` pixels of one row.
    #[inline]
    pub(super) fn run(&self, from: Point, length: i32) -> &[Pixel] {
        &self.pixels[(from.y * self.size.x + from.x) as usize..][..length as usize]
    }

    #[inline]
    pub(super) fn run_mut(&mut self, from: Point, length: i32) -> &mut [Pixel] {
        &mut self.pixels[(from.y * self.size.x + from.x) as usize..][..length as usize]
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}×{} pixels", self.size.x, self.size.y)
    }
}
