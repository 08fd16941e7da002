//! What each kind of entity does, according to today's data.

use crate::content::{Data, ItemData, NpcData, ShopData, TileData, TowerData};
use crate::grid::Dir;
use crate::rules::combat::Foe;
use crate::rules::hero::Scale;
use crate::rules::world::{EntityKind, Place};
use crate::xdata::Id;

/// What an entity does.
#[derive(Clone, Debug)]
pub enum Role {
    /// Its definition is gone from the data. It does nothing, and is back when the definition is.
    Missing,
    /// A tile to walk on.
    Ground {
        one_way: Option<Dir>,
    },
    Block,
    Secret,
    Door(Id<ItemData>),
    Gate,
    Monster(Foe),
    Item {
        item: Id<ItemData>,
        one_of: bool,
        only_if_needed: bool,
    },
    Npc(Id<NpcData>),
    Shop(Id<ShopData>),
    Tower(Id<TowerData>),
    Warp(Place),
}

impl Role {
    pub fn new(data: &Data, kind: &EntityKind, scale: Scale) -> Self {
        let role = match *kind {
            EntityKind::Wall => Some(Self::Block),
            EntityKind::Secret => Some(Self::Secret),
            EntityKind::Tile(id) => data.get(id).map(|tile| match *tile {
                TileData { key: Some(key), .. } => Self::Door(key),
                TileData { solid: true, .. } => Self::Block,
                TileData { one_way, .. } => Self::Ground { one_way },
            }),
            EntityKind::Gate { .. } => Some(Self::Gate),
            EntityKind::Monster(id) => data.get(id).map(|monster| Self::Monster(Foe::new(monster, scale))),
            EntityKind::Item(id) | EntityKind::OneOf(id) => data.get(id).map(|item| Self::Item {
                item: item.id,
                one_of: matches!(kind, EntityKind::OneOf(_)),
                only_if_needed: item.only_if_needed,
            }),
            EntityKind::Npc(id) => data.get(id).map(|npc| Self::Npc(npc.id)),
            EntityKind::Shop(id) => data.get(id).map(|shop| Self::Shop(shop.id)),
            EntityKind::Tower(id) => data.get(id).map(|tower| Self::Tower(tower.id)),
            EntityKind::Warp(to) => Some(Self::Warp(to)),
        };
        role.unwrap_or(Self::Missing)
    }

    /// What a step onto its cell comes to. Everything that asks where the hero can go starts here.
    #[inline]
    pub fn contact(&self) -> Contact {
        match self {
            Self::Missing | Self::Ground { .. } | Self::Warp(_) => Contact::Crossed,
            Self::Secret | Self::Door(_) | Self::Gate | Self::Monster(_) | Self::Item { .. } => {
                Contact::Cleared
            }
            Self::Npc(_) | Self::Shop(_) | Self::Tower(_) => Contact::Met,
            Self::Block => Contact::Blocked,
        }
    }

    /// Whether it counts as something left on the floor, for gates, `cleared` and `open`.
    #[inline]
    pub fn stands(&self) -> bool {
        self.contact() != Contact::Crossed
    }

    /// Whether the hero never crosses it on the way to somewhere else.
    #[inline]
    pub fn stops_a_walk(&self) -> bool {
        match self {
            Self::Missing | Self::Ground { .. } | Self::Warp(_) => false,
            Self::Item { one_of, .. } => *one_of,
            Self::Block
            | Self::Secret
            | Self::Door(_)
            | Self::Gate
            | Self::Monster(_)
            | Self::Npc(_)
            | Self::Shop(_)
            | Self::Tower(_) => true,
        }
    }

    /// The direction of a one-way tile.
    #[inline]
    pub fn one_way(&self) -> Option<Dir> {
        if let Self::Ground { one_way } = *self { one_way } else { None }
    }

    pub fn npc(&self) -> Option<Id<NpcData>> {
        if let Self::Npc(npc) = *self { Some(npc) } else { None }
    }

    #[inline]
    pub fn foe(&self) -> Option<&Foe> {
        if let Self::Monster(foe) = self { Some(foe) } else { None }
    }
}

/// What happens when the hero steps into an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// The hero walks over it, and it stays.
    Crossed,
    /// It goes, if the hero can beat, open or take it.
    Cleared,
    /// The hero stays where they are, and talks, shops or knocks.
    Met,
    Blocked,
}
