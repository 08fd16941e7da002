//! Distance maps: how many steps each cell is from a [`Goal`]. Exploring, travel, chasing and fleeing all use them.

use std::hint::select_unpredictable;

use super::{Neighbours, Pos, TieBreaker};

const UNREACHED: u32 = u32::MAX;

/// For each subset of four offsets, as bits: its members, padded to four, and how many they are.
type Picks = [([u32; 4], u32); 16];

/// What a [`DistanceMap`] measures from, and how far.
pub trait Goal {
    /// The cells to measure from, each with the distance that it starts at, the least first. They may be closed.
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)>;

    /// Cells further than this are left unreached.
    fn reach(&self) -> u32 {
        UNREACHED
    }

    /// Measuring ends one step beyond the nearest such cell.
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
    /// Row by row, inside a closed border.
    open: Vec<bool>,
    /// Open, and not yet reached.
    fresh: Vec<bool>,
    steps: Vec<u32>,
    /// The first `reached` are the cells that have a distance, the nearest first.
    queue: Vec<u32>,
    reached: usize,
    /// For the straight steps and for the diagonal ones, what to queue for each set of fresh neighbours.
    picks: [Picks; 2],
}

/// The progress of a fill: the queue from `head` to `tail` holds the cells at `distance`.
#[derive(Clone, Copy)]
struct Flood {
    head: usize,
    tail: usize,
    distance: u32,
    reach: u32,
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
        let mut open = vec![false; stride * (height as usize + 2)];
        for (y, row) in (0..height).zip(open.chunks_mut(stride).skip(1)) {
            for (x, cell) in (0..width).zip(&mut row[1..]) {
                *cell = is_open(Pos::new(x, y));
            }
        }
        // The border's cells are never queued, which leaves room to write past the last that is.
        let (fresh, steps, queue) = (open.clone(), vec![UNREACHED; open.len()], vec![0; open.len()]);
        Self {
            width,
            height,
            neighbours,
            open,
            fresh,
            steps,
            queue,
            reached: 0,
            picks: offsets(stride).map(picks),
        }
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    pub fn neighbours(&self) -> Neighbours {
        self.neighbours
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|at| self.open[at])
    }

    /// Opens or closes a cell for the next [`DistanceMap::fill`].
    pub fn set_open(&mut self, pos: Pos, is_open: bool) {
        if let Some(at) = self.index(pos) {
            (self.open[at], self.fresh[at]) = (is_open, is_open);
        }
    }

    /// Measures from a goal. The work is in proportion to the cells reached.
    pub fn fill(&mut self, goal: &impl Goal) {
        self.clear();
        let mut sources = goal.sources().peekable();
        let mut flood = Flood { head: 0, tail: 0, distance: 0, reach: goal.reach() };
        loop {
            while let Some((pos, _)) = sources.next_if(|&(_, start)| start <= flood.distance) {
                let is_new = |&at: &usize| self.fresh[at] || !self.open[at] && self.steps[at] == UNREACHED;
                if let Some(at) = self.index(pos).filter(is_new) {
                    (self.fresh[at], self.steps[at], self.queue[flood.tail]) =
                        (false, flood.distance, at as u32);
                    flood.tail += 1;
                }
            }
            let next_source = sources.peek().map_or(UNREACHED, |&(_, start)| start);
            flood = match self.neighbours {
                Neighbours::Four => self.spread::<false>(flood, next_source, goal),
                Neighbours::Eight => self.spread::<true>(flood, next_source, goal),
            };
            if next_source >= flood.reach {
                break;
            }
            flood.distance = next_source;
        }
        for &at in self.queue[flood.head..flood.tail].iter() {
            self.steps[at as usize] = flood.distance;
        }
        self.reached = flood.tail;
    }

    fn clear(&mut self) {
        if self.reached < self.open.len() / 8 {
            for at in self.queue[..self.reached].iter().map(|&at| at as usize) {
                (self.fresh[at], self.steps[at]) = (self.open[at], UNREACHED);
            }
        } else {
            self.fresh.copy_from_slice(&self.open);
            self.steps.fill(UNREACHED);
        }
    }

    /// Works through the queue, up to the distance at which the next source joins it. Fresh neighbours are
    /// queued from a table: a branch on each one, or at the end of a ring, would often be mispredicted.
    #[inline]
    fn spread<const DIAGONAL: bool>(&mut self, flood: Flood, next_source: u32, goal: &impl Goal) -> Flood {
        let Flood { mut head, mut tail, mut distance, mut reach } = flood;
        let (stride, mut ring_end, size) = (self.stride(), tail, self.fresh.len());
        let (fresh, steps, queue) = (&mut self.fresh[..], &mut self.steps[..size], &mut self.queue[..size]);
        while head < tail && distance < reach.min(next_source) {
            let at = queue[head] as usize;
            if goal.ends_at(pos_of(at as u32, stride)) {
                reach = distance + 1;
            }
            // Cutting out the three rows leaves no more bounds to check.
            let corner = at - stride - 1;
            let round = &mut fresh[corner..][..2 * stride + 3];
            for (offsets, picks) in offsets(stride).iter().zip(&self.picks).take(1 + usize::from(DIAGONAL)) {
                let mut take = |way: usize| usize::from(std::mem::take(&mut round[offsets[way]]));
                let (picked, count) = picks[(take(0) + 2 * take(1)) + 4 * (take(2) + 2 * take(3))];
                queue[tail..tail + 4].copy_from_slice(&picked.map(|offset| corner as u32 + offset));
                tail += count as usize;
            }
            (steps[at], head) = (distance, head + 1);
            distance += u32::from(head == ring_end);
            ring_end = select_unpredictable(head == ring_end, tail, ring_end);
        }
        Flood { head, tail, distance, reach }
    }

    /// `None` for a cell that was not reached.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        Some(self.steps[self.index(pos)?]).filter(|&steps| steps != UNREACHED)
    }

    /// Every cell that was reached, with its distance, the nearest first.
    pub fn reached(&self) -> impl DoubleEndedIterator<Item = (Pos, u32)> {
        self.queue[..self.reached].iter().map(|&at| (pos_of(at, self.stride()), self.steps[at as usize]))
    }

    /// The `allowed` neighbour that is nearest the goal, if it is nearer than `from`, which may be closed.
    pub fn downhill(&self, from: Pos, ties: TieBreaker, allowed: impl Fn(Pos) -> bool) -> Option<Pos> {
        let here = self.distance(from).unwrap_or(UNREACHED);
        let nearer = |pos| Some((self.distance(pos).filter(|&there| there < here && allowed(pos))?, pos));
        let best =
            self.neighbours.of(from).filter_map(nearer).min_by_key(|&(there, pos)| (there, ties.rank(pos)));
        best.map(|(_, pos)| pos)
    }

    /// The cells after `from` on the way to the goal, one a turn.
    pub fn descend(&self, from: Pos, ties: TieBreaker) -> impl Iterator<Item = Pos> {
        let step =
            |&(pos, ties): &(Pos, TieBreaker)| Some((self.downhill(pos, ties, |_| true)?, ties.next_turn()));
        std::iter::successors(Some((from, ties)), step).skip(1).map(|(pos, _)| pos)
    }

    /// Fills the map, and gives the cell at which the goal ended it.
    pub fn find(&mut self, goal: &impl Goal, ties: TieBreaker) -> Option<Pos> {
        self.fill(goal);
        let (_, furthest) = self.reached().next_back()?;
        let last = self.reached().rev().take_while(|&(_, distance)| distance + 1 >= furthest);
        let ends = last.filter(|&(pos, _)| goal.ends_at(pos));
        ends.min_by_key(|&(pos, distance)| (distance, ties.rank(pos))).map(|(pos, _)| pos)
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
}

/// The straight neighbours of a cell and the diagonal ones, counted from the one at its top left.
#[inline]
fn offsets(stride: usize) -> [[usize; 4]; 2] {
    [[1, stride, stride + 2, 2 * stride + 1], [0, 2, 2 * stride, 2 * stride + 2]]
}

fn picks(offsets: [usize; 4]) -> Picks {
    std::array::from_fn(|set| {
        let mut members = (0..4).filter(|way| set >> way & 1 == 1).map(|way| offsets[way] as u32);
        (std::array::from_fn(|_| members.next().unwrap_or(0)), set.count_ones())
    })
}

#[inline]
fn pos_of(at: u32, stride: usize) -> Pos {
    let stride = stride as u32;
    Pos::new((at % stride).wrapping_sub(1) as i16, (at / stride).wrapping_sub(1) as i16)
}
