//! A square of a map's scenery, which is painted once and then only copied.

use std::rc::Rc;

use super::animation::{Animation, AnimationTime};
use crate::ui::gfx::{Art, Canvas, Draw, Image, Point, Rect};
use crate::xdata::Rgb;

/// In pixels.
pub const CHUNK_SIDE: i32 = 128;
/// How many painted images a chunk caches, each for one combination of animation frames.
const CACHED_IMAGES: usize = 4;

/// A picture, or a part of one, placed from the top left of its chunk.
pub struct ChunkImage {
    pub animation: Rc<Animation>,
    pub part: Rect,
    pub at: Point,
    /// How many frames ahead of its neighbours it is.
    pub frame_offset: usize,
}

impl ChunkImage {
    pub fn area(&self) -> Rect {
        Rect { x: self.at.x, y: self.at.y, ..self.part }
    }

    /// Draws the part of it inside `clip`, with the chunk's top left at `corner`.
    pub fn draw(&self, time: AnimationTime, corner: Point, clip: Rect) -> Option<Draw> {
        let at = self.at + corner;
        let seen = Rect { x: at.x, y: at.y, ..self.part }.clip(clip);
        let from = self.part.corner() + (seen.corner() - at);
        (seen.w > 0 && seen.h > 0).then(|| Draw::Image {
            image: self.animation.frames
                [(self.animation.frame(time) + self.frame_offset) % self.animation.frames.len()]
            .clone(),
            part: Rect { x: from.x, y: from.y, ..seen },
            at: seen.corner(),
            alpha: u8::MAX,
        })
    }
}

#[derive(Default)]
pub struct Chunk {
    pub ground: Vec<ChunkImage>,
    /// Shadows and light, which fall on the ground alone.
    pub shading: Vec<Draw>,
    /// From the back to the front, each with the line that it stands on.
    pub standing: Vec<(i32, ChunkImage)>,
    pub overhead: Vec<ChunkImage>,
    /// The animations in it.
    pub animations: Vec<Rc<Animation>>,
    /// Each painted image, with the frames that the animations were at.
    cached_images: Vec<(Vec<usize>, Rc<Image>)>,
}

impl Chunk {
    pub fn frames(&self, time: AnimationTime) -> impl Iterator<Item = usize> + Clone {
        self.animations.iter().map(move |animation| animation.frame(time))
    }

    /// The chunk as one image, without its overhead layer.
    pub fn painted(&mut self, art: &Art, backdrop: Rgb, time: AnimationTime) -> Rc<Image> {
        let frames = self.frames(time);
        if let Some((_, image)) =
            self.cached_images.iter().find(|(at, _)| frames.clone().eq(at.iter().copied()))
        {
            return image.clone();
        }
        let (frames, whole) = (frames.collect(), Rect::new(0, 0, CHUNK_SIDE, CHUNK_SIDE));
        let draw = |image: &ChunkImage| image.draw(time, whole.corner(), whole);
        let lit = self.ground.iter().filter_map(draw).chain(self.shading.iter().cloned());
        let draws: Vec<_> = lit.chain(self.standing.iter().filter_map(|(_, image)| draw(image))).collect();
        let image = Rc::new(Canvas::bake(art, Point::new(CHUNK_SIDE, CHUNK_SIDE), backdrop, &draws));
        self.cached_images.truncate(CACHED_IMAGES - 1);
        self.cached_images.insert(0, (frames, image.clone()));
        image
    }
}
