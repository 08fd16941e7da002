//! What a dug level holds: stairs, patches, items and monsters. Nothing that is placed may cut the level in two.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::content::{CaveData, Data, Patch, Spawn, SpawnPlace, TowerData};
use crate::grid::{DistanceMap, Grid, Nearest, Neighbours, Pos, TieBreaker};
use crate::rules::{Entity, EntityKind, Place};
use crate::worldgen::slots::Pool;

/// The characters that stand for entities in a level's rows.
const MONSTER: char = 'm';
const ITEM: char = '!';
const SOLID: char = '~';
const FLAT: char = ',';

/// The cells round one, in order, starting straight above.
const RING: [(i16, i16); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// A level that has been dug and is still empty.
#[derive(Clone, Copy)]
pub struct CaveFloor<'a> {
    pub data: &'a Data,
    pub tower: &'a TowerData,
    pub cave: &'a CaveData,
    pub depth: u32,
    pub open: &'a Grid<bool>,
    pub arrival: Pos,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    is_tiled: bool,
    /// By the arrival, the stairs, an item, a monster or a solid tile.
    is_taken: bool,
    /// It must stay clear, because it is the way to a cell beside it.
    is_kept: bool,
}

struct Populator<'a> {
    floor: CaveFloor<'a>,
    rng: &'a mut Xoshiro256PlusPlus,
    /// The cells with no stairs, water or harmful item. They always form one connected area.
    clear: DistanceMap,
    cells: Grid<Cell>,
    entities: Vec<Entity>,
}

/// The level's entities, in order, and its stairs.
pub fn populate(floor: CaveFloor, rng: &mut Xoshiro256PlusPlus) -> (Vec<Entity>, Pos) {
    let CaveFloor { open, arrival, cave, depth, .. } = floor;
    let mut clear = DistanceMap::new(open.width(), open.height(), Neighbours::Four, |pos| open[pos]);
    clear.fill(&arrival);
    let mut ground: Vec<_> = clear.reached().map(|(pos, _)| pos).collect();
    let mut populator =
        Populator { floor, rng, clear, cells: open.map(|_| Cell::default()), entities: Vec::new() };
    populator.cells[arrival].is_taken = true;

    let stairs = populator.stairs(&ground);
    ground.shuffle(populator.rng);
    for patch in cave.patch.iter().filter(|patch| patch.floors.distance(depth) == 0) {
        for _ in 0..patch.count {
            populator.patch(patch, &ground);
        }
    }
    let remote_corners = populator.remote_corners(&ground, stairs);
    let mut spawns: Vec<_> = cave.spawn.iter().filter(|spawn| spawn.floors.distance(depth) == 0).collect();
    // A boss must find room, however crowded the level.
    spawns.sort_by_key(|spawn| spawn.place != SpawnPlace::Stairs);
    for spawn in spawns {
        ground.shuffle(populator.rng);
        match spawn.place {
            SpawnPlace::Anywhere => populator.spawn(spawn, ground.iter().copied()),
            SpawnPlace::Nook => populator.spawn(spawn, remote_corners.iter().chain(&ground).copied()),
            SpawnPlace::Stairs => {
                populator.clear.fill(&stairs);
                let near: Vec<_> = populator.clear.reached().map(|(pos, _)| pos).collect();
                populator.spawn(spawn, near.into_iter());
            }
        }
    }
    populator.entities.sort_by_key(|entity| (entity.place, !matches!(entity.kind, EntityKind::Tile(_))));
    (populator.entities, stairs)
}

