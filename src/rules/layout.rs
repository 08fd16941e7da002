//! What stands where in a segment. It holds ids and places, never a definition's values.

use smol_str::SmolStr;

use crate::content::{
    Data, FloorTemplateData, ItemData, MapData, MonsterData, NpcData, ShopData, ThemeData, TileData,
    TowerData,
};
use crate::grid::{Grid, Pos};
use crate::xdata::{Def, Id};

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

/// An index into [`Layout::entities`].
pub type EntityId = usize;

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
    /// It is not there until a trigger's `replace` brings it.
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

    /// Whether every place lies on a floor and the entities are in order, as a [`Level`](super::Stage) needs.
    /// Generated layouts always are; ask it of one that comes from a file.
    pub fn is_sound(&self) -> bool {
        let stairs = |floor: &Floor| {
            floor.exit.into_iter().chain([floor.arrival]).all(|pos| floor.marks.contains(pos))
        };
        let placed = |entity: &Entity| match entity.kind {
            EntityKind::Warp(to) => self.contains(entity.place) && self.contains(to),
            _ => self.contains(entity.place),
        };
        (1..=usize::from(u16::MAX)).contains(&self.floors.len())
            && self.floors.iter().all(stairs)
            && self.entities.iter().all(placed)
            && self.entities.is_sorted_by_key(|entity| entity.place)
    }

    pub fn contains(&self, place: Place) -> bool {
        self.floors.get(usize::from(place.floor)).is_some_and(|floor| floor.marks.contains(place.pos))
    }
}
