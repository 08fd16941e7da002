//! Sprites baked from their letters or cut from their sheets, each when it is first drawn.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::{Font, Image, Pixel, Point, SpriteId, pixel};
use crate::content::{Cutout, Data, InterfaceData, SpriteData};
use crate::grid::{Dir, Grid, Pos};
use crate::xdata::Rgb;

/// Everything that a draw list refers to, under one set of data.
pub struct Art {
    pub interface: InterfaceData,
    pub font: Font,
    data: Arc<Data>,
    baked: RefCell<HashMap<SpriteId, Rc<[Rc<Image>]>>>,
}

impl Art {
    /// `None` if the data has no `interface`.
    pub fn new(data: Arc<Data>) -> Option<Self> {
        let interface = data.interfaces.iter().next()?.clone();
        Some(Self { interface, font: Font::default(), data, baked: RefCell::default() })
    }

    /// Switches to reloaded data. If its `interface` is gone, the last one stays in use.
    pub fn reload(&mut self, data: Arc<Data>) {
        if let Some(interface) = data.interfaces.iter().next() {
            self.interface = interface.clone();
        }
        self.baked.get_mut().clear();
        self.data = data;
    }

    /// A sprite's size, without its outline.
    pub fn size(&self, sprite: SpriteId) -> Point {
        let [width, height] = self.find(sprite).map_or([0; 2], |sprite| self.data.sprite_size(sprite));
        Point::new(width, height)
    }

    /// The window's icon: a square of red, green, blue and alpha bytes.
    pub fn window_icon(&self, side: i32) -> Vec<u8> {
        let frames = self.frames(self.interface.icon.window);
        let size = frames.first().map_or(Point::default(), |image| image.size());
        let scale = (side / size.x.max(size.y).max(1)).max(1);
        let along = |at: i32, length: i32| (at - (side - length * scale) / 2).div_euclid(scale);
        let points =
            (0..side).flat_map(|y| (0..side).map(move |x| Point::new(along(x, size.x), along(y, size.y))));
        let pixels = points.map(|at| frames.first().map_or(0, |image| image.get(at)));
        pixels.flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect()
    }

    /// The size of one small character, with the gap after it.
    pub fn digit_size(&self) -> Point {
        let strip = self.size(self.interface.icon.digits);
        Point::new(strip.x / self.interface.digits.chars().count().max(1) as i32, strip.y)
    }

    /// A sprite's frames, each with a margin of one pixel for its outline; none if neither it nor the placeholder exists.
    pub fn frames(&self, sprite: SpriteId) -> Rc<[Rc<Image>]> {
        let bake = || self.find(sprite).map(|sprite| self.bake(sprite)).unwrap_or_default();
        self.baked.borrow_mut().entry(sprite).or_insert_with(bake).clone()
    }

    /// The frame of a walking figure. Its drawn frames are its steps, and at rest it only bobs.
    pub fn walk_frame(&self, sprite: SpriteId, steps: Option<usize>, idle_frame: usize) -> usize {
        let Some(sprite) = self.find(sprite) else { return 0 };
        let drawn = 1 + sprite.frame.len();
        steps.map_or(if sprite.bob.is_some() { idle_frame % 2 * drawn } else { 0 }, |steps| steps % drawn)
    }

    fn find(&self, sprite: SpriteId) -> Option<&SpriteData> {
        self.data.get(sprite).or_else(|| self.data.get(self.interface.icon.missing))
    }

    fn bake(&self, sprite: &SpriteData) -> Rc<[Rc<Image>]> {
        let palette = self.data.palettes.iter().next().map_or(&[][..], |palette| &palette.color);
        let outline = palette.first().filter(|_| sprite.outline).map(|color| pixel(color.rgb, u8::MAX));
        let color = |&letter: &char| {
            let letter = sprite.swap.iter().fold(letter, |letter, swap| {
                swap.from
                    .chars()
                    .zip(swap.to.chars())
                    .find(|&(from, _)| from == letter)
                    .map_or(letter, |(_, to)| to)
            });
            palette
                .iter()
                .rfind(|color| letter != '.' && color.char == letter)
                .map(|color| pixel(color.rgb, u8::MAX))
        };
        let cut = |cutout: &Cutout| {
            Grid::from_fn(cutout.size[0] as i16, cutout.size[1] as i16, |pos| {
                let [red, green, blue, alpha] = cutout.pixel(pos.x as u32, pos.y as u32);
                (alpha > 0).then(|| pixel(Rgb([red, green, blue]), alpha))
            })
        };
        let frames: Vec<_> = match self.data.cutouts(sprite) {
            Some(cutouts) => cutouts.iter().map(cut).collect(),
            None => sprite.rows.iter().chain(&sprite.frame).map(|rows| rows.0.map(color)).collect(),
        };
        let bobbed = sprite.bob.zip(frames.first()).map(|(kept, first)| bobbed(first, kept));
        frames.iter().chain(&bobbed).map(|frame| outlined(frame, outline)).collect()
    }
}

/// A picture with all but its lowest rows moved down by one.
fn bobbed(rows: &Grid<Option<Pixel>>, kept: i16) -> Grid<Option<Pixel>> {
    Grid::from_fn(rows.width(), rows.height(), |pos| {
        let from = if pos.y < rows.height() - kept { pos.step(Dir::Up) } else { pos };
        rows.get(from).copied().flatten()
    })
}

fn outlined(plain: &Grid<Option<Pixel>>, outline: Option<Pixel>) -> Rc<Image> {
    let inside = |pos: Pos| plain.get(pos).copied().flatten();
    let size = Point::new(plain.width().into(), plain.height().into());
    Rc::new(Image::from_fn(size.by(2, 2), |at| {
        let pos = Pos::new(at.x as i16 - 1, at.y as i16 - 1);
        let edge = || outline.filter(|_| Dir::ALL.into_iter().any(|dir| inside(pos.step(dir)).is_some()));
        inside(pos).or_else(edge).unwrap_or(0)
    }))
}
