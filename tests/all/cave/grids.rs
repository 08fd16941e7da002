//! Distance maps against a plain search, and what a field of view must and must not show.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::Index;
use sporespire::grid::{ChaseGoal, DistanceMap, Goal, Grid, Nearest, Neighbours, Pos, TieBreaker, Walls};

use crate::support::cases;

/// Grids of up to some columns and rows.
fn grids<S: Strategy + Clone>(width: usize, height: usize, cell: S) -> impl Strategy<Value = Grid<S::Value>> {
    (1..=width, 1..=height).prop_flat_map(move |(width, height)| {
        prop::collection::vec(cell.clone(), width * height)
            .prop_map(move |cells| Grid::from_cells(width, cells).unwrap())
    })
}

/// Grids that range from open ground to nearly half rock.
fn rocks(width: usize, height: usize) -> impl Strategy<Value = Grid<bool>> {
    (0.0..0.45).prop_flat_map(move |share| grids(width, height, prop::bool::weighted(share)))
}

fn pick<T>(grid: &Grid<T>, index: Index) -> Pos {
    grid.positions().nth(index.index(grid.cells().len())).unwrap()
}

struct Staggered(Vec<(Pos, u32)>);

impl Goal for Staggered {
    fn sources(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.0.iter().copied()
    }
}

fn plain_distances(walls: &Grid<bool>, neighbours: Neighbours, sources: &[(Pos, u32)]) -> BTreeMap<Pos, u32> {
    let (mut found, mut open) =
        (BTreeMap::new(), BTreeSet::from_iter(sources.iter().map(|&(pos, at)| (at, pos))));
    while let Some((distance, pos)) = open.pop_first() {
        if *found.entry(pos).or_insert(distance) == distance {
            open.extend(
                neighbours
                    .of(pos)
                    .filter(|&next| walls.get(next) == Some(&false))
                    .map(|next| (distance + 1, next)),
            );
        }
    }
    found
}

#[test]
fn ties_break_alike_for_one_seed_and_turn_and_differently_for_others() {
    let mut map = DistanceMap::new(12, 12, Neighbours::Four, |_| true);
    map.fill(&Pos::new(11, 11));
    let way = |from, seed, turn| map.descend(from, TieBreaker { seed, turn }).collect::<Vec<_>>();
    let first = way(Pos::default(), 1, 0);
    assert_eq!(first.len(), 22);
    assert_eq!(
        way(first[4], 1, 5),
        first[5..],
        "the rest of a path is the same from part of the way along it"
    );
    assert_ne!(way(Pos::default(), 2, 0), first);
    assert_ne!(way(Pos::default(), 1, 1), first);
}

/// Of every 7 cells 3 are free, 3 cost up to 3 and one cannot be crossed. No step leads left onto a cell that costs 1.
fn price_of_step(kinds: &Grid<u64>, from: Pos, to: Pos) -> Option<u64> {
    let price = kinds.get(to)?.saturating_sub(2);
    (price < 4 && (price, to.x) != (1, from.x - 1)).then_some(price)
}

fn view(walls: &Grid<bool>, eye: Pos, radius: u8) -> BTreeSet<Pos> {
    let mut seen = BTreeSet::new();
    Walls::new(walls.width(), walls.height(), |pos| walls[pos]).field_of_view(eye, radius, |pos| {
        assert!(seen.insert(pos) && walls.contains(pos), "{pos} from {eye}")
    });
    seen
}

