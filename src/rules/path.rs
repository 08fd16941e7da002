//! Ways across a floor and between floors: `goto` and `floor`.

use std::collections::VecDeque;

use super::turn::Turn;
use super::{Level, Place, Refusal, Walkability, WorldState};
use crate::content::Stat;
use crate::grid::{Dir, DistanceMap, Grid, Neighbours, Pos, Ties};

/// What a way costs besides its steps, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Toll {
    harm: i64,
    rough: u32,
    items: u32,
    /// Cells of tall grass, and a target that not every side leads to.
    cells: u32,
}

/// How far round the hero a map is searched first, in cells.
const NEAR: i16 = 32;

/// A way over clear cells and free links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    /// Each link taken: the cell stepped onto and the cell landed on.
    pub links: Vec<(Place, Place)>,
    pub end: Place,
}

impl Level {
    /// The cells that `goto` crosses, ending with its target. The way takes the least harm, then disturbs the least.
    pub fn path(&self, world: &WorldState, target: Pos) -> Result<Vec<Pos>, Refusal> {
        match self.short_path(world, target) {
            Err(Refusal::NoPath) if self.scenery().is_some() => self.search(world, target, i16::MAX),
            found => found,
        }
    }

    /// As [`Level::path`], but on a map it looks only round the hero, and so is quick however large the map is.
    pub fn short_path(&self, world: &WorldState, target: Pos) -> Result<Vec<Pos>, Refusal> {
        self.search(world, target, if self.scenery().is_some() { NEAR } else { i16::MAX })
    }

    /// The best way that stays within `reach` columns and rows of the hero.
    pub(super) fn search(&self, world: &WorldState, target: Pos, reach: i16) -> Result<Vec<Pos>, Refusal> {
        let (marks, start) = (&self.layout.floor(world.at.floor).marks, world.at.pos);
        if !marks.contains(target) {
            return Err(Refusal::OffMap);
        } else if self.is_wall(world, world.at.at(target)) && target != start {
            return Err(Refusal::Blocked);
        }
        let corner = Pos::new((start.x - reach).max(0), (start.y - reach).max(0));
        let side = |at: i16, from: i16, whole: i16| at.saturating_add(reach).min(whole - 1) - from + 1;
        let (width, height) =
            (side(start.x, corner.x, marks.width()), side(start.y, corner.y, marks.height()));
        let place = |local: Pos| world.at.at(local.by((corner.x, corner.y)));
        let is_plain = |at: Place| match at.pos == target {
            true => !self.may_hinder(at),
            false => self.walkability(world, at) == Walkability::Clear && !self.is_meadow(at),
        };
        let mut refusal = Refusal::NoPath;
        let cross = |toll: Toll, from: Pos, to: Pos| {
            let is_target = place(to).pos == target;
            match self.passage(world, place(from), from.dir_to(to)?) {
                Ok(to) if is_target => Some(Toll { cells: toll.cells + u32::from(!is_plain(to)), ..toll }),
                Ok(to) => self.toll(world, to, toll),
                Err(why) if is_target => {
                    refusal = why;
                    None
                }
                Err(_) => None,
            }
        };
        // Time stands still on a floor, so only its number varies the ties.
        let ties = Ties { seed: self.layout.number(world.at.floor).into(), turn: 0 };
        let way = DistanceMap::new(width, height, Neighbours::Four, |local| is_plain(place(local)))
            .cheapest_way([start, target].map(|pos| pos.by((-corner.x, -corner.y))), ties, cross);
        Ok(way.ok_or(refusal)?.into_iter().map(|local| place(local).pos).collect())
    }

    /// A toll with one more cell on the way, if it can be crossed.
    fn toll(&self, world: &WorldState, place: Place, mut toll: Toll) -> Option<Toll> {
        match self.walkability(world, place) {
            Walkability::Clear => {}
            Walkability::Pickup(_) => toll.items += 1,
            Walkability::Rough => {
                toll.harm = toll.harm.saturating_add(self.harm(world, place, world.hero[Stat::Hp]));
                toll.rough += 1;
            }
            Walkability::Blocked | Walkability::Link { .. } | Walkability::Target => return None,
        }
        toll.cells += u32::from(self.is_meadow(place));
        Some(toll)
    }

