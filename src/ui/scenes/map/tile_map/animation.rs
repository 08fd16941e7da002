//! The frames of a piece of scenery, from a sprite or scaled from a Tiled sheet.

use std::rc::Rc;

use crate::content::{Cutout, Pose, TiledGraphic};
use crate::ui::gfx::{Image, Pixel, Point, Rect, pixel};
use crate::ui::state::time::Millis;
use crate::xdata::Rgb;

/// The most samples along a side of a pixel, however much a picture shrinks.
const SAMPLES: u64 = 4;

/// The time that scenery is drawn for.
#[derive(Clone, Copy)]
pub struct AnimationTime {
    pub clock: Millis,
    pub idle_frame: usize,
}

pub struct Animation {
    /// Never empty.
    pub frames: Rc<[Rc<Image>]>,
    /// When each frame ends. If this is empty, the animation follows the idle frame.
    ends: Vec<Millis>,
}

impl Animation {
    pub fn idle(frames: Rc<[Rc<Image>]>) -> Option<Self> {
        (!frames.is_empty()).then_some(Self { frames, ends: Vec::new() })
    }

    pub fn cut(tiled: &TiledGraphic, tile: i32) -> Self {
        let area = area_of(tiled.pose, tile);
        let frames = tiled.frames.iter().map(|(cutout, _)| scaled(cutout, tiled.pose, area).into());
        let ends = tiled.frames.iter().scan(0, |end, &(_, length)| {
            *end += Millis::from(length);
            Some(*end)
        });
        Self { frames: frames.collect(), ends: ends.collect() }
    }

    pub fn frame(&self, time: AnimationTime) -> usize {
        match self.ends.last() {
            Some(length) => self.ends.partition_point(|&end| end <= time.clock % length),
            None => time.idle_frame % self.frames.len(),
        }
    }
}

/// Where a Tiled picture falls, from the top left of its cell.
pub fn area_of(pose: Pose, tile: i32) -> Rect {
    let [left, top, right, bottom] =
        pose.edges.map(|edge| (edge * tile + Pose::CELL / 2).div_euclid(Pose::CELL));
    Rect::new(left, top, (right - left).max(0), (bottom - top).max(0))
}

/// Each pixel is the mean of the part of the sheet that it covers.
fn scaled(
    cutout: &Cutout,
    Pose { flips: [across, mirrored, upturned], alpha, .. }: Pose,
    area: Rect,
) -> Image {
    let [wide, high] = if across { [cutout.size[1], cutout.size[0]] } else { cutout.size };
    let samples = |at: i32, size: i32, source: u32, is_flipped: bool| {
        let (size, source) = (size as u64, u64::from(source));
        let count = (source / size).clamp(1, SAMPLES);
        (0..count).map(move |sample| {
            let at = (2 * (at as u64 * count + sample) + 1) * source / (2 * size * count);
            (if is_flipped { source - 1 - at } else { at }) as u32
        })
    };
    Image::from_fn(Point::new(area.w, area.h), |at| {
        let row = |y| samples(at.x, area.w, wide, mirrored).map(move |x| (x, y));
        let points = samples(at.y, area.h, high, upturned).flat_map(row);
        mean(points.map(|(x, y)| if across { cutout.pixel(y, x) } else { cutout.pixel(x, y) }), alpha)
    })
}

/// The mean of some pixels, weighted by their alpha.
fn mean(pixels: impl Iterator<Item = [u8; 4]>, opacity: u8) -> Pixel {
    let (mut sums, mut weight, mut count) = ([0; 3], 0, 0);
    for [channels @ .., alpha] in pixels.map(|pixel| pixel.map(u32::from)) {
        for (sum, channel) in sums.iter_mut().zip(channels) {
            *sum += channel * alpha;
        }
        (weight, count) = (weight + alpha, count + 1);
    }
    let alpha = weight * u32::from(opacity) / (255 * count.max(1));
    pixel(Rgb(sums.map(|sum| (sum / weight.max(1)) as u8)), alpha as u8)
}
