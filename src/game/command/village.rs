//! The commands that work only in the village, and how each is spelt.

use std::fmt;

use crate::content::ItemData;
use crate::game::profile::PieceId;
use crate::xdata::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeCommand {
    /// Wears a piece of equipment, in place of whatever is in its slot.
    Equip(PieceId),
    Unequip(PieceId),
    Sell(PieceId),
    /// Sells all but one piece of each kind.
    SellSpares,
    /// Wears a skin, or with `None` the hero's own.
    Wear(Option<Id<ItemData>>),
    /// Fights the monster met in the tall grass.
    Fight,
    /// Picks what was found there.
    Forage,
    /// Leaves either alone.
    Flee,
}

impl HomeCommand {
    /// How each is written.
    pub const USAGE: [&str; 7] =
        ["equip N", "unequip N", "sell N|spares", "wear [SKIN]", "fight", "forage", "flee"];

    pub(in crate::game) fn from_words(verb: &str, rest: &[&str]) -> Option<Self> {
        Some(match (verb, rest) {
            ("equip", [piece]) => Self::Equip(PieceId(piece.parse().ok()?)),
            ("unequip", [piece]) => Self::Unequip(PieceId(piece.parse().ok()?)),
            ("sell", [word]) if word.eq_ignore_ascii_case("spares") => Self::SellSpares,
            ("sell", [piece]) => Self::Sell(PieceId(piece.parse().ok()?)),
            ("wear", []) => Self::Wear(None),
            ("wear", [skin]) => Self::Wear(Some(Id::new(skin))),
            ("fight", []) => Self::Fight,
            ("forage", []) => Self::Forage,
            ("flee", []) => Self::Flee,
            _ => return None,
        })
    }
}

impl fmt::Display for HomeCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equip(piece) => write!(f, "equip {piece}"),
            Self::Unequip(piece) => write!(f, "unequip {piece}"),
            Self::Sell(piece) => write!(f, "sell {piece}"),
            Self::SellSpares => f.write_str("sell spares"),
            Self::Wear(None) => f.write_str("wear"),
            Self::Wear(Some(skin)) => write!(f, "wear {skin}"),
            Self::Fight => f.write_str("fight"),
            Self::Forage => f.write_str("forage"),
            Self::Flee => f.write_str("flee"),
        }
    }
}
