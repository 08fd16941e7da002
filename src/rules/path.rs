//! Ways across a floor and between floors: `goto` and `floor`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::turn::Turn;
use super::{Footing, Place, Progress, Refusal, Stage};
use crate::grid::{Dir, Grid, Pos};
use crate::xdata::defs::Stat;

/// Harm, then rough cells, then items, then steps: the order in which a way is made cheap.
type Cost = (i64, u32, u32, u32);

/// How far round the hero a map is searched first, in cells.
const NEAR: i16 = 32;
/// How many steps out of its way a walk goes to keep out of one cell of tall grass.
const GRASS_STEPS: u32 = 4;

/// A way over clear cells and free links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    /// Each link taken: the cell stepped onto and the cell landed on.
    pub links: Vec<(Place, Place)>,
    pub end: Place,
}

impl Stage {
    /// The cells that `goto` crosses, ending with its target. The way takes the least harm, then disturbs the least.
    pub fn path(&self, now: &Progress, target: Pos) -> Result<Vec<Pos>, Refusal> {
        match self.short_path(now, target) {
            Err(Refusal::NoPath) if self.scenery().is_some() => self.search(now, target, i16::MAX),
            found => found,
        }
    }

    /// As [`Stage::path`], but on a map it looks only round the hero, and so is quick however large the map is.
    pub fn short_path(&self, now: &Progress, target: Pos) -> Result<Vec<Pos>, Refusal> {
        self.search(now, target, if self.scenery().is_some() { NEAR } else { i16::MAX })
    }

    /// The best way that stays within `reach` columns and rows of the hero.
    fn search(&self, now: &Progress, target: Pos, reach: i16) -> Result<Vec<Pos>, Refusal> {
        let (marks, start) = (&self.layout.floor(now.at.floor).marks, now.at.pos);
        if !marks.contains(target) {
            return Err(Refusal::OffMap);
        } else if self.is_wall(now, now.at.at(target)) && target != start {
            return Err(Refusal::Blocked);
        }
        let (hp, corner) = (now.hero[Stat::Hp], Pos::new((start.x - reach).max(0), (start.y - reach).max(0)));
        let side = |at: i16, from: i16, whole: i16| at.saturating_add(reach).min(whole - 1) - from + 1;
        let mut best: Grid<Option<(Cost, Pos)>> = Grid::from_fn(
            side(start.x, corner.x, marks.width()),
            side(start.y, corner.y, marks.height()),
            |_| None,
        );
        let local = |pos: Pos| Pos::new(pos.x - corner.x, pos.y - corner.y);
        // Keyed by the cost so far and the steps still needed on open ground.
        let key = |cost: Cost, pos: Pos| {
            Reverse(((cost.0, cost.1, cost.2, cost.3 + pos.distance(target)), pos, cost.3))
        };
        let mut open = BinaryHeap::from([key(Cost::default(), now.at.pos)]);
        let mut refusal = Refusal::NoPath;
        best[local(start)] = Some((Cost::default(), now.at.pos));
        while let Some(Reverse(((harm, rough, items, _), pos, steps))) = open.pop() {
            if pos == target {
                let back = |&pos: &Pos| best[local(pos)].map(|(_, before)| before);
                let mut cells: Vec<_> =
                    std::iter::successors(Some(target), back).take_while(|&pos| pos != start).collect();
                cells.reverse();
                return Ok(cells);
            }
            for dir in Dir::ALL {
                let mut cost = (harm, rough, items, steps + 1);
                let is_better = |cost, to| {
                    best.get(local(to)).is_some_and(|known| known.is_none_or(|(old, _)| cost < old))
                };
                if !is_better(cost, pos.step(dir)) {
                    continue;
                }
                let to = match self.passage(now, now.at.at(pos), dir) {
                    Ok(to) => to,
                    Err(why) => {
                        refusal = if pos.step(dir) == target { why } else { refusal };
                        continue;
                    }
                };
                match self.footing(now, to) {
                    Footing::Clear => {}
                    _ if to.pos == target => {}
                    Footing::Pickup(_) => cost.2 += 1,
                    Footing::Rough => {
                        (cost.0, cost.1) = (harm.saturating_add(self.harm(now, to, hp)), rough + 1)
                    }
                    Footing::Blocked | Footing::Link { .. } | Footing::Target => continue,
                }
                if self.scenery().is_some() && self.is_grass(to) {
                    cost.3 += GRASS_STEPS;
                }
                if is_better(cost, to.pos) {
                    best[local(to.pos)] = Some((cost, pos));
                    open.push(key(cost, to.pos));
                }
            }
        }
        Err(refusal)
    }

    /// The way, with the fewest links, to a cell that `wanted` accepts. Nothing happens along it.
    pub fn journey(&self, now: &Progress, wanted: impl Fn(Place) -> bool) -> Option<Journey> {
        let mut seen: Vec<Grid<bool>> = vec![Grid::default(); self.layout.floors.len()];
        let mut is_new = |place: Place| {
            let grid = &mut seen[usize::from(place.floor)];
            if grid.cells().is_empty() {
                *grid = self.layout.floor(place.floor).marks.map(|_| false);
            }
            grid.get_mut(place.pos).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        // Each landing, with the link that led there and the landing before it.
        let mut landings: Vec<(Place, Option<(Place, usize)>)> = vec![(now.at, None)];
        if let Footing::Link { to, free: true } = self.footing(now, now.at) {
            landings.push((to, Some((now.at, 0))));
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
                for to in Dir::ALL.into_iter().filter_map(|dir| self.passage(now, place, dir).ok()) {
                    match is_new(to).then(|| self.footing(now, to)) {
                        Some(Footing::Clear) => cells.push_back(to),
                        Some(Footing::Link { to: far, free: true }) => {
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
    pub fn landing(&self, now: &Progress, number: u32) -> Result<Place, Refusal> {
        let floor = self.layout.index(number).filter(|&floor| now.visited.contains(floor.into()));
        let floor = floor.ok_or(Refusal::NotVisited(number))?;
        let journey = self.journey(now, |place| place.floor == floor);
        journey.map(|journey| journey.end).ok_or(Refusal::NoSafeWay(number))
    }
}

impl Turn<'_> {
    pub fn goto(&mut self, target: Pos) -> Result<(), Refusal> {
        if target == self.now.at.pos {
            self.take_stairs();
            return Ok(());
        }
        let path = self.stage.path(self.now, target)?;
        let (before, told) = (self.now.clone(), self.events.as_ref().map_or(0, |events| events.len()));
        for pos in path {
            // A trigger on the way may have moved the hero, asked something or put something in the way.
            let Some(dir) = self.now.at.pos.dir_to(pos).filter(|_| self.now.at.floor == before.at.floor)
            else {
                break;
            };
            let next = self.now.at.at(pos);
            let passable = matches!(
                self.stage.footing(self.now, next),
                Footing::Clear | Footing::Pickup(_) | Footing::Rough
            );
            let is_as_planned = passable
                || pos == target
                    && self.stage.things_at(self.now, next).all(|thing| before.present.contains(thing));
            if self.now.asking.is_some() || self.now.outcome.is_some() || !is_as_planned {
                break;
            }
            if let Err(refusal) = self.step(dir) {
                *self.now = before;
                self.events.iter_mut().for_each(|events| events.truncate(told));
                return Err(refusal);
            }
        }
        Ok(())
    }

    pub fn travel(&mut self, number: u32) -> Result<(), Refusal> {
        let to = self.stage.landing(self.now, number)?;
        if to != self.now.at {
            self.jump(to);
        }
        Ok(())
    }
}
