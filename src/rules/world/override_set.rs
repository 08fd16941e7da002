//! The set of a world's overrides, which is cheap to copy, compare and ask.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::layout::{EntityId, Place, spawn_place};
use super::overrides::{Override, Terrain};
use crate::rules::combat::MonsterStat;

/// A set of overrides, shared between copies of a world until one of them changes it.
#[derive(Debug, Default)]
pub struct Overrides {
    /// `None` for the empty set, which so costs nothing to copy.
    table: Option<Arc<Table>>,
    filter: Filter,
}

#[derive(Debug)]
struct Table {
    sorted: Vec<Override>,
    /// The moved and spawned entities, sorted by the cell that each is on. It follows from `sorted`.
    by_cell: Vec<(Place, EntityId)>,
    /// The hash of `sorted`. A search asks for it after every move.
    hash: OnceLock<u64>,
}

/// Answers most questions about a cell or an entity with no search of the table.
#[derive(Clone, Copy, Debug, Default)]
struct Filter {
    /// A bit for each floor, and for each cell, with changed terrain or a moved or spawned entity.
    /// Many floors and cells share a bit, so only a 0 is certain.
    floors: u64,
    cells: u64,
    has_moved: bool,
    has_altered: bool,
}

#[inline]
fn floor_bit(floor: u16) -> u64 {
    1 << (floor % 64)
}

#[inline]
fn cell_bit(Place { pos, .. }: Place) -> u64 {
    1 << (pos.x & 7 | (pos.y & 7) << 3)
}

impl FromIterator<Override> for Overrides {
    /// Of two with the same key, the later one stays.
    fn from_iter<I: IntoIterator<Item = Override>>(overrides: I) -> Self {
        let mut sorted: Vec<_> = overrides.into_iter().collect();
        sorted.sort_by_key(|one| one.key());
        sorted.dedup_by(|later, kept| {
            let is_same = later.key() == kept.key();
            if is_same {
                *kept = *later;
            }
            is_same
        });
        Self::from_sorted(sorted)
    }
}

impl Clone for Overrides {
    fn clone(&self) -> Self {
        Self { table: self.table.clone(), filter: self.filter }
    }

    /// The states of a search mostly share one table already, and counting a reference is slow.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if !self.shares_table(source) {
            *self = source.clone();
        }
    }
}

impl PartialEq for Overrides {
    fn eq(&self, other: &Self) -> bool {
        self.shares_table(other) || self.sorted() == other.sorted()
    }
}

impl Eq for Overrides {}

impl Hash for Overrides {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let hash_of = |table: &Table| foldhash::quality::FixedState::default().hash_one(&table.sorted);
        state.write_u64(self.table.as_ref().map_or(0, |table| *table.hash.get_or_init(|| hash_of(table))));
    }
}

/// The override with the same key as `like`.
fn find(sorted: &[Override], like: Override) -> Option<Override> {
    let key = like.key();
    sorted.get(sorted.partition_point(|one| *one < key)).copied().filter(|one| one.key() == key)
}

impl Overrides {
    fn from_sorted(sorted: Vec<Override>) -> Self {
        let (mut filter, mut by_cell, mut terrain) = (Filter::default(), Vec::new(), Vec::new());
        for &one in &sorted {
            match one {
                Override::Terrain(place, _) => terrain.push(place),
                Override::Spawned(entity) => {
                    if find(&sorted, Override::Position(entity, Place::default())).is_none() {
                        by_cell.extend(spawn_place(entity).map(|place| (place, entity)));
                    }
                }
                Override::Position(entity, place) => {
                    filter.has_moved = true;
                    by_cell.push((place, entity));
                }
                Override::Monster(..) => filter.has_altered = true,
                Override::RoundStep(..) => filter.has_moved = true,
                Override::Fired(_) | Override::Answered(_) => {}
            }
        }
        by_cell.sort_unstable();
        for place in by_cell.iter().map(|&(place, _)| place).chain(terrain) {
            filter.floors |= floor_bit(place.floor);
            filter.cells |= cell_bit(place);
        }
        let table = (!sorted.is_empty()).then(|| Arc::new(Table { sorted, by_cell, hash: OnceLock::new() }));
        Self { table, filter }
    }

    #[inline]
    fn sorted(&self) -> &[Override] {
        self.table.as_ref().map_or(&[], |table| &table.sorted)
    }

    #[inline]
    fn shares_table(&self, other: &Self) -> bool {
        self.table.as_ref().map(Arc::as_ptr) == other.table.as_ref().map(Arc::as_ptr)
    }

    pub fn is_empty(&self) -> bool {
        self.table.is_none()
    }

    /// False if a floor has no changed terrain, and no entity that was moved or spawned there.
    #[inline]
    pub fn may_change_floor(&self, floor: u16) -> bool {
        self.filter.floors & floor_bit(floor) != 0
    }

    /// The same for one cell.
    #[inline]
    pub fn may_change_cell(&self, place: Place) -> bool {
        self.may_change_floor(place.floor) && self.filter.cells & cell_bit(place) != 0
    }

    /// Whether any entity has left the cell where it started, or has begun a round.
    #[inline]
    pub fn has_moved(&self) -> bool {
        self.filter.has_moved
    }

    /// Whether any monster's stats have been changed.
    #[inline]
    pub fn has_altered(&self) -> bool {
        self.filter.has_altered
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
        let (all, key) = (self.sorted(), one.key());
        let (before, rest) = all.split_at(all.partition_point(|other| *other < key));
        let after = &rest[usize::from(rest.first().is_some_and(|other| other.key() == key))..];
        *self = Self::from_sorted([before, &[one], after].concat());
    }

    pub fn retain(&mut self, keep: impl Fn(Override) -> bool) {
        if !self.iter().all(&keep) {
            *self = Self::from_sorted(self.iter().filter(|&one| keep(one)).collect());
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

    #[inline(never)]
    pub fn terrain(&self, place: Place) -> Option<Terrain> {
        // Terrain sorts first, so most worlds need no search.
        let Some(Override::Terrain(..)) = self.sorted().first() else { return None };
        let Override::Terrain(_, terrain) = find(self.sorted(), Override::Terrain(place, Terrain::Floor))?
        else {
            return None;
        };
        Some(terrain)
    }

    /// The cell that an entity has moved to.
    #[inline]
    pub fn position(&self, entity: EntityId) -> Option<Place> {
        if !self.has_moved() {
            return None;
        }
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
        self.table.as_ref().map_or(&[], |table| &table.by_cell)
    }

    /// The moved and spawned entities on one cell.
    #[inline]
    pub fn visitors_at(&self, place: Place) -> &[(Place, EntityId)] {
        if self.may_change_cell(place) { self.search_visitors(place) } else { &[] }
    }

    #[inline(never)]
    fn search_visitors(&self, place: Place) -> &[(Place, EntityId)] {
        let rest = &self.visitors()[self.visitors().partition_point(|&(at, _)| at < place)..];
        &rest[..rest.iter().take_while(|&&(at, _)| at == place).count()]
    }
}