proptest! {
    #![proptest_config(cases(120))]

    /// A goal may stand on a closed cell, and one map serves for goal after goal.
    #[test]
    fn a_distance_map_agrees_with_a_plain_search(
        walls in rocks(23, 17),
        neighbours in prop::sample::select(&[Neighbours::Four, Neighbours::Eight]),
        goals in any::<[[Index; 4]; 4]>(),
    ) {
        let mut map = DistanceMap::new(walls.width(), walls.height(), neighbours, |pos| !walls[pos]);
        let read = |map: &DistanceMap| {
            walls.positions().filter_map(|pos| Some((pos, map.distance(pos)?))).collect::<BTreeMap<_, _>>()
        };
        for (count, cells) in (1..).zip(goals) {
            let cells = cells.map(|index| pick(&walls, index));
            let sources: Vec<_> = cells.into_iter().zip([0, 0, 3, 40]).take(count).collect();
            map.fill(&Staggered(sources.clone()));
            prop_assert_eq!(read(&map), plain_distances(&walls, neighbours, &sources));

            let mut near = plain_distances(&walls, neighbours, &sources[..1]);
            let wanted = |pos: Pos| pos.x % 5 == 4;
            let found = map.find(&Nearest { from: &cells[..1], wanted }, TieBreaker::default());
            let least = near.iter().filter(|&(&pos, _)| wanted(pos)).map(|(_, &steps)| steps).min();
            prop_assert_eq!(found.map(|pos| near[&pos]), least);

            map.fill(&ChaseGoal { at: cells[0], within: 2 });
            near.retain(|_, &mut steps| steps <= 2);
            prop_assert_eq!(read(&map), near);
        }
    }

    #[test]
    fn of_two_open_cells_each_sees_the_other_or_neither_does(walls in rocks(19, 15), radius in 2..16_u8) {
        let eyes = walls.positions().filter(|&pos| !walls[pos]);
        let views: BTreeMap<_, _> = eyes.map(|eye| (eye, view(&walls, eye, radius))).collect();
        for (eye, seen) in &views {
            prop_assert!(Neighbours::Eight.of(*eye).all(|next| seen.contains(&next) || !walls.contains(next)));
            for other in seen.iter().filter(|&&pos| !walls[pos]) {
                prop_assert!(views[other].contains(eye), "{eye} sees {other}");
            }
        }
    }
}

#[test]
fn the_cheapest_way_costs_what_a_plain_search_says_and_is_no_longer() {
    let paid_ways = std::cell::Cell::new(0);
    proptest!(cases(800), |(kinds in grids(20, 13, 0..7_u64), ends in any::<[Index; 2]>(), seed in any::<u64>())| {
        let ends = ends.map(|index| pick(&kinds, index));
        let (mut best, mut open) = (BTreeMap::new(), BTreeSet::from([(0, 0, ends[0])]));
        while let Some((paid, steps, pos)) = open.pop_first() {
            if *best.entry(pos).or_insert((paid, steps)) == (paid, steps) {
                let step = |to| Some((paid + price_of_step(&kinds, pos, to)?, steps + 1, to));
                open.extend(Neighbours::Four.of(pos).filter_map(step));
            }
        }
        let cross = |paid: u64, from, to| Some(paid + price_of_step(&kinds, from, to)?);
        let way = DistanceMap::new(kinds.width(), kinds.height(), Neighbours::Four, |pos| kinds[pos] <= 2)
            .cheapest_way(ends, TieBreaker { seed, turn: 0 }, cross);
        let cost = way.map(|way| {
            let (paid, end) = way.iter().fold((0, ends[0]), |(paid, from), &to| {
                assert_eq!(from.distance(to), 1);
                (paid + price_of_step(&kinds, from, to).unwrap(), to)
            });
            assert_eq!(end, ends[1]);
            (paid, way.len())
        });
        prop_assert_eq!(cost, best.get(&ends[1]).copied());
        paid_ways.update(|count| count + usize::from(cost.is_some_and(|(paid, _)| paid > 0)));
    });
    assert!(paid_ways.get() > 300, "{}", paid_ways.get());
}

#[test]
fn open_ground_is_seen_as_a_disc_and_a_room_with_all_its_walls() {
    let (open, eye) = (Grid::from_fn(30, 30, |_| false), Pos::new(4, 15));
    assert_eq!(view(&open, eye, 7), open.positions().filter(|&pos| eye.is_within(7, pos)).collect());
    let (wide, far) = (Grid::from_fn(130, 70, |_| false), Pos::new(97, 33));
    assert_eq!(view(&wide, far, 31), wide.positions().filter(|&pos| far.is_within(31, pos)).collect());

    let is_room = |pos: &Pos| (2..=9).contains(&pos.x) && (2..=7).contains(&pos.y);
    let walls =
        Grid::from_fn(14, 12, |pos| is_room(&pos) && !Neighbours::Four.of(pos).all(|next| is_room(&next)));
    for eye in walls.positions().filter(|pos| is_room(pos) && !walls[*pos]) {
        assert_eq!(view(&walls, eye, 20), walls.positions().filter(is_room).collect(), "from {eye}");
    }
}
