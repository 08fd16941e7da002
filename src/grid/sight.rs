//! Field of view, by symmetric shadowcasting in integers: of two open cells, each sees the other or neither does.

use super::{Grid, Pos};

/// Calls `see` for every cell that can be seen from `eye` within a radius, walls included, once each.
pub fn field_of_view(walls: &Grid<bool>, eye: Pos, radius: u8, mut see: impl FnMut(Pos)) {
    if !walls.contains(eye) {
        return;
    }
    see(eye);
    Quadrant::<_, false, -1>::cast(walls, eye, radius, &mut see);
    Quadrant::<_, false, 1>::cast(walls, eye, radius, &mut see);
    Quadrant::<_, true, -1>::cast(walls, eye, radius, &mut see);
    Quadrant::<_, true, 1>::cast(walls, eye, radius, &mut see);
}

/// Columns per row, as a fraction with a positive denominator.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// A quarter of the view, in rows that lead away from the eye along one axis.
struct Quadrant<'a, F, const SIDEWAYS: bool, const SIGN: i32> {
    walls: &'a [bool],
    width: i32,
    eye: (i32, i32),
    /// The last row, and the first and last columns, that are on the map.
    rows: i32,
    columns: (i32, i32),
    /// The square of the furthest distance seen.
    range: i32,
    see: &'a mut F,
}

impl<'a, F: FnMut(Pos), const SIDEWAYS: bool, const SIGN: i32> Quadrant<'a, F, SIDEWAYS, SIGN> {
    fn cast(walls: &'a Grid<bool>, eye: Pos, radius: u8, see: &'a mut F) {
        let [x, y, width, height] = [eye.x, eye.y, walls.width(), walls.height()].map(i32::from);
        let ((along, length), (across, breadth)) =
            if SIDEWAYS { ((x, width), (y, height)) } else { ((y, height), (x, width)) };
        let radius = i32::from(radius);
        let rows = radius.min(if SIGN < 0 { along } else { length - 1 - along });
        let (columns, range) = ((-across, breadth - 1 - across), radius * (radius + 1));
        let mut quadrant = Self { walls: walls.cells(), width, eye: (x, y), rows, columns, range, see };
        quadrant.scan(1, radius, Slope(-1, 1), Slope(1, 1));
    }

    /// Follows the light between two slopes outwards from a row. `rim` is at least the disc's half width there.
    fn scan(&mut self, first_row: i32, mut rim: i32, mut start: Slope, end: Slope) {
        for row in first_row..self.rows + 1 {
            while rim * rim + row * row > self.range {
                rim -= 1;
            }
            // Shifted by a row's width, so that both divisions are of positive numbers.
            let first = (2 * row * (start.0 + start.1) + start.1) / (2 * start.1) - row;
            let last = row - (2 * row * (end.1 - end.0) + end.1) / (2 * end.1);
            let (first, last) = (first.max(-rim).max(self.columns.0), last.min(rim).min(self.columns.1));
            // Only an open cell whose centre is lit is seen, which is what makes the view symmetric.
            let lit_first = first + i32::from(first * start.1 < row * start.0);
            let lit_last = last - i32::from(last * end.1 > row * end.0);
            // The diagonals are left to the upright quadrants, which see the same of them.
            let own = if SIDEWAYS { row - 1 } else { row };
            let mut was_wall = true;
            for column in first..last + 1 {
                let (dx, dy) = if SIDEWAYS { (SIGN * row, column) } else { (column, SIGN * row) };
                let (x, y) = (self.eye.0 + dx, self.eye.1 + dy);
                let is_wall = self.walls[(y * self.width + x) as usize];
                if (is_wall | (column >= lit_first) & (column <= lit_last)) & (column.abs() <= own) {
                    (self.see)(Pos::new(x as i16, y as i16));
                }
                if is_wall != was_wall && column != first {
                    let edge = Slope(2 * column - 1, 2 * row);
                    if is_wall { self.scan(row + 1, rim, start, edge) } else { start = edge }
                }
                was_wall = is_wall;
            }
            if was_wall {
                return;
            }
        }
    }
}
