//! Positions, directions and rectangular grids; distance maps and field of view.

mod distance;
mod goals;
mod neighbours;
mod sight;
mod ties;
mod weighted;

use std::fmt;
use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use distance::{DistanceMap, Goal};
pub use goals::{ChaseGoal, FleeGoal, Nearest};
pub use neighbours::Neighbours;
pub use sight::Walls;
pub use ties::{TieBreaker, split_mix};

/// A cell, counted from 0 at the top left. It may lie outside a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

impl Pos {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The next cell in a direction.
    pub fn step(self, dir: Dir) -> Self {
        let (dx, dy) = dir.offset();
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The number of steps to another cell on open ground.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// The direction of a neighbouring cell.
    pub fn dir_to(self, next: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == next)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// One of the four ways to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn offset(self) -> (i16, i16) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The spelling in data and scripts.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// A rectangle of values, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: i16,
    height: i16,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(width: i16, height: i16, value: impl FnMut(Pos) -> T) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, cells: positions(width, height).map(value).collect() }
    }

    /// A grid of `cells` in rows of `width`, if they make a rectangle.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Option<Self> {
        let height = cells.len().checked_div(width).filter(|height| height * width == cells.len())?;
        Some(Self { width: width.try_into().ok()?, height: height.try_into().ok()?, cells })
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.offset(pos)?)
    }

    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let offset = self.offset(pos)?;
        self.cells.get_mut(offset)
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.width, self.height)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: self.cells.iter().map(change).collect() }
    }

    fn offset(&self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.y as usize * self.width as usize + pos.x as usize)
    }
}

fn positions(width: i16, height: i16) -> impl Iterator<Item = Pos> {
    // One counted loop: nested ranges are several times slower to collect or to zip.
    let mut next = Pos::default();
    (0..width.max(0) as usize * height.max(0) as usize).map(move |_| {
        let after = if next.x + 1 < width { Pos::new(next.x + 1, next.y) } else { Pos::new(0, next.y + 1) };
        std::mem::replace(&mut next, after)
    })
}

/// Panics outside the grid: use [`Grid::get`] for a position that a user gave.
impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the position is inside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("the position is inside the grid")
    }
}
