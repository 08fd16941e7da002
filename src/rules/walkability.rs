//! Where the hero may step and what a step would meet. Walking, paths and the solver all ask here.

use super::{EntityId, EntityKind, Level, Place, Refusal, Role, WorldState, percent};
use crate::content::{Moment, Stat, Trait};
use crate::grid::Dir;

/// What stepping onto a cell amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walkability {
    Blocked,
    /// Nothing happens, and the hero can step back.
    Clear,
    /// As clear, but for an item.
    Pickup(EntityId),
    /// The hero can walk on, but it hurts, or may set off a trigger, or is one-way.
    Rough,
    /// Stairs or a teleport to another cell. It is free if nothing happens there or back.
    Link {
        to: Place,
        free: bool,
    },
    /// A monster, door, person, choice or way out: never crossed on the way to somewhere else.
    Target,
}

impl Level {
    /// The cell that a step leads to, unless a wall, a shut gate or a one-way tile stops it.
    #[inline]
    pub fn passage(&self, world: &WorldState, from: Place, dir: Dir) -> Result<Place, Refusal> {
        let to = from.at(from.pos.step(dir));
        if let Some(refusal) = self.barrier(world, to) {
            return Err(refusal);
        }
        let against = |entity| matches!(self.role(entity), Role::Ground { one_way } if *one_way == Some(dir.opposite()));
        let forbids = |place| self.may_hinder(place) && self.fixtures_at(world, place).any(against);
        if forbids(from) || forbids(to) { Err(Refusal::OneWay) } else { Ok(to) }
    }

    /// Few cells can, which saves the solver from looking at what is on the rest.
    #[inline]
    pub(super) fn may_hinder(&self, place: Place) -> bool {
        self.cell(place).is_some_and(|cell| cell.hinders)
    }

    #[inline]
    fn barrier(&self, world: &WorldState, place: Place) -> Option<Refusal> {
        if self.is_wall(world, place) {
            Some(Refusal::Blocked)
        } else if self.may_hinder(place) {
            self.obstacle(world, place)
        } else {
            None
        }
    }

    fn obstacle(&self, world: &WorldState, place: Place) -> Option<Refusal> {
        self.fixtures_at(world, place).find_map(|entity| match self.role(entity) {
            Role::Block => Some(Refusal::Blocked),
            Role::Gate if !self.is_unguarded(world, entity) => Some(Refusal::Guarded),
            _ => None,
        })
    }

    pub fn walkability(&self, world: &WorldState, place: Place) -> Walkability {
        if self.barrier(world, place).is_some() {
            return Walkability::Blocked;
        } else if self.walker_at(world, place).is_some() {
            return Walkability::Target;
        }
        let (mut item, mut rough, mut warps) = (None, false, false);
        for entity in self.fixtures_at(world, place) {
            match self.role(entity) {
                Role::Missing => {}
                Role::Warp(_) => warps = true,
                Role::Ground { one_way } => rough |= one_way.is_some(),
                Role::Item { one_of: false, .. } => {
                    item = Some(entity);
                    rough |= self.is_unneeded(&world.hero, entity);
                    rough |= self.may_change(world, place.floor, Moment::Take, &[self.entity(entity).mark]);
                }
                _ => return Walkability::Target,
            }
        }
        rough |= self.is_eventful(world, place);
        match if warps { self.link(world, place) } else { self.stairs(place) } {
            Some(to) => Walkability::Link {
                to,
                free: !rough && item.is_none() && self.is_free_link(world, place, to),
            },
            None if self.is_way_out(place)
                || self.scenery().is_some_and(|tile_map| tile_map.exit(place.pos).is_some()) =>
            {
                Walkability::Target
            }
            None if rough => Walkability::Rough,
            None => item.map_or(Walkability::Clear, Walkability::Pickup),
        }
    }

    /// Whether a cell is tall grass.
    pub fn is_grass(&self, place: Place) -> bool {
        self.scenery().is_some_and(|tile_map| tile_map.grass.get(place.pos) == Some(&true))
            || self.entities_ever_at(place).any(|entity| match self.entity(entity).kind {
                EntityKind::Tile(tile) => self.data.get(tile).is_some_and(|tile| tile.grass),
                _ => false,
            })
    }

