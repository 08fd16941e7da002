//! Where the hero may step and what a step would meet. Walking, paths and the solver all ask here.

use crate::content::{Moment, Stat, Trait};
use crate::grid::Dir;
use crate::rules::command::Refusal;
use crate::rules::effects::{is_unneeded, may_change, trigger_harm};
use crate::rules::level::{CellFlags, Level, Role};
use crate::rules::number::percent;
use crate::rules::world::{EntityId, Place, WorldState};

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

impl Walkability {
    /// Whether a walk to somewhere else may cross the cell.
    pub fn can_be_crossed(self) -> bool {
        match self {
            Self::Clear | Self::Pickup(_) | Self::Rough => true,
            Self::Blocked | Self::Link { .. } | Self::Target => false,
        }
    }

    /// Whether the hero can come and go with nothing happening.
    #[inline]
    pub fn is_free(self) -> bool {
        matches!(self, Self::Clear | Self::Link { free: true, .. })
    }
}

/// Whether a cell with a one-way tile, or with none, lets the hero step onto it or off it in a direction.
#[inline]
pub fn is_step_allowed(one_way: Option<Dir>, dir: Dir) -> bool {
    one_way != Some(dir.opposite())
}

/// The floors as they are for a hero who walks them now.
#[derive(Clone, Copy)]
pub struct Walker<'a> {
    pub(super) level: &'a Level,
    pub(super) world: &'a WorldState,
}

impl<'a> Walker<'a> {
    #[inline]
    pub fn new(level: &'a Level, world: &'a WorldState) -> Self {
        Self { level, world }
    }

    /// The cell that a step leads to, unless a wall, a shut gate or a one-way tile stops it.
    #[inline]
    pub fn passage(self, from: Place, dir: Dir) -> Result<Place, Refusal> {
        let Self { level, world } = self;
        let to = from.at(from.pos.step(dir));
        let flags = level.flags(world, to);
        self.barrier(to, flags).map_or(Ok(()), Err)?;
        let allows = |place| {
            level.entities_at(world, place).all(|entity| is_step_allowed(level.role(entity).one_way(), dir))
        };
        let is_allowed = (!level.flags(world, from).contains(CellFlags::HINDERS) || allows(from))
            && (!flags.contains(CellFlags::HINDERS) || allows(to));
        if is_allowed { Ok(to) } else { Err(Refusal::OneWay) }
    }

    #[inline]
    fn barrier(self, place: Place, flags: CellFlags) -> Option<Refusal> {
        if flags.contains(CellFlags::WALL) {
            Some(Refusal::Blocked)
        } else if flags.contains(CellFlags::HINDERS) {
            self.obstacle(place)
        } else {
            None
        }
    }

    fn obstacle(self, place: Place) -> Option<Refusal> {
        self.level.entities_at(self.world, place).find_map(|entity| match self.level.role(entity) {
            Role::Block => Some(Refusal::Blocked),
            Role::Gate if !self.level.is_unguarded(self.world, entity) => Some(Refusal::Guarded),
            Role::Missing
            | Role::Ground { .. }
            | Role::Secret
            | Role::Door(_)
            | Role::Gate
            | Role::Monster(_)
            | Role::Item { .. }
            | Role::Npc(_)
            | Role::Shop(_)
            | Role::Tower(_)
            | Role::Warp(_) => None,
        })
    }

    pub fn walkability(self, place: Place) -> Walkability {
        let Self { level, world } = self;
        let flags = level.flags(world, place);
        if self.barrier(place, flags).is_some() {
            return Walkability::Blocked;
        }
        let (mut item, mut rough, mut warp) = (None, false, None);
        for entity in level.entities_at(world, place) {
            let role = level.role(entity);
            if role.stops_a_walk() {
                return Walkability::Target;
            } else if let Role::Item { .. } = role {
                item = Some(entity);
                rough |= is_unneeded(level, &world.hero, entity)
                    || may_change(level, world, place.floor, Moment::Take, &[level.mark(entity)]);
            } else if let Role::Warp(to) = *role {
                warp = warp.or(Some(to));
            }
            rough |= role.one_way().is_some();
        }
        let is_eventful =
            flags.intersects(CellFlags::HAZARD | CellFlags::WATCHED) && self.is_eventful(place, flags);
        let rough = rough || is_eventful;
        let ground =
            if rough { Walkability::Rough } else { item.map_or(Walkability::Clear, Walkability::Pickup) };
        if !flags.contains(CellFlags::LEADS_AWAY) {
            return ground;
        }
        let is_exit = || {
            level.layout.is_way_out(place)
                || level.mode.tile_map().is_some_and(|map| map.exit(place.pos).is_some())
        };
        match level.layout.stairs(place).or(warp) {
            Some(to) => {
                Walkability::Link { to, free: !rough && item.is_none() && self.is_free_link(place, to) }
            }
            None if is_exit() => Walkability::Target,
            None => ground,
        }
    }

    /// The HP that zones, pincers and `enter` triggers take from a hero who steps onto a cell with `hp`.
    pub fn harm(self, place: Place, hp: i64) -> i64 {
        self.zone_harm(place, hp).saturating_add(trigger_harm(self.level, self.world, place))
    }

    /// The part of [`Walker::harm`] that zones and pincers do.
    #[inline]
    pub(in crate::rules) fn zone_harm(self, place: Place, hp: i64) -> i64 {
        let is_exposed = self.level.flags(self.world, place).contains(CellFlags::HAZARD)
            && self.world.hero[Stat::Levitate] == 0;
        if is_exposed { self.sum_of_hazards(place, hp) } else { 0 }
    }

    #[inline(never)]
    fn sum_of_hazards(self, place: Place, hp: i64) -> i64 {
        let Self { level, world } = self;
        let (mut zones, mut squeeze) = (0_i64, 0);
        for (entity, foe) in level.hazards(world, place.floor) {
            let pos = level.place_of(world, entity).pos;
            let is_twin = |other| level.role(other).foe().is_some_and(|other| other.id == foe.id);
            let is_flanked = |dir| level.entities_at(world, place.at(place.pos.step(dir))).any(is_twin);
            for &rule in &foe.traits {
                if let Trait::Zone { amount, range } = rule
                    && (1..=range.into()).contains(&pos.distance(place.pos))
                {
                    zones = zones.saturating_add(amount);
                } else if let Trait::Pincer { percent } = rule
                    && pos.dir_to(place.pos).is_some_and(is_flanked)
                {
                    squeeze = squeeze.max(percent);
                }
            }
        }
        zones.saturating_add(percent((hp - zones).max(0), squeeze))
    }

    /// Whether a step onto a cell can hurt, or set off a trigger that changes something.
    #[inline]
    fn is_eventful(self, place: Place, flags: CellFlags) -> bool {
        let Self { level, world } = self;
        // Asked with the most HP there is, so that the answer holds while HP changes.
        flags.contains(CellFlags::HAZARD) && self.zone_harm(place, i64::MAX) > 0
            || flags.contains(CellFlags::WATCHED)
                && may_change(level, world, place.floor, Moment::Enter, &level.marks_at(world, place))
    }

    fn is_free_link(self, from: Place, to: Place) -> bool {
        let Self { level, world } = self;
        let is_plain = |entity| !level.role(entity).stands() && level.role(entity).one_way().is_none();
        let greets = |floor| from.floor != to.floor && may_change(level, world, floor, Moment::Arrive, &[]);
        level.link(world, to) == Some(from)
            && level.entities_at(world, to).all(is_plain)
            && !(self.is_eventful(to, level.flags(world, to)) || greets(to.floor) || greets(from.floor))
    }
}
