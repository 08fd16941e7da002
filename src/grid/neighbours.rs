//! Which cells are one step apart.

use super::Pos;

/// Whether a step may be diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbours {
    Four,
    Eight,
}

impl Neighbours {
    /// The straight steps come first.
    const STEPS: [(i16, i16); 8] = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

    pub fn steps(self) -> &'static [(i16, i16)] {
        &Self::STEPS[..if self == Self::Four { 4 } else { 8 }]
    }

    /// The cells round one. Some may lie outside a grid.
    pub fn of(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        self.steps().iter().map(move |&step| pos.by(step))
    }

    /// The number of steps between two cells on open ground.
    pub fn distance(self, from: Pos, to: Pos) -> u32 {
        match self {
            Self::Four => from.distance(to),
            Self::Eight => from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).into(),
        }
    }
}

impl Pos {
    /// The cell some columns and rows away.
    pub fn by(self, (dx, dy): (i16, i16)) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// Whether another cell lies in a disc round this one. The rim is half a cell out, so that it has no spikes.
    pub fn is_within(self, radius: u8, other: Self) -> bool {
        let [dx, dy, radius] =
            [self.x.abs_diff(other.x), self.y.abs_diff(other.y), radius.into()].map(u64::from);
        dx * dx + dy * dy <= radius * (radius + 1)
    }
}
