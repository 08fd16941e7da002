//! Distance maps against a plain search, and what a field of view must and must not show.

use std::collections::{BTreeMap, BTreeSet};

use sporespire::grid::{DistanceMap, Goal, Grid, Nearest, Neighbours, Pos, Quarry, Ties, Walls};

fn rocks(seed: u64, width: i16, height: i16, percent: u64) -> Grid<bool> {
    Grid::from_fn(width, height, |pos| Ties { seed, turn: 0 }.rank(pos) % 100 < percent)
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
fn one_map_gives_a_plain_searchs_distances_for_goal_after_goal() {
    for (seed, neighbours) in (0..120).zip([Neighbours::Four, Neighbours::Eight].into_iter().cycle()) {
        let (width, height) = (1 + seed as i16 % 23, 1 + seed as i16 % 17);
        let walls = rocks(seed, width, height, seed % 5 * 11);
        let mut map = DistanceMap::new(width, height, neighbours, |pos| !walls[pos]);
        let mut cells: Vec<_> = walls.positions().collect();
        for turn in 0..4 {
            // Some of them are walls: a goal may stand on a closed cell.
            cells.sort_by_key(|&pos| Ties { seed, turn }.rank(pos).swap_bytes());
            let sources: Vec<_> = cells.iter().copied().zip([0, 0, 3, 40]).take(turn as usize + 1).collect();
            map.fill(&Staggered(sources.clone()));
            let read = |map: &DistanceMap| {
                walls
                    .positions()
                    .filter_map(|pos| Some((pos, map.distance(pos)?)))
                    .collect::<BTreeMap<_, _>>()
            };
            assert_eq!(read(&map), plain_distances(&walls, neighbours, &sources), "seed {seed}");

            let mut near = plain_distances(&walls, neighbours, &sources[..1]);
            let wanted = |pos: Pos| pos.x % 5 == 4;
            let found = map.find(&Nearest { from: &cells[..1], wanted }, Ties::default());
            let least = near.iter().filter(|&(&pos, _)| wanted(pos)).map(|(_, &steps)| steps).min();
            assert_eq!(found.map(|pos| near[&pos]), least, "seed {seed}");

            map.fill(&Quarry { at: cells[0], within: 2 });
            near.retain(|_, &mut steps| steps <= 2);
            assert_eq!(read(&map), near, "seed {seed}");
        }
    }
}

#[test]
fn ties_break_alike_for_one_seed_and_turn_and_differently_for_others() {
    let mut map = DistanceMap::new(12, 12, Neighbours::Four, |_| true);
    map.fill(&Pos::new(11, 11));
    let way = |from, seed, turn| map.descend(from, Ties { seed, turn }).collect::<Vec<_>>();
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

#[test]
fn the_cheapest_way_costs_what_a_plain_search_says_and_is_no_longer() {
    let mut found = 0;
    for seed in 0..600 {
        let ties = Ties { seed, turn: 0 };
        let kinds = Grid::from_fn(2 + seed as i16 % 19, 1 + seed as i16 % 13, |pos| ties.rank(pos) % 7);
        let ends =
            [1, 2].map(|turn| kinds.positions().min_by_key(|&pos| Ties { seed, turn }.rank(pos)).unwrap());
        let (mut best, mut open) = (BTreeMap::new(), BTreeSet::from([(0, 0, ends[0])]));
        while let Some((paid, steps, pos)) = open.pop_first() {
            if *best.entry(pos).or_insert((paid, steps)) == (paid, steps) {
                let step = |to| Some((paid + price_of_step(&kinds, pos, to)?, steps + 1, to));
                open.extend(Neighbours::Four.of(pos).filter_map(step));
            }
        }
        let way = DistanceMap::new(kinds.width(), kinds.height(), Neighbours::Four, |pos| kinds[pos] <= 2)
            .cheapest_way(ends, ties, |paid: u64, from, to| Some(paid + price_of_step(&kinds, from, to)?));
        let cost = way.map(|way| {
            let (paid, end) = way.iter().fold((0, ends[0]), |(paid, from), &to| {
                assert_eq!(from.distance(to), 1, "seed {seed}");
                (paid + price_of_step(&kinds, from, to).unwrap(), to)
            });
            assert_eq!(end, ends[1], "seed {seed}");
            (paid, way.len())
        });
        assert_eq!(cost, best.get(&ends[1]).copied(), "seed {seed}");
        found += usize::from(cost.is_some_and(|(paid, _)| paid > 0));
    }
    assert!(found > 300, "{found}");
}

fn view(walls: &Grid<bool>, eye: Pos, radius: u8) -> BTreeSet<Pos> {
    let mut seen = BTreeSet::new();
    Walls::new(walls.width(), walls.height(), |pos| walls[pos]).field_of_view(eye, radius, |pos| {
        assert!(seen.insert(pos) && walls.contains(pos), "{pos} from {eye}")
    });
    seen
}

#[test]
fn of_two_open_cells_each_sees_the_other_or_neither_does() {
    for seed in 0..24 {
        let (walls, radius) = (rocks(seed, 19, 15, 5 + seed % 4 * 10), 2 + seed as u8 % 14);
        let views: BTreeMap<_, _> = walls
            .positions()
            .filter(|&pos| !walls[pos])
            .map(|eye| (eye, view(&walls, eye, radius)))
            .collect();
        for (eye, seen) in &views {
            assert!(Neighbours::Eight.of(*eye).all(|next| seen.contains(&next) || !walls.contains(next)));
            for other in seen.iter().filter(|&&pos| !walls[pos]) {
                assert!(views[other].contains(eye), "seed {seed}: {eye} sees {other}");
            }
        }
    }
}

#[test]
fn open_ground_is_seen_as_a_disc_and_a_room_with_all_its_walls() {
    let (open, eye) = (rocks(0, 30, 30, 0), Pos::new(4, 15));
    assert_eq!(view(&open, eye, 7), open.positions().filter(|&pos| eye.is_within(7, pos)).collect());
    let (wide, far) = (rocks(0, 130, 70, 0), Pos::new(97, 33));
    assert_eq!(view(&wide, far, 31), wide.positions().filter(|&pos| far.is_within(31, pos)).collect());

    let is_room = |pos: &Pos| (2..=9).contains(&pos.x) && (2..=7).contains(&pos.y);
    let walls =
        Grid::from_fn(14, 12, |pos| is_room(&pos) && !Neighbours::Four.of(pos).all(|next| is_room(&next)));
    for eye in walls.positions().filter(|pos| is_room(pos) && !walls[*pos]) {
        assert_eq!(view(&walls, eye, 20), walls.positions().filter(is_room).collect(), "from {eye}");
    }
}
