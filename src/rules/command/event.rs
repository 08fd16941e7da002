//! What an action did, or why it did nothing.

use super::cave_event::CaveEvent;
use crate::content::{ItemData, MonsterData, NpcData, OfferData, SkillData, Stat, TowerData};
use crate::rules::combat::Fight;
use crate::rules::world::{EntityId, Outcome, Place};
use crate::xdata::{Id, Text};

/// One thing that happened, in the order it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A step to the next cell.
    Stepped {
        from: Place,
        to: Place,
    },
    /// A move by stairs, teleport, blink or `floor`.
    Jumped {
        from: Place,
        to: Place,
    },
    /// The hero stands on another floor, by its number.
    Arrived {
        floor: u32,
        first_time: bool,
    },
    /// The monster is gone and the damage is paid.
    Fought {
        entity: EntityId,
        monster: Id<MonsterData>,
        fight: Fight,
    },
    /// A zone or pincer took HP.
    Hurt {
        at: Place,
        damage: i64,
    },
    /// An item left the floor; `Got` follows.
    PickedUp(EntityId),
    Got {
        item: Id<ItemData>,
        count: i64,
    },
    Spent {
        item: Id<ItemData>,
        count: i64,
    },
    /// A stat changed, other than by `Fought` or `Hurt`.
    Changed {
        stat: Stat,
        by: i64,
    },
    LevelledUp {
        level: i64,
    },
    Learned(Id<SkillData>),
    /// A door, gate or secret wall opened.
    Opened(EntityId),
    /// Something went without the hero touching it.
    Vanished(EntityId),
    Appeared(EntityId),
    Dug(Place),
    Cast(Id<SkillData>),
    Said {
        who: Option<Id<NpcData>>,
        text: Text,
    },
    /// A question is open: see [`question`](crate::rules::question).
    Asked,
    /// The hero stepped into a shop: see [`deals`](crate::rules::deals).
    AtShop(EntityId),
    Bought(Id<OfferData>),
    /// The hero stepped into the door of a tower.
    AtTowerDoor(Id<TowerData>),
    Cave(CaveEvent),
    Ended(Outcome),
}

/// Why an action changed nothing. The messages are for scripts; the window words them from data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the segment is over")]
    Over,
    #[error("the way is blocked")]
    Blocked,
    #[error("that cell is outside the floor")]
    OffMap,
    #[error("the hero has not seen that cell")]
    Unseen,
    #[error("a one-way tile points the other way")]
    OneWay,
    #[error("the gate stays shut while its guards stand")]
    Guarded,
    #[error("the door needs a `{0}`")]
    Locked(Id<ItemData>),
    #[error("the hero cannot hurt `{0}`")]
    Unbeatable(Id<MonsterData>),
    #[error("fighting `{monster}` would cost {damage} HP, and the hero has {hp}")]
    Fatal { monster: Id<MonsterData>, damage: i64, hp: i64 },
    #[error("that step would cost {damage} HP, and the hero has {hp}")]
    Deadly { damage: i64, hp: i64 },
    #[error("no way there avoids monsters, doors and stairs")]
    NoPath,
    #[error("floor {0} is not one that the hero has visited in this segment")]
    NotVisited(u32),
    #[error("no safe way leads to floor {0}")]
    NoSafeWay(u32),
    #[error("the hero has no `{0}`")]
    NotHeld(Id<ItemData>),
    #[error("`{0}` is not something to use")]
    NotUsable(Id<ItemData>),
    #[error("the hero has not learned `{0}`")]
    NotLearned(Id<SkillData>),
    #[error("it would change nothing")]
    NoEffect,
    #[error("there is nothing to aim it at there")]
    NoTarget,
    #[error("it could go more than one way: add up, down, left or right")]
    WhichWay,
    #[error("no shop beside the hero sells `{0}`")]
    NotSold(Id<OfferData>),
    #[error("`{0}` is sold out")]
    SoldOut(Id<OfferData>),
    #[error("it costs {price} {}, and the hero has {has}", stat.name())]
    TooDear { stat: Stat, price: i64, has: i64 },
    #[error("no question is open")]
    NoQuestion,
    #[error("the question has no answer {0}")]
    NoSuchChoice(usize),
    #[error("the hero does not meet the terms of answer {0}")]
    ChoiceClosed(usize),
}
