//! The wire types that several records share. A file holds each variant's index, so a new one goes at the end.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::content;

/// An id or a flag.
pub type Name = SmolStr;
/// Names with a number each.
pub type Counts = Vec<(Name, i64)>;
/// Column and row.
pub type Pos = (i16, i16);
/// The floor's index in its segment, and the cell.
pub type Place = (u16, Pos);
/// A place, the legend's character and the layer.
pub type MapEntityId = (Place, char, u8);
/// The floor, the trigger's owner if that is an NPC, and its index among the owner's known triggers.
pub type TriggerId<E> = (u16, Option<E>, u32);
/// Each owner's triggers, in the order that other records number them. A trigger is the checksum of its `on` and
/// `at`, and those of its other fields.
pub type KnownTriggers = Vec<(TriggerOwner, Vec<(u32, Vec<u32>)>)>;

#[derive(Serialize, Deserialize)]
pub enum TriggerOwner {
    Template(Name),
    Npc(Name),
}

#[derive(Serialize, Deserialize)]
pub struct Haul {
    pub mogu: i64,
    pub items: Counts,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "What")]
pub enum EntityKind {
    Wall,
    Secret,
    Tile(Name),
    Gate { tile: Name, guards: SmolStr },
    Monster(Name),
    Item(Name),
    OneOf(Name),
    Npc(Name),
    Shop(Name),
    Tower(Name),
    Warp(Place),
}

/// One difference of a world from its layout. `E` is how entities are named.
#[derive(Serialize, Deserialize)]
pub enum Override<E> {
    Terrain(Place, Terrain),
    Spawned(E),
    Position(E, Place),
    Monster(E, MonsterStat, i64),
    RoundStep(E, u32),
    Fired(TriggerId<E>),
    Answered(TriggerId<E>),
}

#[derive(Serialize, Deserialize)]
pub enum Terrain {
    Floor,
    Wall,
}

/// Declares a wire enum with the same variants as one of the game's, and the conversions between the two.
macro_rules! mirror {
    ($name:ident for $game:ty: $($variant:ident)*) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($variant,)* }

        impl $name {
            pub fn from_index(index: usize) -> Option<Self> {
                [$(Self::$variant,)*].get(index).copied()
            }
        }

        impl From<$game> for $name {
            fn from(value: $game) -> Self {
                match value { $(<$game>::$variant => Self::$variant,)* }
            }
        }

        impl From<$name> for $game {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant,)* }
            }
        }
    };
}

mirror! { MonsterStat for crate::rules::MonsterStat: Hp Patk Matk Pdef Mdef Spd Gold Exp }

mirror! {
    Stat for content::Stat:
    Hp MaxHp Mp MaxMp Patk Matk Pdef Mdef Spd Shield Gold Exp Level Mogu
    Poison Weaken Curse Focus PotionBonus GoldBonus ExpBonus Leech Levitate Immune
}