    /// Tall grass hides entities only on a map.
    fn is_meadow(&self, place: Place) -> bool {
        self.scenery().is_some() && self.is_grass(place)
    }

    /// The way, with the fewest links, to a cell that `wanted` accepts. Nothing happens along it.
    pub fn journey(&self, world: &WorldState, wanted: impl Fn(Place) -> bool) -> Option<Journey> {
        let mut seen: Vec<Grid<bool>> = vec![Grid::default(); self.layout.floors.len()];
        let mut is_new = |place: Place| {
            let grid = &mut seen[usize::from(place.floor)];
            if grid.cells().is_empty() {
                *grid = self.layout.floor(place.floor).marks.map(|_| false);
            }
            grid.get_mut(place.pos).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        // Each landing, with the link that led there and the landing before it.
        let mut landings: Vec<(Place, Option<(Place, usize)>)> = vec![(world.at, None)];
        if let Walkability::Link { to, free: true } = self.walkability(world, world.at) {
            landings.push((to, Some((world.at, 0))));
        }
        let mut cells = VecDeque::new();
        let mut next = 0;
        while let Some(&(start, _)) = landings.get(next) {
            is_new(start);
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
                for to in Dir::ALL.into_iter().filter_map(|dir| self.passage(world, place, dir).ok()) {
                    match is_new(to).then(|| self.walkability(world, to)) {
                        Some(Walkability::Clear) => cells.push_back(to),
                        Some(Walkability::Link { to: far, free: true }) => {
                            // Going through and back again leaves the hero standing on the near end.
                            landings.extend([(far, Some((to, next))), (to, Some((far, landings.len())))]);
                        }
                        _ => {}
                    }
                }
            }
            next += 1;
        }
        None
    }

    /// Where `floor N` would put the hero.
    pub fn landing(&self, world: &WorldState, number: u32) -> Result<Place, Refusal> {
        let floor = self.layout.index(number).filter(|&floor| world.visited.contains(floor.into()));
        let floor = floor.ok_or(Refusal::NotVisited(number))?;
        let journey = self.journey(world, |place| place.floor == floor);
        journey.map(|journey| journey.end).ok_or(Refusal::NoSafeWay(number))
    }
}

impl Turn<'_> {
    pub fn goto(&mut self, target: Pos) -> Result<(), Refusal> {
        if target == self.world.at.pos {
            self.take_stairs();
            return Ok(());
        }
        let path = self.level.path(self.world, target)?;
        self.all_or_nothing(|turn| turn.follow(&path, target))
    }

    fn follow(&mut self, path: &[Pos], target: Pos) -> Result<(), Refusal> {
        let (floor, present) = (self.world.at.floor, self.world.present.clone());
        for &pos in path {
            // A trigger on the way may have moved the hero, asked something or put something in the way.
            let Some(dir) = self.world.at.pos.dir_to(pos).filter(|_| self.world.at.floor == floor) else {
                break;
            };
            let next = self.world.at.at(pos);
            let passable = matches!(
                self.level.walkability(self.world, next),
                Walkability::Clear | Walkability::Pickup(_) | Walkability::Rough
            );
            let is_as_planned = passable
                || pos == target
                    && self.level.entities_at(self.world, next).all(|entity| present.contains(entity));
            let is_held_up = self.world.asking.is_some() || self.level.monster_on_hero(self.world).is_some();
            if is_held_up || self.world.outcome.is_some() || !is_as_planned {
                break;
            }
            self.step(dir)?;
        }
        Ok(())
    }

    pub fn travel(&mut self, number: u32) -> Result<(), Refusal> {
        let to = self.level.landing(self.world, number)?;
        if to != self.world.at {
            self.jump(to);
        }
        Ok(())
    }
}
