//! Field of view, by symmetric shadowcasting in integers: of two open cells, each sees the other or neither does.
//! A row of the view is the bits of one word, so no cell costs a branch.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::Pos;

/// The largest radius, and the bit of a row that lies straight ahead of the eye.
const AHEAD: i32 = 31;
/// The size of the queue of beams. Shadows between beams are at least a cell wide, so 32 is the most needed.
const BEAMS: usize = 64;

/// The cells that block sight.
#[derive(Clone, Debug)]
pub struct Walls {
    rows: Lines,
    columns: Lines,
}

/// A bit for each cell, each line starting [`AHEAD`] bits into words of its own.
#[derive(Clone, Debug)]
struct Lines {
    count: i32,
    stride: usize,
    words: Vec<u64>,
}

/// Columns per row, as a fraction with a positive denominator.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// The light between two slopes.
#[derive(Clone, Copy)]
struct Beam(Slope, Slope);

impl Walls {
    pub fn new(width: i16, height: i16, is_wall: impl Fn(Pos) -> bool) -> Self {
        let mut walls = Self { rows: Lines::new(height, width), columns: Lines::new(width, height) };
        for pos in super::positions(width, height) {
            walls.set(pos, is_wall(pos));
        }
        walls
    }

    pub fn set(&mut self, pos: Pos, is_wall: bool) {
        if self.contains(pos) {
            self.rows.set(pos.y, pos.x, is_wall);
            self.columns.set(pos.x, pos.y, is_wall);
        }
    }

    /// Calls `see` for every cell that can be seen from `eye`, walls included, once each. No radius counts above 31.
    pub fn field_of_view(&self, eye: Pos, radius: u8, mut see: impl FnMut(Pos)) {
        if self.contains(eye) {
            let radius = i32::from(radius).min(AHEAD);
            see(eye);
            self.cast::<false, -1>(eye, radius, &mut see);
            self.cast::<false, 1>(eye, radius, &mut see);
            self.cast::<true, -1>(eye, radius, &mut see);
            self.cast::<true, 1>(eye, radius, &mut see);
        }
    }

    fn contains(&self, pos: Pos) -> bool {
        (0..self.columns.count).contains(&pos.x.into()) && (0..self.rows.count).contains(&pos.y.into())
    }

    /// A quarter of the view, in rows that lead away from the eye along one axis.
    fn cast<const SIDEWAYS: bool, const SIGN: i32>(&self, eye: Pos, radius: i32, see: &mut impl FnMut(Pos)) {
        let (lines, breadth) =
            if SIDEWAYS { (&self.columns, self.rows.count) } else { (&self.rows, self.columns.count) };
        let [along, across] = if SIDEWAYS { [eye.x, eye.y] } else { [eye.y, eye.x] }.map(i32::from);
        let on_map = span((-across).max(-AHEAD), (breadth - 1 - across).min(AHEAD));
        let mut beams = [Beam(Slope(-1, 1), Slope(1, 1)); BEAMS];
        let (mut head, mut tail, mut rim) = (0, 1, radius);
        for row in 1..radius.min(if SIGN < 0 { along } else { lines.count - 1 - along }) + 1 {
            while rim * rim + row * row > radius * (radius + 1) {
                rim -= 1;
            }
            let (walls, mut seen) = (lines.window(along + SIGN * row, across), 0);
            let waiting = std::mem::replace(&mut head, tail)..tail;
            for at in waiting {
                let beam = beams[at % BEAMS];
                let (touched, centred) = beam.cells(row);
                let touched = touched & on_map & span(-rim, rim);
                // Only an open cell whose centre is lit is seen, which is what makes the view symmetric.
                seen |= touched & (walls | centred);
                let (open, shade) = (touched & !walls, touched & walls);
                let (mut starts, mut ends) = (open & !(open << 1), !open & open << 1);
                // The first gap is stored whether or not there is one, since a branch on that is often mispredicted.
                loop {
                    beams[tail % BEAMS] =
                        beam.through(row, starts.trailing_zeros()..ends.trailing_zeros(), shade);
                    tail += usize::from(starts != 0);
                    (starts, ends) = (starts & starts.wrapping_sub(1), ends & ends.wrapping_sub(1));
                    if starts == 0 {
                        break;
                    }
                }
            }
            // The diagonals are left to the upright quadrants, which see the same of them.
            seen &= if SIDEWAYS { span(1 - row, row - 1) } else { u64::MAX };
            while seen != 0 {
                let (ahead, aside) = ((SIGN * row) as i16, (seen.trailing_zeros() as i32 - AHEAD) as i16);
                let (dx, dy) = if SIDEWAYS { (ahead, aside) } else { (aside, ahead) };
                see(Pos::new(eye.x + dx, eye.y + dy));
                seen &= seen - 1;
            }
            if head == tail {
                return;
            }
        }
    }
}

/// The bits of a row from one column to another.
#[inline]
fn span(first: i32, last: i32) -> u64 {
    let from = |column: i32| u64::MAX.wrapping_shl((column + AHEAD) as u32);
    from(first) & !from(last + 1)
}

impl Beam {
    /// The cells of a row that it touches, and those whose centres it lights.
    #[inline]
    fn cells(self, row: i32) -> (u64, u64) {
        let Self(start, end) = self;
        // Shifted by a row's width, so that both divisions are of positive numbers.
        let rounded = |over: i32, under: i32| ((2 * row * over + under) as u32 / (2 * under) as u32) as i32;
        let (first, last) = (rounded(start.0 + start.1, start.1) - row, row - rounded(end.1 - end.0, end.1));
        let (misses_first, misses_last) = (first * start.1 < row * start.0, last * end.1 > row * end.0);
        (span(first, last), span(first + i32::from(misses_first), last - i32::from(misses_last)))
    }

    /// What is left of it beyond a gap, given as bits, narrowed by the `walls` on either side.
    #[inline]
    fn through(self, row: i32, gap: Range<u32>, walls: u64) -> Self {
        let edge = |bit: u32| Slope(2 * (bit as i32 - AHEAD) - 1, 2 * row);
        Self(
            select_unpredictable((walls << 1).wrapping_shr(gap.start) & 1 == 1, edge(gap.start), self.0),
            select_unpredictable(walls.wrapping_shr(gap.end) & 1 == 1, edge(gap.end), self.1),
        )
    }
}

impl Lines {
    fn new(count: i16, length: i16) -> Self {
        let (count, stride) = (count.max(0), length.max(0) as usize / 64 + 2);
        Self { count: count.into(), stride, words: vec![0; stride * count as usize] }
    }

    fn set(&mut self, line: i16, at: i16, is_wall: bool) {
        let bit = at as usize + AHEAD as usize;
        let word = &mut self.words[line as usize * self.stride + bit / 64];
        *word = *word & !(1 << (bit % 64)) | u64::from(is_wall) << (bit % 64);
    }

    /// The cells of a line on either side of `centre`.
    #[inline]
    fn window(&self, line: i32, centre: i32) -> u64 {
        let (at, shift) = (line as usize * self.stride + centre as usize / 64, centre as usize % 64);
        ((u128::from(self.words[at + 1]) << 64 | u128::from(self.words[at])) >> shift) as u64
    }
}
