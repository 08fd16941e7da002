//! Keeps the hero in sight behind trees, buildings and large monsters, and under roofs.

use std::rc::Rc;

use super::figures::hero_picture;
use crate::ui::gfx::{Art, Draw, Image, Picture, Point, Rect, pixel};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::playback::Playback;
use crate::ui::widgets::painter::Painter;

/// The opacity with which the hero shows through what stands in front.
const GHOST_ALPHA: u8 = 85;
/// The percentage of the hero that must be covered before it gets an outline.
const OUTLINE_THRESHOLD: usize = 40;

/// A picture's opaque pixels, placed on the screen.
struct Silhouette {
    image: Rc<Image>,
    /// The part of the image that is drawn, and where.
    part: Rect,
    at: Point,
    is_mirrored: bool,
}

impl Silhouette {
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
pub fn draw_hero_ghost(painter: &mut Painter, playback: &Playback, camera: &Camera) {
    let hero = hero_picture(painter, playback, camera);
    if let Some((index, _, 1..)) = covered(painter, hero) {
        // In tall grass the hero was drawn with no feet.
        let clip = painter.frame.draws[..index].iter().rfind(|draw| matches!(draw, Draw::Clip(_))).cloned();
        painter.frame.draws.extend(clip);
        painter.draw(Draw::Sprite(Picture { alpha: GHOST_ALPHA, ..hero }));
        painter.draw(Draw::Clip(camera.window));
    }
}

/// Draws a bright line round a hero who is largely covered.
pub fn draw_hero_outline(painter: &mut Painter, playback: &Playback, camera: &Camera) {
    let Some((_, shape, OUTLINE_THRESHOLD..)) = covered(painter, hero_picture(painter, playback, camera))
    else {
        return;
    };
    let (area, line) = (shape.area().inset(-1, -1), pixel(painter.view.color.text, u8::MAX));
    let image = Image::from_fn(Point::new(area.w, area.h), |at| {
        let point = area.corner() + at;
        let touches =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(|(x, y)| shape.covers(point.by(x, y)));
        if touches && !shape.covers(point) { line } else { 0 }
    });
    painter.draw(Draw::Image { part: image.area(), image: image.into(), at: area.corner(), alpha: u8::MAX });
}

/// The hero's place in the draw list, its shape, and the percentage of it that later pictures cover.
fn covered(painter: &Painter, hero: Picture) -> Option<(usize, Silhouette, usize)> {
    let (art, draws) = (painter.view.art, &painter.frame.draws);
    let index = draws.iter().position(|draw| *draw == Draw::Sprite(hero))?;
    let shape = Silhouette::of(art, &draws[index])?;
    let area = shape.area();
    // A later sprite at the hero's own position is the hero's ghost or tall grass, and does not count.
    let later =
        draws[index + 1..].iter().filter(|draw| !matches!(draw, Draw::Sprite(it) if it.foot == hero.foot));
    let over: Vec<_> =
        later.filter_map(|draw| Silhouette::of(art, draw)).filter(|it| it.area().overlaps(area)).collect();
    if over.is_empty() {
        return None;
    }
    let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
    let body: Vec<_> = points.filter(|&point| shape.covers(point)).collect();
    let hidden = body.iter().filter(|&&point| over.iter().any(|other| other.covers(point))).count();
    Some((index, shape, 100 * hidden / body.len().max(1)))
}