    /// Where the stairs or teleport on a cell lead, inside the segment.
    #[inline]
    pub fn link(&self, world: &WorldState, place: Place) -> Option<Place> {
        self.stairs(place).or_else(|| {
            self.fixtures_at(world, place).find_map(|entity| match *self.role(entity) {
                Role::Warp(to) => Some(to),
                _ => None,
            })
        })
    }

    /// Where the `>` or `@` on a cell leads, inside the segment.
    #[inline]
    pub fn stairs(&self, Place { floor, pos }: Place) -> Option<Place> {
        let here = self.layout.floor(floor);
        if here.exit == Some(pos) && floor < self.layout.last() {
            Some(Place { floor: floor + 1, pos: self.layout.floor(floor + 1).arrival })
        } else if here.arrival == pos && floor > 0 {
            Some(Place { floor: floor - 1, pos: self.layout.floor(floor - 1).exit? })
        } else {
            None
        }
    }

    /// Whether a cell holds the stairs out of the segment, which have no way back.
    #[inline]
    pub fn is_way_out(&self, place: Place) -> bool {
        place.floor == self.layout.last() && self.layout.floor(place.floor).exit == Some(place.pos)
    }

    /// The HP that zones, pincers and `enter` triggers take from a hero who steps onto a cell with `hp`.
    pub fn harm(&self, world: &WorldState, place: Place, hp: i64) -> i64 {
        self.zone_harm(world, place, hp).saturating_add(self.trigger_harm(world, place))
    }

    /// The part of [`Level::harm`] that zones and pincers do.
    #[inline]
    pub(super) fn zone_harm(&self, world: &WorldState, place: Place, hp: i64) -> i64 {
        if !self.cell(place).is_some_and(|cell| cell.hazard) || world.hero[Stat::Levitate] > 0 {
            return 0;
        }
        let (mut zones, mut squeeze) = (0_i64, 0);
        for &entity in
            self.floor_index(place.floor).hazards.iter().filter(|&&entity| world.present.contains(entity))
        {
            let (Role::Monster(foe), pos) = (self.role(entity), self.entity(entity).place.pos) else {
                continue;
            };
            let twin = |other| matches!(self.role(other), Role::Monster(other) if other.id == foe.id);
            let flanked = |dir| self.entities_at(world, place.at(place.pos.step(dir))).any(twin);
            for &rule in &foe.traits {
                match rule {
                    Trait::Zone { amount, range }
                        if (1..=range.into()).contains(&pos.distance(place.pos)) =>
                    {
                        zones = zones.saturating_add(amount);
                    }
                    Trait::Pincer { percent } if pos.dir_to(place.pos).is_some_and(flanked) => {
                        squeeze = squeeze.max(percent);
                    }
                    _ => {}
                }
            }
        }
        zones.saturating_add(percent((hp - zones).max(0), squeeze))
    }

    /// Whether a step onto a cell can hurt or set off a trigger that changes something.
    #[inline]
    fn is_eventful(&self, world: &WorldState, place: Place) -> bool {
        self.is_covered(place) && self.is_armed(world, place)
    }

    fn is_armed(&self, world: &WorldState, place: Place) -> bool {
        let watched = self.cell(place).is_some_and(|cell| cell.watched);
        // Asked with the most HP there is, so that the answer holds while HP changes.
        self.zone_harm(world, place, i64::MAX) > 0
            || watched && self.may_change(world, place.floor, Moment::Enter, &self.marks_at(world, place))
    }

    fn is_free_link(&self, world: &WorldState, from: Place, to: Place) -> bool {
        let plain = |entity| {
            matches!(self.role(entity), Role::Missing | Role::Ground { one_way: None } | Role::Warp(_))
        };
        let greets = |floor| from.floor != to.floor && self.may_change(world, floor, Moment::Arrive, &[]);
        self.link(world, to) == Some(from)
            && self.entities_at(world, to).all(plain)
            && !(self.is_eventful(world, to) || greets(to.floor) || greets(from.floor))
    }

    /// The character that a cell is drawn with, and those of the entities on it.
    pub(super) fn marks_at(&self, world: &WorldState, place: Place) -> Vec<char> {
        let drawn = self.layout.floor(place.floor).marks.get(place.pos).copied();
        drawn
            .into_iter()
            .chain(self.entities_at(world, place).map(|entity| self.entity(entity).mark))
            .collect()
    }
}
