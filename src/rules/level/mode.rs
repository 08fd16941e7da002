//! The three kinds of level, and what each has that the others do not.

use std::sync::{Arc, OnceLock};

use crate::content::{CaveData, Data, TileMap};
use crate::grid::{DistanceMap, Pos, Walls};
use crate::rules::world::{EntityId, FloorSource, Layout};

/// Which rules a level is played by.
pub enum Mode {
    /// Nothing moves but the hero, and fights are settled whole. Cloud shops and a cave's camps are played so too.
    Tower,
    /// Monsters take turns, and the hero sees only so far.
    Cave(Box<CaveLevel>),
    /// The village or another map: a tower's rules, with scenery, and villagers who walk as time passes.
    Village(VillageMap),
}

pub struct CaveLevel {
    /// While the cave's definition is gone, the level can still be played by the default rules.
    pub rules: CaveData,
    pub seed: u64,
    /// Made when it is first needed.
    pub(in crate::rules) terrain: OnceLock<CaveTerrain>,
}

/// A cave level's walls as they were dug, for sight and for distances. Each action works on a copy.
#[derive(Clone)]
pub struct CaveTerrain {
    pub walls: Walls,
    pub ground: DistanceMap,
}

pub struct VillageMap {
    pub tile_map: Arc<TileMap>,
    /// Planned when they are first needed.
    pub(in crate::rules) rounds: OnceLock<Vec<Round>>,
}

/// Where a villager is in each second of its round, from its own cell on.
#[derive(Debug)]
pub struct Round {
    pub villager: EntityId,
    pub cells: Vec<Pos>,
    /// The first stop that it has no way to, and so leaves out.
    pub missed: Option<Pos>,
}

impl Mode {
    pub(super) fn new(data: &Data, layout: &Layout) -> Self {
        match layout.floor(0).source {
            FloorSource::Template(_) => Self::Tower,
            FloorSource::Cave(seed) => {
                let rules = layout.tower.and_then(|tower| data.get(tower)?.cave.clone()).unwrap_or_default();
                Self::Cave(Box::new(CaveLevel { rules, seed, terrain: OnceLock::new() }))
            }
            FloorSource::Map(map) => data.tile_map(map).map_or(Self::Tower, |tile_map| {
                Self::Village(VillageMap { tile_map: tile_map.clone(), rounds: OnceLock::new() })
            }),
        }
    }

    /// The scenery, if this is a map.
    #[inline]
    pub fn tile_map(&self) -> Option<&Arc<TileMap>> {
        match self {
            Self::Village(village) => Some(&village.tile_map),
            Self::Tower | Self::Cave(_) => None,
        }
    }

    /// The cave's rules, if this is a level of one.
    #[inline]
    pub fn cave(&self) -> Option<&CaveData> {
        match self {
            Self::Cave(cave) => Some(&cave.rules),
            Self::Tower | Self::Village(_) => None,
        }
    }

    /// Whether a tool or a skill can break its walls.
    pub fn can_be_dug(&self) -> bool {
        match self {
            Self::Tower | Self::Cave(_) => true,
            Self::Village(_) => false,
        }
    }

    /// How many cells round the hero a path is looked for first. A map can be too large to search whole for a preview.
    pub fn search_radius(&self) -> i16 {
        match self {
            Self::Tower | Self::Cave(_) => i16::MAX,
            Self::Village(_) => 32,
        }
    }

    /// Whether a monster is hidden until the hero sees its cell.
    pub fn has_fog(&self) -> bool {
        match self {
            Self::Cave(_) => true,
            Self::Tower | Self::Village(_) => false,
        }
    }
}
