//! The rare ways in which a world differs from its layout.
//!
//! [`Override`] is their one declaration. Equality, the solver's hash, the difference between two undo steps and a
//! map's saved changes all treat overrides alike, so a new variant needs only its name in a save file.

use std::sync::Arc;

use super::layout::{EntityId, Place, spawn_place};
use crate::grid::Pos;
use crate::rules::combat::MonsterStat;

/// A trigger: its owner, and its number among the owner's triggers. `E` is how entities are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TriggerId<E = EntityId> {
    pub floor: u16,
    /// The NPC whose own trigger it is; `None` for one of the floor's.
    pub npc: Option<E>,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Terrain {
    Floor,
    Wall,
}

/// One difference from the layout. `E` is how entities are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Override<E = EntityId> {
    /// A cell is not as it was drawn.
    Terrain(Place, Terrain),
    /// An entity has been made from one of the layout's prototypes.
    Spawned(E),
    /// An entity has left the cell where it started.
    Position(E, Place),
    /// This much is added to one of a monster's stats. Wounds are a negative amount of HP.
    Monster(E, MonsterStat, i64),
    /// How many seconds into its round a villager is.
    RoundStep(E, u32),
    /// The steps of a once-only trigger have run.
    Fired(TriggerId<E>),
    /// The question of a once-only trigger is settled.
    Answered(TriggerId<E>),
}

impl<E> TriggerId<E> {
    /// The same trigger with its NPC named another way, if that can be done.
    pub fn rename<F>(self, name: impl FnOnce(E) -> Option<F>) -> Option<TriggerId<F>> {
        let Self { floor, npc, index } = self;
        Some(TriggerId { floor, npc: npc.map_or(Some(None), |npc| name(npc).map(Some))?, index })
    }
}

impl<E: Copy> Override<E> {
    /// The same override with its entity named another way, if that can be done.
    pub fn rename<F>(self, name: impl FnOnce(E) -> Option<F>) -> Option<Override<F>> {
        Some(match self {
            Self::Terrain(place, terrain) => Override::Terrain(place, terrain),
            Self::Spawned(entity) => Override::Spawned(name(entity)?),
            Self::Position(entity, place) => Override::Position(name(entity)?, place),
            Self::Monster(entity, stat, by) => Override::Monster(name(entity)?, stat, by),
            Self::RoundStep(entity, step) => Override::RoundStep(name(entity)?, step),
            Self::Fired(trigger) => Override::Fired(trigger.rename(name)?),
            Self::Answered(trigger) => Override::Answered(trigger.rename(name)?),
        })
    }

    /// The entity that it is about, or whose trigger it is about.
    pub fn entity(self) -> Option<E> {
        let mut found = None;
        self.rename(|entity| found.replace(entity));
        found
    }

    /// The cell that it names.
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Terrain(place, _) | Self::Position(_, place) => Some(place),
            Self::Spawned(_)
            | Self::Monster(..)
            | Self::RoundStep(..)
            | Self::Fired(_)
            | Self::Answered(_) => None,
        }
    }

    /// The trigger that it is about.
    pub fn trigger_mut(&mut self) -> Option<&mut TriggerId<E>> {
        match self {
            Self::Fired(trigger) | Self::Answered(trigger) => Some(trigger),
            Self::Terrain(..)
            | Self::Spawned(_)
            | Self::Position(..)
            | Self::Monster(..)
            | Self::RoundStep(..) => None,
        }
    }

    pub fn trigger(mut self) -> Option<TriggerId<E>> {
        self.trigger_mut().copied()
    }

    /// The same with the lowest value there is. Two overrides with the same key cannot both hold.
    fn key(self) -> Self {
        match self {
            Self::Terrain(place, _) => Self::Terrain(place, Terrain::Floor),
            Self::Position(entity, _) => {
                Self::Position(entity, Place { floor: 0, pos: Pos::new(i16::MIN, i16::MIN) })
            }
            Self::Monster(entity, stat, _) => Self::Monster(entity, stat, i64::MIN),
            Self::RoundStep(entity, _) => Self::RoundStep(entity, 0),
            Self::Spawned(_) | Self::Fired(_) | Self::Answered(_) => self,
        }
    }
}

/// A set of overrides, shared between copies of a world until one of them changes it.
/// An empty set is always `None`, so it costs nothing to copy, and equal worlds compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Overrides(Option<Arc<Table>>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Table {
    sorted: Vec<Override>,
    /// The moved and spawned entities, sorted by the cell that each is on. It follows from `sorted`.
    by_cell: Vec<(Place, EntityId)>,
}