impl Populator<'_> {
    /// Somewhere in the furthest quarter of the level, in the open if it can be. `ground` has the nearest first.
    fn stairs(&mut self, ground: &[Pos]) -> Pos {
        let mut far = ground[ground.len() * 3 / 4..].to_vec();
        far.shuffle(self.rng);
        let roomy = far.into_iter().find(|&pos| self.room(pos) == RING.len() && self.can_block(pos));
        // No shortest way passes through the furthest cell.
        let stairs = roomy.unwrap_or(ground[ground.len() - 1]);
        self.block(stairs);
        stairs
    }

    /// How many clear cells are round one.
    fn room(&self, pos: Pos) -> usize {
        RING.into_iter().filter(|&step| self.clear.is_open(pos.by(step))).count()
    }

    /// Whether a cell can be blocked without disconnecting its neighbours from each other.
    fn can_block(&self, pos: Pos) -> bool {
        let is_clear = |index: usize| self.clear.is_open(pos.by(RING[index % RING.len()]));
        let ends =
            (0..RING.len()).step_by(2).filter(|&at| is_clear(at) && !(is_clear(at + 1) && is_clear(at + 2)));
        self.clear.is_open(pos) && !self.cells[pos].is_taken && !self.cells[pos].is_kept && ends.count() <= 1
    }

    /// Takes a cell out of the clear ground, and keeps a way to it.
    fn block(&mut self, pos: Pos) {
        self.clear.set_open(pos, false);
        self.cells[pos].is_taken = true;
        for next in Neighbours::Four.of(pos) {
            self.cells[next].is_kept = true;
        }
    }

    fn put(&mut self, pos: Pos, mark: char, kind: EntityKind, scaled_for: Option<u32>) {
        self.entities.push(Entity { place: Place { floor: 0, pos }, mark, kind, scaled_for, hidden: false });
    }

    fn patch(&mut self, patch: &Patch, ground: &[Pos]) {
        let is_solid = self.floor.data.get(patch.tile).is_some_and(|tile| tile.solid);
        let mut rim = vec![ground[self.rng.random_range(0..ground.len() as u32) as usize]];
        let mut left = self.rng.random_range(patch.size.div_ceil(2)..=patch.size);
        while left > 0 && !rim.is_empty() {
            // The older cells of the rim go first, which keeps the patch round.
            let pos = rim.remove(self.rng.random_range(0..rim.len().div_ceil(2) as u32) as usize);
            let Cell { is_tiled, is_taken, .. } = self.cells[pos];
            if is_tiled || is_taken || !self.clear.is_open(pos) || is_solid && !self.can_block(pos) {
                continue;
            }
            self.clear.set_open(pos, !is_solid);
            self.cells[pos] = Cell { is_tiled: true, is_taken: is_solid, ..self.cells[pos] };
            self.put(pos, if is_solid { SOLID } else { FLAT }, EntityKind::Tile(patch.tile), None);
            rim.extend(Neighbours::Four.of(pos));
            left -= 1;
        }
    }

    /// Corners that are well apart, those furthest off the way to the stairs first.
    fn remote_corners(&mut self, ground: &[Pos], stairs: Pos) -> Vec<Pos> {
        self.clear.fill(&stairs);
        let way: Vec<_> = self.clear.descend(self.floor.arrival, TieBreaker::default()).collect();
        self.clear.fill(&Nearest { from: &way, wanted: |_| false });
        let mut corners: Vec<_> = ground
            .iter()
            .copied()
            .filter(|&pos| self.room(pos) <= RING.len() / 2 && self.can_block(pos))
            .collect();
        corners.sort_by_key(|&pos| std::cmp::Reverse(self.clear.distance(pos)));
        let (mut remote_corners, apart) = (Vec::<Pos>::new(), self.floor.cave.sight * 2);
        for pos in corners {
            if !remote_corners.iter().any(|nook| nook.is_within(apart, pos)) {
                remote_corners.push(pos);
            }
        }
        remote_corners
    }

    /// Fills a slot as many times as `spawn` asks, each time on the next suitable one of `cells`.
    fn spawn(&mut self, spawn: &Spawn, cells: impl Iterator<Item = Pos> + Clone) {
        let CaveFloor { data, tower, depth, arrival, cave, .. } = self.floor;
        let pool = |slot| Pool::new(data, Some(tower), slot, depth, tower.top().unwrap_or(u32::MAX));
        let (own, guards) = (pool(spawn.slot), spawn.guard.map(pool));
        let is_far = move |pos: &Pos| !pos.is_within(cave.sight + 2, arrival);
        let (mut for_items, near) = (cells.clone(), cells.clone());
        let mut for_monsters = cells.filter(is_far).chain(near);
        for _ in 0..spawn.count {
            let Some(kind) = own.draw(self.rng, &[]) else { continue };
            let found = match kind {
                EntityKind::Monster(_) => for_monsters.find(|&pos| self.is_vacant(pos)),
                _ => for_items.find(|&pos| self.can_block(pos) && (guards.is_none() || is_far(&pos))),
            };
            let Some(pos) = found else { continue };
            self.place_near(pos, kind, own.scaled_for);
            if let Some(guards) = &guards
                && let Some(guard) = guards.draw(self.rng, &[])
            {
                self.place_near(pos, guard, guards.scaled_for);
            }
        }
    }

    fn is_vacant(&self, pos: Pos) -> bool {
        self.clear.is_open(pos) && !self.cells[pos].is_taken
    }

    /// Puts an item, or a monster with its pack, as near a cell as there is room.
    fn place_near(&mut self, near: Pos, kind: EntityKind, scaled_for: u32) {
        let pack = if let EntityKind::Monster(id) = kind {
            self.floor.data.get(id).map(|it| it.habit.pack)
        } else {
            None
        };
        for _ in 0..pack.unwrap_or(1) {
            let is_in_sight = |pos: Pos| pos.is_within(self.floor.cave.sight, self.floor.arrival);
            let wanted = |pos| !self.cells[pos].is_taken && (is_in_sight(near) || !is_in_sight(pos));
            match self.clear.find(&Nearest { from: &[near], wanted }, TieBreaker::default()) {
                Some(pos) if pack.is_some() => {
                    self.cells[pos].is_taken = true;
                    self.put(pos, MONSTER, kind.clone(), Some(scaled_for));
                }
                Some(pos) if self.can_block(pos) => {
                    self.block(pos);
                    self.put(pos, ITEM, kind.clone(), Some(scaled_for));
                }
                _ => {}
            }
        }
    }
}
