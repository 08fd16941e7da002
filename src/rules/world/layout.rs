//! What stands where in a segment. It holds ids and places, never a definition's values.

use std::collections::BTreeSet;

use smol_str::SmolStr;

use crate::content::{
    Data, Def, FloorTemplateData, ItemData, Legend, MapData, MonsterData, NpcData, ShopData, ThemeData,
    TileData, TowerData, Trigger,
};
use crate::grid::{Grid, Pos};
use crate::xdata::Id;

/// A cell of a segment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The floor's index in its segment, from 0.
    pub floor: u16,
    pub pos: Pos,
}

impl Place {
    /// Another cell of the same floor.
    pub fn at(self, pos: Pos) -> Self {
        Self { pos, ..self }
    }
}

/// An index into [`Layout::entities`], or for a spawned entity a number from [`spawn_id`].
pub type EntityId = usize;

/// The low bits of an [`EntityId`], which hold the index of its definition.
const INDEX_BITS: u32 = 24;
/// The bits for each of a spawned entity's column and row.
const SIDE_BITS: u32 = 11;
const SPAWNED: EntityId = 1 << 63;

/// The id of what a prototype becomes on a cell. It does not depend on the order in which entities are spawned.
/// Prototypes are numbered on from the layout's entities.
pub fn spawn_id(prototype: usize, Place { floor, pos }: Place) -> EntityId {
    let cell = (usize::from(floor) << SIDE_BITS | pos.y as usize) << SIDE_BITS | pos.x as usize;
    SPAWNED | cell << INDEX_BITS | prototype
}

/// The cell that an entity was spawned on. `None` for one of the layout's own.
#[inline]
pub fn spawn_place(entity: EntityId) -> Option<Place> {
    let side = |shift: u32| (entity >> (INDEX_BITS + shift) & ((1 << SIDE_BITS) - 1)) as i16;
    let floor = (entity >> (INDEX_BITS + 2 * SIDE_BITS)) as u16;
    (entity & SPAWNED != 0).then(|| Place { floor, pos: Pos::new(side(0), side(SIDE_BITS)) })
}

/// An entity's place among the layout's entities and then its prototypes.
#[inline]
pub fn definition_index(entity: EntityId) -> usize {
    entity & ((1 << INDEX_BITS) - 1)
}

/// The floors among which the hero moves freely: a segment, a cloud shop or the village.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// `None` in the village.
    pub tower: Option<Id<TowerData>>,
    /// The number of the first floor. A cloud shop has the number of the floor below it.
    pub first: u32,
    /// It is the mezzanine between two segments.
    pub cloud: bool,
    pub goal: Goal,
    /// Never empty.
    pub floors: Vec<Floor>,
    /// Sorted by place; on one cell, the tile comes first.
    pub entities: Vec<Entity>,
    /// What triggers can spawn on each floor, sorted by floor. Of a prototype's place only the floor counts.
    pub prototypes: Vec<Entity>,
}

/// What the last floor's up-stairs lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Another segment or a cloud shop.
    Onward,
    /// The top of the tower.
    Top,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    pub source: FloorSource,
    /// The characters as drawn, after pieces and turns. `#` is wall; all else is ground under [`Layout::entities`].
    pub marks: Grid<char>,
    pub arrival: Pos,
    pub exit: Option<Pos>,
}

/// The definition that a floor was drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloorSource {
    Template(Id<FloorTemplateData>),
    Map(Id<MapData>),
    /// A level of the layout's cave, dug from this seed.
    Cave(u64),
}

