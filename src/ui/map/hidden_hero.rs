//! Keeps the hero in sight behind trees, buildings and large monsters, and under roofs.

use std::rc::Rc;

use super::Camera;
use super::figures::hero_picture;
use crate::ui::gfx::{Art, Draw, Image, Picture, Point, Rect, pixel};
use crate::ui::pen::Pen;
use crate::ui::playback::Playback;

/// How strongly the hero shows through what stands in front.
const GHOST: u8 = 85;
/// The percentage of the hero that must be covered before it gets an outline.
const HIDDEN: usize = 40;

/// A picture's opaque pixels, placed on the screen.
struct Shape {
    image: Rc<Image>,
    /// The part of the image that is drawn, and where.
    part: Rect,
    at: Point,
    is_mirrored: bool,
}

impl Shape {
    fn of(art: &Art, draw: &Draw) -> Option<Self> {
        match *draw {
            Draw::Sprite(Picture { sprite, foot, frame, mirrored, .. }) => {
                let frames = art.frames(sprite);
                let image = frames.get(frame % frames.len().max(1))?.clone();
                let at = Rect::standing(foot.by(0, 1), image.size()).corner();
                Some(Self { part: image.area(), image, at, is_mirrored: mirrored })
            }
            Draw::Image { ref image, part, at, .. } => {
                Some(Self { image: image.clone(), part, at, is_mirrored: false })
            }
            _ => None,
        }
    }

    fn area(&self) -> Rect {
        Rect { x: self.at.x, y: self.at.y, ..self.part }
    }

    fn covers(&self, point: Point) -> bool {
        let Point { x, y } = point - self.at;
        let x = if self.is_mirrored { self.part.w - 1 - x } else { x };
        self.area().contains(point) && self.image.get(self.part.corner().by(x, y)) >> 24 != 0
    }
}

/// Draws the hero again, faintly, over whatever has been drawn in front so far.
pub fn show_through(pen: &mut Pen, playback: &Playback, camera: &Camera) {
    let hero = hero_picture(pen, playback, camera);
    if let Some((index, _, 1..)) = covered(pen, hero) {
        // In tall grass the hero was drawn with no feet.
        let clip = pen.frame.draws[..index].iter().rfind(|draw| matches!(draw, Draw::Clip(_))).cloned();
        pen.frame.draws.extend(clip);
        pen.draw(Draw::Sprite(Picture { alpha: GHOST, ..hero }));
        pen.draw(Draw::Clip(camera.window));
    }
}

/// Draws a bright line round a hero who is largely covered.
pub fn outline(pen: &mut Pen, playback: &Playback, camera: &Camera) {
    let Some((_, shape, HIDDEN..)) = covered(pen, hero_picture(pen, playback, camera)) else { return };
    let (area, line) = (shape.area().inset(-1, -1), pixel(pen.view.color.text, u8::MAX));
    let image = Image::from_fn(Point::new(area.w, area.h), |at| {
        let point = area.corner() + at;
        let touches =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(|(x, y)| shape.covers(point.by(x, y)));
        if touches && !shape.covers(point) { line } else { 0 }
    });
    pen.draw(Draw::Image { part: image.area(), image: image.into(), at: area.corner(), alpha: u8::MAX });
}

/// The hero's place in the draw list, its shape, and the percentage of it that later pictures cover.
fn covered(pen: &Pen, hero: Picture) -> Option<(usize, Shape, usize)> {
    let (art, draws) = (pen.view.art, &pen.frame.draws);
    let index = draws.iter().position(|draw| *draw == Draw::Sprite(hero))?;
    let shape = Shape::of(art, &draws[index])?;
    let area = shape.area();
    // What is drawn on the hero's own feet is its ghost, or tall grass that is meant to cover them.
    let later =
        draws[index + 1..].iter().filter(|draw| !matches!(draw, Draw::Sprite(it) if it.foot == hero.foot));
    let over: Vec<_> =
        later.filter_map(|draw| Shape::of(art, draw)).filter(|it| it.area().overlaps(area)).collect();
    if over.is_empty() {
        return None;
    }
    let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
    let body: Vec<_> = points.filter(|&point| shape.covers(point)).collect();
    let hidden = body.iter().filter(|&&point| over.iter().any(|other| other.covers(point))).count();
    Some((index, shape, 100 * hidden / body.len().max(1)))
}
