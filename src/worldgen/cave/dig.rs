//! The shape of a level: rough chambers, joined by winding tunnels.

use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::content::CaveData;
use crate::grid::{Dir, DistanceMap, Grid, Neighbours, Pos};

/// This many random cells are tried for each chamber. The furthest from the other chambers is used.
const CENTRE_CANDIDATES: usize = 8;
/// A chamber is this many ovals that overlap.
const OVALS_PER_CHAMBER: usize = 3;
/// One step of a tunnel in this many goes in a random direction.
const RANDOM_STEP_ODDS: u32 = 4;

/// Returns the open cells and the cell where the hero arrives. Every open cell can be reached from there.
pub fn dig(cave: &CaveData, rng: &mut Xoshiro256PlusPlus) -> (Grid<bool>, Pos) {
    let mut digger = Digger { open: Grid::from_fn(cave.width, cave.height, |_| false), rng };
    let mut centres: Vec<Pos> = Vec::new();
    for _ in 0..cave.chambers {
        let room = |centre: &Pos| centres.iter().map(|other| other.distance(*centre)).min();
        let centre = (0..CENTRE_CANDIDATES)
            .map(|_| digger.random_centre(cave.chamber_size))
            .max_by_key(room)
            .unwrap_or_default();
        digger.chamber(centre, cave.chamber_size);
        centres.push(centre);
    }
    digger.smooth();
    for (from, to) in links(&centres, cave.loops, digger.rng) {
        digger.tunnel(from, to);
    }

    // Smoothing can leave pockets that no tunnel meets.
    let (open, arrival) = (digger.open, centres[0]);
    let mut map = DistanceMap::new(cave.width, cave.height, Neighbours::Four, |pos| open[pos]);
    map.fill(&arrival);
    (Grid::from_fn(cave.width, cave.height, |pos| map.distance(pos).is_some()), arrival)
}

/// The shortest tunnels that join every chamber, then some between near chambers that have none.
fn links(centres: &[Pos], loops: u32, rng: &mut Xoshiro256PlusPlus) -> Vec<(Pos, Pos)> {
    let mut links = Vec::new();
    let mut waiting: Vec<_> = centres[1..].iter().map(|&centre| (centres[0], centre)).collect();
    while let Some(index) =
        (0..waiting.len()).min_by_key(|&index| waiting[index].0.distance(waiting[index].1))
    {
        let (from, joined) = waiting.swap_remove(index);
        links.push((from, joined));
        for (nearest, _) in waiting.iter_mut().filter(|(old, to)| joined.distance(*to) < old.distance(*to)) {
            *nearest = joined;
        }
    }
    for _ in 0..loops {
        let from = centres[rng.random_range(0..centres.len() as u32) as usize];
        let ends = links.iter().filter_map(|&(a, b)| (a == from).then_some(b).or((b == from).then_some(a)));
        let joined: Vec<_> = ends.chain([from]).collect();
        let to = centres.iter().filter(|to| !joined.contains(to)).min_by_key(|to| to.distance(from));
        links.extend(to.map(|&to| (from, to)));
    }
    links
}

struct Digger<'a> {
    open: Grid<bool>,
    rng: &'a mut Xoshiro256PlusPlus,
}

impl Digger<'_> {
    /// The edge of the level is never dug.
    fn is_inner(&self, pos: Pos) -> bool {
        (1..self.open.width() - 1).contains(&pos.x) && (1..self.open.height() - 1).contains(&pos.y)
    }

    fn random_centre(&mut self, size: i16) -> Pos {
        let [x, y] = [self.open.width(), self.open.height()].map(|side| {
            let margin = size.min(side / 3);
            self.rng.random_range(margin..side - margin)
        });
        Pos::new(x, y)
    }

    fn chamber(&mut self, centre: Pos, most: i16) {
        let size = self.rng.random_range((most / 2).max(2)..=most);
        for _ in 0..OVALS_PER_CHAMBER {
            let [wide, tall] = [size, size * 3 / 4].map(|most| self.rng.random_range((most + 1) / 2..=most));
            let middle = centre.by((
                self.rng.random_range(-wide / 2..=wide / 2),
                self.rng.random_range(-tall / 2..=tall / 2),
            ));
            for (dx, dy) in (-tall..=tall).flat_map(|dy| (-wide..=wide).map(move |dx| (dx, dy))) {
                let share = |part: i16, whole: i16| 100 * i32::from(part * part) / i32::from(whole * whole);
                let pos = middle.by((dx, dy));
                // The rim is ragged, and is smoothed later.
                if share(dx, wide) + share(dy, tall) <= self.rng.random_range(60..=130) && self.is_inner(pos)
                {
                    self.open[pos] = true;
                }
            }
        }
    }

    /// Makes each cell like most of those round it.
    fn smooth(&mut self) {
        self.open = Grid::from_fn(self.open.width(), self.open.height(), |pos| {
            self.is_inner(pos)
                && Neighbours::Eight.of(pos).chain([pos]).filter(|&near| self.open[near]).count() >= 5
        });
    }

    /// Digs a winding tunnel. Its random steps are limited to its length, so it always arrives.
    fn tunnel(&mut self, mut at: Pos, to: Pos) {
        let (mut strays, mut heading) = (at.distance(to), Dir::Up);
        self.open[at] = true;
        while at != to {
            let is_nearer = |dir| at.step(dir).distance(to) < at.distance(to);
            let whim = Dir::ALL[self.rng.random_range(0..4_u32) as usize];
            if strays > 0 && whim != heading.opposite() && self.rng.random_ratio(1, RANDOM_STEP_ODDS) {
                (heading, strays) = (whim, strays - 1);
            } else if !is_nearer(heading) {
                let mut ways = [whim].into_iter().chain(Dir::ALL).filter(|&dir| is_nearer(dir));
                heading =
                    ways.clone().find(|&dir| dir != heading.opposite()).or(ways.next()).unwrap_or(heading);
            }
            if self.is_inner(at.step(heading)) {
                at = at.step(heading);
                self.open[at] = true;
            }
        }
    }
}