/// Anything on a cell but bare floor, a drawn wall and the stairs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entity {
    pub place: Place,
    /// Its character in the legend.
    pub mark: char,
    pub kind: EntityKind,
    /// For what fills a slot, the floor whose curves scale it.
    pub scaled_for: Option<u32>,
    /// It is not there until a trigger shows it.
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum EntityKind {
    /// A wall that a trigger can raise.
    Wall,
    /// Looks like a wall, and opens when walked into.
    Secret,
    Tile(Id<TileData>),
    /// Opens once nothing with one of the `guards` marks is left on its floor.
    Gate {
        tile: Id<TileData>,
        guards: SmolStr,
    },
    Monster(Id<MonsterData>),
    Item(Id<ItemData>),
    /// An item that takes the others with its mark away when it is picked up.
    OneOf(Id<ItemData>),
    Npc(Id<NpcData>),
    Shop(Id<ShopData>),
    /// The way into a tower.
    Tower(Id<TowerData>),
    /// A teleport or extra stairs.
    Warp(Place),
}

impl EntityKind {
    /// What a legend puts on its cell by name, the tile first. It leaves out the teleport and the slot.
    pub fn named_by(legend: &Legend) -> [Option<Self>; 3] {
        let tile = legend.tile.map(|tile| match &legend.opens_after {
            Some(guards) => Self::Gate { tile, guards: guards.clone() },
            None => Self::Tile(tile),
        });
        let occupants = [
            legend.monster.map(Self::Monster),
            legend.item.map(Self::Item),
            legend.npc.map(Self::Npc),
            legend.shop.map(Self::Shop),
            legend.tower.map(Self::Tower),
        ];
        [tile, legend.secret.then_some(Self::Secret), occupants.into_iter().flatten().next()]
    }

    /// The same, with its id as it is spelt today.
    pub fn renamed(&self, data: &Data) -> Self {
        fn today<T: Def>(data: &Data, id: Id<T>) -> Id<T> {
            data.get(id).map_or(id, Def::id)
        }
        match *self {
            Self::Wall | Self::Secret | Self::Warp(_) => self.clone(),
            Self::Tile(id) => Self::Tile(today(data, id)),
            Self::Gate { tile, ref guards } => Self::Gate { tile: today(data, tile), guards: guards.clone() },
            Self::Monster(id) => Self::Monster(today(data, id)),
            Self::Item(id) => Self::Item(today(data, id)),
            Self::OneOf(id) => Self::OneOf(today(data, id)),
            Self::Npc(id) => Self::Npc(today(data, id)),
            Self::Shop(id) => Self::Shop(today(data, id)),
            Self::Tower(id) => Self::Tower(today(data, id)),
        }
    }
}

impl Layout {
    pub fn floor(&self, index: u16) -> &Floor {
        &self.floors[usize::from(index)]
    }

    /// The number that players know a floor by.
    pub fn number(&self, index: u16) -> u32 {
        self.first.saturating_add(index.into())
    }

    /// The index of a floor's number, if it is in this segment.
    pub fn index(&self, number: u32) -> Option<u16> {
        let index = u16::try_from(number.checked_sub(self.first)?).ok()?;
        (usize::from(index) < self.floors.len()).then_some(index)
    }

    /// The index of the top floor.
    pub fn last(&self) -> u16 {
        self.floors.len() as u16 - 1
    }

    /// Where the hero starts.
    pub fn start(&self) -> Place {
        Place { floor: 0, pos: self.floor(0).arrival }
    }

    /// One of the entities, or the prototype that a spawned one was made from.
    #[inline]
    pub fn definition(&self, entity: EntityId) -> &Entity {
        let index = definition_index(entity);
        self.entities.get(index).unwrap_or_else(|| &self.prototypes[index - self.entities.len()])
    }

    /// Whether an id, say one from a file, names one of the entities or something that can be spawned here.
    pub fn has_entity(&self, entity: EntityId) -> bool {
        let Some(place) = spawn_place(entity) else { return entity < self.entities.len() };
        let index = definition_index(entity);
        let prototype = index.checked_sub(self.entities.len()).and_then(|index| self.prototypes.get(index));
        self.contains(place)
            && entity == spawn_id(index, place)
            && prototype.is_some_and(|it| it.place.floor == place.floor)
    }

