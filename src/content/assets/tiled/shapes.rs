//! The cells that a Tiled object stands on and covers.

use tiled::{Object, ObjectAlignment, ObjectShape};

use super::layers::{Importer, LayerStyle};
use crate::grid::Pos;

/// An object's shape, in cells from the tile map's top left.
pub struct Shape {
    pub corner: [f32; 2],
    pub size: [f32; 2],
    /// The corners of a polygon or polyline.
    pub points: Vec<[f32; 2]>,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    Rectangle,
    Ellipse,
    Polygon,
    Line,
    /// A tile, which stands on its lowest row of cells.
    Picture,
}

pub fn cell([x, y]: [f32; 2]) -> Pos {
    Pos::new(x.floor() as i16, y.floor() as i16)
}

/// A point in pixels from an object's own position, turned clockwise round that.
fn rotated([x, y]: [f32; 2], degrees: f32) -> [f32; 2] {
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    let (x, y) = (f64::from(x), f64::from(y));
    // Rounded, so that a right angle leaves a point on the edge of a cell and not just short of it.
    [x * cos - y * sin, x * sin + y * cos].map(|pixels| ((pixels * 1024.0).round() / 1024.0) as f32)
}

/// The point of a tile object that its `x` and `y` give, as shares of its size.
fn anchor(alignment: ObjectAlignment) -> [f32; 2] {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => [0.0, 0.0],
        Top => [0.5, 0.0],
        TopRight => [1.0, 0.0],
        Left => [0.0, 0.5],
        Center => [0.5, 0.5],
        Right => [1.0, 0.5],
        Unspecified | BottomLeft => [0.0, 1.0],
        Bottom => [0.5, 1.0],
        BottomRight => [1.0, 1.0],
    }
}

impl Shape {
    pub fn new(importer: &Importer, object: &Object, style: LayerStyle) -> Self {
        let place = |x: f32, y: f32| {
            let at = importer.in_cells([object.x + x, object.y + y]);
            [0, 1].map(|axis| at[axis] + style.offset[axis] - importer.origin[axis] as f32)
        };
        let (form, size, points) = match object.shape {
            ObjectShape::Rect { width, height } => (Form::Rectangle, [width, height], &[][..]),
            ObjectShape::Ellipse { width, height } | ObjectShape::Capsule { width, height } => {
                (Form::Ellipse, [width, height], &[][..])
            }
            ObjectShape::Polygon { ref points } => (Form::Polygon, [0.0; 2], &points[..]),
            ObjectShape::Polyline { ref points } => (Form::Line, [0.0; 2], &points[..]),
            _ => (Form::Rectangle, [0.0; 2], &[][..]),
        };
        let points: Vec<_> =
            points.iter().map(|&(x, y)| rotated([x, y], object.rotation)).map(|[x, y]| place(x, y)).collect();
        let mut shape = Shape { corner: place(0.0, 0.0), size: importer.in_cells(size), points, form };
        if let Some(tile) = object.get_tile() {
            let tileset = tile.get_tileset();
            if size == [0.0; 2] {
                shape.size = importer.in_cells([tileset.tile_width as f32, tileset.tile_height as f32]);
            }
            let anchor = anchor(tileset.object_alignment);
            shape.corner = [0, 1].map(|axis| shape.corner[axis] - anchor[axis] * shape.size[axis]);
            shape.form = Form::Picture;
        } else if !shape.points.is_empty() {
            let along = |axis: usize| shape.points.iter().map(move |point| point[axis]);
            shape.corner = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min));
            shape.size = [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) - shape.corner[axis]);
        }
        if shape.points.is_empty() && object.rotation != 0.0 {
            // Such a shape may only mark a cell, so it is enough to move it to where its middle has turned.
            let (middle, pivot) = (shape.middle(), place(0.0, 0.0));
            let cell = [importer.map.tile_width, importer.map.tile_height].map(|side| side as f32);
            let [x, y] =
                rotated([0, 1].map(|axis| (middle[axis] - pivot[axis]) * cell[axis]), object.rotation);
            shape.corner = [0, 1].map(|axis| shape.corner[axis] + place(x, y)[axis] - middle[axis]);
        }
        shape
    }

    /// The cell that it occupies, if it can occupy only one.
    pub fn anchor_cell(&self) -> Pos {
        cell(self.middle())
    }

    /// The point that decides its [`Shape::anchor_cell`].
    fn middle(&self) -> [f32; 2] {
        let ([x, y], [wide, high]) = (self.corner, self.size);
        match (self.form, self.points.first()) {
            (Form::Picture, _) => [x + wide / 2.0, y + high - high.min(1.0) / 2.0],
            (_, Some(&first)) => first,
            _ => [x + wide / 2.0, y + high / 2.0],
        }
    }

    /// The first and last cells of the rectangle round it, within a map that ends at `last`.
    pub fn bounds(&self, last: Pos) -> [Pos; 2] {
        let far = [0, 1].map(|axis| self.corner[axis] + self.size[axis]);
        [self.corner, far].map(cell).map(|pos| Pos::new(pos.x.clamp(0, last.x), pos.y.clamp(0, last.y)))
    }

    /// Whether the middle of a cell is inside it, or for a line, near it.
    pub fn covers(&self, pos: Pos) -> bool {
        let [x, y] = [pos.x, pos.y].map(|at| f32::from(at) + 0.5);
        let share = [(x - self.corner[0]) / self.size[0], (y - self.corner[1]) / self.size[1]];
        let is_within = share.iter().all(|share| (0.0..1.0).contains(share));
        let mut sides = self.points.iter().zip(self.points.iter().cycle().skip(1));
        match self.form {
            Form::Rectangle => is_within,
            Form::Picture => is_within && pos.y == self.anchor_cell().y,
            Form::Ellipse => (share[0] - 0.5).hypot(share[1] - 0.5) <= 0.5,
            Form::Polygon => {
                let crosses = |&(&[ax, ay], &[bx, by]): &(&[f32; 2], &[f32; 2])| {
                    (ay > y) != (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)
                };
                sides.filter(crosses).count() % 2 == 1
            }
            Form::Line => {
                sides.by_ref().take(self.points.len().saturating_sub(1)).any(|(&[ax, ay], &[bx, by])| {
                    let (dx, dy) = (bx - ax, by - ay);
                    let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                    (ax + along * dx - x).hypot(ay + along * dy - y) <= 0.5
                })
            }
        }
    }
}
