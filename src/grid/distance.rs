//! Distance maps: how many steps each cell is from a [`Goal`]. Exploring, travel, chasing and fleeing all use them.

use super::{Neighbours, Pos, Ties};

/// Cells hold their distance plus one, so that a closed cell is lower than any and is never entered.
const CLOSED: u32 = 0;
const UNREACHED: u32 = u32::MAX;

/// What a [`DistanceMap`] measures from, and how far.
pub trait Goal {
    /// The cells to measure from, each with the distance that it starts at, the least first. They may be closed.
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)>;

    /// Cells further than this are left unreached.
    fn reach(&self) -> u32 {
        UNREACHED
    }

    /// Measuring ends with the first distance at which there is such a cell.
    fn ends_at(&self, _: Pos) -> bool {
        false
    }
}

/// Open and closed cells, and their distances from the last goal. Once made, it never allocates.
#[derive(Clone, Debug)]
pub struct DistanceMap {
    width: i16,
    height: i16,
    neighbours: Neighbours,
    /// The map with nothing reached, inside a closed border.
    blank: Vec<u32>,
    cells: Vec<u32>,
    /// The first `reached` are the cells that have a distance, the nearest first.
    queue: Vec<u32>,
    reached: usize,
}

impl DistanceMap {
    pub fn new(
        width: i16,
        height: i16,
        neighbours: Neighbours,
        mut is_open: impl FnMut(Pos) -> bool,
    ) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let stride = width as usize + 2;
        let mut blank = vec![CLOSED; stride * (height as usize + 2)];
        for (y, row) in (0..height).zip(blank.chunks_mut(stride).skip(1)) {
            for (x, cell) in (0..width).zip(&mut row[1..]) {
                *cell = if is_open(Pos::new(x, y)) { UNREACHED } else { CLOSED };
            }
        }
        Self {
            width,
            height,
            neighbours,
            cells: blank.clone(),
            queue: vec![0; blank.len()],
            blank,
            reached: 0,
        }
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|at| self.blank[at] != CLOSED)
    }

    /// Opens or closes a cell for the next [`DistanceMap::fill`].
    pub fn set_open(&mut self, pos: Pos, is_open: bool) {
        if let Some(at) = self.index(pos) {
            self.blank[at] = if is_open { UNREACHED } else { CLOSED };
            self.cells[at] = self.blank[at];
        }
    }

    /// Measures from a goal. The work is in proportion to the cells reached.
    pub fn fill(&mut self, goal: &impl Goal) {
        if self.reached < self.cells.len() / 8 {
            self.queue[..self.reached]
                .iter()
                .for_each(|&at| self.cells[at as usize] = self.blank[at as usize]);
        } else {
            self.cells.copy_from_slice(&self.blank);
        }
        let mut sources = goal.sources().peekable();
        let (mut head, mut tail, mut distance) = (0, 0, 0);
        loop {
            while let Some((pos, _)) = sources.next_if(|&(_, start)| start <= distance) {
                if let Some(at) = self.index(pos).filter(|&at| matches!(self.cells[at], CLOSED | UNREACHED)) {
                    (self.cells[at], self.queue[tail]) = (distance + 1, at as u32);
                    tail += 1;
                }
            }
            let is_spent = head == tail && sources.peek().is_none();
            if is_spent
                || distance >= goal.reach()
                || self.queue[head..tail].iter().any(|&at| goal.ends_at(self.pos(at)))
            {
                break;
            }
            distance += 1;
            let end = match self.neighbours {
                Neighbours::Four => self.spread::<false>(head, tail, distance + 1),
                Neighbours::Eight => self.spread::<true>(head, tail, distance + 1),
            };
            (head, tail) = (tail, end);
        }
        self.reached = tail;
    }

    /// Gives `value` to the unreached neighbours of one ring of the queue, and says where the next ring ends.
    /// Every neighbour is written and queued, and kept only if it is new: a branch here would be a coin toss.
    #[inline]
    fn spread<const DIAGONAL: bool>(&mut self, head: usize, tail: usize, value: u32) -> usize {
        let stride = self.stride();
        let (cells, (done, free)) = (&mut self.cells[..], self.queue.split_at_mut(tail));
        let mut count = 0;
        for &at in &done[head..] {
            let mut visit = |next: usize| {
                let old = cells[next];
                (cells[next], free[count]) = (old.min(value), next as u32);
                count += usize::from(old > value);
            };
            let at = at as usize;
            [at - stride, at - 1, at + 1, at + stride].into_iter().for_each(&mut visit);
            if DIAGONAL {
                [at - stride - 1, at - stride + 1, at + stride - 1, at + stride + 1]
                    .into_iter()
                    .for_each(visit);
            }
        }
        tail + count
    }

    /// `None` for a cell that was not reached.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        Some(self.cells[self.index(pos)?]).filter(|&value| value != UNREACHED)?.checked_sub(1)
    }

    /// Every cell that was reached, with its distance, the nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = (Pos, u32)> {
        self.queue[..self.reached].iter().map(|&at| (self.pos(at), self.cells[at as usize].saturating_sub(1)))
    }

    /// The `allowed` neighbour that is nearest the goal, if it is nearer than `from`, which may be closed.
    pub fn downhill(&self, from: Pos, ties: Ties, allowed: impl Fn(Pos) -> bool) -> Option<Pos> {
        let here = self.distance(from).unwrap_or(UNREACHED);
        let nearer = |pos| Some((self.distance(pos).filter(|&there| there < here && allowed(pos))?, pos));
        let best =
            self.neighbours.of(from).filter_map(nearer).min_by_key(|&(there, pos)| (there, ties.rank(pos)));
        best.map(|(_, pos)| pos)
    }

    /// The cells after `from` on the way to the goal, one a turn.
    pub fn descend(&self, from: Pos, ties: Ties) -> impl Iterator<Item = Pos> {
        let step = |&(pos, ties): &(Pos, Ties)| Some((self.downhill(pos, ties, |_| true)?, ties.next_turn()));
        std::iter::successors(Some((from, ties)), step).skip(1).map(|(pos, _)| pos)
    }

    /// Fills the map, and gives the cell at which the goal ended it.
    pub fn find(&mut self, goal: &impl Goal, ties: Ties) -> Option<Pos> {
        self.fill(goal);
        let (_, furthest) = self.reached().next_back()?;
        let ring = self.reached().rev().take_while(|&(_, distance)| distance == furthest);
        ring.map(|(pos, _)| pos).filter(|&pos| goal.ends_at(pos)).min_by_key(|&pos| ties.rank(pos))
    }

    #[inline]
    fn stride(&self) -> usize {
        usize::from(self.width as u16) + 2
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        let is_inside = (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y);
        is_inside.then(|| (pos.y as usize + 1) * self.stride() + pos.x as usize + 1)
    }

    #[inline]
    fn pos(&self, at: u32) -> Pos {
        let stride = self.stride() as u32;
        Pos::new((at % stride).wrapping_sub(1) as i16, (at / stride).wrapping_sub(1) as i16)
    }
}