    /// Where the `>` or `@` on a cell leads, inside the segment.
    #[inline]
    pub fn stairs(&self, Place { floor, pos }: Place) -> Option<Place> {
        let here = self.floor(floor);
        if here.exit == Some(pos) && floor < self.last() {
            Some(Place { floor: floor + 1, pos: self.floor(floor + 1).arrival })
        } else if here.arrival == pos && floor > 0 {
            Some(Place { floor: floor - 1, pos: self.floor(floor - 1).exit? })
        } else {
            None
        }
    }

    /// Whether a cell holds the stairs out of the segment, which have no way back.
    #[inline]
    pub fn is_way_out(&self, place: Place) -> bool {
        place.floor == self.last() && self.floor(place.floor).exit == Some(place.pos)
    }

    /// Every `replace` of the floors' triggers and of the people's, as (floor, old character, new character).
    pub fn replacements(&self, data: &Data) -> BTreeSet<(u16, char, char)> {
        let of_floors = (0..).zip(&self.floors).filter_map(|(index, floor)| match floor.source {
            FloorSource::Template(id) => Some((index, &data.get(id)?.trigger)),
            FloorSource::Map(_) | FloorSource::Cave(_) => None,
        });
        let of_people = self.entities.iter().chain(&self.prototypes).filter_map(|entity| {
            let EntityKind::Npc(npc) = entity.kind else { return None };
            Some((entity.place.floor, &data.get(npc)?.trigger))
        });
        let mut replacements = BTreeSet::new();
        for (own, triggers) in of_floors.chain(of_people) {
            for access in triggers.iter().flat_map(Trigger::accesses) {
                let floor = access.floor.map_or(Some(own), |number| self.index(number));
                replacements.extend(floor.zip(access.replaces).map(|(floor, (old, new))| (floor, old, new)));
            }
        }
        replacements
    }

    /// The first cell of a floor that is drawn with a character.
    pub fn find_mark(&self, floor: u16, mark: char) -> Option<Place> {
        self.floor(floor).marks.iter().find(|&(_, &drawn)| drawn == mark).map(|(pos, _)| Place { floor, pos })
    }

    /// How a floor looks: its own theme, else its tower's, else the game's.
    pub fn theme(&self, data: &Data, floor: u16) -> Id<ThemeData> {
        let own = match self.floor(floor).source {
            FloorSource::Template(id) => data.get(id).and_then(|template| template.theme),
            FloorSource::Map(id) => data.get(id).and_then(|map| map.theme),
            FloorSource::Cave(_) => None,
        };
        own.or_else(|| data.get(self.tower?)?.theme).unwrap_or(data.game().theme)
    }

    /// Whether every place lies on a floor and the entities are in order, as a [`Level`](crate::rules::Level) needs.
    /// Generated layouts always are; ask it of one that comes from a file.
    pub fn is_valid(&self) -> bool {
        let stairs = |floor: &Floor| {
            floor.exit.into_iter().chain([floor.arrival]).all(|pos| floor.marks.contains(pos))
        };
        let placed = |entity: &Entity| match entity.kind {
            EntityKind::Warp(to) => self.contains(entity.place) && self.contains(to),
            _ => self.contains(entity.place),
        };
        (1..=usize::from(u16::MAX)).contains(&self.floors.len())
            && self.floors.iter().all(stairs)
            && self.entities.iter().chain(&self.prototypes).all(placed)
            && self.prototypes.is_sorted_by_key(|prototype| prototype.place.floor)
            && self.entities.len() + self.prototypes.len() < 1 << INDEX_BITS
            && self.floors.iter().all(|floor| floor.marks.width().max(floor.marks.height()) <= 1 << SIDE_BITS)
            && self.entities.is_sorted_by_key(|entity| entity.place)
    }

    pub fn contains(&self, place: Place) -> bool {
        self.floors.get(usize::from(place.floor)).is_some_and(|floor| floor.marks.contains(place.pos))
    }
}
