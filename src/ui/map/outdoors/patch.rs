//! A square of a map's scenery, painted once and then only copied.

use std::rc::Rc;

use super::reel::{Moment, Reel};
use crate::ui::gfx::{Art, Canvas, Draw, Image, Point, Rect};
use crate::xdata::Rgb;

/// In pixels.
pub const SIDE: i32 = 128;
/// How many moments of its animations a patch keeps painted.
const VERSIONS: usize = 4;

/// A picture, or a part of one, placed from the top left of its patch.
pub struct Piece {
    pub reel: Rc<Reel>,
    pub part: Rect,
    pub at: Point,
    /// How many frames ahead of its neighbours it is.
    pub lead: usize,
}

impl Piece {
    pub fn area(&self) -> Rect {
        Rect { x: self.at.x, y: self.at.y, ..self.part }
    }

    /// The part of it inside `clip`, with the patch's top left at `corner`.
    pub fn draw(&self, moment: Moment, corner: Point, clip: Rect) -> Option<Draw> {
        let at = self.at + corner;
        let seen = Rect { x: at.x, y: at.y, ..self.part }.clip(clip);
        let from = self.part.corner() + (seen.corner() - at);
        (seen.w > 0 && seen.h > 0).then(|| Draw::Image {
            image: self.reel.frames[(self.reel.frame(moment) + self.lead) % self.reel.frames.len()].clone(),
            part: Rect { x: from.x, y: from.y, ..seen },
            at: seen.corner(),
            alpha: u8::MAX,
        })
    }
}

#[derive(Default)]
pub struct Patch {
    pub ground: Vec<Piece>,
    /// Shadows and light, which fall on the ground alone.
    pub shading: Vec<Draw>,
    /// From the back to the front, each with the line that it stands on.
    pub standing: Vec<(i32, Piece)>,
    pub overhead: Vec<Piece>,
    /// The animations in it.
    pub loops: Vec<Rc<Reel>>,
    /// Each painting, with the frames that the loops were at.
    versions: Vec<(Vec<usize>, Rc<Image>)>,
}

impl Patch {
    pub fn frames(&self, moment: Moment) -> impl Iterator<Item = usize> + Clone {
        self.loops.iter().map(move |reel| reel.frame(moment))
    }

    /// Everything but what is overhead.
    pub fn painted(&mut self, art: &Art, backdrop: Rgb, moment: Moment) -> Rc<Image> {
        let frames = self.frames(moment);
        if let Some((_, image)) = self.versions.iter().find(|(at, _)| frames.clone().eq(at.iter().copied())) {
            return image.clone();
        }
        let (frames, whole) = (frames.collect(), Rect::new(0, 0, SIDE, SIDE));
        let draw = |piece: &Piece| piece.draw(moment, whole.corner(), whole);
        let lit = self.ground.iter().filter_map(draw).chain(self.shading.iter().cloned());
        let draws: Vec<_> = lit.chain(self.standing.iter().filter_map(|(_, piece)| draw(piece))).collect();
        let image = Rc::new(Canvas::bake(art, Point::new(SIDE, SIDE), backdrop, &draws));
        self.versions.truncate(VERSIONS - 1);
        self.versions.insert(0, (frames, image.clone()));
        image
    }
}
