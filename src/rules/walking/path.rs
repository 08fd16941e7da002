//! Ways across a floor and between floors: `goto` and `floor`.

use std::collections::VecDeque;

use super::walker::{Walkability, Walker};
use crate::content::Stat;
use crate::grid::{Dir, DistanceMap, Grid, Neighbours, Pos, TieBreaker};
use crate::rules::command::Refusal;
use crate::rules::level::{CellFlags, Level};
use crate::rules::world::{Place, WorldState};

/// What a way costs besides its steps, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct PathCost {
    harm: i64,
    rough: u32,
    items: u32,
    /// Cells of tall grass, and a target that not every side leads to.
    cells: u32,
}

/// A way over clear cells and free links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    /// Each link taken: the cell stepped onto and the cell landed on.
    pub links: Vec<(Place, Place)>,
    pub end: Place,
}

/// Finds ways for the hero, from the cell that the hero is on.
#[derive(Clone, Copy)]
pub struct Pathfinder<'a>(Walker<'a>);

impl<'a> Pathfinder<'a> {
    pub fn new(level: &'a Level, world: &'a WorldState) -> Self {
        Self(Walker::new(level, world))
    }

    /// The cells that `goto` crosses, ending with its target. The way takes the least harm, then disturbs the least.
    pub fn path(self, target: Pos) -> Result<Vec<Pos>, Refusal> {
        match self.short_path(target) {
            Err(Refusal::NoPath) if self.0.level.mode.search_radius() < i16::MAX => {
                self.search(target, i16::MAX)
            }
            found => found,
        }
    }

    /// As [`Pathfinder::path`], but on a map it looks only round the hero, and so is quick however large the map is.
    pub fn short_path(self, target: Pos) -> Result<Vec<Pos>, Refusal> {
        self.search(target, self.0.level.mode.search_radius())
    }

    /// The best way that stays within `reach` columns and rows of the hero.
    pub(in crate::rules) fn search(self, target: Pos, reach: i16) -> Result<Vec<Pos>, Refusal> {
        let Walker { level, world } = self.0;
        let (marks, start) = (&level.layout.floor(world.at.floor).marks, world.at.pos);
        if !marks.contains(target) {
            return Err(Refusal::OffMap);
        } else if level.is_wall(world, world.at.at(target)) && target != start {
            return Err(Refusal::Blocked);
        }
        let corner = Pos::new((start.x - reach).max(0), (start.y - reach).max(0));
        let side = |at: i16, from: i16, whole: i16| at.saturating_add(reach).min(whole - 1) - from + 1;
        let (width, height) =
            (side(start.x, corner.x, marks.width()), side(start.y, corner.y, marks.height()));
        let place = |local: Pos| world.at.at(local.by((corner.x, corner.y)));
        let is_plain = |at: Place| match at.pos == target {
            true => !level.flags(world, at).contains(CellFlags::HINDERS),
            false => self.0.walkability(at) == Walkability::Clear && !self.hides_encounters(at),
        };
        let mut refusal = Refusal::NoPath;
        let cross = |cost: PathCost, from: Pos, to: Pos| {
            let is_target = place(to).pos == target;
            match self.0.passage(place(from), from.dir_to(to)?) {
                Ok(to) if is_target => {
                    Some(PathCost { cells: cost.cells + u32::from(!is_plain(to)), ..cost })
                }
                Ok(to) => self.cost(to, cost),
                Err(why) if is_target => {
                    refusal = why;
                    None
                }
                Err(_) => None,
            }
        };
        // Time stands still on a floor, so only its number varies the ties.
        let ties = TieBreaker { seed: level.layout.number(world.at.floor).into(), turn: 0 };
        let way = DistanceMap::new(width, height, Neighbours::Four, |local| is_plain(place(local)))
            .cheapest_way([start, target].map(|pos| pos.by((-corner.x, -corner.y))), ties, cross);
        Ok(way.ok_or(refusal)?.into_iter().map(|local| place(local).pos).collect())
    }

    /// A cost with one more cell on the way, if it can be crossed.
    fn cost(self, place: Place, mut cost: PathCost) -> Option<PathCost> {
        match self.0.walkability(place) {
            Walkability::Clear => {}
            Walkability::Pickup(_) => cost.items += 1,
            Walkability::Rough => {
                cost.harm = cost.harm.saturating_add(self.0.harm(place, self.0.world.hero[Stat::Hp]));
                cost.rough += 1;
            }
            Walkability::Blocked | Walkability::Link { .. } | Walkability::Target => return None,
        }
        cost.cells += u32::from(self.hides_encounters(place));
        Some(cost)
    }

    /// Tall grass hides entities only on a map.
    fn hides_encounters(self, place: Place) -> bool {
        self.0.level.mode.tile_map().is_some() && self.0.level.is_grass(place)
    }

    /// The way, with the fewest links, to a cell that `wanted` accepts. Nothing happens along it.
    pub fn journey(self, wanted: impl Fn(Place) -> bool) -> Option<Journey> {
        let Walker { level, world } = self.0;
        let mut seen: Vec<Grid<bool>> = vec![Grid::default(); level.layout.floors.len()];
        // Each landing, with the link that led there and the landing before it.
        let mut landings: Vec<(Place, Option<(Place, usize)>)> = vec![(world.at, None)];
        if let Walkability::Link { to, free: true } = self.0.walkability(world.at) {
            landings.push((to, Some((world.at, 0))));
        }
        let mut cells = VecDeque::new();
        let mut next = 0;
        while let Some(&(start, _)) = landings.get(next) {
            let seen = &mut seen[usize::from(start.floor)];
            if seen.cells().is_empty() {
                *seen = level.layout.floor(start.floor).marks.map(|_| false);
            }
            if let Some(is_seen) = seen.get_mut(start.pos) {
                *is_seen = true;
            }
            cells.push_back(start);
            while let Some(place) = cells.pop_front() {
                if wanted(place) {
                    let trail = std::iter::successors(Some(landings[next]), |(_, came)| {
                        came.map(|(_, at)| landings[at])
                    });
                    let mut links: Vec<_> = trail.filter_map(|(to, came)| Some((came?.0, to))).collect();
                    links.reverse();
                    return Some(Journey { links, end: place });
                }
                for dir in Dir::ALL {
                    let Some(is_seen @ false) = seen.get_mut(place.pos.step(dir)) else { continue };
                    let Ok(to) = self.0.passage(place, dir) else { continue };
                    *is_seen = true;
                    match self.0.walkability(to) {
                        Walkability::Clear => cells.push_back(to),
                        Walkability::Link { to: far, free: true } => {
                            // Going through and back again leaves the hero standing on the near end.
                            landings.extend([(far, Some((to, next))), (to, Some((far, landings.len())))]);
                        }
                        Walkability::Link { free: false, .. }
                        | Walkability::Blocked
                        | Walkability::Pickup(_)
                        | Walkability::Rough
                        | Walkability::Target => {}
                    }
                }
            }
            next += 1;
        }
        None
    }

    /// Where `floor N` would put the hero.
    pub fn landing(self, number: u32) -> Result<Place, Refusal> {
        let Walker { level, world } = self.0;
        let floor = level.layout.index(number).filter(|&floor| world.visited.contains(floor.into()));
        let floor = floor.ok_or(Refusal::NotVisited(number))?;
        let journey = self.journey(|place| place.floor == floor);
        journey.map(|journey| journey.end).ok_or(Refusal::NoSafeWay(number))
    }
}
