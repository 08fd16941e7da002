//! Points and rectangles in pixels, from the top left.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn by(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// The point a share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let part = |way: i32| (way as f32 * share).round() as i32;
        self.by(part(other.x - self.x), part(other.y - self.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.by(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.by(-other.x, -other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn at(corner: Point, size: Point) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// A rectangle that stands with its bottom centre on `foot`.
    pub const fn standing(foot: Point, size: Point) -> Self {
        Self::at(foot.by(-size.x / 2, -size.y), size)
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn foot(self) -> Point {
        Point::new(self.x + self.w / 2, self.bottom())
    }

    /// Smaller by `x` at each side and `y` at the top and bottom.
    pub const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    /// A rectangle with the same centre.
    pub const fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Takes a strip off the top, and returns it.
    pub const fn cut_top(&mut self, h: i32) -> Self {
        (self.y, self.h) = (self.y + h, self.h - h);
        Self::new(self.x, self.y - h, self.w, h)
    }

    pub const fn cut_bottom(&mut self, h: i32) -> Self {
        self.h -= h;
        Self::new(self.x, self.bottom(), self.w, h)
    }

    pub const fn cut_left(&mut self, w: i32) -> Self {
        (self.x, self.w) = (self.x + w, self.w - w);
        Self::new(self.x - w, self.y, w, self.h)
    }

    pub const fn cut_right(&mut self, w: i32) -> Self {
        self.w -= w;
        Self::new(self.right(), self.y, w, self.h)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.clip(other);
        shared.w > 0 && shared.h > 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// What two rectangles share, which may be empty.
    pub fn clip(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0),
            (self.bottom().min(other.bottom()) - y).max(0),
        )
    }

    /// The same rectangle, moved just enough to be inside another.
    pub fn kept_in(self, outer: Self) -> Self {
        let x = self.x.min(outer.right() - self.w).max(outer.x);
        Self { x, y: self.y.min(outer.bottom() - self.h).max(outer.y), ..self }
    }
}
