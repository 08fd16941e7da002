//! What happened in the permanent game, or why nothing did.

use crate::content::{AchievementData, ItemData, MonsterData, OfferData, TowerData};
use crate::game::profile::{Encounter, Haul, MAX_PIECES, NeedProgress, Piece, PieceId};
use crate::xdata::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HomeEvent {
    /// New pieces of one kind are in the equipment bag. Their ids follow on from the first.
    Stowed {
        first: Piece,
        count: usize,
    },
    Equipped(Piece),
    Unequipped(Piece),
    Sold {
        pieces: usize,
        mogu: i64,
    },
    Dressed(Option<Id<ItemData>>),
    /// With the stamina that it gave back and the gloom that it lifted.
    Ate {
        food: Id<ItemData>,
        stamina: i64,
        cheer: i64,
    },
    /// An offer lifted this much gloom.
    Cheered(i64),
    /// Something in the tall grass waits for `fight`, `forage` or `flee`.
    Met(Encounter),
    /// There was an encounter, but the hero lacks the stamina for it.
    TooTired,
    Beat {
        monster: Id<MonsterData>,
        loot: Haul,
    },
    Picked(Id<ItemData>),
    Fled,
    Achieved(Id<AchievementData>),
    Unlocked(Id<TowerData>),
}

impl HomeEvent {
    /// Whether the profile gained or lost something, and so is worth saving at once.
    pub fn is_milestone(&self) -> bool {
        !matches!(self, Self::Met(_) | Self::TooTired | Self::Fled)
    }
}

fn list(lacks: &[NeedProgress]) -> String {
    lacks.iter().map(NeedProgress::to_string).collect::<Vec<_>>().join(" and ")
}

/// The messages are for scripts; the window words them from data.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HomeDenial {
    #[error("that is done in the village: `leave` first")]
    Away,
    #[error("tower `{tower}` is locked: it needs {}", list(lacks))]
    Locked { tower: Id<TowerData>, lacks: Vec<NeedProgress> },
    #[error("`{offer}` is not on sale yet: it needs {}", list(lacks))]
    NotYet { offer: Id<OfferData>, lacks: Vec<NeedProgress> },
    #[error("`{0}` can be had once between two runs")]
    Taken(Id<OfferData>),
    #[error("the hero has no gloom to lift")]
    NotGloomy,
    #[error("the equipment bag holds {MAX_PIECES} pieces at most: `sell` some")]
    BagFull,
    #[error("the equipment bag has no piece {0}")]
    NoSuchPiece(PieceId),
    #[error("the data has no equipment called `{0}` now")]
    NotGear(Id<ItemData>),
    #[error("piece {0} is being worn")]
    Worn(PieceId),
    #[error("piece {0} is not being worn")]
    NotWorn(PieceId),
    #[error("no shop beside the hero buys equipment")]
    NoBuyer,
    #[error("the hero has no two pieces of a kind")]
    NoSpares,
    #[error("the hero has no skin called `{0}`")]
    NoSuchSkin(Id<ItemData>),
    #[error("the hero has met no such thing in the tall grass")]
    NothingMet,
    #[error("it takes {needs} stamina, and the hero has {has}")]
    Tired { needs: i64, has: i64 },
    #[error(
        "this seed's `{0}` was banked or spent in an earlier run, and the hero has no other for this door"
    )]
    KeyUsed(Id<ItemData>),
}