impl FromIterator<Override> for Overrides {
    /// Of two with the same key, the later one stays.
    fn from_iter<I: IntoIterator<Item = Override>>(overrides: I) -> Self {
        let mut sorted: Vec<_> = overrides.into_iter().collect();
        sorted.reverse();
        sorted.sort_by_key(|one| one.key());
        sorted.dedup_by_key(|one| one.key());
        let has_moved = |entity| find(&sorted, Override::Position(entity, Place::default())).is_some();
        let placed = |&one: &Override| match one {
            Override::Position(entity, place) => Some((place, entity)),
            Override::Spawned(entity) if !has_moved(entity) => Some((spawn_place(entity)?, entity)),
            _ => None,
        };
        let mut by_cell: Vec<_> = sorted.iter().filter_map(placed).collect();
        by_cell.sort_unstable();
        Self((!sorted.is_empty()).then(|| Arc::new(Table { sorted, by_cell })))
    }
}

/// The override with the same key as `like`.
fn find(sorted: &[Override], like: Override) -> Option<Override> {
    let key = like.key();
    sorted.get(sorted.partition_point(|one| *one < key)).copied().filter(|one| one.key() == key)
}

impl Overrides {
    #[inline]
    fn sorted(&self) -> &[Override] {
        self.0.as_ref().map_or(&[], |table| &table.sorted)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Override> {
        self.sorted().iter().copied()
    }

    #[inline]
    pub fn contains(&self, one: Override) -> bool {
        self.sorted().binary_search(&one).is_ok()
    }

    /// Adds an override, in place of any other value for the same thing.
    pub fn set(&mut self, one: Override) {
        *self = self.iter().chain([one]).collect();
    }

    pub fn retain(&mut self, keep: impl Fn(Override) -> bool) {
        if !self.iter().all(&keep) {
            *self = self.iter().filter(|&one| keep(one)).collect();
        }
    }

    /// The overrides that are in just one of the two sets.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Override> {
        let missing = |from: &'a Self, to: &'a Self| from.iter().filter(move |&one| !to.contains(one));
        missing(self, other).chain(missing(other, self))
    }

    /// The set whose [`Overrides::differences`] from this one are `differences`.
    pub fn toggled(&self, mut differences: Vec<Override>) -> Self {
        differences.sort_unstable();
        let kept = self.iter().filter(|one| differences.binary_search(one).is_err());
        kept.chain(differences.iter().copied().filter(|&one| !self.contains(one))).collect()
    }

    #[inline]
    pub fn terrain(&self, place: Place) -> Option<Terrain> {
        // Terrain sorts first, so most worlds need no search.
        let Some(Override::Terrain(..)) = self.sorted().first() else { return None };
        let Override::Terrain(_, terrain) = find(self.sorted(), Override::Terrain(place, Terrain::Floor))?
        else {
            return None;
        };
        Some(terrain)
    }

    pub fn position(&self, entity: EntityId) -> Option<Place> {
        find(self.sorted(), Override::Position(entity, Place::default()))?.place()
    }

    pub fn round_step(&self, entity: EntityId) -> u32 {
        if let Some(Override::RoundStep(_, step)) = find(self.sorted(), Override::RoundStep(entity, 0)) {
            step
        } else {
            0
        }
    }

    /// What has been added to each of a monster's stats.
    pub fn alterations(&self, monster: EntityId) -> impl Iterator<Item = (MonsterStat, i64)> {
        let first =
            self.sorted().partition_point(|one| *one < Override::Monster(monster, MonsterStat::Hp, i64::MIN));
        self.sorted()[first..].iter().map_while(move |&one| match one {
            Override::Monster(entity, stat, by) if entity == monster => Some((stat, by)),
            _ => None,
        })
    }

    /// Every moved or spawned entity, with the cell that it is on.
    #[inline]
    pub fn visitors(&self) -> &[(Place, EntityId)] {
        self.0.as_ref().map_or(&[], |table| &table.by_cell)
    }

    /// The moved and spawned entities on one cell.
    #[inline]
    pub fn visitors_at(&self, place: Place) -> &[(Place, EntityId)] {
        match self.visitors() {
            [] => &[],
            all => {
                &all[all.partition_point(|&(at, _)| at < place)..all.partition_point(|&(at, _)| at <= place)]
            }
        }
    }
}
