//! Distance maps and field of view beside bracket-pathfinding, on the same maps and from the same cells.

use std::hint::black_box;
use std::time::Instant;

use bracket_pathfinding::prelude::{self as peer, Algorithm2D, BaseMap, DijkstraMap, Point, SmallVec};
use sporespire::grid::{DistanceMap, Grid, Neighbours, Pos, TieBreaker, Walls};

use crate::common::{RUNS, Result};

const SIZES: [(i16, i16); 3] = [(13, 13), (80, 50), (256, 256)];
/// How many different cells each is measured from, so that no branch predictor learns the answer.
const EYES: usize = 64;

/// Scattered rock inside a border, as in the peer's own examples.
fn rocks(width: i16, height: i16, percent: u64) -> Grid<bool> {
    let is_inner = |pos: Pos| (1..width - 1).contains(&pos.x) && (1..height - 1).contains(&pos.y);
    Grid::from_fn(width, height, |pos| !is_inner(pos) || TieBreaker::default().rank(pos) % 100 < percent)
}

fn eyes(walls: &Grid<bool>) -> Vec<Pos> {
    let mut open: Vec<_> = walls.positions().filter(|&pos| !walls[pos]).collect();
    open.sort_by_key(|&pos| TieBreaker { seed: 1, turn: 0 }.rank(pos));
    open.truncate(EYES);
    open
}

/// The peer's map at its leanest: thanks to the border, an exit takes no division and no test of the edge.
struct PeerMap<'a, const WAYS: usize> {
    walls: &'a Grid<bool>,
    offsets: [isize; WAYS],
}

impl<'a, const WAYS: usize> PeerMap<'a, WAYS> {
    fn new(walls: &'a Grid<bool>) -> Self {
        let offset = |(dx, dy): (i16, i16)| isize::from(dy * walls.width() + dx);
        Self { walls, offsets: std::array::from_fn(|way| offset(Neighbours::Eight.steps()[way])) }
    }

    fn index(&self, pos: Pos) -> usize {
        pos.y as usize * self.walls.width() as usize + pos.x as usize
    }
}

impl<const WAYS: usize> BaseMap for PeerMap<'_, WAYS> {
    fn is_opaque(&self, index: usize) -> bool {
        self.walls.cells()[index]
    }

    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        for next in self.offsets.map(|offset| index.wrapping_add_signed(offset)) {
            if !self.is_opaque(next) {
                exits.push((next, 1.0));
            }
        }
        exits
    }
}

impl<const WAYS: usize> Algorithm2D for PeerMap<'_, WAYS> {
    fn dimensions(&self) -> Point {
        Point::new(self.walls.width(), self.walls.height())
    }
}

/// The median microseconds for one cell, ours and the peer's. They take turns, so that a busy spell falls on both.
fn race(eyes: &[Pos], laps: usize, mut ours: impl FnMut(Pos), mut theirs: impl FnMut(Pos)) -> [f64; 2] {
    let time = |run: &mut dyn FnMut(Pos)| {
        let start = Instant::now();
        for _ in 0..laps {
            for &eye in eyes.iter() {
                run(black_box(eye));
            }
        }
        start.elapsed().as_secs_f64() * 1e6 / (laps * eyes.len()) as f64
    };
    let runs: Vec<_> = (0..3 * RUNS).map(|_| [time(&mut ours), time(&mut theirs)]).collect();
    [0, 1].map(|side| {
        let mut times: Vec<_> = runs.iter().map(|run| run[side]).collect();
        *times.select_nth_unstable_by(runs.len() / 2, f64::total_cmp).1
    })
}

/// The title ends with the least speed-up.
fn print(title: &str, rows: &[(String, [f64; 2])]) {
    let least = rows.iter().map(|(_, [ours, theirs])| theirs / ours).fold(f64::MAX, f64::min);
    println!("{title}: {least:.1}x");
    for (name, [ours, theirs]) in rows {
        println!("  {name:22} {ours:9.2} µs against {theirs:9.2} µs, {:.1}×", theirs / ours);
    }
}

/// Both sides reuse their map. The peer leaves a source cell non-zero, so that one alone is not compared.
fn distances<const WAYS: usize>(neighbours: Neighbours) -> Result<()> {
    let mut rows = Vec::new();
    for (width, height) in SIZES {
        let walls = rocks(width, height, 20);
        let (eyes, map) = (eyes(&walls), PeerMap::<WAYS>::new(&walls));
        let mut ours = DistanceMap::new(width, height, neighbours, |pos| !walls[pos]);
        let mut theirs = DijkstraMap::new_empty(width, height, f32::MAX);
        let rebuild = |theirs: &mut DijkstraMap, eye| {
            DijkstraMap::clear(theirs);
            DijkstraMap::build(theirs, &[map.index(eye)], &map);
        };
        for &eye in &eyes {
            ours.fill(&eye);
            rebuild(&mut theirs, eye);
            let differs = |&pos: &Pos| {
                ours.distance(pos).map_or(f32::MAX, |steps| steps as f32) != theirs.map[map.index(pos)]
            };
            if let Some(pos) = walls.positions().filter(|&pos| pos != eye).find(differs) {
                return Err(format!("the distances from {eye} to {pos} differ").into());
            }
        }
        let laps = (10_000 / walls.cells().len()).max(1);
        let times = race(
            &eyes,
            laps,
            |eye| black_box(&mut ours).fill(&eye),
            |eye| rebuild(black_box(&mut theirs), eye),
        );
        rows.push((format!("{width}×{height}"), times));
    }
    print(
        &format!(
            "distance-{WAYS}, beside bracket-pathfinding's DijkstraMap, with equal distances, at the worst size"
        ),
        &rows,
    );
    Ok(())
}

pub fn four() -> Result<()> {
    distances::<4>(Neighbours::Four)
}

pub fn eight() -> Result<()> {
    distances::<8>(Neighbours::Eight)
}

/// Each side ends with a list of the cells in view, each once, as the game needs.
pub fn sight() -> Result<()> {
    let mut rows = Vec::new();
    for (percent, radius) in [(5, 7), (20, 7), (5, 20), (20, 20)] {
        let walls = rocks(80, 50, percent);
        let (map, mut view) = (PeerMap::<4>::new(&walls), Vec::new());
        let blinds = Walls::new(walls.width(), walls.height(), |pos| walls[pos]);
        let ours = |eye| {
            view.clear();
            blinds.field_of_view(eye, radius, |pos| view.push(pos));
            black_box(&view);
        };
        let theirs =
            |eye: Pos| drop(black_box(peer::field_of_view(Point::new(eye.x, eye.y), radius.into(), &map)));
        rows.push((format!("{percent}% rock, radius {radius}"), race(&eyes(&walls), 4, ours, theirs)));
    }
    print("fov, beside bracket-pathfinding's field_of_view, on the worst map", &rows);
    Ok(())
}
